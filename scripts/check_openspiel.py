"""Play random deals in step with OpenSpiel, and compare every turn, legal move and score.

Usage: ``python -m scripts.check_openspiel [--deals N]``. Exits with 1 at the first difference.
"""

import argparse
import sys
from random import Random

from cardcore.cards import Card, Suit
from cardcore.games import Hearts, Move, Spades, SpadesView
from cardcore.games.hearts import MOON
from cardcore.games.tricks import SEATS
from scripts.openspiel import HEARTS_CARD, hands_of, hearts_state, spades_action, spades_state


class MismatchError(Exception):
    """The two implementations disagree."""


def expect_same(what: str, ours: object, theirs: object) -> None:
    if ours != theirs:
        raise MismatchError(f"{what}: ours {ours}, OpenSpiel's {theirs}")


def check_hearts(number: int) -> int:
    """Check one deal and count its moves. Sixteen in a row cover every pass and house rule."""
    rng = Random(number)
    queen, jack = bool(number & 4), bool(number & 8)
    game = Hearts(number, target=1000, queen_breaks_hearts=queen, jack_of_diamonds=jack)
    while len(game.deal_scores) < number % 4:
        game.play(rng.choice(game.legal_moves()))
    offset = game.view(0).pass_offset
    state = hearts_state(hands_of(game), offset, queen_breaks_hearts=queen, jack=jack)
    moves = 0
    while not state.is_terminal():
        expect_same("turn", game.turn, state.current_player())
        actions = state.legal_actions()
        expect_same("legal moves", set(game.legal_moves()), {HEARTS_CARD[a] for a in actions})
        action = rng.choice(actions)
        game.play(HEARTS_CARD[action])
        state.apply_action(action)
        moves += 1
    theirs = tuple(MOON - value for value in state.returns())
    expect_same("scores", game.deal_scores[number % 4 :], (theirs,))
    return moves


def check_spades(number: int) -> int:
    """Check one deal and count its moves. OpenSpiel lets a failed nil help the partner."""
    rng = Random(number)
    game = Spades(number, failed_nil_helps=True)
    state = spades_state(hands_of(game))
    moves = 0
    while not state.is_terminal():
        expect_same("turn", game.turn, state.current_player())
        view = game.view(game.turn)
        ours = sorted(map(spades_action, _without_broken_spade_leads(view)))
        expect_same("legal moves", ours, state.legal_actions())
        # Half the deals keep to small bids, or hardly a contract would be made.
        move = rng.choice(view.legal_moves[: 5 if view.is_bidding and number % 2 else None])
        game.play(move)
        state.apply_action(spades_action(move))
        moves += 1
    expect_same("scores", game.deal_scores, (tuple(state.returns()[:SEATS]),))
    return moves


def _without_broken_spade_leads(view: SpadesView) -> list[Move]:
    """OpenSpiel 2.0.2 never lists a spade lead beside other suits, though it accepts one."""
    moves = list(view.legal_moves)
    if view.trick or not view.spades_broken:
        return moves
    expect_same("leads once spades are broken", moves, list(view.hand))
    return [m for m in moves if isinstance(m, Card) and m.suit is not Suit.SPADES] or moves


def main() -> None:
    parser = argparse.ArgumentParser(description="Check Hearts and Spades against OpenSpiel.")
    parser.add_argument("--deals", type=int, default=1000, help="of each game (default 1000)")
    deals = parser.parse_args().deals
    if deals < 1:
        parser.error("--deals must be at least 1")
    for name, check in (("Hearts", check_hearts), ("Spades", check_spades)):
        moves = 0
        for number in range(deals):
            try:
                moves += check(number)
            except MismatchError as error:
                sys.exit(f"{name}, deal {number}, {error}")
        print(f"{name}: {deals:,} deals and {moves:,} moves agree with OpenSpiel")


if __name__ == "__main__":
    main()

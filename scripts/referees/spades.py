"""Spades beside OpenSpiel's."""

from random import Random

import pyspiel

from cardcore.cards import ALL_CARDS, Card, Suit
from cardcore.games import Move, Spades, SpadesView
from cardcore.games.tricks import HEIGHT, SEATS
from scripts.referees import SUIT_NUMBER, Hands, State, expect_same, hands_of, round_robin


def check(number: int) -> int:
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


def spades_action(move: Move) -> int:
    if isinstance(move, Card):
        return SUIT_NUMBER[move.suit] * 13 + HEIGHT[move] - 2
    if isinstance(move, int):
        return len(ALL_CARDS) + move
    raise TypeError(f"{move} is not a move in Spades")


def spades_state(hands: Hands) -> State:
    """A deal of Spades before seat 0 bids."""
    state = pyspiel.load_game("spades").new_initial_state()
    for card in round_robin(hands):
        state.apply_action(spades_action(card))
    return state

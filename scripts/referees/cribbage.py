"""Cribbage beside OpenSpiel's, which is dealt our cards, and passes wherever we say "go"."""

import re
from collections.abc import Sequence
from itertools import permutations
from random import Random
from typing import TypeVar

import pyspiel

from cardcore.cards import ALL_CARDS, Card
from cardcore.games.cribbage import Cribbage, CribbageAccount
from cardcore.games.replay import open_hands
from scripts.referees import SUIT_NUMBER, Hands, State, expect_same

T = TypeVar("T")

_PACK = len(ALL_CARDS)
_PASS = _PACK + _PACK**2


def check(number: int) -> int:
    """Check one deal and count its moves. The deals go through every size of table."""
    rng, game = Random(number), Cribbage(number, players=2 + number % 3)
    hands, turns = open_hands(game), []
    while not game.deal_scores:  # first by itself, since its starter and crib are secrets till then
        turns.append((game.view(game.turn), move := rng.choice(game.legal_moves())))
        game.play(move)
    [account] = game.public_view().accounts
    state = _after_the_cut(hands, account)
    for view, move in turns:
        if view.starter:
            assert isinstance(move, Card)
            _say_go(state)
            legal = sorted(_action(card) for card in view.hand if card in view.legal_moves)
            expect_same("turn", view.seat, (state.current_player() - 1) % game.players)
            expect_same("legal moves", legal, state.legal_actions())
            expect_same("count", [view.count], _figures(state, "Running total"))
            expect_same("pegs", _from_the_dealer(view.pegs), _figures(state, "Scores"))
            state.apply_action(_action(move))
    _say_go(state)
    expect_same("the end", [1], _figures(state, "Round"))
    expect_same("scores", _from_the_dealer(_their_scores(game, account)), _figures(state, "Scores"))
    return len(turns)


def _their_scores(game: Cribbage, account: CribbageAccount) -> list[int]:
    """OpenSpiel 2.0.2 lets four cards make a flush in the crib, where the rules want five."""
    suits = {card.suit for card in account.shown[-1].cards}
    flush = 4 * (len(suits) == 1 and account.starter.suit not in suits)
    dealers = range(account.dealer % game.rules.sides, game.players, game.rules.sides)
    return [score + flush * (seat in dealers) for seat, score in enumerate(game.scores)]


def _after_the_cut(hands: Hands, account: CribbageAccount) -> State:
    """OpenSpiel's first dealer is its player 0, and it takes a lay-away as one move."""
    state = pyspiel.load_game("cribbage", {"players": len(hands)}).new_initial_state()
    dealt, crib = (
        [card for hand in _from_the_dealer(hands) for card in hand],
        account.shown[-1].cards,
    )
    for card in (*dealt, *(card for card in crib if card not in dealt)):
        state.apply_action(_action(card))
    for hand in _from_the_dealer(hands):
        laid = [_action(card) for card in hand if card in crib]
        actions = [_PACK + _PACK * a + b for a, b in permutations(laid, 2)] or laid
        [action] = set(actions).intersection(state.legal_actions())
        state.apply_action(action)
    state.apply_action(_action(account.starter))
    return state


def _say_go(state: State) -> None:
    while not state.is_chance_node() and state.legal_actions() == [_PASS]:
        state.apply_action(_PASS)


def _from_the_dealer(by_seat: Sequence[T]) -> list[T]:
    return [by_seat[-1], *by_seat[:-1]]


def _figures(state: State, label: str) -> list[int]:
    """Python can read these only from its description of itself."""
    [line] = re.findall(rf"^{label}:(.*)", str(state), re.MULTILINE)
    return [*map(int, line.split())]


def _action(card: Card) -> int:
    return 13 * SUIT_NUMBER[card.suit] + card.value - 1

"""Our deals as OpenSpiel states, for checking the rules and for playing against its bot."""

from collections.abc import Sequence
from typing import Any

import pyspiel

from cardcore.cards import ALL_CARDS, Card, Suit
from cardcore.games import Game, Hearts, Move
from cardcore.games.tricks import HEIGHT, SEATS

State = Any  # pyspiel has no type hints
Hands = Sequence[Sequence[Card]]

_SUIT_NUMBER = {suit: number for number, suit in enumerate(Suit)}
HEARTS_ACTION = {card: (HEIGHT[card] - 2) * 4 + _SUIT_NUMBER[card.suit] for card in ALL_CARDS}
HEARTS_CARD = {action: card for card, action in HEARTS_ACTION.items()}


def spades_action(move: Move) -> int:
    if isinstance(move, Card):
        return _SUIT_NUMBER[move.suit] * 13 + HEIGHT[move] - 2
    if isinstance(move, int):
        return len(ALL_CARDS) + move
    raise TypeError(f"{move} is not a move in Spades")


def hands_of(game: Game) -> Hands:
    return [game.view(seat).hand for seat in range(SEATS)]


def hearts_state(
    hands: Hands, pass_offset: int, *, queen_breaks_hearts: bool = False, jack: bool = False
) -> State:
    """A deal of Hearts before the pass."""
    rules = {"qs_breaks_hearts": queen_breaks_hearts, "jd_bonus": jack}
    state = pyspiel.load_game("hearts", rules).new_initial_state()
    state.apply_action(pass_offset)
    for card in _round_robin(hands):
        state.apply_action(HEARTS_ACTION[card])
    return state


def spades_state(hands: Hands) -> State:
    """A deal of Spades before seat 0 bids."""
    state = pyspiel.load_game("spades").new_initial_state()
    for card in _round_robin(hands):
        state.apply_action(spades_action(card))
    return state


class Ismcts:
    """OpenSpiel's ISMCTS at 1,000 simulations, following one deal of Hearts from its start."""

    def __init__(self, game: Hearts, seed: int) -> None:
        self._game = game
        self._hands = list(hands_of(game))
        self._offset = game.view(0).pass_offset
        self._state = hearts_state(self._hands, self._offset)
        self._bot = pyspiel.ISMCTSBot(seed, pyspiel.RandomRolloutEvaluator(1, seed), 10.0, 1000)

    def choose(self) -> Card:
        """A card for the seat to move."""
        seat = self._game.turn
        view, state = self._game.view(seat), self._state
        if view.is_passing:
            # The bot crashes when passing from any seat but 0, so turn the table to put it there.
            state = hearts_state(self._hands[seat:] + self._hands[:seat], self._offset)
            for card in view.passed:
                state.apply_action(HEARTS_ACTION[card])
        return HEARTS_CARD[self._bot.step(state)]

    def observe(self, move: Move) -> None:
        """Follow a move by any seat."""
        if not isinstance(move, Card):
            raise TypeError(f"{move} is not a move in Hearts")
        self._state.apply_action(HEARTS_ACTION[move])


def _round_robin(hands: Hands) -> list[Card]:
    return [card for cards in zip(*hands, strict=True) for card in cards]

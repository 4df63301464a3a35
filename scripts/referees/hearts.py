"""Hearts beside OpenSpiel's."""

from random import Random

import pyspiel

from cardcore.cards import ALL_CARDS, Card
from cardcore.games import Hearts, Move
from cardcore.games.hearts import MOON
from cardcore.games.tricks import HEIGHT
from scripts.referees import SUIT_NUMBER, Hands, State, expect_same, hands_of, round_robin

HEARTS_ACTION = {card: (HEIGHT[card] - 2) * 4 + SUIT_NUMBER[card.suit] for card in ALL_CARDS}
HEARTS_CARD = {action: card for card, action in HEARTS_ACTION.items()}


def check(number: int) -> int:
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


def hearts_state(
    hands: Hands, pass_offset: int, *, queen_breaks_hearts: bool = False, jack: bool = False
) -> State:
    """A deal of Hearts before the pass."""
    rules = {"qs_breaks_hearts": queen_breaks_hearts, "jd_bonus": jack}
    state = pyspiel.load_game("hearts", rules).new_initial_state()
    state.apply_action(pass_offset)
    for card in round_robin(hands):
        state.apply_action(HEARTS_ACTION[card])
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

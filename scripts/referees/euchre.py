"""Euchre beside OpenSpiel's, where going alone is a move of its own after the dealer's discard."""

from random import Random

import pyspiel

from cardcore.cards import Card, Suit
from cardcore.games import Move
from cardcore.games.bowers import PACK
from cardcore.games.euchre import PASS, Euchre, is_alone
from cardcore.games.moves import Action
from cardcore.games.tricks import HEIGHT, SEATS
from scripts.referees import SUIT_NUMBER, expect_same, hands_of, round_robin

_CARD_ACTION = {card: (HEIGHT[card] - 9) * len(Suit) + SUIT_NUMBER[card.suit] for card in PACK}
_PASS, _FIRST_SUIT, _ALONE, _WITH_PARTNER = 24, 25, 29, 30
_SIMULATIONS = 10_000


class Twin:
    """OpenSpiel's state of a deal, which follows ours from its start."""

    def __init__(self, game: Euchre) -> None:
        view, hands = game.view(0), list(hands_of(game))
        rules = {"stick_the_dealer": game.rules.stick_the_dealer}
        self.state = pyspiel.load_game("euchre", rules).new_initial_state()
        self._game, self._upcard, self._is_alone = game, view.upcard, False
        self.state.apply_action(view.dealer)
        for card in (*round_robin(hands[view.dealer :] + hands[: view.dealer]), view.upcard):
            self.state.apply_action(_CARD_ACTION[card])

    def action(self, move: Move) -> int:
        """A bid has the same one whether it is alone or not."""
        if isinstance(move, Card):
            return _CARD_ACTION[move]
        if not isinstance(move, Action):
            raise TypeError(f"{move} is not a move in Euchre")
        return _PASS if move == PASS else _FIRST_SUIT + SUIT_NUMBER[move.suit or self._upcard.suit]

    def observe(self, move: Move) -> None:
        """Follow a move by any seat."""
        if isinstance(move, Action):
            self._is_alone = is_alone(move)
        self.state.apply_action(self.action(move))
        if _ALONE in self.state.legal_actions():
            self.state.apply_action(_ALONE if self._is_alone else _WITH_PARTNER)


def check(number: int) -> int:
    """Check one deal and count its moves. Eight in a row cover every dealer and house rule."""
    rng = Random(number)
    game = Euchre(number, target=100, stick_the_dealer=bool(number & 4))
    while len(game.deal_scores) < number % SEATS:
        game.play(rng.choice(game.legal_moves()))
    twin, moves = Twin(game), 0
    while not twin.state.is_terminal():
        expect_same("turn", game.turn, twin.state.current_player())
        legal = game.legal_moves()
        expect_same("legal moves", set(map(twin.action, legal)), set(twin.state.legal_actions()))
        # Most bids are passes, or hardly a deal would reach the dealer's second turn.
        move = PASS if PASS in legal and rng.random() < 0.7 else rng.choice(legal)
        game.play(move)
        twin.observe(move)
        moves += 1
    theirs = tuple(max(points, 0) for points in twin.state.returns())  # its losers score minus
    expect_same("scores", game.deal_scores[number % SEATS :], (theirs,))
    return moves


class Ismcts(Twin):
    """OpenSpiel's ISMCTS, with simulations enough to take ten times the expert's CPU."""

    def __init__(self, game: Euchre, seed: int) -> None:
        super().__init__(game)
        self._bot = pyspiel.ISMCTSBot(
            seed, pyspiel.RandomRolloutEvaluator(1, seed), 4.0, _SIMULATIONS
        )

    def choose(self) -> Move:
        """A move for the seat whose turn it is."""
        action = self._bot.step(self.state)
        moves = [move for move in self._game.legal_moves() if self.action(move) == action]
        if len(moves) == 1:
            return moves[0]
        with_partner, alone = moves
        state = self.state.child(action)
        if (
            _ALONE not in state.legal_actions()
        ):  # it can only be asked once the dealer has discarded
            state.apply_action(self._bot.step(state))
        return alone if self._bot.step(state) == _ALONE else with_partner

"""Oh Hell beside OpenSpiel's."""

from collections import defaultdict
from random import Random

import pyspiel

from cardcore.bots.engine.cardsense import plays_so_far
from cardcore.cards import ALL_CARDS, Card, Suit
from cardcore.games import Move
from cardcore.games.imagining import Imagination
from cardcore.games.ohhell import OhHell, OhHellView, most_cards
from cardcore.games.tricks import HEIGHT
from scripts.referees import Hands, State, expect_same, hands_of, round_robin

_SUITS = (Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES, Suit.HEARTS)
_SEARCHES, _SIMULATIONS = 48, 100  # which together take over ten times the expert's CPU


def check(number: int) -> int:
    """Check one deal and count its moves: any size of table and hand, from any dealer.

    OpenSpiel always has the hook, and plays one deal and not a match.
    """
    rng, players = Random(number), 3 + number % 5
    game = OhHell(number, players=players, cards=rng.randint(1, most_cards(players)), and_back=True)
    earlier = rng.randrange(min(players, game.rules.deals))
    while len(game.deal_scores) < earlier:
        game.play(rng.choice(game.legal_moves()))
    state, moves = _state_of(game.public_view(), hands_of(game)), 0
    while not state.is_terminal():
        expect_same("turn", game.turn, state.current_player())
        legal = game.legal_moves()
        expect_same("legal moves", sorted(map(_action, legal)), sorted(state.legal_actions()))
        # Half the deals keep to small bids, or the hook and the bonus would hardly arise.
        move = rng.choice(legal[: 3 if isinstance(legal[0], int) and number % 2 else None])
        game.play(move)
        state.apply_action(_action(move))
        moves += 1
    expect_same("scores", game.deal_scores[earlier:], (tuple(state.returns()),))
    return moves


def _action(move: Move) -> int:
    if isinstance(move, Card):
        return (HEIGHT[move] - 2) * len(_SUITS) + _SUITS.index(move.suit)
    if isinstance(move, int):
        return len(ALL_CARDS) + move
    raise TypeError(f"{move} is not a move in Oh Hell")


def _state_of(view: OhHellView, hands: Hands) -> State:
    """The view's deal with these hands, before the first bid."""
    rules = {"players": view.rules.players, "num_tricks_fixed": view.tricks_in_deal}
    state = pyspiel.load_game("oh_hell", rules).new_initial_state()
    cards = map(_action, [*round_robin(hands), view.upcard])
    for action in (view.tricks_in_deal, view.dealer, *cards):
        state.apply_action(action)
    return state


class Ismcts:
    """OpenSpiel's ISMCTS, following one deal of Oh Hell from its start.

    Its resampler shuffles the other hands but leaves the undealt cards where they are, so the true
    state would tell it which cards are in play. It searches imagined deals instead.
    """

    def __init__(self, game: OhHell, seed: int) -> None:
        self._game, self._rng, self._actions = game, Random(seed), list[int]()
        evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
        self._bot = pyspiel.ISMCTSBot(seed, evaluator, 10.0, _SIMULATIONS)

    def choose(self) -> Move:
        """For the seat whose turn it is, the move that the searches visit most."""
        view = self._game.view(self._game.turn)
        if not view.legal_moves[1:]:
            return view.legal_moves[0]
        imagination, visits = Imagination(view), defaultdict[int, float](float)
        for _ in range(_SEARCHES):
            hands = [list(hand) for hand in hands_of(imagination.deal(self._rng))]
            for seat, card in plays_so_far(view):
                hands[seat].append(card)
            state = _state_of(view, hands)
            for action in self._actions:
                state.apply_action(action)
            for action, share in self._bot.get_policy(state):
                visits[action] += share
        return max(view.legal_moves, key=lambda move: visits[_action(move)])

    def observe(self, move: Move) -> None:
        """Follow a move by any seat."""
        self._actions.append(_action(move))

"""Gin Rummy beside OpenSpiel's, which is dealt each card that ours draws."""

from collections.abc import Iterable, Sequence
from functools import cache
from random import Random
from typing import Any

import pyspiel

from cardcore.bots import choose_move
from cardcore.cards import ALL_CARDS, Card
from cardcore.games import GinRummy, GinRummyAccount, Move
from cardcore.games.gin import BONUS, HAND, KNOCKS, PASS, STOCK, UPCARD, WALL
from cardcore.games.melds import CARDS, Layout, Meld, is_set
from cardcore.games.moves import card_of
from scripts.referees import State, expect_same, hands_of

_HANDS = 50  # whose deadwood is compared along with each deal
_LONGEST_MELD = 5  # that OpenSpiel lays in one piece

_THEIRS = pyspiel.gin_rummy
_UTILS = _THEIRS.GinRummyUtils(13, 4, HAND)
_NUMBER = {card: _UTILS.card_int(card.code[0] + card.code[1].lower()) for card in ALL_CARDS}
_ACTION: dict[Move, int] = {
    **{card: _NUMBER[card] for card in ALL_CARDS},
    **dict.fromkeys(KNOCKS.values(), _THEIRS.KNOCK_ACTION),
    UPCARD: _THEIRS.DRAW_UPCARD_ACTION,
    STOCK: _THEIRS.DRAW_STOCK_ACTION,
    PASS: _THEIRS.PASS_ACTION,
}
_MOVE = {action: move for move, action in _ACTION.items()}


def check(number: int) -> int:
    """Check one deal and count its moves. Every fourth is Oklahoma."""
    rng, game = Random(number), GinRummy(number, target=1000, oklahoma=number % 4 == 3)
    _check_deadwood(rng)
    state, moves = _state(game), 0
    # Random players hardly ever knock. Patient ones come to gin and undercuts.
    chance, is_patient = (0.05, 0.3, 0.05, 0.1, 0.7)[number % 5], number % 3 == 0
    while not game.deal_scores:
        expect_same("turn", game.turn, state.current_player())
        _check_moves(game, state)
        move = choose_move(game.view(game.turn), rng, "casual")
        if rng.random() < chance:
            move = rng.choice(game.legal_moves())
        # OpenSpiel melds eleven cards before it picks the discard, and so overlooks some knocks.
        if _ACTION[move] not in state.legal_actions() or (is_patient and rng.random() < 0.7):
            move = card_of(move) or move
        game.play(move)
        _follow(state, game, move)
        moves += 1
        if state.is_terminal():  # it gives up at the fiftieth upcard
            expect_same("upcards", True, game.moves.count(UPCARD) >= 50)
            return moves
    _check_showdown(game.view(0).accounts[0], state)
    return moves


class Simple:
    """OpenSpiel's simple bot, following one deal."""

    def __init__(self, game: GinRummy, seed: int) -> None:
        self._game, self._deals, self._rng = game, len(game.deal_scores), Random(seed)
        self._state = _state(game)

    def observe(self, move: Move) -> None:
        if len(self._game.deal_scores) == self._deals:
            _follow(self._state, self._game, move)

    def choose(self) -> Move:
        """Where it would put an upcard straight back, the casual player discards for it."""
        state, view = self._state, self._game.view(self._game.turn)
        rules = state.get_game().get_parameters()
        bot = pyspiel.make_simple_gin_rummy_bot(rules, state.current_player())
        if (action := bot.step(state)) != _THEIRS.KNOCK_ACTION:
            move = _MOVE[action]
        else:
            card = _MOVE[bot.step(state.child(action))]
            assert isinstance(card, Card)
            move = KNOCKS[card]
        return move if move in view.legal_moves else choose_move(view, self._rng, "casual")


def _check_deadwood(rng: Random) -> None:
    """Most hands come from a few neighbouring ranks, so that their sets and runs compete."""
    for _ in range(_HANDS):
        ranks = rng.choice((4, 5, 6, 8, 13))
        lowest = 4 * rng.randint(0, 13 - ranks)
        hand = rng.sample(CARDS[lowest : lowest + 4 * ranks], HAND)
        what = f"the deadwood of {' '.join(card.code for card in hand)}"
        expect_same(what, GinRummy.deadwood(hand), _UTILS.min_deadwood(_numbers(hand)))


def _check_moves(game: GinRummy, state: State) -> None:
    """OpenSpiel lets an upcard go straight back, and knocks first and discards after."""
    view, theirs = game.view(game.turn), set(state.legal_actions())
    taken = set(_numbers(card for card in view.known[view.seat] if card is view.drawn))
    knocks = [card for card in view.hand if KNOCKS[card] in view.legal_moves]
    their_knocks = set()
    if len(view.hand) > HAND:
        their_knocks = set(_UTILS.legal_discards(_numbers(view.hand), state.knock_card()))
    expect_same("knocks", set(_numbers(knocks)), their_knocks - taken)
    others = {_ACTION[move] for move in view.legal_moves} - {_THEIRS.KNOCK_ACTION}
    expect_same("legal moves", others, theirs - taken - {_THEIRS.KNOCK_ACTION})
    expect_same("the stock", view.stock_size, state.stock_size())


def _check_showdown(account: GinRummyAccount, state: State) -> None:
    if (seat := account.knocker) is None:
        expect_same("the stock", WALL, state.stock_size())
        _apply(state, _THEIRS.PASS_ACTION)  # it would allow one more knock, with the last upcard
        expect_same("scores", [0, 0], state.returns())
        return
    knocker, defender = account.layouts[seat], account.layouts[1 - seat]
    held = [_numbers(hand) for hand in account.hands]
    expect_same("the knock", knocker.deadwood, _UTILS.min_deadwood(held[seat]))
    laid = _lay(state, knocker)
    least = _least_left(held[1 - seat], laid if knocker.loose else [], [])
    expect_same("the defender's deadwood", defender.deadwood, least)
    left = _numbers(defender.laid_off)
    while left:
        card = next((card for card in left if card in state.legal_actions()), left[0])
        _apply(state, card)
        left.remove(card)
    if knocker.loose:
        _apply(state, _THEIRS.PASS_ACTION)
    _lay(state, defender)
    lead = account.points[seat] - account.points[1 - seat]
    is_tie = bool(knocker.loose) and knocker.deadwood == defender.deadwood  # no undercut there
    expect_same("the end", True, state.is_terminal())
    expect_same("the score", lead, state.returns()[seat] - BONUS * is_tie)


def _least_left(hand: list[int], melds: list[int], laid_off: list[int]) -> int:
    """By OpenSpiel's own lay-offs and melds, tried in every way."""
    rest = [card for card in hand if card not in laid_off]
    more = set(_UTILS.all_layoffs(melds, laid_off)).intersection(rest)
    further = (_least_left(hand, melds, [*laid_off, card]) for card in more)
    return min([int(_UTILS.min_deadwood(rest)), *further])


def _lay(state: State, layout: Layout) -> list[int]:
    """Returns the numbers of the melds."""
    melds = [_UTILS.meld_to_int(_numbers(part)) for m in layout.melds for part in _pieces(m)]
    for meld in melds:
        _apply(state, _THEIRS.MELD_ACTION_BASE + meld)
    _apply(state, _THEIRS.PASS_ACTION)
    return melds


def _pieces(meld: Meld) -> Sequence[Meld]:
    return [meld] if is_set(meld) or len(meld) <= _LONGEST_MELD else [meld[:3], *_pieces(meld[3:])]


@cache
def _their_game(is_oklahoma: bool) -> Any:
    return pyspiel.load_game("gin_rummy", {"oklahoma": is_oklahoma})


def _state(game: GinRummy) -> State:
    """Whoever opens is its player 0."""
    state, hands = _their_game(game.rules.oklahoma).new_initial_state(), hands_of(game)
    for card in (*hands[game.turn], *hands[1 - game.turn], *game.public_view().discards):
        state.apply_action(_NUMBER[card])
    return state


def _follow(state: State, game: GinRummy, move: Move) -> None:
    """``game`` has made the move."""
    _apply(state, _ACTION[move])
    card = game.view(game.turn).drawn if move == STOCK else card_of(move)
    if card and card is not move:
        _apply(state, _NUMBER[card])


def _apply(state: State, action: int) -> None:
    expect_same(f"whether action {action} is legal", True, action in state.legal_actions())
    state.apply_action(action)


def _numbers(cards: Iterable[Card]) -> list[int]:
    return sorted(_NUMBER[card] for card in cards)

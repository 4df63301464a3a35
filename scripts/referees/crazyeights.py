"""Crazy Eights beside OpenSpiel's, which is dealt each card that ours draws."""

from collections import Counter
from itertools import count
from random import Random

import pyspiel

from cardcore.cards import Card, Rank
from cardcore.games import Move
from cardcore.games.crazyeights import (
    DRAW,
    DRAW_TWO,
    MOST_TURNS,
    POINTS,
    REVERSE,
    SKIP,
    WILD,
    CrazyEights,
)
from cardcore.games.moves import Action, card_of
from cardcore.games.replay import open_hands
from cardcore.games.tricks import HEIGHT
from scripts.referees import SUIT_NUMBER, Hands, State, expect_same, round_robin

_DRAW, _PASS, _FIRST_SUIT, _FIRST_DEALER = 52, 53, 54, 52


def check(number: int) -> int:
    """Check one deal and count its moves. The deals go through every size of table and rule."""
    rng, game = Random(number), _game(number)
    state, hands, moves = _state(game), open_hands(game), 0
    # How often a seat that could play does not. Greedy ones empty the stock, and block the deal.
    greed = 0.9 if number % 25 == 0 else 0.1
    while not game.deal_scores:
        legal = game.legal_moves()
        expect_same("turn", game.turn, state.current_player())
        expect_same("legal moves", sorted({*map(_action, legal)}), state.legal_actions())
        *plays, other = legal
        game.play(move := rng.choice(plays) if plays and rng.random() > greed else other)
        before = hands
        hands = game.view(0).accounts[0].hands if game.deal_scores else open_hands(game)
        _follow(state, move, before, hands)
        moves += 1
    if all(hands) and not state.is_terminal():
        if len(game.moves) - game.moves.count(DRAW) == MOST_TURNS:
            return moves
        state.apply_action(_PASS)  # it wants one more than there are seats
    expect_same("the end", True, state.is_terminal())
    expect_same("scores", [-sum(map(_their_points, hand)) for hand in hands], state.returns())
    return moves


def _game(number: int) -> CrazyEights:
    """In OpenSpiel a special card acts even if it is turned up first, so none of these is."""
    is_special = number % 4 == 3
    rules = {"players": 2 + number // 4 % 6, "draws": 1 + number % 7, "special_cards": is_special}
    games = (CrazyEights(f"{number} {again}", **rules) for again in count())
    unwanted = (DRAW_TWO, SKIP, REVERSE) if is_special else ()
    return next(game for game in games if game.view(0).top.rank not in unwanted)


def _state(game: CrazyEights) -> State:
    rules = {
        "players": game.players,
        "max_draw_cards": game.rules.draws,
        "use_special_cards": game.rules.special_cards,
        "reshuffle": True,
        "max_turns": MOST_TURNS + 1,
    }
    state = pyspiel.load_game("crazy_eights", rules).new_initial_state()
    state.apply_action(_FIRST_DEALER + game.players - 1)
    for card in (*round_robin(open_hands(game)), game.view(0).top):
        _deal(state, [card])
    return state


def _follow(state: State, move: Move, before: Hands, after: Hands) -> None:
    """OpenSpiel names a suit in a second move, and lets a two be answered by another two."""
    state.apply_action(_action(move))
    if isinstance(move, Action) and move.suit:
        state.apply_action(_FIRST_SUIT + SUIT_NUMBER[move.suit])
    for old, new in zip(before, after, strict=True):
        drawn = [*(Counter(new) - Counter(old)).elements()] if len(new) > len(old) else []
        if drawn and move != DRAW:
            state.apply_action(_DRAW)
        while drawn:
            drawn.remove(_deal(state, drawn))


def _deal(state: State, cards: list[Card]) -> Card:
    """Deal one of the cards, which must be in OpenSpiel's stock too."""
    stock = state.legal_actions() if state.is_chance_node() else []
    dealt = [card for card in cards if _action(card) in stock]
    expect_same(f"whether the stock has the {cards[0].name}", True, bool(dealt))
    state.apply_action(_action(dealt[0]))
    return dealt[0]


def _action(move: Move) -> int:
    if card := card_of(move):
        return (HEIGHT[card] - 2) * 4 + SUIT_NUMBER[card.suit]
    return _DRAW if move == DRAW else _PASS


def _their_points(card: Card) -> int:
    """OpenSpiel 2.0.2 counts an ace as a court, and a number card by its place in the pack."""
    if card.rank in (WILD, Rank.JACK, Rank.QUEEN, Rank.KING):
        return POINTS[card]
    return 10 if card.rank is Rank.ACE else _action(card) + 2

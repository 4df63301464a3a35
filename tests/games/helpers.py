"""Positions written on one line, and matches played at random."""

import json
from collections.abc import Iterator
from random import Random

import pytest

from cardcore.bots import choose_move
from cardcore.cards import ALL_CARDS, BY_CODE, Card
from cardcore.games import Game, GoFish, Hearts, IllegalMoveError, Move, Spades
from cardcore.snapshots import write_cards

NOT_WON_BY_CHANCE = ("gin",)


def cards(text: str) -> list[Card]:
    return [BY_CODE[code] for code in text.split()]


def card(code: str) -> Card:
    return BY_CODE[code]


def suit(letter: str) -> str:
    """All thirteen cards of a suit."""
    return " ".join(rank + letter for rank in "23456789TJQKA")


def legal(game: Game) -> set[str]:
    return {move.code for move in game.legal_moves()}


def play(game: Game, text: str) -> Game:
    """Play cards and bids, such as ``"3 0 4 2 AC 2C"``."""
    for word in text.split():
        game.play(game.read_move(word))
    return game


def _filled(hands: tuple[str, ...]) -> list[str]:
    """Four hands of thirteen: the cards named, and the rest dealt round in deck order."""
    full = [cards(hand) for hand in hands] + [[] for _ in range(4 - len(hands))]
    named = [each for hand in full for each in hand]
    rest = [each for each in ALL_CARDS if each not in named]
    while rest:
        for hand in full:
            if len(hand) < 13:
                hand.append(rest.pop(0))
    return [write_cards(hand) for hand in full]


def hearts(*hands: str, passing: bool = False, scores=(0, 0, 0, 0), **rules) -> Hearts:
    """A deal with these cards: the first of a match if passing, or else the fourth."""
    snapshot = Hearts(0, **rules).snapshot() | {"hands": _filled(hands)}
    if not passing:
        snapshot["deal_scores"] = [list(scores), [0] * 4, [0] * 4]
        snapshot["turn"] = ["2C" in hand for hand in snapshot["hands"]].index(True)
    return Hearts.restore(snapshot)


def spades(*hands: str, first: int = 0, scores=(0, 0), bags=(0, 0), **rules) -> Spades:
    """A deal with these cards, in which seat ``first`` is about to bid."""
    earlier = [list(scores) * 2] + [[0] * 4] * (3 + first)
    changes = {"hands": _filled(hands), "deal_scores": earlier, "bags": list(bags), "turn": first}
    return Spades.restore(Spades(0, **rules).snapshot() | changes)


def gofish(*hands: str, pond: str = "") -> GoFish:
    """These hands and this pond, top card first. The last seat has booked every other rank."""
    in_play = " ".join([*hands, pond])
    booked = " ".join(rank for rank in "A23456789TJQK" if rank not in in_play)
    changes = {
        "hands": list(hands),
        "pond": " ".join(reversed(pond.split())),
        "books": [""] * (len(hands) - 1) + [booked],
        "history": "",
    }
    return GoFish.restore(GoFish(0, players=len(hands)).snapshot() | changes)


def stored(game: Game) -> Game:
    """The game after a trip through JSON."""
    return type(game).restore(json.loads(json.dumps(game.snapshot())))


def with_a_move(kind: type[Game], snapshot: dict) -> Game | None:
    """None if the seat to move has no move, where all would have seen it passed over."""
    try:
        return kind.restore(snapshot)
    except ValueError as error:
        if str(error) != "The seat to move has no move":
            raise
    return None


def random_move(game: Game, rng: Random) -> Move:
    """Bids are small, so that matches last. Most moves of some games are sensible, so they end."""
    if game.name in NOT_WON_BY_CHANCE and rng.random() < 0.8:
        return choose_move(game.view(game.turn), rng, "casual")
    moves = game.legal_moves()
    return rng.choice(moves[:5] if isinstance(moves[0], int) else moves)


def random_play(game: Game, seed: int = 0) -> Iterator[Game]:
    """The game before each of its random moves."""
    rng = Random(seed)
    while not game.is_over:
        yield game
        game.play(random_move(game, rng))


def finish_deal(game: Game) -> Game:
    """Play the first legal move until this deal is scored."""
    deals = len(game.deal_scores)
    while len(game.deal_scores) == deals:
        game.play(game.legal_moves()[0])
    return game


def refusal(game: Game, move: object) -> str:
    """Why a move is refused, having checked that refusing it changed nothing."""
    before = game.snapshot()
    with pytest.raises(IllegalMoveError) as error:
        game.play(move)
    assert game.snapshot() == before
    return str(error.value)

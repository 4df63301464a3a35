"""A view comes back from JSON as the very value that it was."""

import json
from dataclasses import dataclass
from enum import Enum, auto
from itertools import islice
from random import Random
from typing import Literal, NamedTuple

import pytest

from cardcore import Card, Rank, Suit
from cardcore.games import GAMES, PATIENCES, Ask, GoFish, Hearts, Move, Spades, View
from cardcore.games.viewjson import read_view, write_view
from tests.games.helpers import card, play, random_play
from tests.toy.alleys import Alleys
from tests.toy.whist import Whist


def assert_comes_back(game, view):
    back = read_view(game, json.loads(json.dumps(write_view(view))))
    assert (back, repr(back), hash(back)) == (view, repr(view), hash(view))


@pytest.mark.parametrize(
    ("game", "rules"),
    [*((game, {}) for game in (*GAMES.values(), Whist)), (Spades, {"blind_nil": True})],
)
def test_every_games_views(game, rules):
    for match in islice(random_play(game(1, **rules)), 0, None, 13):
        assert_comes_back(game, match.view(match.turn))
        if len(match.deal_scores) > 1:
            break
    assert_comes_back(game, match.public_view())


@pytest.mark.parametrize("patience", [*PATIENCES.values(), Alleys])
def test_every_patiences_views(patience):
    game, rng = patience(1), Random(0)
    while len(game.moves) < 10 and game.legal_moves():
        game.play(rng.choice(game.legal_moves()))
        assert_comes_back(patience, game.view(0))
    assert game.moves


def test_cards_are_codes_moves_are_spellings_and_named_tuples_are_objects():
    game = Spades("Friday")
    assert write_view(game.view(0))["legal_moves"][:2] == ["0", "1"]
    lead = play(game, "3 3 3 3").legal_moves()[0]
    game.play(lead)
    written = write_view(game.view(1))
    assert (written["trick"], written["bids"]) == ([{"seat": 0, "card": lead.code}], [3] * 4)
    assert written["rules"] == vars(game.rules)


def test_an_event_names_its_type():
    game = GoFish(1)
    game.play(ask := game.legal_moves()[-1])
    asked = {"type": "Asked", "seat": 0, "target": ask.seat, "rank": ask.rank.code}
    assert write_view(game.view(0))["events"][0].items() > asked.items()


class Phase(Enum):
    EARLY = auto()


class Stake(NamedTuple):
    cards: frozenset[Card]
    last: Move | None


@dataclass(frozen=True)
class OddView(View):
    phase: Phase
    pair: tuple[Rank, int]
    either: tuple[Card | Suit | int | Stake, ...]
    listed: list[Ask]
    word: Literal["up", "down"]
    bare: tuple


class Odd(GoFish):
    View = OddView


def test_whatever_else_a_game_of_ones_own_may_show():
    seen = GoFish(1).view(0)
    usual = {name: getattr(seen, name) for name in View.__match_args__}
    ask, pair = Ask(1, Rank.KING), frozenset({card("QS"), card("2H")})
    either = card("QS"), Suit.CLUBS, 4, Stake(pair, ask), Stake(frozenset(), None)
    odd = Phase.EARLY, (Rank.TEN, 2), either, (ask,), "up", (1, ("a",))
    assert_comes_back(Odd, OddView(*usual.values(), *odd))


@pytest.mark.parametrize("damage", [{"hand": ["ZZ"]}, {"legal_moves": ["x"]}, {"turn": "0"}])
def test_what_no_view_was_written_as_is_refused(damage):
    with pytest.raises((ValueError, LookupError, TypeError)):
        read_view(Hearts, write_view(Hearts(1).view(0)) | damage)

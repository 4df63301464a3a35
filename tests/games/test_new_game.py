"""A game of tricks gets its play, views and snapshots from ``TrickGame``."""

import inspect

import pytest

from cardcore import Suit
from cardcore.games import GAMES
from cardcore.games.registry import REGISTRY
from tests.games.helpers import finish_deal, legal, play, random_play, stored
from tests.toy.whist import Whist


def whist(*hands):
    return Whist.restore(Whist(0).snapshot() | {"hands": list(hands)})


def test_it_is_played_to_its_end_and_stored_at_every_move():
    game = Whist("Friday", target=6)
    assert game.view(0).hand_sizes == (5, 5, 5, 5)
    for _ in random_play(game):
        assert stored(game).view(game.turn) == game.view(game.turn)
    assert {max(row) for row in game.deal_scores} <= {1, 2, 3}
    assert stored(game).scores[game.winners[0]] >= 6


def test_it_has_its_own_trumps_and_any_suit_may_be_led():
    game = whist("AS KS 2H 3H 9D", "2D 3D 4D 5D 6D", "2S 3S 4S 5S 6S", "2C 3C 4C 5C 6C")
    assert legal(game) == {"AS", "KS", "2H", "3H", "9D"}
    winner, plays = play(game, "AS 2D 2S 2C").turn, game.view(0).last_trick.plays
    assert plays[winner].card.suit is Suit.DIAMONDS


def test_the_last_trick_keeps_its_winner_when_trumps_change():
    game = whist("AS KS QS JS TS", "2D 3D 4D 5D 6D", "2S 3S 4S 5S 6S", "2C 3C 4C 5C 6C")
    game = finish_deal(Whist.restore(game.snapshot() | {"rules": {"target": 9}}))
    assert (game.view(0).trumps, stored(game).view(0).last_trick.winner) == (Suit.SPADES, 1)


def test_it_is_one_short_file():
    assert len(inspect.getsourcelines(inspect.getmodule(Whist))[0]) < 80


@pytest.mark.parametrize("first", ["AS KS 2H 3H 2D", "AS KS 2H 3H", "AS KS 2H 3H 4H 5H"])
def test_a_card_too_many_or_too_few_is_refused(first):
    with pytest.raises(ValueError, match=r"one pack|right sizes"):
        whist(first, "2D 3D 4D 5D 6D", "2S 3S 4S 5S 6S", "2C 3C 4C 5C 6C")


def test_one_line_registers_it(monkeypatch):
    monkeypatch.setitem(REGISTRY, "whist", Whist)
    assert GAMES["whist"] is Whist

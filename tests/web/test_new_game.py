"""A new game or ordering is its own code and a line in each registry."""

import pytest

from cardcore import Ordering, orderings
from cardcore.bots.registry import OPPONENTS
from cardcore.games import TrickView
from cardcore.games.registry import REGISTRY
from cardcore.match.presenters import PRESENTERS
from tests.toy.game import Whist
from tests.toy.opponent import OPPONENT
from tests.toy.presenter import WhistPresenter
from tests.web.company import play, playing, shows
from tests.web.visitor import Player


@pytest.fixture
def with_whist(monkeypatch, make_app):
    monkeypatch.setitem(REGISTRY, "whist", Whist)
    monkeypatch.setitem(OPPONENTS, TrickView, OPPONENT)
    monkeypatch.setitem(PRESENTERS, "whist", WhistPresenter())
    return make_app()


def test_a_new_trick_game_is_played_to_its_end_through_the_pages(with_whist):
    assert "whist" not in orderings.ORDERINGS
    player = Player(with_whist, "whist")
    assert player.page.text("nav [aria-current]") == "Whist"
    page = player.do("start", deal="Friday", target="6")
    assert (len(page.ids()), page.text(".facts")) == (5, "Deal 1 Diamonds are trumps")
    assert player.send("bid:4").status == "You must choose a card."
    assert player.move().status.startswith("You played the ")
    play([player], until=shows(player, "#again"))
    scores = [int(score.text) for score in player.page.soup.select(".result .sum td")]
    assert (max(scores) >= 6, sum(scores) % 5) == (True, 0)
    assert "win" in player.page.text(".result h2")


def test_it_is_played_with_friends_too(with_whist):
    people = playing(with_whist, "whist")
    play(people, until=shows(people[0], "#again"))


class HighFirst(Ordering):
    title = "High first"
    description = "King to ace."

    def key(self, card):
        return -card.value


def test_a_new_ordering_is_in_the_dropdown(monkeypatch, visitor):
    monkeypatch.setitem(orderings.REGISTRY, "high", HighFirst())
    assert visitor.do("deal:4").text("#ordering [value=high]") == "High first"
    page = visitor.do("order", ordering="high")
    assert (page.hand, page.text("#how-sorted")) == ("TD 9D 8S 4D", "King to ace.")
    assert page.status == "Sorted for High first."

"""A new game or ordering is its own code and one line in a registry."""

import pytest

from cardcore import Ordering, orderings
from cardcore.games.registry import REGISTRY
from tests.toy.whist import Whist
from tests.web.company import play, shows
from tests.web.visitor import Page, Player


@pytest.fixture
def player(monkeypatch, make_app):
    monkeypatch.setitem(REGISTRY, "whist", Whist)
    return Player(make_app(), "whist")


def test_a_new_games_page_follows_from_its_definition(player):
    assert "/play/whist" in Page(player.client.get("/games")).values(".games a", "href")
    assert player.page.text("nav [aria-current]") == "Whist"
    page = player.do("start", deal="Friday", target="6")
    assert (len(page.ids()), page.text(".facts")) == (5, "Deal 1 Diamonds are trumps")
    assert "The first to 6 wins." in page.text("#rules")
    assert player.send("bid:4").status == "You must choose a card."
    assert player.move().status.startswith("You played the ")


def test_a_record_keeps_a_game_that_is_no_longer_installed(player, monkeypatch, make_app):
    player.do("start", target="1")
    play([player], until=shows(player, "#again"))
    monkeypatch.delitem(REGISTRY, "whist")
    later = Player(make_app(), "hearts", player.cookie)
    later.do("start", target="1")
    play([later], until=shows(later, "#again"))
    record = Page(later.client.get("/record"))
    assert (record.status_code, record.values(".standings > *", "id")) == (200, ["hearts"])
    monkeypatch.setitem(REGISTRY, "whist", Whist)
    assert Page(player.client.get("/record")).values(".standings > *", "id") == ["hearts", "whist"]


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

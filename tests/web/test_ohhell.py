import pytest

from tests.games.helpers import play
from tests.games.test_ohhell import ohhell
from tests.web.positions import lay_out, played, rows
from tests.web.visitor import Player

HANDS = ("AS 3H", "KS 4C", "5D 9H")


def at(app, database, game, seen=0):
    player = Player(app, "ohhell")
    player.do("start", players=str(game.players))
    lay_out(database, player, game, deals_seen=[seen] * game.players)
    return player


def test_the_dealer_sees_the_barred_bid_and_why_and_is_refused_it(app, database):
    game = play(played("ohhell", lambda game: game.deal_scores, players=3, cards=4), "1 0")
    player = at(app, database, game, seen=1)
    why = "As dealer you may not bid 2: the bids must not add up to 3."
    assert player.page.values("[data-choices] > *", "aria-label") == [
        "Bid 0",
        "Bid 1",
        "Bid 2, not allowed",
        "Bid 3",
    ]
    assert player.page.status.endswith(why)
    assert player.page.text("#seat-0 .plate").endswith("dealer")
    assert (player.send("play:2").status_code, player.page.status) == (409, why)
    assert "You bid 3." in player.do("bid:3").text("#turns")


def test_trumps_and_the_bids_stay_in_sight(app, database):
    page = at(app, database, play(ohhell(*HANDS), "1 0 2")).page
    assert page.values("#upcard", "data-card") == ["2H"]
    assert page.text(".facts") == "Deal 1 of 2 Hearts are trumps Overbid by 1 trick"
    assert page.text("#seat-2 .plate") == "East bid 2, won 0"


def test_a_result_explains_itself_and_tells_nothing_of_the_next_deal(app, database):
    page = at(app, database, play(ohhell(*HANDS), "1 0 2 AS KS 5D 3H 4C 9H")).page
    assert page.text(".result h2") == "You and West bid exactly."
    assert rows(page, "#account") == [
        ["Bid", "1", "0", "2"],
        ["Tricks", "+1", "0", "+1"],
        ["Exact", "+10", "+10", ""],
        ["This deal", "11", "10", "1"],
        ["Total", "11", "10", "1"],
    ]
    assert page.named_cards == {"3H", "4C", "9H"}


def test_a_tie_shares_the_win(app, database):
    page = at(app, database, play(ohhell("KS", "AS", "QS"), "0 0 0 KS AS QS")).page
    assert page.text(".result h2") == "You and East share the win."


def test_too_many_cards_are_refused_and_the_form_is_kept(app):
    page = Player(app, "ohhell").send("start", players="6", cards="9")
    assert page.status.startswith("6 players can have at most 8 cards each")
    assert page.values("#cards, [name=players][checked]", "value") == ["6", "9"]


@pytest.mark.parametrize(
    ("players", "west", "opposite", "east"),
    [
        (3, "West", "", "East"),
        (4, "West", "North", "East"),
        (5, "West", "Northwest Northeast", "East"),
        (6, "Ada Ben", "Cy", "Dot Eli"),
        (7, "Ada Ben", "Cy Dot", "Eli Flo"),
    ],
)
def test_the_seats_go_clockwise_round_the_table(app, players, west, opposite, east):
    page = Player(app, "ohhell").do("start", players=str(players))
    places = (page.soup.select(f".{place} .plate b") for place in ("west", "opposite", "east"))
    assert [" ".join(name.text for name in names) for names in places] == [west, opposite, east]

import pytest

from cardcore.games.euchre import Euchre
from tests.games.euchre import ROUND, euchre
from tests.games.helpers import finish_deal, play
from tests.web.company import Guest, playing
from tests.web.positions import get, lay_out, rows, seated_at

NAMES = ("Ann", "Bob", "Cy", "Di")
BIDS = "[data-choices] > button"


def test_each_round_has_its_buttons_and_a_stuck_dealer_is_told_why_not(app, database):
    ann, *_, di = people = playing(app, "euchre", NAMES)
    page = lay_out(database, ann, euchre(up="9H"))
    assert page.values(BIDS, "value") == ["play:order", "play:order-alone", "play:pass"]
    assert page.values(".piles .deck", "aria-label") == ["Upcard: nine of hearts"]
    assert page.text("[data-say=w]").startswith("Upcard: nine of hearts. You: to bid.")
    assert not page.soup.select("#hand .barred")
    for person in (people * 2)[:7]:
        person.look()
        person.do("play:pass")
    page = di.look()
    assert page.text("#upcard") == "Turned down"
    assert page.values(f"{BIDS}:not(.barred)", "aria-label") == [
        f"Call {suit}{how}" for how in ("", " alone") for suit in ("clubs", "diamonds", "spades")
    ]
    assert "the dealer is stuck" in di.send("play:pass").status


def test_everyone_sees_the_upcard_the_maker_and_who_sits_out(app, database):
    ann, *_ = playing(app, "euchre", NAMES)
    lay_out(database, ann, euchre(up="9H", moves=f"{ROUND} pass call-S-alone"))
    for page in (ann.page, Guest(app, ann.action).page):
        assert page.text("#trumps") == "Trumps: Spades made by Bob"
        assert page.values("#upcard .card", "aria-label") == ["Upcard: nine of hearts"]
        assert "alone, 0 tricks" in page.text("#seat-1")
        assert "sitting out" in page.text("#seat-3")


def test_the_left_bower_is_named_as_a_trump_in_the_hand_aloud_and_in_the_log(app, database):
    ann, bob, *_ = playing(app, "euchre", NAMES)
    page = lay_out(database, ann, euchre("JD AD JH AH 9S", up="9C", moves=f"{ROUND} call-H"))
    name = "jack of diamonds (the left bower, a trump)"
    assert page.values("#card-JD", "aria-label") == [name]
    assert page.text("[data-say=j]").endswith("Trumps: ace, left bower, right bower.")
    ann.do("play:JD")
    assert bob.look().text("#turns li") == f"Ann played the {name}."
    assert bob.page.text("[data-say=w]").startswith(f"Ann: {name}.")


def test_only_the_dealer_is_ever_told_the_discard(app, database):
    ann, bob, cy, di = playing(app, "euchre", NAMES)
    lay_out(database, ann, euchre("", "", "", "AS", up="9H", moves="order"))
    assert di.look().values("#hand .new", "data-card") == ["9H"]
    assert "You discarded the ace of spades." in di.do("play:AS").status
    for other in (ann, bob, cy, Guest(app, ann.action)):
        assert other.look().text("#turns li") == "Di discarded."
        assert other.wait(stamp="0.0")
        assert "AS" not in other.page.named_cards | other.look().named_cards


@pytest.mark.slow
def test_a_deal_that_is_passed_out_has_a_result_an_account_and_a_review(app, database):
    game = finish_deal(play(Euchre(1, stick_the_dealer=False), "order"))
    upcard = game.view(0).upcard
    player = seated_at(app, database, play(game, f"{ROUND} {ROUND}"), seen=1)
    page = player.page
    assert page.text(".result h2") == "Everyone passed twice, so nobody scores."
    assert page.values("#upcard .card", "aria-label") == [f"Upcard: {upcard.name}"]
    assert not page.soup.select("#trick")
    assert rows(page, "#account")[:2] == [["Trumps", "passed", "passed"], ["This deal", "0", "0"]]
    review = get(player, "/play/euchre/deals/2?judge=on")
    assert "Everyone passed twice." in review.status
    assert len(review.soup.select(".verdict")) == 2


@pytest.mark.slow
def test_a_deal_that_one_sat_out_has_a_result_an_account_and_a_review(app, database):
    game = finish_deal(play(Euchre(1), "pass pass order-alone"))
    player = seated_at(app, database, game)
    assert len(player.page.soup.select("#trick li")) == 3
    assert rows(player.page, "#account")[0][1].endswith(", alone")
    for trick in range(6):
        review = get(player, f"/play/euchre/deals/1?judge=on&trick={trick}")
        assert review.text("#hand-0 h3") == "You sitting out"
        assert len(review.soup.select("#hand-0 .card")) == 5

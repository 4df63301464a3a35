"""Gin Rummy through its pages."""

import pytest

from tests.games.gin import gin
from tests.web.company import Guest, playing
from tests.web.positions import deals, get, played, rows, seated_at
from tests.web.visitor import Page, Player

HAND = "AS 2S 3S 5H 6H 7H 9C 9S 4D QD"
OTHER = "3H 4H 2D 5S 7C 8S TH JC QS KD"


@pytest.fixture
def player(app, database):
    return seated_at(app, database, gin(HAND, OTHER, up="9H", stock="KC 8D AC"))


def captions(page):
    return [small.text for small in page.soup.select("#hand small")]


def test_the_hand_is_in_its_melds_with_its_deadwood_and_the_new_card_marked(player):
    assert player.page.hand == "AS 2S 3S 5H 6H 7H 4D 9C 9S QD"
    assert captions(player.page) == ["Run", "Run", "Deadwood"]
    assert "Deadwood 32" in player.page.text("#seat-0 .plate")
    assert (
        player.send("play:QD").status == "You must first draw from the stock, or take the upcard."
    )
    page = player.do("play:upcard")
    assert page.hand == "AS 2S 3S 5H 6H 7H 9C 9S 9H 4D QD"
    assert page.values(".new", "aria-label") == [
        "nine of hearts, in a set, just drawn, cannot be played"
    ]
    assert page.text("[data-say=j]") == (
        "Ace to three of spades. Five to seven of hearts. Nines of clubs, spades and hearts. "
        "Deadwood 14: four of diamonds and queen of diamonds."
    )


def test_a_knock_is_offered_only_when_legal_and_a_card_that_could_knock_asks(player):
    assert not player.do("play:stock").soup.select("[value*=knock], [value^=pick]")
    player.do("undo")
    page = player.do("play:upcard")
    assert [button.text for button in page.soup.select("[value*=knock]")] == ["Knock with 4"]
    assert page.values("[value^=pick]", "data-card") == ["4D", "QD"]
    page = player.do("pick:4D")
    assert page.values(".question button", "value") == ["play:knock-4D", "play:4D"]
    assert (page.text("#play-knock-4D"), page.values("#play-knock-4D", "data-key")) == (
        "Knock with 10",
        ["k"],
    )
    assert page.values(".question button", "aria-label") == [
        "Knock with 10: discard the four of diamonds",
        "Just discard: discard the four of diamonds",
    ]


def test_the_showdown_lays_out_both_hands_the_lay_offs_and_the_sum(player):
    player.do("play:upcard")
    page = player.do("play:knock-QD")
    assert page.text(".result h2") == "You knocked with 4 and scored 58 points."
    assert page.text("#showdown-1 h3") == "North laid off 2 cards, leaving 62"
    assert page.values("#showdown-1 .laid-off span", "data-card") == ["3H", "4H"]
    assert [len(meld.select(".added")) for meld in page.soup.select("#showdown-0 .meld")] == [
        0,
        2,
        0,
    ]
    assert len(page.soup.select("#showdown [data-card]")) == 20
    assert rows(page, "#account")[:2] == [["Deadwood", "4", "62"], ["Difference", "62 − 4 +58", ""]]
    assert "Laid off: the three of hearts and the four of hearts." in page.text("[data-say=w]")
    assert player.send("arrange:suit").status_code == 409


def test_a_card_that_is_laid_off_on_a_set_lies_on_top_of_it(app, database):
    game = gin("AS 2S 3S 5H 6H 7H 9D 9S 9H 4D QD", "9C 4C 2D 5S 7C 8S TH JC QS KD")
    page = seated_at(app, database, game).do("play:knock-QD")
    assert len(page.soup.select("#showdown-0 .added:last-child")) == 1


def test_an_undercut_and_a_void_deal(app, database):
    other = "TC JC QC JS QS KS TD TH TS AD"
    page = seated_at(app, database, gin(f"{HAND} 9H", other)).do("play:knock-QD")
    assert page.text(".result h2") == "North undercut a knock of 4 and scored 28 points."
    assert rows(page, "#account")[2] == ["Undercut", "", "+25"]
    page = seated_at(app, database, gin(f"{HAND} 9H", other, stock_size=2)).do("play:QD")
    assert page.text(".result h2") == "Nobody knocked, so the deal is void."
    assert len(page.soup.select("#showdown [data-card]")) == 20


def test_an_arrangement_lasts_through_moves_undo_and_reloads_until_the_deal_ends(player):
    form = {"op": "arrange", "card": "QD", "place": "1"}
    page = Page(player.client.post(player.action, data=form, follow_redirects=True))
    assert page.status.startswith("The queen of diamonds is now card 1 of 10. Draw")
    arranged = "QD AS 2S 3S 5H 6H 7H 4D 9C 9S"
    assert page.hand == player.look().hand == arranged
    assert player.do("play:stock").hand == f"{arranged} KC"
    player.do("play:4D")
    player.do("arrange", card="AS", place="1")
    assert player.do("undo").hand.startswith("AS QD 2S")
    player.do("undo")
    player.do("play:upcard")
    player.do("play:knock-QD")
    assert player.do("next").values("#arranging [aria-pressed=true]", "value") == ["arrange:melds"]


def test_a_hand_stays_sorted_as_asked(player):
    assert player.do("arrange:suit").hand == "9C 4D QD AS 2S 3S 9S 5H 6H 7H"
    assert player.do("play:stock").hand.startswith("9C KC 4D")
    assert player.do("arrange:rank").hand == "AS 2S 3S 4D 5H 6H 7H 9C 9S QD KC"
    assert captions(player.do("arrange:melds")) == ["Run", "Run", "Deadwood"]


@pytest.mark.parametrize(
    ("op", "fields", "status"),
    [
        ("arrange:colour", {}, 400),
        ("arrange", {}, 409),
        ("arrange", {"card": "KD", "place": "1"}, 409),
        ("arrange", {"card": "AS", "place": "11"}, 400),
        ("arrange", {"card": "AS"}, 400),
    ],
)
def test_a_bad_arrangement_changes_nothing(player, op, fields, status):
    hand = player.page.hand
    assert (player.send(op, **fields).status_code, player.look().hand) == (status, hand)


def test_other_games_keep_their_order(app):
    player = Player(app, "spades")
    assert not player.do("start").soup.select("#arranging")
    assert player.send("arrange:suit").status == "In Spades a hand keeps the order that it has."


def test_all_can_look_up_what_was_taken_and_each_arranges_only_their_own_hand(app):
    ann, bob = playing(app, "gin", practice="on", deal="32")
    hand = ann.page.hand
    bob.do("arrange:rank")
    assert ann.do("play:pass").hand == hand  # and her page was not made stale
    bob.look()
    bob.do("play:upcard")
    for viewer in (ann, Guest(app, ann.action)):
        assert viewer.look().text("#taken-1 .spoken") == "six of clubs"
        assert "took the six of clubs." in viewer.page.text("[data-say=w]")


@pytest.mark.usefixtures("thinking_here")
def test_the_coach_comes_with_a_hint_and_in_the_review(app, database, player):
    assert player.do("hint").text("#coach h2") == "Cards that would improve your hand"
    player.do("play:stock")
    assert "nine of diamonds" in player.do("hint").values("#coach .lead > *", "aria-label")
    reviewer = seated_at(app, database, played("gin", deals(1), "23"))
    page = get(reviewer, "/play/gin/deals/1?judge=on&trick=3")
    assert page.text(".coach h2") == "Which card to discard"
    assert page.soup.select(".coach .own")
    assert page.soup.select(".open-hand .ends-group")
    assert page.text("#hand-1 h3 > span").startswith("Deadwood ")
    [last] = page.values("#replay", "data-last")
    page = get(reviewer, f"/play/gin/deals/1?judge=on&trick={last}")
    assert page.text("#spreads h3").startswith("You knocked with ")
    assert len(page.soup.select("#spreads li")) == 20
    assert page.soup.select("#spreads .ends-group")

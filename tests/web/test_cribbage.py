"""Cribbage through its pages."""

import re
from itertools import combinations, count
from operator import attrgetter

import pytest

from cardcore.match.presenters.cribbage_board import Track
from tests.games.cribbage import cut, dealt
from tests.games.helpers import play
from tests.web.company import Guest, playing
from tests.web.positions import get, played, rows, seated_at
from tests.web.visitor import Page, Player

HANDS = "4C 5D 6H KS AS 2S", "6D 9D TD QH 3S 7S"
PLAY = "4C 6D 5D 9D 6H TD KS QH"


def words(page, selector):
    """Without the cards beside them."""
    found = page.soup.select(selector)
    for cards in (cards for each in found for cards in each.select(".indexes")):
        cards.extract()
    return [" ".join(each.get_text().split()) for each in found]


@pytest.mark.parametrize(("players", "wanted"), [(2, "two cards"), (3, "a card")])
def test_a_lay_away_is_picked_and_confirmed_without_scripts(app, players, wanted):
    player = Player(app, "cribbage")
    page = player.do("start", deal="Friday", players=players)
    assert re.fullmatch(f"Pick {wanted} for .+’s crib, which will score against you.", page.status)
    hand = page.hand.split()
    refused = player.send("pass", cards=hand[:3])
    assert refused.status == f"Pick {wanted} for the crib: you have picked 3."
    form = {"op": "pass", "cards": hand[4:], "number": page.values("[name=number]", "value")}
    page = Page(player.client.post(player.action, data=form, follow_redirects=True))
    assert (page.hand.split(), page.text("#count")) == (hand[:4], "Count 0")
    assert page.values("#starter .card", "data-card")


def test_a_score_in_the_play_is_said_with_its_cards_and_moves_the_pegs(app, database):
    player = seated_at(app, database, play(cut(*HANDS, starter="8C"), "4C 6D"))
    page = player.do("play:5D", paced="1")
    assert page.values("#played .taker", "data-card") == ["4C", "6D", "5D"]
    assert (
        page.values(".calls .indexes", "aria-label")
        == ["four of clubs, six of diamonds, five of diamonds"] * 2
    )
    assert words(page, ".calls li") == ["You +5 Fifteen two, and a run of three is five"]
    assert (page.text("#count"), page.text("#whose-crib")) == ("Count 15", "North’s crib")
    assert page.values(".pegboard", "aria-label") == [
        "The board, to 121. You: front peg 5, back peg 0. North: front peg 0, back peg 0."
    ]
    assert page.text("[data-say=w]").startswith("The count is 15: four of clubs, six of diamonds")
    assert page.text("[data-say=z]").startswith("Score. You: 5. North: 0.")
    assert rows(page, "#sheet") == [["Total", "5", "0"]]


def test_the_show_keeps_the_last_card_and_counts_each_hand_on_its_beats(app, database):
    page = seated_at(app, database, play(cut(*HANDS, starter="8C"), PLAY)).page
    assert page.cards("last-count") == "TD KS QH"
    assert page.values(".standing .indexes", "aria-label") == ["eight of clubs"]
    assert words(page, ".calls li") == ["North +1 One for the last card"]
    assert words(page, ".counted h3") == ["Your hand 7", "North’s hand 5", "North’s crib 5"]
    assert words(page, ".said")[0] == "Fifteen two, fifteen four, and a run of three is seven."
    first = page.soup.select(".counted:nth-child(2) .phrase")
    marks = ["".join("x" if i.get("class") else "-" for i in each.select("i")) for each in first]
    assert marks == ["-x-x-", "xxx--", "xxx--"]
    timed = page.soup.select(".counted, .phrase, #show")
    end, *beats = (int(each["data-tens"] + each["data-ones"]) for each in timed)
    assert 0 < beats[0] < beats[-1] < end
    assert beats == sorted(set(beats))
    assert words(page, ".lanes b")[1].split() == ["1", "1", "6", "11"]
    assert (page.text("#whose-crib"), page.text("#next")) == ("North’s crib", "Next deal")


def test_a_show_is_counted_out_when_it_arrives_but_not_when_it_is_opened_again(app, database):
    player = seated_at(app, database, play(cut(*HANDS, starter="8C"), PLAY[:-6]))
    opened = seated_at(app, database, play(cut(*HANDS, starter="8C"), PLAY)).page
    form = {"op": "play:KS", "number": player.page.values("[name=number]", "value")}
    arrived = Page(player.client.post(player.action, data=form, follow_redirects=True))
    assert [page.soup.select_one("#hurry").has_attr("checked") for page in (arrived, opened)] == [
        False,
        True,
    ]


def test_a_card_that_would_pass_31_is_barred_and_says_why(app, database):
    player = seated_at(app, database, play(cut(*HANDS, starter="8C"), "4C 6D 5D 9D"))
    assert player.page.values("#hand .barred", "data-card") == ["KS"]
    assert player.send("play:KS").status == "The king of spades would make 34, which is past 31."


def test_a_count_that_is_over_is_not_taken_for_the_new_one(app, database):
    player = seated_at(app, database, play(cut(*HANDS, starter="8C"), "4C 6D 5D 9D"))
    page = player.do("play:6H", paced="1")
    assert (page.text("#count"), page.cards("played")) == ("New count 0", "4C 6D 5D 9D 6H")


@pytest.mark.parametrize(
    ("starter", "moves", "why"),
    [
        ("JC", "", "North pegged out with two for his heels."),
        ("8C", "4C 6D 5D", "You pegged out in the play, so no hand is counted."),
    ],
)
def test_a_match_that_ends_before_the_show_says_why(app, database, starter, moves, why):
    page = seated_at(app, database, play(cut(*HANDS, starter=starter, target=2), moves)).page
    assert (page.text(".result > p"), page.soup.select(".counted")) == (why, [])


@pytest.mark.usefixtures("thinking_here")
def test_the_hint_sets_out_all_fifteen_lay_aways(app, database):
    page = seated_at(app, database, dealt(*HANDS, starter="8C")).do("hint")
    assert len(rows(page, "#coach")) == 15
    hinted = page.values("#hand .hinted input", "aria-label")
    assert page.text("#coach .experts th").startswith("Lay away the {} and the {}.".format(*hinted))


@pytest.mark.usefixtures("thinking_here")
def test_the_review_has_the_coach_and_ends_with_the_show(app):
    player = Player(app, "cribbage")
    player.do("start", deal="Friday")
    while not player.page.soup.select("#next"):
        player.move()
    said, page = words(player.page, ".said"), get(player, "/play/cribbage/deals/1?judge=on&trick=0")
    assert len(rows(page, ".coach")) == 15
    assert [len(page.soup.select(each)) for each in (".own", ".experts", ".spent")] == [1, 1, 4]
    page = get(player, "/play/cribbage/deals/1?trick=4")
    assert words(page, "#spreads p") == said
    assert "’s crib:" not in page.html


def test_friends_lay_away_in_any_order_and_only_four_are_partners(app):
    people = playing(app, "cribbage", ("Ann", "Bob", "Cy", "Di"), players="4")
    for person in reversed(people):
        assert not person.look().soup.select("#starter .card")
        person.move()
    watcher = Guest(app, people[0].action).page
    assert [
        re.sub("[\u2066-\u2069]", "", side)[:10] for side in words(watcher, ".lanes > span")
    ] == [
        "Ann and Cy",
        "Bob and Di",
    ]
    assert len(playing(app, "cribbage", players="3")[0].page.soup.select(".lanes > span")) == 3


@pytest.mark.parametrize("target", [1, 2, 31, 61, 100, 121, 122, 181, 1000])
@pytest.mark.parametrize("lanes", [2, 3])
def test_any_board_has_a_hole_of_its_own_for_each_point_of_a_lap(target, lanes):
    track = Track(target, lanes)
    assert track.holes * track.laps >= target - 1
    holes = [track.pegs(n, 0, lane)[0] for n in range(track.holes + 1) for lane in range(lanes)]
    holes.append(track.pegs(target + 5, 0, 0)[0])
    assert all(7 < x < track.width - 7 and 7 < y < track.height - 7 for x, y in holes)
    assert all(abs(a.x - b.x) + abs(a.y - b.y) > 8 for a, b in combinations(holes, 2))


@pytest.mark.usefixtures("thinking_here")
def test_a_dealers_lay_away_that_ended_the_match_is_reviewed_and_tried_again(app, database):
    games = (played("cribbage", attrgetter("is_over"), seed, target=15) for seed in count())
    game = next(each for each in games if len(each.moves) == 16)  # the second cut is a jack
    player, link = seated_at(app, database, game), "/play/cribbage/deals/2"
    page = get(player, f"{link}?judge=on")
    assert page.text("#status p").endswith("two for his heels.")
    assert len(rows(page, ".coach")) == 15
    player.client.post(link, data={"op": "again", "step": page.values("[name=step]", "value")[0]})
    again = Player(app, "cribbage-again", player.cookie)
    assert again.page.text("#whose-crib") == "Your crib"
    assert again.move().text(".result h2") == "You pegged out with two for his heels."

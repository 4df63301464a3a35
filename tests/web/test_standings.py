"""What a table remembers of its matches: results, reviews and wins."""

import pytest

from cardcore.tables import standings
from tests.web.company import Guest, finish, guest, play, playing, shows
from tests.web.visitor import Page

DAY = 86_400


@pytest.fixture
def pair(app):
    """Ann and Bob at the end of a short match."""
    people = playing(app, "crazyeights", ("Ann", "Bob"), players="2", target="1", practice="on")
    finish(people)
    return people


def wins(person):
    rows = person.look().soup.select("#standings tbody tr")
    return {row.b.text: [int(cell.text) for cell in row.select("td")] for row in rows}


def winner(pair):
    return "Ann" if pair[0].look().soup.select(".result.won") else "Bob"


def hands_in(person, review):
    page = Page(person.client.get(review))
    return page.values(".open-hand .card", "data-card") or page.status_code


def test_a_win_counts_at_once_and_only_once_and_outlasts_the_night(pair, make_app, clock):
    (ann, bob), name = pair, winner(pair)
    expected = {"Ann": [0, 0], "Bob": [0, 0], name: [1, 1]}
    assert wins(bob) == expected
    for game in ("table", "hearts"):
        ann.do("choose", game=game)
        assert wins(bob) == expected
    clock(7 * DAY)
    ann, bob = (Guest(app, each.action, each.cookie) for app in [make_app()] for each in pair)
    assert wins(ann)[name] == [0, 1]
    ann.do("choose", game="crazyeights", target="1")
    ann.do("start")
    finish([ann, bob])
    assert [sum(column) for column in zip(*wins(ann).values(), strict=True)] == [1, 2]


def test_undoing_the_last_card_takes_the_win_back(pair):
    pair[winner(pair) == "Bob"].do("undo")
    assert wins(pair[0]) == {"Ann": [0, 0], "Bob": [0, 0]}


def test_a_win_stays_with_whoever_played_when_the_seat_changes_hands(app, pair):
    ann, name = pair[0], winner(pair)
    ann.do("open:1")
    guest(app, ann, "Cy")
    assert wins(ann) == {"Ann": [0, 0], "Bob": [0, 0], "Cy": [0, 0], name: [1, 1]}


@pytest.mark.slow
def test_partners_both_win_and_a_match_given_up_counts_for_nobody(app):
    people = ann, *_ = playing(app, "euchre", ("Ann", "Bob", "Cy", "Di"))
    play(people, until=shows(ann, "#next"))
    [review] = ann.page.values("#review-deal", "href")
    hands = hands_in(ann, review)
    ann.do("choose", game="euchre", target="1", confirm="on")
    assert ann.page.text("#latest-matches b") == "Euchre was left unfinished."
    assert (hands_in(ann, review), hands_in(ann, review[:-1] + "2")) == (hands, 404)
    ann.do("start")
    finish(people)
    assert {name for name, [_, ever] in wins(ann).items() if ever} in ({"Ann", "Cy"}, {"Bob", "Di"})


@pytest.mark.parametrize("form", [{"op": "start"}, {"op": "choose", "game": "table"}])
def test_a_result_stays_on_each_screen_until_that_person_goes_on(app, pair, form):
    (ann, bob), name = pair, winner(pair).replace("Bob", "You")
    assert not ann.do(**form).soup.select("#last-result")
    assert bob.look().text("#last-result h2") == f"{name} won Crazy Eights."
    assert not Guest(app, ann.action).page.soup.select("#last-result")
    assert not bob.do(*bob.page.values("#onward", "value")).soup.select("#last-result")


def test_playing_is_going_on(pair):
    ann, bob = pair
    ann.do("choose", game="table")
    assert not bob.do("deal").soup.select("#last-result")


def test_a_reviews_address_outlasts_later_matches_and_a_change_of_device(app, pair):
    ann, bob = pair
    [review] = bob.look().values("#review-deal", "href")
    hands = hands_in(bob, review)
    ann.do("start")
    assert hands_in(bob, review) == hands_in(bob, f"{ann.action}/deals/1") == hands
    finish(pair)
    assert hands_in(bob, f"{ann.action}/deals/1") != hands
    ann.do("choose", game="table")
    phone, [link] = Guest(app, ann.action), bob.do("link").values("#seat-link", "href")
    phone.do("claim", key=link.rpartition("/")[2])
    assert hands_in(phone, review) == hands
    assert phone.page.values("#latest-matches a", "href")[1] == review


def test_only_the_latest_matches_are_kept(pair, monkeypatch):
    monkeypatch.setattr(standings, "MOST_RESULTS", 1)
    ann = pair[0]
    ann.do("start")
    finish(pair)
    ann.do("choose", game="table")
    replies = [ann.client.get(f"{ann.action}/matches/{n}/deals/1") for n in (1, 2, 3)]
    assert [reply.status_code for reply in replies] == [404, 200, 404]
    assert sum(ever for _, ever in wins(ann).values()) == 2


def test_only_those_who_played_last_are_kept():
    kept = standings.Standings()
    for n in range(1, 50):
        side = standings.Side((f"Guest {n}",), 1, has_won=True)
        kept = kept.with_result(standings.Result(n, "Hearts", n, 1, (side,), side.names, ""))
    assert [line.name for line in kept.lines] == [f"Guest {n}" for n in range(20, 50)]


def test_the_host_clears_the_standings_with_the_match_at_the_table(pair):
    ann, bob = pair
    ann.do("start")
    finish(pair)
    assert bob.send("clear").status_code == 409
    for form in ({"op": "clear"}, {"op": "choose", "game": "table"}):
        assert not ann.do(**form).soup.select("#latest-matches")
        assert wins(bob) == {"Ann": [0, 0], "Bob": [0, 0]}
    assert [hands_in(ann, f"{ann.action}/matches/{n}/deals/1") for n in (1, 2)] == [404, 404]


@pytest.mark.parametrize("ops", [("clear", "start"), ("start", "clear")])
def test_clearing_leaves_a_result_on_the_screen_of_whoever_is_reading_it(pair, ops):
    (ann, bob), name = pair, winner(pair).replace("Bob", "You")
    for op in ops:
        ann.do(op)
    assert bob.look().text("#last-result h2") == f"{name} won Crazy Eights."
    assert not bob.page.soup.select("#review-last, #latest-matches")
    assert hands_in(bob, f"{ann.action}/matches/1/deals/1") == 404
    finish(pair)
    assert sum(ever for _, ever in wins(bob).values()) == 1
    assert len(bob.page.soup.select("#latest-matches li")) == 1


def test_a_freed_seat_keeps_its_name_in_the_result(pair):
    ann = pair[0]
    result = ann.look().text(".result")
    assert "Bob" in result
    assert ann.do("open:1").text(".result") == result


def test_a_result_says_who_sits_out_of_the_next_game(app):
    people = playing(app, "crazyeights", ("Ann", "Bob", "Cy"), players="3", target="1")
    finish(people)
    people[0].do("choose", game="crazyeights", players="2")
    assert [each.look().text("#onward") for each in people[1:]] == [
        "On to Crazy Eights",
        "Watch Crazy Eights",
    ]
    assert people[2].page.text("#benched").startswith("You sit out of Crazy Eights")


def test_a_deals_result_says_when_the_others_have_gone_on_and_wait_for_its_reader(app):
    ann, bob, cy = people = playing(app, "ohhell", players="3", cards="2")
    play(people, until=shows(ann, "#next"))
    assert bob.look().text("#next") == "Next deal"  # he bids first, but nobody is waiting yet
    cy.look()
    cy.do("next")
    assert [each.look().text("#next") for each in (ann, bob)] == [
        "Next deal",
        "Your turn: next deal",
    ]
    assert bob.page.text("title").startswith("Your turn")
    assert "It is your turn in the next deal." in bob.page.text("#status")

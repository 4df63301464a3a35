"""Crazy Eights through its pages. The deal "0" gives 3C 4C 5D 3S 8S, on the ace of spades."""

import re

import pytest
from flask import render_template_string

from cardcore.games.crazyeights import CrazyEights
from cardcore.match.review.chart import Bar, chart_of
from tests.web.company import Guest, play, playing, shows
from tests.web.visitor import Page, Player


@pytest.fixture
def player(app):
    player = Player(app, "crazyeights")
    player.do("start", deal="0")
    return player


def test_the_page_says_what_fits_and_why_a_card_does_not(player):
    assert player.page.text(".prompt") == "Play a spade, an ace or an eight."
    assert player.page.values("#hand .playable", "value") == ["play:3S", "pick:8S"]
    assert player.send("play:5D").status.startswith("The five of diamonds does not fit.")


def test_an_eight_asks_for_a_suit_which_is_then_shown_by_sign_and_name(player):
    page = player.do("pick:8S")
    assert page.values(".question button", "value") == [f"play:8S-{suit}" for suit in "CDHS"]
    assert page.values("#cancel", "value") == ["resume"]
    assert page.values(".picked", "data-card") == ["8S"]
    page = player.do("play:8S-H", paced="1")
    assert page.text(".in-force") == "Hearts"
    assert page.values(":is(.in-force, .named-suit) .suit", "data-suit") == ["H", "H"]
    assert "Follow hearts." in page.text("[data-say=w]")


def test_an_eight_asks_without_scripts_too(player):
    form = {"op": "pick:8S", "number": player.page.values("[name=number]", "value")[0]}
    page = Page(player.client.post(player.action, data=form, follow_redirects=True))
    assert len(page.soup.select(".question button")) == 4


def test_pass_is_offered_once_the_draws_are_spent_and_the_drawn_cards_are_marked(player):
    for count in (1, 2, 3):
        assert not player.page.soup.select("#play-pass")
        assert len(player.do("play:draw").soup.select("#hand .new")) == count
    assert player.page.soup.select("#play-pass")
    assert player.send("play:draw").status.startswith("You may draw only 3 cards a turn.")


def test_a_drawn_card_is_in_no_reply_to_anyone_else(app):
    ann, bob, _ = playing(app, "crazyeights", practice="on", deal="0")
    watcher, held = Guest(app, ann.action), set(ann.page.hand.split())
    [drawn] = set(ann.do("play:draw").hand.split()) - held
    assert ann.page.status.startswith(f"You drew the {CrazyEights.read_move(drawn).name}.")
    for other in (bob, watcher):
        update = other.client.post(other.action, data={"op": "wait", "stamp": "0.0"})
        for page in (other.look(), Page(update)):
            assert "Ann drew a card." in re.sub("[\u2066-\u2069]", "", page.text("#turns"))
            assert drawn not in page.named_cards


def test_like_cards_of_two_packs_have_ids_of_their_own(app):
    views = (CrazyEights(seed, players=7).view(0) for seed in range(99))
    seed = next(n for n, view in enumerate(views) if view.top in view.hand)
    page = Player(app, "crazyeights").do("start", deal=str(seed), players="7")
    ids = page.values(".card", "data-id")
    assert len(ids) == len(set(ids)) == 6


def test_the_result_shows_every_hand_and_the_review_what_was_drawn(player):
    [drawn] = player.do("play:draw").values("#hand .new", "data-card")
    player.do("play:3S")
    play([player], until=shows(player, "#review-deal"))
    rows = player.page.soup.select("#account tbody tr")
    [won] = re.findall(r"Went out\s+\+(\d+)", player.page.text("#account"))
    assert int(won) == sum(int(row.select("td")[1].text or 0) for row in rows)
    review = Page(player.client.get("/play/crazyeights/deals/1?trick=1&judge=off"))
    assert review.text("#status p") == f"You drew the {CrazyEights.read_move(drawn).name}."
    assert review.text("#hand-0 h3 > span") == f"{len(review.soup.select('#hand-0 .card'))} cards"
    assert (review.text("#status h2"), review.soup.select(".spent, #replies")) == ("Move 1", [])
    review = Page(player.client.get("/play/crazyeights/deals/1?trick=2&judge=off"))
    assert review.values(".spent", "aria-label") == ["three of spades, played"]
    assert review.text("#status p") == "You played the three of spades."
    assert [li.text.split()[0] for li in review.soup.select("#replies li")] == ["West", "East"]


def test_a_chart_of_thirty_turns_thins_its_labels_and_figures(app):
    bars = [Bar(str(turn), {7: 5.5, 8: 6.5}.get(turn, 0), "best") for turn in range(31)]
    bars[7:9] = [bar._replace(tone="mistake") for bar in bars[7:9]]
    source = '{% import "review/macros.html" as macros %}{{ macros.bars(chart, 31) }}'
    with app.test_request_context():
        svg = render_template_string(source, chart=chart_of(bars))
    assert re.findall(r'y="107">(\d+)', svg) == [str(turn) for turn in range(0, 31, 5)]
    assert re.findall(r'class="figure"[^>]*>([\d.]+)', svg) == ["6.5"]

"""What happened stays readable."""

from dataclasses import replace

import pytest

from cardcore import Card, Rank
from cardcore.games import GAMES, Asked, Booked, Draw, Drew, HeartsDeal, PondEmpty
from cardcore.match.presenters import presenter_of
from cardcore.match.presenters.parts import Moment
from cardcore.tables.events import Event, Viewer
from cardcore.tables.notice import Notice
from tests.web.visitor import Player

ALONE = Viewer(0, ("You", "West", "North", "East"))


def started(app, game, **fields):
    player = Player(app, game)
    player.do("start", **{"deal": "Friday", **fields})
    return player


@pytest.mark.parametrize("paced", [{}, {"paced": "1"}])
def test_received_cards_are_named_and_marked_until_one_plays(app, paced):
    player = started(app, "hearts")
    player.move(**paced)
    player.do("step")
    for page in (player.page, player.do("continue"), player.look()):
        names = [label.split(",")[0] for label in page.values("#hand .new", "aria-label")]
        assert page.text("#reminder") == "East passed you the {}, the {} and the {}.".format(*names)
    assert len(player.page.ids("trick")) > 0
    assert player.move().soup.select("#reminder, .new") == []


@pytest.mark.parametrize(
    ("offset", "words", "arrow"),
    [(1, "left, to West", "←"), (3, "right, to East", "→"), (2, "across, to North", "↑")],
)
def test_the_prompt_for_each_pass(offset, words, arrow):
    view = replace(GAMES["hearts"](1).view(0), pass_offset=offset)
    assert (
        presenter_of(GAMES["hearts"]).prompt(Moment(view, ALONE, Notice(), [], True, False))
        == f"Pick three cards to pass {words}."
    )
    [choice] = presenter_of(GAMES["hearts"]).choices(Moment(view, ALONE, Notice(), [], True, False))
    assert choice.label == f"Pass three {arrow}"


def test_the_fourth_deal_says_that_there_is_no_pass(app, database):
    player, game = started(app, "hearts"), GAMES["hearts"]("Friday", target=1000)
    while len(game.deal_scores) < 3:
        game.play(game.legal_moves()[0])
    document = database.document(player)
    document["state"] |= {"game": game.snapshot(), "deals_seen": [3] * 4}
    database.replace(player, document)
    assert player.do("continue").text("#reminder") == "There is no pass in this deal."


def test_go_fish_shows_everything_since_ones_own_ask_and_marks_what_came(app, database):
    player, longest, marked = started(app, "gofish", players="5", deal="4"), 0, 0
    while not player.page.soup.select(".result"):
        hand, made = set(player.page.hand.split()), len(database.game(player).moves)
        player.move(paced="1")
        player.do("continue")
        page = player.look()
        if lines := [line.text for line in page.soup.select("#talk li > :first-child")]:
            assert len(lines) == len(database.game(player).moves) - made
            assert lines[0].startswith("You asked")
            new = set(page.values("#hand .new", "data-card"))
            assert new == set(page.hand.split()) - hand
            assert [line.text for line in page.soup.select("#turns li")][: len(lines)] == lines[
                ::-1
            ]
            longest, marked = max(longest, len(lines)), marked + len(new)
    assert (longest >= 10, marked > 2, lines != []) == (True, True, True)


@pytest.mark.parametrize(
    ("events", "line"),
    [
        (
            [Asked(0, 3, Rank.SIX, 2), Booked(0, Rank.SIX)],
            "You asked East for sixes and got two. You laid down the sixes.",
        ),
        (
            [Asked(0, 1, Rank.KING, 0), Drew(0, Draw.CAUGHT, Card.parse("KS"))],
            "You asked West for kings: go fish! You drew the king of spades: a catch!",
        ),
        (
            [Asked(1, 0, Rank.ACE, 0), Drew(1, Draw.MISSED, None)],
            "West asked you for aces: go fish! West drew a card.",
        ),
        (
            [Asked(3, 1, Rank.TWO, 0), PondEmpty(3)],
            "East asked West for twos: go fish! The pond is empty.",
        ),
    ],
)
def test_go_fish_has_a_line_for_each_ask(events, line):
    view = replace(GAMES["gofish"](1, players=4).view(0), events=tuple(events))
    assert (
        presenter_of(GAMES["gofish"]).tell(Event(1, 0, "fished", (0, 2, "")), view, ALONE) == line
    )


def test_the_points_told_for_each_trick_add_up_to_the_deal():
    game, presenter, told = GAMES["hearts"](1), presenter_of(GAMES["hearts"]), []
    while not game.deal_scores:
        before, move = game.view(game.turn), game.legal_moves()[0]
        game.play(move)
        for kind, *details in presenter.events(before, [move], game.view(before.seat)):
            told.append(presenter.tell(Event(1, before.seat, kind, details), game.view(0), ALONE))
    assert sum(line.count("took the trick") for line in told) == 13
    assert sum(int(line.split()[-2]) for line in told if "point" in line) == 26


@pytest.mark.parametrize(
    ("taken", "jack", "ending"),
    [
        ("2C 3C 4C 5C", True, "."),
        ("2D JD 4D 5H", False, " and 1 point."),
        ("2D JD 4D 5D", True, " and the jack of diamonds (−10)."),
        ("2D JD QS 5H", True, ", 14 points and the jack of diamonds (−10)."),
    ],
)
def test_what_a_trick_is_worth(taken, jack, ending):
    view = GAMES["hearts"](1, jack_of_diamonds=jack).view(0)
    told = presenter_of(GAMES["hearts"]).tell(Event(1, 3, "played", ("5H", 1, taken)), view, ALONE)
    assert told == f"East played the five of hearts. West took the trick{ending}"


MOON = {"last_deal": HeartsDeal((26, 0, 0, 0), 0), "deal_scores": ((0, 26, 26, 26),)}


@pytest.mark.parametrize(
    ("game", "facts", "headline", "why"),
    [
        ("hearts", {"deal_scores": ((1, 25, 0, 0),)}, "Deal over: you scored 1 point.", ""),
        ("hearts", MOON, "You shot the moon!", "The others take 26 each."),
        (
            "hearts",
            MOON | {"is_over": True, "winners": (0,), "scores": (5, 101, 40, 100)},
            "You win!",
            "You shot the moon! West and East reached 100, and the lowest score wins.",
        ),
        (
            "hearts",
            {"scores": (100, 9, 9, 38)},
            "A tie for the lowest score, so play goes on.",
            "You reached 100.",
        ),
        ("gofish", {"is_over": True, "winners": (0, 1)}, "You and West share the win.", ""),
        (
            "spades",
            {"is_over": True, "winners": (1, 3), "scores": (-230, 254, -230, 254)},
            "West and East win.",
            "You and North fell to −200 or below, which ends the match.",
        ),
        (
            "spades",
            {"deal_scores": ((52, -40, 52, -40),)},
            "Deal over: +52 to you and North, -40 to West and East.",
            "",
        ),
    ],
)
def test_a_result_and_its_reason(game, facts, headline, why):
    view, presenter = replace(GAMES[game](1).view(0), **facts), presenter_of(GAMES[game])
    assert (presenter.headline(view, ALONE), presenter.why(view, ALONE)) == (headline, why)


def test_the_last_house_rules_and_the_deals_name_are_in_sight(app):
    player = started(app, "hearts", jack_of_diamonds="on", deal="Friday   night")
    for page in (player.page, player.move()):
        assert page.text(".named") == "Deal “Friday night”"
    assert player.look().text(".house-rules") == "The jack of diamonds counts −10"
    assert player.page.soup.select_one(".named bdi").text == "Friday night"
    assert player.do("new").values("#house-rules[open] [checked]", "id") == ["jack_of_diamonds"]
    player.do("start")
    assert player.page.soup.select(".named, .house-rules") == []
    assert player.do("new").soup.select("#house-rules[open]") == []


def test_spades_marks_the_partner_and_each_teams_bid(app, database):
    player = started(app, "spades")
    page = player.do("bid:3")
    you, west, north, east = database.game(player).view(0).bids
    assert [page.text(f"#seat-{n} .plate").endswith("partner") for n in (1, 2, 3)] == [0, 1, 0]
    assert f"Us: 0 of {you + north} Them: 0 of {west + east}" in page.text(".facts")


def test_undo_takes_its_moves_out_of_the_recent_turns(app):
    player = started(app, "spades")
    player.do("bid:3")
    assert [line.text for line in player.do("undo").soup.select(".history li")] == [
        "Took back your bid."
    ]


@pytest.mark.parametrize(("helps", "fact"), [(False, "Us: 1 of 4"), (True, "Us: 3 of 4")])
def test_a_failed_nils_tricks_count_for_the_team_only_by_house_rule(helps, fact):
    view = GAMES["spades"](1, failed_nil_helps=helps).view(0)
    view = replace(view, is_bidding=False, bids=(0, 2, 4, 2), tricks_won=(2, 0, 1, 0))
    assert fact in presenter_of(GAMES["spades"]).facts(
        Moment(view, ALONE, Notice(), [], False, False)
    )


def test_recent_turns_reach_back_a_whole_round_however_long(app, database):
    player = started(app, "gofish", players="5", deal="4")
    document = database.document(player)
    document["state"] |= {"luck": "a"}
    database.replace(player, document)
    longest = 0
    while not player.look().soup.select(".result"):
        last_round = [line.text for line in player.page.soup.select("#talk li > :first-child")]
        turns = [line.text for line in player.move(paced="1").soup.select("#turns li")]
        assert turns[1 : len(last_round) + 1] == last_round[::-1]
        longest = max(longest, len(turns))
        player.do("continue")
    assert longest > 12


def test_an_ask_in_brief(app):
    page = started(app, "gofish").do("ask:A", seat="2")
    assert page.text("#talk .brief") == "You asked East for aces got 1"

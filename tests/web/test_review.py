"""The review of a finished deal, and trying it again."""

import re
from concurrent.futures import Future
from operator import itemgetter
from random import Random
from unittest.mock import Mock

import pytest

from cardcore.bots.opponent import Judgement
from cardcore.games import GAMES, Spades
from cardcore.games.fishing import Asked
from cardcore.games.replay import replay_deal
from cardcore.match.computer import think
from cardcore.match.model import Match
from cardcore.match.played import Played
from cardcore.match.presenters import presenter_of
from cardcore.match.review.deal import Deal
from cardcore.service.records import read_record
from cardcore.store.errors import ConflictError
from cardcore.tables.events import Viewer
from tests.web.company import Guest, guest, playing
from tests.web.positions import deals, get, last_turn, lay_out, played, rows, seated_at
from tests.web.visitor import Player, stored

REVIEW = "/play/hearts/deals/1"


@pytest.fixture
def judged(thinking_here, monkeypatch):
    """The views that are judged, by an expert who likes the last legal move. A choice costs a
    point for each trick gone: as good up to trick 2, within the noise up to 4, then a mistake."""
    views = []

    def judge(view, moves, rng):
        views.append(view)
        cost = len(view.tricks)
        return Judgement(view.legal_moves[-len(moves) :], "Why.", cost, cost < 2, cost >= 4, cost)

    monkeypatch.setattr("cardcore.match.review.deal.judge", judge)
    return views


@pytest.fixture
def game():
    return played("hearts", deals(1))


@pytest.fixture
def player(app, database, game):
    return seated_at(app, database, game)


def try_again(visitor, page):
    [step], [action] = page.values("[name=step]", "value"), page.values("#replay form", "action")
    response = visitor.client.post(action, data={"op": "again", "step": step})
    assert response.status_code == 303
    return Player(visitor.client.application, response.location.split("/")[-1], visitor.cookie)


def test_the_page_comes_at_once_and_a_link_brings_the_real_experts_judgements(
    player, database, monkeypatch
):
    monkeypatch.setattr("cardcore.service.service.PATIENCE", 120)
    before = stored(database)
    page = get(player, REVIEW)
    assert (page.soup.select("#every-choice"), stored(database)) == ([], before)
    page = get(player, *page.values("#judge", "href"))
    costs = [float(cost) for cost in page.values("#every-choice li", "data-cost")]
    assert f"in {len(costs)} choices" in page.text("#summary")
    assert f"{sum(costs):.1f} points" in page.text("#summary")
    assert "mistake" in page.values("#every-choice li", "data-grade")
    assert [write[0] for write in stored(database)[len(before) :]] == ["update_document"]


@pytest.mark.parametrize("name", ["hearts", "spades"])
@pytest.mark.slow
def test_the_links_step_through_all_four_hands_and_every_trick(app, database, name):
    game = played(name, deals(2))
    player, replay = seated_at(app, database, game), replay_deal(game, 2)
    page = get(player, f"/play/{name}/deals/2")
    hands = [page.cards(f"hand-{seat}").split() for seat in range(4)]
    assert hands == [[card.code for card in hand] for hand in replay.hands]
    assert ("passed to East" if name == "hearts" else "bid 3") in page.text("#hand-0 h3")
    cards = []
    for left in range(13, 0, -1):
        page = get(player, page.values("#later", "href")[0])
        assert len(page.soup.select(".open-hand .card")) == 4 * left
        assert set(page.values(".spent", "data-card")) == set(page.cards("trick").split())
        cards += page.cards("trick").split()
    assert cards == [card.code for card in game.moves[-52:]]


def test_the_costliest_come_first_and_noise_or_an_equal_card_is_no_mistake(player, judged):
    page = get(player, f"{REVIEW}?judge=on")
    tricks = [len(view.tricks) for view in judged]
    grades = ["equal" if n < 2 else "close" if n < 4 else "mistake" for n in tricks]
    assert page.values("#every-choice li", "data-grade") == grades
    assert page.values(".lesson", "data-trick") == [str(n + 1) for n in tricks[:-4:-1]]
    assert len(page.soup.select(".chart .mistake")) == grades.count("mistake")
    assert "are equal" in get(player, f"{REVIEW}?trick=0&judge=on").text(".verdict")
    assert all(view.seat == 0 and len(view.legal_moves) > 1 for view in judged)
    assert "style=" not in page.html


def test_it_opens_on_the_worst_mistake_unless_a_trick_is_asked_for(player, judged):
    page = get(player, *get(player, REVIEW).values("#judge", "href"))
    worst = max(len(view.tricks) for view in judged) + 1
    assert (page.text("#status h2"), len(page.soup.select(".verdict.mistake"))) == (
        f"Trick {worst}",
        1,
    )
    page = get(player, *get(player, f"{REVIEW}?trick=0").values("#judge", "href"))
    assert (page.values("#replay", "data-at"), len(page.soup.select(".lesson"))) == (["0"], 3)


def test_reading_a_review_counts_as_being_present(app, database, game, clock):
    ann, bob, _ = playing(app, "hearts")
    lay_out(database, ann, game)
    clock(40)
    assert get(bob, f"{ann.action}/deals/1").soup.select("#review[data-in-company]")
    assert ["away" in ann.look().text(f"#seat-{seat}") for seat in (1, 2)] == [False, True]
    clock(40)
    bob.client.head(ann.action)  # as the review's script does
    assert "away" not in ann.look().text("#seat-1")


@pytest.mark.usefixtures("thinking_here")
def test_near_the_end_the_match_is_told_apart_from_the_points(app, database):
    player = seated_at(app, database, played("hearts", deals(1), "k1", target=10))
    page = get(player, f"{REVIEW}?judge=on")
    costs = [float(cost) for cost in page.values("#every-choice li", "data-cost")]
    assert (max(costs) < 19, costs_in_record(app, player)) == (True, [round(sum(costs), 1)])
    assert re.search(r"the match in this deal from \d+% to \d+%", page.text(".verdict"))
    for part in (".verdict h3", ".lesson", "#every-choice"):
        assert "% more risk to the match" in page.text(part)
    assert all("isked the match" in page.text(part) for part in ("#summary", "#costs"))


@pytest.mark.parametrize(("name", "rules"), [("hearts", {}), ("spades", {"blind_nil": True})])
@pytest.mark.parametrize("seat", range(4))
def test_each_choice_is_judged_from_the_view_and_seed_that_its_hint_had(name, rules, seat):
    """So the expert, who begins a judgement as it begins a hint, cannot fault the hint."""
    match = Match.begin(
        played(name, deals(1), choose=itemgetter(-1), **rules), "casual", is_practice=True, number=1
    )
    hinted = []
    while len(match.game.deal_scores) < 2:
        mover = match.undecided[-1]
        view, seed = match.view(mover), match.seed_for(mover)
        moves = think(view, seed, "casual")
        hinted += [(view, moves, seed)] * (mover == seat and len(view.legal_moves) > 1)
        match.decide(mover, moves)
    looked_back = Played(
        match.game, "casual", match.luck, Viewer(seat, tuple("ABCD")), (range(999),)
    )
    deal = Deal(presenter_of(GAMES[name]), looked_back, 2)
    assert [deal.question(decision).arguments for decision in deal.decisions] == hinted


def test_a_busy_expert_leaves_the_link_to_ask_again(app, player, monkeypatch):
    monkeypatch.setattr("cardcore.service.service.PATIENCE", 0)
    monkeypatch.setattr(app.extensions["service"].thinker, "ask", lambda _: Future())
    assert get(player, f"{REVIEW}?judge=on").text("#judge") == "Ask the expert"


@pytest.mark.parametrize(
    ("path", "status", "words"),
    [
        ("/play/hearts/deals/2", 404, "not been played to its end"),
        ("/play/hearts/deals/0", 404, "must be a number"),
        ("/play/hearts/deals/-1", 404, "must be a number"),
        ("/play/hearts/deals/" + "9" * 5000, 404, "must be a number"),
        ("/play/spades/deals/1", 404, "no match"),
        ("/play/gofish/deals/1", 404, "no match"),
        ("/play/table/deals/1", 404, "no game"),
        ("/record/abc/deals/1", 404, "no match"),
        (f"{REVIEW}?trick=14", 400, "from 0 to 13"),
        (f"{REVIEW}?judge=maybe", 400, "on or off"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_only_a_finished_deal_has_a_review(player, path, status, words):
    page = get(player, path)
    assert (page.status_code, words in page.status) == (status, True)


@pytest.mark.parametrize("moves", ["", "2C 2C", "?"])
def test_a_deal_that_cannot_be_replayed_says_so(player, database, game, moves):
    lay_out(database, player, game, snapshot={"moves": moves})
    assert "damaged" in get(player, REVIEW).status


def test_it_tells_nothing_of_the_deal_in_progress(app, database, game, judged):
    ann, *_ = playing(app, "hearts")
    pages, hands = [], game.snapshot()["hands"]
    for order in (hands, hands[::-1]):
        lay_out(database, ann, game, snapshot={"hands": order})
        pages.append([get(ann, f"{ann.action}/deals/1?trick={n}&judge=on").html for n in (0, 13)])
    assert pages[0] == pages[1]


def test_in_company_only_the_viewers_own_choices_are_judged(app, database, game, judged):
    ann, bob, cy = playing(app, "hearts")
    review = f"{ann.action}/deals/1?judge=on"
    choosers = [[0, 0, "Ann"], [1, 0, None], [1, 12 + 4 * 6, "Bob"], [2, 0, "Cy"]]
    lay_out(database, ann, game, stints=choosers)
    assert "made for you" in get(bob, f"{review}&trick=0").text(".verdict")
    assert {(view.seat, len(view.tricks) >= 6) for view in judged} == {(1, True)}

    judged.clear()
    ann.do("open:2")
    for someone in (guest(app, ann, "Di"), cy, Guest(app, ann.action)):
        assert "nothing to judge" in get(someone, review).text("#summary")
    assert judged == []


def test_a_match_notes_when_the_computer_stands_in(app, database):
    ann, bob = playing(app, "spades", ("Ann", "Bob"))
    bob.do("leave")
    ann.do("bid:3")
    bob.do("join")
    ann.move()
    bob.look()
    bob.move()
    choosers = database.document(ann)["state"]["stints"]
    assert [chooser for chooser in choosers if chooser[0] == 1] == [[1, 1, None], [1, 5, "Bob"]]


def to_the_end(player):
    while not player.move().soup.select(".result"):
        pass
    return player.page


def test_a_try_leads_back_to_its_review_though_the_match_has_gone(app, database, player):
    page = get(player, f"{REVIEW}?trick=11")
    for replaced in (played("hearts", deals(0)), played("hearts", deals(1), "Monday")):
        result = to_the_end(try_again(player, page))
        lay_out(database, player, replaced)
        back = get(player, *result.values("#back", "href"))
        assert back.text("#review") == page.text("#review")
        assert back.values("#back", "href") == ["/play/hearts"]
        page = back


def test_a_try_from_before_tries_kept_their_review_leads_where_it_did(player, database):
    again = try_again(player, get(player, f"{REVIEW}?trick=11"))
    document = database.document(again)
    document["state"]["single"][2:] = [f"{REVIEW}?trick=11"]
    database.replace(again, document)
    assert to_the_end(again).values("#back", "href") == [f"{REVIEW}?trick=11"]


@pytest.mark.parametrize("name", ["hearts", "spades"])
def test_a_try_is_headed_by_its_points_though_the_deal_ends_the_match(app, database, name):
    game = played(name, lambda game: game.is_over, target=1)
    player = seated_at(app, database, game)
    review = f"/play/{name}/deals/{len(game.deal_scores)}?trick=11"
    again = try_again(player, get(player, review))
    page, tried = to_the_end(again), database.game(again)
    assert page.text(".result h2").startswith(f"Deal over: you scored {tried.deal_scores[-1][0]} ")
    ending = "won" if 0 in tried.winners else "lost"
    assert page.text(".result h2 + p") == f"That would have {ending} you the match."
    assert " win" not in page.status


def test_a_try_says_who_went_out(app, database):
    player = seated_at(app, database, played("crazyeights", deals(1)))
    again = try_again(player, get(player, "/play/crazyeights/deals/1?trick=1&judge=off"))
    page, points = to_the_end(again), database.game(again).deal_scores[-1]
    winner = ("You", "West", "East")[points.index(max(points))]
    assert page.text(".result h2") == f"{winner} went out and scored {max(points)} points."


def test_a_try_that_ends_in_a_tie_says_that_the_match_would_go_on(app, database):
    player = seated_at(app, database, played("hearts", deals(1), target=1))
    page = to_the_end(try_again(player, get(player, f"{REVIEW}?trick=12")))
    assert page.text(".result h2 + p") == "That is a tie for the lead, so the match would go on."


def costs_in_record(app, player):
    return [cost.points for cost in read_record(app.extensions["service"].store, player.id).costs]


def test_undo_takes_a_deals_cost_from_the_record_and_the_next_review_notes_it_afresh(
    app, database, judged
):
    player = seated_at(app, database, played("hearts", lambda g: len(g.moves) > 55 and g.turn == 0))
    to_the_end(player)
    page = get(player, f"{REVIEW}?judge=on")
    [cost] = costs_in_record(app, player)
    [back] = to_the_end(try_again(player, page)).values("#back", "href")
    player.do("undo")
    get(player, f"{back}&judge=on")
    assert costs_in_record(app, player) == []
    to_the_end(player)
    get(player, f"{REVIEW}?judge=on")
    assert costs_in_record(app, player) == [cost]


def test_a_deals_cost_follows_its_table_and_not_the_records_copy(app, database, judged):
    player = seated_at(app, database, last_turn("hearts", target=1), seen=1)
    player.move()
    [kept] = get(player, "/record").values("#matches a", "href")
    get(player, f"{kept}?judge=on")
    first = costs_in_record(app, player)
    lay_out(database, player, played("hearts", deals(1), choose=itemgetter(-1), target=1))
    get(player, f"{REVIEW}?judge=on")
    second = costs_in_record(app, player)
    get(player, f"{kept}?judge=on")
    assert (len(first), len(second)) == (1, 1)
    assert costs_in_record(app, player) == second != first


def test_trying_again_plays_to_the_deals_end_and_leaves_all_else_alone(app, player, database):
    page, table = get(player, f"{REVIEW}?trick=10"), database.table(player)
    again = try_again(player, page)
    assert again.page.hand == page.cards("hand-0")
    while not again.move().soup.select(".result"):
        pass
    first = database.game(player).deal_scores[0][0]
    assert again.page.text("#mark").startswith(f"The first time, you scored {first}.")
    [back] = again.page.values(".result a, .result button", "href")
    assert get(player, back).text("#replay") == page.text("#replay")
    assert [again.send(op).status_code for op in ("next", "start", "hint")] == [400, 400, 409]
    assert database.table(player) == table
    assert app.extensions["service"].store.read_document(player.id, "record") is None
    assert database.game(again).seed != database.game(player).seed
    assert len(again.do("undo").ids()) == 1


@pytest.mark.parametrize(("name", "trick"), [("hearts", 0), ("spades", 0), ("spades", 5)])
def test_any_seat_of_a_shared_match_can_be_tried_again_alone(app, database, name, trick):
    ann, _, cy = playing(app, name)
    lay_out(database, ann, played(name, deals(1)))
    page = get(cy, f"{ann.action}/deals/1?trick={trick}")
    again = try_again(cy, page)
    assert again.page.hand == page.cards("hand-2")
    assert [again.page.text(f"#seat-{n} b") for n in range(4)] == ["North", "East", "You", "West"]
    again.move()
    assert again.do("undo").hand == page.cards("hand-2")


@pytest.mark.slow
def test_the_same_cards_again_bring_the_same_replies(app, database):
    player = Player(app, "spades")
    player.do("start", deal="Friday")
    while not player.move().soup.select(".result"):
        pass
    again = try_again(player, get(player, "/play/spades/deals/1?trick=2"))
    while not again.move().soup.select(".result"):
        pass
    assert rows(again.page, "#account") == rows(player.page, "#account")
    assert database.game(again).moves == database.game(player).moves


def test_both_choices_before_a_bid_under_blind_nil_are_judged(app, database, judged):
    game = Spades("Friday", blind_nil=True)
    while not game.deal_scores:
        game.play(3 if 3 in game.legal_moves() else game.legal_moves()[-1])
    page = get(seated_at(app, database, game), "/play/spades/deals/1?judge=on")
    assert [token.text for token in page.soup.select(".verdict .token")] == ["Look", "3", "13"]


@pytest.mark.usefixtures("thinking_here")
def test_go_fish_is_reviewed_ask_by_ask_and_counted_in_books(app, database):
    game = played("gofish", deals(1), choose=Random(0).choice)
    player, review = seated_at(app, database, game), "/play/gofish/deals/1?judge=on"
    events = game.view(0).events
    asks = [event for event in events if isinstance(event, Asked) and event.seat == 0]
    number, ask = next((n, ask) for n, ask in enumerate(asks, 1) if ask.given)
    page = get(player, f"{review}&trick={number}")
    assert re.match(r"You asked \w+ for \w+ and got", page.text("#status p"))
    given = page.values(f"#hand-{ask.target} .spent", "data-card")
    assert [code[0] for code in given] == [ask.rank.code] * ask.given
    assert set(given).isdisjoint(page.values("#hand-0 .card", "data-card"))
    titles = [link.text for link in page.soup.select("#every-choice a")]
    assert len(titles) == len(set(titles)) > 5
    assert ("books" in page.text("#summary"), "point" in page.text("#review")) == (True, False)
    in_all, in_close_calls = map(float, re.findall(r"\d+\.\d", page.text("#summary")))
    mistakes = re.findall(r"A mistake: (\d\.\d)", page.text("#every-choice"))
    assert sum(map(float, mistakes)) == pytest.approx(in_all - in_close_calls)
    again = try_again(player, page)
    assert again.page.hand.split() == page.values("#hand-0 .card", "data-card")
    assert "win" in to_the_end(again).text(".result h2")
    assert again.page.text("#mark").startswith(f"The first time, you scored {game.scores[0]}.")


@pytest.mark.parametrize(("step", "status"), [("1", 409), ("3", 409), ("999", 409), ("x", 400)])
def test_only_ones_own_turn_can_be_tried_again(player, database, step, status):
    before = stored(database)
    response = player.client.post(REVIEW, data={"op": "again", "step": step})
    assert (response.status_code, stored(database)) == (status, before)


def test_a_damaged_try_gives_way_to_the_next(app, player, database):
    assert "Nothing to try" in get(player, "/play/hearts-again").text("h2")
    page = get(player, REVIEW)
    database.replace(try_again(player, page), "[]")
    assert try_again(player, page).page.hand == page.cards("hand-0")


def test_a_try_that_cannot_be_saved_is_refused(player, database, monkeypatch):
    monkeypatch.setattr(database.store, "create", Mock(side_effect=ConflictError))
    assert player.client.post(REVIEW, data={"op": "again", "step": "0"}).status_code == 409

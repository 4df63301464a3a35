import json
import re
from random import Random

import pytest

from cardcore.bots import hint
from cardcore.bots.patience import PostMortem, winnable_deals
from cardcore.games import PATIENCES, write_move
from cardcore.games.registry import PATIENCE_REGISTRY
from cardcore.patience import commands, review
from tests.games.patiences import codes, position
from tests.toy.alleys import Alleys
from tests.web.program import sent_as_json
from tests.web.visitor import Page, Player, Visitor

pytestmark = pytest.mark.usefixtures("thinking_here")
EVERY = pytest.mark.parametrize("name", PATIENCES)
NEARLY_WON = {"f1": "KC", "f2": "KD", "f3": "JH", "f4": "JS", "c1": "QH KH", "c2": "KS QS"}


def dealt(app, name, deal="1", **rules):
    player = Player(app, name)
    player.do("start", deal=deal, **rules)
    return player


def laid_out(app, database, game):
    """A table on which that position stands for deal 1."""
    player = dealt(app, game.name)
    document = database.document(player)
    document["state"]["attempt"]["game"] = game.snapshot()
    database.replace(player, document)
    player.look()
    return player


def stored_game(database, player):
    snapshot = database.document(player)["state"]["attempt"]["game"]
    return PATIENCES[snapshot["game"]].restore(snapshot)


def tap(player, code):
    return player.send(*player.page.values(f"[data-card='{code}']", "value"))


def columns(page):
    return [page.cards(each) for each in page.values(".column-spot .heap", "id")]


def moves(page):
    return int(*page.values("#moves", "data-count"))


def record(player, name):
    rows = Page(player.client.get("/record")).soup.select(f"#{name} tbody tr")
    return {row.th.text: row.td.text for row in rows}


def test_solitaire_is_under_games_and_has_an_address(visitor):
    page = Page(visitor.client.get("/play/solitaire", follow_redirects=True))
    assert page.values("#solitaire a", "href") == [f"/play/{name}" for name in PATIENCES]
    assert visitor.client.post("/t", data={"game": "klondike", "name": "Ann"}).status_code == 400


@EVERY
def test_a_page_has_each_pile_from_its_bottom_and_no_hidden_card(app, name):
    player, game, rng = dealt(app, name, "7"), PATIENCES[name](7), Random(1)
    for _ in range(12):
        view, page = game.view(0), player.page
        assert columns(page) == [*map(codes, view.columns)]
        assert page.values("#stock", "data-count") in ([], [str(view.stock_size)])
        seen = {card.code for card in game._in_the_open()}
        assert page.named_cards <= seen
        assert set(re.findall(r'"(\w[CDHS])"', "".join(sent_as_json(player)))) == seen
        game.play(move := rng.choice(view.legal_moves))
        player.do(f"play:{write_move(move)}")


def test_a_random_deal_with_hidden_cards_is_not_named_until_its_link_is_asked_for(app, database):
    player = dealt(app, "klondike", "", deals="any", draw="3")
    seed = str(stored_game(database, player).seed)
    assert not re.search(rf"\b{seed}\b", player.look().html)
    assert not re.search(rf"\b{seed}\b", "".join(sent_as_json(player, "link", "hint", "play:x")))
    [link] = player.do("link").values("#deal-link", "href")
    friend = Visitor(app, link, "/play/klondike")
    fields = {each["name"]: each["value"] for each in friend.page.soup.select("form input")}
    assert (fields["deal"], fields["draw"]) == (seed, "3")
    assert columns(friend.do("start", **fields)) == columns(player.page)


@pytest.mark.parametrize("query", ["", "deal=1&draw=2", "deal=1&moves=x&seconds=1"])
def test_a_damaged_link_says_what_is_wrong(visitor, query):
    page = Page(visitor.client.get(f"/play/klondike/challenge?{query}"))
    assert page.status_code == 400
    assert re.search("name|draw must be 1 or 3|count of moves", page.status)


@pytest.mark.parametrize(
    "typed",
    [
        "11982",
        " 11982\xa0",
        "#11982",
        "11,982",
        "11 982",
        "Game #11982",
        "１１９８２",
        "011982",
    ],
)
def test_a_deals_number_is_read_as_people_type_it(app, typed):
    page = dealt(app, "freecell", typed).page
    assert (page.text(".named"), page.cards("column-1")) == ("Deal 11982", "AH 3D KD JC 6C JD KC")


def test_a_deals_name_stays_text(app):
    assert dealt(app, "spider", "<b>x</b>").page.text(".named bdi") == "<b>x</b>"


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("klondike", {}),
        ("klondike", {"draw": 3}),
        ("freecell", {}),
        ("spider", {}),
    ],
)
def test_a_new_deal_can_be_won_and_is_not_the_last_one(app, database, name, rules):
    player, seeds, game = Player(app, name), set(), PATIENCES[name]
    for _ in range(5):
        assert player.do("start", **rules).text("#winnable")
        seeds.add(stored_game(database, player).seed)
    assert len(seeds) == 5
    assert seeds <= set(winnable_deals(game, game.Rules(**rules)))


def test_a_deal_that_nobody_has_solved_is_not_called_winnable(app):
    assert Player(app, "spider").page.values("[data-unproved]", "id") == ["suits-2", "suits-4"]
    assert not dealt(app, "spider", "", suits="4").page.soup.select("#winnable")
    assert not dealt(app, "freecell", "11982").page.soup.select("#winnable")


def test_a_tap_prefers_a_foundation_then_a_card_then_a_cell(app, database):
    game = position("freecell", "c8", f1="2H", c1="3H", c2="4S", c3="5D", c4="9C", x1="KD")
    page = laid_out(app, database, game).page
    sent = [page.values(f"[data-card='{code}']", "value")[0] for code in ("3H", "4S", "9C", "KD")]
    assert sent == ["play:c1-f1", "play:c2-c3", "play:c4-x2", "play:x1-c5"]


@pytest.mark.parametrize(("clubs", "tidies"), [("3C", None), ("4C", "c1")])
def test_a_card_is_safe_once_both_that_could_lie_on_it_are_home(app, database, clubs, tidies):
    game = position("freecell", "c8", f1="4H", f2="4S", f3=clubs, c1="5H")
    player = laid_out(app, database, game)
    assert player.do("tidying:on").values("#solitaire", "data-tidies") == [tidies]
    player.do("play:c1-x1")
    assert player.do("undo").values("#solitaire", "data-tidies") == [None]


def test_picking_reaches_every_legal_place_without_scripts(app):
    player, game = dealt(app, "freecell", "5"), PATIENCES["freecell"](5)
    reached = set()
    for op in player.do("placing:on").values("button.card", "value"):
        player.client.post(player.action, data={"op": op})
        reached |= set(player.look().values(".put-here", "value"))
    assert reached == {f"play:{write_move(move)}" for move in game.legal_moves()}


@pytest.mark.parametrize(
    ("op", "status", "reason"),
    [
        ("play:c1-c2", 409, "cannot go on"),
        ("play:c1-c99", 400, "has no move"),
        ("pick:c7-2", 409, "face up"),
        ("pick:c1-9", 409, "no longer there"),
        ("pick:zz", 400, "is not a place"),
        ("undo", 409, "nothing to undo"),
        ("redo", 409, "nothing to redo"),
        ("finish", 409, "nothing is left to decide"),
        ("again:0", 409, "No game has been given up"),
    ],
)
def test_a_refusal_gives_its_reason_and_changes_nothing(app, database, op, status, reason):
    player = dealt(app, "klondike")
    before, page = database.document(player), player.send(op)
    assert (page.status_code, database.document(player)) == (status, before)
    assert reason in page.status


def test_a_move_from_an_old_page_is_refused(app):
    player = dealt(app, "klondike")
    [old] = player.page.values("[name=number]", "value")
    player.do("play:turn")
    assert "earlier moment" in player.send("play:turn", number=old).status


def test_undo_and_redo_go_beyond_a_tables_usual_history(app):
    player = dealt(app, "klondike")

    def post(op):
        form = {"op": op, "number": number}
        reply = player.client.post(player.action, data=form, headers={"HX-Request": "true"})
        assert reply.status_code == 200
        return re.search(r'name="number" value="(\d+)', reply.text)[1]

    [number] = player.page.values("[name=number]", "value")
    for op, count in (("play:turn", 104), ("undo", 0), ("redo", 104)):
        for _ in range(104):
            number = post(op)
        assert moves(player.look()) == count
    assert moves(player.do("restart")) == 0


def test_another_move_ends_what_could_be_redone(app):
    player = dealt(app, "freecell")
    player.do("play:c1-x1")
    assert "Taken back: move the six of spades to cell 1." in player.do("undo").status
    player.do("play:c2-x1")
    assert player.send("redo").status_code == 409


def test_a_game_has_a_most_moves(app, monkeypatch):
    monkeypatch.setattr(commands, "MOST_MOVES", 1)
    player = dealt(app, "klondike")
    player.do("play:turn")
    assert "Undo some" in player.send("play:turn").status


def test_the_clock_starts_with_a_move_passes_over_time_away_and_can_be_hidden(app, clock):
    player = dealt(app, "klondike")
    clock(50)
    assert player.do("play:turn").text("#clock") == "0:00"
    clock(65)
    assert player.do("play:turn").text("#clock") == "1:05"
    clock(86_400)
    assert player.look().text("#clock") == "6:05"
    assert not player.do("clock:off").soup.select("#clock")


@EVERY
def test_a_hint_marks_the_card_whose_tap_makes_it(app, name):
    moves, reason = hint(PATIENCES[name](1).view(0), Random(0))
    page = dealt(app, name).do("hint")
    assert reason in page.status
    assert page.values(".card.hinted, .hinted > #stock", "value") == [f"play:{moves[0].code}"]


def test_it_says_when_no_useful_move_remains(app, database):
    tops = dict(zip(range(1, 9), ["KC", "KD", "KH", "KS", "9C", "9D", "9H", "9S"], strict=True))
    cells = {f"x{n}": f"5{suit}" for n, suit in enumerate("CDHS", 1)}
    game = position("freecell", **cells, **{f"c{n}": top for n, top in tops.items()})
    player = laid_out(app, database, game)
    assert "No useful move remains." in player.page.text("#stuck")
    assert player.do("hint").status == "No useful move remains."
    assert tap(player, "KD").text(".said") == "The king of diamonds has nowhere to go."
    assert not dealt(app, "freecell").page.soup.select("#stuck")


def test_a_win_is_counted_once_with_its_streak_and_best(app, database, clock):
    player = laid_out(app, database, position("freecell", **NEARLY_WON))
    assert player.do("play:c1-x1").soup.select("#finish-game[data-due]")
    clock(75)
    assert "You win! 5 moves in 1:15" in player.do("finish").text(".result")
    friend = Visitor(app, player.do("link").text("#deal-link"), player.action)
    assert "5 moves and 1:15" in friend.page.status
    fields = {each["name"]: each["value"] for each in friend.page.soup.select("form input")}
    assert friend.do("start", **fields).text("#to-beat") == "To beat: 5"
    player.do("restart")
    player.do("play:c1-x1")
    player.do("start")
    assert [*record(player, "freecell").values()] == ["1", "1", "1", "1", "5", "1:15"]
    player.do(*player.page.values("button.card[value^=play]", "value")[:1])
    player.do("restart")
    player.do("start")
    assert [*record(player, "freecell").values()] == ["2", "1", "0", "1", "5", "1:15"]


def test_following_hints_wins_and_one_undo_takes_back_the_finish(app):
    player, game = dealt(app, "freecell", "5"), PATIENCES["freecell"](5)
    while not game.obvious_finish():
        game.play(move := hint(game.view(0), Random(0)).moves[0])
        player.do(f"play:{move.code}")
    assert player.do("finish").cards("foundation-1").count(" ") == 12
    page = player.do("undo")
    assert (moves(page), page.values("#finish-game", "data-due")) == (len(game.moves), [None])
    assert "You win!" in player.do("redo").status


def test_a_deal_that_was_only_looked_at_is_not_counted(app):
    player = dealt(app, "spider")
    player.do("start")
    assert record(player, "spider") == {}


def test_todays_deal_is_everyones_and_its_first_try_counts(app, clock):
    ann, bob = Player(app, "klondike-today"), Player(app, "klondike-today")
    first = columns(ann.do("start"))
    assert columns(bob.do("start", deal="9")) == first
    for _ in range(3):
        ann.do("play:turn")
        ann.do("start")
    assert record(ann, "klondike")["Played"] == "1"
    assert Page(ann.client.get("/games")).values("#streak", "data-days") == ["1"]
    clock(86_400)
    assert ann.look().soup.select("#start")
    assert columns(ann.do("start")) != first


def given_up(player):
    return Page(
        player.client.post(f"{player.action}/review", data={"op": "give-up"}, follow_redirects=True)
    )


def test_the_review_steps_through_a_win_and_plays_on_uncounted(app):
    player = dealt(app, "klondike")
    assert player.client.get("/play/klondike/review").status_code == 404
    player.do("play:turn")
    page = given_up(player)
    assert "You could still have won" in page.text("#verdict")
    assert "uses the hidden cards" in page.text("#verdict")
    assert "??" not in page.cards("column-7")
    end = Page(player.client.get("/play/klondike/review?step=4000"))
    assert (end.text(".stepping b"), columns(end)) == ("And the game is won.", [""] * 7)
    player.look()
    assert moves(player.do(*page.values("#play-on", "value"))) == 1
    later = Page(player.client.get("/play/klondike/review?step=3"))
    [line] = later.values("[name=moves]", "value")
    assert moves(player.do("again:1", moves=line)) == 4
    assert player.send("again:1", moves="c1-c1").status_code == 409
    player.do("play:turn")
    player.do("give-up")
    assert record(player, "klondike")["Played"] == "1"


@pytest.mark.parametrize(
    ("last", "lost", "heading"),
    [
        (None, 0, "This deal could not be won"),
        (None, None, "Not known"),
        (None, 2, "Not known"),
        (0, 1, "It was lost at move 1"),
        (0, 2, "It could be won until move 1"),
        (0, None, "It could be won until move 1"),
    ],
)
def test_the_review_says_lost_only_where_that_is_proved(app, monkeypatch, last, lost, heading):
    monkeypatch.setattr(review, "post_mortem", lambda _: PostMortem(last, (), lost))
    player = dealt(app, "freecell")
    player.do("play:c1-x1")
    player.do("play:c2-x2")
    page = given_up(player)
    assert page.text("#verdict h1") == heading
    assert page.values(".faulted", "data-card") == ([] if last is None else ["6S"])
    assert ("effort" in page.text("#verdict")) == (lost != (0 if last is None else 1))


def test_a_damaged_table_is_set_aside_and_never_a_fault(app, database):
    player = dealt(app, "klondike")
    player.do("play:turn")
    whole = database.document(player)
    for field in whole["state"]["attempt"]["game"].keys() - {"seed"}:
        document = json.loads(json.dumps(whole))
        document["state"]["attempt"]["game"][field] = [["?"]]
        database.replace(player, document)
        assert player.look().status_code == 503, field
    player.client.post(*player.page.values("form", "action"))
    assert player.look().soup.select("#start")


def test_a_fourth_patience_needs_only_its_definition(make_app, monkeypatch):
    monkeypatch.setitem(PATIENCE_REGISTRY, "alleys", Alleys)
    player = dealt(make_app(), "alleys", "")
    assert Page(player.client.get("/games")).text("#game-alleys b") == "Alleys"
    assert moves(player.do(*player.page.values("[value^=play]", "value")[:1])) == 1
    assert player.do("hint").status

"""A click counts once, however often and wherever it arrives."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from cardcore.tables.clicks import REMEMBERED
from tests.web.company import Guest, guest, host, play, playing, shows
from tests.web.visitor import Player, Visitor, stored


def test_a_repeat_changes_nothing_and_brings_the_table_as_it_is(visitor, database):
    visitor.do("deal", click="a")
    visitor.do("deal", click="b")
    writes = stored(database)
    assert visitor.do("deal", click="a").hand == "9D 8S"
    assert stored(database) == writes


def test_clicks_that_differ_or_have_no_value_all_count(visitor):
    for fields in ({"click": "a"}, {"click": "b"}, {"click": ""}, {"click": ""}, {}, {}):
        visitor.do("deal", **fields)
    assert visitor.page.deck == 46


def test_a_repeat_is_known_after_a_restart_and_on_another_server(visitor, make_app):
    visitor.do("deal", click="a")
    assert Visitor(make_app(), cookie=visitor.cookie).do("deal", click="a").hand == "9D"


def test_of_copies_that_arrive_together_one_counts(app, visitor, make_app):
    tabs = [Visitor(server, cookie=visitor.cookie) for server in (app, make_app()) * 3]
    with ThreadPoolExecutor(len(tabs)) as pool:
        for click in "abcde":
            list(pool.map(lambda tab, click=click: tab.do("deal", click=click), tabs))
    assert visitor.look().deck == 47


def test_a_repeat_does_not_come_back_after_undo_nor_undo_twice(visitor):
    for click in "abc":
        visitor.do("deal", click=click)
    visitor.do("undo", click="u")
    assert visitor.do("undo", click="u").deck == 50
    assert visitor.do("deal", click="c").deck == 50
    visitor.do("reset", click="r")
    assert visitor.do("deal", click="a").deck == 52


def test_a_table_remembers_a_bounded_number_of_clicks(visitor):
    flip = f"flip:{visitor.do('deal', click='first').ids()[0]}"
    for n in range(REMEMBERED - 1):
        visitor.client.post("/table", data={"op": flip, "click": n})
    assert visitor.do("deal", click="first").deck == 51
    visitor.do(flip, click="one more")
    assert visitor.do("deal", click="first").deck == 50


def test_one_value_is_another_click_from_another_visitor_or_at_another_table(app):
    ann = host(app, "table")
    bob, alone = guest(app, ann, "Bob"), Visitor(app, cookie=ann.cookie)
    assert [person.do("deal", click="a").deck for person in (ann, bob, alone)] == [51, 50, 51]
    assert [person.do("deal", click="a").deck for person in (ann, bob, alone)] == [50, 50, 51]


def test_a_repeated_move_is_no_refusal(app):
    ann, bob, _ = playing(app, "spades")
    [number] = ann.page.values("[name=number]", "value")
    ann.do("bid:3", click="a")
    bob.look()
    bob.do("bid:4")
    turns = ann.do("bid:3", click="a", number=number).text("#turns")
    assert turns == "Bob bid 4.You bid 3.You began the match."
    assert ann.send("bid:3", click="b", number=number).status_code == 409


def test_a_repeated_step_plays_no_second_card(app):
    player = Player(app, "spades")
    player.do("start", deal="Friday")
    player.do("bid:3", paced="1")
    turns = [player.do("step", click=click) and player.look().text("#turns") for click in "aab"]
    assert turns[0] == turns[1] != turns[2]


def test_a_late_repeat_does_not_put_a_preference_back(visitor):
    visitor.do("size:130", click="a")
    visitor.do("size:75", click="b")
    assert visitor.do("size:130", click="a").values("#room", "data-size") == ["75"]


def test_a_refused_click_can_be_made_again(visitor):
    assert visitor.send("undo", click="a").status_code == 200
    assert visitor.send("undo", click="b").status_code == 409
    visitor.do("deal")
    assert visitor.do("undo", click="b").deck == 52


def test_opening_a_table_twice_opens_one(app, visitor):
    def opened(client, click):
        return client.post("/t", data={"game": "hearts", "name": "Ann", "click": click}).location

    first = opened(visitor.client, "a")
    assert opened(visitor.client, "a") == first
    assert len({first, opened(visitor.client, "b"), opened(Visitor(app).client, "a")}) == 3
    assert len(visitor.look().soup.select(".listings li")) == 2


def test_trying_a_deal_again_twice_does_not_start_it_over(app):
    player = Player(app, "spades")
    player.do("start", deal="Friday")
    play([player], until=shows(player, ".result"))
    form = {"step": "0", "click": "a"}
    assert player.client.post("/play/spades/deals/1", data=form).status_code == 303
    again = Player(app, "spades-again", player.cookie)
    again.do("bid:3")
    assert player.client.post("/play/spades/deals/1", data=form).status_code == 303
    assert "You bid 3." in again.look().text("#turns")


def test_without_scripts_a_repeat_keeps_the_first_ones_notice(visitor):
    [click] = visitor.look().values("#cards [name=click]", "value")
    for _ in range(2):
        visitor.client.post("/table", data={"op": "deal", "click": click})
    assert visitor.look().hand == "9D"
    assert visitor.page.status == "Dealt the nine of diamonds. 51 left in the deck."


def test_without_scripts_each_button_of_a_form_is_a_click_of_its_own(visitor):
    [click] = visitor.look().values("#cards [name=click]", "value")
    for op in ("deal", "deal:5"):
        visitor.client.post("/table", data={"op": op, "click": click})
    assert visitor.look().deck == 46


@pytest.mark.parametrize("game", ["table", "hearts", "gofish"])
def test_every_form_that_posts_has_a_value_that_no_other_page_has(app, game):
    ann = host(app, game)
    pages = [ann.page, Guest(app, ann.action).page]
    if game != "table":
        pages.append(ann.do("start") and ann.look())
    key = ann.do("link").text("#seat-link")
    paths = ["/", f"/play/{'spades' if game == 'table' else game}", "/play/hearts-today", key]
    paths += [f"/t?game={game}", "/deal?name=Friday"]
    pages += [Visitor(app, path).page for path in paths * 2]
    forms = [form for page in pages for form in page.soup.select("form[method=post]")]
    values = [[field["value"] for field in form.select("[name=click]")] for form in forms]
    assert {len(each) for each in values} == {1}
    assert len({value for [value] in values}) == len(forms) > len(pages)

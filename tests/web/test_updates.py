"""An update brings only the parts that a page lacks, and those are enough."""

import gc
import random
import re
from types import FunctionType

import pytest
from flask import template_rendered

from cardcore.freetable.model import Tabletop
from cardcore.games import Game
from cardcore.service.service import Service
from cardcore.store.store import Store
from cardcore.tables.preferences import Preferences
from cardcore.tables.table import Table
from cardcore.web import tables
from tests.freetable.helpers import any_form
from tests.web.company import Guest, guest, host, play, playing, shows
from tests.web.visitor import Visitor

SEATING = ["join", "join", "leave", "open:2", "computer:2", "close", "reopen", "link", "start"]
SETTINGS = ["pack:jokers", "hide", "show", "picking:on", "layout:7", "line:people", "undo"]


class Screen:
    """Someone's open page, which is changed only by the updates that it waits for."""

    def __init__(self, app, person):
        self.tab = Guest(app, person.action, person.cookie)
        self.soup = self.tab.page.soup

    def follow(self):
        if self.tab.wait():
            for part in self.tab.page.soup.select("[hx-swap-oob]"):
                old = self.soup.find(id=part["id"])
                old.clear()
                old.extend(list(part.contents))

    def check(self):
        self.follow()
        assert panel(self.soup) == panel(self.tab.look().soup)


def panel(soup):
    return markup(soup.select_one(".panel"))


def markup(element):
    return "".join(re.sub(r'<input name="click"[^>]*>', "", str(element)).split())


@pytest.mark.parametrize("game", ["table", "spades", "gofish"])
@pytest.mark.slow
def test_an_open_page_keeps_the_panel_that_a_reload_would_bring(app, game):
    rng = random.Random(1)
    ann = host(app, game, **{} if game == "table" else {"practice": "on"})
    people = [ann, guest(app, ann, "Bob"), Guest(app, ann.action)]
    screens = [Screen(app, person) for person in people]
    for _ in range(40):
        actor, choice = rng.choice(people), rng.random()
        if choice < 0.3:
            actor.send(rng.choice(SEATING), name="Cy")
        elif game == "table":
            form = any_form(rng, actor.look().values(".card", "data-id"))
            actor.send(**form | ({"op": rng.choice(SETTINGS)} if choice < 0.6 else {}))
        elif movers := [person for person in people if person.has_a_move]:
            movers[0].move()
        else:
            ann.send("start")
        rng.choice(screens).check()


def size_of_update(person):
    form = {"op": "wait", "stamp": person.page.values("#live", "data-stamp")[0]}
    headers = {"HX-Request": "true", "Accept-Encoding": "gzip"}
    reply = person.client.post(person.action, data=form, headers=headers)
    assert reply.status_code == 200
    return len(reply.data) + len(str(reply.headers))


def test_a_newcomer_at_the_free_table_costs_under_4_kb(app):
    ann = host(app, "table")
    for name in ("Bob", "Cy"):
        guest(app, ann, name)
    ann.do("deal_all:13")
    guest(app, ann, "Di")
    assert size_of_update(ann) < 4000


def test_the_end_of_a_deal_brings_the_scores_and_costs_under_4_kb(app):
    [ann] = playing(app, "spades", names=["Ann"])
    screen = Screen(app, ann)
    play([ann], until=lambda: len(ann.look().ids()) == 1)
    screen.follow()
    play([ann], until=shows(ann, ".result"))
    assert size_of_update(screen.tab) < 4000
    screen.check()
    assert screen.tab.page.soup.select("#sheet .deal")


def stamp_of(page):
    """As parts.js sends it."""
    return "-".join(
        page.values("[data-stamp]", "data-stamp") + page.values("[data-part]", "data-part")
    )


def sent(page):
    """The panel's parts in an update, and the cloth's that are not stubs."""
    cloth = page.soup.select("[data-part]:not(template)")
    return page.values("[hx-swap-oob]", "id"), [
        part.get("id") or part["class"][0] for part in cloth
    ]


def test_a_move_brings_only_the_parts_that_it_changed(app):
    ann, bob, _, di = playing(app, "spades", ("Ann", "Bob", "Cy", "Di"))
    ann.do("bid:3")
    assert di.wait(stamp=stamp_of(di.page))
    assert sent(di.page) == (["history-part", "nudging-part"], ["seat-0", "seat-1"])
    assert bob.wait()  # a program that names no part of the cloth
    assert bob.page.soup.select("template") == []


@pytest.mark.slow
def test_a_stub_names_a_part_that_the_page_has_and_a_reload_would_bring(app):
    rng, ann = random.Random(2), host(app, "table")
    bob = guest(app, ann, "Bob")
    for _ in range(25):
        had = {part["data-part"]: part for part in bob.look().soup.select("[data-part]")}
        ann.send(**any_form(rng, ann.look().values(".card", "data-id")))
        if bob.wait(stamp=stamp_of(bob.page)):
            parts = bob.page.soup.select("[data-part]")
            filled = [had[part["data-part"]] if part.name == "template" else part for part in parts]
            assert list(map(markup, filled)) == list(
                map(markup, bob.look().soup.select("[data-part]"))
            )


def test_a_flip_brings_the_hand_its_total_and_its_list(visitor):
    visitor.do("deal:5")
    page = visitor.do(f"flip:{visitor.look().ids()[0]}", stamp=stamp_of(visitor.page))
    assert sent(page) == (["moving-part"], ["holding", "sorting"])


def test_a_click_with_no_stamp_is_sent_the_panel_since_its_last_reply(visitor):
    [card, *_] = visitor.do("deal:5").ids()
    assert sent(visitor.do(f"flip:{card}"))[0] == ["moving-part"]
    tables._panels.cache_clear()  # as on another server
    assert "dealing-part" in sent(visitor.do("deal"))[0]


def test_an_answer_stays_in_its_part_through_other_updates(visitor):
    page = visitor.send("type", cards="ZZ", stamp=stamp_of(visitor.look()))
    assert page.soup.select("#typing-part #typed-error")
    assert "typing-part" not in sent(visitor.do("deal", stamp=stamp_of(page)))[0]


@pytest.mark.parametrize(("missed", "told"), [(11, 11), (13, 13), (19, 19), (20, 20), (21, 20)])
def test_a_page_that_missed_a_whole_log_is_told_all_that_is_kept(app, missed, told):
    ann = host(app, "table")
    screen = Screen(app, guest(app, ann, "Bob"))
    ann.do("close")  # which the panel shows, and the log may no longer have
    ann.do("picking:on")
    for _ in range(missed - 1):
        ann.do("deal")
    screen.follow()
    page = screen.tab.page
    assert len(page.soup.select("#status .spoken")) + 1 == told
    assert ("closed the table" in page.status) == (missed == told)
    assert len(screen.soup.select("#log li")) == 12
    screen.check()


@pytest.mark.parametrize("game", ["table", "hearts"])
def test_a_template_is_given_nothing_that_can_reach_the_store_or_a_secret(app, game):
    ann, given = host(app, game), []
    ann.send("start")
    with template_rendered.connected_to(lambda _, template, context: given.append(context), app):
        ann.look()
        Visitor(app, cookie=ann.cookie)
    found, seen = (
        [v for c in given for k, v in c.items() if k not in ("g", "request", "session")],
        {},
    )
    while found:
        if id(each := found.pop()) not in seen and not isinstance(each, (type, FunctionType)):
            seen[id(each)] = each
            found += gc.get_referents(each)
    assert any(isinstance(each, Preferences) for each in seen.values())
    assert not any(
        isinstance(each, (Store, Service, Table, Game, Tabletop)) for each in seen.values()
    )

"""An update brings only part of the side panel, and that part is enough."""

import random
import re

import pytest

from tests.freetable.helpers import any_form
from tests.web.company import Guest, guest, host, play, playing, shows

COMINGS = ["join", "join", "leave", "open:2", "computer:2", "close", "reopen", "link", "start"]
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
    html = soup.select_one(".panel").decode_contents()
    return "".join(re.sub(r'<input name="click"[^>]*>', "", html).split())


@pytest.mark.parametrize("game", ["table", "spades", "gofish"])
def test_an_open_page_keeps_the_panel_that_a_reload_would_bring(app, game):
    rng = random.Random(1)
    ann = host(app, game, **{} if game == "table" else {"practice": "on"})
    people = [ann, guest(app, ann, "Bob"), Guest(app, ann.action)]
    screens = [Screen(app, person) for person in people]
    for _ in range(40):
        actor, choice = rng.choice(people), rng.random()
        if choice < 0.3:
            actor.send(rng.choice(COMINGS), name="Cy")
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

"""A person at the table, who sees only the HTML."""

import hashlib
import re
from functools import cached_property

from bs4 import BeautifulSoup

from cardcore import Deck

HIGHEST_DEADWOOD = "#hand > :last-child .deadwood.playable"  # to discard, or nobody ever knocks


class Page:
    def __init__(self, response):
        """``html`` leaves out the values of ``click``, which no two pages share."""
        self.response, self.status_code = response, response.status_code
        self.html = re.sub(r'(?<=name="click" value=")\w+', "", response.text)

    @cached_property
    def soup(self):
        return BeautifulSoup(self.response.text, "html.parser")

    def text(self, selector):
        return " ".join(self.soup.select_one(selector).get_text().split())

    def values(self, selector, attribute):
        return [element.get(attribute) for element in self.soup.select(selector)]

    def cards(self, pile):
        """The pile's codes, with ?? for a face-down card."""
        return " ".join(code or "??" for code in self.values(f"#{pile} .card", "data-card"))

    def ids(self, pile="hand"):
        return self.values(f"#{pile} .card", "data-id")

    def id_of(self, code):
        return self.soup.select_one(f"[data-card='{code}']")["data-id"]

    @property
    def hand(self):
        return self.cards("hand")

    @property
    def status(self):
        return self.text("#status")

    @property
    def due(self):
        """How many cards are to be picked."""
        return int(self.soup.select_one("#hand")["data-due"])

    @property
    def deck(self):
        return int(self.soup.select_one("#deck")["data-count"])

    @property
    def named_cards(self):
        """Every card whose code or name is anywhere in the reply, but for the fixed examples."""
        html = re.sub(r'placeholder="[^"]*"|the queen of spades last', "", self.html)
        words = set(re.findall(r"\w+", html))
        return {c.code for c in Deck.ordered() if c.code in words or c.name in html}


class Visitor:
    def __init__(self, app, page="/", action="/table", cookie=None):
        self.client, self.address, self.action = app.test_client(), page, action
        if cookie:
            self.client.set_cookie("cardtable", cookie)
        self.look()

    @property
    def cookie(self):
        return self.client.get_cookie("cardtable").value

    @property
    def id(self):
        return hashlib.sha256(self.cookie.encode()).hexdigest()

    def wait(self, **fields):
        """Ask as an open page does whether the table has changed. Returns whether it had."""
        form = {"op": "wait", "stamp": self.page.values("#live", "data-stamp")[0], **fields}
        response = self.client.post(self.action, data=form, headers={"HX-Request": "true"})
        if response.status_code != 204:
            self.page = Page(response)
        return response.status_code == 200

    def look(self):
        self.page = Page(self.client.get(self.address))
        return self.page

    def send(self, op, **fields):
        """Post as htmx does, whatever comes of it."""
        form = {"op": op, **fields}
        self.page = Page(self.client.post(self.action, data=form, headers={"HX-Request": "true"}))
        return self.page

    def do(self, op, **fields):
        page = self.send(op, **fields)
        assert page.status_code == 200, page.status
        return page


class Player(Visitor):
    """A visitor at a game, whose forms carry the move number of the page in front of them."""

    def __init__(self, app, game, cookie=None):
        super().__init__(app, f"/play/{game}", f"/play/{game}", cookie)

    def send(self, op, **fields):
        return super().send(
            op, **{"number": self.page.values("[name=number]", "value")[0], **fields}
        )

    @property
    def has_a_move(self):
        return bool(self.look().soup.select("#pass, [data-choices], #next, .playable"))

    def move(self, **fields):
        """Take the first choice that the page offers."""
        page = self.page
        if picks := page.values("#hand input", "value"):
            return self.do("pass", cards=picks[: page.due], **fields)
        if seats := page.values("[name=seat][checked]", "value"):
            fields["seat"] = seats[0]
        choices = ("#bid-3, #next", "[data-choices] > :not(.barred)")
        offers = (*choices, HIGHEST_DEADWOOD, "#hand .playable", ".playable")
        op = next(ops[0] for offer in offers if (ops := page.values(offer, "value")))
        page = self.do(op, **fields)
        return self.move(**fields) if op.startswith("pick:") else page


def stored(database):
    """Everything that has been written so far."""
    return list(database.writes)

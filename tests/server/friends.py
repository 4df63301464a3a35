"""People at a shared table on real servers, and a look at what is stored behind them."""

import json
import re
from contextlib import closing, contextmanager
from types import SimpleNamespace

from cardcore.games import GAMES
from cardcore.games.moves import write_move
from cardcore.store.model import Shared
from cardcore.store.opening import open_store
from tests.web.visitor import Page


def page_of(reply):
    return Page(SimpleNamespace(status_code=reply.status, text=reply.text))


class Friend:
    """Someone with a table's link. A crowd has no time to parse pages, so they search the text."""

    def __init__(self, client, link):
        self.client, self.link, self.html = client, link, ""
        assert self._show(client.get(link)).status == 200

    def look(self):
        reply = self._show(self.client.get(self.link))
        assert reply.status == 200
        return page_of(reply)

    def send(self, op, **fields):
        """Returns the reply, whatever it is. The computer's moves are left to those who wait."""
        number = self.find(r'name="number" value="(\d+)"')
        return self._show(self.client.post(op, self.link, number=number, paced="1", **fields))

    def do(self, op, **fields):
        reply = self.send(op, **fields)
        assert reply.status == 200, reply.text
        return reply

    def wait(self):
        return self._show(self.client.post("wait", self.link, stamp=self.stamp))

    def find(self, pattern):
        found = re.search(pattern, self.html)
        return found[1] if found else ""

    @property
    def stamp(self):
        return self.find('data-stamp="(.*?)"')

    @property
    def move(self):
        """The op of the first bid or card on offer, if there is one."""
        return self.find('value="(bid:3)"') or self.find('playable[^>]*value="(play:..)"')

    @property
    def deck(self):
        return int(self.find(r'data-count="(\d+)"'))

    def _show(self, reply):
        if reply.status in (200, 409):
            self.html = reply.text
        return reply


def gather(clients, game, **rules):
    """A new table with these people at it, in order, who want no pauses."""
    for client in clients:
        client.post("pace:instant")
    link = clients[0].post("", "/t", game=game, name="Host", **rules).headers["Location"]
    friends = [Friend(client, link) for client in clients]
    for friend in friends[1:]:
        friend.do("join", name="Guest")
    return friends


class Records:
    """The database, as a process of the test's own reads it."""

    def __init__(self, store):
        self.store = store

    def table(self, link):
        return self.store.read("", Shared(link.removeprefix("/t/"))).table

    def game(self, link):
        snapshot = json.loads(self.table(link).document)["state"]["game"]
        return GAMES[snapshot["game"]].restore(snapshot)

    def first_deal(self, link):
        """Each seat and its move, once a replay has shown that no card was lost or doubled."""
        game, made = self.game(link), []
        replay = type(game)(game.seed, **vars(game.rules))
        for move in game.moves:
            if not replay.deal_scores:
                made.append((replay.turn, write_move(move)))
            replay.play(move)
        assert replay.snapshot() == game.snapshot()
        return made


@contextmanager
def records(config):
    with closing(open_store(config)) as store:
        yield Records(store)

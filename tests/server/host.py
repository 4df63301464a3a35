"""The host of a table on a real server, for programs to join."""

import json
import re

from scripts.harness import Client, eventually


class Host:
    """Ann, who has opened a table, and plays the first move on offer."""

    def __init__(self, server, game, **rules):
        self.client = Client(server.port)
        self.client.headers["Accept"] = "application/json"
        self.path = self.client.post("", "/t", game=game, name="Ann", **rules).headers["Location"]
        self.link = server.url + self.path

    def look(self):
        return json.loads(self.client.get(self.path).text)

    def do(self, op, **fields):
        reply = self.client.post(op, self.path, **fields)
        assert reply.status in (200, 204), reply.text

    def people(self):
        page = self.client.send("GET", self.path, None, {"Accept": "text/html"}).text
        return dict(re.findall(r"<span><b>([^<]*)</b> <small>([^<]*)", page))

    def start(self, once_in):
        eventually(lambda: once_in in self.people())
        self.do("start")

    def play(self, until=lambda table: table["is_over"]):
        while not until(table := self.look()):
            op = f"play:{table['moves'][0]}" if table["moves"] else "wait"
            self.do(op, number=table["number"], stamp=table["stamp"])
        return table

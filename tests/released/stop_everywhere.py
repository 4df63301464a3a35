"""Run inside a checkout of 07b7f3e: leaves a visitor stopped at each point of each match.

Prints what that release showed each of them, by cookie.
"""

import hashlib
import json
import secrets
import sqlite3
import sys
from random import Random

from app import create_app
from tests.web.visitor import Player

secrets.token_bytes = Random(1).randbytes  # the same luck on every run
app = create_app({"DATA_DIR": sys.argv[1]})
database = sqlite3.connect(app.extensions["database"].path, isolation_level=None)
stops = {}


def leave_a_copy(game, player):
    cookie = f"{len(stops):048x}"
    own, other = (hashlib.sha256(text.encode()).hexdigest() for text in (player.cookie, cookie))
    [[table]] = database.execute("SELECT table_id FROM seats WHERE visitor_id = ?", [own])
    copy = database.execute(
        "INSERT INTO tables SELECT NULL, state, revision, position, undos, redos FROM tables"
        " WHERE id = ?",
        [table],
    ).lastrowid
    database.execute(
        "INSERT INTO history SELECT ?, slot, label, state FROM history WHERE table_id = ?",
        [copy, table],
    )
    database.execute("INSERT INTO visitors (id, active_at) VALUES (?, 0)", [other])
    database.execute("INSERT INTO seats VALUES (?, ?, ?)", [other, game, copy])
    page = player.look()
    stops[cookie] = {
        "game": game,
        "hand": page.hand,
        "trick": page.cards("trick"),
        "number": page.values("[name=number]", "value"),
        "buttons": page.values("#next, #again, #continue, #pass, #bid-3", "id"),
        "turns": [line.text for line in page.soup.select(".history li")],
    }


for game, rules in {"hearts": {"target": "30"}, "spades": {"target": "99"}, "gofish": {}}.items():
    player = Player(app, game)
    player.do("start", deal="Friday", paced="1", **rules)
    leave_a_copy(game, player)
    while not player.page.soup.select("#again"):
        player.do("step") if player.page.soup.select("#continue") else player.move(paced="1")
        leave_a_copy(game, player)
print(json.dumps(stops))

"""Run inside a checkout of aebb8d4: leaves tables of every kind, each stopped at its own point.

Prints what that release showed each person at each of them.
"""

import json
import secrets
import sys
from random import Random

from app import create_app
from tests.freetable.helpers import any_form
from tests.web.company import Guest, guest, host, play, playing, shows
from tests.web.visitor import Player, Visitor

NAMES = ("Zoë 🎉", "مريم", "Cy")
RULES = {"hearts": {"target": "30"}, "spades": {"target": "99", "blind_nil": "on"}, "gofish": {}}


def seen_by(person):
    page = person.look()
    return {
        "cards": [page.cards(pile) for pile in ("hand", "trick", "felt", "discard")],
        "ids": page.values(".card", "data-id"),
        "number": page.values("[name=number]", "value")[:1],
        "scores": [cell.text.strip() for cell in page.soup.select("#sheet td, #pad b")],
        "people": [name.text for name in page.soup.select("#company li b")],
        "turns": [line.text for line in page.soup.select(".history li")],
        "undo": page.values("#undo, #redo", "aria-disabled"),
    }


def free_tables(app, rng):
    for actions in range(2, 60, 8):
        ann = host(app, "table", NAMES[0])
        for people in ([Visitor(app)], [ann, *(guest(app, ann, name) for name in NAMES[1:])]):
            people[0].do("pack", packs="2", jokers="1")
            for actor in rng.choices(people, k=actions):
                actor.send(**any_form(rng, actor.look().values(".card", "data-id")))
            yield from people


def move_on(people):
    mover = next((person for person in people if person.has_a_move), None)
    if mover and (blind := mover.page.values(".bids button", "value")) and not mover.page.ids():
        mover.do(blind[-1])
    elif mover:
        mover.move()


def matches(app):
    for game, rules in RULES.items():
        yield host(app, game, NAMES[0], **rules)
        for moves in (0, 1, 2, 7, 14, 15, 45):
            alone = Player(app, game)
            alone.do("start", **rules)
            for people in ([alone], playing(app, game, NAMES, practice="on", **rules)):
                for _ in range(moves):
                    move_on(people)
                yield from people
        people[1].do("leave")
        yield Guest(app, people[0].action)


def finished_match(app):
    player = Player(app, "hearts")
    player.do("start", target="10")
    play([player], until=shows(player, "#again"))
    return player


if __name__ == "__main__":
    secrets.token_bytes = Random(0).randbytes  # its deals include a long round of Go Fish
    app = create_app(json.loads(sys.argv[1]))
    people = [*free_tables(app, Random(1)), *matches(app), finished_match(app)]
    print(json.dumps([[p.address, p.action, p.cookie, seen_by(p)] for p in people]))
    app.extensions["service"].close()

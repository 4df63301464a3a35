"""Matches that are played from outside the page, to bring it quickly to a result."""

from random import Random

from bs4 import BeautifulSoup

from tests.web.visitor import HIGHEST_DEADWOOD

SHORTEST = {"gofish": {}, "ohhell": {"cards": "1"}}  # and any other is played to 1
MOVES = "button.playable, [data-choices] button:not(.barred), #pass"
SENSIBLE = f"{HIGHEST_DEADWOOD}, [id^=play-knock]"


def begin(game, host, *guests, **rules):
    """Start the deal "Friday", alone or with guests. Returns the table's address."""
    terms = {"deal": "Friday", **SHORTEST.get(game, {"target": "1"}), **rules}
    if not guests:
        assert host.request.post(f"/play/{game}", form={"op": "start", **terms}).ok
        return f"/play/{game}"
    form = {"game": game, "name": "Annabel", "practice": "on", **terms}
    address = host.request.post("/t", form=form).url
    for guest, name in zip(guests, ("Christopher", "Bo", "Di"), strict=False):
        guest.request.post(address, form={"op": "join", "name": name})
    host.request.post(address, form={"op": "start"})
    return address


def play(address, *pages, until=".result"):
    """Each in turn makes moves at random, until the table has this on it."""
    chance = Random(1)
    while True:
        for page in pages:
            form = {"op": "continue"}
            while form:
                reply = page.request.post(address, form=form, headers={"HX-Request": "true"})
                table = BeautifulSoup(reply.text(), "html.parser")
                assert table.select("#match"), table.get_text(" ", strip=True)
                if table.select(until):
                    return
                form = _a_move(table, chance)


def _a_move(table, chance):
    if not (moves := table.select(SENSIBLE) or table.select(f"{MOVES}, #next")):
        return None
    asked = table.select(".anglers input")
    due = sum(int(hand["data-due"]) for hand in table.select("#hand[data-due]"))
    return {
        "op": chance.choice(moves)["value"],
        "number": table.select_one("[name=number]")["value"],
        "cards": " ".join(pick["value"] for pick in table.select("#hand input")[:due]),
        **({"seat": chance.choice(asked)["value"]} if asked else {}),
    }

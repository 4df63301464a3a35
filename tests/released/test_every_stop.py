"""What a release stored at any point opens as it was, undoes, and goes on."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from scripts.harness import check_out
from tests.released.leave_tables import move_on, seen_by
from tests.web.company import Guest
from tests.web.positions import get
from tests.web.visitor import Player, Visitor

pytestmark = pytest.mark.slow

LINES_OF_THE_RELEASE = 12  # the most that Recent turns had in a match


def printed_by(release, script, argument, folder):
    program = Path(__file__).with_name(script).read_text(encoding="utf-8")
    command = [sys.executable, "-c", program, argument]
    return json.loads(subprocess.check_output(command, cwd=check_out(release, folder)))


def test_format_1(tmp_path, make_app):
    stops = printed_by("07b7f3e", "stop_everywhere.py", tmp_path, tmp_path)
    assert len(stops) > 200

    app, last_decision = make_app(), {}
    for cookie, was in stops.items():
        player = Player(app, was["game"], cookie)
        page = player.page
        assert (page.hand, page.cards("trick")) == (was["hand"], was["trick"])
        assert page.values("[name=number]", "value") == was["number"]
        assert page.values("#next, #again, #continue, #pass, #bid-3", "id") == was["buttons"]
        turns = [line.text for line in page.soup.select(".history li")]
        assert turns[: len(was["turns"])][:8] == was["turns"][:8]

        if "continue" in was["buttons"]:
            player.do("continue")
        elif "again" not in was["buttons"]:
            player.move()
        if not {"continue", "again", "next"} & set(was["buttons"]):
            assert player.do("undo").hand == was["hand"]
        if was["game"] in last_decision:  # this step of the history is format 1's
            assert player.do("undo").hand == last_decision[was["game"]]
        if not {"continue", "again", "next"} & set(was["buttons"]):
            last_decision[was["game"]] = was["hand"]


def test_format_2(tmp_path, make_app, either_store):
    stops = printed_by(
        "aebb8d4", "leave_tables.py", json.dumps(either_store, default=str), tmp_path
    )
    assert len(stops) > 100

    app = make_app(**either_store)
    people = [Visitor(app, page, action, cookie) for page, action, cookie, _ in stops]
    for person, (*_, was) in zip(people, stops, strict=True):
        now = seen_by(person)
        if person.page.soup.select("#marking") and person.page.soup.select("#door"):
            assert now["undo"].count(None) >= was["undo"].count(None)  # a host may undo anyone's
            now["undo"] = was["undo"]
        if person.page.soup.select("#come-back"):  # the release told them this by their own name
            was["turns"] = [re.sub(r"^\S+ left,", "You left,", line) for line in was["turns"]]
        if person.page.soup.select(".watching") and was["ids"] and not now["ids"]:
            assert person.page.text(".facts b") == "Deal 2"  # a watcher goes on with the first
            was |= {"cards": now["cards"], "ids": []}
        if len(was["turns"]) == LINES_OF_THE_RELEASE:  # a long round is no longer cut short
            now["turns"] = now["turns"][:LINES_OF_THE_RELEASE]
        assert now == was
    [review] = get(people[-1], "/record").values("#matches a", "href")
    assert get(people[-1], review).status_code == 200

    for person, (*_, was) in zip(people, stops, strict=True):
        if person.look().values("#undo", "aria-disabled") == [None]:
            person.do("undo")
        if was["number"]:
            move_on([Guest(app, person.action, person.cookie)])

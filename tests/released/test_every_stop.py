"""A match that 07b7f3e stored at any point opens as it was, undoes, and goes on."""

import json
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from scripts.harness import ROOT
from tests.web.visitor import Player


@pytest.mark.slow
def test_every_stop(tmp_path, make_app):
    old = tmp_path / "07b7f3e"
    subprocess.check_call(["git", "archive", "-o", tmp_path / "old.zip", old.name], cwd=ROOT)
    with zipfile.ZipFile(tmp_path / "old.zip") as archive:
        archive.extractall(old)
    program = Path(__file__).with_name("stop_everywhere.py").read_text(encoding="utf-8")
    stops = json.loads(subprocess.check_output([sys.executable, "-c", program, tmp_path], cwd=old))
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

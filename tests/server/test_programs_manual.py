"""The examples of docs/programs.md, run as they stand."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from scripts.harness import ROOT, Client, card_table
from tests.server.host import Host

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with card_table(tmp_path_factory.mktemp("data")) as server:
        yield server


@pytest.mark.skipif(
    not (shutil.which("curl") and shutil.which("sh")), reason="It needs curl and sh"
)
def test_the_manuals_deal_with_curl(server, tmp_path):
    page = (ROOT / "docs/programs.md").read_text(encoding="utf-8")
    script = re.findall(r"```sh\n(.*?)```", page, re.DOTALL)[0]
    script = script.replace("http://localhost:8000", server.url) + 'echo "$table"'
    printed = subprocess.check_output(["sh", "-c", script], cwd=tmp_path, text=True, timeout=120)
    scores, table = printed.splitlines()
    assert json.loads(table)["is_over"]
    assert json.loads(f"{{{scores}}}")["scores"] == json.loads(table)["view"]["scores"]
    [start] = re.findall(r"```json\n(.*?) …\n```", page, re.DOTALL)
    client = Client(server.port)
    client.headers["Accept"] = "application/json"
    first = client.post("start", "/play/hearts", deal="Friday", target="1")
    assert first.text.startswith(start.replace("\n ", ""))


def test_the_manuals_player_in_python(server):
    file, ann = ROOT / "docs/examples/seat.py", Host(server, "ohhell", cards="2")
    assert len(file.read_text(encoding="utf-8").splitlines()) <= 25
    command = [sys.executable, "-S", file, ann.link]  # which leaves only the standard library
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as player:
        try:
            ann.start(once_in="Sam")
            scores = ann.play()["view"]["scores"]
            assert player.communicate(timeout=60)[0] == f"Scores: {scores}\n"
        finally:
            player.kill()

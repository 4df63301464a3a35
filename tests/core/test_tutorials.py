"""The two tutorials say what their files say, and their commands work."""

import re
import shlex
import subprocess
import sys
from random import Random

import pytest

from cardcore.userfiles import import_file
from scripts.harness import ROOT
from tests.games.helpers import card, hearts, play

EXAMPLES = ROOT / "docs/examples"
BOT, GAME = ((ROOT / f"docs/write-a-{it}.md").read_text(encoding="utf-8") for it in ("bot", "game"))


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)


def example(name):
    return (EXAMPLES / f"{name}.py").read_text(encoding="utf-8")


def test_the_pages_have_the_whole_of_each_file():
    assert blocks(BOT, "python") == [example("lowest"), example("searcher")]
    *whist, fiftyone = blocks(GAME, "python")
    assert example("whist").endswith('"""\n\n' + "\n\n".join(whist))
    assert example("fiftyone").endswith('"""\n\n' + fiftyone)


def test_they_are_as_short_as_promised():
    assert len(example("searcher").splitlines()) <= 30
    assert len(example("whist").splitlines()) < 80


@pytest.mark.slow
@pytest.mark.parametrize("line", "".join(blocks(BOT + GAME, "sh")).splitlines())
def test_each_command_works(line, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    program, *arguments = shlex.split(line)
    command = [sys.executable, "-m", f"cardcore.{program}", *arguments]
    done = subprocess.run(command, cwd=EXAMPLES, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout


def test_the_searching_bot_ducks_under_the_queen_of_spades():
    game = hearts("AS 2S 3C", "2C 4C", "AC QS", "KC 3S")
    searcher, rng = import_file(EXAMPLES / "searcher.py"), Random(0)
    view = play(game, "2C AC KC 3C QS 3S").view(0)
    assert card("AS") in view.legal_moves
    assert view.strength(searcher.choose(view, rng)) < view.strength(card("QS"))

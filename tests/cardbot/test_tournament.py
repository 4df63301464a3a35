"""``cardbot tournament``, with real workers."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple
from unittest.mock import Mock

import pytest
from bs4 import BeautifulSoup

from cardcore.cardbot.command import main
from cardcore.cardbot.tournament import playing, progress
from cardcore.cardbot.tournament.directing import direct
from cardcore.cardbot.tournament.entrants import field_of
from cardcore.cardbot.tournament.guard import Guard
from cardcore.cardbot.tournament.playing import Tournament
from cardcore.cardbot.tournament.schedule import Schedule, Table
from cardcore.cardbot.tournament.worst import Worst, page_of
from cardcore.games import GAMES
from scripts.harness import ROOT

posix = pytest.mark.skipif(sys.platform == "win32", reason="It needs POSIX's signals")


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def bots(self):
        return {bot["name"]: bot for bot in json.loads(self.out)["bots"]}


@pytest.fixture
def cardbot(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.setattr(signal, "signal", lambda *_: None)

    def run(words):
        try:
            status = main(["tournament", "--jobs=1", *words.split()])
        except SystemExit as refusal:
            status = refusal.code
        return Run(status, *capfd.readouterr())

    return run


def write(path, *lines, top="import os, random, sys, time"):
    """A bot whose ``choose`` starts on line 3, and plays at random if those lines let it."""
    body = "".join(f"    {line}\n" for line in (*lines, "return rng.choice(view.legal_moves)"))
    Path(path).parent.mkdir(exist_ok=True)
    Path(path).write_text(f"{top}\ndef choose(view, rng):\n{body}", encoding="utf-8")


def test_the_example_in_the_docs(cardbot):
    page = (ROOT / "docs/tournaments.md").read_text(encoding="utf-8")
    [(words, printed)] = re.findall(
        r"```console\n\$ cardbot tournament (.*?)\n(.*?)```", page, re.S
    )
    assert cardbot(words) == (0, printed, "")


def test_a_reader_that_has_gone_gets_no_traceback(cardbot, monkeypatch):
    monkeypatch.setattr(sys, "stdout", Mock(write=Mock(side_effect=BrokenPipeError)))
    assert cardbot("hearts random random --replay 1/1") == (1, "", "")


def test_a_seed_gives_one_result_on_any_number_of_cores(cardbot):
    picks = "return view.legal_moves[{} % len(view.legal_moves)]"
    write("global.py", "return random.choice(view.legal_moves)")
    write("counts.py", "calls.append(1)", picks.format("len(calls)"), top="calls = []")
    write("hashes.py", picks.format("hash(str(view.hand))"))
    one, three = (cardbot(f"euchre *.py --deals 7 --json --jobs {n}") for n in (1, 3))
    assert one == three
    assert [bot["forfeits"] for bot in one.bots.values()] == [0, 0, 0]


def test_faults_are_told_once_and_the_others_meet_only_a_random_player(cardbot):
    faults = {
        "raises": ("1 / 0", "ZeroDivisionError"),
        "prints": ("print('Hello'); os.write(1, b'!')", "It printed “Hello”"),
        "exits": ("exit()", "SystemExit"),
        "asks": ("input()", "It waited for input"),
        "stops": ("raise KeyboardInterrupt", "KeyboardInterrupt"),
    }
    for name, (line, _) in faults.items():
        write(f"bad/{name}.py", line)
    run = cardbot("spades casual bad --deals 2 --json")
    for name, (_, told) in faults.items():
        [report] = [each for each in run.err.split("\n\n") if f"{name}.py forfeits deal 1" in each]
        assert told in report
        assert f'{name}.py", line 3, in choose' in report
        assert report.count("File ") == 1
        assert "legal_moves=(" in report
    assert "raises.py raised ZeroDivisionError at 3 more tables." in run.err
    assert [bot["forfeits"] for bot in run.bots.values()] == [0, 4, 4, 4, 4, 4]
    fair = cardbot(f"spades casual {'random ' * 5} --deals 2 --json")
    assert run.bots["casual"]["mean"] == fair.bots["casual"]["mean"]
    assert run.status == 0


def test_a_fault_can_be_played_again_with_its_prints(cardbot):
    write(
        "mine.py", "print('Hm', file=sys.stderr)", "if len(view.hand) == 2 == view.seat: return 9"
    )
    run = cardbot("hearts mine.py random --deals 1 --json")
    assert "Hm" not in run.err
    assert [(bot["error"], bot["forfeits"]) for bot in run.bots.values()] == [(None, 0), (None, 1)]
    report, table = re.match(r"(.*)  To play it again, add --replay (\S+)", run.err, re.S).groups()
    again = cardbot(f"hearts mine.py random --replay {table}")
    assert report in again.out
    assert "Hm" in again.err
    assert again.out.count(" holding ") == 12 + 52


@pytest.mark.slow
def test_a_bot_that_always_hangs_is_shown_where_and_put_out(cardbot):
    write("zoë.py", "while True: time.sleep(1)")
    run = cardbot("gin zoë.py random --deals 20 --seconds 0.2 --json")
    assert "It was still running after 0.2 s." in run.err
    assert 'zoë.py", line 3, in choose\n      while True: time.sleep(1)' in run.err
    assert "zoë.py ran out of time at 2 more tables." in run.err
    assert [bot["forfeits"] for bot in run.bots.values()] == [0, 40]


def test_a_bot_that_ends_its_process_once_forfeits_only_there(cardbot):
    write("once.py", "if not os.path.exists('done'): open('done', 'w'); os._exit(0)")
    run = cardbot("euchre once.py random --deals 3 --json")
    assert "once.py forfeits deal 1 at table 1.\n  It ended the process" in run.err
    assert run.bots["once.py"]["forfeits"] == 1


@pytest.mark.slow
def test_any_number_of_cores_agree_on_when_a_bot_is_out(cardbot):
    write("dies.py", "if view.seat == 1 and view.hand[0].value < 5: os.abort()")
    one, three = (cardbot(f"gin dies.py random casual --deals 9 --jobs {n}") for n in (1, 3))
    assert "dies.py hangs or crashes too often" in one.err
    assert one == three


@pytest.mark.slow
def test_hanging_at_import_or_deep_in_c(cardbot):
    write("sleeps.py", top="import time; time.sleep(60)")
    write("deep.py", "if view.seat == 1: 9**9**9")
    run = cardbot("gin sleeps.py deep.py random --deals 1 --seconds 0.2 --json")
    assert 'sleeps.py", line 1, in <module>' in run.err
    assert 'deep.py", line 3, in choose' in run.err
    assert [bot["forfeits"] for bot in run.bots.values()] == [0, 1, 2]


def test_a_file_that_does_not_load_comes_last_and_each_folder_has_its_own_helper(cardbot):
    for name in ("ann", "bob"):
        write(f"{name}/bot.py", f"assert helper.OWNER == {name!r}", top="import helper")
        Path(name, "helper.py").write_text(f"OWNER = {name!r}\nprint('Loaded')")
    write("cy/bot.py", top="def (")
    run = cardbot("euchre */bot.py --deals 2 --json")
    assert "bot.py does not load" in run.err
    assert "line 1" in run.err
    assert [bot["forfeits"] for bot in run.bots.values()] == [0, 0, 4]
    assert run.status == 1


@pytest.mark.slow
def test_a_slow_file_is_not_run_for_every_seat(cardbot):
    write("slow.py", top="import time; time.sleep(0.06); open('runs', 'a').write('.')")
    run = cardbot("euchre slow.py random --deals 10")
    assert "slow.py is slow to load" in run.err
    assert Path("runs").read_text() == "..."


def test_a_deal_that_does_not_end_is_void(monkeypatch, capsys):
    monkeypatch.setattr(playing, "LONGEST_DEAL", 10)
    tournament = Tournament(Schedule("hearts", (), "0", 2), field_of(["random", "random"]))
    crew = SimpleNamespace(map=lambda task, tables, _: (task(each, Guard()) for each in tables))
    assert [result.points for result in direct(tournament, 1, crew)] == [(0, 0, 0, 0)] * 2
    assert "At 2 tables, play had not ended" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("poker random random", "There is no game “poker”. Choose hearts, "),
        ("poker.py random random", "There is no game “poker.py”"),
        ("klondike random casual", "Klondike is played alone"),
        ("hearts random", "two bots or more"),
        ("hearts random exprt", "There is no bot at “exprt”"),
        ("hearts random *.py", "There is no bot at “*.py”"),
        ("hearts random random --rule players=5", "There is no house rule “players”"),
        ("hearts random random --rule seed=5", "There is no house rule “seed”"),
        ("ohhell random random --rule players=9", "from 3 to 7"),
        ("ohhell random random --rule hook=maybe", "must be on or off"),
        ("hearts random random --deals 0", "a whole number from 1"),
        ("hearts random random --seconds nan", "a number above 0"),
        ("hearts random random --replay 7", "such as 12/1"),
        ("hearts random random --replay 7/3", "Each deal has 2 tables"),
        (f"hearts random random --worst {os.devnull}/pages", "Cannot make the folder"),
    ],
)
def test_bad_input_is_refused_with_the_cure(cardbot, words, told):
    run = cardbot(words)
    assert told in run.err
    assert run.status
    assert not run.out


@pytest.mark.slow
def test_a_game_of_ones_own_is_played_by_the_workers_and_its_bug_is_no_bots(tmp_path):
    def cardbot(*words):
        command = [sys.executable, "-m", "cardcore.cardbot", *words, "--deals=1", "--json"]
        done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
        return Run(done.returncode, done.stdout, done.stderr)

    whist, file = (ROOT / "docs/examples/whist.py").read_text(encoding="utf-8"), tmp_path / "w.py"
    file.write_text(f"{whist}\nprint('Loaded')", encoding="utf-8")
    run = cardbot("tournament", file, "random", "casual")
    assert sum(bot["mean"] for bot in run.bots.values()) >= 1

    bug = "Whist._apply = lambda g, m: 1 / (g.seed != '0 deal 1') and TrickGame._apply(g, m)"
    file.write_text(f"{whist}\n{bug}", encoding="utf-8")
    run = cardbot("--game", file, "tournament", "whist", "random", "random")
    assert "through no bot's fault" in run.err
    assert "ZeroDivisionError" in run.err
    assert (run.status, run.out) == (1, "")


def test_house_rules_reach_the_table(cardbot):
    run = cardbot(
        "ohhell random random --rule players=5 --rule cards=2 --rule and-back --replay 3/1"
    )
    assert run.out.count(" holding ") == 5 * (1 + 2)


@pytest.mark.slow
def test_the_worst_deal_is_a_page_that_needs_nothing_else(cardbot):
    write("a&amp;b.py", "return view.legal_moves[-1]")
    run = cardbot("euchre a&amp;b.py random --deals 3 --worst pages --json")
    assert len(run.bots) == len([*Path("pages").iterdir()]) == 2
    text = Path("pages/a-amp-b.html").read_text(encoding="utf-8")
    page = BeautifulSoup(text, "html.parser")
    assert page.h1.text == "The worst deal of a&amp;b.py"
    assert page.select(".verdict")
    assert {link["href"] for link in page.select("[href]")} <= {
        f"#{each['id']}" for each in page.select("[id]")
    }


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_every_game_has_a_page(name):
    tournament = Tournament(Schedule(name, (), "0", 2), field_of(["casual", "casual"]))
    result = tournament.play(Table(2, 1), Guard())
    page = BeautifulSoup(page_of(tournament, Worst(result, 1, 0), Guard()), "html.parser")
    choices = re.search(r"in (\d+) choice", page.h2.text)[1]
    assert len(page.select(".verdict")) == int(choices) > 0


def test_the_page_has_the_sites_colours():
    page, site = (
        set(re.findall(r"^ +(--.*: [#0a-z\"].*;)", (ROOT / name).read_text(encoding="utf-8"), re.M))
        for name in ("cardcore/cardbot/tournament/page/worst.css", "static/css/theme.css")
    )
    assert [each for each in page - site if not each.startswith("--card:")] == []
    assert len(page) > 20


def test_a_terminal_gets_a_bar_that_leaves_nothing(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setattr(progress, "_PAUSE", 0)
    with progress.Progress(4, "deals") as bar:
        bar.show(1)
    *_, drawn, last = filter(None, capsys.readouterr().err.split("\r"))
    assert drawn.startswith("[######------------------] 1/4 deals, 0:00 left")
    assert last.isspace()


@posix
@pytest.mark.slow
@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_no_worker_outlives_the_command(tmp_path, ending):
    write(
        tmp_path / "busy.py", "open(f'{__file__}.{os.getpid()}', 'w')", "while True: time.sleep(1)"
    )
    words = ["tournament", "gin", tmp_path / "busy.py", "random", "--jobs=2", "--seconds=60"]
    with subprocess.Popen(
        [sys.executable, "-m", "cardcore.cardbot", *words],
        cwd=ROOT,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509
    ) as command:
        until(lambda: len([*tmp_path.glob("busy.py.*")]) == 2)
        command.send_signal(getattr(signal, ending))
        assert command.stderr.read() == ("" if ending == "SIGKILL" else "cardbot: Interrupted.\n")
    workers = ",".join(file.suffix[1:] for file in tmp_path.glob("busy.py.*"))
    states = ["ps", "-o", "stat=", "-p", workers]
    until(lambda: all(state[0] == "Z" for state in subprocess.getoutput(" ".join(states)).split()))


def until(is_so):
    deadline = time.monotonic() + 30
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.05)

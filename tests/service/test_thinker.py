"""Thinking in worker processes."""

import math
import os
import signal
import sys
from collections import defaultdict
from concurrent.futures import CancelledError
from contextlib import closing, suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Event

import pytest

from cardcore.service import thinker as thinking
from cardcore.service.turns import Asker, Urgency
from cardcore.tables.table import Question
from scripts.harness import eventually


def note_the_call(path, dies_first=False):
    with Path(path).open("a") as calls:
        print(os.getpid(), file=calls)
    if dies_first and len(Path(path).read_text().split()) == 1:
        os._exit(1)
    return os.getpid()


@pytest.fixture
def thinker():
    with closing(thinking.Thinker(2)) as one:
        yield one


@pytest.fixture
def calls(tmp_path):
    return tmp_path / "calls"


def test_a_quick_question_starts_no_process(thinker):
    assert thinker.ask(Question(os.getpid, (), is_quick=True)).result() == os.getpid()


def test_a_question_is_answered_elsewhere_and_only_once(thinker, calls):
    answers = [thinker.ask(Question(note_the_call, (str(calls),))) for _ in range(3)]
    answers[0].result(60)
    answers.append(thinker.ask(Question(note_the_call, (str(calls),))))
    [worker] = map(int, calls.read_text().split())
    assert [answer.result(60) for answer in answers] == [worker] * 4
    assert worker != os.getpid()


def test_a_worker_that_dies_in_thought_is_replaced(thinker, calls, caplog):
    answer = thinker.ask(Question(note_the_call, (str(calls), True))).result(60)
    dead, replacement = map(int, calls.read_text().split())
    assert answer == replacement not in (dead, os.getpid())
    assert caplog.messages == ["A worker died, with the exit code 1"]


def test_a_worker_that_is_killed_at_rest_is_replaced(thinker, calls):
    first = thinker.ask(Question(os.getpid, ())).result(60)
    os.kill(first, signal.SIGTERM)
    assert thinker.ask(Question(note_the_call, (str(calls),))).result(60) != os.getpid()


def test_where_no_worker_can_start_the_server_thinks(thinker, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "no-python"))
    assert thinker.ask(Question(os.getpid, ())).result(60) == os.getpid()


def is_alive(pid):
    with suppress(ProcessLookupError):
        return os.kill(pid, 0) is None
    return False


def test_a_worker_is_nice_is_used_again_and_goes_when_idle(thinker, monkeypatch, calls):
    with thinking.asking_as(Asker("ann", lambda _: Urgency.LATER, math.inf)):
        first = thinker.ask(Question(os.getpid, ())).result(60)
    assert os.getpriority(os.PRIO_PROCESS, first) == min(os.nice(0) + 10, 19)
    assert thinker.ask(Question(note_the_call, (str(calls),))).result(60) == first
    monkeypatch.setattr(thinking, "_IDLE_SECONDS", 0.01)
    thinker.ask(Question(str, (1,))).result(60)
    eventually(lambda: not is_alive(first))
    assert thinker.ask(Question(str, (2,))).result(60) == "2"


def think_for_ever(path):
    note_the_call(path)
    Event().wait()


def test_closing_stops_a_worker_in_thought_and_is_no_fault(thinker, calls, caplog):
    answer = thinker.ask(Question(think_for_ever, (str(calls),)))
    eventually(lambda: calls.exists() and calls.read_text())
    thinker.close()
    assert isinstance(answer.exception(60), CancelledError)
    assert (is_alive(int(calls.read_text())), caplog.messages) == (False, [])


class Workers:
    """Stands in for the processes. Each answers only when it is told to."""

    def __init__(self, thinker):
        self._thinker, self._begun, self._gates = thinker, SimpleQueue(), defaultdict(Event)
        self._open = Event()

    def answer(self, question):
        [name] = question.arguments
        gate = self._gates[name]
        self._begun.put(name)
        gate.wait(60)
        return name

    def ask(self, visitor, urgency, *names, **more):
        with thinking.asking_as(Asker(visitor, lambda _: urgency, **{"deadline": math.inf} | more)):
            return [self._thinker.ask(Question(str, (name,))) for name in names]

    def begun(self):
        return self._begun.get(timeout=60)

    def after(self, name, count):
        """Let that one be answered, and then the next so many, one at a time. Returns those."""
        names = []
        for _ in range(count):
            self._gates[name].set()
            names.append(name := self.begun())
        return names

    def let_go(self):
        self._gates.default_factory = lambda: self._open
        self._open.set()
        for gate in list(self._gates.values()):
            gate.set()


@pytest.fixture
def workers(thinker, monkeypatch):
    stand_ins = Workers(thinker)
    monkeypatch.setattr(thinking.Worker, "answer", stand_ins.answer)
    yield stand_ins
    stand_ins.let_go()


def test_no_more_than_the_most_think_at_once_and_reviews_leave_one_free(thinker, workers):
    thinker.most = 3
    reviews = workers.ask("ann", Urgency.LATER, "review 1", "review 2", "review 3")
    moves = workers.ask("bob", Urgency.MOVE, "move 1", "move 2")
    assert [each.running() for each in reviews + moves] == [True, True, False, True, False]


def test_with_one_worker_a_move_waits_only_for_the_question_under_way(thinker, workers):
    thinker.most = 1
    workers.ask("ann", Urgency.LATER, "review 1", "review 2")
    [move] = workers.ask("bob", Urgency.MOVE, "move")
    assert not move.running()
    assert workers.after(workers.begun(), 2) == ["move", "review 2"]


def test_no_review_holds_up_a_hint_and_moves_come_before_hints(workers):
    workers.ask("ann", Urgency.LATER, "review 1", "review 2", "review 3")
    assert workers.begun() == "review 1"
    workers.ask("bob", Urgency.HINT, "hint 1", "hint 2")
    assert workers.begun() == "hint 1"
    workers.ask("cy", Urgency.MOVE, "move 1", "move 2")
    assert workers.after("hint 1", 3) == ["move 1", "move 2", "hint 2"]


def test_visitors_take_turns_however_much_each_asks(workers):
    workers.ask("ann", Urgency.LATER, *(f"ann {n}" for n in range(30)))
    workers.ask("bob", Urgency.LATER, "bob 0", "bob 1")
    workers.ask("cy", Urgency.LATER, "cy 0")
    assert workers.after(workers.begun(), 6) == [
        "ann 1",
        "bob 0",
        "cy 0",
        "ann 2",
        "bob 1",
        "ann 3",
    ]


def test_a_move_that_was_thought_about_ahead_moves_up_once_it_is_due(workers):
    *_, ahead = workers.ask("ann", Urgency.LATER, "first", "second", "pass")
    assert workers.begun() == "first"
    assert workers.ask("ann", Urgency.MOVE, "pass") == [ahead]
    assert workers.begun() == "pass"


@pytest.mark.parametrize(
    "leaving", [{"deadline": 0}, {"has_gone": lambda: True}], ids=["late", "gone"]
)
def test_what_nobody_waits_for_is_dropped_until_it_is_asked_again(workers, leaving):
    workers.ask("bob", Urgency.LATER, "first")
    dropped, _ = workers.ask("ann", Urgency.LATER, "ann's", "both's", **leaving)
    workers.ask("bob", Urgency.LATER, "last", "both's")
    assert workers.after(workers.begun(), 2) == ["last", "both's"]
    assert workers.ask("ann", Urgency.LATER, "ann's") == [dropped]
    assert workers.after("both's", 1) == ["ann's"]

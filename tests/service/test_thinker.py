"""Thinking in worker processes."""

import os
import signal
import sys
from contextlib import closing
from pathlib import Path

import pytest

from cardcore.service import thinker as thinking
from cardcore.tables.table import Question


def note_the_call(path, dies_first=False):
    with Path(path).open("a") as calls:
        print(os.getpid(), file=calls)
    if dies_first and len(Path(path).read_text().split()) == 1:
        os._exit(1)
    return os.getpid()


@pytest.fixture
def thinker():
    with closing(thinking.Thinker()) as one:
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


def test_a_worker_that_dies_in_thought_is_replaced(thinker, calls):
    answer = thinker.ask(Question(note_the_call, (str(calls), True))).result(60)
    dead, replacement = map(int, calls.read_text().split())
    assert answer == replacement not in (dead, os.getpid())


def test_a_worker_that_is_killed_at_rest_is_replaced(thinker, monkeypatch, calls):
    monkeypatch.setattr(thinking, "_cores", lambda: 1)
    first = thinker.ask(Question(os.getpid, ())).result(60)
    os.kill(first, signal.SIGTERM)
    assert thinker.ask(Question(note_the_call, (str(calls),))).result(60) != os.getpid()


def test_where_no_worker_can_start_the_server_thinks(thinker, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "no-python"))
    assert thinker.ask(Question(os.getpid, ())).result(60) == os.getpid()

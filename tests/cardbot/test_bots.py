"""Loading a bot, and what its author is told of a fault."""

from random import Random

import pytest

from cardcore.cardbot.bots import BUILT_IN, load_bot
from cardcore.cardbot.faults import BotError, describe
from cardcore.games import Hearts, Spades

VIEW = Hearts("Friday").view(0)


@pytest.fixture
def written(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)  # so that it is put back afterwards

    def write(text):
        (tmp_path / "mine.py").write_text(text)
        return str(tmp_path / "mine.py")

    return write


def returning(expression):
    return f"def choose(view, rng):\n    return {expression}\n"


def report(source, view=VIEW):
    with pytest.raises(BotError) as caught:
        load_bot(source)(view, Random(0))
    return describe("mine", caught.value.fault, view)


@pytest.mark.parametrize("name", BUILT_IN)
def test_our_own_bots_move(name):
    view = Spades("Friday").view(0)
    assert load_bot(name)(view, Random(0)) in view.legal_moves


@pytest.mark.parametrize(
    "answer", ["view.hand[2]", "view.hand[2].code", "view.hand[2].code.lower()"]
)
def test_a_bot_returns_a_move_or_its_spelling(written, answer):
    assert load_bot(written(returning(answer)))(VIEW, Random(0)) is VIEW.hand[2]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("def choose(view, rng)\n    pass", "line 1"),
        ("\nimport no_such_module", "line 2"),
        ("import sys\nsys.exit()", "SystemExit"),
        ("def chose(view, rng): pass", "def choose(view, rng):"),
        ("\n\ndef choose(view): pass", "On line 3, choose must take two arguments"),
        (returning("None"), "end in a return"),
        (returning("view.hand[:3]"), "one move at a time"),
        (returning("'ZZ'"), "It returned 'ZZ', which is not one of view.legal_moves"),
        (returning("view.legal_moves()[0]"), "take no brackets"),
        (returning("view.hand[0].number"), "It may use code, name, parse, rank, suit and value."),
        (returning("exit()"), "tried to end the program"),
        (returning("view.hand[0].parse('no')"), "line 2, in choose"),
    ],
)
def test_a_fault_gives_the_line_or_the_cure_and_none_of_our_frames(written, text, told):
    said = report(written(text))
    assert told in said
    assert "cardcore/" not in said.replace("\\", "/")
    assert f"hand=({VIEW.hand[0].code}, " in said


def test_a_missing_file_says_what_a_bot_is():
    assert "random, casual, expert or the path" in report("exprt")


def test_true_is_no_bid(written):
    assert "It returned True" in report(written(returning("True")), Spades("Friday").view(0))


def test_a_bot_cannot_give_the_terminal_orders(written):
    said = report(written("def choose(view, rng):\n    raise ValueError(chr(27) + '[2J')"))
    assert r"ValueError: \x1b[2J" in said

"""The score pad: named numbers that anyone at the table can change."""

import re
import unicodedata

from cardcore.freetable.model import Tabletop
from cardcore.tables.forms import RefusedError, one_of
from cardcore.tables.names import isolated, read_name, told_apart
from cardcore.tables.table import Command, Outcome, Table
from cardcore.wording import quoted

MOST_SCORES = 16
LARGEST = 999_999_999
_NUMBER = re.compile(r"[+-]?(\d+|\d{1,3}([, ]\d{3})+)")
_STEP = Outcome(step="the score")


def add_line(table: Table[Tabletop], command: Command) -> Outcome:
    """``line`` adds the one that is named, and ``line:people`` one for each person without."""
    scores = table.state.scores
    if one_of(command.argument or "one", ("one", "people"), "a kind of line") == "people":
        people = [person.name or "Me" for _, person in table.company.players()]
        names = [name for name in people if name not in scores]
        if not names:
            raise RefusedError("Everyone already has a line on the score pad.")
    elif command.form.get("label", "").strip():
        names = [told_apart(read_name(command.form["label"]), scores)]
    else:
        raise RefusedError("Give the line a name, such as Pot.")
    if len(scores) + len(names) > MOST_SCORES:
        raise RefusedError(f"The score pad has room for {MOST_SCORES} lines.")
    value = _number(command.form.get("amount", "").strip() or "0")
    scores.update(dict.fromkeys(names, value))
    table.record(command.seat, "line", value, *names)
    return _STEP


def change(table: Table[Tabletop], command: Command) -> Outcome:
    """Add to a line, take from it, set it or erase it. With no amount, one is added or taken."""
    scores, text = table.state.scores, command.form.get("amount", "").strip()
    how = one_of(command.argument, ("add", "take", "set", "erase"), "a change of score")
    name = _line(scores, command.form.get("line", ""))
    was = scores[name]
    if how == "erase":
        del scores[name]
        table.record(command.seat, "erase", name, was)
        return _STEP
    if how == "set":
        scores[name] = _number(text)
    else:
        scores[name] = _checked(was + _number(text or "1") * (1 if how == "add" else -1))
    table.record(command.seat, "score", name, was, scores[name])
    return _STEP


def pay(table: Table[Tabletop], command: Command) -> Outcome:
    """Move an amount from one line to another. With no amount, all of it moves."""
    scores, text = table.state.scores, command.form.get("amount", "").strip()
    payer = _line(scores, command.form.get("line", ""))
    if not command.argument:
        raise RefusedError("To bet, choose the line that gets it. Or press Add, Take or Set.")
    payee = _line(scores, command.argument)
    if payer == payee:
        raise RefusedError("Choose another line to move that to.")
    amount = _number(text) if text else scores[payer]
    if amount <= 0:
        why = "A payment must be more than 0." if text else f"{isolated(payer)} has nothing to pay."
        raise RefusedError(why)
    scores[payer] = _checked(scores[payer] - amount)
    scores[payee] = _checked(scores[payee] + amount)
    table.record(command.seat, "pay", payer, payee, amount, scores[payer])
    return _STEP


def has_pot(table: Table[Tabletop]) -> bool:
    """Whether an amount may be a bet: a line is called Pot, or is nobody's among people's."""
    lines, people = set(table.state.scores), {person.name for _, person in table.company.players()}
    return "pot" in map(str.casefold, lines) or bool(lines & people and lines - people)


def _line(scores: dict[str, int], name: str) -> str:
    if not name:
        raise RefusedError("Pick a line of the score pad first.")
    if name not in scores:
        raise RefusedError(f"The score pad has no line called {quoted(name)}.")
    return name


def _number(text: str) -> int:
    plain = unicodedata.normalize("NFKC", text).replace("\N{MINUS SIGN}", "-")
    plain = plain.replace("\N{EN DASH}", "-")
    if not text:
        raise RefusedError("Type a number first.")
    if not _NUMBER.fullmatch(plain):
        raise RefusedError(f"A score is a whole number, such as 25 or -10, not {quoted(text)}.")
    return _checked(int(re.sub("[, ]", "", plain)) if len(plain) < 20 else LARGEST + 1)


def _checked(value: int) -> int:
    if abs(value) > LARGEST:
        raise RefusedError(f"A score must stay between -{LARGEST:,} and {LARGEST:,}.")
    return value

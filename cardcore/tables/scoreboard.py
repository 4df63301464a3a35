"""The standings and a past result, in one viewer's words."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from cardcore.tables.evening import standings_now
from cardcore.tables.names import folded, isolated
from cardcore.tables.standings import Result
from cardcore.tables.table import Kind, Table
from cardcore.wording import listed


class Row(NamedTuple):
    """One person's wins."""

    name: str
    is_you: bool
    tonight: int
    ever: int
    played: int
    games: Sequence[tuple[str, int]]  # a title and the wins at it, the most first


class Past(NamedTuple):
    """A match that has ended."""

    number: int
    deals: int  # that have a review
    headline: str
    why: str
    is_won: bool  # by the viewer
    scores: Sequence[tuple[str, int, bool]]  # each side's names, its score and whether it won


class Scoreboard(NamedTuple):
    """What has been won at the table."""

    rows: Sequence[Row]  # the best first
    matches: Sequence[Past]  # the latest first
    reading: Past | None  # the result that the viewer has yet to go on from


def scoreboard_of(kind: Kind[Any], table: Table[Any], visitor: str) -> Scoreboard:
    """It has a row for everyone at the table, and for whoever else has played there."""
    standings, viewer = standings_now(kind, table), table.company.person_of(visitor)
    own_name, is_tonight = viewer.name if viewer else "", standings.is_same_night()
    known = [line.name for line in standings.lines] + [each.name for each in table.company.people()]
    names = {folded(name): name for name in known}
    rows = [
        Row(
            isolated(name),
            name == own_name,
            line.tonight * is_tonight,
            sum(line.wins.values()),
            line.played,
            sorted(line.wins.items(), key=lambda wins: -wins[1]),
        )
        for name in names.values()
        for line in [standings.line_of(name)]
    ]
    rows.sort(key=lambda row: (-row.tonight, -row.ever, folded(row.name)))
    matches, reading = [], None
    for result in reversed(standings.results):
        if result.number >= standings.first:
            matches.append(past := _past(result, own_name))
        else:  # it has been cleared, with its reviews
            past = _past(result._replace(deals=0), own_name)
        if viewer and viewer.reading == result.number:
            reading = past
    return Scoreboard(rows, matches, reading)


def _past(result: Result, own_name: str) -> Past:
    def called(names: Sequence[str]) -> str:
        others = [isolated(name) for name in names if name != own_name]
        return listed(["You", *others] if own_name in names else others)

    if winners := result.winners:
        headline = f"{called(winners)} won {result.title}."
    else:
        headline = f"{result.title} was left unfinished."
    scores = [(called(names), score, has_won) for names, score, has_won in result.sides]
    return Past(result.number, result.deals, headline, result.why, own_name in winners, scores)

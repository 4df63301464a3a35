"""Rank bots, on the same deals from every seat."""

import argparse
import re
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path

from loky import cpu_count

from cardcore.cardbot.errors import CommandError
from cardcore.cardbot.faults import harmless
from cardcore.cardbot.tournament.crew import Crew
from cardcore.cardbot.tournament.directing import admit, direct
from cardcore.cardbot.tournament.entrants import field_of
from cardcore.cardbot.tournament.playing import Tournament
from cardcore.cardbot.tournament.replaying import replay
from cardcore.cardbot.tournament.report import as_json, as_text
from cardcore.cardbot.tournament.schedule import Schedule, Table
from cardcore.cardbot.tournament.worst import make_folder, write_worst_deals
from cardcore.games import GAMES, PATIENCES, Game
from cardcore.games.loading import load_game
from cardcore.games.rules import agreed
from cardcore.wording import listed, quoted

_SWITCH = {"on": True, "true": True, "off": False, "false": False}
_MOST = 1_000_000
_DAY = 86_400  # seconds


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", metavar="GAME", help="a game's name, such as hearts, or its file")
    add("bots", metavar="BOT", nargs="+", help="two or more; a folder stands for its files")
    add(
        "--deals",
        metavar="N",
        type=_count,
        default=100,
        help="to play from every seat (100)",
    )
    add("--seed", metavar="S", default="0", help="any other text gives other deals (0)")
    add(
        "--rule",
        metavar="NAME=VALUE",
        action="append",
        default=[],
        help="a house rule, such as players=5 or hook=off; may be repeated",
    )
    add("--worst", metavar="DIR", type=Path, help="write each bot's worst deal there, as a page")
    add("--seconds", metavar="T", type=_seconds, default=5, help="that a move may take (5)")
    add("--jobs", metavar="N", type=_count, default=cpu_count(), help="processes (one a core)")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--json", action="store_true", help="print the ranking as JSON, and nothing else")
    add("--replay", metavar="DEAL/TABLE", type=_table, help="show one table, move by move")


def run(arguments: argparse.Namespace) -> int:
    """The status is 1 if a bot did not load, though the others were ranked."""
    with redirect_stdout(sys.stderr):  # a game's file may print
        game = _game(arguments.game)
        rules = _rules(game, arguments.rule)
    field, seed = field_of(arguments.bots), harmless(arguments.seed)
    schedule = Schedule(game.name, rules, seed, len(field.entrants))
    if arguments.replay:
        if arguments.replay.number > schedule.bots:
            raise CommandError(f"Each deal has {schedule.bots} tables, one for each bot.")
        replay(Tournament(schedule, field), arguments.replay)
        return 0

    crew = Crew(arguments.jobs, arguments.seconds)
    folder = arguments.worst and make_folder(arguments.worst)
    with redirect_stdout(sys.stderr):  # and so may its code, when a fault is looked into
        tournament = admit(schedule, field, crew)
        results = direct(tournament, arguments.deals, crew)
    print((as_json if arguments.json else as_text)(tournament, results))
    if folder:
        write_worst_deals(tournament, results, folder, crew)
    return int(bool(tournament.out))


def _game(name: str) -> type[Game]:
    if name in GAMES:
        return GAMES[name]
    if name in PATIENCES:
        raise CommandError(
            f"{PATIENCES[name].words.title} is played alone, and a tournament needs rivals. "
            f"Choose {listed([*GAMES], 'or')}."
        )
    if Path(name).expanduser().is_file():
        return load_game(name)
    raise CommandError(
        f"There is no game {quoted(name)}. Choose {listed([*GAMES, 'a file'], 'or')}."
    )


def _rules(game: type[Game], texts: Sequence[str]) -> tuple[tuple[str, object], ...]:
    """A name alone turns a switch on. Raises CommandError for a bad name or value."""
    rules: dict[str, object] = {}
    for text in texts:
        name, has_value, value = text.partition("=")
        is_number = re.fullmatch("-?[0-9]{1,9}", value)
        meant = int(value) if is_number else _SWITCH.get(value.lower(), value)
        rules[name.replace("-", "_")] = meant if has_value else True
    try:
        agreed(game.Rules, rules)
    except ValueError as error:
        raise CommandError(str(error)) from error
    return tuple(rules.items())


def _count(text: str) -> int:
    if not (re.fullmatch("[0-9]{1,9}", text) and 1 <= int(text) <= _MOST):
        raise argparse.ArgumentTypeError(f"give a whole number from 1 to {_MOST}")
    return int(text)


def _seconds(text: str) -> float:
    if not (re.fullmatch(r"[0-9]*\.?[0-9]+", text) and 0 < float(text) <= _DAY):
        raise argparse.ArgumentTypeError(f"give a number above 0, such as 0.5, and up to {_DAY}")
    return float(text)


def _table(text: str) -> Table:
    if not (found := re.fullmatch("([1-9][0-9]{0,8})/([1-9][0-9]{0,8})", text)):
        raise argparse.ArgumentTypeError("give a deal and one of its tables, such as 12/1")
    return Table(int(found[1]), int(found[2]))

"""The ``cardbot`` command. Each subcommand is a module with ``add_arguments`` and ``run``."""

import argparse
import io
import signal
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from types import ModuleType

from cardcore import __version__
from cardcore.cardbot import check, join
from cardcore.cardbot.errors import CommandError
from cardcore.cardbot.tournament import command as tournament
from cardcore.games.loading import load_games
from cardcore.games.mistakes import DefinitionError

_SUBCOMMANDS: dict[str, ModuleType] = {"join": join, "tournament": tournament, "check": check}
_ABOUT_BOTS = (
    "A BOT is random, casual, expert, or a Python file whose choose(view, rng) returns a legal "
    "move. A bot's file is code that runs with your rights, as a game's is: run only what you "
    "trust."
)
_FAILED = 1
_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run a subcommand, and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # a bot's name may be in any script
        sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)
    arguments = _parser().parse_args(argv)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # to clear up as Ctrl-C does
    try:
        with redirect_stdout(sys.stderr):  # a game's file may print
            load_games([*arguments.first_game_files, *arguments.game_files])
        return int(_SUBCOMMANDS[arguments.subcommand].run(arguments))
    except (CommandError, DefinitionError) as error:
        print(f"cardbot: {error}", file=sys.stderr)
        return _FAILED
    except BrokenPipeError:  # the reader has all that it wants
        sys.stdout = None  # or Python would try the line again on its way out, and complain
        return _FAILED
    except KeyboardInterrupt:
        print("cardbot: Interrupted.", file=sys.stderr)
        return _INTERRUPTED


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "cardbot", description="Programs that play cards.", epilog=_ABOUT_BOTS
    )
    parser.add_argument("--version", action="version", version=f"cardbot {__version__}")
    _add_game_files(parser, "first_game_files")
    subparsers = parser.add_subparsers(dest="subcommand", metavar="COMMAND", required=True)
    for name, module in _SUBCOMMANDS.items():
        summary = (module.__doc__ or "").partition("\n")[0]
        subparser = subparsers.add_parser(
            name, help=summary, description=summary, epilog=_ABOUT_BOTS
        )
        module.add_arguments(subparser)
        _add_game_files(subparser, "game_files")
    return parser


def _add_game_files(parser: argparse.ArgumentParser, dest: str) -> None:
    """Each parser has its own ``dest``, or a subcommand's list would replace the first."""
    parser.add_argument(
        "--game",
        dest=dest,
        action="append",
        default=[],
        metavar="FILE",
        help="load a game of your own; may be repeated",
    )

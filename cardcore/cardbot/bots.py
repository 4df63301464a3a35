"""A BOT on the command line: one of ours by its name, or a Python file with ``choose``."""

import inspect
import reprlib
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

from cardcore.bots import LEVELS, choose_move
from cardcore.cardbot.faults import BotError, Fault, raised
from cardcore.cards import Card
from cardcore.games import Move, View, write_move
from cardcore.userfiles import import_file
from cardcore.wording import listed

Bot = Callable[[View, Random], Move]

BUILT_IN = ("random", *LEVELS)
_EXAMPLE = "def choose(view, rng):\n    return rng.choice(view.legal_moves)"


def load_bot(source: str) -> Bot:
    """The bot of that name or path. A file is run afresh. Raises BotError if it does not load.

    Given the view of the seat to move, the bot returns one of its legal moves or raises BotError.
    """
    if source == "random":
        return _at_random
    if source in LEVELS:
        return partial(choose_move, level=source)
    if not Path(source).expanduser().is_file():
        cure = f"A bot is {listed([*BUILT_IN, 'the path of a Python file'], 'or')}."
        raise BotError(Fault("is missing", f"There is no such file. {cure}"))
    try:
        choose = getattr(import_file(source), "choose", None)
    except (Exception, SystemExit) as error:
        story = "Running its file failed. Mend the last line that is shown here."
        raise BotError(raised(error)._replace(story=story)) from error
    return partial(_ask, _checked(choose))


def _at_random(view: View, rng: Random) -> Move:
    return rng.choice(view.legal_moves)


def _checked(choose: object) -> Callable[[View, Random], object]:
    if not callable(choose):
        story = "Its file has no function choose. Add one, at the left margin:"
        raise BotError(Fault("has no choose", story, _EXAMPLE))
    if inspect.isfunction(choose):
        try:
            inspect.signature(choose).bind("view", "rng")
        except TypeError:
            story = f"On line {choose.__code__.co_firstlineno}, choose must take two arguments:"
            raise BotError(Fault("has no choose", story, _EXAMPLE)) from None
    return choose


def _ask(choose: Callable[[View, Random], object], view: View, rng: Random) -> Move:
    """The answer may also be a move's spelling, such as ``"QS"``."""
    legal = view.legal_moves
    try:
        answer = choose(view, rng)
        if isinstance(answer, str):
            meant = [move for move in legal if write_move(move).lower() == answer.lower()]
        else:  # True equals 1, but is no bid
            meant = [move for move in legal if (move == answer) and not isinstance(answer, bool)]
    except (Exception, SystemExit) as error:
        raise BotError(raised(error)) from error
    if not meant:
        raise BotError(_illegal(choose, answer, legal))
    return meant[0]


def _illegal(choose: object, answer: object, legal: tuple[Move, ...]) -> Fault:
    code = getattr(answer, "code", None)
    story = f"It returned {code if isinstance(code, str) else reprlib.repr(answer)}, "
    story += f"which is not one of view.legal_moves: {' '.join(map(write_move, legal))}."
    if answer is None:
        story += " Does every path through choose end in a return?"
    elif isinstance(answer, list | tuple) and all(isinstance(it, Card | str) for it in answer):
        story += " Return one move at a time, even in a pass."
    where = ""
    if inspect.isfunction(choose):
        where = f'File "{choose.__code__.co_filename}", line {choose.__code__.co_firstlineno}'
    return Fault("returned an illegal move", story, where and f"{where}, in choose")

"""The way into a bot's code."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import NamedTuple, TypeVar

from cardcore.cardbot.faults import Fault

T = TypeVar("T")


class Stop(NamedTuple):
    """Where a bot took its worker down, when this same work was last tried."""

    step: int  # how many moves had been made
    fault: Fault


class Guard:
    """This one just calls. The ``Watch`` of a worker also times the bot, and listens to it."""

    stops: Mapping[int, Stop] = MappingProxyType({})  # by bot

    def load(self, bot: int, step: int, work: Callable[[], T]) -> T:
        """Run its file. Raises BotError."""
        return work()

    def ask(self, bot: int, step: int, work: Callable[[], T]) -> T:
        """Get its move. Raises BotError."""
        return work()

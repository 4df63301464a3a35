"""The console hand: ``+QC`` adds, ``-3C`` removes, ``p`` prints and ``q`` quits.

Its output is compared with ``diff``, so it prints the hand and nothing else.
"""

import codecs
import contextlib
import io
import sys
from collections.abc import Iterable, Sequence
from typing import TextIO

from cardcore.cards import BY_CODE
from cardcore.hand import Hand
from cardcore.orderings import ORDERINGS

_FAILED = 1
_USAGE_ERROR = 2
_INTERRUPTED = 130


class ConsoleInterface:
    """Applies lines of commands to a hand, and ignores any line that is not one."""

    def __init__(self, hand: Hand) -> None:
        self.hand = hand

    def run(self, lines: Iterable[str], output: TextIO) -> None:
        """Obey each line, until ``q`` or the last of them."""
        for line in lines:
            command = line.replace("\ufeff", "").strip()
            if not command.isascii():  # upper() would turn some other letters into ours
                continue
            command = command.upper()
            sign, card = command[:1], BY_CODE.get(command[1:])
            if command == "Q":
                return
            if command == "P":
                output.writelines(f"{held.code}\n" for held in self.hand)
                output.flush()
            elif card and sign == "+":
                self.hand.add(card)
            elif card and sign == "-" and card in self.hand:
                self.hand.remove(card)


def main(argv: Sequence[str] | None = None) -> int:
    """Run the console on standard input and output, and return its exit status."""
    arguments = sys.argv[1:] if argv is None else argv
    flags = {f"--{name}": ordering for name, ordering in ORDERINGS.items()}
    if len(arguments) != 1 or arguments[0] not in flags:
        _complain(f"usage: cardhand ({' | '.join(flags)})")
        return _USAGE_ERROR
    if sys.stdin is None or sys.stdout is None:  # closed: nothing to obey, or nobody to tell
        return 0
    try:
        ConsoleInterface(Hand(flags[arguments[0]])).run(_standard_input(), sys.stdout)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:  # the reader has all that it wants
        _abandon(sys.stdout)
    except OSError as error:
        _abandon(sys.stdout)
        _complain(f"cardhand: {error.strerror}")
        return _FAILED
    return 0


def _complain(message: str) -> None:
    if sys.stderr is not None:
        try:
            print(message, file=sys.stderr, flush=True)
        except OSError:
            _abandon(sys.stderr)


def _abandon(stream: TextIO) -> None:
    """Drop what could not be written. Otherwise Python's last flush would complain of it."""
    with contextlib.suppress(OSError):
        stream.close()


def _standard_input() -> TextIO:
    """Standard input as text, whatever the locale. Windows tools often write UTF-16."""
    stream = io.BufferedReader(io.FileIO(sys.stdin.fileno(), closefd=False))
    is_utf16 = stream.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return io.TextIOWrapper(stream, "utf-16" if is_utf16 else "utf-8", errors="replace")

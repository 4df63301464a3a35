"""A process of the ``Crew``. It reads one order, and writes an answer for each of its items."""

import os
import pickle
import signal
import sys
import threading
import traceback
from typing import BinaryIO

from cardcore.cardbot.tournament.watch import Watch, end_all
from cardcore.games.loading import load_games


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    orders, answers, log = _take_streams()
    try:
        game_files, seconds = pickle.load(orders)
        load_games(game_files)
        task, items = pickle.load(orders)
        threading.Thread(target=_leave_with_parent, args=[orders], daemon=True).start()
        watch = Watch(log, seconds)
        for item, watch.stops in items:
            pickle.dump(task(item, watch), answers)
            answers.flush()
    except Exception:  # no bot's, so perhaps a game's
        os.write(log, traceback.format_exc().encode(errors="replace"))
    end_all()


def _take_streams() -> tuple[BinaryIO, BinaryIO, int]:
    """Keep the three standard streams for ourselves, and leave the bots ones that go nowhere."""
    orders, answers, log = map(os.dup, range(3))
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in range(3):
        os.dup2(nowhere, stream)
    if sys.platform != "win32":  # or a bot's child would hide this process's end
        os.register_at_fork(after_in_child=lambda: os.dup2(nowhere, answers))
    return os.fdopen(orders, "rb"), os.fdopen(answers, "wb"), log


def _leave_with_parent(orders: BinaryIO) -> None:
    """The pipe closes however the parent ends."""
    os.read(orders.fileno(), 1)
    end_all()


if __name__ == "__main__":
    main()

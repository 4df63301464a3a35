"""A process that answers pickled questions until its input closes, and the server's end of it."""

import os
import pickle
import signal
import subprocess
import sys
from concurrent.futures import CancelledError
from contextlib import suppress
from typing import Any

from cardcore.games.loading import load_games, loaded_files
from cardcore.log import log
from cardcore.tables.table import Question

_TRIES = 2
_NICENESS = 10  # a click comes before any thought


class Worker:
    """For one thread, though any may dismiss it. Its process starts with its first question."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._is_dismissed = False

    def answer(self, question: Question) -> Any:
        """A process that dies is replaced. If none can answer, the server's own does.

        Raises CancelledError once it has been dismissed.
        """
        for _ in range(_TRIES):
            try:
                return self._ask(question)
            except (OSError, EOFError, pickle.UnpicklingError) as error:
                process = self._process
                self.close()
                if self._is_dismissed:
                    raise CancelledError from None
                if process:
                    log.warning("A worker died, with the exit code %d", process.returncode)
                else:
                    log.warning("A worker could not be started (%s)", type(error).__name__)
        return question.function(*question.arguments)

    def dismiss(self) -> None:
        """Stop its thinking, even in the middle of a question."""
        self._is_dismissed = True
        if process := self._process:
            process.kill()

    def close(self) -> None:
        if process := self._process:
            self._process = None
            with suppress(OSError), process:  # leaving closes its pipes and waits for it
                process.kill()

    def _ask(self, question: Question) -> Any:
        process = self._process = self._process or _start()
        if self._is_dismissed:  # while there was no process to stop
            raise CancelledError
        assert process.stdin
        assert process.stdout
        process.stdin.write(pickle.dumps((question.function, question.arguments)))
        process.stdin.flush()
        return pickle.load(process.stdout)


def _start() -> subprocess.Popen[bytes]:
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
    command = [sys.executable, "-P", "-m", "cardcore.service.worker", *loaded_files()]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)


def _answer_questions(game_files: list[str]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which stops us
    if sys.platform != "win32":
        os.nice(_NICENESS)
    answers, sys.stdout = sys.stdout, sys.stderr  # a game of one's own may print
    load_games(game_files)
    try:
        while True:
            function, arguments = pickle.load(sys.stdin.buffer)
            pickle.dump(function(*arguments), answers.buffer)
            answers.buffer.flush()
    except Exception:
        # With no traceback. If the server is still there, it meets the same error, and logs it.
        os._exit(1)


if __name__ == "__main__":
    _answer_questions(sys.argv[1:])

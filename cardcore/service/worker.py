"""A worker. It answers pickled questions until its input closes.

Its arguments are its niceness, and the files of the games that its server has loaded.
"""

import os
import pickle
import signal
import sys
from contextlib import suppress

from cardcore.games.loading import load_games

if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which stops us
    if sys.platform != "win32":
        os.nice(int(sys.argv[1]))
    answers, sys.stdout = sys.stdout, sys.stderr  # a game of one's own may print
    load_games(sys.argv[2:])
    with suppress(EOFError, BrokenPipeError):
        while True:
            function, arguments = pickle.load(sys.stdin.buffer)
            pickle.dump(function(*arguments), answers.buffer)
            answers.buffer.flush()

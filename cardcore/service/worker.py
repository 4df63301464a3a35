"""A worker, as nice as its argument says. It answers pickled questions until its input closes."""

import os
import pickle
import signal
import sys
from contextlib import suppress

if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which stops us
    if sys.platform != "win32":
        os.nice(int(sys.argv[1]))
    with suppress(EOFError, BrokenPipeError):
        while True:
            function, arguments = pickle.load(sys.stdin.buffer)
            pickle.dump(function(*arguments), sys.stdout.buffer)
            sys.stdout.buffer.flush()

"""Compare FreeCell and its solver with Debian's ``fc-solve``, from ``freecell-solver-bin``.

Usage: ``python -m scripts.check_solver [--deals N]``. On Microsoft's deals from 1, and on 11982,
both must reach the same verdict, and both wins must replay through our rules. Exits with 1 at the
first difference.
"""

import argparse
import re
import shutil
import subprocess
import sys

from cardcore.bots.patience.solver import solve
from cardcore.games.freecell import FreeCell
from scripts.patiences import replay

IMPOSSIBLE = 11982  # the only one of the first 32,000
EFFORT = 5_000_000

_MOVE = re.compile(r"Move (a|\d+) cards? from (\w+) (\d+) to (?:(\w+) (\d+)|the foundations)")
_LETTERS = {"stack": "c", "freecell": "x"}


def run(command: str, text: str = "") -> str:
    done = subprocess.run(command.split(), input=text, capture_output=True, text=True, check=False)
    return done.stdout


def their_line(number: int) -> list[str] | None:
    """Their win, in our spelling, or None if they find the deal lost. They deal it themselves."""
    answer = run("fc-solve -l lg -m", run(f"make-microsoft-freecell-board -t {number}"))
    if "I could not solve this game." in answer:
        return None
    if "This game is solveable." not in answer:
        raise ValueError("fc-solve gave no verdict.")
    return [
        f"{_LETTERS[source]}{int(m) + 1}-"
        + (f"{_LETTERS[target]}{int(n) + 1}" if target else "f")
        + ("" if cards in ("a", "1") else f"-{cards}")
        for cards, source, m, target, n in _MOVE.findall(answer)
    ]


def check(number: int) -> bool:
    """Whether the deal can be won. Raises ValueError if the two solvers differ."""
    theirs, (ours, is_lost) = their_line(number), solve(FreeCell(number), EFFORT)
    if theirs is None:
        if not is_lost:
            raise ValueError("fc-solve finds it lost, and we do not.")
        return False
    if ours is None:
        raise ValueError("fc-solve wins it, and we do not.")
    replay(FreeCell(number), ours)
    replay(game := FreeCell(number), map(game.read_move, theirs))
    return True


def main() -> None:
    parser = argparse.ArgumentParser(description="Check the solver against fc-solve.")
    parser.add_argument("--deals", type=int, default=1000, help="from 1 (default 1000)")
    args = parser.parse_args()
    if args.deals < 1:
        parser.error("--deals must be at least 1")
    if not shutil.which("fc-solve"):
        sys.exit("There is no fc-solve. Install Debian's freecell-solver-bin.")
    won, lost = list[int](), list[int]()
    for number in sorted({*range(1, args.deals + 1), IMPOSSIBLE}):
        try:
            (won if check(number) else lost).append(number)
        except ValueError as error:
            sys.exit(f"FreeCell, deal {number}: {error}")
    print(f"Both solvers win {len(won):,} deals, and prove these lost: {', '.join(map(str, lost))}")


if __name__ == "__main__":
    main()

"""Play random deals in step with OpenSpiel, and compare every turn, legal move and score.

Usage: ``python -m scripts.check_openspiel [GAME ...] [--deals N]``. Exits with 1 at the first
difference.
"""

import argparse
import sys
from importlib import import_module
from pkgutil import iter_modules

from cardcore.games import GAMES
from scripts import referees


def main() -> None:
    refereed = [module.name for module in iter_modules(referees.__path__)]
    parser = argparse.ArgumentParser(description="Check the rules against OpenSpiel.")
    parser.add_argument("games", nargs="*", help=f"default all: {', '.join(refereed)}")
    parser.add_argument("--deals", type=int, default=2000, help="of each game (default 2000)")
    args = parser.parse_args()
    if args.deals < 1:
        parser.error("--deals must be at least 1")
    if unknown := set(args.games).difference(refereed):
        parser.error(f"there is no referee for {', '.join(sorted(unknown))}")
    for name in args.games or refereed:
        check, moves = import_module(f"scripts.referees.{name}").check, 0
        title = GAMES[name].words.title
        for number in range(args.deals):
            try:
                moves += check(number)
            except referees.MismatchError as error:
                sys.exit(f"{title}, deal {number}, {error}")
        print(f"{title}: {args.deals:,} deals and {moves:,} moves agree with OpenSpiel")


if __name__ == "__main__":
    main()

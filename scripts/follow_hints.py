"""Play deals by following the hints alone, and say how many are won and how long a hint takes.

Usage: ``python -m scripts.follow_hints "GAME RULE=VALUE" ... [--deals N] [--seed NAME]``. It stops
with an error if a position ever comes round again.
"""

import argparse
from collections.abc import Iterator
from random import Random
from statistics import mean
from time import process_time
from typing import NamedTuple

from cardcore.bots import Hint, hint
from cardcore.bots.patience.deals import name_of
from cardcore.games import PatienceView
from cardcore.games.patience import Patience, piles_of
from scripts.patiences import read_variant, share


class Asked(NamedTuple):
    """A hint, and the seconds of CPU that it took."""

    view: PatienceView
    hint: Hint
    seconds: float


def follow(game: Patience) -> Iterator[Asked]:
    """Play each hint until there is none. Raises RuntimeError if a position comes again."""
    seen, rng = set(), Random(0)
    while (view := game.view(0)).legal_moves:
        if (position := tuple(piles_of(view).values())) in seen:
            raise RuntimeError(f"The hints go round in a circle in deal {game.seed}.")
        seen.add(position)
        start = process_time()
        given = hint(view, rng)
        yield Asked(view, given, process_time() - start)
        if not given.moves:
            return
        game.play(*given.moves)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the hints of a patience.")
    parser.add_argument("games", nargs="+", type=read_variant, help='such as "klondike draw=3"')
    parser.add_argument("--deals", type=int, default=1000, help="of each game (default 1000)")
    parser.add_argument("--seed", default="hints", help="the deals are SEED 0, SEED 1 and so on")
    args = parser.parse_args()
    if args.deals < 1:
        parser.error("--deals must be at least 1")
    for game, rules in args.games:
        won, times = 0, list[float]()
        for number in range(args.deals):
            deal = game(f"{args.seed} {number}", **vars(rules))
            times += [1000 * asked.seconds for asked in follow(deal)]
            won += deal.is_over
        times.sort()
        print(
            f"{name_of(game, rules)}, {args.deals:,} deals: won {share(won, args.deals)}; "
            f"{len(times) / args.deals:.0f} hints a deal; CPU ms: mean {mean(times):.1f}, "
            f"99% within {times[len(times) * 99 // 100]:.0f}, longest {times[-1]:.0f}",
            flush=True,
        )


if __name__ == "__main__":
    main()

"""``python -m scripts.opponents [MATCH ...]`` prints figures for docs/opponents.md."""

import argparse
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from math import nan, sqrt
from statistics import fmean, stdev

from cardcore.cardbot.tournament.progress import Progress
from scripts.opponents.matches import MATCHES, Round


def play(name: str, rounds: int, seeds: str, pool: Executor) -> list[Round]:
    match = MATCHES[name]
    deals = [f"{seeds} {name} {number}" for number in range(rounds)]
    results = []
    with Progress(rounds, "rounds") as progress:
        for result in pool.map(partial(match.play_round, match.lineup), deals):
            results.append(result)
            progress.show(len(results))
    return results


def report(name: str, results: Sequence[Round]) -> str:
    """Each mean with its standard error. A round is one sample, as its games share cards."""
    lineup, deals = MATCHES[name].lineup, sum(result.deals for result in results)
    lines = [f"{name}: {', '.join(lineup)}; {len(results):,} rounds, {deals:,} deals"]
    for figure in dict.fromkeys(figure for result in results for figure in result.figures):
        values = [result.figures[figure] for result in results if figure in result.figures]
        error = stdev(values) / sqrt(len(values)) if values[1:] else nan
        lines.append(f"  {figure}: {fmean(values):.2f} ± {error:.2f}")
    totals: defaultdict[str, float] = defaultdict(float)
    for work in sorted({work for result in results for work in result.seconds}):
        times = sorted(1000 * s for result in results for s in result.seconds.get(work, ()))
        totals[work.partition(",")[0]] += sum(times)
        lines.append(
            f"  {work}, CPU ms: mean {fmean(times):.2f}, "
            f"95% within {times[len(times) * 95 // 100]:.2f}, longest {times[-1]:.2f}"
        )
    if "released" in lineup:
        lines.append(f"  CPU against the release's: {totals['expert'] / totals['released']:.3f}")
    if "ismcts" in lineup:
        ours, theirs = (totals[player] / lineup.count(player) for player in ("expert", "ismcts"))
        lines.append(f"  An ISMCTS seat's CPU against an expert's: {theirs / ours:.1f}")
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser("python -m scripts.opponents", description=__doc__)
    parser.add_argument("matches", nargs="*", help=f"default all: {', '.join(MATCHES)}")
    parser.add_argument("--rounds", type=int, help="for every match, at least 2")
    parser.add_argument("--seeds", default="report", help="any other name gives other deals")
    args = parser.parse_args()
    for name in args.matches:
        if name not in MATCHES:
            parser.error(f"there is no match {name!r}; choose from {', '.join(MATCHES)}")
    with ProcessPoolExecutor() as pool:
        for name in args.matches or MATCHES:
            rounds = max(2, args.rounds or MATCHES[name].rounds)
            print(report(name, play(name, rounds, args.seeds, pool)), flush=True)


if __name__ == "__main__":
    main()

"""Solve numbered deals, replay each win through the rules, and list them for ``winnable_deals``.

Usage: ``python -m scripts.solve_deals ["GAME RULE=VALUE" ...] [--deals N]``. Run it again after any
change to a model or to the solver.
"""

import argparse
import json
from typing import Any

from cardcore.bots.patience.deals import FILE, name_of
from cardcore.bots.patience.solver import solve
from cardcore.games import Rules
from cardcore.games.patience import Patience
from scripts.patiences import read_variant, replay, share


def survey(game: type[Patience], rules: Rules, deals: int) -> dict[str, Any]:
    """Which of the deals from 1 were proved lost, and which left open. The rest were won."""
    found: dict[str, Any] = {"tried": deals, "lost": [], "open": []}
    for seed in range(1, deals + 1):
        line, is_lost = solve(deal := game(seed, **vars(rules)))
        if line is None:
            found["lost" if is_lost else "open"].append(seed)
        else:
            replay(deal, line)
    return found


def main() -> None:
    listed = json.loads(FILE.read_text(encoding="utf-8"))
    parser = argparse.ArgumentParser(description="List the deals that the solver wins.")
    parser.add_argument("games", nargs="*", type=read_variant, help="default all that are listed")
    parser.add_argument("--deals", type=int, default=1000, help="of each game (default 1000)")
    args = parser.parse_args()
    if args.deals < 1:
        parser.error("--deals must be at least 1")
    for game, rules in args.games or [*map(read_variant, listed)]:
        found = listed[name := name_of(game, rules)] = survey(game, rules, args.deals)
        lost, left_open = len(found["lost"]), len(found["open"])
        counts = {"won": args.deals - lost - left_open, "lost": lost, "open": left_open}
        shares = ", ".join(f"{word} {share(n, args.deals)}" for word, n in counts.items())
        print(f"{name}, {args.deals:,} deals: {shares}", flush=True)
        rows = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in listed.items())
        FILE.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()

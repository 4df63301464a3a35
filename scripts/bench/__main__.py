"""``python -m scripts.bench [part ...]`` prints the figures for docs/performance.md."""

import argparse

from scripts.bench import (
    crowds,
    games,
    library,
    matches,
    reviews,
    shared,
    stores,
    table,
    tournaments,
)

_PARTS = {
    "flip": table.flips,
    "scale": table.scale,
    "seats": table.seats,
    "weight": table.weight,
    "largest": table.largest,
    "library": library.rows,
    "deals": tournaments.speed,
    "noise": tournaments.noise,
    "games": games.clicks,
    "match": matches.moves,
    "review": reviews.judgements,
    "flood": reviews.flood,
    "experts": crowds.passing_to_experts,
    "move": shared.cost,
    "tables": shared.capacity,
    "idle": crowds.idle_pages,
    "stores": stores.rows,
}

parser = argparse.ArgumentParser("python -m scripts.bench", description=__doc__)
parser.add_argument("parts", nargs="*", help=f"any of: {', '.join(_PARTS)} (default: all)")
chosen = parser.parse_args().parts or list(_PARTS)
if unknown := set(chosen) - set(_PARTS):
    parser.error(f"no such part: {', '.join(unknown)}")

print("| Work | Measured | Baseline | Result |\n|---|---|---|---|")
for part in chosen:
    for row in _PARTS[part]():
        print(row, flush=True)

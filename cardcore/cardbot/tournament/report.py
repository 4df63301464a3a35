"""A ranking, for people and for programs."""

import json
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from textwrap import fill
from unicodedata import east_asian_width

from cardcore.cardbot.tournament.playing import Result, Tournament
from cardcore.cardbot.tournament.ranking import RISK, Standing, forfeit_score, rank
from cardcore.games import GAMES
from cardcore.wording import counted

_WIDTH = 80


def as_json(tournament: Tournament, results: Sequence[Result]) -> str:
    schedule, entrants = tournament.schedule, tournament.field.entrants
    bots = [
        {
            "name": entrants[each.bot].name,
            "mean": each.mean,
            "error": each.error,
            "forfeits": each.forfeits,
            "level_with": [entrants[other].name for other in each.level_with],
        }
        for each in rank(results, wants_points=GAMES[schedule.game].wants_points)
    ]
    about = {"game": schedule.game, "deals": results[-1].table.deal, "seed": schedule.seed}
    return json.dumps({**about, "bots": bots}, indent=2, allow_nan=False)


def as_text(tournament: Tournament, results: Sequence[Result]) -> str:
    schedule, game = tournament.schedule, GAMES[tournament.schedule.game]
    standings = rank(results, wants_points=game.wants_points)
    places = {each.bot: place for place, each in enumerate(standings, 1)}
    columns = [
        ("", ">", [*map(str, places.values())]),
        ("Bot", "<", [tournament.field.entrants[bot].name for bot in places]),
        (game.words.average, ">", [f"{each.mean:z.2f}" for each in standings]),
        ("Error", ">", ["" if e.error is None else f"± {e.error:.2f}" for e in standings]),
        ("Forfeits", ">", [str(each.forfeits or "") for each in standings]),
        ("Could be", "<", [_could_be(each, places) for each in standings]),
    ]
    padded = [_aligned([heading, *cells], side) for heading, side, cells in columns if any(cells)]
    table = "\n".join("  ".join(row).rstrip() for row in zip(*padded, strict=True))

    notes = ["A higher mean is better." if game.wants_points else "A lower mean is better."]
    if any(each.level_with for each in standings):
        notes.append(
            "A bot could be in any of the places beside it, as those gaps may be only noise. "
            f"Any other gap is real, with {1 - RISK:.0%} confidence. Four times as many --deals "
            "halve the errors."
        )
    else:
        notes.append(f"No gap here is only noise, with {1 - RISK:.0%} confidence.")
    if any(each.forfeits for each in standings):
        score = forfeit_score(results, wants_points=game.wants_points)
        notes.append(f"A forfeit scores {score}, which is one worse than any seat did.")
    deals = counted(results[-1].table.deal, "deal")
    title = f"{game.words.title}: {deals} from every seat, with seed {schedule.seed}"
    return f"{title}\n\n{table}\n\n{fill(' '.join(notes), _WIDTH, break_on_hyphens=False)}"


def _could_be(standing: Standing, places: Mapping[int, int]) -> str:
    bots = [standing.bot, *standing.level_with] if standing.level_with else []
    return _runs(sorted(places[bot] for bot in bots))


def _aligned(cells: Sequence[str], side: str) -> list[str]:
    """A Chinese letter takes two columns of a terminal."""
    wide = [sum(east_asian_width(letter) in "WF" for letter in cell) for cell in cells]
    width = max(len(cell) + extra for cell, extra in zip(cells, wide, strict=True))
    return [f"{cell:{side}{width - extra}}" for cell, extra in zip(cells, wide, strict=True)]


def _runs(numbers: Iterable[int]) -> str:
    """``1-4, 6``."""
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda p: p[1] - p[0])]
    return ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)

"""Each bot's worst deal, as a page with the review's verdicts."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from itertools import count
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from cardcore import art
from cardcore.cardbot.errors import CommandError
from cardcore.cardbot.tournament.crew import Crew
from cardcore.cardbot.tournament.guard import Guard
from cardcore.cardbot.tournament.playing import Result, Tournament
from cardcore.cardbot.tournament.progress import Progress, say
from cardcore.games import GAMES
from cardcore.match.played import Played
from cardcore.match.presenters import presenter_of
from cardcore.match.review.deal import Deal
from cardcore.match.review.scene import Review, review_of
from cardcore.tables.events import Viewer
from cardcore.wording import counted, listed


class Worst(NamedTuple):
    """Where a bot fell furthest behind what the others made of the same cards."""

    result: Result
    seat: int
    others: float  # their mean points in that seat


def make_folder(folder: Path) -> Path:
    """Raises CommandError, so that no tournament is played in vain."""
    try:
        folder.expanduser().mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise CommandError(f"Cannot make the folder {folder}: {error.strerror}.") from error
    return folder.expanduser()


def write_worst_deals(
    tournament: Tournament, results: Sequence[Result], folder: Path, crew: Crew
) -> None:
    names = [entrant.name for entrant in tournament.field.entrants]
    worst = worst_deals(results, wants_points=GAMES[tournament.schedule.game].wants_points)
    files = [folder / name for name in _file_names(names)]
    pages = crew.map(partial(page_of, tournament), [*worst.values()])
    with Progress(len(worst), "pages") as progress, closing(pages):
        for done, (bot, page) in enumerate(zip(worst, pages, strict=True), 1):
            try:
                files[bot].write_text(page, encoding="utf-8")
            except OSError as error:
                raise CommandError(f"Cannot write {files[bot]}: {error.strerror}.") from error
            progress.show(done)
    say(f"Each bot’s worst deal is a page in the folder {folder}.")
    if unfinished := [name for bot, name in enumerate(names) if bot not in worst]:
        say(f"There is none for {listed(unfinished)}, which finished no deal.")


def worst_deals(results: Sequence[Result], *, wants_points: bool) -> dict[int, Worst]:
    """By bot. A forfeit has been told of already, so it is not chosen."""
    deals: defaultdict[int, list[Result]] = defaultdict(list)
    for result in results:
        deals[result.table.deal].append(result)
    found: dict[int, tuple[float, Worst]] = {}
    for result in results:
        others = [each.points for each in deals[result.table.deal] if each is not result]
        for seat, bot in enumerate(result.seating):
            behind = fmean(_lead(points, seat) for points in others) - _lead(result.points, seat)
            behind *= 1 if wants_points else -1
            is_own = not (result.is_void or bot in result.forfeits)
            if is_own and (bot not in found or behind > found[bot][0]):
                found[bot] = behind, Worst(result, seat, fmean(each[seat] for each in others))
    return {bot: worst for bot, (_, worst) in found.items()}


def _lead(points: Sequence[int], seat: int) -> float:
    """Against its own table, so that what befalls everyone, such as a moon, counts for less."""
    return points[seat] - fmean(points)


def page_of(tournament: Tournament, worst: Worst, _: Guard) -> str:
    """A bot that was its own partner is shown in the seat whose choices cost more."""
    result, game = worst.result, tournament.position(worst.result)
    seats = [worst.seat]
    if game.players in game.partners_at:
        seats.append((worst.seat + game.players // 2) % game.players)
    bots = [tournament.field.entrants[bot].name for bot in result.seating]
    is_stood_in = [bot in result.forfeits for bot in result.seating]

    def reviewed(seat: int) -> tuple[Deal, Review]:
        names = tuple("You" if n == seat else f"Seat {n}" for n in range(game.players))
        luck, every_move = tournament.schedule.luck(result.table, "review"), range(len(game.moves))
        played = Played(game, "expert", luck, Viewer(seat, names), (every_move,))
        deal = Deal(presenter_of(type(game)), played, len(game.deal_scores))
        questions = map(deal.question, deal.decisions)
        return deal, review_of(deal, 0, [each.function(*each.arguments) for each in questions])

    deal, review = max(map(reviewed, seats), key=lambda pair: pair[1].points)
    pages = Environment(
        loader=PackageLoader(__package__, "page"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters["counted"] = counted
    return pages.get_template("worst.html").render(
        review=review,
        phases=[deal.phase(number) for number in range(deal.rounds + 1)],
        bots=bots,
        is_stood_in=is_stood_in,
        points=result.points,
        others=worst.others,
        table=result.table,
        seed=tournament.schedule.seed,
        sprite=Markup(art.sprite()),
    )


def _file_names(names: Sequence[str]) -> list[str]:
    """Each bot's file's own name, after its folder's if another has the same, and else a number."""
    paths = [Path(name.lower().replace(".py", "")) for name in names]
    alike = Counter(path.name for path in paths)
    files: list[str] = []
    for path in paths:
        stem = "-".join(re.findall(r"\w+", " ".join(path.parts[-1 - (alike[path.name] > 1) :])))
        tries = (f"{stem or 'bot'}{f'-{n}' * (n > 1)}.html" for n in count(1))
        files.append(next(file for file in tries if file not in files))
    return files

"""Running a tournament: trying the bots out, playing every table, and telling of faults."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace

from cardcore.cardbot.errors import CommandError
from cardcore.cardbot.faults import describe
from cardcore.cardbot.tournament.crew import DIED, HUNG, Crew
from cardcore.cardbot.tournament.entrants import Field
from cardcore.cardbot.tournament.playing import LONGEST_DEAL, OUT, Result, Tournament
from cardcore.cardbot.tournament.progress import Progress, say
from cardcore.cardbot.tournament.schedule import Schedule
from cardcore.wording import counted

# A bot is out once it has taken down a worker this often, and at one in so many of its tables.
_STRIKES, _ONE_IN = 3, 10


def admit(schedule: Schedule, field: Field, crew: Crew) -> Tournament:
    """Load each file. One that fails is out. Raises CommandError if fewer than two bots are in."""
    entrants, out = list(field.entrants), []
    files = [bot for bot, entrant in enumerate(entrants) if not entrant.is_ours]
    with closing(crew.map(field.try_out, files)) as trials:
        for bot, (fault, is_slow) in zip(files, trials, strict=True):
            name = entrants[bot].name
            if fault:
                say(describe(f"{name} does not load, and forfeits every deal.", fault) + "\n")
                out.append(bot)
            elif is_slow:
                say(f"{name} is slow to load, so it keeps its variables from deal to deal.")
                entrants[bot] = entrants[bot]._replace(is_kept=True)
    if len(entrants) - len(out) < 2:
        raise CommandError("A tournament needs two bots that load.")
    return Tournament(schedule, Field(tuple(entrants)), out)


def direct(tournament: Tournament, deals: int, crew: Crew) -> list[Result]:
    """Play every table. The first fault of each kind by each bot is told in full."""
    results, names = [], [entrant.name for entrant in tournament.field.entrants]
    faults: Counter[tuple[int, str]] = Counter()
    with Progress(deals, "deals") as progress:
        for result in _results(tournament, deals, crew):
            results.append(result)
            progress.show(len(results) // len(names))
            for bot, (fault, _) in result.forfeits.items():
                faults[bot, fault.kind] += 1
                if faults[bot, fault.kind] == 1 and fault != OUT:
                    say(forfeit_in_full(tournament, result, bot))
                    say(f"  To play it again, add --replay {result.table} to this command.\n")
    for (bot, kind), count in sorted(faults.items()):
        if kind != OUT.kind and count > 1:
            say(f"{names[bot]} {kind} at {counted(count - 1, 'more table')}.")
    if void := [result.table for result in results if result.is_void]:
        say(
            f"At {counted(len(void), 'table')}, play had not ended after {LONGEST_DEAL:,} moves, "
            f"and nobody scored. To see the first, add --replay {void[0]} to this command."
        )
    return results


def forfeit_in_full(tournament: Tournament, result: Result, bot: int) -> str:
    (fault, step), view = result.forfeits[bot], None
    if step is not None:
        game = tournament.position(result, step)
        view = game.view(game.turn)
    name, (deal, table) = tournament.field.entrants[bot].name, result.table
    return describe(f"{name} forfeits deal {deal} at table {table}.", fault, view)


def _results(tournament: Tournament, deals: int, crew: Crew) -> Iterator[Result]:
    """A bot is put out in the order of the schedule, so that any number of workers agree."""
    tables, done = tournament.schedule.tables(deals), 0
    played: Counter[int] = Counter()
    strikes: Counter[int] = Counter()
    while done < len(tables):
        out: Sequence[int] = ()
        with closing(crew.map(tournament.play, tables[done:], tournament.schedule.bots)) as results:
            for result in results:
                yield result
                done += 1
                played.update(set(result.seating))
                struck = [b for b, (f, _) in result.forfeits.items() if f.kind in (HUNG, DIED)]
                strikes.update(struck)
                if out := [b for b in struck if strikes[b] >= max(_STRIKES, played[b] / _ONE_IN)]:
                    break
        for bot in out:
            name = tournament.field.entrants[bot].name
            say(f"{name} hangs or crashes too often, and forfeits all the deals that are left.")
        tournament = replace(tournament, out=[*tournament.out, *out])

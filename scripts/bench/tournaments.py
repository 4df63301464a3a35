"""Random bots: their deals a second beside OpenSpiel's and RLCard's, and a ranking's honesty."""

import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean, median, pstdev

import pyspiel
import rlcard
from rlcard.agents import RandomAgent

from cardcore.cardbot.tournament.entrants import field_of
from cardcore.cardbot.tournament.guard import Guard
from cardcore.cardbot.tournament.playing import Tournament
from cardcore.cardbot.tournament.ranking import rank
from cardcore.cardbot.tournament.schedule import Schedule
from cardcore.games import Hearts
from scripts.bench.measure import figure_row

_FILE = "def choose(view, rng):\n    return rng.choice(view.legal_moves)\n"
_ROUNDS, _BURST = 9, 0.2  # seconds


def speed() -> Iterator[str]:
    """Each takes its turn in short bursts. A figure is the median, by CPU time."""
    rng, hearts, bridge = Random(0), pyspiel.load_game("hearts"), rlcard.make("bridge", {"seed": 0})
    bridge.set_agents([RandomAgent(bridge.num_actions)] * bridge.num_players)
    deals: dict[str, Callable[[], object]] = {
        "Hearts, from `legal_moves()`": partial(_ours, rng),
        "Hearts, with a view for each move": partial(_ours_with_views, rng),
        "OpenSpiel's `hearts`, from `legal_actions()`": partial(_theirs, hearts, rng, False),
        "OpenSpiel's `hearts`, with a tensor for each move": partial(_theirs, hearts, rng, True),
        "RLCard's `bridge`, by `env.run()`": partial(bridge.run, is_training=True),
    }
    rounds = [[*map(_rate, deals.values())] for _ in range(_ROUNDS)]
    for name, rates in zip(deals, zip(*rounds, strict=True), strict=True):
        yield figure_row(name, f"{median(rates):,.0f} deals a second")
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "bot.py")).write_text(_FILE)
        for name, bot in (("`random`", "random"), ("a file", str(file))):
            yield figure_row(f"A tournament of {name}", f"{_command(bot):,.0f} deals a second")


def noise() -> Iterator[str]:
    """Every bot is the same, so each gap that is called real is a false alarm."""
    for game, bots, deals, runs in (("hearts", 2, 20, 300), ("euchre", 30, 25, 60)):
        alarms, means, errors = 0, [], []
        for seed in range(runs):
            schedule = Schedule(game, (), f"noise {seed}", bots)
            tournament = Tournament(schedule, field_of(["random"] * bots))
            results = [tournament.play(table, Guard()) for table in schedule.tables(deals)]
            standings = rank(results, wants_points=True)
            alarms += any(len(each.level_with) < bots - 1 for each in standings)
            means += [each.mean for each in standings]
            errors += [each.error or 0 for each in standings]
        yield figure_row(
            f"{bots} random bots, {deals} deals of {game}",
            f"{alarms} of {runs} rankings call a gap real",
            f"the means vary by {pstdev(means):.3f}, and their error is {fmean(errors):.3f}",
        )


def _rate(deal: Callable[[], object]) -> float:
    start, deals = time.process_time(), 0
    while (spent := time.process_time() - start) < _BURST:
        deal()
        deals += 1
    return deals / spent


def _ours(rng: Random) -> None:
    game = Hearts(rng.getrandbits(64))
    while not game.deal_scores:
        game.play(rng.choice(game.legal_moves()))


def _ours_with_views(rng: Random) -> None:
    game = Hearts(rng.getrandbits(64))
    while not game.deal_scores:
        game.play(rng.choice(game.view(game.turn).legal_moves))


def _theirs(game: pyspiel.Game, rng: Random, observes: bool) -> None:
    state = game.new_initial_state()
    state.apply_action(1)  # pass to the left, as our first deal does
    while not state.is_terminal():  # every card is as likely to be dealt as any other
        if observes and not state.is_chance_node():
            state.information_state_tensor()
        state.apply_action(rng.choice(state.legal_actions()))


def _command(bot: str, bots: int = 4, deals: int = 500) -> float:
    """By the CPU time of the command and its one worker together."""
    words = ["tournament", "hearts", *[bot] * bots, f"--deals={deals}", "--jobs=1"]
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.check_output([sys.executable, "-m", "cardcore.cardbot", *words])
    return bots * deals / (sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before)

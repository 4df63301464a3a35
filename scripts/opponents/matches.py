"""The matches. Each round plays the same cards from every side."""

import re
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from importlib import import_module
from random import Random
from statistics import fmean
from typing import NamedTuple

from cardcore.bots import hint
from cardcore.bots.default import worth
from cardcore.bots.engine.reasons import CLOSE_CALL
from cardcore.bots.engine.search import POINT
from cardcore.bots.judging import decisions, judge
from cardcore.bots.levels import decide
from cardcore.games import GAMES, Game, Hearts, Move, Spades
from cardcore.games.replay import replay_deal
from cardcore.games.tricks import SEATS
from scripts.opponents import released

Lineup = Sequence[str]  # a player for each seat: a level, "random", "released" or a rival
_RIVALS = ("ismcts", "simple")  # OpenSpiel's, each a class of the game's referee
_ONLY_THE_COST = re.compile("(you score|team scores) |you (win|lose) the match|a close call")


@dataclass
class Round:
    """The figures from one set of cards, and the CPU seconds of each real choice."""

    deals: int = 0
    figures: dict[str, float] = field(default_factory=dict)
    seconds: dict[str, list[float]] = field(default_factory=dict)  # by who did what

    def timed(self, player: str, choose: Callable[[], tuple[Move, ...]]) -> tuple[Move, ...]:
        """CPU time, so that other work on the machine is not counted."""
        start = time.thread_time()
        moves = choose()
        work = f"{player}, a pass" if len(moves) > 1 else f"{player}, a move"
        self.seconds.setdefault(work, []).append(time.thread_time() - start)
        return moves

    def moves(self, game: Game, player: str, rng: Random) -> tuple[Move, ...]:
        view = game.view(game.turn)
        if player == "random" or len(view.legal_moves) == 1:
            return (rng.choice(view.legal_moves),)
        if player == "released":
            return self.timed(player, released.chooser(game, rng))
        return self.timed(player, lambda: decide(view, rng, player))

    def play_deal(self, game: Game, seating: Lineup, rng: Random) -> None:
        rival = None
        for name in set(seating).intersection(_RIVALS):  # no other match needs OpenSpiel
            kind = getattr(import_module(f"scripts.referees.{game.name}"), name.title())
            rival = kind(game, rng.getrandbits(31))
        deals_done = len(game.deal_scores)
        while len(game.deal_scores) == deals_done:
            if rival and seating[game.turn] in _RIVALS:
                moves = self.timed(seating[game.turn], lambda: (rival.choose(),))
            else:
                moves = self.moves(game, seating[game.turn], rng)
            for move in moves:
                game.play(move)
                if rival:
                    rival.observe(move)
        self.deals += 1


def _rotations(lineup: Lineup) -> list[Lineup]:
    """Each different seating that turning the lineup round the table gives."""
    turned = (tuple(lineup[n:]) + tuple(lineup[:n]) for n in range(len(lineup)))
    return list(dict.fromkeys(turned))


def hearts_round(lineup: Lineup, seed: str) -> Round:
    """Four deals, one with each pass, from each seating. The figures are points a deal."""
    result, rng = Round(), Random(f"players {seed}")
    points: dict[str, list[int]] = {player: [] for player in lineup}
    for seating in _rotations(lineup):
        game = Hearts(seed, target=1000)
        for _ in range(SEATS):
            result.play_deal(game, seating, rng)
        for row in game.deal_scores:
            for player, taken in zip(seating, row, strict=True):
                points[player].append(taken)
    ours, theirs = fmean(points[lineup[0]]), fmean(points[lineup[1]])
    result.figures = {"points a deal": ours, "the others' points": theirs, "lead": theirs - ours}
    return result


def match_round(kind: type[Game], lineup: Lineup, seed: str) -> Round:
    """A whole match from each side of the table."""
    result, rng, wins, lead = Round(), Random(f"players {seed}"), [], 0
    for side, seating in enumerate(_rotations(lineup)):
        game = kind(seed)
        while not game.is_over:
            result.play_deal(game, seating, rng)
        wins.append(side in game.winners)
        lead += game.scores[side] - game.scores[1 - side]
    result.figures = {"% of matches won": 100 * fmean(wins), "lead a deal": lead / result.deals}
    return result


def deal_round(kind: type[Game], lineup: Lineup, seed: str) -> Round:
    """One deal from each seating. The lead is the first player's points, against its rivals'."""
    result, rng, leads = Round(), Random(f"players {seed}"), []
    for seating in _rotations(lineup):
        result.play_deal(game := kind(seed), seating, rng)
        leads.append(worth(game.view(seating.index(lineup[0])), game.deal_scores[0]) / POINT)
    result.figures = {"lead a deal": fmean(leads)}
    return result


def judged_round(kind: type[Game], lineup: Lineup, seed: str) -> Round:
    """A new deal from each seating. Every choice is then judged, and given a hint."""
    result, rng, judges = Round(), Random(f"players {seed}"), Random(f"judges {seed}")
    samples: defaultdict[str, list[float]] = defaultdict(list)
    for number, seating in enumerate(_rotations(lineup)):
        game = kind(f"{seed} {number}")
        result.play_deal(game, seating, rng)
        for seat, player in enumerate(seating):
            choices = decisions(replay_deal(game, 1), seat)
            start = time.thread_time()
            judgements = [judge(view, moves, judges) for _, view, moves in choices]
            mistakes = sorted((j for j in judgements if j.is_mistake), key=lambda j: -j.cost)
            for mistake in mistakes[:3]:
                repeats = bool(_ONLY_THE_COST.search(mistake.reason))
                samples["% of top mistakes whose reason is their cost"].append(100 * repeats)
            for judgement in judgements:
                samples[f"{player}, cost of a choice"].append(judgement.cost)
                samples[f"{player}, % mistakes"].append(100 * judgement.is_mistake)
            result.seconds.setdefault("judging a seat's deal", []).append(
                time.thread_time() - start
            )
            for reason in (hint(choice.view, judges).reason for choice in choices):
                samples["% of hints that are vague"].append(100 * (reason == CLOSE_CALL))
                samples["% of hints with figures"].append(100 * ("n trials " in reason))
    result.figures = {name: fmean(values) for name, values in sorted(samples.items())}
    return result


class Match(NamedTuple):
    """The first player of a lineup against the others."""

    play_round: Callable[[Lineup, str], Round]
    lineup: Lineup
    rounds: int


_JUDGED = ["expert", "random", "expert", "casual"]
MATCHES = {
    **{
        f"{name}-judged": Match(partial(judged_round, kind), _JUDGED[: kind().players], 10)
        for name, kind in GAMES.items()
    },
    "gofish-judged": Match(partial(judged_round, GAMES["gofish"]), _JUDGED[1:], 20),
    "hearts-released": Match(hearts_round, ["expert", "released"] * 2, 125),
    "spades-released": Match(partial(match_round, Spades), ["expert", "released"] * 2, 57),
    "hearts-ismcts": Match(hearts_round, ["expert", "ismcts"] * 2, 15),
    "euchre-ismcts": Match(partial(deal_round, GAMES["euchre"]), ["expert", "ismcts"] * 2, 120),
    "ohhell-ismcts": Match(partial(deal_round, GAMES["ohhell"]), ["expert"] + ["ismcts"] * 3, 120),
    "gin-simple": Match(partial(match_round, GAMES["gin"]), ["expert", "simple"], 150),
}

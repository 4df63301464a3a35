"""The tournament's matches. Each round plays the same cards from every side."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from statistics import fmean

from cardcore.bots import choose_move
from cardcore.games import Game, GoFish, Hearts, Move, Spades
from cardcore.games.tricks import SEATS

Lineup = Sequence[str]  # a player for each seat: a level, "random" or "ismcts"


@dataclass
class Round:
    """The figures from one set of cards, and the CPU seconds of each real choice."""

    figures: dict[str, float] = field(default_factory=dict)
    seconds: dict[str, list[float]] = field(default_factory=dict)

    def timed(self, player: str, options: int, choose: Callable[[], Move]) -> Move:
        """CPU time, so that other work on the machine is not counted. Forced moves are not."""
        start = time.thread_time()
        move = choose()
        if options > 1:
            self.seconds.setdefault(player, []).append(time.thread_time() - start)
        return move

    def move(self, game: Game, player: str, rng: Random) -> Move:
        view = game.view(game.turn)
        if player == "random":
            return rng.choice(view.legal_moves)
        return self.timed(player, len(view.legal_moves), lambda: choose_move(view, rng, player))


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
            _play_hearts_deal(game, seating, result, rng)
        for row in game.deal_scores:
            for player, taken in zip(seating, row, strict=True):
                points[player].append(taken)
    ours, theirs = fmean(points[lineup[0]]), fmean(points[lineup[1]])
    result.figures = {"points a deal": ours, "the others' points": theirs, "lead": theirs - ours}
    return result


def _play_hearts_deal(game: Hearts, seating: Lineup, result: Round, rng: Random) -> None:
    rival = None
    if "ismcts" in seating:
        from scripts.openspiel import Ismcts  # noqa: PLC0415 (no other match needs OpenSpiel)

        rival = Ismcts(game, seed=rng.getrandbits(31))
    deals_done = len(game.deal_scores)
    while len(game.deal_scores) == deals_done:
        player = seating[game.turn]
        if rival and player == "ismcts":
            move = result.timed(player, len(game.legal_moves()), rival.choose)
        else:
            move = result.move(game, player, rng)
        game.play(move)
        if rival:
            rival.observe(move)


def spades_round(lineup: Lineup, seed: str) -> Round:
    """A whole match from each side of the table."""
    return _whole_matches(lambda: Spades(seed), lineup, seed)


def gofish_round(lineup: Lineup, seed: str) -> Round:
    """A game from each seat. Two players cannot tie; more share a tied win."""
    return _whole_matches(lambda: GoFish(seed, players=len(lineup)), lineup, seed)


def _whole_matches(new_game: Callable[[], Game], lineup: Lineup, seed: str) -> Round:
    result, rng = Round(), Random(f"players {seed}")
    wins = []
    for seating in _rotations(lineup):
        game = new_game()
        while not game.is_over:
            game.play(result.move(game, seating[game.turn], rng))
        wins.append(fmean(seating[seat] == lineup[0] for seat in game.winners))
    result.figures = {"% of matches won": 100 * fmean(wins)}
    return result


@dataclass(frozen=True)
class Match:
    """The first player of a lineup against the others."""

    play_round: Callable[[Lineup, str], Round]
    lineup: Lineup
    rounds: int
    target: str = ""

    def size(self, rounds: int) -> str:
        played = rounds * len(_rotations(self.lineup))
        is_hearts = self.play_round is hearts_round
        return f"{SEATS * played:,} deals" if is_hearts else f"{played:,} matches"


MATCHES = {
    "hearts-ismcts": Match(hearts_round, ["expert", "ismcts"] * 2, 40, "lead 1.0 or more"),
    "hearts-random": Match(hearts_round, ["expert"] + ["random"] * 3, 225, "1.2 points or fewer"),
    "hearts-casual": Match(hearts_round, ["expert"] + ["casual"] * 3, 70, "lead 3.0 or more"),
    "spades-casual": Match(spades_round, ["expert", "casual"] * 2, 40, "70% or more"),
    "gofish-casual": Match(gofish_round, ["expert", "casual"], 6000, "60% or more"),
    "gofish3-casual": Match(gofish_round, ["expert", "casual", "casual"], 500),
    "casual-hearts": Match(hearts_round, ["casual"] + ["random"] * 3, 500, "2.0 points or fewer"),
    "casual-spades": Match(spades_round, ["casual", "random"] * 2, 500),
    "casual-gofish3": Match(gofish_round, ["casual", "random", "random"], 500),
    "casual-gofish": Match(gofish_round, ["casual", "random"], 2000),
}

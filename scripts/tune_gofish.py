"""Check the Go Fish expert's weights: step each one up and down, and see if that clearly wins.

Usage: ``python -m scripts.tune_gofish``. It prints the best weights that it tried.
"""

from math import sqrt
from operator import sub
from random import Random
from statistics import fmean, stdev

from cardcore.bots import choose_move
from cardcore.bots.gofish.expert import HEAD_TO_HEAD, IN_COMPANY, Style, choose_in_style
from cardcore.games import GoFish

STEP = Style(greed=0.5, persistence=0.2, discretion=0.2)


def books(style: Style, players: int, games: int) -> list[int]:
    """The books that this style takes in each of a fixed run of games against casual players."""
    taken = []
    for number in range(games):
        game, rng = GoFish(f"tune {number}", players=players), Random(number)
        seat = number % players
        while not game.is_over:
            view = game.view(game.turn)
            if view.seat == seat:
                game.play(choose_in_style(view, rng, style))
            else:
                game.play(choose_move(view, rng, "casual"))
        taken.append(game.scores[seat])
    return taken


def tune(style: Style, players: int, games: int) -> Style:
    best = books(style, players, games)
    for name, step in STEP._asdict().items():
        for sign in (1, -1):
            trial = style._replace(**{name: round(getattr(style, name) + sign * step, 1)})
            result = books(trial, players, games)
            gains = list(map(sub, result, best))
            print(f"{players} players, {trial}: {fmean(gains):+.2f} books", flush=True)
            if fmean(gains) > 2 * stdev(gains) / sqrt(games):
                style, best = trial, result
                break
    return style


def main() -> None:
    head_to_head = tune(HEAD_TO_HEAD, players=2, games=3000)
    in_company = tune(IN_COMPANY, players=3, games=1500)
    print(f"HEAD_TO_HEAD = {head_to_head}\nIN_COMPANY = {in_company}")


if __name__ == "__main__":
    main()

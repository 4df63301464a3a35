"""Give a game of your own the tests that every game passes."""

import argparse

from cardcore.games import GAMES, check_game
from cardcore.games.loading import load_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the game's Python file, or its name")


def run(arguments: argparse.Namespace) -> int:
    for game in [GAMES[arguments.file]] if arguments.file in GAMES else load_file(arguments.file):
        check_game(game)
        print(f"{game.words.title} passes every check.")
    return 0

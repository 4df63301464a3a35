"""A match of format 1, in which the visitor had seat 0 and the computer the rest."""

from itertools import pairwise
from typing import Any


def from_format_1(document: dict[str, Any]) -> dict[str, Any]:
    """What was counted for the table is counted for each seat."""
    game = document["game"]
    seats = len(game["hands"])
    return {
        "level": document["level"],
        "practice": True,
        "game": game,
        "luck": document["luck"],
        "moves_made": document["moves_made"],
        "moved_at": 0.0,
        "numbers": [document["number"]] * seats,
        "deals_seen": [document["deals_seen"]] * seats,
        "chosen": [""] * seats,
        "stints": [[0, 0, ""]],
        "single": None,
        "recorded": False,
    }


def log_of_format_1(document: dict[str, Any]) -> list[list[Any]]:
    """Only Go Fish had a list of turns: an event is an ask and what followed, by their places."""
    words = [word.split(":") for word in document["game"].get("history", "").split()]
    starts = [n for n, word in enumerate(words) if n == 0 or word[1] == "asked"]
    return [[0, int(words[a][0]), "fished", [a, b, ""]] for a, b in pairwise([*starts, len(words)])]

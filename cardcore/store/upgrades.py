"""Documents of earlier formats, brought up to date. Nothing here imports what may change."""

from itertools import pairwise
from typing import Any


def from_format_1(document: dict[str, Any]) -> dict[str, Any]:
    """Format 1 stored a table's state bare, for one person. Other documents only gain fields."""
    kind = document["kind"]
    if kind == "table":
        game, log, state = "table", [], _free_table_of_format_1(document)
    elif kind == "match":
        game = document["game"]["game"]
        log, state = _log_of_format_1(document), _match_of_format_1(document)
    else:
        return document
    return {"kind": kind, "game": game, "company": None, "log": log, "state": state}


def from_format_2(document: dict[str, Any]) -> dict[str, Any]:
    """Format 2 did not count a deal's shuffles, and whoever might undo might also redo."""
    if document["kind"] == "table":
        document["state"]["shuffles"] = int(document["state"].pop("reshuffled"))
    if company := document.get("company"):
        company["last_undoer"] = company["last_actor"]
    return document


def _free_table_of_format_1(document: dict[str, Any]) -> dict[str, Any]:
    """One hand, the usual pack, and each card on the felt as a pile of its own."""
    return {
        "pack": "1 0 A23456789TJQK CDHS",
        "deal": document["deal"],
        "reshuffled": document["reshuffled"],
        "deck": document["deck"],
        "hands": [[_joined(document["hand"]), document["ordering"], [], document["hidden"], False]],
        "felt": [[_joined([card]), x, y, "pile"] for *card, x, y in document["felt"]],
        "discard": _joined(document["discard"]),
        "columns": 0,
        "round": 0,
        "scores": [],
    }


def _joined(cards: list[list[str]]) -> str:
    return " ".join(" ".join((id, code, side)) for id, code, side in cards)


def _match_of_format_1(document: dict[str, Any]) -> dict[str, Any]:
    """The visitor had seat 0. What was counted for the table is counted for each seat."""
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


def _log_of_format_1(document: dict[str, Any]) -> list[list[Any]]:
    """Only Go Fish had a list of turns: an event is an ask and what followed, by their places."""
    words = [word.split(":") for word in document["game"].get("history", "").split()]
    starts = [n for n, word in enumerate(words) if n == 0 or word[1] == "asked"]
    return [[0, int(words[a][0]), "fished", [a, b, ""]] for a, b in pairwise([*starts, len(words)])]

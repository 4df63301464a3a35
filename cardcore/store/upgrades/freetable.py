"""A free table of format 1, as a state of format 2. This is frozen, so it imports no model."""

from typing import Any


def from_format_1(document: dict[str, Any]) -> dict[str, Any]:
    """One hand, the usual pack, and each card on the felt as a pile of its own.

    Raises LookupError, TypeError or ValueError if the document is damaged.
    """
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

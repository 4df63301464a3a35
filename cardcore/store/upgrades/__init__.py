"""Documents of earlier formats, brought up to date. Nothing here imports what may change."""

from typing import Any

from cardcore.store.upgrades import freetable, match


def from_format_1(document: dict[str, Any]) -> dict[str, Any]:
    """Format 1 stored a table's state bare, for one person. Other documents only gain fields."""
    kind = document["kind"]
    if kind == "table":
        game, log, state = "table", [], freetable.from_format_1(document)
    elif kind == "match":
        game = document["game"]["game"]
        log, state = match.log_of_format_1(document), match.from_format_1(document)
    else:
        return document
    return {"kind": kind, "game": game, "company": None, "log": log, "state": state}

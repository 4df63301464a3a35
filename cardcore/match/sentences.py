"""A match's events in words. Those of the game are told by its definition or its presenter."""

from collections.abc import Iterable
from itertools import chain
from typing import Any

from cardcore.games.words import Told
from cardcore.match.model import Match, State
from cardcore.match.presenters.base import AnyPresenter
from cardcore.tables.events import Event, Viewer
from cardcore.tables.table import Table


def record_news(table: Table[Any], news: Iterable[Told]) -> None:
    """Each sentence is kept apart from its blanks, so that it can be told in any language."""
    for seat, text, own_text, blanks, opens_deal in news:
        filled = chain.from_iterable((name, str(value)) for name, value in blanks.items())
        table.record(seat, "told-next" if opens_deal else "told", text, own_text, *filled)


def in_words(told: Told, viewer: Viewer) -> str:
    text = told.own_text if told.own_text and told.seat == viewer.seat else told.text
    return text.format(name=viewer.names[told.seat], **told.blanks)


def told_in(event: Event, viewer: Viewer) -> str:
    """An event that ``record_news`` made."""
    text, own_text, *filled = map(str, event.details)
    blanks = dict(zip(filled[::2], filled[1::2], strict=True))
    return in_words(Told(event.seat, text, own_text, blanks), viewer)


def _opening_before(table: Table[State], event: Event) -> list[Event]:
    """What the game told as it made the latest deal before that event."""
    earlier = [each for each in table.log if each.revision < event.revision]
    ended = max((each.revision for each in earlier if each.kind == "deal-ended"), default=0)
    return [each for each in earlier if each.kind == "told-next" and each.revision == ended]


def tell(presenter: AnyPresenter, table: Table[State], event: Event, viewer: Viewer) -> str:
    """The event as far as the viewer may know it."""
    name, is_own = viewer.names[event.seat], event.seat == viewer.seat
    match event.kind:
        case "started" if not table.company.is_shared:
            return ""
        case "started" if event.details:  # only format 2 has these two
            winners = viewer.who(map(int, event.details))
            return f"{winners} won the last match. {name} began a rematch."
        case "started":
            return f"{name} began the match."
        case "went-on":
            opening = (told_in(each, viewer) for each in _opening_before(table, event))
            return (
                " ".join([f"Deal {event.details[0]} begins.", *opening]).strip() if is_own else ""
            )
        case "played-out":
            return f"{name} finished the deal, as no points were left."
        case "deal-ended" | "forced":  # the result tells of one, and the card of the other
            return ""
        case "told-next":  # each hears it as they go on
            return ""
        case "told":
            return told_in(event, viewer)
        case "undid":
            [label] = event.details
            return f"Took back your {label}." if is_own else f"{name} took back their {label}."
    if not isinstance(table.state, Match):
        raise ValueError(f"No such event here: {event.kind}")
    return presenter.tell(event, table.state.view(viewer.seat), viewer)

"""A match's events in words. Those of the game itself are told by its presenter."""

from cardcore.match.model import Match, State
from cardcore.match.presenters.base import AnyPresenter
from cardcore.tables.events import Event, Viewer
from cardcore.tables.table import Table


def tell(presenter: AnyPresenter, table: Table[State], event: Event, viewer: Viewer) -> str:
    """The event as far as the viewer may know it."""
    name, is_own = viewer.names[event.seat], event.seat == viewer.seat
    match event.kind:
        case "started" if not table.company.is_shared:
            return ""
        case "started" if event.details:  # someone may still have been reading the result
            winners = viewer.who(map(int, event.details))
            return f"{winners} won the last match. {name} began a rematch."
        case "started":
            return f"{name} began the match."
        case "went-on":
            return f"Deal {event.details[0]} begins." if is_own else ""
        case "played-out":
            return f"{name} finished the deal, as no points were left."
        case "deal-ended" | "forced":  # the result tells of one, and the card of the other
            return ""
        case "undid":
            [label] = event.details
            return f"Took back your {label}." if is_own else f"{name} took back their {label}."
    if not isinstance(table.state, Match) or event.kind not in presenter.event_kinds:
        raise ValueError(f"No such event here: {event.kind}")
    return presenter.tell(event, table.state.view(viewer.seat), viewer)

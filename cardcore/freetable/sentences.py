"""Each event in words for one viewer. A card is named only to those who could see it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from cardcore.freetable.columns import cell_name
from cardcore.freetable.model import AS_DEALT, OWN_ORDER, Tabletop
from cardcore.freetable.sight import Sight
from cardcore.orderings import ORDERINGS
from cardcore.packs import FACE_BY_CODE
from cardcore.tables.events import Event, Viewer
from cardcore.tables.names import isolated
from cardcore.tables.table import Table
from cardcore.wording import counted, listed, quoted

_PLACES = {
    "deck": "the top of the deck",
    "felt": "the felt",
    "discard": "the discard pile",
    "on": "a pile",
    "pile": "a squared pile",
    "row": "a row",
    "column": "a column",
}


def tell(table: Table[Tabletop], event: Event, viewer: Viewer) -> str:
    """The event as a sentence, or "" if it is not for this viewer.

    A second line says what the table shows anyway, so the status line only speaks it.
    """
    speaker = _Speaker(table, event, viewer)
    if is_private(event) and not speaker.is_mine:
        return ""
    if event.kind in _ABOUT_CARDS:
        details: tuple[Any, ...] = event.details
        return _ABOUT_CARDS[event.kind](speaker, Sight(*details[:4]), *details[4:])
    return _OTHERS[event.kind](speaker, *event.details)


def is_private(event: Event) -> bool:
    """Whether it was done within a hand, so that nobody else is told."""
    return event.kind in _PRIVATE or (event.kind == "flip" and any(event.details[-1:]))


@dataclass(slots=True)
class _Speaker:
    table: Table[Tabletop]
    event: Event
    viewer: Viewer

    @property
    def is_mine(self) -> bool:
        return self.event.seat == self.viewer.seat

    @property
    def is_alone(self) -> bool:
        return not self.table.state.is_shared

    def did(self, deed: str) -> str:
        """``Dealt a card.`` alone, and in company ``You dealt a card.`` or ``Ann dealt ...``."""
        if self.is_alone:
            return f"{deed[0].upper()}{deed[1:]}."
        return f"{self.viewer.names[self.event.seat]} {deed}."

    def cards(self, sight: Sight) -> str:
        if sight.codes and self._saw(sight):
            names = _names(sight.codes)
            down = sight.size - len(names)
            return listed([*names, counted(down, "face-down card")] if down else names)
        if sight.veil and self.is_mine:
            return counted(sight.size, f"{sight.veil} card")
        return _some(sight.size)

    def _saw(self, sight: Sight) -> bool:
        if "*" in sight.witnesses:
            return True
        return str(self.viewer.seat) in sight.witnesses and self.sees_hand

    @property
    def sees_hand(self) -> bool:
        seat = self.viewer.seat
        return seat is not None and not self.table.state.hands[seat].is_hidden


def _names(codes: str) -> list[str]:
    return [f"the {FACE_BY_CODE[code].name}" for code in codes.split()]


def _some(count: int) -> str:
    return "a card" if count == 1 else f"{count} cards"


def _left(count: int) -> str:
    return f" {count or 'None'} left in the deck."


def _deal(t: _Speaker, sight: Sight, left: int) -> str:
    deed = t.did(f"{'dealt' if t.is_alone else 'drew'} {t.cards(sight)}")
    return deed + _left(left) if t.is_mine else deed


def _flip(t: _Speaker, sight: Sight, ups: int, _in_hand: int) -> str:
    if ups == sight.size:
        return t.did(f"turned up {t.cards(sight)}")
    return t.did(f"turned {_some(sight.size)} {'over' if ups else 'face down'}")


def _move(t: _Speaker, sight: Sight, origin: str, place: str, *where: int) -> str:
    if place == "under":
        return t.did(f"put {_some(sight.size)} under the deck")
    cards = _some(sight.size) if place == "deck" else t.cards(sight)
    if place == "hand":
        return _move_to_hand(t, cards, origin, where[0])
    to = _PLACES.get(place) or cell_name(*where)
    if place == "felt" and t.is_alone:
        return t.did(f"moved {cards} to {to}") + f"\n{where[0]}% across and {where[1]}% down."
    verb = "moved" if t.is_alone else {"hand": "played", "deck": "dealt"}.get(origin, "moved")
    return t.did(f"{verb} {cards} to {to}")


def _move_to_hand(t: _Speaker, cards: str, origin: str, seat: int) -> str:
    if seat != t.event.seat:
        return t.did(f"{'dealt' if origin == 'deck' else 'gave'} {cards} to {t.viewer.whom(seat)}")
    if t.is_alone:
        return t.did(f"moved {cards} to the hand")
    if origin == "deck":
        return t.did(f"drew {cards}")
    return t.did(f"took {cards} from {_PLACES.get(origin, 'the table')}")


def _order(_: _Speaker, name: str) -> str:
    if name == AS_DEALT:
        return "The hand is in the order it was dealt."
    if name == OWN_ORDER:
        return "The hand is in your own order."
    return f"Sorted for {ORDERINGS[name].title}." if name in ORDERINGS else "Sorted the hand."


def _shuffle(t: _Speaker, size: int, loses_name: int = 0) -> str:
    since = " That is a new deal, with no name." if loses_name else ""
    return t.did(f"shuffled the {counted(size, 'card')} in the deck") + since


def _reset(t: _Speaker, pack: str, ended: str = "") -> str:
    if t.is_alone:
        return f"A new deck: {pack.replace(': ', ', ')}, shuffled.{_ends(ended)}"
    return t.did("gathered all the cards and shuffled them")


def _ends(name: str) -> str:
    return name and f" That ends the deal {quoted(name)}."


def _round(t: _Speaker, each: int, left: int, *got: str) -> str:
    own = _names(got[t.viewer.seat or 0]) if got and t.sees_hand else []
    dealt = t.did(f"dealt {_some(each)} to everyone") + _left(left)
    return f"{dealt}\nYou got {listed(own)}." if own else dealt


def _pay(t: _Speaker, payer: str, payee: str, amount: int, left: int = 0) -> str:
    paid = t.did(f"moved {amount:,} from {isolated(payer)} to {isolated(payee)}")
    if left >= 0:
        return paid
    return f"{paid} That is more than {isolated(payer)} had, and leaves −{-left:,}."


def _travel(t: _Speaker, verb: str, step: str, actor: int = -1, shuffled: int = 0) -> str:
    if actor not in (-1, t.event.seat):
        step = f"{t.viewer.whose(actor)} {step.removeprefix('the ')}"
    back = " Cards that went back to be drawn were shuffled in." if shuffled else ""
    return t.did(f"{verb} {step}") + back


def _marker(t: _Speaker, seat: int) -> str:
    if seat == t.event.seat:
        return t.did("took the marker")
    return t.did(
        "put the marker away" if seat < 0 else f"passed the marker to {t.viewer.whom(seat)}"
    )


def _line(t: _Speaker, value: int, *names: str) -> str:
    return t.did(f"put {listed(list(map(isolated, names)))} on the score pad, at {value:,}")


_PRIVATE = {"order", "arrange", "hide", "show", "picking"}
_ABOUT_CARDS: dict[str, Callable[..., str]] = {
    "deal": _deal,
    "flip": _flip,
    "move": _move,
    "remove": lambda t, sight, *_: t.did(f"discarded {t.cards(sight)}"),
    "return": lambda t, sight: t.did(f"shuffled {_some(sight.size)} back into the deck"),
    "arrange": lambda t, sight, place, size: t.did(f"put {t.cards(sight)} at {place} of {size}"),
    "fetch": lambda t, sight: t.did(f"added {t.cards(sight)}"),
    "drop": lambda t, sight: t.did(f"discarded {t.cards(sight)}"),
}
_OTHERS: dict[str, Callable[..., str]] = {
    "order": _order,
    "hide": lambda _: "The hand is hidden.",
    "show": lambda _: "The hand is shown.",
    "picking": lambda _, setting: (
        "A click picks cards. Then choose where they go."
        if setting == "on"
        else "A click flips a card."
    ),
    "shuffle": _shuffle,
    "mix": lambda t, size: t.did(f"shuffled a pile of {counted(size, 'card')}"),
    "restock": lambda t, size: t.did(f"shuffled {counted(size, 'discard')} into the deck"),
    "recycle": lambda t, size: t.did(f"turned {counted(size, 'discard')} over into the deck"),
    "round": _round,
    "trick": lambda t, tricks: t.did(f"took the trick, making {counted(tricks, 'trick')}"),
    "marker": _marker,
    "columns": lambda t, count, left: t.did(f"dealt {counted(count, 'column')}") + _left(left),
    "layout": lambda t, columns: t.did(
        f"laid the felt out in {columns} columns" if columns else "opened the felt"
    ),
    "reset": _reset,
    "pack": lambda t, pack, ended="": (
        t.did(f"gathered all the cards and started a new deck of {pack}") + _ends(ended)
    ),
    "start": lambda t, name: t.did(
        f"started the deal {quoted(name)}" if name else "started the shared deal"
    ),
    "line": _line,
    "score": lambda t, name, was, now: t.did(f"changed {isolated(name)} from {was:,} to {now:,}"),
    "erase": lambda t, name, was: t.did(f"erased {isolated(name)}, which stood at {was:,}"),
    "pay": _pay,
    "settings": lambda _: "",  # only in logs that an earlier release stored
    "undo": lambda t, *details: _travel(t, "undid", *details),
    "redo": lambda t, *details: _travel(t, "redid", *details),
}

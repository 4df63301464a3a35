"""How a visitor likes things. Preferences hold at every table, and undo leaves them alone."""

from __future__ import annotations

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from cardcore.sizes import DEFAULT_SIZE
from cardcore.tables.forms import InvalidError, finite_number, is_on, one_of

# A card's width in pixels on a laptop. The stylesheet scales it with the window.
SIZES = {75: "Small", DEFAULT_SIZE: "Medium", 130: "Large", 160: "Huge", 190: "Projector"}
Pace = Literal["wait", "slow", "normal", "fast", "instant"]
# Seconds before each of the computer's moves. At "wait" the player calls for each one.
PACES: dict[Pace, float] = {
    "wait": 86_400,
    "slow": 1.4,
    "normal": 0.75,
    "fast": 0.3,
    "instant": 0.0,
}
_SWITCHES = {
    "face_down": "Dealing face down",
    "four_colour": "The four-colour deck",
    "shortcuts": "Using shortcut keys",
    "forced": "Playing a forced card by itself",
    "sounds": "Sound",
    "reactions": "Showing others’ reactions",
    "clock": "The clock",
    "placing": "Choosing each card’s place",
    "tidying": "Sending safe cards to the foundations",
}
PREFERENCE_OPS = ("size", "pace", *_SWITCHES)


class Preferences(Struct, frozen=True, omit_defaults=True):
    """Each field but the last two has an op, such as ``size:130`` or ``face_down:on``."""

    size: int = DEFAULT_SIZE
    pace: Pace = "normal"
    face_down: bool = False
    four_colour: bool = False
    shortcuts: bool = True
    forced: bool = False
    sounds: bool = False
    reactions: bool = True
    clock: bool = True
    placing: bool = False  # in a patience
    tidying: bool = False  # and so is this
    name: str = ""  # the last that the visitor gave at a shared table
    clicks: str = ""  # the latest that changed them

    def __post_init__(self) -> None:
        if self.size not in SIZES:
            raise ValueError(f"No such size: {self.size}")

    def changed(self, op: str, value: str) -> tuple[Preferences, str]:
        """The preferences after the op, and words for the change. Raises InvalidError."""
        if op == "size":
            size = _nearest_size(finite_number(value, "A card's size"))
            return replace(self, size=size), f"Card size: {SIZES[size].lower()}."
        if op == "pace":
            pace = one_of(value, PACES, "a speed")
            words = "they wait for Next move, or the key C" if pace == "wait" else pace
            return replace(self, pace=pace), f"Opponents’ speed: {words}."
        switch: dict[str, Any] = {op: is_on(value, "a switch's setting")}
        return replace(self, **switch), f"{_SWITCHES[op]} is {value}."


def _nearest_size(wanted: float) -> int:
    if not min(SIZES) <= wanted <= max(SIZES):
        raise InvalidError(f"A card's size is from {min(SIZES)} to {max(SIZES)}, not {wanted:g}.")
    return min(SIZES, key=lambda size: abs(size - wanted))

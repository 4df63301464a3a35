"""House rules. Each is a field of a game's ``Rules``, made by one of the functions here."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import NamedTuple, TypeVar

from cardcore.wording import listed, quoted

T = TypeVar("T")


class HouseRule(NamedTuple):
    """What a form needs to offer one rule, and to refuse a bad value."""

    label: str
    subject: str  # of the sentence that refuses
    values: Sequence[int] | None  # None for a switch


@dataclass(frozen=True)
class Rules:
    """The choices that a table makes before a match. A bad value raises ValueError."""

    def __post_init__(self) -> None:
        for name, (_, subject, values) in house_rules(type(self)).items():
            value = getattr(self, name)
            if values is None and not isinstance(value, bool):
                raise ValueError(f"{subject} must be on or off (True or False).")
            if values and not (type(value) is int and value in values):
                if isinstance(values, range):
                    raise ValueError(
                        f"{subject} must be a whole number from {values[0]} to {values[-1]}."
                    )
                raise ValueError(f"{subject} must be {listed([*map(str, values)], 'or')}.")


def agreed(kind: type[Rules], chosen: Mapping[str, object]) -> Rules:
    """Raises ValueError for an unknown rule or a bad value."""
    known = kind.__match_args__
    for name in chosen:
        if name not in known:
            choice = f"Choose from {listed(known)}." if known else "This game has none."
            raise ValueError(f"There is no house rule {quoted(str(name))}. {choice}")
    return kind(**chosen)


def house_rules(rules: type[Rules]) -> dict[str, HouseRule]:
    """By the name of each one's field."""
    return {each.name: each.metadata["rule"] for each in fields(rules) if each.metadata}


def switch(label: str, subject: str = "", *, default: bool = False) -> bool:
    return _field(default, HouseRule(label, subject or f"“{label}”", None))


def number(default: int, least: int, most: int, label: str, subject: str = "") -> int:
    return _field(default, HouseRule(label, subject or f"“{label}”", range(least, most + 1)))


def one_of(values: tuple[int, ...], label: str, subject: str) -> int:
    """The first is the default."""
    return _field(values[0], HouseRule(label, subject, values))


def target_score(default: int, most: int) -> int:
    """For the field ``target``."""
    return number(default, 1, most, "Play to", "The target")


def player_count(default: int, least: int, most: int) -> int:
    """For the field ``players``. A game without it has its own ``seats``."""
    return number(default, least, most, "Players", "The number of players")


def _field(default: T, rule: HouseRule) -> T:
    return field(default=default, metadata={"rule": rule})

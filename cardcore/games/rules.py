"""What every game's house rules share. A bad value raises ValueError, in a player's words."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Rules:
    """The choices that a table makes before a match."""


def check_number(subject: str, value: object, least: int, most: int) -> None:
    """Raises ValueError, naming ``subject``, unless the value is a whole number in the range."""
    if type(value) is not int or not least <= value <= most:
        raise ValueError(f"{subject} must be a whole number from {least} to {most}.")


def check_switch(subject: str, value: object) -> None:
    """Raises ValueError, naming ``subject``, unless the value is True or False."""
    if not isinstance(value, bool):
        raise ValueError(f"{subject} must be on or off (True or False).")

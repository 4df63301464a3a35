"""The house rules of each game. A bad value raises ValueError, in a player's words."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Rules:
    """The choices that a table makes before a match."""


@dataclass(frozen=True)
class HeartsRules(Rules):
    """The score that ends the match, and two common variations."""

    target: int = 100
    queen_breaks_hearts: bool = False
    jack_of_diamonds: bool = False  # it counts -10 for its taker

    def __post_init__(self) -> None:
        _check_number("The target", self.target, 1, 1000)
        _check_switch("The queen breaking hearts", self.queen_breaks_hearts)
        _check_switch("The jack of diamonds rule", self.jack_of_diamonds)


@dataclass(frozen=True)
class SpadesRules(Rules):
    """The score that wins, and whether a failed nil's tricks count for the partner."""

    target: int = 500
    failed_nil_helps: bool = False

    def __post_init__(self) -> None:
        _check_number("The target", self.target, 1, 2000)
        _check_switch("A failed nil helping the partner", self.failed_nil_helps)


@dataclass(frozen=True)
class GoFishRules(Rules):
    """How many play."""

    players: int = 3

    def __post_init__(self) -> None:
        _check_number("The number of players", self.players, 2, 5)


def _check_number(subject: str, value: object, least: int, most: int) -> None:
    if type(value) is not int or not least <= value <= most:
        raise ValueError(f"{subject} must be a whole number from {least} to {most}.")


def _check_switch(subject: str, value: object) -> None:
    if not isinstance(value, bool):
        raise ValueError(f"{subject} must be on or off (True or False).")

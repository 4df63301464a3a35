"""The answer to a visitor's own action, beyond the events that it caused."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from cardcore.tables.reactions import NUDGE


class CoachRow(NamedTuple):
    """One option, drawn as its cards or else as its label."""

    cards: Sequence[str]  # codes
    label: str
    spoken: str
    figures: Sequence[str]
    remark: str
    is_experts: bool
    is_own: bool


class CoachTable(NamedTuple):
    """What a game's coach says of a decision, as a page shows it."""

    title: str
    columns: Sequence[str]
    rows: Sequence[CoachRow]
    note: str
    lead: str = ""
    cards: Sequence[tuple[str, str]] = ()  # that follow the lead: each one's code and name


@dataclass
class Notice:
    """For one visitor, once. It is plain data, since it may have to outlast a redirect."""

    text: str = ""  # a refusal, a hint, or whatever else is no event
    marked: Sequence[str] = ()  # ids of the cards or controls to point out
    offer: Mapping[str, str] = field(default_factory=dict)  # what was asked for, such as a link
    outcome: Literal["done", "repeated", "refused", "invalid"] = "done"
    op: str = ""
    draft: Mapping[str, str] = field(default_factory=dict)  # refused fields, to be corrected
    since: int | None = None  # the revision after which events are news
    coach: CoachTable | None = None  # that goes with a hint

    @property
    def is_reaction(self) -> bool:
        """Whether it answers a reaction or a nudge, which leave the play and its hint alone."""
        return self.op in ("react", NUDGE)

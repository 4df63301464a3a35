"""What a free table plays with: one pack or several, whole or stripped, with or without jokers."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, TypeVar

from cardcore.cards import ALL_CARDS, Card, Rank, Suit
from cardcore.orderings import Ordering, sort_key
from cardcore.ranks import plural
from cardcore.shuffle import Seed, shuffle
from cardcore.wording import counted, listed, quoted

MOST_PACKS = 8

Part = TypeVar("Part", Rank, Suit)


@dataclass(frozen=True, slots=True)
class Joker:
    """A joker. It has a card's code, name and value, but no rank or suit."""

    code: str
    name: str
    value: ClassVar[int] = 0

    def __repr__(self) -> str:
        return self.name.upper().replace(" ", "_")

    def __str__(self) -> str:
        return self.name.capitalize()


BLACK_JOKER = Joker("X1", "black joker")
RED_JOKER = Joker("X2", "red joker")
JOKERS = (BLACK_JOKER, RED_JOKER)

Face = Card | Joker
ALL_FACES: tuple[Face, ...] = (*ALL_CARDS, *JOKERS)
FACE_BY_CODE = {face.code: face for face in ALL_FACES}


def face_key(ordering: Ordering) -> Callable[[Face], tuple[bool, Any]]:
    """A key that sorts cards as a ``Hand`` does, and puts the jokers last, black before red."""
    key = sort_key(ordering)
    return lambda face: (True, face.code) if isinstance(face, Joker) else (False, key(face))


class PackError(ValueError):
    """No such pack can be made. The message says why, in words for a player."""


@dataclass(frozen=True)
class Pack:
    """``packs`` copies of each of ``ranks`` in each of ``suits``, with ``jokers`` in each copy.

    Ranks and suits are kept once each and in the usual order, so packs that hold the same cards
    are equal. Raises PackError for anything that makes no pack.
    """

    packs: int = 1
    jokers: int = 0
    ranks: tuple[Rank, ...] = tuple(Rank)
    suits: tuple[Suit, ...] = tuple(Suit)

    def __post_init__(self) -> None:
        _check_count(self.packs, "packs", 1, MOST_PACKS)
        _check_count(self.jokers, "jokers in each pack", 0, len(JOKERS))
        object.__setattr__(self, "ranks", _in_usual_order(Rank, self.ranks))
        object.__setattr__(self, "suits", _in_usual_order(Suit, self.suits))

    @cached_property
    def code(self) -> str:
        """``2 0 A9TJQK CDHS``: the arguments of ``from_codes``."""
        ranks, suits = ("".join(part.code for part in parts) for parts in (self.ranks, self.suits))
        return f"{self.packs} {self.jokers} {ranks} {suits}"

    @classmethod
    def from_codes(
        cls, packs: int = 1, jokers: int = 0, ranks: Iterable[str] = (), suits: Iterable[str] = ()
    ) -> Pack:
        """A pack whose ranks and suits are given by their codes. None given means all."""
        return cls(packs, jokers, _decoded(Rank, ranks), _decoded(Suit, suits))

    @property
    def size(self) -> int:
        """How many cards there are, jokers included."""
        return self.packs * (len(self.ranks) * len(self.suits) + self.jokers)

    def cards(self) -> list[Face]:
        """Unshuffled, bottom to top: pack after pack, each in the usual order, its jokers last."""
        one: list[Face] = [Card(rank, suit) for suit in self.suits for rank in self.ranks]
        return [*one, *JOKERS[: self.jokers]] * self.packs

    def shuffled(self, seed: Seed) -> list[Face]:
        """The cards from bottom to top. For the usual pack, that is ``list(Deck(seed))``."""
        cards = self.cards()
        shuffle(cards, seed)
        return cards

    def describe(self) -> str:
        """``52 cards``, or ``50 cards: 2 packs, nine to ace, 1 joker in each``."""
        parts = [counted(self.packs, "pack")] if self.packs > 1 else []
        if len(self.ranks) < len(Rank):
            parts.append(_ranks_in_words(self.ranks))
        if len(self.suits) < len(Suit):
            parts.append(f"{listed([suit.name.lower() for suit in self.suits])} only")
        if self.jokers:
            parts.append(counted(self.jokers, "joker") + (" in each" if self.packs > 1 else ""))
        size = counted(self.size, "card")
        return f"{size}: {', '.join(parts)}" if parts else size


def _check_count(count: object, what: str, least: int, most: int) -> None:
    if type(count) is not int or not least <= count <= most:
        raise PackError(f"The number of {what} must be a whole number from {least} to {most}.")


def _in_usual_order(kind: type[Part], given: Iterable[Part]) -> tuple[Part, ...]:
    chosen = list(given)
    for part in chosen:
        if not isinstance(part, kind):
            raise PackError(f"{part!r} is not a {kind.__name__}.")
    if not chosen:
        raise PackError(f"A pack needs at least one {kind.__name__.lower()}.")
    return tuple(part for part in kind if part in chosen)


def _decoded(kind: type[Part], codes: Iterable[str]) -> tuple[Part, ...]:
    by_code = {part.code: part for part in kind}
    noun, parts = kind.__name__.lower(), []
    for code in codes:
        if code.upper() not in by_code:
            raise PackError(
                f"{quoted(code)} is not a {noun}. The {noun}s are {listed(list(by_code))}."
            )
        parts.append(by_code[code.upper()])
    return tuple(parts or kind)


def _ranks_in_words(ranks: tuple[Rank, ...]) -> str:
    """A run, with the ace at whichever end makes one; otherwise the shorter of two lists."""
    ace_low = list(Rank)
    for order in (ace_low, [*ace_low[1:], Rank.ACE]):
        places = sorted(map(order.index, ranks))
        if places[-1] - places[0] + 1 == len(ranks) > 2:
            return f"{order[places[0]].name} to {order[places[-1]].name}".lower()
    missing = [rank for rank in Rank if rank not in ranks]
    if len(missing) < len(ranks):
        return f"no {listed([plural(rank) for rank in missing], 'or')}"
    return f"{listed([plural(rank) for rank in ranks])} only"


USUAL_PACK = Pack()

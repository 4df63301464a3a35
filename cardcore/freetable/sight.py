"""Who could see some cards when something was done to them. Events keep this in their details."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from cardcore.freetable.model import Piece, Tabletop

_MOST_NAMED = 7  # a longer list of cards is only counted: the table is easier to read


class Sight(NamedTuple):
    """The first details of every event that is about cards."""

    size: int
    codes: str  # empty if they are too many to name; of a mix, only those face up
    witnesses: str  # the seats that could see those, a digit each, and "*" for everyone else
    veil: str  # why the actor could not: "hidden", "face-down" or ""

    @classmethod
    def of(
        cls,
        top: Tabletop,
        pieces: Sequence[Piece],
        holder: int | None,
        *,
        also: str = "",
    ) -> Sight:
        """The cards as they lie in the holder's hand, or in the open for None."""
        ups = [piece for piece in pieces if piece.is_up]
        if holder is not None and top.hands[holder].is_hidden:
            witnesses, veil = "", "hidden"
        elif not ups:
            witnesses, veil = "", "face-down"
        else:
            witnesses, veil = "*" if holder is None else str(holder), ""
        codes = [piece.face.code for piece in ups or pieces] if len(pieces) <= _MOST_NAMED else []
        return cls(len(pieces), " ".join(codes), witnesses + also, veil)

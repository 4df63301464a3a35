"""Going back to an earlier state without bringing back what its ids could tell."""

from collections import defaultdict

from cardcore.freetable.model import Tabletop, new_id
from cardcore.packs import Face


def take_over(restored: Tabletop, current: Tabletop) -> None:
    """Prepare ``restored`` to replace ``current``. No id that has gone comes back."""
    if current.is_shared:
        _keep_unmoved_ids(restored, current)
    else:
        _keep_ids_by_face(restored, current)
    if bool(restored.columns) == bool(current.columns):
        for hand, now in zip(restored.hands, current.hands, strict=True):
            hand.is_picking = now.is_picking


def _keep_unmoved_ids(restored: Tabletop, current: Tabletop) -> None:
    """A card that enters or leaves a hand, or that has been shuffled, cannot be followed."""
    holders = _holders(current)
    unmoved = {id for id, holder in _holders(restored).items() if holders.get(id) == holder}
    for piece in restored.pieces():
        if piece.id not in unmoved:
            piece.id = new_id()


def _holders(top: Tabletop) -> dict[str, int]:
    """The seat that holds each card, or -1 for the open table."""
    held = {piece.id: seat for seat, hand in enumerate(top.hands) for piece in hand.cards}
    return {piece.id: held.get(piece.id, -1) for piece in top.pieces()}


def _keep_ids_by_face(restored: Tabletop, current: Tabletop) -> None:
    """Alone, a card keeps its id for as long as it stays out of the deck."""
    wanted, live = ({piece.id for piece in top.pieces()} for top in (restored, current))
    spare: defaultdict[Face, list[str]] = defaultdict(list)
    for piece in current.pieces():
        if piece.id not in wanted:
            spare[piece.face].append(piece.id)
    for piece in restored.pieces():
        if piece.id not in live:
            piece.id = spare[piece.face].pop(0) if spare[piece.face] else new_id()

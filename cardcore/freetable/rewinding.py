"""Going back to an earlier state without bringing back what anyone could know of it."""

from collections import Counter, defaultdict

from cardcore.freetable.columns import felt_of
from cardcore.freetable.model import Holding, Shape, Tabletop, new_id
from cardcore.packs import Face


def take_over(restored: Tabletop, current: Tabletop) -> bool:
    """Prepare ``restored`` to replace ``current``. No id that has gone comes back.

    Returns whether cards were shuffled, as in company those are that go back to be drawn again.
    """
    is_shuffled = False
    if current.is_shared:
        for hand, now in zip(restored.hands, current.hands, strict=True):
            _keep_as_sorted(hand, now)
        _keep_unmoved_ids(restored, current)
        is_shuffled = _refill_deck(restored, current) | _refill_piles(restored, current)
    else:
        _keep_ids_by_face(restored, current)
    if felt_of(restored).needs_picking == felt_of(current).needs_picking:
        for hand, now in zip(restored.hands, current.hands, strict=True):
            hand.is_picking = now.is_picking
    return is_shuffled


def _keep_as_sorted(hand: Holding, now: Holding) -> None:
    """What its owner has done within a hand is no step, so it stays done."""
    hand.ordering, hand.is_hidden = now.ordering, now.is_hidden
    by_id = {piece.id: piece for piece in hand.cards}
    for piece in now.cards:
        if same := by_id.get(piece.id):
            same.is_up, same.is_seen = piece.is_up, piece.is_seen
    arranged = [by_id[piece.id] for piece in now.arranged if piece.id in by_id]
    if arranged != [piece for piece in hand.arranged if piece in arranged]:
        hand.arranged = arranged


def _refill_deck(restored: Tabletop, current: Tabletop) -> bool:
    """An earlier order of the deck may have been seen since, so none is ever brought back."""
    wanted, deck = Counter(restored.deck), []
    for face in current.deck:
        if wanted[face]:
            wanted[face] -= 1
            deck.append(face)
    restored.deck = [*deck, *wanted.elements()]
    if wanted.total():
        restored.shuffle()
    return bool(wanted.total())


def _refill_piles(restored: Tabletop, current: Tabletop) -> bool:
    """Shuffle each face-down pile that gets a card back from a hand, or from face up."""
    unseen = {piece.id for pile in current.felt for piece in pile.cards if not piece.is_up}
    stocks = [
        pile.cards
        for pile in restored.felt
        if pile.shape is Shape.SQUARED and pile.cards[1:] and not any(p.is_up for p in pile.cards)
    ]
    refilled = [cards for cards in stocks if any(piece.id not in unseen for piece in cards)]
    for cards in refilled:
        restored.shuffle_pile(cards)
    return bool(refilled)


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

"""What one viewer may know of a free table. Templates see this, and never the table."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from cardcore.freetable import felt
from cardcore.freetable.deals import READY_PACKS
from cardcore.freetable.model import AS_DEALT, OWN_ORDER, Holding, Piece, Shape, Tabletop
from cardcore.freetable.sight import Sight
from cardcore.orderings import ORDERINGS
from cardcore.packs import USUAL_PACK, Pack
from cardcore.shuffle import is_random
from cardcore.tables.table import Table

_IN_SIGHT = 4
_USUAL_DEALS = (5, 7, 13)
_UNSORTED = (
    (AS_DEALT, "As dealt", "In the order that the cards arrived."),
    (OWN_ORDER, "Your own order", "Drag a card along the hand, or pick it and use the arrows."),
)


class CardScene(NamedTuple):
    """A card out of the deck. While it is face down its code is empty."""

    id: str
    code: str
    name: str  # as spoken: "queen of spades", "face-down card, 3 of 7"


class PileScene(NamedTuple):
    """A pile on the felt, or an empty cell of the patience layout."""

    cards: tuple[CardScene, ...]
    x: float
    y: float
    shape: str
    name: str  # "pile 2", "column 5"
    place: str  # what a move calls it
    owner: str = ""


class Neighbour(NamedTuple):
    """Another seat. Only the size of its hand is told."""

    seat: int
    name: str
    size: int
    is_open: bool
    is_away: bool


@dataclass(slots=True)
class Scene:
    """While the hand is hidden it is empty here, and only its size is told."""

    is_seated: bool
    is_shared: bool
    layout: str  # "plain", "roomy" or "patience"
    mode: str  # what a click on a card does: "flip", "pick" or only "look"
    has_tools: bool  # whether the table is in use for more than a deck and a hand
    comes_from: str  # the id of the place from which new cards fly in, unless it is the deck

    pack: Pack
    deal_name: str  # empty unless somebody chose it
    is_reshuffled: bool
    deck_size: int
    is_untouched: bool  # nothing has been dealt yet
    quick_deals: tuple[int, ...]
    felt: list[PileScene]
    columns: int
    discard: tuple[CardScene, ...]
    neighbours: list[Neighbour]  # in the order of play, from the viewer's left
    scores: tuple[tuple[str, int], ...]

    hand: tuple[CardScene, ...]
    hand_size: int
    total: int  # of the face-up cards in the hand
    face_down: int
    orderings: tuple[tuple[str, str, str], ...]  # name, title, description
    ordering: str
    is_hidden: bool
    is_picking: bool

    usual_packs: ClassVar = tuple(READY_PACKS.items())

    @property
    def deal(self) -> str:
        """Which deal is in play."""
        which = f"the deal “{self.deal_name}”" if self.deal_name else "a deal with no name"
        return f"{which}, shuffled since" if self.is_reshuffled else which

    @property
    def in_play(self) -> str:
        """Whatever is unusual about the deck, to be printed on the felt."""
        deal = self.deal_name and f"Deal {self.deal.removeprefix('the deal ')}"
        return " · ".join(
            filter(None, [deal, "" if self.pack == USUAL_PACK else self.pack.describe()])
        )

    @property
    def can_restock(self) -> bool:
        return self.has_tools and len(self.discard) > 1

    @property
    def suggestion(self) -> str:
        """What a bare felt offers: "columns", "return", "play", "drag", or nothing."""
        if not self.is_seated or any(pile.cards for pile in self.felt):
            return ""
        if self.columns:
            return "columns"
        if not self.hand:
            return ""
        return "play" if self.is_shared else "return" if self.has_tools else "drag"

    @property
    def movable(self) -> list[tuple[str, Sequence[CardScene]]]:
        """Each place that has cards. Among friends, only the last few discards are listed."""
        discard = self.discard[-_IN_SIGHT:] if self.is_shared else self.discard
        felt = [card for pile in self.felt for card in pile.cards]
        places = (("Hand", self.hand), ("Felt", felt), ("Discard pile", discard))
        return [(name, cards) for name, cards in places if cards]


def scene_of(table: Table[Tabletop], seat: int | None) -> Scene:
    """Build the scene from what can be seen from that seat, or by a watcher for None."""
    top = table.state
    own = Holding() if seat is None else top.hands[seat]
    hand = [] if own.is_hidden else own.in_order()
    values = [piece.face.value for piece in hand if piece.is_up]
    layout = _layout(top, own)
    is_in_use = layout != "plain" or any(pile.cards[1:] for pile in top.felt)
    return Scene(
        is_seated=seat is not None,
        is_shared=top.is_shared,
        layout=layout,
        mode="look" if seat is None else "pick" if own.is_picking else "flip",
        has_tools=seat is not None and is_in_use,
        comes_from=_comes_from(table, seat) if top.is_shared else "",
        pack=top.pack,
        deal_name="" if is_random(top.deal_name) else top.deal_name,
        is_reshuffled=top.is_reshuffled,
        deck_size=len(top.deck),
        is_untouched=len(top.deck) == top.pack.size and not top.last_round,
        quick_deals=_quick_deals(top) if top.deck else (),
        felt=_cells(top) if top.columns else _piles(top),
        columns=top.columns,
        discard=_cards(top.discard),
        neighbours=_neighbours(table, seat) if top.is_shared else [],
        scores=tuple(top.scores.items()),
        hand=_cards(hand),
        hand_size=len(own.cards),
        total=sum(values),
        face_down=len(hand) - len(values),
        orderings=(*[(key, o.title, o.description) for key, o in ORDERINGS.items()], *_UNSORTED),
        ordering=own.ordering,
        is_hidden=own.is_hidden,
        is_picking=own.is_picking,
    )


def _layout(top: Tabletop, own: Holding) -> str:
    """No drag changes it, so a card stays where it is dropped."""
    if top.columns:
        return "patience"
    is_for_a_game = top.is_shared or own.is_picking or top.scores or top.pack != USUAL_PACK
    return "roomy" if is_for_a_game else "plain"


def _comes_from(table: Table[Tabletop], viewer: int | None) -> str:
    """A card that enters or leaves a hand is new to the page, which cannot tell where it was."""
    if not table.log or (event := table.log[-1]).kind not in ("move", "remove"):
        return ""
    origin = event.details[len(Sight._fields)]
    if origin == "hand":
        return "hand" if event.seat == viewer else f"seat-{event.seat}"
    return "" if origin == "deck" else str(origin)


def _cards(pieces: Sequence[Piece]) -> tuple[CardScene, ...]:
    return tuple(
        [
            CardScene(piece.id, piece.face.code, piece.face.name)
            if piece.is_up
            else CardScene(piece.id, "", f"face-down card, {n} of {len(pieces)}")
            for n, piece in enumerate(pieces, 1)
        ]
    )


def _piles(top: Tabletop) -> list[PileScene]:
    return [
        PileScene(
            _cards(pile.cards),
            pile.x,
            pile.y,
            pile.shape.value,
            f"pile {n}",
            f"on:{pile.cards[0].id}",
            pile.owner,
        )
        for n, pile in enumerate(top.felt, 1)
    ]


def _cells(top: Tabletop) -> list[PileScene]:
    """In reading order."""
    cards = {(pile.x, pile.y): _cards(pile.cards) for pile in top.felt}
    scenes = [
        PileScene(
            cards.get((x, y), ()),
            x,
            y,
            (Shape.COLUMN if y else Shape.SQUARED).value,
            felt.cell_name(index, top.columns),
            f"cell:{index}",
        )
        for index, (x, y) in enumerate(felt.cells(top.columns))
    ]
    return sorted(scenes, key=lambda pile: pile.y)


def _quick_deals(top: Tabletop) -> tuple[int, ...]:
    """The usual sizes of a hand, and always the last that everyone was dealt."""
    counts = _USUAL_DEALS
    if top.last_round and top.last_round not in counts:
        counts = (top.last_round, *counts[:-1])
    return tuple(sorted(count for count in counts if count <= top.pack.size))


def _neighbours(table: Table[Tabletop], viewer: int | None) -> list[Neighbour]:
    company, hands = table.company, table.state.hands
    first = 0 if viewer is None else viewer + 1
    return [
        Neighbour(
            n,
            company.name_of(n),
            len(hands[n].cards),
            company.seats[n].player is None,
            company.is_away(n),
        )
        for n in (*range(first, len(hands)), *range(first - 1))
        if company.seats[n].player or hands[n].cards
    ]

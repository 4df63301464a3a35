"""What one viewer may know of a free table. Templates see this, and never the table."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from cardcore.freetable import felt
from cardcore.freetable.deals import READY_PACKS
from cardcore.freetable.model import AS_DEALT, OWN_ORDER, Holding, Piece, Shape, Tabletop
from cardcore.freetable.scores import has_pot
from cardcore.freetable.sight import Sight
from cardcore.freetable.turns import next_player, trick_at
from cardcore.orderings import ORDERINGS
from cardcore.packs import USUAL_PACK, Pack
from cardcore.shuffle import is_random
from cardcore.tables.company import Company
from cardcore.tables.faces import Face, face_at
from cardcore.tables.names import shortened
from cardcore.tables.table import Table
from cardcore.wording import counted, listed

_IN_SIGHT = 4
_LABEL = 6  # characters of a name that fit on the smallest card
_USUAL_DEALS = (5, 7, 13)
_UNSORTED = (
    (AS_DEALT, "As dealt", "In the order that the cards arrived."),
    (OWN_ORDER, "Your order", "Drag a card along the hand, or pick it and use the arrows."),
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
    label: str = ""  # as much of the owner's name as tells them from the others
    tricks: int = 0

    @property
    def spoken(self) -> str:
        """Such as ``Pile 2: two of clubs and 3 more``."""
        whose = self.owner and f", {self.owner}’s"
        cards = counted(self.tricks, "trick") if self.tricks else _seen(self.cards, self.shape)
        return f"{self.name.capitalize()}{whose}: {cards}."


class Neighbour(NamedTuple):
    """Another seat. Only the size of its hand is told."""

    seat: int
    name: str
    face: Face | None
    size: int
    absence: str  # "open", "left", "away" or ""
    has_marker: bool


class Marker(NamedTuple):
    """Whether the viewer has it, and who is next."""

    is_own: bool
    next_seat: int
    next_name: str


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
    shuffles: int
    deck_size: int
    is_untouched: bool  # nothing has been dealt yet
    quick_deals: tuple[int, ...]
    felt: list[PileScene]
    crowding: int
    has_trick: bool
    columns: int
    discard: tuple[CardScene, ...]
    neighbours: list[Neighbour]  # in the order of play, from the viewer's left
    marker: Marker | None
    scores: tuple[tuple[str, int], ...]
    has_pot: bool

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
        if not self.shuffles:
            return which
        times = "once" if self.shuffles == 1 else f"{self.shuffles} times"
        return f"{which}, shuffled {times}"

    @property
    def in_play(self) -> str:
        """Whatever is unusual about the deck, to be printed on the felt."""
        deal = self.deal_name and f"Deal {self.deal.removeprefix('the deal ')}"
        return " · ".join(
            filter(None, [deal, "" if self.pack == USUAL_PACK else self.pack.describe()])
        )

    @property
    def spoken_table(self) -> str:
        """All that lies in the open, the felt first."""
        said = [pile.spoken for pile in self.felt if pile.cards]
        if self.discard:
            said.append(f"Discards: {_seen(self.discard, Shape.SQUARED)}.")
        said.append(f"{counted(self.deck_size, 'card')} in the deck.")
        for other in self.neighbours:
            said.append(f"{other.name} holds {other.size}{' and the marker' * other.has_marker}.")
        if self.marker and self.marker.is_own:
            said.append("You have the marker.")
        return " ".join(said)

    @property
    def spoken_scores(self) -> str:
        return " ".join(f"{name}, {value}." for name, value in self.scores) or "No scores are kept."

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
    # No drag changes the layout, so a card stays where it is dropped.
    layout = "patience" if top.columns else "plain" if top.is_plain else "roomy"
    # Among friends a stray click must not turn a card, whether to show it or to hide it.
    is_picking = own.is_picking or top.is_shared
    is_in_use = layout != "plain" or any(pile.cards[1:] for pile in top.felt)
    return Scene(
        is_seated=seat is not None,
        is_shared=top.is_shared,
        layout=layout,
        mode="look" if seat is None else "pick" if is_picking else "flip",
        has_tools=seat is not None and is_in_use,
        comes_from=_comes_from(table, seat) if top.is_shared else "",
        pack=top.pack,
        deal_name="" if is_random(top.deal_name) else top.deal_name,
        shuffles=top.shuffles,
        deck_size=len(top.deck),
        is_untouched=len(top.deck) == top.pack.size and not top.last_round,
        quick_deals=_quick_deals(top),
        felt=_cells(top) if top.columns else _piles(table),
        crowding=top.crowding,
        has_trick=top.is_shared and bool(trick_at(top)),
        columns=top.columns,
        discard=_cards(top.discard),
        neighbours=_neighbours(table, seat) if top.is_shared else [],
        marker=_marker(table, seat),
        scores=tuple(top.scores.items()),
        has_pot=bool(top.scores) and has_pot(table),
        hand=_cards(hand),
        hand_size=len(own.cards),
        total=sum(values),
        face_down=len(hand) - len(values),
        orderings=(*[(key, o.title, o.description) for key, o in ORDERINGS.items()], *_UNSORTED),
        ordering=own.ordering,
        is_hidden=own.is_hidden,
        is_picking=is_picking,
    )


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


def _seen(cards: Sequence[CardScene], shape: str) -> str:
    """What a glance at a pile shows."""
    showing = cards[-1:] if shape == Shape.SQUARED else cards
    names = [card.name for card in showing if card.code]
    if rest := len(cards) - len(names):
        names.append(f"{rest} more" if names else f"{rest} face down")
    return listed(names)


def _piles(table: Table[Tabletop]) -> list[PileScene]:
    names = [seat.person.name for seat in table.company.seats if seat.person]
    return [
        PileScene(
            _cards(pile.cards),
            pile.x,
            pile.y,
            pile.shape.value,
            f"pile {n}",
            f"on:{pile.cards[0].id}",
            pile.owner,
            pile.owner and shortened(pile.owner, names, _LABEL),
            pile.tricks,
        )
        for n, pile in enumerate(table.state.felt, 1)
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
    """The usual sizes of a hand. The last gives way to any other that everyone was just dealt."""
    counts = _USUAL_DEALS
    if top.last_round and top.last_round not in counts:
        counts = (*counts[:-1], top.last_round)
    return tuple(count for count in counts if count <= top.pack.size)


def _neighbours(table: Table[Tabletop], viewer: int | None) -> list[Neighbour]:
    company, hands = table.company, table.state.hands
    first = 0 if viewer is None else viewer + 1
    return [
        Neighbour(
            n,
            company.name_of(n),
            face_at(company, n),
            len(hands[n].cards),
            _absence(company, n),
            n == table.state.marker,
        )
        for n in (*range(first, len(hands)), *range(first - 1))
        if company.seats[n].player or hands[n].cards
    ]


def _absence(company: Company, seat: int) -> str:
    if company.seats[seat].player:
        return "away" if company.is_away(seat) else ""
    return "left" if company.seats[seat].person else "open"


def _marker(table: Table[Tabletop], viewer: int | None) -> Marker | None:
    if (seat := table.state.marker) is None:
        return None
    you, following = table.company.viewer(viewer), next_player(table.company, seat)
    return Marker(seat == viewer, following, you.whom(following))

"""What one viewer may know of a free table. Templates see this, and never the table."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from cardcore.freetable.columns import felt_of
from cardcore.freetable.deals import READY_PACKS
from cardcore.freetable.model import AS_DEALT, OWN_ORDER, Holding, Shape, Tabletop
from cardcore.freetable.scores import has_pot
from cardcore.freetable.shown import CardScene, DeckScene, PileScene, glimpse, shown
from cardcore.freetable.sight import Sight
from cardcore.freetable.turns import next_player, trick_at
from cardcore.orderings import ORDERINGS
from cardcore.packs import USUAL_PACK, Pack
from cardcore.shuffle import is_random
from cardcore.tables.company import Company
from cardcore.tables.faces import Face, face_at
from cardcore.tables.table import Table
from cardcore.wording import counted

_IN_SIGHT = 4
_UNSORTED = (
    (AS_DEALT, "As dealt", "In the order that the cards arrived."),
    (OWN_ORDER, "Your order", "Drag a card along the hand, or pick it and use the arrows."),
)


class Neighbour(NamedTuple):
    """Another seat. Only the size of its hand is told."""

    seat: int
    name: str
    face: Face | None
    size: int
    absence: str  # "open", "left", "away" or ""
    has_marker: bool
    is_program: bool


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
    deck: DeckScene
    is_untouched: bool  # nothing has been dealt yet
    quick_deals: tuple[int, ...] | None
    felt: list[PileScene]
    crowding: int
    has_trick: bool
    columns: int | None
    offer: str  # what the felt suggests whenever it is bare
    places: tuple[str, ...]  # which of "deck" and "felt" take picked cards
    discard: tuple[CardScene, ...]
    discard_caption: str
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
            said.append(f"Discards: {glimpse(self.discard, Shape.SQUARED)}.")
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
        if self.offer or not self.hand:
            return self.offer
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
    top, felt = table.state, felt_of(table.state)
    own = Holding() if seat is None else top.hands[seat]
    hand = [] if own.is_hidden else own.in_order()
    values = [piece.face.value for piece in hand if piece.is_up]
    # Among friends a stray click must not turn a card, whether to show it or to hide it.
    is_picking = own.is_picking or top.is_shared
    is_in_use = felt.layout != "plain" or any(pile.cards[1:] for pile in top.felt)
    return Scene(
        is_seated=seat is not None,
        is_shared=top.is_shared,
        layout=felt.layout,
        mode="look" if seat is None else "pick" if is_picking else "flip",
        has_tools=seat is not None and is_in_use,
        comes_from=_comes_from(table, seat) if top.is_shared else "",
        pack=top.pack,
        deal_name="" if is_random(top.deal_name) else top.deal_name,
        shuffles=top.shuffles,
        deck_size=len(top.deck),
        deck=felt.deck(),
        is_untouched=len(top.deck) == top.pack.size and not top.last_round,
        quick_deals=felt.quick_deals(),
        felt=felt.piles(table.company),
        crowding=top.crowding,
        has_trick=top.is_shared and bool(trick_at(top)),
        columns=felt.columns,
        offer=felt.offer,
        places=felt.places,
        discard=shown(top.discard),
        discard_caption=felt.discard_caption(),
        neighbours=_neighbours(table, seat) if top.is_shared else [],
        marker=_marker(table, seat),
        scores=tuple(top.scores.items()),
        has_pot=bool(top.scores) and has_pot(table),
        hand=shown(hand),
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
            company.is_program(n),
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

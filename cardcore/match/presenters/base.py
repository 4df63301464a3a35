"""What a page needs of a game. A presenter is given views alone, and never the game."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from cardcore.cards import Card
from cardcore.games import Game, Move, View
from cardcore.match.presenters.parts import Held, HouseRule, Moment, Sheet, Side, Spoken
from cardcore.match.presenters.reading import read_single_move
from cardcore.tables.events import Event, Viewer
from cardcore.tables.forms import Form
from cardcore.wording import listed

V = TypeVar("V", bound=View)
Facts = tuple[str, *tuple[str | int, ...]]  # an event's kind, then its details


class Presenter(ABC, Generic[V]):
    """Reads a game's moves, tells its events, and fills in its page."""

    game: type[Game]
    title: str
    tagline: str
    ornament: tuple[str, str, str] = ("back", "back", "back")  # cards over the title
    templates: str  # the folder of its cloth.html, sheet.html and outcome.html
    ops: Mapping[str, str]  # each op that makes a move, and what undo calls it
    event_kinds: Collection[str]
    house_rules: Sequence[HouseRule] = ()
    wants_points = True
    has_reviews = False  # its expert can judge a decision

    # Moves

    def read_moves(self, op: str, argument: str, form: Form, view: V) -> Sequence[Move]:
        """A seat's whole decision, for the game to judge. Raises RefusedError."""
        return [read_single_move(op, argument, form, len(view.hand_sizes))]

    @abstractmethod
    def advice(self, view: V, moves: Sequence[Move], viewer: Viewer) -> str:
        """A hint's moves, as something to do."""

    def is_settled(self, view: V) -> bool:
        """Whether everyone can see that the rest of the deal cannot change its score."""
        return False

    # Events

    @abstractmethod
    def events(self, before: V, moves: Sequence[Move], after: V) -> Iterable[Facts]:
        """What came of a decision, given the views of the seat that made it."""

    def opening_events(self, view: V) -> Iterable[Facts]:
        """What happened before anyone moved."""
        return ()

    @abstractmethod
    def tell(self, event: Event, view: V, viewer: Viewer) -> str:
        """The event as far as the viewer may know it, or ""."""

    @abstractmethod
    def lingers(self, view: V) -> bool:
        """Whether what has just happened takes longer than usual to take in."""

    # The page

    @abstractmethod
    def how_to_play(self, rules: Any) -> Sequence[str]: ...

    @abstractmethod
    def prompt(self, view: V, viewer: Viewer) -> str:
        """What the viewer, who may move, should do."""

    def waiting_for(self, view: V, names: Sequence[str]) -> str:
        """Whom everyone else is waiting for."""
        return f"{listed(names)}’s turn."

    def reminder(self, moment: Moment[V]) -> str:
        """Something that must stay in sight while others move."""
        return ""

    @abstractmethod
    def tallies(self, moment: Moment[V]) -> Sequence[str]:
        """How each seat is doing in this deal, or did in the last."""

    @abstractmethod
    def hand(self, moment: Moment[V]) -> Iterable[Held]: ...

    @abstractmethod
    def board(self, moment: Moment[V]) -> object:
        """What lies between the players."""

    def partner_of(self, seat: int) -> int | None:
        return None

    # Aloud

    def spoken(self, moment: Moment[V], hand: Sequence[Card]) -> Spoken:
        """For a viewer who has these cards in front of them."""
        view, seat = moment.view, moment.viewer.seat
        if seat is None or moment.shows_result or not view.hand_sizes[seat]:
            held = "You hold no cards."
        else:
            held = self.say_hand(hand) if hand else "You have not seen your cards."
        return Spoken(self.say_table(moment), self.say_score(moment), held)

    @abstractmethod
    def say_table(self, moment: Moment[V]) -> str:
        """What lies between the players, with what matters most first."""

    def say_score(self, moment: Moment[V]) -> str:
        """Each side's total, and then how the deal is going."""
        view, viewer = moment.view, moment.viewer
        totals = " ".join(f"{side.name}: {view.scores[side.seat]}." for side in self.sides(viewer))
        return f"Score. {totals} This deal. {by_seat(viewer, self.tallies(moment))}"

    def say_hand(self, hand: Sequence[Card]) -> str:
        """By suit, as in ``Clubs: two, king. Hearts: ace``."""
        suits: dict[str, list[str]] = {}
        for card in hand:
            suits.setdefault(card.suit.name.title(), []).append(card.rank.name.lower())
        return " ".join(f"{suit}: {', '.join(ranks)}." for suit, ranks in suits.items())

    # Results

    def sides(self, viewer: Viewer) -> Sequence[Side]:
        """Those who score, from the viewer's own onwards."""
        return [side_of(viewer, seat) for seat in clockwise(viewer)]

    def sheet(self, view: V) -> Sheet:
        accounts = getattr(view, "accounts", ())
        return Sheet(view.rules, view.scores, view.deal_scores, accounts, self.carried(view))

    def carried(self, view: V) -> Mapping[str, Sequence[int]]:
        """What each seat carries from deal to deal beside its score, by name."""
        return {}

    def headline(self, view: V, viewer: Viewer) -> str:
        """The result of the match if it is over, and otherwise of the last deal."""
        if not view.is_over:
            return "Deal over."
        if view.winners == (viewer.seat,):
            return "You win!"
        names = [viewer.names[seat] for seat in clockwise(viewer) if seat in view.winners]
        return f"{listed(names)} {'wins' if len(names) == 1 else 'share the win'}."

    def why(self, view: V, viewer: Viewer) -> str:
        """What the headline leaves out."""
        return ""


AnyPresenter = Presenter[Any]


def clockwise(viewer: Viewer) -> list[int]:
    """The seats from the viewer's own. A watcher stands behind seat 0."""
    first, seats = viewer.seat or 0, len(viewer.names)
    return [(first + step) % seats for step in range(seats)]


def side_of(viewer: Viewer, *seats: int) -> Side:
    """Those seats, which have the first one's scores."""
    return Side(viewer.who(seats), seats[0], tuple(viewer.names[seat] for seat in seats))


def by_seat(viewer: Viewer, facts: Sequence[str]) -> str:
    """A sentence for each seat, as in ``West: 1 point``."""
    return " ".join(f"{viewer.names[seat]}: {facts[seat]}." for seat in clockwise(viewer))


def the_cards(cards: Iterable[Move]) -> str:
    """``the two of clubs and the ace of spades``."""
    return listed([f"the {card.name}" for card in cards if isinstance(card, Card)])

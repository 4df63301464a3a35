"""What players read of a game. Each text is a whole sentence or label, with named blanks."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from cardcore.cards import Card, Suit
from cardcore.games.moves import Action, Move, write_move
from cardcore.games.views import TrickView, View
from cardcore.wording import counted

V = TypeVar("V", bound=View)
AnyTrickView = TypeVar("AnyTrickView", bound=TrickView)


class Told(NamedTuple):
    """Something that a move brought about. ``{name}`` is the seat's, and may be "You"."""

    seat: int
    text: str
    own_text: str  # for that seat, if it knows more or the grammar differs
    blanks: Mapping[str, object]
    opens_deal: bool = False  # it belongs to the next deal, and not to the one that the move ended


class Pile(NamedTuple):
    """Cards that lie between the players."""

    label: str
    cards: Sequence[Card] = ()  # face up, from the bottom
    face_down: int = 0  # how many lie under those
    move: Move | None = None  # what a click on it asks for
    is_fanned: bool = False  # so all its cards show, and not only the top one
    suit: Suit | None = None  # that must follow it
    laid_by: int | None = None  # the seat that played the top card
    is_still: bool = False  # the top card was there already, and so glides from nowhere


class Cell(NamedTuple):
    """What one seat did in one line of a deal's account, and the points that it came to."""

    note: str = ""
    points: int | None = None


class Line(NamedTuple):
    """A line of a deal's account. A seat's points in all the lines add up to its score."""

    label: str
    cells: tuple[Cell, ...]  # by seat; partners both have their team's


class Words(ABC, Generic[V]):
    """A game needs a title, a tagline and its rules. The rest improves on what is said here.

    Each method is given a view, and so can tell no secret. ``names`` has one for each seat.
    """

    title: str
    tagline: str
    unit = "point"  # what a score counts
    average = "Points a deal"  # a heading in the record
    ornament: tuple[str, str, str] = ("back", "back", "back")  # the codes of cards over the title

    @abstractmethod
    def how_to_play(self, rules: Any) -> Iterable[str]:
        """The rules as this table has chosen them, in a few short paragraphs."""

    def prompt(self, view: V) -> str:
        """What the seat to move should do."""
        return "Your turn."

    def question(self, view: V, card: Card) -> str:
        """Asks which of the actions that take that card is meant."""
        return f"How will you play the {self.card_name(view, card)}?"

    def offered(self, view: V) -> Sequence[Move]:
        """The moves that get a button. One that is not legal gives its reason when pressed."""
        return view.legal_moves

    def advice(self, view: V, move: Move) -> str:
        """The move as something to do, for a hint or a review."""
        if isinstance(move, Card):
            return f"play the {self.card_name(view, move)}"
        return move.advice if isinstance(move, Action) else f"bid {write_move(move)}"

    def card_name(self, view: V, card: Card) -> str:
        return card.name

    def piles(self, view: V) -> Sequence[Pile]:
        return ()

    def facts(self, view: V, names: Sequence[str]) -> Sequence[str]:
        """A few words each on the state of the deal, which stay in sight."""
        return ()

    def totals(self, view: V) -> Sequence[int]:
        """Each seat's score as it stands, with any points that count before their deal is over."""
        return view.scores

    def tally(self, view: V, seat: int) -> str:
        """How the seat is doing in this deal."""
        return counted(view.hand_sizes[seat], "card")

    def outcome(self, view: V, names: Sequence[str]) -> str:
        """How the last finished deal ended, if there is more to say than its points."""
        return ""

    def lines(self, rules: Any, account: Any) -> Iterable[Line]:
        """Explains one of the view's ``accounts``, for the score sheet."""
        return ()

    def result_tally(self, view: V, seat: int) -> str:
        """How the seat did in the last finished deal."""
        return f"scored {view.deal_scores[-1][seat]}"

    def carried(self, view: V) -> Mapping[str, Sequence[int]]:
        """What each seat carries from deal to deal beside its score, by its label."""
        return {}


class TrickWords(Words[AnyTrickView]):
    """The words of a game of tricks."""

    def prompt(self, view: AnyTrickView) -> str:
        return "Your turn." if view.trick else "Your lead."

    def tally(self, view: AnyTrickView, seat: int) -> str:
        return counted(view.tricks_won[seat], "trick")

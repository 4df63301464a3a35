"""The pieces of a match's page that a presenter fills in."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from cardcore.cards import Card, Suit
from cardcore.games import Play, Trick, View
from cardcore.games.words import Line
from cardcore.tables.events import Event, Viewer
from cardcore.tables.notice import Notice

V = TypeVar("V", bound=View)


class Moment(NamedTuple, Generic[V]):
    """A match as one viewer finds it."""

    view: V
    viewer: Viewer
    notice: Notice
    log: Sequence[Event]
    may_move: bool
    shows_result: bool


class Held(NamedTuple):
    """A card in the viewer's hand."""

    card: Card
    op: str  # what a click asks for; "" if it is a card to pick
    classes: str = ""
    remark: str = ""  # spoken after its name
    comes_from: int | None = None  # the seat that it glides from
    copy: int = 0  # how many like it are in sight before it, where there are two packs
    caption: str = ""  # under it, for the group of cards that it begins


class Order(NamedTuple):
    """A way to sort one's hand."""

    label: str
    key: Callable[[Card], Any] | None  # None for the game's own order
    done: str  # a sentence


class Key(NamedTuple):
    """A shortcut for a pile or a choice."""

    letter: str
    label: str
    op: str  # or how it begins


class Choice(NamedTuple):
    """A button in the middle of the table."""

    op: str
    label: str
    spoken: str
    is_hinted: bool
    is_barred: bool = False  # pressing it tells why
    suit: Suit | None = None
    is_answer: bool = False  # to how a card is to be played
    key: str = ""


class Stack(NamedTuple):
    """A pile between the players."""

    label: str
    top: Card | None  # if it is face up
    size: int
    spoken: str
    op: str  # what a click asks for, if anything
    classes: str
    suit: Suit | None = None  # that must follow it
    comes_from: int | None = None  # the seat that its top card glides from
    is_still: bool = False
    key: str = ""
    fanned: Sequence[Card] = ()  # those that show from under the top card


class Board(NamedTuple):
    """The middle of the table."""

    deal: int
    facts: Sequence[str] = ()
    piles: Sequence[Stack] = ()
    choices: Sequence[Choice] = ()
    trick: tuple[Play, ...] = ()
    finished: Trick | None = None  # it stays in the middle until the next is led


class Spoken(NamedTuple):
    """What a screen reader says at the press of a key."""

    table: str
    score: str
    hand: str


class Side(NamedTuple):
    """A player or a team, as a result and a score sheet list them."""

    name: str
    seat: int  # whose scores are the side's
    members: tuple[str, ...]  # their names


class Sheet(NamedTuple):
    """All of a view that the score sheet is made from."""

    rules: Any
    scores: Sequence[int]
    deal_scores: Sequence[Sequence[int]]
    accounts: Sequence[Any]  # the game's own, of each finished deal
    carried: Mapping[str, Sequence[int]]


class Account(NamedTuple):
    """A finished deal, as the score sheet and the result explain it. Figures are by side."""

    deal: int
    lines: tuple[Line, ...]
    points: tuple[int, ...]
    totals: tuple[int, ...]  # once it had been scored


class Picture(NamedTuple):
    """A move, as a review draws it."""

    card: Card | None = None
    suit: Suit | None = None  # that is named with the card
    figure: str = ""  # with no card: a bid or a rank, drawn large
    word: str = ""  # and a label, drawn small


class Spread(NamedTuple):
    """Cards that were laid face up to be scored, as a review shows them at the end of a deal."""

    title: str
    tally: str
    cards: Sequence[Card]
    words: str = ""  # under them
    gaps: Sequence[Card] = ()  # with any, the cards lie close in groups that end with these


class Opening(NamedTuple):
    """What came before a deal's first lead, as a review tells it."""

    title: str
    label: str  # short enough for a chart
    story: str
    tallies: Sequence[str]  # by seat

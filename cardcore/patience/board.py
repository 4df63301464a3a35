"""A patience's places and cards as a page draws them. All of it follows from a view."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cardcore.cards import Card, Rank, Suit
from cardcore.games import Move, PatienceView, Shift
from cardcore.games.patience import TURN, patience_of, piles_of
from cardcore.games.places import SAME_SUIT, Column, Foundation, Piles, Place, Seen, Stock, Waste
from cardcore.match.presenters.base import sentence
from cardcore.wording import counted

Lifted = tuple[str, int]  # a place's code, and how many cards from its top


class Shown(NamedTuple):
    """A card."""

    code: str = ""  # "" while it is face down
    label: str = ""  # of its button, if it has an op
    op: str = ""  # what a tap asks for
    targets: str = ""  # the codes of the places that would take it, the best first
    classes: str = ""


class Spot(NamedTuple):
    """A place, and the cards in it from the bottom."""

    code: str
    noun: str
    number: int
    label: str
    cards: Sequence[Shown]
    size: int
    op: str  # of the stock, or of a place that would take the picked cards
    classes: str
    spoken: str


class Board(NamedTuple):
    """The columns, and the places to their left and right."""

    supply: Sequence[Spot]  # the stock, the waste and the cells
    foundations: Sequence[Spot]
    columns: Sequence[Spot]
    draw: int  # how many cards of the waste are spread out

    @property
    def spoken(self) -> str:
        """All but the columns."""
        return " ".join(spot.spoken for spot in (*self.supply, *self.foundations))


class Marks(NamedTuple):
    """What is pointed out, and what a tap does."""

    hinted: Move | None = None
    faulted: Move | None = None
    picked: Lifted | None = None
    is_placing: bool = False  # a tap picks a card up, and does not send it


def board_of(view: PatienceView, marks: Marks, open_piles: Piles | None = None) -> Board:
    """With ``open_piles`` the face-down cards are shown too, as in a review."""
    piles, targets = piles_of(view), targets_of(view)
    if isinstance(hinted := marks.hinted, Shift):
        targets[hinted.source, hinted.cards].sort(key=lambda code: code != hinted.target)
    supply, foundations, columns = rows = list[Spot](), list[Spot](), list[Spot]()
    for place in patience_of(view).layout:
        pile, is_stock = piles[place.code], isinstance(place, Stock)
        faces = () if is_stock else (open_piles or piles)[place.code]
        cards = [_shown(place, pile, faces, n, targets, marks) for n in range(len(faces))]
        op, label = _button(view, place, targets, marks)
        classes = _marked(place, pile, marks, TURN in view.legal_moves)
        about = place.code, place.noun, place.number
        spot = Spot(*about, label, cards, len(pile), op, classes, _spoken(place, pile))
        rows[isinstance(place, Foundation) + 2 * isinstance(place, Column)].append(spot)
    return Board(supply, foundations, columns, getattr(view.rules, "draw", 1))


def targets_of(view: PatienceView) -> dict[Lifted, list[str]]:
    """For each card or run that can move, the places that would take it, the best first.

    That is a foundation, then a card of its own suit, then any card, then a cell and last an empty
    column. Of those that are alike the next to the right comes first, so taps go round them all.
    """
    piles, places = piles_of(view), patience_of(view).places()
    order = list(places)

    def distance(move: Shift) -> tuple[int, int]:
        place, onto = places[move.target], piles[move.target]
        if isinstance(place, Foundation):
            return 0, place.number
        if not isinstance(place, Column):
            return 5 if move.source[0] == place.letter else 3, place.number
        is_own_suit = onto and SAME_SUIT.allows(onto[-1], piles[move.source][-move.cards])
        steps = (order.index(move.target) - order.index(move.source)) % len(order)
        return 1 if is_own_suit else 2 if onto else 4, steps

    targets = defaultdict(list)
    for move in sorted((m for m in view.legal_moves if isinstance(m, Shift)), key=distance):
        targets[move.source, move.cards].append(move.target)
    return targets


def safe_move(view: PatienceView) -> Shift | None:
    """One to a foundation, of a card on which no other could still want to lie."""
    piles, places = piles_of(view), patience_of(view).places()
    home = {pile[-1].suit: len(pile) for pile in view.foundations if pile}
    columns = [place for place in places.values() if isinstance(place, Column)]
    for move in view.legal_moves:
        if not (isinstance(move, Shift) and isinstance(places[move.target], Foundation)):
            continue
        if isinstance(places[move.source], Waste) and getattr(view.rules, "draw", 1) > 1:
            continue  # it would change which cards come up
        card = piles[move.source][-1]
        assert card
        lower = [Card(Rank(card.value - 1), suit) for suit in Suit] if card.value > 2 else []
        wanting = [each for each in lower if home.get(each.suit, 0) < each.value]
        if not any(column.builds.allows(card, each) for column in columns for each in wanting):
            return move
    return None


def has_secrets(view: PatienceView) -> bool:
    """Whether any card is face down."""
    return any(None in pile for pile in piles_of(view).values())


def _shown(
    place: Place, pile: Seen, faces: Seen, n: int, targets: Mapping[Lifted, list[str]], marks: Marks
) -> Shown:
    if not (card := faces[n]):
        return Shown()
    if not pile[n]:
        return Shown(card.code, classes="down")
    lifted = source, cards = place.code, len(pile) - n
    if not (place.is_played and (cards == 1 or isinstance(place, Column))):
        return Shown(card.code)
    to, classes = targets.get(lifted, []), ["stays"] * (cards > place.gives(pile))
    for name, move in (("hinted", marks.hinted), ("faulted", marks.faulted)):
        classes += [name] * (isinstance(move, Shift) and (move.source, move.cards) == lifted)
    op = f"pick:{source}-{cards}"
    if marks.picked == lifted:
        op, classes = "resume", ["picked"]
    elif to and ("hinted" in classes or not (marks.is_placing or isinstance(place, Foundation))):
        op = f"play:{Shift(source, to[0], cards).code}"
    label = card.name if cards == 1 else f"{card.name}, under {cards - 1}"
    return Shown(card.code, label, op, " ".join(to), " ".join(classes))


def _button(
    view: PatienceView, place: Place, targets: Mapping[Lifted, list[str]], marks: Marks
) -> tuple[str, str]:
    """The op and the label of the place itself."""
    words = patience_of(view).words
    if isinstance(place, Stock):
        return f"play:{TURN.code}", f"{sentence(words.advice(view, TURN))}, {view.stock_size} left"
    if marks.picked and place.code in targets.get(marks.picked, ()):
        move = Shift(marks.picked[0], place.code, marks.picked[1])
        return f"play:{move.code}", sentence(words.advice(view, move))
    return "", sentence(place.name.removeprefix("the "))


def _marked(place: Place, pile: Seen, marks: Marks, may_turn: bool) -> str:
    if isinstance(place, Stock):
        moves = {"hinted": marks.hinted, "faulted": marks.faulted}
        classes = [name for name, move in moves.items() if move == TURN]
        return " ".join(classes + ["turns-over"] * (may_turn and not pile))
    return "goal" if isinstance(marks.hinted, Shift) and marks.hinted.target == place.code else ""


def _spoken(place: Place, pile: Seen) -> str:
    name, up = sentence(place.name.removeprefix("the ")), [card.name for card in pile if card]
    if isinstance(place, Stock) and pile:
        return f"{name}: {counted(len(pile), 'card')}."
    if isinstance(place, Waste | Foundation):
        up = up[-1:]
    elif down := len(pile) - len(up):
        up.insert(0, f"{down} face down")
    return f"{name}: {', '.join(up) or 'empty'}."

"""Each op of the table's forms: read its fields, call the table, say what happened."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cardcore.cards import ALL_CARDS
from cardcore.notation import NotationError, read_changes
from cardcore.notice import Notice
from cardcore.preferences import Preferences
from cardcore.shuffle import is_random, random_seed
from cardcore.table.model import ORDERING_NAMES, Piece, Place, Table
from cardcore.tables.forms import (
    Form,
    InvalidError,
    RefusedError,
    deal_name,
    finite_number,
    one_of,
    whole_number,
    within_limit,
)
from cardcore.wording import counted, listed, quoted

LONGEST_TYPED_TEXT = 2000
_MOST_NAMED = 7  # a longer list of cards is only counted: the hand is easier to read
_ORDERED = {
    "hearts": "Sorted for Hearts.",
    "spades": "Sorted for Spades.",
    "gofish": "Sorted for Go Fish.",
    "dealt": "The hand is in the order it was dealt.",
}
_DESTINATIONS = {
    Place.DECK: "the top of the deck",
    Place.HAND: "the hand",
    Place.FELT: "the felt",
    Place.DISCARD: "the discard pile",
}


class Command(NamedTuple):
    """What an action is given beside the table."""

    argument: str  # what follows the colon in the op
    form: Form
    preferences: Preferences


class Action(NamedTuple):
    """An op. ``apply`` raises RefusedError, or returns the notice."""

    apply: Callable[[Table, Command], Notice]
    label: str  # what undo calls it


def _deal(table: Table, command: Command) -> Notice:
    count = 1
    if command.form["op"] != "deal":
        count = whole_number(command.argument, 1, len(ALL_CARDS), "The number of cards to deal")
    pieces = table.deal(count, face_up=not command.preferences.face_down)
    text = f"Dealt {_named(pieces)}. {len(table.deck) or 'None'} left in the deck."
    return Notice(text, [piece.id for piece in pieces])


def _flip(table: Table, command: Command) -> Notice:
    piece = table.flip(_card_id(command.argument))
    return Notice(
        f"Turned up {_named([piece])}." if piece.is_face_up else "Turned a card face down."
    )


def _remove(table: Table, command: Command) -> Notice:
    return Notice(f"Discarded {_named([table.move(_card_id(command.argument), Place.DISCARD)])}.")


def _move(table: Table, command: Command) -> Notice:
    id = _card_id(command.form.get("card", ""))
    to = Place(one_of(command.form.get("to", ""), _DESTINATIONS, "a place"))
    x, y = (finite_number(command.form.get(axis, "50"), "A position") for axis in "xy")
    if id != Place.DECK:
        piece = table.move(id, to)
    elif to is Place.DECK:
        raise RefusedError("That card is already on top of the deck.")
    else:
        [piece] = table.deal(1, face_up=not command.preferences.face_down, to=to)
    piece.move_to(x, y)
    name = "a card" if to is Place.DECK else _named([piece])
    spot = f", {piece.x:.0f}% across and {piece.y:.0f}% down" if to is Place.FELT else ""
    return Notice(f"Moved {name} to {_DESTINATIONS[to]}{spot}.")


def _order(table: Table, command: Command) -> Notice:
    table.ordering = one_of(command.form.get("ordering", ""), ORDERING_NAMES, "an ordering")
    return Notice(_ORDERED[table.ordering])


def _shuffle(table: Table, _: Command) -> Notice:
    table.shuffle()
    return Notice(f"Shuffled the {counted(len(table.deck), 'card')} in the deck.")


def _reset(table: Table, _: Command) -> Notice:
    table.start(random_seed())
    return Notice("A new deck: 52 cards, shuffled.")


def _start(table: Table, command: Command) -> Notice:
    table.start(deal_name(command.form.get("deal", "")))
    which = "shared deal" if is_random(table.deal_name) else f"deal {quoted(table.deal_name)}"
    return Notice(f"Started the {which}.")


def _share(table: Table, _: Command) -> Notice:
    since = ", before the deck was shuffled" if table.is_reshuffled else ""
    return Notice(f"The link starts this deal as it began{since}.", shared_deal=table.deal_name)


def _hide(table: Table, _: Command) -> Notice:
    table.set_hidden(True)
    return Notice("The hand is hidden.")


def _show(table: Table, _: Command) -> Notice:
    table.set_hidden(False)
    return Notice("The hand is shown.")


def _type(table: Table, command: Command) -> Notice:
    text = within_limit(command.form.get("cards", ""), LONGEST_TYPED_TEXT, "A list of cards")
    try:
        changes = read_changes(text)
    except NotationError as error:
        raise RefusedError(str(error)) from error
    if not changes:
        raise RefusedError("Type some cards first, such as +QC -3C or queen of spades.")
    added = table.change(changes)
    sentences = []
    for verb, adds in (("Added", True), ("Discarded", False)):
        names = list(dict.fromkeys(f"the {c.card.name}" for c in changes if c.adds is adds))
        if names:
            sentences.append(f"{verb} {_shortened(names)}.")
    return Notice(" ".join(sentences), [piece.id for piece in added])


def _card_id(text: str) -> str:
    if not text:
        raise InvalidError("That action needs a card.")
    return text


def _named(pieces: Sequence[Piece]) -> str:
    """The cards by name only if they are in plain sight."""
    if not all(piece.is_shown for piece in pieces):
        return counted(len(pieces), "hidden card")
    if not all(piece.is_face_up for piece in pieces):
        return counted(len(pieces), "face-down card")
    return _shortened([f"the {piece.card.name}" for piece in pieces])


def _shortened(names: Sequence[str]) -> str:
    return listed(names) if len(names) <= _MOST_NAMED else counted(len(names), "card")


ACTIONS = {
    "deal": Action(_deal, "the deal"),
    "flip": Action(_flip, "the flip"),
    "remove": Action(_remove, "the discard"),
    "move": Action(_move, "the move"),
    "order": Action(_order, "the sort"),
    "shuffle": Action(_shuffle, "the shuffle"),
    "reset": Action(_reset, "the new deck"),
    "start": Action(_start, "the named deal"),
    "share": Action(_share, "the link"),
    "hide": Action(_hide, "hiding the hand"),
    "show": Action(_show, "showing the hand"),
    "type": Action(_type, "the typed cards"),
}

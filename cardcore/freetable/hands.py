"""What a person does with their own hand. Nobody else is told."""

from cardcore.freetable.model import OWN_ORDER, Tabletop, ordering_names
from cardcore.freetable.picks import picked
from cardcore.freetable.sight import Sight
from cardcore.tables.forms import RefusedError, is_on, one_of, whole_number
from cardcore.tables.notice import Notice
from cardcore.tables.table import Command, Outcome, Table


def order(table: Table[Tabletop], command: Command) -> Outcome:
    hand = table.state.hands[command.seat]
    name = one_of(command.form.get("ordering", ""), ordering_names(), "an ordering")
    if name == OWN_ORDER and not hand.arranged:
        hand.arranged = hand.in_order()
    was, hand.ordering = hand.ordering, name
    table.record(command.seat, "order", name)
    return _outcome(table, "the sort" if name != was else "")


def arrange(table: Table[Tabletop], command: Command) -> Outcome:
    """Put cards of the hand together at a place, from 1, or one place to the left or right."""
    top, seat = table.state, command.seat
    hand, chosen = top.hands[seat], set(picked(top, seat, command.form.get("card", "")))
    if not chosen.issubset(hand.cards):
        raise RefusedError("Only the cards in your hand can be arranged.")
    shown = hand.in_order()
    moved = [piece for piece in shown if piece in chosen]
    others = [piece for piece in shown if piece not in chosen]
    if step := {"left": -1, "right": 1}.get(command.argument):
        place = shown.index(moved[0]) + step
    else:
        place = whole_number(command.argument, 1, top.pack.size, "A place in the hand") - 1
    place = min(max(place, 0), len(others))
    hand.arranged, hand.ordering = [*others[:place], *moved, *others[place:]], OWN_ORDER
    table.record(seat, "arrange", *Sight.of(top, moved, seat), place + 1, len(shown))
    picks = {field: command.form.get(field, "") for field in ("card", "side")}
    return _outcome(table, "arranging the hand")._replace(notice=Notice(draft=picks))


def hide(table: Table[Tabletop], command: Command) -> Outcome:
    """``hide`` and ``show``."""
    hand = table.state.hands[command.seat]
    was, hand.is_hidden = hand.is_hidden, command.op == "hide"
    table.record(command.seat, command.op)
    step = "hiding the hand" if hand.is_hidden else "showing the hand"
    return _outcome(table, step if hand.is_hidden != was else "")


def pick(table: Table[Tabletop], command: Command) -> Outcome:
    """Whether a click picks a card or flips it. Like a preference, this is no step to undo."""
    table.state.hands[command.seat].is_picking = is_on(command.argument, "a switch's setting")
    table.record(command.seat, "picking", command.argument)
    return Outcome()


def _outcome(table: Table[Tabletop], step: str) -> Outcome:
    """In company it is no step, or it would stand between someone else and their undo."""
    return Outcome(step="" if table.state.is_shared else step)

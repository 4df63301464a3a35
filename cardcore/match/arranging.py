"""A hand in its holder's order, in a game whose presenter has ``orders``.

An order is one of those by its name, or else the codes of cards. The game's own is "".
"""

from cardcore.cards import Card
from cardcore.match.model import Match
from cardcore.match.presenters.base import AnyPresenter
from cardcore.snapshots import write_cards
from cardcore.tables.forms import Form, RefusedError, one_of, whole_number


def arranged(presenter: AnyPresenter, match: Match, seat: int | None) -> tuple[Card, ...]:
    """The seat's hand. A card that its order lacks comes last."""
    hand, order = match.view(seat).hand, match.orders.get(str(seat), "")
    if order in presenter.orders:
        key = presenter.orders[order].key
        return tuple(sorted(hand, key=key)) if key else hand
    codes = [*order.split(), *(card.code for card in hand)]
    return tuple(sorted(hand, key=lambda card: codes.index(card.code)))


def arrange(presenter: AnyPresenter, match: Match, seat: int, name: str, form: Form) -> str:
    """Sort by the order of that name, or else move the form's card, and say so.

    Raises RefusedError.
    """
    if not presenter.orders:
        raise RefusedError(f"In {presenter.title} a hand keeps the order that it has.")
    if match.shows_result(seat):
        raise RefusedError("The deal is over, so there is no hand to arrange.")
    if name:
        match.orders[str(seat)] = one_of(name, presenter.orders, "an order")
        return presenter.orders[name].done
    hand = {card.code: card for card in arranged(presenter, match, seat)}
    if form.get("card") not in hand:
        raise RefusedError("You do not hold that card.")
    place = whole_number(form.get("place", ""), 1, len(hand), "The place")
    card = hand.pop(form["card"])
    others = [*hand.values()]
    match.orders[str(seat)] = write_cards([*others[: place - 1], card, *others[place - 1 :]])
    return f"The {card.name} is now card {place} of {len(others) + 1}."


def keep_orders(presenter: AnyPresenter, match: Match, *, is_new_deal: bool) -> None:
    """After a move, new cards join the end of each order of cards, which lasts for its deal.

    A card that has left keeps its place, in case the move is undone.
    """
    for seat in range(match.game.players):
        order = match.orders.get(str(seat), "")
        if order and order not in presenter.orders:
            codes = [] if is_new_deal else f"{order} {write_cards(match.view(seat).hand)}".split()
            match.orders[str(seat)] = " ".join(dict.fromkeys(codes))

"""Why the expert at Crazy Eights prefers its move: the first fact that speaks for it."""

from collections.abc import Iterator

from cardcore.bots import default
from cardcore.bots.crazyeights.casual import held
from cardcore.bots.crazyeights.expert import next_seat, seen
from cardcore.bots.sampling import Trials
from cardcore.cards import Card, Suit
from cardcore.games import Move
from cardcore.games.crazyeights import DRAW_TWO, POINTS, REVERSE, SKIP, WILD, CrazyEightsView
from cardcore.games.moves import card_of, suit_named
from cardcore.ranks import plural
from cardcore.wording import counted

_NEARLY_OUT = 2  # cards
_LACKING = "The next player drew a card when the suit was {suit}, and so may have none."


def explain(view: CrazyEightsView, trials: Trials, other: Move) -> str:
    """Why the best move is better than that other."""
    return next(_reasons(view, trials.best, other), "") or default.explain(view, trials, other)


def commend(view: CrazyEightsView, trials: Trials) -> str:
    """That a card beats drawing says less than why it is this card."""
    best, reason = trials.best, explain(view, trials, trials.runner_up)
    rivals = [move for move in view.legal_moves if card_of(move) and move != best]
    if isinstance(best, Card) and rivals:
        return next(_reasons(view, best, max(rivals, key=trials.mean)), reason)
    return reason


def _reasons(view: CrazyEightsView, best: Move, other: Move) -> Iterator[str]:
    if len(view.hand) == 1:
        yield "It is your last card, so you go out and win the deal."
    elif isinstance(best, Card):
        yield from _for_a_card(view, best, other)
    elif suit := suit_named(best):
        yield from _for_an_eight(view, suit, other)
    elif suit_named(other):
        yield "It keeps your eight, which goes on anything, to go out with later."
    elif view.drew_on[next_seat(view)] is view.suit:
        yield f"The suit stays {view.suit.name.lower()}, and the next player seems to have none."


def _for_a_card(view: CrazyEightsView, card: Card, other: Move) -> Iterator[str]:
    if view.rules.special_cards:
        cards = counted(view.hand_sizes[next_seat(view)], "card")
        if card.rank is DRAW_TWO and view.stock_size > 1:
            yield f"The next player, who has {cards}, must draw two and miss a turn."
        elif card.rank is SKIP:
            yield f"The next player, who has {cards}, misses a turn."
    if isinstance(other, Card):
        yield from _between_cards(view, card, other)
    elif suit_named(other):
        yield "It keeps your eight, which goes on anything, for when nothing else fits."
    else:
        yield from _rather_than_none(view, card)


def _rather_than_none(view: CrazyEightsView, card: Card) -> Iterator[str]:
    """Why to play the card, and not to draw or pass."""
    suit, follow = card.suit.name.lower(), view.suit.name.lower()
    more, is_only = held(view, card.suit) - 1, len(view.legal_moves) == 2
    if len(view.hand) == 2:
        last = view.hand[view.hand[0] is card]
        yield f"It leaves you with only the {last.name} to get rid of."
    if card in view.drawn:
        yield f"You have just drawn it, and it goes on the {view.top.name}."
    if view.drew_on[next_seat(view)] is card.suit and not _changes_order(view, card):
        yield _LACKING.format(suit=suit)
    if more:
        yield f"You will still hold {_so_many(more, card.suit)} to follow it with."
    if card.suit is view.suit and is_only:
        yield f"The suit is {follow}, and this is your only card that fits."
    if card.suit is view.suit:
        yield f"The suit is {follow}, so you can get rid of it now."
    if is_only:
        yield f"You have no {follow}, but it has the same rank as the {view.top.name}."
    yield f"It has the same rank as the {view.top.name}, so you can get rid of it now."


def _between_cards(view: CrazyEightsView, card: Card, other: Card) -> Iterator[str]:
    if card.suit is not other.suit:
        if (more := held(view, card.suit) - 1) >= held(view, other.suit):
            yield f"You will still hold {_so_many(more, card.suit)} to follow it with."
        if not _changes_order(view, card):
            yield from _against_rivals(view, card.suit, other.suit)
    if POINTS[card] > POINTS[other]:
        yield (
            f"A rival who goes out would score {POINTS[card]} for it, and only {POINTS[other]} for "
            f"your {other.name}."
        )
    ranks = [each.rank for each in (*view.hand, *view.discards)]
    if (alike := ranks.count(card.rank)) > ranks.count(other.rank):
        yield f"You have seen {alike} {plural(card.rank)}, so a rival is less likely to match it."


def _for_an_eight(view: CrazyEightsView, suit: Suit, other: Move) -> Iterator[str]:
    rest = [card for card in view.hand if card.rank is not WILD]
    fewest = min(size for seat, size in enumerate(view.hand_sizes) if seat != view.seat)
    if not rest:
        yield "You hold only eights, so you can follow any suit."
    length, instead = held(view, suit), suit_named(other)
    if not instead and fewest <= _NEARLY_OUT:
        yield f"A rival has only {counted(fewest, 'card')}, and would score 50 for your eight."
    if length and (not instead or length > held(view, instead)):
        if any(card_of(move) in rest for move in view.legal_moves):
            yield f"A kept eight may cost 50, and you hold {_so_many(length, suit)} for later."
        yield f"Only an eight fits, and you hold {_so_many(length, suit)} to follow it with."
    if instead and instead is not suit:
        yield from _against_rivals(view, suit, instead)
    if length:
        yield f"You hold {_so_many(length, suit)} to follow it with."


def _against_rivals(view: CrazyEightsView, suit: Suit, instead: Suit) -> Iterator[str]:
    name, more, fewer = suit.name.lower(), seen(view, suit), seen(view, instead)
    if view.drew_on[next_seat(view)] is suit:
        yield _LACKING.format(suit=name)
    if more > max(fewer, 1):
        yield (
            f"Leaving out eights, you have seen {more} {name} and {_so_many(fewer, instead)}, so "
            f"the others may have fewer {name}."
        )


def _changes_order(view: CrazyEightsView, card: Card) -> bool:
    """Whether someone other than the next player may have to follow the card."""
    return view.rules.special_cards and card.rank in (DRAW_TWO, REVERSE, SKIP)


def _so_many(count: int, suit: Suit) -> str:
    return counted(count, suit.name.lower().removesuffix("s"))

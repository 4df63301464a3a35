"""Why the expert prefers its move to another: a fact of the hand if one tells them apart."""

from collections.abc import Iterator

from cardcore.bots.engine.cardsense import of_suit
from cardcore.bots.ohhell.expert import Results
from cardcore.bots.ohhell.facts import is_last, loses, needed, top_trumps, unseen, wants_no_more
from cardcore.bots.sampling import Trials
from cardcore.cards import Card, Rank
from cardcore.games import Move
from cardcore.games.ohhell import OhHellView
from cardcore.games.tricks import HEIGHT
from cardcore.wording import counted

_TELLING = 3  # in a hundred: a smaller difference in the chance of the bid is no reason


def explain(view: OhHellView, trials: Trials, other: Move) -> str:
    best = trials.best
    if not (isinstance(best, Card) and isinstance(other, Card)):
        return f"{_holding(view)} {_in_trials(view, trials, other)}"
    shared = set(_facts(view, other, best))
    fact = next((fact for fact in _facts(view, best, other) if fact not in shared), None)
    return f"{_standing(view)} {fact or _in_trials(view, trials, other)}"


def _holding(view: OhHellView) -> str:
    trumps = of_suit(view.hand, view.trumps)
    high = [card for card in view.hand if card.rank in (Rank.ACE, Rank.KING) and card not in trumps]
    others = {0: "no other ace or king", 1: "1 other ace or king"}.get(
        len(high), f"{len(high)} other aces or kings"
    )
    if len(view.hand) == 1:
        return "Your card is a trump." if trumps else "Your card is not a trump."
    if not trumps:
        return f"You hold no trumps, and {others.replace('other ', '')}."
    if len(trumps) == 1:
        return f"You hold the {trumps[0].rank.name.lower()} of trumps, and {others}."
    return f"You hold {len(trumps)} trumps up to the {trumps[-1].rank.name.lower()}, and {others}."


def _is_lost(view: OhHellView) -> bool:
    """Whether the seat cannot end with exactly its bid."""
    return not len(top_trumps(view)) <= needed(view) <= len(view.hand)


def _standing(view: OhHellView) -> str:
    if _is_lost(view):
        if 0 <= needed(view) <= len(view.hand):
            return "Your top trumps will take you past your bid."
        return "Your bid is lost, but each trick still scores."
    if need := needed(view):
        return f"You need {counted(need, 'trick')} of the {len(view.hand)} left."
    return "You want no more tricks."


def _facts(view: OhHellView, card: Card, other: Card) -> Iterator[str]:
    """What is true of the card and serves the seat's aim, beside the other card."""
    if _is_lost(view):
        yield from _to_win(view, card, other)
    elif wants_no_more(view):
        if (
            needed(view)
            and card not in top_trumps(view)
            and loses(view, card)
            and not loses(view, other)
        ):
            yield "Your top trumps are sure of that, so lose this one."
        yield from _to_lose(view, card, other)
    else:
        yield from _to_win(view, card, other)


def _to_win(view: OhHellView, card: Card, other: Card) -> Iterator[str]:
    is_lower = card.suit is other.suit and HEIGHT[card] < HEIGHT[other]
    if loses(view, card):
        if loses(view, other) and (is_lower or other.suit is view.trumps is not card.suit):
            yield f"This card loses as the {other.name} would, and keeps that for later."
        return
    if is_last(view) or card in top_trumps(view):
        yield "This card is sure to take this one."
        if is_lower or (other in top_trumps(view) and card.suit is not view.trumps):
            yield f"This card is enough to win, and keeps the {other.name} for later."
    if view.trick and card.suit is not view.trick[0].card.suit:
        yield f"You have no {view.trick[0].card.suit.name.lower()}, and this trump leads the trick."
    if all(HEIGHT[each] < HEIGHT[card] for each in of_suit(unseen(view), card.suit)):
        yield "No higher card of its suit is out, so only a trump can beat it."


def _to_lose(view: OhHellView, card: Card, other: Card) -> Iterator[str]:
    is_higher = card.suit is other.suit and HEIGHT[card] > HEIGHT[other]
    is_a_danger = is_higher or card.suit is view.trumps is not other.suit
    if loses(view, card):
        yield "This card is sure to lose."
        if is_a_danger:
            yield f"This card loses now, and is more likely than the {other.name} to win later."
    elif is_last(view) and is_higher and not needed(view):
        yield "You must take this one, so be rid of the higher card."


def _in_trials(view: OhHellView, trials: Trials, other: Move) -> str:
    ours, theirs = (trials.worths[move] for move in (trials.best, other))
    assert isinstance(ours, Results)
    assert isinstance(theirs, Results)
    made, rival = round(100 * ours.made), round(100 * theirs.made)
    instead = f"the {other.name}" if isinstance(other, Card) else f"a bid of {other}"
    if made >= rival + _TELLING:
        return f"In trials this makes your bid {made}% of the time, and {instead} {rival}%."
    if (gain := round(trials.cost(other).mean, 1)) > 0:
        return f"In trials this gains {gain} points more on your rivals than {instead}."
    return f"In trials {instead} does about as well."

"""Why the expert prefers its move to another: a fact of the hand, if one tells them apart."""

from collections.abc import Iterator
from functools import partial

from cardcore.bots.engine.cardsense import KING, of_suit, playable, stand_ins
from cardcore.bots.ohhell.casual import misfit
from cardcore.bots.ohhell.expert import Results
from cardcore.bots.ohhell.facts import is_last, loses, needed, top_trumps, unseen, wants_no_more
from cardcore.bots.sampling import Trials
from cardcore.cards import Card
from cardcore.games import Move
from cardcore.games.ohhell import OhHellView
from cardcore.games.tricks import HEIGHT, beats
from cardcore.wording import counted

_TELLING = 3  # in a hundred: a smaller difference in the chance of the bid is no reason


def explain(view: OhHellView, trials: Trials, other: Move) -> str:
    """One sentence: what the seat holds or needs, and why the best move serves that."""
    best = trials.best
    if not (isinstance(best, Card) and isinstance(other, Card)):
        return f"{_holding(view)}: {_in_trials(trials, other)}."
    alike = stand_ins(view, playable(view))
    if alike[other] is alike[best]:
        different = [card for card in alike if alike[card] is not alike[best]]
        if not different:
            return f"{_standing(view)}: no card between yours is out, so they are all as good."
        other = max(different, key=trials.mean)
    facts, shared = _facts(view, best, other), set(_facts(view, other, best))
    fact = next((fact for fact in facts if fact not in shared), None)
    return f"{_standing(view)}: {fact or _in_trials(trials, other)}."


def _holding(view: OhHellView) -> str:
    if view.barred_bid == min(range(view.tricks_in_deal + 1), key=partial(misfit, view)):
        return f"Your cards suggest {view.barred_bid}, which the dealer may not bid"
    trumps = of_suit(view.hand, view.trumps)
    if not trumps:
        top = max(view.hand, key=HEIGHT.__getitem__)
        return f"Your top card is the {top.name}, with no trump"
    top, others = trumps[-1], [card for card in view.hand if card not in trumps]
    if trumps[1:]:
        return f"You have {len(trumps)} trumps, up to the {top.rank.name.lower()}"
    if others and HEIGHT[high := max(others, key=HEIGHT.__getitem__)] >= KING:
        return f"You have the {top.rank.name.lower()} of trumps and the {high.name}"
    return f"Your only trump is the {top.rank.name.lower()}"


def _is_lost(view: OhHellView) -> bool:
    """Whether the seat cannot end with exactly its bid."""
    return not len(top_trumps(view)) <= needed(view) <= len(view.hand)


def _standing(view: OhHellView) -> str:
    need = needed(view)
    if not 0 <= need <= len(view.hand):
        return "Your bid is lost, but tricks still score"
    if _is_lost(view):
        return "Your trumps must take you past your bid"
    if need and wants_no_more(view):
        return "Your trumps will take all that you need"
    return f"You need {counted(need, 'more trick')}" if need else "You want no more tricks"


def _facts(view: OhHellView, card: Card, other: Card) -> Iterator[str]:
    """What is true of the card and serves the seat's aim, beside the other card."""
    return (_to_lose if wants_no_more(view) else _to_win)(view, card, other)


def _to_win(view: OhHellView, card: Card, other: Card) -> Iterator[str]:
    is_weaker = beats(other, card, view.trumps)
    if loses(view, card):
        if is_weaker and loses(view, other):
            yield f"the {other.name} would lose too, so keep it for later"
        elif _is_sure(view, other) and len(view.hand) > needed(view) > 0 and not _is_lost(view):
            yield f"let this one go, and keep the {other.name} for later"
        return
    if _is_sure(view, card):
        yield "this card is sure to win"
        if is_weaker:
            yield f"this card is enough, so keep the {other.name} for later"
    if view.trick and card.suit is not (led := view.trick[0].card.suit):
        yield f"you have no {led.name.lower()}, so you can trump"
    if all(HEIGHT[each] < HEIGHT[card] for each in of_suit(unseen(view), card.suit)):
        yield "no card of its suit that is still out can beat it"


def _to_lose(view: OhHellView, card: Card, other: Card) -> Iterator[str]:
    is_stronger = beats(card, other, view.trumps)
    if loses(view, card):
        yield "this card is sure to lose"
        if is_stronger:
            yield f"this card loses now, and the {other.name} is safer to keep"
    elif is_stronger and is_last(view) and all(not loses(view, each) for each in playable(view)):
        yield "you must take this one, so be rid of the higher card"


def _is_sure(view: OhHellView, card: Card) -> bool:
    return not loses(view, card) and (is_last(view) or card in top_trumps(view))


def _in_trials(trials: Trials, other: Move) -> str:
    ours, theirs = trials.worths[trials.best], trials.worths[other]
    assert isinstance(ours, Results)
    assert isinstance(theirs, Results)
    made, rival = round(100 * ours.made), round(100 * theirs.made)
    instead = f"the {other.name}" if isinstance(other, Card) else f"a bid of {other}"
    if made >= rival + _TELLING and isinstance(other, Card):
        return f"in trials this makes your bid {made}% of the time, and {instead} {rival}%"
    if made >= rival + _TELLING:
        return f"in trials you make it {made}% of the time, and {instead} only {rival}%"
    if (gain := round(trials.cost(other).mean, 1)) > 0:
        return f"in trials this does {gain} points better than {instead}"
    return f"in trials {instead} does about as well"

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
from cardcore.games.tricks import HEIGHT, beats, winning_play
from cardcore.wording import counted

_TELLING = 3  # in a hundred: a smaller difference in the chance of the bid is no reason


def explain(view: OhHellView, trials: Trials, other: Move) -> str:
    """Two sentences: what the seat holds or needs, and why the best move serves that."""
    best = trials.best
    if isinstance(best, Card) and isinstance(other, Card):
        return f"{_standing(view)} {next(_for_a_card(view, trials, best, other))}"
    return f"{_holding(view)} {_for_a_bid(trials, other)}"


def _holding(view: OhHellView) -> str:
    if view.barred_bid == min(range(view.tricks_in_deal + 1), key=partial(misfit, view)):
        return f"Your cards suggest {view.barred_bid}, which the dealer may not bid."
    trumps = of_suit(view.hand, view.trumps)
    if not trumps:
        top = max(view.hand, key=HEIGHT.__getitem__)
        return f"You have no trump, and your top card is the {top.name}."
    rank, others = trumps[-1].rank.name.lower(), [card for card in view.hand if card not in trumps]
    if trumps[1:]:
        return f"You have {len(trumps)} trumps, up to the {rank}."
    if others and HEIGHT[high := max(others, key=HEIGHT.__getitem__)] >= KING:
        return f"You have the {rank} of trumps and the {high.name}."
    return f"Your only trump is the {rank}."


def _for_a_bid(trials: Trials, other: Move) -> str:
    ours, theirs = _chance(trials, trials.best), _chance(trials, other)
    if ours >= theirs + _TELLING:
        return f"In trials you make it {ours}% of the time, and a bid of {other} only {theirs}%."
    if gain := round(trials.cost(other).mean, 1):
        return f"In trials this does {gain} points better than a bid of {other}."
    return f"In trials a bid of {other} does about as well."


def _is_lost(view: OhHellView) -> bool:
    """Whether the seat cannot end with exactly its bid."""
    return not len(top_trumps(view)) <= needed(view) <= len(view.hand)


def _standing(view: OhHellView) -> str:
    need = needed(view)
    if not 0 <= need <= len(view.hand):
        return "Your bid is lost, but tricks still score."
    if _is_lost(view):
        return "Your trumps must take you past your bid."
    if need and wants_no_more(view):
        return "Your trumps will take all that you need."
    return f"You need {counted(need, 'more trick')}." if need else "You want no more tricks."


def _for_a_card(view: OhHellView, trials: Trials, card: Card, other: Card) -> Iterator[str]:
    """The most telling first. There is always one."""
    alike = stand_ins(view, playable(view))
    if alike[other] is alike[card]:
        if different := [each for each in alike if alike[each] is not alike[card]]:
            other = max(different, key=trials.mean)
        else:
            yield f"The {other.name} is just as good, as no rival has a card between the two."
    yield from (_to_lose if wants_no_more(view) else _to_win)(view, card, other)
    ours, theirs = _chance(trials, card), _chance(trials, other)
    if ours >= theirs + _TELLING:
        yield f"In trials this makes your bid {ours}% of the time, and the {other.name} {theirs}%."
    if gain := round(trials.cost(other).mean, 1):
        yield f"In trials this does {gain} points better than the {other.name}."
    yield f"In trials the {other.name} does about as well."


def _to_win(view: OhHellView, card: Card, other: Card) -> Iterator[str]:
    is_weaker = beats(other, card, view.trumps)
    if loses(view, card):
        if is_weaker and loses(view, other):
            yield f"The {other.name} would lose too, so keep it for later."
        elif _is_sure(view, other) and len(view.hand) > needed(view) > 0 and not _is_lost(view):
            yield f"Let this one go, and keep the {other.name} for later."
        return
    if _is_sure(view, card):
        if not _is_sure(view, other):
            yield "This card is sure to win the trick."
        elif is_weaker:
            yield f"This card is enough to win, so keep the {other.name} for later."
    if view.trick and card.suit is not (led := view.trick[0].card.suit) and loses(view, other):
        yield f"You have no {led.name.lower()}, so you can trump with the {card.rank.name.lower()}."
    if _is_top(view, card) and (loses(view, other) or not _is_top(view, other)):
        yield f"No rival has a card of its suit above the {card.name}."


def _to_lose(view: OhHellView, card: Card, other: Card) -> Iterator[str]:
    is_stronger = beats(card, other, view.trumps)
    if loses(view, card):
        if not loses(view, other):
            top = winning_play(view.trick, view.trumps).card
            yield f"This card is sure to lose to the {top.name}."
        elif is_stronger:
            yield f"This card loses now, and the {other.name} is safer to keep."
    elif is_stronger and is_last(view) and all(not loses(view, each) for each in playable(view)):
        yield f"You must take this one, so be rid of the {card.name}."


def _is_sure(view: OhHellView, card: Card) -> bool:
    return not loses(view, card) and (is_last(view) or card in top_trumps(view))


def _is_top(view: OhHellView, card: Card) -> bool:
    return all(HEIGHT[each] < HEIGHT[card] for each in of_suit(unseen(view), card.suit))


def _chance(trials: Trials, move: Move) -> int:
    """In how many of a hundred trials of the move the seat took exactly its bid."""
    results = trials.worths[move]
    assert isinstance(results, Results)
    return round(100 * results.made)

"""Why the expert prefers its move to another: a fact of the hand, if one tells them apart."""

from collections.abc import Iterator
from functools import partial

from cardcore.bots.engine.cardsense import KING, of_suit, playable, stand_ins
from cardcore.bots.engine.reasons import suit_name
from cardcore.bots.engine.search import BEYOND_NOISE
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
_SLIGHT = 0.25  # points


def explain(view: OhHellView, trials: Trials, other: Move) -> str:
    """One sentence: the most telling of those that are true."""
    if isinstance(trials.best, Card) and isinstance(other, Card):
        return next(_for_a_card(view, trials, trials.best, other))
    return next(_for_a_bid(view, trials, other))


def _for_a_bid(view: OhHellView, trials: Trials, other: Move) -> Iterator[str]:
    if view.barred_bid == min(range(view.tricks_in_deal + 1), key=partial(misfit, view)):
        yield f"Your cards suggest {view.barred_bid}, which the dealer may not bid."
    ours, theirs = _chance(trials, trials.best), _chance(trials, other)
    if ours >= theirs + _TELLING:
        yield _with_this_hand(view, ours, other, theirs)
    if gain := _clear_gain(trials, other):
        yield (
            f"You make this bid {ours}% of the time, "
            f"and on average it does {gain} points better than a bid of {other}."
        )
    yield f"You make this bid {ours}% of the time, but a bid of {other} scores about as well."


def _with_this_hand(view: OhHellView, ours: int, other: Move, theirs: int) -> str:
    trumps = of_suit(view.hand, view.trumps)
    plain = [card for card in view.hand if card not in trumps]
    high = max(plain or trumps, key=HEIGHT.__getitem__)
    if not trumps:
        return (
            f"With no trump and nothing above the {high.name}, "
            f"you make this bid {ours}% of the time, against {theirs}% for a bid of {other}."
        )
    rank = trumps[-1].rank.name.lower()
    if trumps[1:]:
        return (
            f"With {len(trumps)} trumps up to the {rank}, "
            f"you make this bid {ours}% of the time, against {theirs}% for a bid of {other}."
        )
    if plain and HEIGHT[high] >= KING:
        return (
            f"With the {rank} of trumps and the {high.name}, "
            f"you make this bid {ours}% of the time, against {theirs}% for a bid of {other}."
        )
    return (
        f"With the {rank} as your only trump, "
        f"you make this bid {ours}% of the time, against {theirs}% for a bid of {other}."
    )


def _for_a_card(view: OhHellView, trials: Trials, card: Card, other: Card) -> Iterator[str]:
    alike = stand_ins(view, playable(view))
    if alike[other] is alike[card]:
        if different := [each for each in alike if alike[each] is not alike[card]]:
            other = max(different, key=trials.mean)
        else:
            yield f"The {other.name} is just as good, as no rival has a card between the two."
    yield from (_to_lose if wants_no_more(view) else _to_win)(view, card, other)
    ours, theirs, need = _chance(trials, card), _chance(trials, other), needed(view)
    if ours >= theirs + _TELLING and need:
        yield (
            f"You need {counted(need, 'more trick')}, and this makes your bid "
            f"{ours}% of the time, against {theirs}% for the {other.name}."
        )
    elif ours >= theirs + _TELLING:
        yield (
            f"You want no more tricks, and this avoids them {ours}% of the time, "
            f"against {theirs}% for the {other.name}."
        )
    which = _among_its_suit(view, card)
    if gain := _clear_gain(trials, other):
        if _is_lost(view):
            yield f"Your bid is lost, but on average this gains {gain} points on the {other.name}."
        yield f"It is {which}, and on average does {gain} points better than the {other.name}."
    yield f"It is {which}, but there is little to choose between it and the {other.name}."


def _among_its_suit(view: OhHellView, card: Card) -> str:
    """``your lowest club``, ``your only trump``."""
    held = of_suit(view.hand, card.suit)
    suit = "trump" if card.suit is view.trumps else suit_name(card)
    if card is held[0]:
        return f"your lowest {suit}" if held[1:] else f"your only {suit}"
    return f"your highest {suit}" if card is held[-1] else f"a middling {suit}"


def _clear_gain(trials: Trials, other: Move) -> float:
    """The points that the best move gains on that other, or 0 if they are slight or unsure."""
    gain, error = trials.cost(other)
    return round(gain, 1) if gain > max(_SLIGHT, BEYOND_NOISE * error) else 0


def _to_win(view: OhHellView, card: Card, other: Card) -> Iterator[str]:
    is_weaker = beats(other, card, view.trumps)
    if loses(view, card):
        if is_weaker and loses(view, other):
            yield f"The {other.name} would lose this trick too, so keep it for later."
        elif _is_sure(view, other) and len(view.hand) > needed(view) > 0 and not _is_lost(view):
            yield f"You can let this trick go, and keep the {other.name} for a later one."
        return
    if _is_sure(view, card) and not _is_sure(view, other):
        if _is_lost(view):
            yield "Your bid is lost, but tricks still score, and this card is sure to win."
        yield f"You need {counted(needed(view), 'more trick')}, and this card is sure to win."
    if _is_sure(view, card) and is_weaker:
        yield f"This card is enough to win the trick, so keep the {other.name} for later."
    if view.trick and card.suit is not (led := view.trick[0].card.suit) and loses(view, other):
        yield f"You still want tricks and have no {led.name.lower()}, so you can trump."
    if _is_top(view, card) and (loses(view, other) or not _is_top(view, other)):
        yield f"You still want tricks, and no rival has higher {card.suit.name.lower()}."


def _to_lose(view: OhHellView, card: Card, other: Card) -> Iterator[str]:
    is_stronger = beats(card, other, view.trumps)
    if loses(view, card):
        if not loses(view, other):
            top = winning_play(view.trick, view.trumps).card
            yield f"You do not need this trick, and this card is sure to lose to the {top.name}."
        elif is_stronger:
            yield f"You have enough for your bid, so lose this now and keep the safer {other.name}."
    elif is_stronger and is_last(view) and all(not loses(view, each) for each in playable(view)):
        yield f"You must take this trick, so be rid of this card and keep the safer {other.name}."


def _is_lost(view: OhHellView) -> bool:
    """Whether the seat cannot end with exactly its bid."""
    return not len(top_trumps(view)) <= needed(view) <= len(view.hand)


def _is_sure(view: OhHellView, card: Card) -> bool:
    return not loses(view, card) and (is_last(view) or card in top_trumps(view))


def _is_top(view: OhHellView, card: Card) -> bool:
    return all(HEIGHT[each] < HEIGHT[card] for each in of_suit(unseen(view), card.suit))


def _chance(trials: Trials, move: Move) -> int:
    """In how many of a hundred trials of the move the seat took exactly its bid."""
    results = trials.worths[move]
    assert isinstance(results, Results)
    return round(100 * results.made)

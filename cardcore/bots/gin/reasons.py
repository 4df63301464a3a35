"""Why the expert at Gin Rummy prefers its move: the first fact that speaks for it."""

from collections.abc import Iterator

from cardcore.bots.gin.expert import Expert
from cardcore.bots.gin.reading import FAIRLY_SAFE, Clue, Reading, completing
from cardcore.bots.sampling import Trials
from cardcore.cards import Card
from cardcore.games import Move
from cardcore.games.gin import BONUS, KNOCKS, UPCARD, WALL, left_by
from cardcore.games.melds import (
    BIT,
    POINTS,
    Mask,
    Meld,
    cards_in,
    deadwood,
    deadwood_after,
    is_set,
    lay_out,
)
from cardcore.games.moves import card_of
from cardcore.ranks import plural
from cardcore.wording import counted

_SAFER = 0.1  # a difference of risk that is worth a word
_SURE_ENOUGH = 67  # per cent of trials; a knock that wins fewer is faulted for its undercuts

_WHY_SAFE = {
    Clue.DEAD: "It is safe, since no set or run can still be made with it.",
    Clue.DISCARDED: "It is in no meld, and fairly safe: your opponent discarded the {card}.",
    Clue.PASSED: "It is in no meld, and fairly safe: your opponent passed the {card}.",
}


def reason(expert: Expert, best: Move, made: Move, trials: Trials | None) -> str:
    """Why the best move is better than the one that was made, or else why it is good."""
    if not (card := card_of(best)):
        return next(_for_a_draw(expert, best))
    if best is not card:
        return next(_for_a_knock(expert, card, made, trials))
    knocks = [move for move in trials.worths if move in KNOCKS.values()] if trials else []
    if trials and knocks:
        return _for_playing_on(expert, trials, knocks[0])
    if isinstance(made, Card) and made is not card:
        return next(_between_discards(expert, card, made), "") or next(_for_a_discard(expert, card))
    return next(_for_a_discard(expert, card))


def meld_with(card: Card, hand: Mask) -> Meld:
    """The meld that the card goes into in the hand's best layout, if any."""
    melds = lay_out(cards_in(hand | BIT[card])).melds
    return next((meld for meld in melds if card in meld), ())


def meld_broken_by(card: Card, hand: Mask) -> Meld:
    """The meld that cannot spare this card of the hand, if any."""
    return meld_with(card, hand) if deadwood(hand ^ BIT[card]) > deadwood(hand) else ()


def meld_name(meld: Meld) -> str:
    """``set of sevens``, ``run of hearts``."""
    if is_set(meld):
        return f"set of {plural(meld[0].rank)}"
    return f"run of {meld[0].suit.name.lower()}"


def _for_a_draw(expert: Expert, best: Move) -> Iterator[str]:
    view, hand = expert.view, expert.reading.hand
    upcard = view.discards[-1]
    now, then = deadwood(hand), deadwood_after(hand, BIT[upcard])
    if best == UPCARD:
        if not then:
            yield "It gives you gin."
        if then <= view.knock_limit < now:
            yield f"It brings your deadwood down to {then}, which gives you the choice of a knock."
        if meld := meld_with(upcard, hand):
            yield f"It goes into a {meld_name(meld)}, and cuts your deadwood from {now} to {then}."
        yield f"It cuts your deadwood from {now} to {then}, which is more than most draws would."
    if BIT[upcard] & completing(hand):
        yield f"The {upcard.name} would make a meld, but your hand would be no better for it."
    if outs := len(expert.outs(hand)):
        yield f"The {upcard.name} makes no meld for you, and {counted(outs, 'unseen card')} would."
    yield f"The {upcard.name} makes no meld for you, and a card from the stock stays secret."


def _for_a_knock(expert: Expert, card: Card, made: Move, trials: Trials | None) -> Iterator[str]:
    view, other = expert.view, card_of(made)
    if not (left := left_by(view, card)):
        yield f"Gin scores {BONUS} more, and cannot be undercut."
    if other and made is not other and left < left_by(view, other):
        yield f"It knocks with {left}, and the {other.name} leaves {left_by(view, other)}."
    if view.stock_size == WALL:
        yield "This is the last turn, so nobody scores unless you knock."
    assert trials  # only gin is chosen without them
    yield f"A knock now wins about {trials.share(KNOCKS[card], 0):.0%} of deals."


def _for_playing_on(expert: Expert, trials: Trials, knock: Move) -> str:
    """It owns that a knock is the surer win, when it is."""
    now, later = (round(100 * trials.share(move, 0)) for move in (knock, trials.best))
    if now < _SURE_ENOUGH or expert.view.stock_size == WALL:
        return f"A knock now is undercut in about {100 - now}% of deals."
    if now > later:
        return (
            f"A knock is surer, winning {now}% of deals to {later}%, "
            "but waiting for gin or an undercut scores more."
        )
    return "Waiting for gin or an undercut wins as often as a knock, and scores more."


def _between_discards(expert: Expert, card: Card, other: Card) -> Iterator[str]:
    reading, view = expert.reading, expert.view
    hand, (clue, seen) = reading.hand, reading.clue(BIT[other])
    is_safer = reading.risk(BIT[other]) > reading.risk(BIT[card]) + _SAFER
    if meld := meld_broken_by(other, hand):
        yield f"It keeps your {meld_name(meld)} whole."
    if is_safer and clue is Clue.TAKEN:
        yield f"The {other.name} is riskier, since your opponent took the {seen[0].name}."
    more, fewer = (len(expert.outs(hand ^ BIT[each])) for each in (card, other))
    if more > fewer:
        yield f"It leaves {counted(more, 'card')} that would improve your hand, and not {fewer}."
    if is_safer and (why := _why_safe(reading, card)):
        yield why
    if left_by(view, card) < left_by(view, other):
        yield f"It leaves {left_by(view, card)} of deadwood, and not {left_by(view, other)}."
    if is_safer:
        yield f"Your opponent is less likely to meld it than the {other.name}."


def _for_a_discard(expert: Expert, card: Card) -> Iterator[str]:
    hand, (clue, seen) = expert.reading.hand, expert.reading.clue(BIT[card])
    spare = [each for each in lay_out(expert.view.hand).loose if each in expert.view.legal_moves]
    outs = expert.outs(hand ^ BIT[card])
    if card not in spare:
        yield f"Your melds can spare it, and it leaves {left_by(expert.view, card)} of deadwood."
    if why := _why_safe(expert.reading, card):
        yield why
    if clue is Clue.TAKEN:
        yield f"Your opponent took the {seen[0].name}, but this is still the card to spare."
    if POINTS[card] == POINTS[spare[-1]]:
        yield "It is in no meld, and none of your deadwood counts for more."
    if outs:
        yield f"It is in no meld, and {counted(len(outs), 'card')} would improve what you keep."
    yield "It is in no meld, and of the cards that you can spare it does least harm."


def _why_safe(reading: Reading, card: Card) -> str:
    """Nothing, unless the coach would call it safe too."""
    clue, seen = reading.clue(BIT[card])
    if clue not in _WHY_SAFE or reading.risk(BIT[card]) > FAIRLY_SAFE:
        return ""
    return _WHY_SAFE[clue].format(card=seen[0].name if seen else "")

"""Why a card or a pass is good in Hearts."""

from collections.abc import Iterator, Sequence
from functools import partial

from cardcore.bots.engine.cardsense import (
    QUEEN,
    is_beaten,
    is_bottom,
    is_last_of_a_live_suit,
    is_master,
    of_suit,
    playable,
    plays_so_far,
)
from cardcore.bots.engine.contrast import Contrast, most_telling
from cardcore.bots.engine.reasons import Measure, Reasons, for_a_loser, in_order, suit_name
from cardcore.bots.engine.rollout import Outcome, Taken
from cardcore.bots.engine.search import Search
from cardcore.bots.engine.trial import Plan
from cardcore.bots.engine.worlds import PLACE, Worlds, anywhere
from cardcore.bots.hearts.casual import moon_threat
from cardcore.bots.hearts.expert import MATCH_POINTS, is_settled, winners_after
from cardcore.bots.hearts.rollout import account_of
from cardcore.cards import Card, Suit
from cardcore.games import HeartsView
from cardcore.games.hearts import (
    JACK_BONUS,
    JACK_OF_DIAMONDS,
    MOON,
    PENALTY,
    QUEEN_OF_SPADES,
    score_hearts,
)
from cardcore.games.tricks import HEIGHT, SEATS

_SCORING = [place for card, place in PLACE.items() if PENALTY[card]]


def explain(view: HeartsView, search: Search, against: Plan | None) -> Reasons:
    """Every reason for the search's best plan, starting with how it beat ``against``."""
    last_words = iter(()) if view.is_passing else for_close_call(view, _cards(search.best)[0])
    first_words = partial(_for_plan, view, search)
    contrasts = partial(_contrasts, view, search)
    return in_order(search, against, list(_measures(view)), first_words, contrasts, last_words)


def _contrasts(view: HeartsView, search: Search, chosen: Plan) -> Reasons:
    def wins(trick: Taken) -> Worlds:
        return trick.takers[view.seat]

    def takes_points(trick: Taken) -> Worlds:
        return wins(trick) & anywhere(trick.cards[place] for place in _SCORING)

    contrast = Contrast(view, search, chosen)
    kept = contrast.kept_card(
        "If you keep the {card}, it later takes points in {more} of trials, against {less} "
        "for the {other}.",
        takes_points,
        -1,
    )
    if view.is_passing:
        yield from most_telling(kept)
        return
    yield from most_telling(
        kept,
        contrast.this_trick(
            "In trials you take points in this trick in {ours} of deals with {best}, against "
            "{theirs} with {other}.",
            takes_points,
            -1,
        ),
    )
    yield from most_telling(
        contrast.this_trick(
            "In trials you are left with the lead in {ours} of deals with {best}, against "
            "{theirs} with {other}.",
            wins,
            -1,
        ),
        contrast.kept_card(
            "If you keep the {card}, it later leaves you with the lead in {more} of trials, "
            "against {less} for the {other}.",
            wins,
            -1,
        ),
    )


def _for_plan(view: HeartsView, search: Search, plan: Plan) -> Reasons:
    if plan.shoots:
        return _for_the_moon(view, search.outcomes[plan])
    return for_pass(view, _cards(plan)) if view.is_passing else for_card(view, _cards(plan)[0])


def _cards(plan: Plan) -> list[Card]:
    return [move for move in plan.moves if isinstance(move, Card)]


def _measures(view: HeartsView) -> Iterator[Measure]:
    me = view.seat

    def scores(outcome: Outcome) -> tuple[int, ...]:
        return score_hearts(account_of(outcome), moon_subtracts=view.rules.moon_subtracts)

    def winners(outcome: Outcome) -> tuple[int, ...]:
        return winners_after(view, account_of(outcome))

    def ends_too_soon(outcome: Outcome) -> bool:
        is_below = view.scores[me] + scores(outcome)[me] < view.rules.target
        return is_below and winners(outcome) not in ((), (me,))

    yield Measure(
        "In trials you lose the match in {ours} of deals with {best}, against {theirs} with "
        "{other}.",
        lambda o: winners(o) not in ((), (me,)),
        -MATCH_POINTS,
        is_cause=False,
    )
    yield Measure(
        "In trials you win the match in {ours} of deals with {best}, against {theirs} with "
        "{other}.",
        lambda o: winners(o) == (me,),
        MATCH_POINTS,
        is_cause=False,
    )
    yield Measure(
        "In trials you shoot the moon in {ours} of deals with {best}, against {theirs} with "
        "{other}.",
        lambda o: account_of(o).shooter == me,
        MOON,
    )
    yield Measure(
        "In trials a rival shoots the moon in {ours} of deals with {best}, against {theirs} "
        "with {other}.",
        lambda o: account_of(o).shooter not in (None, me),
        -MOON,
    )
    yield Measure(
        "In trials you take the queen in {ours} of deals with {best}, against {theirs} with "
        "{other}.",
        lambda o: account_of(o).queen == me,
        -13,
    )
    yield Measure(
        "In trials you win the jack in {ours} of deals with {best}, against {theirs} with {other}.",
        lambda o: account_of(o).jack == me,
        -JACK_BONUS,
    )
    # It says little more than that the match is lost, so it is weighed as a last resort.
    yield Measure(
        "In trials a rival reaches the target too soon for you in {ours} of deals with "
        "{best}, against {theirs} with {other}.",
        ends_too_soon,
        -0.1,
    )
    yield Measure(
        "In trials you score {ours} points on average with {best}, against {theirs} with {other}.",
        lambda o: scores(o)[me],
        -1,
        is_cause=False,
        is_average=True,
    )
    lowest = min(view.scores)
    if view.scores.count(lowest) == 1 and (leader := view.scores.index(lowest)) != me:
        yield Measure(
            "In trials the leader scores {ours} points on average with {best}, against {theirs} "
            "with {other}.",
            lambda o: scores(o)[leader],
            0.5,
            is_average=True,
        )


def _for_the_moon(view: HeartsView, outcomes: Sequence[Outcome]) -> Reasons:
    share = sum(account_of(outcome).shooter == view.seat for outcome in outcomes) / len(outcomes)
    if share >= 0.1:  # below that, the plan won by playing high and not by its moons
        yield f"Try for the moon: in trials you take all 26 points in {share:.0%} of deals."


def for_pass(view: HeartsView, cards: Sequence[Card]) -> Reasons:
    if QUEEN_OF_SPADES in cards:
        yield "This gets rid of the queen of spades."
    for card in cards:
        yield from _for_a_top_spade(view, card)
    for card in cards:
        if all(other in cards for other in of_suit(view.hand, card.suit)):
            yield f"This passes the last of your {suit_name(card)}s, so you can discard sooner."


def for_card(view: HeartsView, card: Card) -> Reasons:
    """What a player would say first."""
    if is_settled(view):
        yield "No points are left in this deal, so any card will do."
        return
    in_trick = [play.card for play in view.trick] + [card]
    has_points = any(PENALTY[played] for played in in_trick)
    if is_beaten(view, card, None):
        if card is QUEEN_OF_SPADES:
            yield "Someone else will take the queen of spades."
        yield from _for_a_top_spade(view, card)
    elif len(in_trick) == SEATS or is_master(card, view):
        if has_points and moon_threat(view) is not None:
            yield "Taking these points stops a shot at the moon."
        if view.rules.jack_of_diamonds and JACK_OF_DIAMONDS in in_trick:
            yield "It wins the jack of diamonds, which takes 10 off your score."
        if len(in_trick) == SEATS and not has_points:
            yield "It takes the trick, but the trick holds no points."
    is_small_spade = card.suit is Suit.SPADES and HEIGHT[card] < QUEEN
    if not view.trick and is_small_spade and _a_rival_has_the_queen(view):
        yield "It is too low to catch the queen of spades, and may force her out."


def for_close_call(view: HeartsView, card: Card) -> Reasons:
    """What is left to say for a card that the trials did not set apart."""
    if is_beaten(view, card, None):
        losers = [c for c in of_suit(view.hand, card.suit) if is_beaten(view, c, None)]
        if len(losers) > 1 and card is max(losers, key=HEIGHT.__getitem__):
            if card.suit is view.trick[0].card.suit:
                yield f"It sheds the highest {suit_name(card)} that cannot win this trick."
            else:
                yield f"It sheds your highest {suit_name(card)} on a trick that it cannot win."
        if card.suit is Suit.HEARTS:
            yield "It gives a point to whoever takes the trick."
    elif not view.trick and is_bottom(card, view) and not is_master(card, view):
        yield f"No other hand has a lower {suit_name(card)}, so you will lose the lead."
    elif not view.tricks and card is playable(view)[-1]:
        yield "Points can hardly ever fall on the first trick, so it is a time to play high."
    if is_last_of_a_live_suit(card, view):
        yield f"It is your last {suit_name(card)}, so you can discard when that suit is led."
    yield from for_a_loser(view, card, None)


def _for_a_top_spade(view: HeartsView, card: Card) -> Reasons:
    if card.suit is Suit.SPADES and HEIGHT[card] > QUEEN and _a_rival_has_the_queen(view):
        yield f"The {card.name} could catch the queen if you kept it."


def _a_rival_has_the_queen(view: HeartsView) -> bool:
    return QUEEN_OF_SPADES not in [*view.hand, *(play.card for play in plays_so_far(view))]

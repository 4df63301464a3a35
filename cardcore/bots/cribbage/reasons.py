"""Why the expert at Cribbage chooses as it does. Each sentence is checked against the cards."""

from cardcore.bots.cribbage.averages import lay_aways
from cardcore.bots.cribbage.expert import Weighed
from cardcore.bots.cribbage.rollout import unseen_by
from cardcore.cards import Card
from cardcore.games.cribbage import Cribbage, CribbageView
from cardcore.games.cribbage.calls import call
from cardcore.games.cribbage.scoring import LIMIT, PIPS, play_parts
from cardcore.wording import counted

LEAST_RISK = 0.02  # of the match; any less could be lost in the rounding
_FEWER_REPLIES = 2  # cards, for a difference worth telling
_MEANS = {  # by whether the crib is the seat's, and whether the player chose otherwise
    (True, False): "On average you keep {hand:.1f} in hand, and gain {crib:.1f} in the crib.",
    (False, False): "On average you keep {hand:.1f} in hand, and give {crib:.1f} in the crib.",
    (True, True): "On average that keeps {hand:.1f} in hand and gains {crib:.1f} in the crib, "
    "against your {own_hand:.1f} and {own_crib:.1f}.",
    (False, True): "On average that keeps {hand:.1f} in hand and gives {crib:.1f} in the crib, "
    "against your {own_hand:.1f} and {own_crib:.1f}.",
}


def explain(view: CribbageView, best: Weighed, other: Weighed, *, was_chosen: bool) -> str:
    """Why ``best`` is better than ``other``, which is the player's choice or the runner-up."""
    if view.starter and view.pegs[view.seat] + pegs(view, best.cards[0]) >= view.rules.target:
        return "It pegs out, and wins the match."
    if not view.starter:
        return _for_a_lay_away(view, best, other if was_chosen else None)
    if risk(best, other) >= LEAST_RISK and other.points >= best.points:
        return (
            f"So near the end, the board comes first: it wins about {best.chance:.0%} of "
            f"matches, and the {other.cards[0].name} {other.chance:.0%}."
        )
    return _for_a_card(view, best, other)


def risk(best: Weighed, other: Weighed) -> float:
    """The chance of the match that ``other`` gives up."""
    return (best.chance or 0) - (other.chance or 0)


def pegs(view: CribbageView, card: Card) -> int:
    return Cribbage.peg([*view.on_the_count, card])


def replies(view: CribbageView, card: Card) -> int:
    """How many unseen cards would score on it for a rival who plays next."""
    cards, room = [*view.on_the_count, card], LIMIT - view.count - PIPS[card]
    seats = [(view.seat + step) % view.rules.players for step in range(1, view.rules.players)]
    able = [seat for seat in seats if view.hand_sizes[seat] and not view.said_go[seat]]
    if not able or (able[0] - view.seat) % view.rules.sides == 0:
        return 0
    least = LIMIT - (view.stuck_at[able[0]] or LIMIT)
    fitting = (each for each in unseen_by(view) if least < PIPS[each] <= room)
    return sum(bool(play_parts([*cards, each])) for each in fitting)


def _for_a_lay_away(view: CribbageView, best: Weighed, chosen: Weighed | None) -> str:
    means = {each.cards: each for each in lay_aways(view)}
    _, hand, crib = means[best.cards]
    if (most := next(iter(means.values())).total) - best.points >= 0.05:
        return (
            f"It gives up {most - best.points:.1f} points on average, but the board comes first: "
            f"it wins about {best.chance:.0%} of matches."
        )
    figures = {"hand": hand, "crib": abs(crib)}
    if chosen:
        _, own_hand, own_crib = means[chosen.cards]
        figures |= {"own_hand": own_hand, "own_crib": abs(own_crib)}
    return _MEANS[view.has_the_crib, chosen is not None].format(**figures)


def _for_a_card(view: CribbageView, best: Weighed, other: Weighed) -> str:
    [card], [rival] = best.cards, other.cards
    if card.rank is rival.rank:
        return "Suits count for nothing in the play."
    if pegs(view, card) > pegs(view, rival):
        said = call(play_parts([*view.on_the_count, card]), view.count + PIPS[card])
        return f"It scores at once: {said}."
    ours, theirs = replies(view, card), replies(view, rival)
    if theirs - ours >= _FEWER_REPLIES:
        if not ours:
            return f"No rival’s card can score on it, while {theirs} could on the {rival.name}."
        cards = counted(ours, "unseen card")
        return f"Only {cards} could score on it, against {theirs} on the {rival.name}."
    if ours and _has_a_third(view, card):
        return "If it is paired, you hold a third for six."
    if (gain := best.points - other.points) >= 0.1:
        return f"On average it pegs {gain:.1f} points better than the {rival.name}, over the play."
    if risk(best, other) >= LEAST_RISK:
        return f"It is likelier to win the match than the {rival.name}."
    return f"It comes to much the same as the {rival.name}."


def _has_a_third(view: CribbageView, card: Card) -> bool:
    """Only between two, where nobody else plays in between."""
    alike = sum(each.rank is card.rank for each in view.hand)
    is_first = not view.count or view.on_the_count[-1].rank is not card.rank
    return view.rules.players == 2 <= alike and is_first and view.count + 3 * PIPS[card] <= LIMIT

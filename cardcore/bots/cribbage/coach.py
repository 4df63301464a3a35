"""The coach at Cribbage sets out every lay-away, and every card that can be played."""

from random import Random

from cardcore.bots.coaching import Coaching, Option
from cardcore.bots.cribbage.averages import lay_aways
from cardcore.bots.cribbage.expert import Weighed, is_near_the_end, weigh
from cardcore.bots.cribbage.reasons import pegs, replies
from cardcore.cards import ALL_CARDS
from cardcore.games.cribbage import CribbageView
from cardcore.games.cribbage.scoring import PIPS

_PLAY_NOTE = (
    "Replies are the unseen cards that would score on yours. Net is what you peg from here, less "
    "your rivals, on average."
)
_LAY_AWAY_LEAD = "Average points, for the hand that you keep and for the crib."
_LAY_AWAY_NOTE = (
    "Hand is the exact mean of the four cards that you keep, over the {starters} starters. Crib is "
    "its mean, if its other cards are any that you cannot see."
)
_WINS_LEAD = "Near the end, Wins matters most: how often you are likely to win the match."


def coach(view: CribbageView, rng: Random) -> Coaching | None:
    """In the expert's order. Near the end it adds the chance of the match."""
    if not view.legal_moves[1:]:
        return None
    weighed = weigh(view, rng)
    table = _cards(view, weighed) if view.starter else _lay_aways(view, weighed)
    if not is_near_the_end(view):
        return table
    options = (
        option._replace(figures=(*option.figures, f"{each.chance:.0%}"))
        for option, each in zip(table.options, weighed, strict=True)
    )
    columns, lead = (*table.columns, "Wins"), f"{table.lead} {_WINS_LEAD}".strip()
    return table._replace(columns=columns, options=(*options,), lead=lead)


def _lay_aways(view: CribbageView, weighed: list[Weighed]) -> Coaching:
    means = {each.cards: each for each in lay_aways(view)}
    options = (
        Option(each.cards, (f"{each.hand:.2f}", _signed(each.crib, 2), _plain(each.total, 2)))
        for each in (means[option.cards] for option in weighed)
    )
    title = "Lay-aways to your crib" if view.has_the_crib else "Lay-aways to a rival’s crib"
    note = _LAY_AWAY_NOTE.format(starters=len(ALL_CARDS) - view.rules.cards_dealt)
    return Coaching(title, ("Hand", "Crib", "Total"), (*options,), note, _LAY_AWAY_LEAD)


def _cards(view: CribbageView, weighed: list[Weighed]) -> Coaching:
    options = []
    for (card,), _, points, _ in weighed:
        figures = view.count + PIPS[card], pegs(view, card), replies(view, card)
        options.append(Option((card,), (*map(str, figures), _signed(points, 1))))
    columns = "Count", "Pegs", "Replies", "Net"
    return Coaching("Cards to play", columns, (*options,), _PLAY_NOTE)


def _signed(points: float, places: int) -> str:
    return f"{points:+z.{places}f}".replace("-", "−")


def _plain(points: float, places: int) -> str:
    return _signed(points, places).removeprefix("+")

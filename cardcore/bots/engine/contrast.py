"""What became of two cards in the trials: of the one that was played, and of the one kept."""

from collections.abc import Callable, Iterator, Sequence
from operator import and_

from cardcore.bots.engine.reasons import THE_EXPERTS_CHOICE
from cardcore.bots.engine.rollout import Taken
from cardcore.bots.engine.search import Search
from cardcore.bots.engine.trial import Plan
from cardcore.bots.engine.worlds import PLACE, Worlds, anywhere
from cardcore.cards import Card
from cardcore.games import TrickView

Event = Callable[[Taken], Worlds]  # where something holds of a trick
Finding = tuple[float, str]  # how far it favours the best plan, and a sentence that tells it

_LEAST_GAP = 0.1  # between two shares of the trials, to be worth telling


class Contrast:
    """The search's best plan beside one that was chosen in its place."""

    def __init__(self, view: TrickView, search: Search, chosen: Plan) -> None:
        self._search, self._now = search, len(view.tricks)
        self._tried = search.plan_for(chosen.moves)  # it may be tried with an equal card
        self._best_cards = _cards(search.best, but=chosen)
        self._chosen_cards = _cards(chosen, but=search.best)

    def this_trick(self, wording: str, event: Event, sign: int) -> Finding:
        """Of the trick on the table. ``sign`` is 1 if the player wants the event, or else -1.

        The wording has the blanks of a ``Measure``.
        """
        ours, theirs = (
            self._search.share(plan, lambda tricks: event(tricks[self._now]))
            for plan in (self._search.best, self._tried)
        )
        return sign * (ours - theirs), wording.format(
            ours=f"{ours:.0%}",
            theirs=f"{theirs:.0%}",
            best=THE_EXPERTS_CHOICE,
            other=f"the {self._chosen_cards[0].name}",
        )

    def kept_card(self, wording: str, event: Event, sign: int) -> Finding:
        """Of the later trick to which each plan plays the card that it keeps.

        The wording has the shares ``more`` and ``less``, for a ``card`` and an ``other``.
        """

        def later(plan: Plan, cards: Sequence[Card]) -> tuple[float, str]:
            def share(card: Card) -> float:
                def happens(tricks: Sequence[Taken]) -> Worlds:
                    played = (trick.cards[PLACE[card]] for trick in tricks)
                    return anywhere(map(and_, played, map(event, tricks)))

                return self._search.share(plan, happens)

            return max((share(card), card.name) for card in cards)

        ours = later(self._search.best, self._chosen_cards)
        theirs = later(self._tried, self._best_cards)
        (more, name), (less, other) = (ours, theirs) if sign > 0 else (theirs, ours)
        figures = {"more": f"{more:.0%}", "less": f"{less:.0%}"}
        return more - less, wording.format(card=name, other=other, **figures)


def most_telling(*findings: Finding) -> Iterator[str]:
    """The sentences of those that favour the best plan clearly, the clearest first."""
    return (sentence for gap, sentence in sorted(findings, reverse=True) if gap >= _LEAST_GAP)


def _cards(plan: Plan, but: Plan) -> list[Card]:
    return [move for move in plan.moves if isinstance(move, Card) and move not in but.moves]

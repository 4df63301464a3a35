"""The quick way of playing that every imagined player uses: a list of rules of thumb.

A playbook is JSON. Each key is a situation, and lists the rules for it in order::

    "following": ["highest: queen_of_spades, not winner", "highest: not winner"]

The first situation that holds is used, and then its first rule that fits a legal card, or
else the lowest card. A word is one of the GROUPS of cards below, or a fact (see ``facts``).
"""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib.resources import files
from operator import and_
from typing import Any, NamedTuple

from cardcore.bots.engine.cardsense import QUEEN
from cardcore.bots.engine.facts import AnyRollout, Facts
from cardcore.bots.engine.worlds import DECK, LOW_TO_HIGH, Cards, Worlds
from cardcore.cards import Card, Suit
from cardcore.games.hearts import QUEEN_OF_SPADES
from cardcore.games.tricks import HEIGHT

Text = Mapping[str, Sequence[str]]

GROUPS: Mapping[str, Callable[[Card], bool]] = {
    "heart": lambda card: card.suit is Suit.HEARTS,
    "spade": lambda card: card.suit is Suit.SPADES,
    "queen_of_spades": lambda card: card is QUEEN_OF_SPADES,
    "top_spade": lambda card: card.suit is Suit.SPADES and HEIGHT[card] > QUEEN,
    "honour": lambda card: HEIGHT[card] >= QUEEN,
    "high": lambda card: HEIGHT[card] >= 9,
    "low": lambda card: HEIGHT[card] <= 5,
}


class Rule(NamedTuple):
    """Play the first of these cards that is legal and of which the facts are true."""

    places: Sequence[int]
    facts: Sequence[str]


class Situation(NamedTuple):
    """The rules to follow where some facts about the position are true."""

    facts: Sequence[str]
    rules: Sequence[Rule]


Playbook = Sequence[Situation]


@cache
def load(game: str) -> Playbook:
    """The tuned playbook of ``hearts`` or ``spades``."""
    return read_playbook(
        json.loads((files(f"cardcore.bots.{game}") / "playbook.json").read_bytes())
    )


def read_playbook(text: Text) -> Playbook:
    return [
        Situation(situation.split(", "), [read_rule(rule) for rule in (*rules, "lowest:")])
        for situation, rules in text.items()
    ]


def split_rule(text: str) -> tuple[str, list[str]]:
    """``highest`` or ``lowest``, and the words after it."""
    end, _, words = text.partition(":")
    return end, [word.strip() for word in words.split(",") if word]


def read_rule(text: str) -> Rule:
    end, words = split_rule(text)
    places = {"lowest": LOW_TO_HIGH, "highest": LOW_TO_HIGH[::-1]}[end]
    facts = []
    for word in words:
        name = word.removeprefix("not ")
        if name in GROUPS:
            places = tuple(p for p in places if GROUPS[name](DECK[p]) == (name == word))
        else:
            facts.append(word)
    return Rule(places, facts)


def player(facts: type[Facts[AnyRollout]], playbook: Playbook) -> Callable[[AnyRollout], Cards]:
    """A function that chooses a card for whoever is to play, in every world."""
    return lambda rollout: _Choice(facts(rollout)).by(playbook)


class _Choice:
    """One player's choice of a card, in every world."""

    def __init__(self, facts: Facts[Any]) -> None:
        self._facts = facts
        self._known: dict[str, Any] = {}
        self._chosen: Cards = [0] * len(DECK)

    def by(self, playbook: Playbook) -> Cards:
        """The chosen card. The playbook's situations must cover every position."""
        undecided = self._facts.everywhere
        for situation in playbook:
            here = undecided
            for word in situation.facts:
                here = here and here & self._fact(word)
            undecided ^= here
            for rule in situation.rules:
                if not here:
                    break
                here ^= self._follow(rule, here)
        return self._chosen

    def _follow(self, rule: Rule, worlds: Worlds) -> Worlds:
        """Choose by this rule where it fits, and say where that is."""
        suits_the_card: Cards | None = None
        for word in rule.facts:
            fact = self._fact(word)
            if isinstance(fact, list):
                suits_the_card = list(map(and_, suits_the_card, fact)) if suits_the_card else fact
            elif not (worlds := worlds & fact):
                return 0
        waiting, legal, chosen = worlds, self._facts.legal, self._chosen
        suitable = suits_the_card or legal
        for place in rule.places:
            if (fits := legal[place]) and (fits := fits & waiting & suitable[place]):
                chosen[place] |= fits
                if not (waiting := waiting ^ fits):
                    break
        return worlds ^ waiting

    def _fact(self, word: str) -> Any:
        """Worlds or Cards, worked out at most once."""
        if word not in self._known:
            name = word.removeprefix("not ")
            if name == word:
                self._known[word] = getattr(self._facts, name)()
            else:
                fact, opposite = self._fact(name), self._facts.everywhere.__xor__
                is_of_cards = isinstance(fact, list)
                self._known[word] = list(map(opposite, fact)) if is_of_cards else opposite(fact)
        return self._known[word]

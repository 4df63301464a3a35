"""Reading the form that sets a match's terms."""

from contextlib import suppress
from dataclasses import asdict, replace
from functools import cache
from typing import Any

from cardcore.bots import LEVELS
from cardcore.games import Game, Rules
from cardcore.games.rules import house_rules
from cardcore.match.model import Terms
from cardcore.tables.evening import ANY_NUMBER
from cardcore.tables.forms import Form, InvalidError, RefusedError, deal_name, is_on, one_of

_NOT_RULES = ("op", "number", "paced", "level", "deal", "game", "name", "practice")
_MOST_DIGITS = 9


def read_terms(game: type[Game], form: Form, *, is_alone: bool) -> Terms:
    """A rule that the form leaves out has its default. Raises RefusedError."""
    level = one_of(form.get("level", LEVELS[0]), LEVELS, "a level")
    is_practice = is_alone or is_on(form.get("practice", "off"), "a setting of practice")
    rules = read_rules(game, {name: text for name, text in form.items() if name not in _NOT_RULES})
    return Terms(rules, level, is_practice, read_deal(form, is_practice=is_practice))


def read_rules(game: type[Game], fields: Form) -> Rules:
    """Each of the fields is a house rule. Raises RefusedError."""
    defaults = asdict(game.Rules())
    if fields and not defaults:
        raise InvalidError(f"{game.words.title} has no house rules.")
    rules = {
        rule: _rule_value(text, defaults[one_of(rule, defaults, "a house rule")])
        for rule, text in fields.items()
    }
    try:
        return game.Rules(**rules)
    except ValueError as error:
        raise RefusedError(str(error)) from error


def read_shared_terms(game: type[Game], form: Form) -> tuple[Terms, range]:
    """With the numbers of seats that they allow. Raises RefusedError."""
    if form.get("players") != ANY_NUMBER:
        terms = read_terms(game, form, is_alone=False)
        size = game(**vars(terms.rules)).players
        return terms, range(size, size + 1)
    sizes, fields = seat_counts(game), {k: v for k, v in form.items() if k != "players"}
    if len(sizes) == 1:
        return read_terms(game, fields, is_alone=False), sizes
    terms, most = read_terms(game, {**fields, "players": str(sizes[0])}, is_alone=False), sizes[0]
    with suppress(ValueError):  # the other rules may leave too few cards for more
        for size in sizes:
            players: dict[str, Any] = {"players": size}
            replace(terms.rules, **players)
            most = size
    return terms, range(sizes[0], most + 1)


@cache
def seat_counts(game: type[Game]) -> range:
    """The numbers of seats that the game can have."""
    if (rule := house_rules(game.Rules).get("players")) and isinstance(rule.values, range):
        return rule.values
    return range(game.seats, game.seats + 1)


def read_deal(form: Form, *, is_practice: bool) -> str:
    """The named deal, or "" for a random one. Raises RefusedError."""
    if not form.get("deal", "").strip():
        return ""
    if not is_practice:
        raise RefusedError("A named deal tells every card, so it is only for a practice match.")
    return deal_name(form["deal"])


def _rule_value(text: str, default: object) -> object:
    """What is not a number is passed on as it is, for the rules to refuse in their own words."""
    if isinstance(default, bool):
        # A ticked box comes after the hidden field that says "off".
        return is_on(text.removeprefix("off "), "a house rule's setting")
    text = text.strip()
    return int(text) if text.isdecimal() and len(text) <= _MOST_DIGITS else text

"""Reading a match's forms: the one that starts it, and those that make a move."""

from dataclasses import asdict

from cardcore.bots import LEVELS
from cardcore.cards import BY_CODE, Card
from cardcore.games import GAMES, Ask, HeartsView, Move, SpadesView, View
from cardcore.games.hearts import CARDS_IN_A_PASS
from cardcore.games.moves import RANK_BY_CODE
from cardcore.games.tricks import TRICKS_IN_A_DEAL
from cardcore.play.match import Match
from cardcore.shuffle import random_seed
from cardcore.tables.forms import Form, InvalidError, RefusedError, deal_name, one_of, whole_number
from cardcore.wording import quoted

MOVE_OPS = ("play", "pass", "bid", "ask")
_NOT_RULES = ("op", "number", "paced", "level", "deal")
_MOST_DIGITS = 9


def read_match(name: str, form: Form) -> Match:
    """A new match from the starting form. A rule that it leaves out has its default."""
    level = one_of(form.get("level", LEVELS[0]), LEVELS, "a level")
    seed = deal_name(form["deal"]) if form.get("deal", "").strip() else None
    defaults = asdict(GAMES[name].Rules())
    rules = {
        rule: _rule_value(text, defaults[one_of(rule, defaults, "a house rule")])
        for rule, text in form.items()
        if rule not in _NOT_RULES
    }
    try:
        return Match(GAMES[name](seed, **rules), level, luck=random_seed())
    except ValueError as error:
        raise RefusedError(str(error)) from error


def read_moves(op: str, argument: str, form: Form, view: View) -> list[Move]:
    """The moves of one of MOVE_OPS: three for a pass, else one. The game judges them."""
    is_passing = isinstance(view, HeartsView) and view.is_passing
    if op == "pass" and not is_passing:
        raise RefusedError("There is no pass to make now.")
    if is_passing:
        cards = dict.fromkeys(map(_card, form.get("cards", "").split()))
        if op != "pass" or len(cards) != CARDS_IN_A_PASS:
            raise RefusedError(f"Pick three cards to pass: you have picked {len(cards) or 'none'}.")
        return list(cards)
    if op == "play" and isinstance(view, SpadesView) and view.is_bidding:
        raise RefusedError("You must bid first: choose how many tricks you will take.")
    if op == "bid":
        return [whole_number(argument, 0, TRICKS_IN_A_DEAL, "A bid")]
    if op == "ask":
        seat = whole_number(form.get("seat", ""), 0, len(view.hand_sizes) - 1, "A seat")
        return [Ask(seat, RANK_BY_CODE[one_of(argument, RANK_BY_CODE, "a rank")])]
    return [_card(argument)]


def _rule_value(text: str, default: object) -> object:
    """What is not a number is passed on as it is, for the rules to refuse in their own words."""
    if isinstance(default, bool):
        return one_of(text, ("on", "off"), "a house rule's setting") == "on"
    text = text.strip()
    return int(text) if text.isdecimal() and len(text) <= _MOST_DIGITS else text


def _card(code: str) -> Card:
    if code not in BY_CODE:
        raise InvalidError(f"{quoted(code)} is not a card's code, such as QS.")
    return BY_CODE[code]

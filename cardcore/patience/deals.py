"""Choosing a deal: by its name, at random, or from those that can be won."""

import hashlib
import re
from datetime import date

from cardcore.bots.patience import winnable_deals
from cardcore.games import Rules
from cardcore.games.freecell import NUMBERED
from cardcore.games.patience import Patience
from cardcore.patience.model import Attempt, Sitting
from cardcore.shuffle import random_seed
from cardcore.tables.forms import deal_name

_STRIDE = 104_729  # a prime, so that every deal comes round before any comes again
_NUMBER = re.compile(r"(?i)(?:(?:deal|game)? ?[#＃] ?)?(\d{1,3}(?:[,. ’']\d{3})+|\d+)\.?")


def read_name(text: str) -> str:
    """A number has one spelling, whether it is typed ``#11,982`` or ``11982``.

    Raises RefusedError.
    """
    name = deal_name(text)
    number = _NUMBER.fullmatch(name)
    return str(int(re.sub(r"\D", "", number[1]))) if number else name


def named(game: type[Patience], rules: Rules, name: str) -> Attempt:
    is_winnable = name.isdecimal() and int(name) in winnable_deals(game, rules)
    return Attempt(game(name, **vars(rules)), _key(), is_named=True, is_winnable=is_winnable)


def next_for(sitting: Sitting, game: type[Patience], rules: Rules) -> Attempt:
    """One that can be won, unless the player takes any or none is known for those rules."""
    luck = int(random_seed(), 16)
    if sitting.is_any_deal or not (deals := winnable_deals(game, rules)):
        return Attempt(game(NUMBERED[luck % len(NUMBERED)], **vars(rules)), _key())
    sitting.turn = (sitting.turn or luck % _STRIDE) + 1
    seed = deals[sitting.turn * _STRIDE % len(deals)]
    return Attempt(game(seed, **vars(rules)), _key(), is_winnable=True)


def of_the_day(game: type[Patience], day: date) -> Attempt:
    """The same for everyone, under the usual rules."""
    luck = int(hashlib.sha256(f"{game.name}/{day}".encode()).hexdigest(), 16)
    deals = (known := winnable_deals(game, game.Rules())) or NUMBERED
    return Attempt(game(deals[luck % len(deals)]), _key(), is_winnable=bool(known), day=day)


def _key() -> str:
    return random_seed()[:16]

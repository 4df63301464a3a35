"""Reading the fields of a submitted form, and the two ways of saying no to one."""

import math
import re
import unicodedata
from collections.abc import Collection, Mapping
from typing import TypeVar, cast

from cardcore.wording import listed, quoted

Form = Mapping[str, str]  # the values of a repeated field are joined by spaces
Choice = TypeVar("Choice", bound=str)

LONGEST_DEAL_NAME = 200


class RefusedError(Exception):
    """A fair request that cannot be done now. The message says why; nothing has changed."""


class InvalidError(RefusedError):
    """A request that no form of ours could have sent."""


def one_of(text: str, choices: Collection[Choice], what: str) -> Choice:
    """Return the text. Raises InvalidError, listing the choices, unless it is one of them."""
    if text not in choices:
        raise InvalidError(f"{quoted(text)} is not {what}. Use {listed(list(choices), 'or')}.")
    return cast(Choice, text)


def is_on(text: str, what: str) -> bool:
    """A switch's setting. Raises InvalidError unless it is ``on`` or ``off``."""
    return one_of(text, ("on", "off"), what) == "on"


def whole_number(text: str, low: int, high: int, what: str) -> int:
    """The number that the text spells. Raises InvalidError unless it is from low to high."""
    digits = text.isascii() and text.isdecimal() and len(text) <= len(str(high))
    if not (digits and low <= int(text) <= high):
        raise InvalidError(f"{what} must be a number from {low} to {high}, not {quoted(text)}.")
    return int(text)


def finite_number(text: str, what: str) -> float:
    """The number that the text spells. Raises InvalidError unless it is a finite one."""
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise InvalidError(f"{what} must be a finite number, not {quoted(text)}.")
    return number


def within_limit(text: str, limit: int, what: str) -> str:
    """Return the text. Raises RefusedError if it has more than ``limit`` characters."""
    if len(text) > limit:
        raise RefusedError(f"{what} may have {limit:,} characters; this has {len(text):,}.")
    return text


def single_spaced(text: str) -> str:
    """The text with no spaces around it, and one for each run of them, of whatever width."""
    return re.sub(r"[^\S\r\n]+", " ", text.strip())


def deal_name(text: str) -> str:
    """The name as a page shows it. Raises RefusedError unless a link can carry it."""
    name = within_limit(single_spaced(text), LONGEST_DEAL_NAME, "A deal's name")
    if not name:
        raise RefusedError("Give the deal a name: any number or phrase, such as 42 or Friday.")
    if any(unicodedata.category(character) == "Cc" for character in name):
        raise RefusedError(f"A deal's name is one line of plain text, not {quoted(name)}.")
    return name

"""The shuffle. It is fixed for ever: a named deal is the same on every Python and release."""

import hashlib
import re
import secrets
import unicodedata
from typing import TypeVar

T = TypeVar("T")
Seed = str | int


def random_seed() -> str:
    """256 fresh bits, enough to reach all 52! orders. Hex survives ``normalise``."""
    return secrets.token_hex(32)


def is_random(seed: str) -> bool:
    """Whether the seed has the form that ``random_seed`` gives, and so is no name to show."""
    return re.fullmatch("[0-9a-f]{64}", seed) is not None


def normalise(seed: Seed) -> str:
    """The one spelling of a seed: stripped, composed and case-folded.

    Raises TypeError unless the seed is text or a whole number.
    """
    if not isinstance(seed, (str, int)):
        raise TypeError(f"A seed is text or a whole number, not {seed!r}")
    return unicodedata.normalize("NFC", str(seed).strip()).casefold()


def nth_seed(seed: Seed, n: int) -> Seed:
    """The seed of the nth shuffle, from 1: ``seed``, ``seed/2``, ``seed/3`` and so on."""
    return seed if n == 1 else f"{str(seed).strip()}/{n}"


def shuffle(items: list[T], seed: Seed) -> None:
    """Shuffle in place, by Fisher-Yates on digits of the seed's hash.

    Up to 52 items read 512 bits, of which 52! needs 226, so the bias of the remainders is below
    2**-286. More items read 16 bits each, and eight packs with their jokers need under 8 each.
    """
    text = normalise(seed).encode("utf-8", "surrogatepass")
    length = 64 if len(items) <= 52 else 2 * len(items)
    number = int.from_bytes(hashlib.shake_256(text).digest(length), "big")
    for i in range(len(items) - 1, 0, -1):
        number, j = divmod(number, i + 1)
        items[i], items[j] = items[j], items[i]

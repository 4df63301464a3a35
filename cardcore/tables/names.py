"""People's names: any script, always plain text, and never two alike at one table."""

import unicodedata
from collections.abc import Iterable
from itertools import count

from cardcore.tables.forms import RefusedError, within_limit

LONGEST_NAME = 24
# Scripts and emoji need these marks. Other invisible ones could turn a whole sentence round.
_JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"
_FILLERS = "\u115f\u1160\u3164\uffa0\u2800"  # letters and signs that are drawn as nothing


def read_name(text: str) -> str:
    """The name on one line, without invisible marks. Raises RefusedError if none is left."""
    spaced = unicodedata.normalize("NFC", " ".join(text.split()))
    name = " ".join("".join(filter(_is_kept, spaced)).split())
    if not any(unicodedata.category(character)[0] in "LNPS" for character in name):
        raise RefusedError("Type a name first, so that the others know who you are.")
    return within_limit(name, LONGEST_NAME, "A name")


def told_apart(name: str, taken: Iterable[str]) -> str:
    """The name, or ``Ann (2)`` if it is taken in any letter case."""
    folded = {_folded(other) for other in taken}
    choices = (name if n == 1 else f"{name[: LONGEST_NAME - 4]} ({n})" for n in count(1))
    return next(choice for choice in choices if _folded(choice) not in folded)


def shortened(name: str, others: Iterable[str], most: int) -> str:
    """Up to ``most`` characters of the name that are in none of the others: a word, if one is."""
    rivals = [_folded(other) for other in others if other != name]
    starts = [word if len(word) <= most else word[: most - 1] for word in name.split()]
    middles = [name[n : n + most - 1] for n in range(len(name) - most + 2)]
    apart = (p for p in (*starts, *middles) if not any(_folded(p) in rival for rival in rivals))
    part = name if len(name) <= most else next(apart, starts[0])
    return part if part == name or part in name.split() else f"{part}…"


def isolated(name: str) -> str:
    """The name for use in a sentence, whose other words right-to-left letters must not move."""
    if name.isascii() or not {"R", "AL", "AN"} & set(map(unicodedata.bidirectional, name)):
        return name
    return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"


def _is_kept(character: str) -> bool:
    is_invisible = unicodedata.category(character) in ("Cc", "Cf", "Cs") or character in _FILLERS
    return character in _JOINERS or not is_invisible


def _folded(name: str) -> str:
    plain = unicodedata.normalize("NFKC", name).casefold()
    return "".join(character for character in plain if character not in _JOINERS)

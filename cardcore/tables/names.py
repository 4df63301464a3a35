"""People's names: any script, always plain text, and never two alike at one table."""

import unicodedata
from collections.abc import Iterable
from itertools import count, filterfalse

from cardcore.tables.forms import RefusedError, within_limit

LONGEST_NAME = 24
LONGEST_TITLE = 40
# Scripts and emoji need these marks. Other invisible ones could turn a whole sentence round.
_JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"
_FILLERS = "\u115f\u1160\u3164\uffa0\u2800"  # letters and signs that are drawn as nothing


def read_name(text: str) -> str:
    """The name on one line, without invisible marks. Raises RefusedError if none is left."""
    if not (name := _visible(text)):
        raise RefusedError("Type a name first, so that the others know who you are.")
    return within_limit(name, LONGEST_NAME, "A name")


def read_title(text: str) -> str:
    """A table's name in the same way, or "" for none."""
    return within_limit(_visible(text), LONGEST_TITLE, "A table’s name")


def told_apart(name: str, taken: Iterable[str]) -> str:
    """The name, or ``Ann (2)`` if it is taken in any letter case."""
    used = {folded(other) for other in taken}
    choices = (name if n == 1 else f"{name[: LONGEST_NAME - 4]} ({n})" for n in count(1))
    return next(choice for choice in choices if folded(choice) not in used)


def shortened(name: str, others: Iterable[str], most: int) -> str:
    """Up to ``most`` characters that fit this name and none of the others, with … for the rest."""
    if len(name) <= most:
        return name
    rivals = [folded(other) for other in others if other != name]
    words = [word for word in name.split() if word[0].isalpha()] or [name]
    labels = [
        *(word if len(word) <= most else f"{word[: most - 1]}…" for word in words),
        f"{name[: most - 3]}…{name[-2:]}",
        *(f"…{name[n : n + most - 2]}…" for n in range(len(name))),
    ]

    def fits_a_rival(label: str) -> bool:
        start, _, end = folded(label).strip(".").partition("...")  # folding spells … out
        return any(start in rival and rival.endswith(end) for rival in rivals)

    return next(filterfalse(fits_a_rival, labels), labels[0])


def isolated(name: str) -> str:
    """The name for use in a sentence, whose other words right-to-left letters must not move."""
    if name.isascii() or not {"R", "AL", "AN"} & set(map(unicodedata.bidirectional, name)):
        return name
    return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"


def _visible(text: str) -> str:
    spaced = unicodedata.normalize("NFC", " ".join(text.split()))
    name = " ".join("".join(filter(_is_kept, spaced)).split())
    return name if any(unicodedata.category(letter)[0] in "LNPS" for letter in name) else ""


def _is_kept(character: str) -> bool:
    is_invisible = unicodedata.category(character) in ("Cc", "Cf", "Cs") or character in _FILLERS
    return character in _JOINERS or not is_invisible


def folded(name: str) -> str:
    """The same for any two ways of writing one name."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    return "".join(character for character in plain if character not in _JOINERS)

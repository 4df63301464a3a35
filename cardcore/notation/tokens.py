"""Cutting a text into tokens. Each has a kind of one character, for the grammar to match.

    C  whole cards: ``QS``, ``AsKd``, a joker      R  ranks: ``Q``, ``queen``, ``AKQ``
    S  a suit's letter or sign                     N  a value that is no rank: 1, 11, 12, 13
    W  a suit's name                               a  an "a" that may be only the article
    o  "of"                                        p  padding: "my", "hand"
    w  any other word                              !  what looks like a miswritten card
    ~  a hyphen inside a word                      n  the end of a line
    v  "void" or "none"
    + - , . : [ ]  themselves, or their like

Spaces, quotation marks, bullets and the joining words make no token.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from cardcore.notation import vocabulary as words
from cardcore.notation.vocabulary import Choice
from cardcore.ranks import Rank, Suit


class Meaning(NamedTuple):
    """A token's kind, and whichever of ranks, a suit or cards it names."""

    kind: str
    ranks: Sequence[Rank] = ()
    suit: Suit | None = None
    cards: Sequence[Choice] = ()


class Token(NamedTuple):
    """A meaning, where it is written, and whether the verb before it adds or discards."""

    meaning: Meaning
    start: int
    end: int
    adds: bool


def any_of(spellings: Iterable[str]) -> str:
    """A pattern for the longest of the spellings that fits."""
    return f"(?:{'|'.join(sorted(spellings, key=len, reverse=True))})"


# Phones and word processors put in dashes for a minus, and marks that cannot be seen.
_DASHES = "\N{MINUS SIGN}\N{EN DASH}\N{EM DASH}\N{HYPHEN}\N{NON-BREAKING HYPHEN}"
_INVISIBLE = "\ufe0e\ufe0f\ufeff\u200b\u200e\u200f\u2060\xad"
_TIDY = str.maketrans(_DASHES + "_", "-" * len(_DASHES) + " ", _INVISIBLE)
_NUMBERING = re.compile(
    r"(?m)(?:^| )[(#]?(?P<number>\d{1,3})(?:(?:[.):]| -)(?= )|[.)](?=[^\d.][^.]))"
)

_SUIT_NAME = any_of(words.SUIT_NAMES)
_HOLDING = "(-|(?:10|[2-9tjqka]){1,13})"
_FOUR_HOLDINGS = re.compile(f"(?im)^{'(?:, |[ ,/-])'.join([_HOLDING] * len(Suit))}$")
# What follows a verb that heads a list of its own, up to the next heading that is no suit.
_OWN_LIST = re.compile(rf"(?i)[\w ]{{0,20}}: [^:]*[\n,;](?! ?{_SUIT_NAME})(?=[\w ]{{1,20}}:)")

_SIGNS = "".join(words.SUIT_SIGNS)
_LETTER = rf"[\w{_SIGNS}]"
_SUIT_IN_PBN = "(?:-|(?:10|[2-9tjqka]){0,13})"
_SCANNER = re.compile(
    rf"""
      (?P<pbn> (?<![\w{_SIGNS}.]) (?:[nesw]:(?:-[ ]){{0,3}})? (?!\.\.\.(?!\w))
               (?P<hand>{_SUIT_IN_PBN}(?:\.{_SUIT_IN_PBN}){{3}}) (?![\w.])
               (?:[ ]-(?![^\s"]|[ ]{_LETTER}++(?!\.)))* )
    | (?P<skip> (?:rank|suit|value)["']?[ ]?[.:=] | (?m:^)[a-z]\)[ ] | ```[a-z]{{3,9}}\n
              | [ *•·‣◦▪●#"'`“”‘’„«»(){{}}<>] )
    | (?P<padding> (?:to|from|into|in)[ ](?:(?:my|your|the)[ ](?:hand|left|right)
                                           |north|east|south|west|you|me)\b
                 | (?!joker|{_SUIT_NAME})(?-i:[A-Z][a-z]{{2,}})(?=[ ](?:has|had|holds)\b) )
    | (?P<article> a(?=[ ]+(?:{any_of(words.RANK_NAMES)}|black|red|joker)\b)
                 | (?-i:a)(?=[ ]+(?:\d\d?[ ]of|(?:10|[2-9tjqka]){any_of(words.SUITS)})(?!\w)) )
    | (?P<word> (?:(?:black|red|both|two|2)[ -]jokers?|joker[ ]\(?(?:black|red)(?![ -]joker))\b
              | [{_SIGNS}](?=void) | {_LETTER}+(?:['’][a-z]{{1,2}}\b)? )
    | (?P<hyphen> (?<={_LETTER})-(?={_LETTER}) )
    | (?P<stop> [.!?](?![\w.?]) )
    | (?P<mark> \.\.+ | \?\?+ | . )
    """,
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)
_KINDS = {"padding": "p", "hyphen": "~", "stop": "."}
_MARKS = {"\n": "n", "=": ":", **dict.fromkeys(",;/|&.!、", ","), **{m: m for m in "+-:[]"}}

# A word such as "AsKd" or "♠AKQ" is a row of these parts, and its shape is a row of their letters.
_PARTS = {
    **dict.fromkeys(words.RANK_CODES, "r"),
    **dict.fromkeys(words.RANK_NAMES, "R"),
    **dict.fromkeys(words.SUIT_CODES, "s"),
    **dict.fromkeys(words.SUIT_SIGNS, "S"),
    **dict.fromkeys(words.SUIT_NAMES, "W"),
    "of": "o",
}
_PART = re.compile(f"{any_of(_PARTS)}|.")
_NEAR_MISS = re.compile(rf"(10|[2-9tjqka])\D|\d+{any_of(words.SUITS)}|[cdhs]\d+|.*[{_SIGNS}].*")


def tidy(text: str) -> str:
    """The text in plain characters and single spaces, without the marks of a list's items."""
    lines = unicodedata.normalize("NFKC", text.translate(_TIDY)).splitlines()
    heading, colon, items = "\n".join(" ".join(line.split()) for line in lines).partition(":\n")
    following = None

    def without_number(mark: re.Match[str]) -> str:
        """A number marks an item if it starts a line, or goes on counting from one that did."""
        nonlocal following
        number = int(mark["number"])
        could_be_a_rank = mark[0].endswith("-") and number > 1  # as in "2 - 5 of hearts"
        if (mark[0].startswith(" ") or could_be_a_rank) and number != following:
            return mark[0]
        following = number + 1
        return ","

    text = _NUMBERING.sub(without_number, heading + colon + re.sub("(?m)^- ", "", items))
    return _FOUR_HOLDINGS.sub(_as_pbn, text)


def _as_pbn(line: re.Match[str]) -> str:
    """Thirteen ranks in four groups can only be a bridge hand, from spades down to clubs."""
    is_a_hand = len(_ranks_in("".join(line.groups()).lower().replace("-", ""))) == len(Rank)
    return ".".join(line.groups()) if is_a_hand else line[0]


def tokens(text: str) -> Iterator[Token]:
    """The tokens of a tidy text. A verb holds until the next, or its sentence or list ends."""
    discards_until = 0
    for found in _SCANNER.finditer(text):
        word = found[0].lower()
        if word in words.DISCARDING:
            own_list = _OWN_LIST.match(text, found.end())
            discards_until = own_list.end() if own_list else len(text)
        elif word in words.ADDING or found.lastgroup == "stop":
            discards_until = 0
        adds = found.start() >= discards_until
        for meaning in _meanings(found):
            yield Token(meaning, found.start(), found.end(), adds)


def _meanings(found: re.Match[str]) -> list[Meaning]:
    match found.lastgroup:
        case "skip":
            return []
        case "pbn":
            holdings = zip(reversed(Suit), found["hand"].lower().split("."), strict=True)
            cards = [rank.code + suit.code for suit, held in holdings for rank in _ranks_in(held)]
            return [Meaning("C", cards=[(card,) for card in cards])]
        case "article":
            return [Meaning("a", [Rank.ACE])]
        case "mark" if found[0] in _MARKS:
            return [Meaning(_MARKS[found[0]])]
        case group if group in _KINDS:
            return [Meaning(_KINDS[group])]
        case _:
            return _word(found[0])


def _word(written: str) -> list[Meaning]:
    word = written.lower().replace("-", " ").replace("(", "")
    stem = re.split("['’]", word)[0]
    if word in words.WHOLE:
        return [Meaning("C", cards=words.WHOLE[word])]
    if word in words.JOINING:
        return []
    if stem in words.PADDING or word in words.ADDING or word in words.DISCARDING:
        return [Meaning("p")]
    if word in words.RANK_VALUES and word not in words.RANK_CODES:
        return [Meaning("N", [words.RANK_VALUES[word]])]
    if word in {"of", "void", "none"}:
        return [Meaning("o" if word == "of" else "v")]
    return _ranks_and_suits(written) or [Meaning("!" if _NEAR_MISS.fullmatch(word) else "w")]


def _ranks_and_suits(written: str) -> list[Meaning]:
    """What a word of ranks and suits means, or nothing if it is not one."""
    parts = _PART.findall(written.lower())
    shape = "".join(_PARTS.get(part, "?") for part in parts)
    if re.fullmatch("r+|R", shape):
        return [Meaning("R", [words.RANKS[part] for part in parts])]
    if re.fullmatch("sr|(rs|(r+|R)o?[SW])+", shape):
        cards = [
            (words.RANKS[rank].code + words.SUITS[parts[run.start("suit")]].code,)
            for run in re.finditer("[rR]*o?(?P<suit>[sSW])(r$)?", shape)
            for rank in parts[run.start() : run.end()]
            if rank in words.RANKS
        ]
        return [Meaning("C", cards=cards)]
    is_prose = written.isalpha() and written[1:].islower()  # "cat" and "stack" are not holdings
    if re.fullmatch("s|([SW](R|r*))+", shape) or (re.fullmatch("(sr*)+", shape) and not is_prose):
        return [
            Meaning("R", [words.RANKS[part] for part in parts[run.start() : run.end()]])
            if run["ranks"]
            else Meaning(run[0].upper(), suit=words.SUITS[parts[run.start()]])
            for run in re.finditer("(?P<ranks>[rR]+)|.", shape)
        ]
    return []


def _ranks_in(holding: str) -> list[Rank]:
    return [words.RANKS[part] for part in _PART.findall(holding.strip("-"))]

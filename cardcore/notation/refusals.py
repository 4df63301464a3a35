"""Why a piece of text is not read."""

import re
from collections.abc import Sequence
from itertools import pairwise

from cardcore.notation import vocabulary as words
from cardcore.notation.tokens import Token, any_of
from cardcore.ranks import Rank
from cardcore.wording import quoted


class NotationError(ValueError):
    """Text that names no card. The message quotes it and shows a valid form."""


_SUIT = any_of(words.SUITS)
_SUIT_NAME = any_of(words.SUIT_NAMES)
_RANK_CODE = any_of(words.RANK_CODES)
_RANK = any_of(words.RANKS)
_WORD = r"""[^\s,;"'\[\](){}]+"""
_PIECE = re.compile(rf"([+-] ?)?({_WORD} of {_WORD}|{_SUIT} (?![+-]){_WORD}|{_WORD})|.", re.I)

_THE_RANKS = "the ranks are A, 2 to 10, J, Q and K"
_THE_VALUES = "after a suit's name comes a value from 1 to 13"
_RANGE = "name each card of a run"
_PBN = "a hand in PBN is four suits, with three full stops"

# Why a near miss is refused. The first pattern that fits the whole piece is used.
_CAUSES = (
    (r"jokers|x\d+|(big|little|high|low)", "the jokers are X1 (black) and X2 (red)"),
    (rf"1({_SUIT}| of \w+)?|{_SUIT} ?1", "1 could be an ace or a ten, so use A or 10"),
    (rf"{_SUIT_NAME} \d+", _THE_VALUES),
    (rf"{_RANK} of \w+", "the suits are clubs, diamonds, hearts and spades"),
    (rf"\d+{_SUIT}|{_SUIT} ?\d+|\w+ of {_SUIT}|1[1-9]", _THE_RANKS),
    (rf"{_RANK_CODE}{{2,}}[so]", "suited and offsuit do not say which suits"),
    (rf"{_RANK_CODE}{{2,}}[cdh]", "the suit could be for one rank or for all"),
    (rf"to|through|thru|\.\.+{_WORD}|\.\.+", _RANGE),
    ("or", "say which of them you mean"),
    (rf"{_RANK_CODE}+|{_RANK}|{any_of(words.RANK_NAMES)}e?s", "it has no suit"),
    (rf"{_SUIT} ?{_RANK}+", "it is not clear where that suit's ranks end"),
    (rf"{_RANK_CODE}*(\.{_RANK_CODE}*)+", _PBN),
    (rf"{_RANK_CODE}\D", "the suits are C, D, H and S"),
    (rf"({_SUIT} ?)?{_RANK_CODE}*x+", "x does not say which card"),
    (rf"{_SUIT}( .*)?", "it has no rank"),
)

_HYPHENATED_PAIR = re.compile(
    rf"(?<!\S-)({_SUIT} ?)?(?P<low>{_RANK})(?P<suit>{_SUIT}?)-(?P<high>{_RANK})(?P=suit)(?![-\w])",
    re.IGNORECASE,
)

# What the grammar could read, but a writer may have meant otherwise. Each starts its phrase.
_DOUBTS = [
    (re.compile(pattern, re.IGNORECASE), cause)
    for pattern, cause in (
        (rf"(?!10)\d\d+( of)? ?{_SUIT}", _THE_RANKS),
        (rf"{_SUIT_NAME} 2\d\b", _THE_VALUES),
        (rf"[2-8] {any_of(words.RANK_NAMES)} of {_SUIT}", "it could be a count, so add a comma"),
        (
            rf"(?!x[12])({_RANK} of )?\S{{1,26}} (?-i:x)2\b",
            "it could mean twice, so write the joker as X2",
        ),
        (rf"(?-i:A) \d\d? of {_SUIT}", "the A could be an ace, so leave it out or add a comma"),
        (
            rf"(a|two|three|four|five|six|seven|eight|nine|ten) {_SUIT_NAME}",
            "it could be a count, so put “of” before the suit",
        ),
    )
]

_A_CARD_ENDS = rf"(?:[2-9tjqka0]{_SUIT}|{_SUIT}(?:10|[2-9tjqka])|\b{_SUIT_NAME}|joker)"
_SAME_SENTENCE = r"\b[^.!?\n]{1,80}?\b"

# What would be added, though the writer may have meant it to go, or the other way round.
_DIRECTIONS = re.compile(
    rf"""
      \b(?:not|except|without)\b                                                  # Not: QS
    | {_A_CARD_ENDS}[ ]\(?(?:(?:is|are|was|were)[ ])?                             # QS discarded
      {any_of(words.DISCARDING)}(?=[,;.!)\n]|$)
    | \btake{_SAME_SENTENCE}from[ ](?:my|your|the)[ ]hand\b
    | \bgive{_SAME_SENTENCE}to[ ](?:north|east|south|west|(?:my|your|the)[ ](?:left|right))\b
    | \b(?:hand|cards|north|east|south|west)[ ]-(?=[ ])                           # My hand - QS
    | -[ ]?[({{>]                                                                 # -(QS KH)
    """,
    re.VERBOSE | re.IGNORECASE,
)


def refusal(piece: str, cause: str = "") -> NotationError:
    """The error for a piece of text, with its cause if that is known."""
    return NotationError(
        f"{quoted(piece)} is not a card{cause and ': '}{cause}. "
        "Write cards like QS, 10H or queen of spades."
    )


def refusal_at(text: str, start: int) -> NotationError:
    """The error for the piece that starts there, with the likeliest cause."""
    piece = next(_PIECE.finditer(text, start))[0]
    spelling = piece.lower().lstrip("+- ").removesuffix(".")
    causes = (cause for pattern, cause in _CAUSES if re.fullmatch(pattern, spelling))
    return refusal(piece, next(causes, ""))


def unclear_direction(piece: str, cause: str) -> NotationError:
    """The error for cards that may be meant to come or to go."""
    return NotationError(
        f"{quoted(piece)} is not clear: {cause}. "
        "Write cards like +QS to add them and -QS to discard them."
    )


def check_direction(text: str) -> None:
    """Raises NotationError if it is not clear whether some cards are to be added or discarded."""
    if doubtful := _DIRECTIONS.search(text):
        raise unclear_direction(doubtful[0], "it could mean adding or discarding")


def check_unambiguous(text: str, phrase: Sequence[Token]) -> None:
    """Raises NotationError if this phrase of the text could mean two things."""
    for pattern, cause in _DOUBTS:
        if doubtful := pattern.match(text, phrase[0].start):
            raise refusal(doubtful[0], cause)
    for token in phrase:
        if (pair := _HYPHENATED_PAIR.match(text, token.start)) and _skips_upwards(pair):
            raise refusal(pair[0], f"it could be a run, so {_RANGE}")
    written = text[phrase[0].start : phrase[-1].end]
    if any(one.meaning.ranks and text[then.start] == "." for one, then in pairwise(phrase)):
        raise refusal(written, _PBN)
    if _is_several_holdings([token.meaning.ranks for token in phrase if token.meaning.kind == "R"]):
        raise refusal(written, "it could be several suits, so give each group of ranks its suit")


def _is_several_holdings(groups: Sequence[Sequence[Rank]]) -> bool:
    """One suit's ranks may be broken, as in "AK 10 9", but then they go on in order."""
    heights = [(rank.value - 2) % len(Rank) for group in groups for rank in group]  # ace high
    return 1 < len(groups) < len(heights) and sorted(heights) not in (heights, heights[::-1])


def _skips_upwards(pair: re.Match[str]) -> bool:
    low, high = (words.RANKS[pair[end].lower()].value for end in ("low", "high"))
    if low == Rank.ACE.value and high > Rank.TEN.value:
        return False  # as in "A-Q", the ace is high
    return (Rank.KING.value + 1 if high == Rank.ACE.value else high) > low + 1

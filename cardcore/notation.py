"""Reading cards as people write them."""

import re
import unicodedata
from typing import NamedTuple

from cardcore.cards import ALL_CARDS, Card, Rank, Suit
from cardcore.wording import quoted


class NotationError(ValueError):
    """Text that names no card. The message quotes it and shows a valid form."""


class Change(NamedTuple):
    """One piece of a typed list, such as ``-3C``."""

    card: Card
    adds: bool
    text: str


_SUIT_SIGNS = {
    Suit.CLUBS: "c♣♧",
    Suit.DIAMONDS: "d♦♢",
    Suit.HEARTS: "h♥♡❤",
    Suit.SPADES: "s♠♤",
}
_UNICODE_ACES = {Suit.SPADES: "🂡", Suit.HEARTS: "🂱", Suit.DIAMONDS: "🃁", Suit.CLUBS: "🃑"}
_ANY_SUIT = f"[{''.join(_SUIT_SIGNS.values())}]"
_SUIT_WORD = "(?:club|diamond|heart|spade)s?"

# Phones and word processors put in dashes for a minus, and marks that cannot be seen.
_DASHES = "\N{MINUS SIGN}\N{EN DASH}\N{EM DASH}\N{HYPHEN}\N{NON-BREAKING HYPHEN}"
_INVISIBLE = "\ufe0e\ufe0f\ufeff\u200b\u200e\u200f\u2060"
_TIDY = str.maketrans(_DASHES, "-" * len(_DASHES), _INVISIBLE)

_PIECE = re.compile(
    rf"(?P<sign>[+-]\s*)?(?P<card>\S+\s+of\s+\S+|{_SUIT_WORD}\s+[^\s+-]\S*|\S+)", re.IGNORECASE
)

# Why a near miss is refused. The first pattern that fits is used.
_CAUSES = (
    (r".*(joker|🃏|🂿|🃟).*", "this deck has no jokers"),
    (rf"1({_ANY_SUIT}| of \w+)|{_ANY_SUIT}1", "1 could be an ace or a ten, so use A or 10"),
    (rf"\d+({_ANY_SUIT}| of \w+)|{_ANY_SUIT}\d+", "the ranks are A, 2 to 10, J, Q and K"),
    (rf"{_SUIT_WORD} \S+", "after a suit's name comes a value from 1 to 13"),
    (r"10|[a2-9tjqk]", "it has no suit"),
    (rf"{_ANY_SUIT}|{_SUIT_WORD}", "it has no rank"),
    (r"(10|[a2-9tjqk])\D", "the suits are C, D, H and S"),
)


def read_card(text: str) -> Card:
    """The one card that the text names. Raises NotationError, or TypeError if it is no text."""
    if not isinstance(text, str):
        raise TypeError(f"A card is read from text, not from {text!r}")
    return _look_up(_tidy(text), text)


def read_changes(text: str) -> list[Change]:
    """A list of cards, each bare, or after a plus or a minus.

    Spaces, commas, semicolons or line ends come between them. Raises NotationError for the
    first piece that is no card.
    """
    return [
        Change(_look_up(piece["card"], piece[0]), "-" not in (piece["sign"] or ""), piece[0])
        for line in _tidy(text).splitlines()
        for part in re.split("[,;]", line)
        for piece in _PIECE.finditer(part)
    ]


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFKC", text.translate(_TIDY))


def _look_up(text: str, as_written: str) -> Card:
    spelling = " ".join(text.lower().split())
    if spelling in _SPELLINGS:
        return _SPELLINGS[spelling]
    causes = (f": {cause}" for pattern, cause in _CAUSES if re.fullmatch(pattern, spelling))
    raise NotationError(
        f"{quoted(as_written)} is not a card{next(causes, '')}. "
        "Write cards like QS, 10H or queen of spades."
    )


def _spellings_of(card: Card) -> list[str]:
    letters = ["t", "10", "0"] if card.rank is Rank.TEN else [card.rank.code.lower()]
    ranks = [*letters, card.rank.name.lower()]
    suit = card.suit.name.lower()
    knight = card.value > Rank.JACK.value  # Unicode has a knight between jack and queen
    return [
        *(letter + sign for letter in letters for sign in _SUIT_SIGNS[card.suit]),
        *(sign + letter for letter in letters for sign in _SUIT_SIGNS[card.suit]),
        *(f"{rank} of {word}" for rank in ranks if rank != "0" for word in (suit, suit[:-1])),
        *(f"{suit} {rank}" for rank in [*ranks, card.value] if rank != "0"),
        chr(ord(_UNICODE_ACES[card.suit]) + card.value - 1 + knight),
    ]


_SPELLINGS = {spelling: card for card in ALL_CARDS for spelling in _spellings_of(card)}

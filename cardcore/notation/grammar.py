"""Making cards of tokens. The grammar is one pattern over the tokens' kinds."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from cardcore.notation.refusals import (
    check_direction,
    check_unambiguous,
    refusal_at,
    unclear_direction,
)
from cardcore.notation.tokens import Token, tidy, tokens
from cardcore.notation.vocabulary import Choice
from cardcore.ranks import Suit


class Change(NamedTuple):
    """One card of a typed list, and the piece of the text that names it.

    ``codes`` has that card's alone, or both jokers' when either will do.
    """

    codes: Choice
    adds: bool
    text: str


_GAP = r"[,~n\[\]]*"

# Each rule takes the run that it reads, or looks a bounded way ahead, so reading is linear.
_PHRASE = re.compile(
    rf"""
      (?P<sign>[-+])?
      (?: (?P<cards> C                                          # QS
            | R(?>(?:{_GAP}a?R)*) {_GAP}(?:o{_GAP}|:)?[SW]      # ace, king and queen of spades
            | (?:[SW]a | W[:,~n]*N | [SW][-:]?{_GAP}R)          # Spades 12, ♠A, and then either
              (?: (?>(?:{_GAP}R)*) (?!{_GAP}o)                  # the rest of that suit's ranks
                | (?={_GAP}R{_GAP}o) ) )                        # or another card's one rank
        | [SW](?:[-~:]?v|:-(?=n|$)|~?-+|:)                      # ♥ void, ♥ -, or a heading
        | (?P<blank> [SW](?![:~]?[w!NRo]) ) )                   # a void, perhaps
    | (?P<aside> !?[wp][wpRNa,.~!]{{0,12}}?(?::|(?=\[))         # Dealt to Ann [, or Player 2:
        | [R!]:                                                 # Jack:
        | \]R?[wpa][wpRNao,.~]{{0,24}}(?=n|$)                   # ] and won with a pair of kings
        | [pa,.:~n\[\]] )
    """,
    re.VERBOSE,
)


def read_changes(text: str) -> list[Change]:
    """The cards and jokers of a list, in order. A minus, or a verb such as "discard", takes away.

    Raises NotationError for the first piece that is no card or could mean two things.
    """
    text = tidy(text)
    check_direction(text)
    piece = cache(lambda start, end: text[start:end])  # one long word may hold many phrases
    changes: list[Change] = []
    for phrase, sign in _card_phrases(text):
        written = piece(phrase[0].start, phrase[-1].end)
        adds = sign == "+" if sign else phrase[-1].adds
        changes += (Change(codes, adds, written) for codes in _cards(phrase))
    return changes


def _card_phrases(text: str) -> Iterator[tuple[list[Token], str | None]]:
    """The tokens of each phrase that names cards, and its sign if it has one."""
    found = list(tokens(text))
    kinds = "".join(token.meaning.kind for token in found)
    blanks: list[Token] = []
    led: set[Suit | None] = set()  # the suits that stand before their ranks
    outline: list[tuple[str, list[Token]]] = []
    place, sign = 0, None
    while place < len(found):
        match = _PHRASE.match(kinds, place)
        if not match:
            raise refusal_at(text, found[place].start)
        phrase = found[place : match.end()]
        if not match["aside"]:
            first = found[place + bool(match["sign"])]
            led.add(first.meaning.suit)
            blanks += [first] if match["blank"] else []
        if match["cards"]:
            # A hyphen joins "As-Kd", but after a signed card, as in "+QC-3C", it is a minus.
            sign = match["sign"] or ("-" if sign and kinds[place - 1] == "~" else None)
            check_unambiguous(text, found[match.start("cards") : match.end()])
            yield phrase, sign
        if role := _role(text, phrase, match):
            outline.append((role, phrase))
        place = match.end()
    # Only in a bridge hand, which gives all four suits, is a suit with no ranks a void.
    if blanks and not (led.issuperset(Suit) and "R" in kinds):
        raise refusal_at(text, blanks[0].start)
    if "+" not in kinds:  # whoever writes a plus means a dash as a minus
        _check_dashes(text, outline)


def _role(text: str, phrase: Sequence[Token], match: re.Match[str]) -> str:
    """What the phrase is to a dash beside it.

    ``-`` is cards after a dash that stands apart, ``c`` cards with no sign, ``w`` a word, and
    ``|`` the end of a line or cards that are plainly discarded. Punctuation is nothing.
    """
    if not match["cards"]:
        return "|" if "n" in match[0] else "w" if re.search("[wpSW]", match[0]) else ""
    if not phrase[-1].adds or (match["sign"] and text[phrase[0].end] != " "):
        return "|"
    return "-" if match["sign"] else "c"


def _check_dashes(text: str, outline: Sequence[tuple[str, Sequence[Token]]]) -> None:
    """Among cards with no sign, a dash that stands apart could be a gap, a bullet or a void."""
    roles = "".join(role for role, _ in outline)
    if roles == "c-" and all(len(_cards(phrase)) == 1 for _, phrase in outline):
        return  # as in "QC - 3C"
    if doubtful := re.search("[cw]-|-c", roles):
        (_, first), (_, last) = outline[doubtful.start() : doubtful.end()]
        piece = text[first[0].start : last[-1].end]
        raise unclear_direction(piece, "the dash could be a minus or only a gap")


def _cards(phrase: Sequence[Token]) -> Sequence[Choice]:
    meanings = [token.meaning for token in phrase]
    suit = next((meaning.suit for meaning in meanings if meaning.suit), None)
    if suit is None:
        return meanings[-1].cards
    if meanings[-1].suit:  # as in "a king and a queen of spades", where no "a" is an ace
        meanings = [meaning for meaning in meanings if meaning.kind != "a"]
    return [(rank.code + suit.code,) for meaning in meanings for rank in meaning.ranks]

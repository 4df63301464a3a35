"""Thousands of possible deals at once, one to each bit of an integer.

A *world* is one way that the unseen cards might lie. A set of worlds is an ``int`` whose
bit n stands for world n, so ``holds_queen & is_last`` answers a question in every world
with one operation. That is what lets plain Python play out thousands of deals for a move.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise, zip_longest
from typing import Self

from cardcore.cards import ALL_CARDS, BY_CODE, Card, Suit
from cardcore.games.tricks import HEIGHT

Worlds = int
Cards = list[Worlds]  # for each card of DECK, the worlds in which it is one of these cards
Hands = list[Cards]  # by seat

DECK = tuple(card for suit in Suit for card in (BY_CODE[r + suit.code] for r in "23456789TJQKA"))
PLACE = {card: place for place, card in enumerate(DECK)}
SUIT_SIZE = 13
SUITS = tuple(slice(start, start + SUIT_SIZE) for start in range(0, len(DECK), SUIT_SIZE))
CLUBS, DIAMONDS, HEARTS, SPADES = range(len(SUITS))
LOW_TO_HIGH = tuple(PLACE[card] for card in sorted(ALL_CARDS, key=HEIGHT.__getitem__))

_MOST_DIGITS = 8
_ONES_OF = [[n for n in range(_MOST_DIGITS) if amount >> n & 1] for amount in range(256)]
_DIGIT_TO_BYTE = bytes.maketrans(b"01", b"\0\1")


def all_of(size: int) -> Worlds:
    """Every one of ``size`` worlds."""
    return (1 << size) - 1


def anywhere(sets: Iterable[Worlds]) -> Worlds:
    union = 0
    for worlds in sets:
        if worlds:
            union |= worlds
    return union


def without(worlds: Worlds, others: Worlds) -> Worlds:
    """``worlds & ~others``, which is several times slower because ``~others`` is negative."""
    return worlds ^ (worlds & others)


def either(where: Worlds, there: Worlds, elsewhere: Worlds) -> Worlds:
    return elsewhere ^ ((there ^ elsewhere) & where)


def at_least(sets: Iterable[Worlds]) -> tuple[Worlds, Worlds, Worlds, Worlds]:
    """The worlds that are in one or more of the sets, in two or more, in three, and in four."""
    one = two = three = four = 0
    for worlds in filter(None, sets):
        four |= three & worlds
        three |= two & worlds
        two |= one & worlds
        one |= worlds
    return one, two, three, four


def certainly(cards: Iterable[Card], worlds: Worlds) -> Cards:
    """The same cards in each of these worlds."""
    result = [0] * len(DECK)
    for card in cards:
        result[PLACE[card]] = worlds
    return result


def whole_suits(by_suit: Iterable[Worlds]) -> Cards:
    """Each card, in the worlds given for its suit."""
    cards: Cards = []
    for worlds in by_suit:
        cards += [worlds] * SUIT_SIZE
    return cards


def unblocked(start: Worlds, blockers: Iterable[Worlds]) -> list[Worlds]:
    """For each place in a row, the worlds of ``start`` with no blocker before that place."""
    row = []
    for blocker in blockers:
        row.append(start)
        if blocker:
            start ^= start & blocker
    return row


class Tally:
    """A whole number from 0 to 255 in each world, kept as one set for each binary digit."""

    def __init__(self, digits: Iterable[Worlds] = ()) -> None:
        self.digits = list(digits)  # the units first

    @classmethod
    def of(cls, amount: int, worlds: Worlds) -> Self:
        """``amount`` in these worlds, and 0 in the others."""
        return cls(worlds if amount >> n & 1 else 0 for n in range(amount.bit_length()))

    @classmethod
    def total(cls, items: Iterable[tuple[int, Worlds]]) -> Self:
        """In each world, the sum of the amounts that apply there."""
        columns: list[list[Worlds]] = [[] for _ in range(_MOST_DIGITS + 1)]
        for amount, worlds in items:
            for place in _ONES_OF[amount] if worlds else ():
                columns[place].append(worlds)
        digits = []
        for column, carries in pairwise(columns):  # as on paper, adding two rows at a time
            digit, rows = 0, iter(filter(None, column))
            for first, second in zip_longest(rows, rows, fillvalue=0) if column else ():
                one_of_them = first ^ second
                carries.append(first & second | digit & one_of_them)
                digit ^= one_of_them
            digits.append(digit)
        while digits and not digits[-1]:
            digits.pop()
        return cls(digits)

    @classmethod
    def count(cls, sets: Iterable[Worlds]) -> Self:
        """In each world, how many of at most fifteen sets it is in."""
        ones = twos = fours = eights = 0
        rows = filter(None, sets)
        for first, second in zip_longest(rows, rows, fillvalue=0):
            one_of_them = first ^ second
            two = first & second | ones & one_of_them
            four = twos & two
            eights |= fours & four
            ones, twos, fours = ones ^ one_of_them, twos ^ two, fours ^ four
        return cls((ones, twos, fours, eights))

    def add(self, worlds: Worlds, amount: int = 1) -> None:
        digits = self.digits
        for place in range(amount.bit_length()):
            carry = worlds if amount >> place & 1 else 0
            while carry:
                while place >= len(digits):
                    digits.append(0)
                digits[place], carry = digits[place] ^ carry, digits[place] & carry
                place += 1  # noqa: PLW2901 (the carry moves up from this place)

    def __add__(self, other: "Tally") -> "Tally":
        result = Tally(self.digits)
        for place, worlds in enumerate(other.digits):
            result.add(worlds, 1 << place)
        return result

    def where(self, worlds: Worlds) -> "Tally":
        """The same in these worlds, and 0 in the others."""
        return Tally(digit & worlds for digit in self.digits)

    def above(self, other: "Tally") -> Worlds:
        """The worlds in which this is the greater."""
        greater = 0
        for mine, theirs in zip_longest(self.digits, other.digits, fillvalue=0):
            greater = either(mine ^ theirs, mine, greater)
        return greater

    def over(self, number: int) -> Worlds:
        """The worlds in which this is more than a number from 0."""
        if number >> len(self.digits):
            return 0
        greater = 0
        for digit in self.digits:
            greater = greater & digit if number & 1 else greater | digit
            number >>= 1
        return greater

    def sum(self) -> int:
        """The numbers of all the worlds, added up."""
        return sum(digit.bit_count() << place for place, digit in enumerate(self.digits))

    def values(self, size: int) -> Sequence[int]:
        """The number in each of ``size`` worlds, in order."""
        packed = 0
        for place, digit in enumerate(self.digits):
            byte_for_each_bit = f"{digit:b}".encode().translate(_DIGIT_TO_BYTE)
            packed |= int.from_bytes(byte_for_each_bit, "big") << place
        return packed.to_bytes(size, "little")

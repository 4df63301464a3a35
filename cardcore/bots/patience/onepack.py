"""What models share if one pack is built down in alternate colours, and up from the aces.

A step is a card and where it goes: onto another card, or to one of the places below. It names no
column, so a state can keep its columns sorted, and their order makes no new position.
"""

from collections.abc import Iterator
from functools import lru_cache

from cardcore.bots.patience.compact import ALONE, CARDS, FACE_DOWN, NUMBERS
from cardcore.games import Move, Shift
from cardcore.games.board import Board
from cardcore.games.patience import TURN
from cardcore.games.places import ALTERNATE, Cell, Column, Foundation, Stock, Waste

HOME, SPACE, CELL = -1, -2, -3  # its foundation, an empty column, a free cell
KINGS = (52, 53, 54, 55)

Step = tuple[int, int]
Homes = bytes  # by suit, the card that its foundation takes next

# By card, the two that may lie on it.
TAKES = [
    tuple(n for n, over in CARDS.items() if ALTERNATE.allows(CARDS.get(under), over))
    for under in range(FACE_DOWN)
]


def homes_of(board: Board) -> Homes:
    homes = [4, 5, 6, 7]
    for card in board.cards_in(Foundation):
        homes[NUMBERS[card] & 3] += 4
    return bytes(homes)


def count_in_play(homes: Homes) -> int:
    return (56 + 57 + 58 + 59 - sum(homes)) // 4


def with_card(homes: Homes, card: int) -> Homes:
    return homes.replace(ALONE[card], ALONE[card + 4])


def without_card(homes: Homes, card: int) -> Homes:
    return homes.replace(ALONE[card + 4], ALONE[card])


@lru_cache(maxsize=1 << 12)
def is_safe(card: int, homes: Homes) -> bool:
    """Whether the card is of no more use in a column, even though cards may come back.

    Whatever could lie on it can go home instead, and so can whatever could lie on that.
    """
    rank, suit = card >> 2, card & 3
    other_colour = min(homes[suit ^ 1], homes[suit ^ 3]) >> 2
    return other_colour >= rank - 1 and homes[suit ^ 2] >> 2 >= rank - 2


@lru_cache(maxsize=1 << 10)
def worth_taking_back(homes: Homes) -> list[int]:
    return [card - 4 for card in homes if not is_safe(card - 4, homes)]


def spell(step: Step, board: Board) -> Iterator[Move]:
    card, piles = CARDS[step[0]], board.piles
    source = next(code for code, pile in piles.items() if card in pile)
    if source in (Stock.letter, Waste.letter):
        source = Waste.letter
        while piles[source][-1:] != [card]:
            yield TURN
    yield Shift(source, _target(step, board), len(piles[source]) - piles[source].index(card))


def _target(step: Step, board: Board) -> str:
    card, onto = step
    kind = Foundation if onto == HOME else Cell if onto == CELL else Column
    under = CARDS.get(card - 4 if onto == HOME else onto)
    top = [under] if under else []
    return next(code for code in board.codes(kind) if board.piles[code][-1:] == top)

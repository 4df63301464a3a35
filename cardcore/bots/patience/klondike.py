"""Klondike, for searching.

The waste and the stock are one row of cards, the talon, of which so many have been turned. Turning
is no step of its own: a step plays any card that turning could bring to the top.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from cardcore.bots.patience import onepack
from cardcore.bots.patience.compact import (
    ALONE,
    FACE_DOWN,
    UNSEEN,
    columns_of,
    count_face_down,
    packed,
    turned_up,
)
from cardcore.bots.patience.model import Left, Model
from cardcore.bots.patience.onepack import HOME, SPACE, TAKES, Homes, Step
from cardcore.games import Move
from cardcore.games.board import Board
from cardcore.games.klondike import Klondike, KlondikeRules
from cardcore.games.places import Stock, Waste

Talon = tuple[bytes, int]  # its cards in the order of turning, and how many are in the waste
State = tuple[tuple[bytes, ...], Talon, Homes]  # the columns are sorted
Lift = tuple[bytes, list[bytes], Talon, Homes]  # some cards in the hand, and what they leave

_KINGS = (52, 53, 54, 55)

# What each of these adds to the distance.
_CARD = 2
_HIDDEN = 10
_IN_TALON = 4
_OVER_OWN_SUIT = 6  # a card that lies above a lower one of its suit
_OVER_PARENT = 4  # a card that lies above a face-down one on which it could be built


class KlondikeModel(Model[State, Step]):
    """It leaves out what a safe move to a foundation makes needless, and swaps between twins.

    Twins are cards of one rank and colour. A run can go back and forth between them at will, so it
    needs only one of them to go to, and is parted only to let the card under it go home.
    """

    game = Klondike
    rules: KlondikeRules
    hint_effort = 600
    stuck_effort = 1200
    solver_effort = 150_000
    per_card = 8

    def read(self, board: Board) -> State:
        waste, stock = packed(board.known(Waste.letter)), packed(board.known(Stock.letter))
        talon = _talon(waste + stock[::-1], len(waste), self.rules.draw)
        return tuple(sorted(columns_of(board))), talon, onepack.homes_of(board)

    def steps(self, state: State) -> list[tuple[Step, State]]:
        columns, talon, homes = state
        spots = dict.fromkeys(() if columns[0] else _KINGS, 0)  # by card, a column that takes it
        steps: list[tuple[Step, State]] = []
        for n, column in enumerate(columns):
            if not column:
                continue
            for card in TAKES[top := column[-1]]:
                spots[card] = n
            if top in homes:
                rest = sorted(_cut(columns, n, -1))
                steps.append(((top, HOME), (tuple(rest), talon, onepack.with_card(homes, top))))
                if onepack.is_safe(top, homes):
                    return steps[-1:]
        for card, after in _within_reach(talon, self.rules.draw).items():
            if card in homes:
                steps.append(((card, HOME), (columns, after, onepack.with_card(homes, card))))
        for run, rest, after, built in self._lifts(state, spots):
            n = spots[run[0]]
            rest[n] += run
            rest.sort()
            onto = columns[n][-1] if columns[n] else SPACE
            steps.append(((run[0], onto), (tuple(rest), after, built)))
        return steps

    def spell(self, step: Step, board: Board) -> Iterable[Move]:
        return onepack.spell(step, board)

    def left(self, state: State) -> Left:
        columns, (cards, _), homes = state
        return Left(sum(map(count_face_down, columns)), len(cards), onepack.count_in_play(homes))

    def distance(self, state: State) -> int:
        columns, (cards, _), _ = state
        return sum(map(_disorder, columns)) + _IN_TALON * len(cards)

    def _lifts(self, state: State, spots: dict[int, int]) -> Iterator[Lift]:
        """Whatever is worth picking up, and has a column to go to."""
        columns, talon, homes = state
        for n, column in enumerate(columns):
            down = count_face_down(column)
            for start in range(down, len(column)):
                if (card := column[start]) not in spots:
                    continue
                if column[start - 1] in homes if start > down else down or card not in _KINGS:
                    yield column[start:], _cut(columns, n, start), talon, homes
        for card, after in _within_reach(talon, self.rules.draw).items():
            if card in spots:
                yield ALONE[card], list(columns), after, homes
        for card in homes:
            if card - 4 in spots and not onepack.is_safe(card - 4, homes):
                yield ALONE[card - 4], list(columns), talon, onepack.without_card(homes, card - 4)


def _cut(columns: tuple[bytes, ...], n: int, start: int) -> list[bytes]:
    rest = list(columns)
    rest[n] = turned_up(columns[n][:start])
    return rest


def _talon(cards: bytes, turned: int, draw: int) -> Talon:
    """If going round would bring it back to where it is, it may as well be at the start."""
    comes_back = UNSEEN not in cards and (turned % draw == 0 or turned == len(cards))
    return cards, 0 if comes_back else turned


@lru_cache(maxsize=1 << 12)
def _within_reach(talon: Talon, draw: int) -> dict[int, Talon]:
    """Each card that turning can bring to the top, and the talon once it has been played."""
    cards, turned = talon
    size = len(cards)
    if UNSEEN in cards:
        stops = [turned]
    else:
        stops = [*range(turned, size, draw), size, *range(draw, size, draw)]
    return {cards[n - 1]: _talon(cards[: n - 1] + cards[n:], n - 1, draw) for n in stops if n}


@lru_cache(maxsize=1 << 13)
def _disorder(column: bytes) -> int:
    down = count_face_down(column)
    cards = [card % FACE_DOWN for card in column]
    total = _CARD * len(cards) + _HIDDEN * down
    for n, card in enumerate(cards):
        under = [each for each in cards[: min(n, down)] if each]
        total += _OVER_OWN_SUIT * any(each & 3 == card & 3 and each < card for each in under)
        total += _OVER_PARENT * sum(card in TAKES[each] for each in under)
    return total


MODEL = KlondikeModel

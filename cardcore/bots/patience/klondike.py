"""Klondike, for searching.

Turning the stock is no step of its own: a step plays any card that turning could bring to the top.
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
from cardcore.bots.patience.onepack import HOME, KINGS, SPACE, TAKES, Homes, Step, is_safe
from cardcore.bots.patience.prospects import prospects
from cardcore.bots.patience.talon import Talon, talon_of, within_reach
from cardcore.games import Move
from cardcore.games.board import Board
from cardcore.games.klondike import Klondike, KlondikeRules
from cardcore.games.places import Stock, Waste

State = tuple[tuple[bytes, ...], Talon, Homes]  # the columns are sorted
Lift = tuple[bytes, list[bytes], Talon, Homes]  # some cards in the hand, and what they leave

# What each of these adds to the distance.
_CARD = 9
_HIDDEN = 10
_DEPTH = 1  # times the square of a column's face-down cards
_IN_TALON = 14
_OVER_OWN_SUIT = 4  # a card that lies above a lower face-down one of its suit
_OVER_PARENT = 6  # a card that lies above a face-down one on which it could be built

# A hint's plan had best turn up a card. Nothing else counts for as much as the gap between these.
_TURNS_UP, _TURNS_NONE_UP = 10_000, 20_000


class KlondikeModel(Model[State, Step]):
    """It leaves out what a safe move to a foundation makes needless, and swaps between twins.

    Twins are cards of one rank and colour. A run can go back and forth between them at will, so it
    needs only one of them to go to, and is parted only to let the card under it go home.
    """

    game = Klondike
    rules: KlondikeRules
    stuck_effort = 1200
    solver_effort = 60_000
    per_card = 15

    def __init__(self, rules: KlondikeRules) -> None:
        super().__init__(rules)
        self.hint_effort = 600 if rules.draw == 1 else 2000  # draw one gains nothing from more

    def read(self, board: Board) -> State:
        waste, stock = packed(board.known(Waste.letter)), packed(board.known(Stock.letter))
        talon = talon_of(waste + stock[::-1], len(waste), self.rules.draw)
        return tuple(sorted(columns_of(board))), talon, onepack.homes_of(board)

    def steps(self, state: State) -> list[tuple[Step, State]]:
        columns, talon, homes = state
        spots = dict.fromkeys(() if columns[0] else KINGS, 0)  # by card, a column that takes it
        steps: list[tuple[Step, State]] = []
        for n, column in enumerate(columns):
            if not column:
                continue
            for card in TAKES[top := column[-1]]:
                spots[card] = n
            if top in homes:
                rest = sorted(_cut(columns, n, -1))
                steps.append(((top, HOME), (tuple(rest), talon, onepack.with_card(homes, top))))
                if is_safe(top, homes):
                    return steps[-1:]
        for card, after in within_reach(talon, self.rules.draw).items():
            if card in homes:
                steps.append(((card, HOME), (columns, after, onepack.with_card(homes, card))))
                # In draw three it would shift the others, and a hint has better things to do first.
                if self.rules.draw == 1 and is_safe(card, homes) and _is_all_known(columns):
                    return steps[-1:]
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

    def rate(self, state: State) -> tuple[int, int]:
        """A plan goes on past the cards that it turns up, as if they were of no use."""
        columns, talon, homes = state
        cards, is_stock_known = b"".join(columns), UNSEEN not in talon[0]
        if is_stock_known and _is_all_known(columns):
            return super().rate(state)
        order = prospects(columns, talon, homes, self.rules.draw)
        if UNSEEN in cards:
            return order, _TURNS_UP + order
        return order, _TURNS_NONE_UP + (len(cards) + 2 * len(talon[0]) if is_stock_known else 0)

    def before_turning(self, state: State) -> list[tuple[Step, State]]:
        """A safe move home, or the top of the waste if it does good.

        That card is played anyway if the next time round would stop at it again. To come back for
        it would repeat this position.
        """
        _, (cards, turned), homes = state
        steps, draw = self.steps(state), self.rules.draw
        if safe := [each for each in steps if each[0][1] == HOME and is_safe(each[0][0], homes)]:
            return safe[:1]
        plays = [each for each in steps if each[0][0] in cards]
        plays.sort(key=lambda each: self.rate(each[1]))
        if plays and turned % draw and self.rate(plays[0][1]) >= self.rate(state):
            return []
        return plays[:1]

    def _lifts(self, state: State, spots: dict[int, int]) -> Iterator[Lift]:
        """Whatever is worth picking up, and has a column to go to."""
        columns, talon, homes = state
        for n, column in enumerate(columns):
            for card, start, parent in _runs(column):
                if card in spots and (parent is None or parent in homes):
                    yield column[start:], _cut(columns, n, start), talon, homes
        for card, after in within_reach(talon, self.rules.draw).items():
            if card in spots:
                yield ALONE[card], list(columns), after, homes
        for card in onepack.worth_taking_back(homes):
            if card in spots:
                yield ALONE[card], list(columns), talon, onepack.without_card(homes, card)


def _is_all_known(columns: tuple[bytes, ...]) -> bool:
    cards = b"".join(columns)
    return UNSEEN not in cards and UNSEEN + FACE_DOWN not in cards


def _cut(columns: tuple[bytes, ...], n: int, start: int) -> list[bytes]:
    rest = list(columns)
    rest[n] = turned_up(columns[n][:start])
    return rest


@lru_cache(maxsize=1 << 13)
def _runs(column: bytes) -> list[tuple[int, int, int | None]]:
    """Each card that could be lifted, its place, and the face-up card under it, if any."""
    down = count_face_down(column)
    return [
        (column[n], n, column[n - 1] if n > down else None)
        for n in range(down, len(column))
        if n or column[n] not in KINGS
    ]


@lru_cache(maxsize=1 << 13)
def _disorder(column: bytes) -> int:
    down = count_face_down(column)
    cards = [card % FACE_DOWN for card in column]
    total = _CARD * len(cards) + _HIDDEN * down + _DEPTH * down**2
    for n, card in enumerate(cards[: down + 1]):
        under = [each for each in cards[:n] if each != UNSEEN]
        total += _OVER_OWN_SUIT * any(each & 3 == card & 3 and each < card for each in under)
        total += _OVER_PARENT * sum(card in TAKES[each] for each in under)
    return total


MODEL = KlondikeModel

"""Games of four with fixed trumps, a suit to break, and an account of each finished deal.

Their snapshots keep the form in which they were released: no trick's winner, and a ledger.
"""

from abc import abstractmethod
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache, partial
from itertools import zip_longest
from typing import Any, ClassVar, Generic, TypeVar

from cardcore.cards import Card, Suit
from cardcore.games.rules import Rules
from cardcore.games.state import Codec, Row
from cardcore.games.trickgame import Limit, StrictTrickGame
from cardcore.games.tricks import SEATS, Trick, read_plays, winning_play, write_plays

Account = TypeVar("Account")

_UNKNOWN = "?"


class LedgerGame(StrictTrickGame, Generic[Account]):
    """The ledger is text: for each deal, a word of the numbers that its account follows from."""

    guarded_suit: ClassVar[Suit]  # it may not be led until it is broken

    _broken: bool
    _ledger: str = ""

    _recalled = tuple[Any, ...]()  # an imagined game's accounts from before its ledger

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        tricks = Codec(lambda trick: write_plays(trick.plays), partial(_read_trick, cls.trumps))
        cls._own_codecs = {**cls._own_codecs, Trick: tricks}

    @staticmethod
    @abstractmethod
    def _read_account(numbers: Row, rules: Any) -> Account:
        """The account of a deal that was entered so. Raises ValueError if none could be."""

    @property
    def _accounts(self) -> tuple[Account | None, ...]:
        return self._recalled + _read_ledger(type(self), self._ledger, self.rules)

    def _recall(self, view: Any) -> Iterable[Card]:
        self._recalled, self._broken = view.accounts, getattr(view, f"{self._guarded}_broken")
        return ()

    @property
    def _guarded(self) -> str:
        return self.guarded_suit.name.lower()

    def _enter(self, *numbers: int) -> Account:
        """Write down the deal that has just ended, and return its account."""
        self._ledger = f"{self._ledger} {','.join(map(str, numbers))}".lstrip()
        return self._read_account(numbers, self.rules)

    def _start_deal(self) -> None:
        super()._start_deal()
        self._broken = False

    def _limits(self, hand: list[Card]) -> Iterable[Limit]:
        yield from super()._limits(hand)
        if not (self._trick or self._broken):
            yield Limit(
                [card for card in hand if card.suit is not self.guarded_suit],
                f"You cannot lead {self._guarded} until one has been played.",
            )

    def _apply(self, card: Card) -> None:
        self._broken = self._broken or self._breaks(card)
        super()._apply(card)

    def _breaks(self, card: Card) -> bool:
        return card.suit is self.guarded_suit

    def _check_cards(self, held: list[list[Card]]) -> None:
        super()._check_cards(held)
        if len(self._accounts) != len(self._deal_scores):
            self._ledger = self._ledger_from_log()

    def _ledger_from_log(self) -> str:
        """For a snapshot without a ledger. A deal that the log does not lead to is unknown."""
        twin = type(self)(self.seed, **vars(self.rules))
        with suppress(ValueError, KeyError):
            for move in self.moves:
                twin.play(move)
        replayed = zip(twin._ledger.split(), twin.deal_scores, strict=True)
        deals = zip_longest(self._deal_scores, replayed, fillvalue=(_UNKNOWN, ()))
        words = [word if scores == row else _UNKNOWN for scores, (word, row) in deals]
        return " ".join(words[: len(self._deal_scores)])


def _read_trick(trumps: Suit | None, text: object) -> Trick:
    if len(plays := read_plays(text)) != SEATS:
        raise ValueError(f"A trick has four cards, not {text!r}")
    return Trick(plays, winning_play(plays, trumps).seat)


@lru_cache(maxsize=1024)  # every view has every account, and they change only once a deal
def _read_ledger(game: type[LedgerGame[Any]], ledger: str, rules: Rules) -> tuple[Any, ...]:
    return tuple(
        None if word == _UNKNOWN else game._read_account(tuple(map(int, word.split(","))), rules)
        for word in ledger.split()
    )

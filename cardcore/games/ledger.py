"""Games that keep an account of each finished deal, so that a score sheet can explain itself."""

from abc import abstractmethod
from contextlib import suppress
from functools import lru_cache
from itertools import zip_longest
from typing import Any, Generic, TypeVar

from cardcore.games.game import Row
from cardcore.games.rules import Rules
from cardcore.games.trickgame import TrickGame
from cardcore.snapshots import Snapshot, read

Account = TypeVar("Account")

_UNKNOWN = "?"


class LedgerGame(TrickGame, Generic[Account]):
    """The ledger is text: for each deal, a word of the numbers that its account follows from."""

    _ledger: str

    @staticmethod
    @abstractmethod
    def _read_account(numbers: Row, rules: Any) -> Account:
        """The account of a deal that was entered so. Raises ValueError if none could be."""

    @property
    def _accounts(self) -> tuple[Account | None, ...]:
        return _read_ledger(type(self), self._ledger, self.rules)

    def _enter(self, *numbers: int) -> Account:
        """Write down the deal that has just ended, and return its account."""
        self._ledger = f"{self._ledger} {','.join(map(str, numbers))}".lstrip()
        return self._read_account(numbers, self.rules)

    def _start_match(self) -> None:
        self._ledger = ""
        super()._start_match()

    def _seen_by(self, seat: int) -> dict[str, Any]:
        return super()._seen_by(seat) | {"accounts": self._accounts}

    def _write_state(self) -> dict[str, Any]:
        return super()._write_state() | {"ledger": self._ledger}

    def _read_state(self, snapshot: Snapshot) -> None:
        super()._read_state(snapshot)
        self._ledger = read(str, snapshot.get("ledger", ""))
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


@lru_cache(maxsize=1024)  # every view has every account, and they change only once a deal
def _read_ledger(game: type[LedgerGame[Any]], ledger: str, rules: Rules) -> tuple[Any, ...]:
    return tuple(
        None if word == _UNKNOWN else game._read_account(tuple(map(int, word.split(","))), rules)
        for word in ledger.split()
    )

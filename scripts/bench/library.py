"""The library beside ``random.shuffle`` and two other card libraries."""

import random
from collections.abc import Iterator
from functools import partial

import pydealer
import treys

from cardcore import ORDERINGS, Deck, Hand, ULArrayList
from scripts.bench.measure import medians, ratio_row


def rows() -> Iterator[str]:
    shuffle = partial(random.shuffle, list(range(52)))
    baseline, ours, by_treys, by_pydealer = medians(shuffle, _ours, _treys, _pydealer, rounds=500)
    yield ratio_row("New deck, deal 13, sort, against `random.shuffle`", ours, baseline)
    yield ratio_row("The same in treys", by_treys, baseline)
    yield ratio_row("The same in pydealer", by_pydealer, baseline)

    few, many = 100_000, 1_000_000
    short, long = medians(partial(_append, few), partial(_append, many), rounds=9, burst=1)
    work = f"A `ULArrayList` append at {many:,}, against {few:,}"
    yield ratio_row(work, long / many, short / few)


def _ours() -> None:
    Hand(ORDERINGS["hearts"], Deck().deal(13))


def _treys() -> None:
    sorted(treys.Deck().draw(13))


def _pydealer() -> None:
    deck = pydealer.Deck()
    deck.shuffle()
    deck.deal(13).sort()


def _append(count: int) -> None:
    items: ULArrayList[None] = ULArrayList()
    for _ in range(count):
        items.append(None)

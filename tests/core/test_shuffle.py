import hashlib
import math
import random
from collections import Counter

import pytest

from cardcore.shuffle import shuffle


def shuffled(size, seed):
    order = list(range(size))
    shuffle(order, seed)
    return order


def by_the_manual(size, seed, length):
    order = list(range(size))
    number = int.from_bytes(hashlib.shake_256(str(seed).encode()).digest(length), "big")
    for i in reversed(range(1, size)):
        number, j = divmod(number, i + 1)
        order[i], order[j] = order[j], order[i]
    return order


def classroom_shuffle(rng):
    order = list(range(52))
    for _ in order:
        i, j = rng.randrange(52), rng.randrange(52)
        order[i], order[j] = order[j], order[i]
    return order


def is_fair(orders):
    """Chi-square of card by position, within four standard deviations of its mean."""
    size = len(orders[0])
    expected = len(orders) / size
    columns = map(Counter, zip(*orders, strict=True))
    squares = sum((seen[card] - expected) ** 2 for seen in columns for card in range(size))
    # Each order fills every row and column once, which inflates the statistic by n / (n - 1).
    chi_square = squares / expected * (size - 1) / size
    freedom = (size - 1) ** 2
    return abs(chi_square - freedom) < 4 * math.sqrt(2 * freedom)


@pytest.mark.parametrize(
    ("size", "length"), [(0, 64), (1, 64), (24, 64), (52, 64), (53, 106), (108, 216), (432, 864)]
)
def test_the_shuffle_is_the_documented_one(size, length):
    assert shuffled(size, "Friday") == by_the_manual(size, "friday", length)


@pytest.mark.parametrize(("size", "deals"), [(52, 5200), (104, 2080), (416, 2080)])
def test_the_shuffle_is_fair(size, deals):
    assert is_fair([shuffled(size, seed) for seed in range(deals)])


@pytest.mark.parametrize("size", [104, 416])
def test_the_fairness_test_rejects_a_hash_that_runs_out(size):
    assert not is_fair([by_the_manual(size, seed, 64) for seed in range(2080)])


def test_the_fairness_test_rejects_the_classroom_shuffle():
    rng = random.Random(1)
    assert not is_fair([classroom_shuffle(rng) for _ in range(5200)])

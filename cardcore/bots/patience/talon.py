"""The waste and the stock as one row of cards, which goes round without limit."""

from functools import lru_cache

from cardcore.bots.patience.compact import UNSEEN

Talon = tuple[bytes, int]  # its cards in the order of turning, and how many are in the waste


def talon_of(cards: bytes, turned: int, draw: int) -> Talon:
    """If going round would bring it back to where it is, it may as well be at the start."""
    comes_back = UNSEEN not in cards and (turned % draw == 0 or turned == len(cards))
    return cards, 0 if comes_back else turned


@lru_cache(maxsize=1 << 12)
def within_reach(talon: Talon, draw: int) -> dict[int, Talon]:
    """Each card that turning can bring to the top, and the talon once it has been played.

    While some of the stock is unseen, that is only the card that is on top now.
    """
    cards, turned = talon
    size = len(cards)
    if UNSEEN in cards:
        stops = [turned]
    else:
        stops = [*range(turned or size, size, draw), *range(draw, size, draw), size]
    return {cards[n - 1]: talon_of(cards[: n - 1] + cards[n:], n - 1, draw) for n in stops if n}

"""Positions of a patience, written on one line."""

from collections import Counter

from cardcore.cards import BY_CODE
from cardcore.games import PATIENCES


def position(name, rest="c1", rules=None, **piles):
    """Each pile is from its bottom, with a bar over its face-down cards: ``c2="KS 4D | 5H"``.

    A foundation is given by its top card. The other cards lie under whatever is in ``rest``.
    """
    game = PATIENCES[name](1, **rules or {})
    laid = {code: piles.get(code, "").rpartition("|") for code in game.places()}
    cards = {code: (down + up).split() for code, (down, _, up) in laid.items()}
    downs = {code: len(down.split()) for code, (down, _, _) in laid.items()}
    for code, pile in cards.items():
        if code.startswith("f") and pile:
            ranks = "A23456789TJQK"[: BY_CODE[pile[0]].value]
            pile[:] = [rank + pile[0][1] for rank in ranks]
    used = Counter(code for pile in cards.values() for code in pile)
    cards[rest][:0] = (Counter(card.code for card in game._pack) - used).elements()
    written = [" ".join(pile) for pile in cards.values()]
    return game.restore(game.snapshot() | {"piles": written, "face_down": [*downs.values()]})


def play(game, spellings):
    for spelling in spellings.split():
        game.play(game.read_move(spelling))
    return game.view(0)


def codes(pile):
    return " ".join(card.code if card else "??" for card in pile)

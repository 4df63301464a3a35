from itertools import product

import pytest

from cardcore import ORDERINGS, Deck, GoFishOrdering, Hand, HeartsOrdering, SpadesOrdering
from tests.helpers import codes

EXPECTED = {
    "hearts": """2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC  2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD
                 2S 3S 4S 5S 6S 7S 8S 9S TS JS KS AS  2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH  QS""",
    "spades": """2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH  2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC
                 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD  2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS""",
    "gofish": """AC AS AH AD  2C 2S 2H 2D  3C 3S 3H 3D  4C 4S 4H 4D  5C 5S 5H 5D  6C 6S 6H 6D
                 7C 7S 7H 7D  8C 8S 8H 8D  9C 9S 9H 9D  TC TS TH TD  JC JS JH JD  QC QS QH QD
                 KC KS KH KD""",
}


def test_the_three_orderings():
    kinds = {name: type(ordering) for name, ordering in ORDERINGS.items()}
    assert kinds == {"hearts": HeartsOrdering, "spades": SpadesOrdering, "gofish": GoFishOrdering}


@pytest.mark.parametrize("name", EXPECTED)
def test_all_52_cards(name):
    deck, ordering = Deck("orderings"), ORDERINGS[name]
    assert codes(sorted(deck, key=ordering.key)).split() == EXPECTED[name].split()
    assert codes(Hand(ordering, deck)).split() == EXPECTED[name].split()


@pytest.mark.parametrize("ordering", ORDERINGS.values(), ids=ORDERINGS)
def test_the_comparator_laws(ordering):
    deck = list(Deck.ordered())
    after = {a: {b for b in deck if ordering.compare(a, b) < 0} for a in deck}
    for a, b in product(deck, deck):
        assert (ordering.compare(a, b) == 0) == (a == b)
        assert (ordering.compare(a, b) < 0) == (ordering.compare(b, a) > 0)
        assert (b in after[a]) == (ordering.key(a) < ordering.key(b))
        assert b not in after[a] or after[b] <= after[a]  # transitive

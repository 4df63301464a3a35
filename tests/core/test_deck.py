import math
from collections import Counter

import pytest

from cardcore import Deck, EmptyDeckError
from tests.helpers import ALL_CODES, cards, codes


@pytest.mark.parametrize(
    ("seed", "dealt"),
    [
        (1, "6C TD TC 4H 5D"),
        ("1", "6C TD TC 4H 5D"),
        ("Friday", "9D 8S 4D TD 9H"),
        ("  fRIDAY\n", "9D 8S 4D TD 9H"),
    ],
)
def test_the_known_deals(seed, dealt):
    assert codes(Deck(seed).deal()) == dealt


def test_a_seed_is_composed_and_case_folded():
    assert str(Deck("Cafe\u0301 Straße")) == str(Deck("CAFÉ STRASSE")) != str(Deck("cafe strasse"))


@pytest.mark.parametrize("seed", [0, ""])
def test_a_false_seed_is_still_a_seed(seed):
    assert str(Deck(seed)) == str(Deck(seed))


def test_later_shuffles_of_a_seeded_deck_are_numbered():
    deck = Deck("Friday ")
    deck.deal(10)
    deck.reset()
    assert str(deck) == str(Deck("Friday/2"))
    deck.shuffle()
    deck.reset()
    assert str(deck) == str(Deck("Friday/4"))


def test_unseeded_decks_differ():
    assert len({str(Deck()) for _ in range(20)}) == 20


def test_the_ordered_deck_runs_from_bottom_to_top():
    deck = Deck.ordered()
    assert codes(deck).split() == ALL_CODES
    assert str(deck).splitlines()[::51] == ["Clubs 1", "Spades 13"]
    assert codes([deck.deal_top_card(), *deck.deal(2), *deck.deal(0)]) == "KS QS JS"
    with pytest.raises(ValueError, match="at most once"):
        Deck.ordered(cards("QS QS"))


def test_shuffle_keeps_only_what_remains():
    deck = Deck(1)
    deck.deal(20)
    before = list(deck)
    deck.shuffle()
    assert list(deck) != before
    assert Counter(deck) == Counter(before)


def test_dealing_is_all_or_nothing():
    deck = Deck()
    deck.deal(49)
    with pytest.raises(EmptyDeckError, match="only 3 cards remain"):
        deck.deal(4)
    with pytest.raises(ValueError, match="-1"):
        deck.deal(-1)
    assert (len(deck), deck.is_empty) == (3, False)
    deck.deal(3)
    assert deck.is_empty
    with pytest.raises(EmptyDeckError, match=r"^The card deck is empty$"):
        deck.deal_top_card()


@pytest.mark.parametrize("size", [0, -1, math.nan, math.inf, "80", None])
def test_a_bad_card_size_changes_nothing(size):
    deck = Deck()
    deck.card_size = 80
    with pytest.raises((TypeError, ValueError), match="size"):
        deck.card_size = size
    assert deck.card_size == 80

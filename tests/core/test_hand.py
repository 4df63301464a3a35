import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardcore import ORDERINGS, Card, Deck, Hand
from tests.helpers import cards, codes

any_cards = st.lists(st.sampled_from(list(Deck.ordered())), max_size=30)
orderings = st.sampled_from(list(ORDERINGS.values()))


@given(orderings, orderings, any_cards, any_cards)
def test_a_hand_is_always_in_order(first, second, dealt, added):
    hand = Hand(first, dealt)
    for card in added:
        hand.add(card)
    assert list(hand) == sorted(dealt + added, key=first.key)
    hand.ordering = second
    for card in dealt:
        hand.remove(card)
    assert list(hand) == sorted(added, key=second.key)


def test_remove_takes_one_copy():
    hand = Hand(ORDERINGS["hearts"], cards("QS 2H QS"))
    hand.remove(Card.parse("QS"))
    assert (codes(hand), len(hand), hand.total_value) == ("2H QS", 2, 14)
    assert [card in hand for card in [*cards("QS 2C AH"), "QS"]] == [True, False, False, False]


def test_bad_arguments_change_nothing():
    hand = Hand(ORDERINGS["hearts"], cards("AH 2C"))
    with pytest.raises(ValueError, match="does not hold"):
        hand.remove(Card.parse("3C"))
    with pytest.raises(TypeError, match="'QS'"):
        hand.add("QS")
    with pytest.raises(TypeError, match="ORDERINGS"):
        hand.ordering = "spades"
    assert (codes(hand), hand.ordering) == ("2C AH", ORDERINGS["hearts"])

import copy
import pickle

import pytest

from cardcore import Card, Rank, Suit


@pytest.mark.parametrize(
    ("rank", "suit", "value", "code", "name", "text"),
    [
        (Rank.TEN, Suit.CLUBS, 10, "TC", "ten of clubs", "Clubs 10"),
        (Rank.THREE, Suit.DIAMONDS, 3, "3D", "three of diamonds", "Diamonds 3"),
        (Rank.ACE, Suit.HEARTS, 1, "AH", "ace of hearts", "Hearts 1"),
        (Rank.QUEEN, Suit.SPADES, 12, "QS", "queen of spades", "Spades 12"),
    ],
)
def test_a_card_describes_itself(rank, suit, value, code, name, text):
    card = Card(rank, suit)
    assert (card.rank, card.suit, card.value) == (rank, suit, value)
    assert (card.code, card.name, str(card)) == (code, name, text)


def test_equal_cards_hash_alike_and_survive_copying():
    card = Card(Rank.KING, Suit.CLUBS)
    twins = [Card(rank=Rank.KING, suit=Suit.CLUBS), copy.deepcopy(card), eval(repr(card))]
    assert {card, pickle.loads(pickle.dumps(card)), *twins} == {card}
    assert len({Card(rank, suit) for rank in Rank for suit in Suit}) == 52


def test_a_card_cannot_be_changed():
    card = Card(Rank.KING, Suit.CLUBS)
    with pytest.raises(AttributeError):
        card.rank = Rank.ACE
    with pytest.raises(AttributeError):
        del card.suit
    assert (card.rank, card.suit) == (Rank.KING, Suit.CLUBS)


def test_cards_have_no_order_of_their_own():
    with pytest.raises(TypeError):
        sorted([Card.parse("2C"), Card.parse("3C")])


@pytest.mark.parametrize("arguments", [(12, Suit.SPADES), (Rank.ACE, "S"), (Suit.CLUBS, Rank.ACE)])
def test_a_card_is_made_of_a_rank_and_a_suit(arguments):
    with pytest.raises(TypeError, match="a Rank and a Suit"):
        Card(*arguments)

"""Orderings that a programmer writes."""

import copy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardcore import ORDERINGS, Deck, Hand, HeartsOrdering, Ordering, Suit, console
from cardcore.orderings import REGISTRY
from tests.helpers import cards, codes

HEARTS = ORDERINGS["hearts"]
any_cards = st.lists(st.sampled_from(list(Deck.ordered())), max_size=20)


class HighFirst(Ordering):
    def compare(self, a, b):
        return b.value - a.value


class TrumpsLast(Ordering):
    def __init__(self, trumps):
        self.trumps = trumps

    def key(self, card):
        return card.suit is self.trumps, card.name[0]


class BackwardsByKey(HeartsOrdering):
    def key(self, card):
        return (-super().key(card),)


class BackwardsByCompare(HeartsOrdering):
    def compare(self, a, b):
        return super().compare(b, a)


OWN = [
    (HighFirst(), lambda card: -card.value),
    (TrumpsLast(Suit.CLUBS), lambda card: (card.suit is Suit.CLUBS, card.name[0])),
    (BackwardsByKey(), lambda card: -HEARTS.key(card)),
    (BackwardsByCompare(), lambda card: -HEARTS.key(card)),
]


@pytest.mark.parametrize(("ordering", "key"), OWN, ids=[repr(own) for own, _ in OWN])
@given(any_cards, any_cards)
def test_a_hand_behaves_as_a_list_kept_sorted(ordering, key, dealt, added):
    hand, model = Hand(ordering, dealt), dealt + added
    for card in added:
        hand.add(card)
    assert list(hand) == list(copy.deepcopy(hand)) == sorted(model, key=key)
    for card in added:
        hand.remove(card)
        model.remove(card)
    assert list(hand) == sorted(model, key=key)
    assert {card for card in Deck.ordered() if card in hand} == set(model)


def test_each_method_follows_from_the_other():
    assert codes(sorted(cards("2C KH 2D"), key=HighFirst().key)) == "KH 2C 2D"
    compare = TrumpsLast(Suit.CLUBS).compare
    assert [compare(*cards(pair)) for pair in ("2H AC", "AC 2H", "2H TS")] == [-1, 1, 0]


def test_one_method_is_needed():
    class Undecided(Ordering):
        pass

    for kind in (Ordering, Undecided):
        with pytest.raises(TypeError, match=rf"{kind.__name__} must define key\(card\) or compare"):
            kind()


def test_a_hand_takes_only_cards_whatever_its_ordering():
    with pytest.raises(TypeError, match="'QS'"):
        Hand(HighFirst(), ["QS"])


def test_one_line_registers_an_ordering(monkeypatch, capsys, tmp_path):
    monkeypatch.setitem(REGISTRY, "high", HighFirst())
    assert isinstance(ORDERINGS["high"], HighFirst)
    (tmp_path / "typed").write_text("+2C\n+KH\np\n")
    with (tmp_path / "typed").open() as typed:
        monkeypatch.setattr("sys.stdin", typed)
        assert console.main(["--high"]) == 0
    assert capsys.readouterr().out == "KH\n2C\n"

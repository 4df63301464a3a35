import math
from xml.etree import ElementTree

import pytest

from cardcore import Card, Orientation, Suit, TableCard


def picture(card):
    svg = ElementTree.fromstring(card.draw())
    return svg.findtext("{*}title"), float(svg.get("width"))


def test_it_starts_hidden_and_face_down():
    card = TableCard()
    assert (card.is_shown, card.orientation, card.draw()) == (False, Orientation.FACE_DOWN, "")
    assert (card.x, card.y) == (0, 0)


def test_a_click_flips_it_only_when_shown():
    card = TableCard(Card.parse("QS"), 80)
    card.click()
    card.show()
    assert picture(card) == ("card back", 80)
    card.click()
    assert picture(card) == ("queen of spades", 80)
    card.hide()
    card.flip()
    assert (card.draw(), card.orientation) == ("", Orientation.FACE_DOWN)


def test_its_parts_can_be_set():
    card = TableCard()
    card.value, card.suit, card.size, card.orientation = 3, Suit.HEARTS, 48, Orientation.FACE_UP
    card.show()
    card.move(5, -2)
    card.move(1.5, 0)
    assert (card.card.code, card.x, card.y) == ("3H", 6.5, -2)
    assert picture(card) == ("three of hearts", 48)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *[("value", value) for value in (0, 14, 2.5, "Q", True)],
        *[("size", size) for size in (0, -5, math.nan, math.inf, "9")],
        ("suit", "hearts"),
        ("card", "QS"),
        ("orientation", "up"),
    ],
)
def test_a_bad_value_raises_and_changes_nothing(name, value):
    card = TableCard()
    with pytest.raises((TypeError, ValueError)):
        setattr(card, name, value)
    assert vars(card) == vars(TableCard())


@pytest.mark.parametrize("dy", [math.nan, -math.inf, None])
def test_a_bad_move_moves_along_neither_axis(dy):
    card = TableCard()
    with pytest.raises((TypeError, ValueError)):
        card.move(1, dy)
    assert (card.x, card.y) == (0, 0)

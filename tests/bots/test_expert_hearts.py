"""Positions, each with the moves that a good player would accept. Seat 0 is to move."""

from random import Random

import pytest

from cardcore.bots import hint
from tests.bots.helpers import any_of, choices, hearts

# Seat 3 wins every trick from the top, and has the queen and a heart.
SIX_WINNERS = "2C AC 4C 3C  KC 7C 5C 6C  AD 4D 2D 3D  KD 7D 5D 6D  AS 3S QS 2S  KS 4S 7S 2H"

POSITIONS = {
    "drops the queen under the ace": (
        hearts("3C 4C 9C 2D 7D 9D 4S 9S QS 3H 6H 8H JH", 1, "2C 5C AC 9C  AS"),
        "QS",
    ),
    "discards the queen": (
        hearts("3C 2D 7D 9D KD 4S 9S QS 2H 3H 6H 8H JH", 1, "2C 5C AC 3C  6C"),
        "QS",
    ),
    "does not put the ace on a spade lead with the queen to come": (
        hearts("3C 4C 9C 2D 7D 9D 4S 9S AS 3H 6H 8H JH", 1, "2C 5C AC 9C  TS"),
        "4S 9S",
    ),
    "ducks a trick that holds the queen": (
        hearts("3C 4C 9C 2D 7D 9D 4S 9S AS 3H 6H 8H JH", 1, "2C AC 5C 9C  KS QS"),
        "4S 9S",
    ),
    "sheds the ace of spades when last to a clean trick": (
        hearts("3C 4C 9C 2D 7D 9D 4S AS 2H 3H 6H 8H JH", 3, "2C 9C AC 5C  5S 8S JS"),
        "AS",
    ),
    "takes hearts to stop the moon": (
        hearts(
            "4C 7C 4D 7D 3S 4S 5S 3H 4H KH 8D 9D 6S",
            2,
            f"{SIX_WINNERS}  AH 3H 5H 6H  QH",
        ),
        "KH",
    ),
    "keeps its stopper from a shooter": (
        hearts(
            "4C 7C 4D 7D 3S 4S 5S 3H 4H KH 8D 9D 6S",
            2,
            f"{SIX_WINNERS}  QC",
        ),
        "5S 6S 8D 9D 3H 4H",
    ),
    "takes the points with a hand of winners": (
        hearts(
            "AC KC QC AD KD AS KS 2S AH KH QH JH TH",
            1,
            "2C 3C 4C AC  KC 5C 6C 7C  AD 2D 3D 4D  2S 5S 3S 4S  6S QS 7S",
        ),
        "AS KS",
    ),
    "wins the jack of diamonds when it counts": (
        hearts(
            "3C 4C 9C 2D 7D AD 4S 9S 2S 3H 6H 8H 2H", 1, "2C AC 5C 9C  4D JD", jack_of_diamonds=True
        ),
        "AD",
    ),
}


@pytest.mark.parametrize("name", POSITIONS)
def test_position(name):
    view, accepted = POSITIONS[name]
    assert choices(view) <= any_of(accepted)


def passed(hand, **rules):
    return {card.code for card in hint(hearts(hand, passing=True, **rules), Random(0)).moves}


def test_passes_an_unguarded_queen_and_king():
    assert passed("3C 4C 8C 9C 2D 5D 7D 9D QS KS 2H 5H 8H") >= any_of("QS KS")


def test_passes_its_losers_to_shoot_the_moon():
    assert passed("AC KC 3C 4D AS KS QS AH KH QH JH TH 9H") >= any_of("3C 4D")


def test_keeps_a_guarded_jack_of_diamonds_when_it_counts():
    assert "JD" not in passed("3C 4C KC 2D JD QD KD AD 2S 3S 2H 5H KH", jack_of_diamonds=True)

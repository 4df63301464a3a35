"""Positions, each with the moves that a good player would accept. Seat 0 is to move."""

import pytest

from tests.bots.helpers import any_of, choices, spades

MIDDLING = "3C 8C KC 2D 7D QD 4H 9H AH 3S 6S 9S JS"
RISKY_NIL = "2C 4C 9C 3D 6D TD 2H 5H 8H QH 3S 7S JS"
# Seat 0 takes the first three tricks and seat 1 the next two.
FIVE_TRICKS = "AC 2C 3C 4C  AD 2D 3D 4D  AH 2H 3H 4H  5C KC 6C 7C  KD 5D 6D 7D"

POSITIONS = {
    "bids nil with nothing": (spades("2C 3C 5C 8C 2D 4D 6D 9D 3H 4H 7H 2S 4S"), "0"),
    "never bids nil with the ace of spades": (
        spades("2C 3C 5C 8C 2D 4D 6D 9D 3H 4H 7H 2S AS"),
        "1 2",
    ),
    "bids a strong hand": (spades("AC KC 4C AD 5D 3H 7H AS KS QS 8S 5S 2S"), "6 7 8 9"),
    "bids within what its partner left": (spades(MIDDLING, 2, "12 1"), "0 1"),
    "gambles on nil when nothing else saves the match": (
        spades(RISKY_NIL, 1, "3 5 3", scores=(400, 480)),
        "0",
    ),
    "takes no gamble when a plain bid wins the match": (
        spades(RISKY_NIL, 1, "4 3 3", scores=(470, 200)),
        "1",
    ),
    "ducks on nil": (
        spades("3C 8C KC 2D 4D 7D 9D 2H 4H 5H 9H 3S 6S", 1, "4 4 3 0", "TC 2C 5C"),
        "8C",
    ),
    "overtakes its partner's nil": (spades(MIDDLING, 1, "4 0 4 4", "4C 9C 5C"), "KC"),
    "trumps to save its partner's nil": (
        spades("2D 7D 9D QD KD 4H 9H JH AH 3S 6S 9S JS", 1, "4 0 3 4", "4C 9C 5C"),
        "3S 6S 9S JS",
    ),
    "plays high ahead of its partner's nil": (spades(MIDDLING, 3, "4 4 4 0", "5C"), "KC"),
    "leaves a trick to an opponent's nil": (spades(MIDDLING, 1, "0 4 5 3", "9C 4C 5C"), "3C 8C"),
    "does not overtake its partner's winner": (spades(MIDDLING, 1, "3 3 3 3", "5H KH 2H"), "4H 9H"),
    "does not trump its partner's ace": (
        spades("2D 7D 9D QD KD 4H 9H JH AH 3S 6S 9S JS", 1, "3 3 3 4", "4C AC 5C"),
        "2D 7D 9D 4H 9H JH",
    ),
    "wins as cheaply as it can": (
        spades("3C QC AC 2D 7D QD 4H 9H AH 3S 6S 9S JS", 1, "3 3 3 4", "4C 5C JC"),
        "QC",
    ),
    "wins with the lower of two equal cards": (
        spades("QC KC AC 2D 7D QD 4H 9H AH 3S 6S 9S JS", 3, "3 3 3 4", "5C"),
        "QC",
    ),
    "ducks a tenth bag once the contract is made": (
        spades(
            "AC 5C AD 7D AH 5H QH 8C 9C 8D 9D 2S 3S",
            0,
            "2 2 1 2",
            f"{FIVE_TRICKS} 9H 6H 7H",
            bags=(9, 0),
        ),
        "5H",
    ),
    "takes it when bags cost nothing": (
        spades(
            "AC 5C AD 7D AH 5H QH 8C 9C 8D 9D 2S 3S",
            0,
            "2 2 1 2",
            f"{FIVE_TRICKS} 9H 6H 7H",
            no_bag_penalty=True,
        ),
        "QH",
    ),
    "looks at its cards": (spades(MIDDLING, 1, "look 3 " * 3, blind_nil=True), "look"),
    "bids blind nil when nothing else saves the match": (
        spades(MIDDLING, 1, "look 2 look 6 look 2", blind_nil=True, scores=(290, 490)),
        "blind-nil",
    ),
    "takes the same trick when the contract needs it": (
        spades("AC 5C AD 7D AH 5H QH 8C 9C 8D 9D 2S 3S", 0, "4 3 3 3", f"{FIVE_TRICKS} 9H 6H 7H"),
        "QH",
    ),
}


@pytest.mark.parametrize("name", POSITIONS)
def test_position(name):
    view, accepted = POSITIONS[name]
    assert choices(view) <= any_of(accepted)

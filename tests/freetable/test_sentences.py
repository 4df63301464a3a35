"""What the actor, another person and a watcher are each told."""

import pytest

from tests.freetable.helpers import Play

NINE, FOUR, EIGHT = "the nine of diamonds", "the four of diamonds", "the eight of spades"


@pytest.mark.parametrize(
    ("op", "fields", "to_ann", "to_bob", "to_watcher"),
    [
        ("deal", {}, f"You drew {FOUR}. 49 left in the deck.", "Ann drew a card.", None),
        ("flip", {"card": "9D"}, "You turned a card face down.", "", None),
        ("order", {"ordering": "spades"}, "Sorted for Spades.", "", None),
        (
            "move:row",
            {"card": "9D"},
            f"You played {NINE} to a row.",
            f"Ann played {NINE} to a row.",
            None,
        ),
        (
            "move:discard",
            {"card": "9D", "side": "down"},
            "You played 1 face-down card to the discard pile.",
            "Ann played a card to the discard pile.",
            None,
        ),
        (
            "move:seat:1",
            {"card": "9D"},
            f"You gave {NINE} to Bob.",
            f"Ann gave {NINE} to you.",
            "Ann gave a card to Bob.",
        ),
        (
            "move:seat:1",
            {"card": "deck"},
            "You dealt a card to Bob.",
            f"Ann dealt {FOUR} to you.",
            "Ann dealt a card to Bob.",
        ),
        (
            "move:hand",
            {"card": "8S"},
            f"You took {EIGHT} from the discard pile.",
            f"Ann took {EIGHT} from the discard pile.",
            None,
        ),
        (
            "reset",
            {},
            "You gathered all the cards and shuffled them.",
            "Ann gathered all the cards and shuffled them.",
            None,
        ),
    ],
)
def test_each_is_told_what_they_could_see(op, fields, to_ann, to_bob, to_watcher):
    play = Play(2)
    play.do("deal")
    play.do("turn")
    if fields.get("card", "deck") != "deck":
        fields = fields | {"card": play.id(fields["card"])}
    assert play.do(op, **fields) == to_ann
    assert (play.told(1), play.told(None)) == (to_bob, to_watcher or to_bob)


def test_the_log_names_none_of_a_hand_that_has_since_been_hidden():
    play = Play(2)
    play.do("deal")
    play.do("hide")
    assert play.told(0, since=0) == "You drew a card. 51 left in the deck. The hand is hidden."

"""Piles, the felt and the hand's own order. The deal "Friday" begins 9D 8S 4D TD 9H 7C 5D 9S."""

from itertools import combinations

import pytest

from cardcore.freetable.felt import MOST_PILES, ROOMS
from cardcore.tables.forms import RefusedError
from tests.freetable.helpers import Play, codes


@pytest.fixture
def play():
    return Play()


def spots(play):
    return [(pile.x, pile.y) for pile in play.top.felt]


def test_a_card_on_a_card_makes_a_pile_that_moves_whole_or_from_a_card_up(play):
    play.do("move", card="deck", to="felt", x="10", y="10")
    for _ in range(3):
        play.do("move", card="deck", to=f"on:{play.id('9D')}")
    assert (play.felt(), spots(play)) == (["9D 8S 4D TD"], [(10, 10)])
    play.do("move:column", card=f"pile:{play.id('TD')}")
    assert (play.scene().felt[0].shape, spots(play)) == ("column", [(10, 10)])
    play.do("move:felt", card=f"pile:{play.id('TD')}", x="60", y="0")
    assert (play.scene().felt[0].shape, spots(play)) == ("column", [(60, 0)])
    play.do("move:felt", card=f"run:{play.id('4D')}")
    assert play.felt() == ["9D 8S", "4D TD"]
    play.do("gather")
    assert play.felt() == ["9D 8S 4D TD"]


def test_a_squared_pile_is_dealt_face_down_and_turns_over_as_one(play):
    play.do("move:pile", card="deck", count="3")
    assert play.felt() == ["?? ?? ??"]
    play.do("flip", card=f"pile:{play.id('4D')}")
    assert play.felt() == ["4D 8S 9D"]
    assert (
        play.do("draw", card=f"pile:{play.id('9D')}") == "Moved the nine of diamonds to the hand."
    )


def test_a_row_turns_over_card_by_card(play):
    play.do("move:row", card="deck", count="3", side="down")
    play.do("flip", card=f"pile:{play.id('4D')}")
    assert play.felt() == ["9D 8S 4D"]


def test_a_shuffled_pile_is_face_down_with_new_ids_and_a_new_order(play):
    play.do("move:row", card="deck", count="26")
    before = list(play.top.pieces())
    play.do("shuffle", card=f"pile:{before[-1].id}")
    after = list(play.top.pieces())
    assert not {piece.id for piece in before} & {piece.id for piece in after}
    assert not any(piece.is_up or piece.is_seen for piece in after)
    assert [piece.face for piece in before] != [piece.face for piece in after]


def test_the_discards_come_again_in_the_same_order(play):
    for _ in range(18):
        play.do("turn:3")
    first = codes(play.scene().discard)
    assert play.do("recycle") == "Turned 52 discards over into the deck."
    play.do("turn:52")
    assert codes(play.scene().discard) == first


def test_all_the_discards_but_the_top_one_are_shuffled_into_the_deck(play):
    play.do("turn:4")
    assert play.do("restock") == "Shuffled 3 discards into the deck."
    assert (codes(play.scene().discard), play.scene().deck_size) == ("TD", 51)


@pytest.mark.parametrize("people", [1, 4])
def test_piles_that_the_table_places_cover_no_others_even_as_they_grow(people):
    play = Play(people)
    play.do("deal_all:6")
    play.do("move:row", card="deck", count="3")
    for seat in range(people):
        for size in (3, 1):
            cards = " ".join(card.id for card in play.scene(seat).hand[:size])
            play.do("move:felt", seat=seat, card=cards)
    for op in ["move:pile", "move:row", "move:row", "move:column", "move:felt"]:
        play.do(op, card="deck", count="2" if op == "move:pile" else "1")
        room = ROOMS[play.top.crowding - 1]
        boxes = [room.box(pile, (pile.x, pile.y)) for pile in play.top.felt]
        for (left, right, top, foot), other in combinations(boxes, 2):
            assert right <= other[0] or other[1] <= left or foot <= other[2] or other[3] <= top


def test_the_felt_has_a_limit(play):
    play.do("pack", packs="3")
    for n in range(MOST_PILES):
        play.do("move", card="deck", to="felt", x=str(n % 20 * 5), y=str(n // 20 * 15))
    with pytest.raises(RefusedError, match="room for 104 piles"):
        play.do("move", card="deck", to="felt")


def test_patience_snaps_cards_to_its_cells_and_outlasts_a_new_deck(play):
    assert play.do("columns:3") == "Dealt 3 columns. 46 left in the deck."
    assert play.felt() == ["9D", "?? 4D", "?? ?? 7C"]
    assert play.do("move", card=play.id("4D"), to="felt", x="3", y="90").endswith("to column 1.")
    assert play.do("move:cell:10", card=play.id("7C")).endswith("to top place 4.")
    assert play.felt() == ["7C", "9D 4D", "??", "?? ??"]
    play.do("reset")
    assert (play.scene().layout, play.scene().suggestion) == ("patience", "columns")
    play.do("pack:usual")
    assert (play.scene().layout, play.scene().mode) == ("plain", "flip")
    play.do("undo")
    assert (play.scene().layout, play.scene().mode) == ("patience", "pick")


def test_cards_laid_from_a_hand_bear_its_owners_name_wherever_they_go():
    def owners():
        return [pile.owner for pile in play.scene(None).felt]

    play = Play(2)
    play.do("deal_all:2")
    play.do("move:row", card="deck", count="3")
    play.do("move:row", seat=1, card="hand")
    play.do("move:pile", card="hand")
    assert owners() == ["", "Bob", "Ann"]
    play.do(f"move:on:{play.id('8S')}", seat=1, card="deck")
    assert owners() == ["", "Bob", ""]
    play.do("move:felt", card=f"run:{play.id('4D')}", x="9")
    assert owners() == ["", "", "Bob"]


def test_one_card_from_the_deck_joins_its_last_row_but_one_from_a_hand_joins_no_meld():
    play = Play(2)
    play.do("deal:3")
    play.do("move:row", card="deck", count="2")
    play.do("move:row", card=f"{play.id('9D')} {play.id('8S')}")
    play.do("move:row", card="deck")
    play.do("move:row", card="hand")
    assert play.felt() == ["TD 9H 7C", "9D 8S", "4D"]


def test_a_hand_is_arranged_and_each_order_can_be_had_again(play):
    play.do("deal:5")
    assert play.do("arrange:1", card=play.id("9H")) == "Put the nine of hearts at 1 of 5."
    play.do("arrange:right", card=f"{play.id('9D')} {play.id('4D')}")
    play.do("deal")
    assert (play.hand(), play.scene().ordering) == ("9H TD 4D 9D 8S 7C", "own")
    for ordering, hand in [
        ("hearts", "7C 4D 9D TD 8S 9H"),
        ("dealt", "9D 8S 4D TD 9H 7C"),
        ("own", "9H TD 4D 9D 8S 7C"),
    ]:
        play.do("order", ordering=ordering)
        assert play.hand() == hand


def test_everyone_is_dealt_in_turn_from_the_dealers_left():
    play = Play(3)
    play.do("deal_all:2", seat=1)
    assert [play.hand(seat) for seat in range(3)] == ["8S 9H", "7C 4D", "9D TD"]
    assert play.scene(2).quick_deals == (5, 7, 2)
    assert [other.name for other in play.scene(1).neighbours] == ["Cy", "Ann"]


def test_scores_are_added_taken_set_and_paid():
    play = Play(2)
    play.do("line:people", amount="1,000")
    play.do("line", label="Pot")
    play.do("pay:Pot", line="Ann", amount="25")
    play.do("score:take", line="Bob", amount=" ５ ")
    play.do("score:add", line="Pot")
    assert play.top.scores == {"Ann": 975, "Bob": 995, "Pot": 26}
    play.do("pay:Bob", seat=1, line="Pot")
    assert play.told(0) == "Bob moved 26 from Pot to Bob."
    play.do("score:set", line="Ann", amount="−10")
    play.do("score:erase", line="Pot")
    play.do("reset")
    assert play.top.scores == {"Ann": -10, "Bob": 1021}


def test_a_card_lands_on_the_very_spot_that_is_chosen_even_if_it_is_taken(play):
    chosen = [(10, 20), (10, 20), (12, 25)]
    for x, y in chosen:
        play.do("move", card="deck", to="felt", x=str(x), y=str(y))
    assert spots(play) == chosen


def test_shuffle_with_nothing_picked_is_the_decks(play):
    assert play.do("shuffle", card="").startswith("Shuffled the 52 cards in the deck.")

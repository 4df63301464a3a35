from collections import Counter

import pytest

from cardcore import ORDERINGS, Deck, Rank, Suit
from cardcore.packs import FACE_BY_CODE, JOKERS, USUAL_PACK, Pack, PackError, face_key
from tests.helpers import ALL_CODES, codes


def test_the_jokers():
    assert [(joker.code, joker.name, joker.value, str(joker)) for joker in JOKERS] == [
        ("X1", "black joker", 0, "Black joker"),
        ("X2", "red joker", 0, "Red joker"),
    ]
    assert list(FACE_BY_CODE) == [*ALL_CODES, "X1", "X2"]


def test_jokers_sort_last():
    faces = [FACE_BY_CODE[code] for code in ("X2", "QS", "X1", "AH", "X2", "2C")]
    assert codes(sorted(faces, key=face_key(ORDERINGS["hearts"]))) == "2C AH QS X1 X2 X2"


@pytest.mark.parametrize("seed", [1, "Friday", ""])
def test_the_usual_pack_deals_as_a_deck_does(seed):
    assert USUAL_PACK.shuffled(seed) == list(Deck(seed))


def test_packs_lie_one_after_another_with_their_jokers_last():
    pack = Pack.from_codes(2, 1, "KA", "sh")
    assert codes(pack.cards()) == "AH KH AS KS X1 AH KH AS KS X1"
    assert pack == Pack(2, 1, (Rank.ACE, Rank.KING, Rank.ACE), (Suit.HEARTS, Suit.SPADES))


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ((), "52 cards"),
        ((1, 2), "54 cards: 2 jokers"),
        ((8, 2), "432 cards: 8 packs, 2 jokers in each"),
        ((1, 0, "789TJQKA"), "32 cards: seven to ace"),
        ((2, 0, "9TJQKA"), "48 cards: 2 packs, nine to ace"),
        ((1, 0, "A23456789T"), "40 cards: ace to ten"),
        ((1, 0, "A2345789JQK"), "44 cards: no sixes or tens"),
        ((1, 1, "AK", "HD"), "5 cards: aces and kings only, diamonds and hearts only, 1 joker"),
        ((1, 0, "A", "S"), "1 card: aces only, spades only"),
    ],
)
def test_a_pack_says_what_it_holds(arguments, words):
    pack = Pack.from_codes(*arguments)
    assert pack.describe() == words
    assert len(pack.cards()) == pack.size == int(words.split()[0])
    assert Counter(pack.shuffled(1)) == Counter(pack.cards())


@pytest.mark.parametrize(
    ("make", "given", "cause"),
    [
        *((Pack, {"packs": n}, "packs must be a whole number from 1 to 8") for n in (0, 9, True)),
        *((Pack, {"jokers": n}, "jokers in each pack .* 0 to 2") for n in (-1, 3, "1", 1.0)),
        (Pack, {"ranks": ()}, "at least one rank"),
        (Pack, {"suits": ()}, "at least one suit"),
        (Pack, {"suits": ("S",)}, "'S' is not a Suit"),
        (Pack.from_codes, {"ranks": ["A", "11"]}, "“11” is not a rank. The ranks are A, 2"),
        (Pack.from_codes, {"suits": [""]}, "“” is not a suit. The suits are C, D, H and S"),
    ],
)
def test_a_bad_pack_is_refused_with_the_cause(make, given, cause):
    with pytest.raises(PackError, match=cause):
        make(**given)

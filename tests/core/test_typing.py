"""Lists of cards as people and programs write them."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardcore import ORDERINGS, Card, Deck, Hand, NotationError, ULArrayList
from cardcore.notation import read_changes
from cardcore.packs import ALL_FACES
from cardcore.wording import listed
from scripts.harness import ROOT
from tests.helpers import codes

DECK = list(Deck.ordered())


def read(text):
    return " ".join(
        ("" if adds else "-") + "/".join(codes) for codes, adds, _ in read_changes(text)
    )


def examples(page):
    """Each spelling in the page's tables, with the last cell of its row."""
    rows = [line.strip("| ").split(" | ") for line in page.splitlines() if line.startswith("| ")]
    return [
        (text.replace("⏎", "\n"), row[-1].strip("`"))
        for row in rows
        for text in re.findall("`(.*?)`", row[-2])
    ]


PAGE = (ROOT / "docs/typing.md").read_text(encoding="utf-8")
READ, REFUSED = map(examples, PAGE.split("## What is refused"))


def test_the_pages_tables_are_found():
    assert len(READ) > 50
    assert len(REFUSED) > 10


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        *READ,
        ("♠AKQ♥T92", "AS KS QS TH 9H 2H"),
        ("Q ♠ K ♥", "QS KH"),
        ("♠A K♥", "AS KH"),
        ("♠A ♥— ♦1098 ♣void", "AS TD 9D 8D"),
        ("♠ AK\n♥\n♦ 32\n♣ 4", "AS KS 3D 2D 4C"),
        ("S: AK H: 9", "AS KS 9H"),
        ("S: ♠AK", "AS KS"),
        ("S:.63.A.2 A.K.T.Q", "6H 3H AD 2C AS KH TD QC"),
        ("♠K-5 A♥-Q♥ 2D-4D-6D", "KS 5S AH QH 2D 4D 6D"),
        ("Spades: ace of spades, king of spades", "AS KS"),
        ("*** TURN *** [2c 7d Th] [Js]", "2C 7D TH JS"),
        ("Seat 1: Jo (button) showed [Ah Kh] and won ($40) with a pair of Kings", "AH KH"),
        ("Jack: shows [10h10d] (a flush, Ace high)", "TH TD"),
        ("Added the queen of spades. Discarded the three of clubs.", "QS -3C"),
        ("Discard 3C. QS", "-3C QS"),
        ("Cards to remove: QS +KH", "-QS KH"),
        ("You passed the two of clubs and the ace of hearts to West.", "2C AH"),
        ("I've got a 7 of clubs, an 8 of hearts, and a king and a queen of spades!", "7C 8H KS QS"),
        ("1) ♠A 2) ♥K 3) 2 of clubs", "AS KH 2C"),
        ("1. Spades 12\n2. Hearts 3", "QS 3H"),
        ("1 - QS\n2 - KH", "QS KH"),
        ('```json\n["QS"]\n```', "QS"),
        ("a) QS\nb) KH", "QS KH"),
        ('{"spades": ["A", "K"], "hearts": [], "clubs": [2]}', "AS KS 2C"),
        ("rank,suit\r\nQ,S\r\n10,H\r\n", "QS TH"),
        ("('TC', 'ten of clubs', 'Clubs 10')", "TC TC TC"),
        ("Spades: none\nHearts: A K", "AH KH"),
        ("AKQJ1098765432 - - -", "AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"),
        ("Jack has the knave of clubs and Ben holds 2D", "JC 2D"),
        ("The Queen of Spades has", "QS"),
        ("Discard: QS KH, Keep: 2C", "-QS -KH 2C"),
        ("Discard: QS,\nKH", "-QS -KH"),
        ("Discard:\nSpades: Q\nHearts: K", "-QS -KH"),
        ("Delete: QS", "-QS"),
        ("QS X2 x1 x2, discard x2", "QS X2 X1 X2 -X2"),
        ("♠: -\n♥: AK", "AH KH"),
        ("Discard: ♠Q, Hearts: K", "-QS -KH"),
        ("♠ AKJ 10 9 ♥ KQ 109", "AS KS JS TS 9S KH QH TH 9H"),
        ("S.AK H.T9", "AS KS TH 9H"),
        ("QS + KH - 2C", "QS KH -2C"),
        ("- QS, - KH", "-QS -KH"),
        ("QS 2C\n- KH", "QS 2C -KH"),
        ("S9 SJ -S5", "9S JS -5S"),
        ("discard 3C 4C - 5C", "-3C -4C -5C"),
        ("AK.T9..2 - Q...", "AS KS TH 9H 2C QS"),
        ("both jokers, -joker, Joker (red)", "X1 X2 -X1/X2 X2"),
    ],
)
def test_what_is_read(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *REFUSED,
        *((text, "name each card") for text in ("2H to 5H", "2H…5H", "♠2-5", "ten-ace of clubs")),
        *((f"QS {word} KH", f"“{word}”") for word in ("not", "stack", "cat", "KX", "??", "--")),
        ("[QS] KX", "“KX”"),
        *((text, "could be a run") for text in ("Hearts: 2-5", "K, 2-5 of hearts", "♥A 2-5")),
        *(
            (text, "adding or discarding")
            for text in ("Not: QS", "QS was removed, KH added", "give QS to North", "QS -> KH")
        ),
        *(
            (text, "only a gap")
            for text in ("9S JS – 5S", "add - QS", "Hand: - QS - KH", "AK.T9..2 - QS", "♠AK - ♥Q")
        ),
        *((text, "three full stops") for text in ("QJ42.6.H", "♥AK.6.Q.J", "♠AK.6.Q.J.2")),
        *((f"AKQ{gap}T92{gap}J87{gap}654{gap}H", "several suits") for gap in "/,\n"),
        ("2 - 5 of hearts", "no suit"),
        ("AKQ T92 J87 654", "no suit"),
        ("AKd", "one rank or for all"),
        ("two aces", "no suit"),
        ("a spade", "a count"),
        ("♠A K ♥", "no rank"),
        ("♠ A K queen of hearts", "where that suit's ranks end"),
        ("queen of spdes", "the suits are"),
        ("AK.Q.J", "four suits"),
        ("big joker", "X1 (black) and X2 (red)"),
    ],
)
def test_what_is_refused(text, cause):
    with pytest.raises(NotationError, match=re.escape(cause)):
        read_changes(text)


@given(st.lists(st.sampled_from(ALL_FACES), min_size=1, max_size=8))
def test_whatever_we_print_reads_back(faces):
    for text in (
        repr(faces),
        "\n".join(map(str, faces)),
        json.dumps([face.code for face in faces], indent=2),
        f"Dealt {listed([f'the {face.name}' for face in faces])}.",
    ):
        assert read(text) == codes(faces)
    hand = Hand(ORDERINGS["gofish"], [face for face in faces if isinstance(face, Card)])
    records = [{"suit": card.suit.name, "value": card.value} for card in hand]
    for text in (str(hand), repr(ULArrayList(hand)), json.dumps(records, indent=2)):
        assert read(text) == codes(hand)


def plain_spellings(card):
    suit, rank = card.suit.name.lower(), card.rank.name.lower()
    letters = ["T", "10"] if card.value == 10 else [card.rank.code]
    signs = [card.suit.code, dict(zip("CDHS", "♣♦♥♠", strict=True))[card.suit.code]]
    return [
        *(form for r in letters for s in signs for form in (r + s, s + r)),
        *(form for r in [*letters, rank] for form in (f"{r} of {suit}", f"{suit} {r}")),
        str(card),
    ]


@given(
    st.lists(
        st.tuples(
            st.sampled_from(["", "", "", "+", "-", "+ "]),
            st.sampled_from([(text, card) for card in DECK for text in plain_spellings(card)]),
            st.sampled_from([" ", " ", ",", "; ", "\n"]),
        ),
        max_size=6,
    ),
    st.sampled_from([str, str.lower, str.upper]),
)
def test_whole_cards_never_change_each_others_meaning(items, case):
    text = case("".join(sign + spelling + gap for sign, (spelling, _), gap in items))
    assert read(text).split() == ["-" * ("-" in sign) + card.code for sign, (_, card), _ in items]

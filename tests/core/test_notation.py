import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardcore import Card, Deck, NotationError
from cardcore.notation import read_changes

SPELLINGS = {
    "QS": ["QS", "sq", "Q♠", "♠Q", "q♤", "Q♠\ufe0f", "🂭", "Queen of  Spades", "Spades 12", "ＱＳ"],
    "TH": ["TH", "10H", "0h", "H10", "10♥", "10❤\ufe0f", "♡10", "10 of hearts", "TEN OF HEARTS"],
    "3D": ["Diamonds 3", "3♦", "♢3", " 3d\n", "\ufeff3D", "three\xa0of diamonds", "🃃"],
    "AC": ["AC", "Clubs 1", "A♧", "🃑", "ace of clubs"],
    "JH": ["🂻"],
    "KD": ["🃎"],
}


@pytest.mark.parametrize(("code", "text"), [(c, t) for c in SPELLINGS for t in SPELLINGS[c]])
def test_every_spelling(code, text):
    assert Card.parse(text).code == code


def test_every_way_that_a_card_writes_itself_reads_back():
    for card in Deck.ordered():
        assert [Card.parse(text) for text in (card.code, card.name, str(card))] == [card] * 3


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1H", "ace or a ten"),
        ("13C", "the ranks are"),
        ("QX", "the suits are"),
        ("joker", "no jokers"),
        ("🃏", "no jokers"),
        ("Spades 14", "from 1 to 13"),
        ("Q", "no suit"),
        ("hearts", "no rank"),
        ("🂬", "is not a card"),
        ("", "is not a card"),
        ("QS 2H", "is not a card"),
    ],
)
def test_a_refusal_quotes_the_text_and_gives_the_cause_and_a_valid_form(text, cause):
    with pytest.raises(NotationError) as error:
        Card.parse(text)
    assert isinstance(error.value, ValueError)
    assert all(part in str(error.value) for part in (f"“{text}”", cause, "QS, 10H"))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("+QC -3C", "+QC -3C"),
        ("10H,9H;2H\r\n3H\r4H\t5H,,", "+TH +9H +2H +3H +4H +5H"),
        ("queen of spades 10 of hearts -ten of clubs", "+QS +TH -TC"),
        ("Diamonds 3 Spades 12 2h", "+3D +QS +2H"),
        ("\N{MINUS SIGN}3C \N{EN DASH} 4C + 5C", "-3C -4C +5C"),
        (" \n", ""),
    ],
)
def test_lists(text, expected):
    changes = read_changes(text)
    assert " ".join("-+"[c.adds] + "/".join(c.codes) for c in changes) == expected


@pytest.mark.parametrize(
    ("text", "piece"), [("QS -1H 2C", "-1H"), ("QS, duke of york", "duke of york"), ("QS +", "+")]
)
def test_a_list_names_the_piece_that_failed(text, piece):
    with pytest.raises(NotationError) as error:
        read_changes(text)
    assert str(error.value).startswith(f"“{piece}”")


@given(st.text())
def test_any_text_is_read_or_refused_in_a_short_printable_message(text):
    try:
        message = " ".join("/".join(change.codes) for change in read_changes(text))
    except NotationError as error:
        message = str(error)
    assert message.isprintable()
    assert len(message) < 600

"""What format 1 stored still opens, whole."""

import pytest

from tests.web.visitor import Player, Visitor

COOKIE = "1" * 48


@pytest.fixture
def app(restore):
    return restore("format-1.sql")


def test_the_free_table_its_history_and_the_preferences(app):
    visitor = Visitor(app, cookie=COOKIE)
    page = visitor.page
    assert (page.hand, page.cards("felt"), page.cards("discard")) == ("9H 4D ?? ??", "TD", "8S")
    assert (page.deck, page.values("#felt [data-y='80.0']", "data-x")) == (46, ["12.5"])
    assert page.values("[aria-checked=true]", "id") == ["face_down", "four_colour", "shortcuts"]
    assert page.values("[aria-pressed=true], #ordering [selected]", "value") == [
        "spades",
        "size:130",
    ]

    assert "hidden" in visitor.do("redo").text(".vacancy")
    *_, seen, unseen = visitor.do("undo").ids()
    visitor.do(f"flip:{seen}")
    assert visitor.do(f"flip:{unseen}").hand == "9H 7C 4D 9D"
    assert [visitor.do("undo") for _ in range(7)][-1].hand == "4D 9D TD 8S 9H"
    assert visitor.do("share").values("#deal-link", "href")[0].endswith("name=Friday")


@pytest.mark.parametrize(
    ("game", "hand", "trick", "sheet", "terms"),
    [
        (
            "hearts",
            "2D 4D 7D 8D 8S AS 2H 3H 6H JH QH QS",
            "2C AC QC 8C",
            "21 0 3 -8 21 0 3 -8",
            "jack of diamonds is −10",
        ),
        (
            "spades",
            "2H 3H 6H 7C KC 2D 4D 7D 8D 8S QS AS",
            "4H AH KH",
            "-60 81 -60 81 0 1",
            "tricks help the partner",
        ),
        ("gofish", "2C 2S 2D 3C 5C 9H 9D TS", "", "0 0 0 0", "expert opponents"),
    ],
)
def test_a_match_is_as_it_was_left_and_goes_on(app, game, hand, trick, sheet, terms):
    player = Player(app, game, COOKIE)
    page = player.page
    assert (page.hand, page.cards("trick")) == (hand, trick)
    figures = page.soup.select("#sheet :is(.points, tfoot, tbody:only-of-type:not(:has(.deal))) td")
    assert [cell.text for cell in figures] == sheet.split()
    assert terms in page.text("#aside")
    assert page.values("#pacing [aria-pressed=true]", "value") == ["pace:fast"]
    player.move()
    assert player.do("undo").hand == hand
    assert player.do("undo").hand != hand

"""Other packs at the table, and what is refused."""

from collections import Counter

import pytest

from tests.web.visitor import Page, Visitor


def everything(visitor):
    return Counter(visitor.do(f"deal:{visitor.page.deck}").hand.split())


@pytest.mark.parametrize("op", ["shuffle", "reset", "start"])
def test_two_packs_with_jokers_are_still_108_cards(visitor, op):
    visitor.do("pack", packs="2", jokers="2")
    assert visitor.do(op, deal="Friday").deck == 108
    counts = everything(visitor)
    assert (len(counts), set(counts.values())) == (54, {2})
    assert visitor.page.hand.endswith("X1 X1 X2 X2")
    assert visitor.page.text("#total") == f"Total {2 * 4 * 91}"


def test_of_two_queens_of_spades_exactly_one_moves(visitor):
    visitor.do("pack", packs="2")
    assert (visitor.do("type", cards="QS").hand, visitor.page.deck) == ("QS", 103)
    first, second = visitor.do("type", cards="QS").ids()
    page = visitor.do("move", card=second, to="felt")
    assert (page.ids(), page.ids("felt")) == ([first], [second])
    assert visitor.do("type", cards="QS QS").hand == "QS QS"
    page = visitor.do("type", cards="-QS")
    assert (page.hand, page.cards("discard"), page.deck) == ("QS", "QS", 102)


def test_two_jokers_on_a_pile_are_both_there(visitor):
    visitor.do("pack", packs="2", jokers="1")
    queen, *jokers = visitor.do("type", cards="QS joker joker").ids()
    visitor.do("move", card=queen, to="felt")
    for joker in jokers:
        visitor.do("move", card=joker, to=f"on:{queen}")
    assert visitor.look().cards("felt") == "QS X1 X1"
    assert len(visitor.page.soup.select("#felt li")) == 1


@pytest.mark.parametrize(
    ("name", "size"),
    [("jokers", 54), ("double", 104), ("piquet", 32), ("euchre", 24), ("pinochle", 48)],
)
def test_the_usual_packs_are_a_click_away(visitor, name, size):
    [op] = visitor.look().values(f"#pack-{name}", "value")
    assert visitor.do(op).deck == size
    assert visitor.page.values("#packing [aria-current=true]", "value") == [op]


@pytest.mark.parametrize("ranks", ["A23456789T", ""], ids=["no courts", "usual"])
def test_a_deals_link_carries_its_own_pack(app, visitor, ranks):
    visitor.do("pack", ranks=list(ranks))
    [link] = visitor.do("share").values("#deal-link", "href")
    pupil = Visitor(app)
    pupil.do("pack:pinochle")
    offer = Page(pupil.client.get(link))
    assert f"{visitor.page.deck} cards" in offer.text("main")
    pupil.do(**{field["name"]: field["value"] for field in offer.soup.select("main [name]")})
    for person in (visitor, pupil):
        person.do("order", ordering="dealt")
    assert pupil.do("deal:40").hand == visitor.do("deal:40").hand
    assert pupil.do("reset").deck == (40 if ranks else 52)


@pytest.mark.parametrize("query", ["packs=9", "ranks=Z", "jokers=x"])
def test_a_link_to_no_pack_is_refused(app, query):
    assert app.test_client().get(f"/deal?name=1&{query}").status_code == 400


@pytest.mark.parametrize(
    ("op", "fields", "status", "words"),
    [
        ("pack", {"packs": "9"}, 400, "packs must be a number from 1 to 8"),
        ("pack", {"jokers": "3"}, 400, "jokers must be a number from 0 to 2"),
        ("pack", {"ranks": ["A", "1"]}, 400, "“1” is not a rank"),
        ("pack", {"suits": "X"}, 400, "“X” is not a suit"),
        ("pack:tarot", {}, 400, "“tarot” is not a ready pack"),
        ("type", {"cards": "joker"}, 409, "this pack has no joker"),
        ("move:row", {"card": "deck", "count": "0"}, 400, "from 1 to 52"),
        ("move:row", {"card": "deck", "count": "52"}, 409, "only 50 cards remain"),
        ("move:row", {"card": "deck hand"}, 409, "Pick the deck by itself"),
        ("move:row", {"card": "hand", "side": "edge"}, 400, "“edge” is not a side"),
        ("move:on:nothing", {"card": "hand"}, 409, "no longer on this table"),
        ("move:cell:1", {"card": "hand"}, 409, "no longer laid out in columns"),
        ("move:seat:1", {"card": "hand"}, 400, "A seat must be"),
        ("shuffle", {"card": "hand"}, 409, "one whole pile"),
        ("arrange:1", {"card": "felt"}, 409, "Only the cards in your hand"),
        ("restock", {}, 409, "no discards"),
        ("columns:7", {}, 409, "need an empty felt"),
        ("layout:3", {}, 400, "“3” is not a layout"),
        ("line", {"label": " "}, 409, "Give the line a name"),
        ("line", {"label": "x" * 25}, 409, "24 characters"),
        ("score:add", {"line": "Kitty"}, 409, "no line called “Kitty”"),
        ("score:set", {"line": "Pot"}, 409, "Type a number"),
        ("score:add", {"line": "Pot", "amount": "1.5"}, 409, "whole number"),
        ("score:add", {"line": "Pot", "amount": "9" * 5000}, 409, "must stay between"),
        ("score:add", {"line": "Pot", "amount": "999999999"}, 409, "must stay between"),
        ("pay:Pot", {"line": "Pot"}, 409, "another line"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_pack_pile_count_or_score_is_explained(visitor, op, fields, status, words):
    visitor.do("deal")
    visitor.do("move", card="deck", to="felt")
    visitor.do("line", label="Pot", amount="5")
    before = visitor.look().html
    page = visitor.send(op, **fields)
    assert (page.status_code, words in page.status) == (status, True), page.status
    assert visitor.look().html == before


def test_the_score_pad_has_a_limit_and_its_names_stay_text(visitor):
    for _ in range(16):
        page = visitor.do("line", label='"><b id=x>')
    assert (len(page.soup.select(".score-pad li")), page.soup.select("#x")) == (16, [])
    assert "room for 16 lines" in visitor.send("line", label="More").status

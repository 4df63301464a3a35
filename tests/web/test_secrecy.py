"""No reply names a card that the visitor cannot see."""

import random
import re

from tests.web.visitor import Visitor


def without_ids(page):
    return re.sub("[0-9a-f]{16}", "ID", page.html)


def test_only_face_up_cards_are_ever_named(visitor):
    rng, named = random.Random(1), set()
    for _ in range(250):
        card = rng.choice([*visitor.page.values(".card", "data-id"), "deck"])
        op = rng.choice(
            ["deal", "deal:2", f"flip:{card}", f"remove:{card}", "move", "move", "order", "undo",
             "redo", "hide", "show", "show", "face_down:on", "face_down:off"]
        )  # fmt: skip
        to, ordering = rng.choice(["hand", "felt", "deck"]), rng.choice(["spades", "gofish"])
        page = visitor.send(op, card=card, to=to, ordering=ordering)
        assert page.named_cards == set(page.values("[data-card]", "data-card"))
        named |= page.named_cards
    assert len(named) > 10


def test_five_face_down_look_the_same_in_any_deal_and_ordering(app):
    replies = []
    for deal in ("a" * 64, "b" * 64):  # as a link names a deal that has no name
        visitor = Visitor(app)
        visitor.do("face_down:on")
        visitor.do("start", deal=deal)
        ids = visitor.do("deal:5").ids()
        pages = [visitor.do("order", ordering=name) for name in ("gofish", "spades", "dealt")]
        assert [page.ids() for page in pages] == [ids] * 3
        replies.append([without_ids(page) for page in [*pages, visitor.look()]])
    assert replies[0] == replies[1]


def test_the_same_card_has_a_new_id_in_each_deal(visitor):
    first = visitor.do("deal").id_of("9D")
    visitor.do("start", deal="Friday")
    assert visitor.do("deal").id_of("9D") != first


def test_two_visitors_never_see_or_touch_each_others_table(app, visitor):
    card = visitor.do("deal").ids()[0]
    other = Visitor(app)
    assert (other.page.deck, other.page.named_cards) == (52, set())
    assert other.send(f"remove:{card}").status_code == 409
    other.do("deal:13")
    assert visitor.look().hand == "9D"

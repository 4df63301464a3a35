"""Undo and redo, named deals and their links."""

import pytest

from tests.web.visitor import Page, Visitor, stored


def layout(page):
    piles = [page.cards(pile) for pile in ("hand", "felt", "discard")]
    return page.deck, piles, page.values("#ordering [selected]", "value")


@pytest.mark.slow
def test_a_hundred_actions_undo_and_redo_across_restarts(visitor, make_app):
    seen = []
    for _ in range(18):
        seen.append(layout(visitor.do("deal:5")))
        first, second, *_ = visitor.page.ids()
        for op in (f"flip:{first}", f"remove:{second}", "hide", "show", "reset"):
            seen.append(layout(visitor.do(op)))
    visitor = Visitor(make_app(), cookie=visitor.cookie)
    assert [layout(visitor.do("undo")) for _ in range(100)] == seen[-2:-102:-1]
    assert visitor.send("undo").status == "There is nothing to undo."
    assert [layout(visitor.do("redo")) for _ in range(100)] == seen[-100:]
    assert visitor.send("redo").status == "There is nothing to redo."


def test_an_action_ends_redo_but_a_preference_or_a_refusal_does_not(visitor):
    visitor.do("deal:2")
    assert visitor.do("undo").status == "Undid the deal."
    visitor.do("size:75")
    visitor.do("share")
    visitor.send("type", cards="joker")
    assert visitor.do("redo").hand == "9D 8S"
    visitor.do("undo")
    visitor.do("deal")
    assert visitor.send("redo").status_code == 409


def test_undoing_a_first_deal_leaves_the_same_deck(app):
    visitor = Visitor(app)
    hand = visitor.do("deal:7").hand
    visitor.do("undo")
    assert visitor.do("deal:7").hand == hand


def test_a_card_keeps_its_id_until_it_has_been_back_in_the_deck(visitor):
    visitor.do("deal")
    nine, eight = visitor.do("deal").ids()
    visitor.do("undo")
    assert visitor.do("redo").ids()[0] == nine
    assert visitor.send(f"flip:{eight}").status_code == 409


def follow(link, visitor):
    offer = Page(visitor.client.get(link))
    fields = {field["name"]: field["value"] for field in offer.soup.select("main [name]")}
    visitor.client.post(offer.values("main form", "action")[0], data=fields)


@pytest.mark.parametrize("name", [None, "Übung 3/4 & <b>?#%+", "x" * 200])
def test_any_deal_can_be_shared(app, name):
    teacher, pupil = Visitor(app), Visitor(app)
    if name:
        teacher.do("start", deal=name)
    [link] = teacher.do("share").values("#deal-link", "href")
    follow(link, pupil)
    assert pupil.look().status.startswith("Started the deal “" if name else "Started the shared")
    assert pupil.do("deal:13").hand == teacher.do("deal:13").hand
    assert teacher.look().values("#deal-link", "href") == []


def test_shuffling_a_full_deck_with_no_name_makes_a_new_deal_to_share(app):
    visitor, pupil = Visitor(app), Visitor(app)
    visitor.do("shuffle")
    follow(*visitor.do("share").values("#deal-link", "href"), pupil)
    assert pupil.do("deal:13").hand == visitor.do("deal:13").hand
    visitor.do("shuffle")
    assert "before the deck was shuffled" in visitor.do("share").status


def test_a_name_governs_every_later_shuffle_however_each_pupil_sorts(app):
    def lesson(ordering, name="Friday"):
        pupil, draws = Visitor(app), []
        pupil.do("start", deal=name)
        pupil.do("order", ordering=ordering)
        for op in ("return", "return", "shuffle", "return"):
            draws.append(frozenset(pupil.do("deal:5").hand.split()))
            pupil.do(op)
        pile = pupil.do("move:pile", card="deck", count="9").ids("felt")[-1]
        pile = pupil.do("shuffle", card=f"pile:{pile}").ids("felt")[-1]
        return [*draws, pupil.do("flip", card=f"pile:{pile}").cards("felt")]

    assert lesson("hearts") == lesson("dealt") != lesson("hearts", "Monday")
    assert len(set(lesson("hearts"))) == 5


def test_no_get_or_head_changes_anything(app, visitor, database):
    [link] = visitor.do("share").values("#deal-link", "href")
    visitor.client.post("/table", data={"op": "deal"})
    visitor.client.post("/play/spades", data={"op": "start"})
    visitor.client.post("/play/spades", data={"op": "bid:3", "number": "1", "paced": "1"})
    before = stored(database)
    paths = [link, "/?op=deal", "/table?op=deal", "/deck", "/healthz", "/recover/table"]
    for path in [*paths, "/play/hearts?op=start", "/play/spades?op=continue"]:
        for client in (visitor.client, app.test_client()):
            client.get(path)
            client.head(path)
    assert stored(database) == before


def test_the_page_says_which_deal_is_in_play(visitor):
    assert visitor.do("deal").text("#in-play") == "Deal “Friday”"
    assert visitor.do("shuffle").text("#in-play") == "Deal “Friday”, shuffled once"
    assert visitor.do("return").text("#in-play") == "Deal “Friday”, shuffled 2 times"
    page = visitor.do("reset")
    assert page.status.endswith("That ends the deal “Friday”.")
    assert page.text("#deal-in-play") == "In play: a deal with no name."
    assert "Friday" not in visitor.do("share").html


def test_the_link_is_to_the_name_that_is_typed_and_says_what_it_holds(visitor):
    page = visitor.do("share", deal="Monday")
    assert page.values("#deal-link", "href")[0].endswith("/deal?name=Monday")
    assert "“Monday”, which is not in play here" in page.status
    assert "not a dealt or typed hand" in page.text("#link-holds")
    assert page.values("#naming [data-copy]", "data-copy") == ["deal-link"]
    assert (page.text("#in-play"), page.values("#deal-name", "value")) == (
        "Deal “Friday”",
        ["Monday"],
    )

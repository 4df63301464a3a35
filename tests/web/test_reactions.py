"""Reactions and nudges: who sees them, how often, and that they are no step of the game."""

import pytest

from cardcore.tables import reacting
from cardcore.tables.reactions import WORDS
from tests.web.company import Guest, guest, host, playing, watched
from tests.web.test_faces import picture_of
from tests.web.visitor import Player

PRACTICE = {"practice": "on", "deal": "Friday"}


def bubbles(page, which=""):
    return [" ".join(each.get_text().split()) for each in page.soup.select(f".bubble{which}")]


def stamp(person):
    return person.page.values("#live", "data-stamp")[0]


def keeps_cloth(page):
    return page.response.headers.get("HX-Reswap") == "none"


def refusal(person, op):
    page = person.send(op)
    assert page.status_code == 409
    assert bubbles(page, ".refused") == [page.status]
    return page.status


@pytest.mark.parametrize("game", ["hearts", "table"])
def test_a_reaction_reaches_everyone_with_its_speakers_face(app, game):
    ann = host(app, game)
    bob, watcher = guest(app, ann, "Bob"), Guest(app, ann.action)
    ann.look()
    assert bubbles(bob.do("react:well-played")) == ["You: Well played!"]
    for other in (ann, watcher):
        assert other.wait()
        assert bubbles(other.page) == bubbles(other.look()) == ["Bob: Well played!"]
        face = picture_of(other.page.soup.select_one("#person-1 .portrait"))
        assert other.page.values(".bubble", "data-speaker") == [face]


def test_each_button_is_a_reaction_and_nothing_else_is(app, clock):
    ann = host(app, "hearts")
    for op, words in zip(ann.page.values(".sayings button", "value"), WORDS.values(), strict=True):
        assert bubbles(ann.do(op))[-1] == f"You: {words}"
        clock(reacting.ROW)
    for op in ("react", "react:nudge", "react:You are slow", "react:Well-Played"):
        page = ann.send(op)
        assert (page.status_code, "is not a reaction" in page.status) == (400, True)
    assert Player(app, "hearts").send("react:hello").status_code == 400


def test_someone_waiting_for_a_seat_may_react_and_a_watcher_may_not(app):
    ann, *_ = playing(app, "hearts")
    di = Guest(app, ann.action)
    assert not di.page.soup.select(".sayings, #nudge")
    assert "no seat" in refusal(di, "react:hello")
    assert "no seat" in refusal(di, "nudge")
    di.do("queue", name="<i>Di</i>")
    di.do("react:hello")
    assert bubbles(ann.look()) == ["<i>Di</i>: Hello!"]


def test_the_limit_is_each_persons_own_and_holds_on_another_server(app, make_app, clock):
    ann, bob, _ = playing(app, "hearts")
    for _ in range(reacting.MOST_IN_A_ROW):
        ann.do("react:oops")
    elsewhere = Guest(make_app(), ann.action, ann.cookie)
    assert refusal(elsewhere, "react:thanks").startswith("That is enough reactions for now.")
    bob.do("react:oops")
    clock(reacting.ROW)
    elsewhere.do("react:thanks")


def test_a_reaction_is_missed_after_some_seconds_and_then_gone_from_page_and_store(
    app, database, clock
):
    ann, bob, _ = playing(app, "hearts")
    bob.do("react:hello")
    assert bubbles(ann.look(), "[data-missed]") == []
    clock(reacting.FRESH)
    assert bubbles(ann.look(), "[data-missed]") == ["Bob: Hello!"]
    clock(reacting.KEPT)
    assert bubbles(ann.look()) == []
    bob.do("react:oops")
    assert len(database.document(ann)["company"]["reactions"]) == 1


def test_whoever_mutes_them_sees_only_their_own(app, clock):
    ann, bob, cy = playing(app, "spades")
    ann.do("reactions:off")
    clock(reacting.PATIENCE)
    for person, op in ((bob, "react:hello"), (bob, "nudge"), (ann, "react:oops")):
        person.do(op)
    assert bubbles(ann.look()) == ["You: Oops!"]
    assert bubbles(cy.look()) == ["Bob: Hello!", "Bob nudged Ann.", "Ann: Oops!"]


@pytest.mark.parametrize("game", ["spades", "table"])
def test_a_reaction_changes_nothing_else_and_leaves_undo_and_redo(app, database, game):
    ann, bob, _ = playing(app, game, **PRACTICE)
    ann.do("deal" if game == "table" else "bid:3")
    before, status = database.document(ann), bob.look().status
    for person in (ann, bob):
        person.do("react:well-played")
    after = database.document(ann)
    del after["company"]["reactions"]
    assert (after, bob.look().status) == (before, status)
    ann.do("undo")
    bob.do("react:oops")
    if game == "table":
        ann.do("redo")
    assert len(bubbles(ann.look())) == 3


def test_a_reaction_does_not_hurry_the_computer(app, database):
    ann, *_ = playing(app, "spades", ["Ann"])
    ann.do("pace:wait")
    with watched(app, ann):
        ann.do("bid:3")
    before = database.document(ann)["state"]
    ann.do("react:hello")
    assert ann.page.soup.select("#continue")
    assert database.document(ann)["state"] == before


def test_a_page_keeps_its_cloth_only_if_it_lacks_nothing_but_reactions(app, clock):
    ann, bob, cy = playing(app, "spades", **PRACTICE)
    assert keeps_cloth(bob.do("react:hello", stamp=stamp(bob)))
    assert not keeps_cloth(ann.do("hint", stamp=stamp(ann)))
    assert cy.wait()
    assert keeps_cloth(cy.page)
    ann.do("bid:3")
    assert not keeps_cloth(bob.do("react:oops", stamp=stamp(bob)))
    assert cy.wait()
    assert (keeps_cloth(cy.page), bubbles(cy.page)) == (False, ["Bob: Oops!"])
    clock(40)  # the others are away
    assert cy.wait()
    assert not keeps_cloth(cy.page)


def test_without_scripts_a_hint_outlasts_anyones_reaction(app, clock):
    ann, bob, _ = playing(app, "spades", **PRACTICE)
    ann.client.post(ann.action, data={"op": "hint"})
    hint = ann.look().status, ann.page.values(".hinted", "id")
    assert hint[1]
    clock(10)
    for person in (bob, ann):
        assert person.client.post(ann.action, data={"op": "react:hello"}).status_code == 303
    assert (ann.look().status, ann.page.values(".hinted", "id")) == hint
    assert bubbles(ann.page) == ["Bob: Hello!", "You: Hello!"]


def test_a_nudge_is_for_a_person_who_has_kept_the_table_waiting(app, make_app, clock):
    ann, bob, cy = playing(app, "spades")
    assert (bob.page.text("#nudge"), ann.page.soup.select("#nudge")) == ("Nudge Ann", [])
    assert refusal(bob, "nudge") == "Give them a few more seconds."
    clock(reacting.PATIENCE)
    assert refusal(ann, "nudge") == "The table is waiting for you."
    assert bubbles(bob.do("nudge")) == ["You nudged Ann."]
    assert "just been nudged" in refusal(Guest(make_app(), cy.action, cy.cookie), "nudge")
    clock(reacting.BETWEEN_NUDGES)
    told = bubbles(ann.look(), ".for-you:not([data-missed])")
    assert told == ["Bob nudged you. The table is waiting."]
    cy.do("nudge")
    ann.do("bid:3")
    assert bubbles(ann.page) == []
    assert refusal(cy, "nudge") == "Give them a few more seconds."


def test_a_turn_that_comes_back_starts_with_no_nudge_and_its_own_seconds(app, clock):
    ann, bob, _ = playing(app, "spades", **PRACTICE)
    clock(reacting.PATIENCE)
    bob.do("nudge")
    ann.do("bid:3")
    ann.do("undo")
    assert bubbles(ann.look()) == []
    assert refusal(bob, "nudge") == "Give them a few more seconds."


def test_one_nudge_reaches_all_who_have_yet_to_pass(app, clock):
    ann, *_ = playing(app, "hearts")
    ann.move()
    clock(reacting.PATIENCE)
    assert bubbles(ann.do("nudge")) == ["You nudged Bob and Cy."]


def test_nobody_is_nudged_in_a_lobby_at_the_free_table_or_for_the_computer(app, clock):
    alone, *_ = playing(app, "spades", ["Ann"])
    with watched(app, alone):
        alone.do("bid:3")
    for person in (alone, host(app, "hearts"), host(app, "table")):
        clock(reacting.PATIENCE)
        assert not person.page.soup.select("#nudge")
        assert refusal(person, "nudge") == "Nobody is keeping the table waiting."

"""Among friends, no slip shows a secret card or ends everyone's game."""

import pytest

from tests.freetable.friends import join, sit_down, watch
from tests.web.visitor import Page


@pytest.fixture
def people(app):
    """Ann, who is the host, Bob and Cy, with three cards each."""
    seated = sit_down(app, 3)
    seated[0].do("deal_all:3")
    for person in seated:
        person.look()
    return seated


@pytest.mark.parametrize("place", ["discard", "felt", "pile"])
def test_a_hand_that_is_thrown_in_is_shown_only_if_its_owner_says_so(people, place):
    ann, bob, cy = people
    own, shown = cy.page.named_cards, set(bob.page.hand.split())
    ann.do(f"move:{place}", card="hand", side="usual")
    assert cy.look().named_cards == own
    bob.do(f"move:{place}", card="hand", side="up")
    assert cy.look().named_cards == own | shown


def test_a_hand_of_one_card_is_folded_face_down(people):
    ann, bob, _ = people
    ann.do("move:under", card=" ".join(ann.page.ids()[1:]))
    own = bob.look().named_cards
    ann.do("move:discard", card="hand", side="usual")
    assert len(bob.look().soup.select("#discard .card")) == 1
    assert bob.page.named_cards == own


def test_in_company_more_begins_with_the_score_pad_and_the_marker(people):
    forms = people[1].page.values("#panel form", "id")
    assert (forms[:2], forms.count("lining")) == (["lining", "marking"], 1)


@pytest.mark.parametrize(("place", "count"), [("discard", 1), ("felt", 2), ("row", 3)])
def test_a_card_that_is_played_and_a_meld_land_face_up(people, place, count):
    ann, bob, _ = people
    cards, codes = ann.page.ids()[:count], ann.page.hand.split()[:count]
    ann.do(f"move:{place}", card=" ".join(cards), side="usual")
    assert bob.look().cards("discard" if place == "discard" else "felt").split() == codes


def test_no_card_turns_at_one_click(people):
    ann, bob, _ = people
    ann.do("picking:off")
    bob.do("move:felt", card=bob.page.ids()[0], side="down")
    assert not ann.do("burn").soup.select("[value^='flip:']")


@pytest.mark.parametrize(
    ("op", "fields"),
    [("flip", {}), ("draw", {}), ("move:discard", {"side": "up"}), ("move:hand", {})],
)
def test_only_its_owner_turns_up_a_hole_card(people, op, fields):
    ann, bob, _ = people
    [hole] = bob.do("move:felt", card=bob.page.ids()[0], side="down").ids("felt")
    page = ann.send(op, card=hole, **fields)
    assert (page.status_code, page.status) == (409, "Only Bob can look at that.")
    bob.do(op, card=hole, **fields)


def test_a_card_put_on_a_hole_card_lands_face_down_and_leaves_it_its_owners(people):
    ann, bob, cy = people
    [hole] = bob.do("move:felt", card=bob.page.ids()[0], side="down").ids("felt")
    ann.do(f"move:on:{hole}", card=ann.page.ids()[0], side="usual")
    assert (cy.look().cards("felt"), cy.page.text(".owner")) == ("?? ??", "Bob")
    assert "??" not in bob.do("move:hand", card=hole, side="usual").hand


def test_a_card_played_onto_the_lead_lies_beside_it(people):
    ann, bob, cy = people
    [lead] = ann.do("move:felt", card=ann.page.ids()[0]).ids("felt")
    for person in (bob, cy):
        page = person.do(f"move:on:{lead}", card=person.page.ids()[0], side="usual")
    assert [owner.text for owner in page.soup.select(".owner")] == ["Ann", "Bob", "Cy"]


@pytest.mark.parametrize("op", ["deal:13", "deal_all:13", "turn:13"])
def test_cards_that_undo_takes_back_are_shuffled_in(people, op):
    ann, bob, _ = people
    held = set(ann.page.hand.split())
    seen = ann.do(op).named_cards - held
    assert ann.do("undo").status.endswith("Cards that went back to be drawn were shuffled in.")
    assert "shuffled in" in bob.look().status
    assert len(seen) == 13
    assert ann.do(op).named_cards - held != seen


def test_a_card_that_undo_takes_back_to_a_face_down_pile_is_shuffled_in(people):
    ann, *_ = people
    ann.do("move:pile", card="deck", count="40")
    drawn = set()
    for _ in range(8):
        drawn.add(ann.do("draw", card=ann.page.ids("felt")[-1]).hand)
        assert "shuffled in" in ann.do("undo").status
    assert len(drawn) > 1


@pytest.mark.parametrize(
    ("form", "op", "size"), [("toolbar", "reset", 52), ("packing", "pack:euchre", 24)]
)
def test_the_page_asks_before_it_gathers_the_others_hands(people, form, op, size):
    ann, bob, _ = people
    [ask] = bob.page.values(f"#{form} [name=ask]", "value")
    page = bob.do(op, ask=ask)
    assert page.text("#asked") == "Ann and Cy still hold cards. Gather every hand for a new deck?"
    assert len(ann.look().ids()) == 3
    assert not bob.do("resume").text("#question")
    yes = {
        field["name"]: field["value"] for field in page.soup.select("#answer input, #answer-yes")
    }
    assert bob.do(**yes).deck == size
    assert not bob.do(op, ask=ask).text("#question")


def test_the_question_is_asked_without_scripts_too(people):
    _, bob, _ = people
    reply = bob.client.post(bob.action, data={"op": "reset", "ask": "on"}, follow_redirects=True)
    assert Page(reply).values("#answer button", "value") == ["resume", "reset"]


def test_the_host_can_undo_anyones_action_after_others_have_acted(people):
    ann, bob, cy = people
    hands = [person.page.hand for person in people]
    bob.do("reset")
    cy.do("deal")
    assert "The host can take back anyone’s." in bob.send("undo").status
    assert ann.do("undo").status.startswith("You undid Cy’s draw.")
    assert ann.do("undo").status.startswith("You undid Bob’s new deck.")
    assert [person.look().hand for person in people] == hands


def test_sorting_and_joining_end_nobodys_right_to_undo_and_are_not_undone(app, people):
    ann, bob, cy = people
    hand = bob.page.hand
    bob.do(f"remove:{bob.page.ids()[0]}")
    cy.do("order", ordering="gofish")
    arranged = ann.do("arrange:3", card=ann.page.ids()[0]).hand
    di = join(app, ann, "Di")
    assert bob.do("undo").hand == hand
    assert cy.look().values("#ordering [selected]", "value") == ["gofish"]
    assert ann.look().hand == arranged
    di.do("deal")


def test_the_deal_buttons_never_give_way_to_another(people):
    ann, *_ = people
    numbers = ann.page.values(".deals > button", "id")
    page = ann.do("turn:43")
    assert page.values(".deals > button", "id") == numbers
    assert page.values(".deals .primary", "value") == ["restock"]


def test_a_seat_is_kept_for_whoever_leaves_until_the_host_frees_it(app, people):
    ann, bob, _ = people
    hand = bob.page.hand
    assert "kept for you" in bob.do("leave").text("#bar")
    assert join(app, ann, "Di").page.hand == ""
    assert ann.do("close").text("#seat-1") == "3 Bob left"
    assert bob.do("join").hand == hand
    bob.do("leave")
    ann.do("open:1")
    newcomer = watch(app, ann)
    assert [button.text.strip() for button in newcomer.page.soup.select("#bar button")] == [
        "Join",
        "Take seat 2 and its cards",
    ]
    assert newcomer.do("join", name="Ed").hand == ""


def test_someone_who_has_left_is_dealt_nothing(people):
    ann, bob, _ = people
    bob.do("leave")
    assert ann.do("deal_all:2").deck == 52 - 9 - 4
    assert ann.send("move:seat:1", card="deck").status == "Nobody is sitting there."

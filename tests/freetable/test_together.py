"""Several people at one free table, and the faults that other tables have shipped."""

import gzip
import random
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from cardcore.packs import USUAL_PACK, Pack
from tests.freetable.friends import join, sit_down, watch
from tests.freetable.helpers import any_form
from tests.web.program import JSON

HTMX = {"HX-Request": "true"}


@pytest.fixture
def deal(monkeypatch):
    """``deal(swaps)`` makes every shuffle from then on repeatable, with those faces exchanged."""
    shuffled = Pack.shuffled

    def begin(swaps=None):
        seeds = (f"{n:064x}" for n in range(10_000))
        for module in ("model", "deals"):
            monkeypatch.setattr(f"cardcore.freetable.{module}.random_seed", lambda: next(seeds))
        exchanged = swaps or {}
        monkeypatch.setattr(
            Pack, "shuffled", lambda *args: [exchanged.get(face, face) for face in shuffled(*args)]
        )

    begin()
    return begin


def comparable(replies, address):
    """Ids are numbered as they first appear, so one that comes back is still seen to."""
    code, numbers = address.rpartition("/")[2], {}
    text = re.sub("-?".join(code.replace("-", "")), "CODE", "\n".join(replies))
    text = re.sub(r"(?s)<svg[^>]*\bqr\b.*?</svg>", "QR", text)
    return re.sub("[0-9a-f]{16}", lambda id: f"#{numbers.setdefault(id[0], len(numbers))}", text)


def play_at_random(app, seed, is_watcher):
    """All that one viewer is sent while three people do anything, even with another's cards."""
    rng, people = random.Random(seed), sit_down(app, 3)
    viewer = watch(app, people[0]) if is_watcher else people[1]
    others = [person for person in people if person is not viewer]
    for person in others:  # so that "their third card" is the same one in both tables
        person.do("order", ordering="dealt")
    people[0].do("deal_all:4")
    sent = []
    for _ in range(90):
        actor, owner = rng.choice(people), rng.choice(people)
        page = (actor if rng.random() < 0.85 else owner).client.get(actor.address, headers=HTMX)
        form = any_form(rng, re.findall(r'data-id="(\w+)"', page.text))
        form["ordering"] = form["ordering"] if actor is viewer else "own"
        if form["op"] == "reset" or (form["op"], form["card"]) == ("shuffle", "deck"):
            continue  # they would soon show every card, and leave none to exchange
        reply = actor.client.post(actor.action, data=form, headers=HTMX)
        assert reply.status_code in (200, 400, 409)
        sent += [reply.text] * (actor is viewer) + [viewer.client.get(viewer.address).text]
        sent.append(viewer.client.get(viewer.address, headers=JSON).text)
    return comparable(sent, viewer.address)


@pytest.mark.parametrize(
    ("seed", "is_watcher"),
    [
        (1, False),
        (3, True),
        *(pytest.param(n, n > 8, marks=pytest.mark.slow) for n in range(4, 11)),
    ],
)
def test_tables_that_differ_in_unknown_cards_send_the_same(app, deal, seed, is_watcher):
    first = play_at_random(app, seed, is_watcher)
    seen = set(re.findall(r'data-card="(\w+)"', first))
    unknown = [card for card in USUAL_PACK.cards() if card.code not in seen]
    assert seen
    assert len(unknown) > 8
    deal(dict(zip(unknown, unknown[1:] + unknown[:1], strict=True)))
    assert play_at_random(app, seed, is_watcher).splitlines() == first.splitlines()


@pytest.mark.parametrize("by_flipping", [False, True])
def test_a_card_laid_face_down_was_never_sent_to_anyone_else(app, by_flipping):
    ann, bob = sit_down(app, 2)
    others = [bob, watch(app, ann)]
    [card] = ann.do("deal").ids()
    if by_flipping:
        ann.do(f"flip:{card}")
    assert [other.look().named_cards for other in others] == [set(), set()]
    ann.do("move", card=card, to="felt", side="" if by_flipping else "down")
    for other in others:
        assert (other.look().cards("felt"), other.page.named_cards) == ("??", set())


@pytest.mark.parametrize("between", [(), ("undo", "redo")])
def test_nothing_tells_whether_a_card_is_the_one_that_was_taken(app, deal, between):
    transcripts = []
    for lays_the_same in (True, False):
        deal()
        ann, bob = sit_down(app, 2)
        kept = ann.do("deal").hand
        taken = ann.do("move", card="deck", to="felt").cards("felt")
        sent = [bob.look().html]
        ann.do("move", card=ann.page.id_of(taken), to="hand")
        for op in between:
            ann.do(op)
            sent.append(bob.look().html)
        ann.do(
            "move", card=ann.page.id_of(taken if lays_the_same else kept), to="felt", side="down"
        )
        sent.append(bob.look().html)
        for op in between:
            ann.do(op)
            sent.append(bob.look().html)
        transcripts.append(comparable(sent, bob.address))
    assert transcripts[0] == transcripts[1]


def test_undoing_a_shuffle_lets_nobody_follow_a_card_through_it(app):
    ann, _ = sit_down(app, 2)
    before = ann.do("move", card="deck", count="9", to="row").ids("felt")
    pages = [ann.do("shuffle", card=f"pile:{before[-1]}"), ann.do("undo"), ann.do("redo")]
    assert len({*before, *(id for page in pages for id in page.ids("felt"))}) == 36


def test_a_face_down_gift_is_not_sorted_by_what_its_giver_saw(app):
    ann, bob = sit_down(app, 2)
    bob.do("deal:13")
    ann.do("move", card=" ".join(ann.do("deal:13").ids()), to="seat:1", side="down")
    assert bob.look().hand.split()[13:] == ["??"] * 13


@pytest.mark.parametrize("from_deck", [False, True], ids=["one card", "the last of the deck"])
def test_of_two_who_grab_one_card_one_gets_it_and_the_other_is_told(app, from_deck):
    people = sit_down(app, 2)
    card = people[0].do("turn:51").ids("discard")[-1]

    def grab(person):
        return person.send("move", card="deck" if from_deck else card, to="hand")

    with ThreadPoolExecutor(2) as pool:
        won, lost = sorted(pool.map(grab, people), key=lambda page: page.status_code)
    assert (won.status_code, len(won.ids()), lost.status_code, lost.ids()) == (200, 1, 409, [])
    assert ("deck is empty" if from_deck else "taken it first") in lost.status


@pytest.mark.parametrize("place", ["felt", "discard"])
def test_of_two_who_drag_one_card_about_the_table_the_second_is_told(app, place):
    ann, bob = sit_down(app, 2)
    [card] = ann.do("move", card="deck", to=place, x="12.5", y="0").ids(place)
    grabbed = {"card": card, "to": "felt", "from": "12.5 0.0" if place == "felt" else place}
    ann.do("move", x="80", **grabbed)
    page = bob.send("move", x="20", **grabbed)
    assert (page.status_code, page.values("#felt > li", "data-x")) == (409, ["80.0"])
    assert page.status == "Someone else has moved that first."


def test_what_is_done_within_a_hand_pushes_nothing_out_of_the_log(app):
    ann, bob = sit_down(app, 2)
    [card] = ann.do("deal").ids()
    for _ in range(11):
        ann.do(f"flip:{card}")
        ann.do("arrange:1", card=card)
    assert bob.look().text("#log li") == "Ann drew a card."


@pytest.mark.parametrize("going", ["leave", "join:5"])
def test_the_log_keeps_the_name_of_someone_who_has_left_a_seat(app, going):
    ann, bob = sit_down(app, 2)
    bob.do("burn")
    bob.do(going)
    assert "Bob dealt a card to the discard pile." in ann.look().text("#log")


def test_the_hosts_start_is_a_new_deck_and_a_card_can_be_removed_face_down(app):
    ann, bob = sit_down(app, 2)
    [card] = ann.do("deal").ids()
    ann.do(f"remove:{card}", side="down")
    assert (bob.look().cards("discard"), bob.page.named_cards) == ("??", set())
    assert (bob.send("start").status_code, ann.do("start").deck) == (409, 52)


def test_a_pile_that_has_changed_is_not_taken_unseen(app):
    ann, bob = sit_down(app, 2)
    [pile] = ann.do("turn").values("#whole-discard", "value")
    bob.do("turn")
    assert "That pile has just changed" in ann.send("draw", card=pile).status
    assert ann.page.ids() == []


def test_a_hand_is_its_owners_alone_until_someone_gathers_the_cards(app):
    ann, bob = sit_down(app, 2)
    [card] = ann.do("deal").ids()
    for op in (f"flip:{card}", f"remove:{card}", "move", "draw", "arrange:1", f"move:on:{card}"):
        assert bob.send(op, card=card, to="hand").status_code == 409
    bob.do("reset")
    assert (ann.look().ids(), ann.page.deck) == ([], 52)
    assert ann.page.text("#log li") == "Bob gathered all the cards and shuffled them."


@pytest.mark.parametrize("op", ["type", "share", "start"])
def test_what_would_tell_secrets_is_neither_offered_nor_done(app, op):
    ann, _ = sit_down(app, 2)
    assert not ann.look().soup.select(f"[value={op}]")
    assert ann.send(op, cards="QS", deal="Friday").status_code == 409


def test_a_newcomer_gets_the_seats_cards_but_not_what_was_seen_there(app):
    ann, bob = sit_down(app, 2)
    given, _ = bob.do("deal:2").ids()
    kept = bob.do("move", card=given, to="seat:0").hand
    assert ann.do("open:1").text("#seat-1") == "1 Seat 2 open"
    cy = join(app, ann, "Cy", seat="1")
    assert (cy.look().hand, cy.page.named_cards) == (kept, {kept})
    assert "Bob drew 2 cards." in ann.look().text("#log")


def test_dealing_to_everyone_is_all_or_nothing(app):
    ann, *_ = sit_down(app, 5)
    page = ann.send("deal_all:11")
    assert (page.status_code, page.deck) == (409, 52)
    assert "that takes 55 cards, and the deck has 52" in page.status


def test_a_busy_tables_reply_is_small(app):
    ann, *_ = sit_down(app, 4)
    ann.do("line:people")
    for card in ann.do("deal_all:13").ids()[:10]:
        ann.do(f"flip:{card}")
        ann.do(f"flip:{card}")
    reply = ann.client.post(
        ann.action, data={"op": f"remove:{card}"}, headers=HTMX | {"Accept-Encoding": "gzip"}
    )
    assert b"You discarded" in gzip.decompress(reply.data)
    assert len(reply.data) < 4000

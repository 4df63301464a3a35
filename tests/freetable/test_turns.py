"""What a game among friends needs: tricks, a marker, bets, and words that say what happened."""

import pytest

from cardcore.tables.forms import RefusedError
from cardcore.tables.names import shortened
from tests.freetable.friends import sit_down
from tests.freetable.helpers import Play
from tests.web.visitor import Page


@pytest.fixture
def play():
    play = Play(3)
    play.do("deal_all:5")
    return play


def play_a_trick(play, place):
    for seat in range(3):
        play.do(f"move:{place}", seat=seat, card=play.scene(seat).hand[0].id)


@pytest.mark.parametrize("place", ["felt", "discard"])
def test_tricks_go_face_down_onto_a_pile_that_counts_them(play, place):
    for taker in (1, 2, 1):
        assert not play.scene().has_trick
        play_a_trick(play, place)
        assert play.scene().has_trick
        play.do("take", seat=taker)
    assert play.told(0) == "Bob took the trick, making 2 tricks."
    assert [(pile.owner, pile.tricks) for pile in play.scene().felt] == [("Bob", 2), ("Cy", 1)]
    assert play.felt() == ["?? ?? ?? ?? ?? ??", "?? ?? ??"]
    with pytest.raises(RefusedError, match="no trick to take"):
        play.do("take")


def test_a_trick_leaves_melds_and_the_trump_card_alone(play):
    play.do("move:felt", card="deck")
    play.do("move:row", card=" ".join(card.id for card in play.scene().hand[:2]))
    kept = play.felt()
    play_a_trick(play, "felt")
    play.do("take")
    assert play.felt() == [*kept, "?? ?? ??"]


def test_the_marker_goes_round_to_the_left(play):
    assert play.do("marker", seat=1) == "You took the marker."
    assert [play.do("marker") for _ in range(2)] == [
        "You passed the marker to Cy.",
        "You took the marker.",
    ]
    assert [other.has_marker for other in play.scene(2).neighbours] == [True, False]
    play.do("reset")
    assert play.scene(2).marker.next_seat == 1
    play.do("marker:off")
    assert play.scene().marker is None


def test_cards_go_under_the_deck_unnamed(play):
    card = play.scene().hand[0]
    play.do("move:under", card=card.id)
    assert (play.top.deck[0].code, play.told(1)) == (card.code, "Ann put a card under the deck.")


def test_a_deal_to_all_tells_each_person_their_own_cards():
    play = Play(2)
    play.do("deal_all:2")
    dealt = "Ann dealt 2 cards to everyone. 48 left in the deck."
    assert play.told(1) == f"{dealt}\nYou got the nine of diamonds and the four of diamonds."
    assert play.told(None) == dealt


def test_keys_speak_the_news_the_table_the_hand_and_the_scores(app):
    ann, bob = sit_down(app, 2)
    ann.do("line:people", amount="5")
    ann.do("move:pile", card="deck", count="3")
    held = bob.do("deal").values("#hand input", "aria-label")[0]
    discarded = ann.do("turn:2").values("#discard input", "aria-label")[0]
    ann.do("marker:0")
    news, table, hand, scores = (bob.look().text(f"[data-say={key}]") for key in "nwjz")
    assert news.startswith(f"You drew the {held}.")
    assert news.endswith("Ann took the marker.")
    assert table == (
        f"Pile 1: 3 face down. Discards: {discarded} and 1 more. 46 cards in the deck. "
        "Ann holds 0 and the marker."
    )
    assert (hand, scores) == (f"{held}.", "Ann, 5. Bob, 5.")


def test_a_mix_of_sides_is_told_as_one():
    play = Play()
    play.do("deal:3")
    play.do(f"flip:{play.id('8S')}")
    assert play.do("move:discard", card="hand") == (
        "Moved the four of diamonds, the nine of diamonds and 1 face-down card to the discard pile."
    )


def test_a_bet_is_more_than_nothing_and_says_when_it_is_more_than_one_has(play):
    play.do("line:people", amount="10")
    play.do("line", label="Pot")
    for amount in ("-5", "0"):
        with pytest.raises(RefusedError, match="more than 0"):
            play.do("pay:Pot", line="Ann", amount=amount)
    told = play.do("pay:Pot", line="Ann", amount="25")
    assert told.endswith("That is more than Ann had, and leaves −15.")


def test_enter_adds_to_a_score_but_asks_about_what_may_be_a_bet(app):
    ann, _ = sit_down(app, 2)
    enter = "[form=scoring][hidden]"
    assert ann.do("line:people").values(enter, "value") == ["score:add"]
    [op] = ann.do("line", label="Kitty").values(enter, "value")
    assert ann.send(op, line="Ann", amount="5").status.startswith("To bet, choose the line")


def test_no_name_of_a_line_repeats_an_id(app):
    ann, _ = sit_down(app, 2)
    for id in [*ann.look().values("[id*=line-]", "id"), "label", "amount"]:
        ann.do("line", label=id.removeprefix("line-"))
    ids = ann.look().values("[id]", "id")
    assert len(ids) == len(set(ids))


def test_the_hand_has_no_total_among_friends(app):
    ann, _ = sit_down(app, 2)
    assert not ann.do("deal").soup.select("#total")


@pytest.mark.parametrize("field", ["ranks", "suits"])
def test_a_pack_with_nothing_ticked_is_refused(visitor, field):
    unticked = visitor.look().values(f"#packing [name={field}][type=hidden]", "name")
    page = visitor.send("pack", **dict.fromkeys(unticked, ""))
    assert page.status == f"A pack needs cards: tick at least one of the {field}."


def test_without_scripts_the_trays_arrows_keep_the_pick_and_its_side(visitor):
    visitor.do("picking:on")
    card = visitor.do("deal:3").ids()[0]
    form = {"op": "arrange:right", "card": card, "side": "down"}
    page = Page(visitor.client.post("/table", data=form, follow_redirects=True))
    assert page.values("#hand [checked], #picks [checked]", "value") == [card, "down"]
    assert page.ids()[1] == card
    [op] = page.values("#picks .dismiss", "value")
    page = Page(visitor.client.post("/table", data=form | {"op": op}, follow_redirects=True))
    assert page.values("#hand [checked], #picks [checked]", "value") == ["usual"]


@pytest.mark.parametrize(
    "labels",
    [
        {"Grandma Josephine": "Josep…", "Grandma Johanna": "Johan…", "Jo": "Jo"},
        {"Christopher": "Chr…er", "Christophe": "Chr…he", "Mary Jane": "Mary"},
        {"Christopher": "…stop…", "Christofer": "…stof…"},
        {"Annabelle": "Ann…le", "Annabelle (2)": "Ann…2)"},
    ],
)
def test_names_are_not_cut_to_look_alike(labels):
    assert {name: shortened(name, labels, 6) for name in labels} == labels

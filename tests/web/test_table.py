"""Each thing that can be done at the free table, as the HTML shows it."""

import pytest

from cardcore.tables.preferences import PREFERENCE_OPS
from tests.web.visitor import Page, Visitor


def test_the_first_screen(app):
    page = Visitor(app).page
    assert (page.deck, page.hand, page.text("#total")) == (52, "", "Total 0")
    assert page.text(".vacancy") == "Click the deck to deal a card."
    assert page.values("select[name=ordering] [selected]", "value") == ["hearts"]
    assert page.values("#deck use", "href")[-1].endswith("#back")


def test_a_click_on_the_deck_deals_into_the_sorted_hand_and_marks_the_card(visitor):
    hands = [visitor.do("deal").hand for _ in range(3)]
    assert hands == ["9D", "9D 8S", "4D 9D 8S"]
    assert visitor.page.values(".new", "data-card") == ["4D"]
    assert visitor.page.status == "Dealt the four of diamonds. 49 left in the deck."
    assert visitor.look().values(".new", "data-card") == []


def test_dealing_several_is_all_or_nothing(visitor):
    for op in [*visitor.page.values(".deals button", "value"), "deal:24"]:
        visitor.do(op)
    page = visitor.send("deal:5")
    assert (page.status_code, page.status) == (409, "Cannot deal 5: only 3 cards remain.")
    assert (page.deck, len(page.ids())) == (3, 49)


def test_an_empty_deck_looks_it_says_so_and_offers_a_new_one(visitor):
    visitor.do("deal:52")
    page = visitor.send("deal")
    assert (page.status_code, page.status) == (409, "The card deck is empty.")
    assert page.values("#deck use", "href") == []
    assert visitor.do(*page.values(".deals .primary", "value")).deck == 52


def test_a_flipped_card_keeps_its_place_and_leaves_the_total(visitor):
    nine = visitor.do("deal:5").id_of("9D")
    assert visitor.page.text("#total") == "Total 40"
    page = visitor.do(f"flip:{nine}")
    assert (page.hand, page.text("#total")) == ("4D ?? TD 8S 9H", "Total 31 and 1 face down")
    assert page.values("#hand .card", "aria-label")[:2] == [
        "four of diamonds",
        "face-down card, 2 of 5",
    ]
    assert visitor.do("order", ordering="spades").hand == "9H 4D ?? TD 8S"
    assert visitor.do(f"flip:{nine}").hand == "9H 4D 9D TD 8S"


def test_cards_dealt_face_down_wait_at_the_end_until_turned_up(visitor):
    visitor.do("face_down:on")
    unseen = visitor.do("deal:3").ids()
    visitor.do("face_down:off")
    assert visitor.do("deal:2").hand == "TD 9H ?? ?? ??"
    assert visitor.page.ids()[2:] == unseen
    assert visitor.do(f"flip:{unseen[2]}").hand == "4D TD 9H ?? ??"
    assert visitor.do(f"flip:{unseen[2]}").hand == "?? TD 9H ?? ??"


def test_remove_discards_the_same_way_up_and_only_once(visitor):
    four, nine, *_ = visitor.do("deal:5").ids()
    visitor.do(f"flip:{nine}")
    visitor.do(f"remove:{nine}")
    assert visitor.do(f"remove:{four}").cards("discard") == "?? 4D"
    page = visitor.send(f"remove:{four}")
    assert (page.status_code, page.hand, page.cards("discard")) == (409, "TD 8S 9H", "?? 4D")


@pytest.mark.parametrize(
    ("ordering", "hand", "line"),
    [
        ("hearts", "4D 9D TD 8S 9H", "Clubs, diamonds, spades, hearts"),
        ("spades", "9H 4D 9D TD 8S", "Hearts, clubs, diamonds, spades"),
        ("gofish", "4D 8S 9H 9D TD", "Ace to king"),
        ("dealt", "9D 8S 4D TD 9H", "In the order"),
    ],
)
def test_an_ordering_applies_at_once_and_says_how_it_sorts(visitor, ordering, hand, line):
    visitor.do("deal:5")
    page = visitor.do("order", ordering=ordering)
    assert (page.hand, page.values("#ordering [selected]", "value")) == (hand, [ordering])
    assert page.text("#how-sorted").startswith(line)


def test_only_new_deck_takes_fresh_randomness_in_a_named_deal_and_both_keep_preferences(visitor):
    outcomes = set()
    visitor.do("order", ordering="dealt")
    visitor.do("size:130")
    for op in ["shuffle", "shuffle", "reset", "reset"]:
        visitor.do("start", deal="Friday")
        visitor.do("deal:2")
        page = visitor.do(op)
        assert (page.hand, page.deck) == (("9D 8S", 50) if op == "shuffle" else ("", 52))
        outcomes.add(visitor.do("deal:13").hand)
    assert len(outcomes) == 3
    assert visitor.page.values("#ordering [selected]", "value") == ["dealt"]
    assert visitor.page.values("#room", "data-size") == ["130"]


def test_a_hidden_hand_shows_only_its_count_and_refuses_clicks(visitor):
    card = visitor.do("deal:5").ids()[0]
    page = visitor.do("hide")
    assert (page.hand, page.text("#total")) == ("", "Total hidden")
    assert "5 cards" in page.text(".vacancy")
    for op in (f"flip:{card}", f"remove:{card}", "move"):
        page = visitor.send(op, card=card, to="felt")
        assert (page.status_code, page.status) == (409, "The hand is hidden. Show it first.")
    assert visitor.do("show").hand == "4D 9D TD 8S 9H"


def test_a_card_goes_to_the_felt_around_it_and_back(visitor):
    def spots(page):
        return [(float(li["data-x"]), float(li["data-y"])) for li in page.soup.select("#felt li")]

    card = visitor.do("move", card="deck", to="felt", x="12.5", y="80").id_of("9D")
    assert spots(visitor.look()) == [(12.5, 80)]
    assert spots(visitor.do("move", card=card, to="felt", x="-40", y="1e300")) == [(0, 100)]
    for place in ("hand", "discard", "felt"):
        page = visitor.do("move", card=card, to=place)
        assert (page.ids(place), page.values(".card", "data-card")) == ([card], ["9D"])
    assert visitor.do("move", card=card, to="deck").deck == 52
    assert visitor.do("deal").id_of("9D") != card


def test_display_preferences_are_kept(visitor):
    for op in ("size:155.5", "four_colour:on", "shortcuts:off"):
        visitor.do(op)
    room = visitor.look().soup.select_one("#room").attrs
    assert room["data-size"] == "160"
    assert ("data-four-colour" in room, "data-shortcuts" in room) == (True, False)


def test_typed_cards_sort_by_rank_and_not_as_text(visitor):
    assert visitor.do("type", cards="10H 9H 2H").hand == "2H 9H TH"
    assert visitor.do("type", cards="Q♠, -nine of hearts;\nDiamonds 3").hand == "3D 2H TH QS"
    assert (visitor.page.cards("discard"), visitor.page.deck) == ("9H", 47)


def test_adding_takes_the_card_from_wherever_it_is_and_turns_it_up(visitor):
    visitor.do("face_down:on")
    visitor.do("deal")
    visitor.do("move", card="deck", to="felt")
    assert visitor.do("type", cards="QS -QS").cards("discard") == "QS"
    page = visitor.do("type", cards="+QS +9D +8S")
    assert (page.values(".card", "data-card"), page.deck) == (["9D", "8S", "QS"], 49)


def test_a_card_may_be_named_again_once_it_has_been_discarded(visitor):
    assert visitor.do("type", cards="QS -QS QS").hand == "QS"
    assert visitor.do("type", cards="QS").hand == "QS"


def test_two_packs_have_a_card_twice_and_no_more(visitor):
    visitor.do("pack", packs="2")
    assert (
        "is named 3 times, and this pack has only 2."
        in visitor.send("type", cards="QS " * 3).status
    )


@pytest.mark.parametrize(
    ("line", "piece"),
    [
        ("QS 1H 2C", "“1H”"),
        ("+QS -QS -QS", "“-QS”: the queen of spades is named twice, and the hand has only one."),
        ("AS KH AS", "“AS”: the ace of spades is named twice, and this pack has only one."),
        ("♠AKA", "the ace of spades is named twice"),
    ],
)
def test_a_typed_line_applies_whole_or_not_at_all(visitor, line, piece):
    page = visitor.send("type", cards=line)
    assert (page.status_code, page.deck, page.values("#typed", "value")) == (409, 52, [line])
    assert piece in page.status


def test_without_scripts_a_post_redirects_to_the_page_which_shows_the_result(visitor):
    for form, said in [
        ({"op": "deal"}, "Dealt the nine of diamonds"),
        ({"op": "juggle"}, "“juggle” is not an action"),
        ({"op": "type", "cards": "QX"}, "“QX” is not a card"),
    ]:
        response = visitor.client.post("/table", data=form)
        assert (response.status_code, response.location) == (303, "/")
        assert visitor.look().status.startswith(said)
    assert visitor.page.values("#more[open] #typed", "value") == ["QX"]
    visitor.do("deal")
    assert visitor.look().status == ""


def test_the_page_includes_the_very_fragment_that_htmx_fetches(visitor):
    visitor.do("deal:5")
    fragment = Page(visitor.client.get("/", headers={"HX-Request": "true"}))
    assert fragment.html.startswith('<div id="room"')
    page = visitor.look()
    for field in page.soup.select("[name=click]"):
        field.decompose()
    for part in ["room", *page.values("#panel > *", "id")]:
        sent, shown = (each.soup.find(id=part).decode_contents() for each in (fragment, page))
        assert "".join(sent.split()) == "".join(shown.split())


def test_a_click_brings_the_panel_only_its_list_of_cards(visitor):
    page = visitor.do("deal:2")
    assert page.values("[hx-swap-oob]", "id") == ["moving-part"]
    assert page.values("#move-card option", "value") == ["deck", *page.ids()]


def test_the_hand_is_there_after_a_restart(visitor, make_app):
    before = visitor.do("deal:5")
    after = Visitor(make_app(), cookie=visitor.cookie).page
    assert (after.hand, after.ids()) == ("4D 9D TD 8S 9H", before.ids())


@pytest.mark.parametrize("sliders", [{}, {"x": "50", "y": "50"}])
def test_cards_moved_to_the_felt_from_more_each_find_a_free_spot(visitor, sliders):
    for _ in range(3):
        page = visitor.do("move", card="deck", to="felt", **sliders)
    left, middle, right = sorted(map(float, page.values("#felt li", "data-x")))
    assert (middle, min(middle - left, right - middle) > 16) == (50, True)


def test_cards_typed_into_a_hidden_hand_are_only_counted(visitor):
    visitor.do("hide")
    page = visitor.do("type", cards="KD 7S")
    assert (page.status, page.named_cards) == ("Added 2 hidden cards.", set())


def test_the_tools_for_piles_appear_only_when_they_are_wanted(visitor):
    tools = ".handle, .put, #pick, .score-pad"
    visitor.do(f"remove:{visitor.do('deal:5').ids()[0]}")
    assert not visitor.do("move", card="deck", to="felt").soup.select(tools)
    assert visitor.do("picking:on").soup.select(tools)
    assert visitor.page.values("#hand input", "value") == visitor.page.ids()
    assert visitor.do("undo").status == "Undid the move."
    assert not visitor.do("picking:off").soup.select(tools)


def test_undo_brings_a_part_of_the_panel_only_if_it_changed_what_that_shows(visitor):
    visitor.do("deal")
    assert visitor.do("undo").values("[hx-swap-oob]", "id") == ["naming-part", "moving-part"]
    visitor.do("hide")
    assert visitor.do("undo").values("#dealing-part #hide", "value") == ["hide"]


def test_each_offer_to_deal_columns_points_to_solitaire(visitor):
    visitor.do("layout:7")
    page = visitor.look()
    assert len(page.soup.select("[value='columns:7']")) == 2
    for offer in ("#piling", ".emblem"):
        assert page.values(f"{offer}:has([value='columns:7']) a", "href") == ["/play/klondike"]
        assert "Solitaire" in page.text(f"{offer} a")


def test_no_preference_takes_the_name_of_any_tables_op(app):
    for kind in app.extensions["service"].kinds.values():
        assert set(kind.ops).isdisjoint(PREFERENCE_OPS), kind.name

import pytest

from cardcore import Suit
from cardcore.games.euchre import Euchre, EuchreAccount
from cardcore.games.game import news_of
from tests.games.euchre import ROUND, euchre
from tests.games.helpers import card, cards, finish_deal, legal, play, refusal, stored

TOP_HEARTS = "JH JD AH KH QH"


def refused(game, spelling):
    return refusal(game, game.read_move(spelling))


def test_the_deal():
    game = Euchre("Friday")
    view = game.view(0)
    seen = {view.upcard, *(each for seat in range(4) for each in game.view(seat).hand)}
    assert (len(seen), {each.code[0] for each in seen}) == (21, set("9TJQKA"))
    assert (view.dealer, view.turn, view.trumps, view.maker, view.alone) == (
        3,
        0,
        None,
        None,
        False,
    )
    assert legal(game) == {"pass", "order", "order-alone"}
    assert vars(game.rules) == {"target": 10, "stick_the_dealer": True}


def test_a_hand_whose_only_club_is_the_left_bower_is_void_in_clubs():
    game = euchre("AC", "JC 9H TH 9D TD", up="QH", moves=f"{ROUND} call-S AC")
    assert legal(game) == {"JC", "9H", "TH", "9D", "TD"}


def test_the_left_bower_does_not_follow_its_printed_suit():
    game = euchre("AC", "JC 9C TH 9D TD", up="QH", moves=f"{ROUND} call-S AC")
    assert legal(game) == {"9C"}
    assert refused(game, "JC") == (
        "You must follow suit: you hold clubs. The jack of clubs is a trump, so it does not count."
    )


def test_the_left_bower_must_follow_trumps():
    game = euchre("AS", "JC 9C TH 9D TD", up="QH", moves=f"{ROUND} call-S AS")
    assert refused(game, "9C") == "You must follow suit: your jack of clubs is a trump."


def test_to_lead_the_left_bower_is_to_lead_trumps():
    game = euchre("JC", "9S 9C TH 9D TD", up="QH", moves=f"{ROUND} call-S JC")
    assert legal(game) == {"9S"}


@pytest.mark.parametrize(
    ("trick", "winner"),
    [("AH JD 9H KH", 1), ("JD AH JH KH", 2), ("AD KD JD QD", 2), ("JC QC 9C TC", 1)],
)
def test_who_takes_a_trick_with_hearts_as_trumps(trick, winner):
    game = euchre(*trick.split(), up="9S", moves=f"{ROUND} call-H")
    game._hands = [[each] for each in cards(trick)]
    assert play(game, trick).view(0).last_trick.winner == winner


def test_the_left_bower_sorts_and_is_named_as_a_trump_only_while_it_is_one():
    game = euchre("JD AD JH AH 9S", up="9C", moves=ROUND)
    before, after = game.view(0), play(game, "call-H").view(0)
    assert list(after.hand[2:]) == cards("AH JD JH")
    assert before.hand.index(card("JD")) + 1 == before.hand.index(card("AD"))
    assert [game.words.card_name(view, card("JD")) for view in (before, after)] == [
        "jack of diamonds",
        "jack of diamonds (the left bower, a trump)",
    ]


def test_a_jack_that_is_turned_up_offers_its_own_suit():
    assert euchre(up="JD", moves="order").view(0).trumps is Suit.DIAMONDS


def test_no_suit_is_called_in_the_first_round():
    assert refused(euchre(up="9H"), "call-H").startswith("You must pass, or order up the nine")


def test_a_stuck_dealer_can_neither_pass_nor_name_the_turned_down_suit():
    game = euchre(up="9H", moves=f"{ROUND} pass pass pass")
    assert legal(game) == {f"call-{suit}{how}" for suit in "CDS" for how in ("", "-alone")}
    assert "the dealer is stuck" in refused(game, "pass")
    for move in ("call-H", "call-H-alone", "order"):
        assert refused(game, move) == "You cannot make hearts trumps: that suit was turned down."


def test_a_deal_that_is_passed_out_scores_nothing_and_has_no_last_trick():
    game = finish_deal(play(Euchre(1, stick_the_dealer=False), "order"))
    view = stored(play(game, f"{ROUND} {ROUND}")).view(0)
    assert (view.deal_scores[1], view.last_trick) == ((0, 0, 0, 0), None)
    assert (view.deal_number, view.dealer, view.turn, view.passes) == (3, 1, 2, 0)


def test_the_dealer_takes_the_upcard_whoever_orders_it_and_discards_in_secret():
    game = euchre("", "", "", "AS", up="9H", moves="pass pass order")
    assert (game.turn, game.view(0).maker, game.view(0).hand_sizes) == (3, 2, (5, 5, 5, 6))
    assert refused(game, "9H") == "You must keep the upcard, and discard another card."
    others = [play(stored(game), code) for code in sorted(legal(game))]
    play(game, "AS")
    assert (game.turn, game.view(3).discard, game.view(3).trick) == (0, card("AS"), ())
    assert {(*map(other.view, range(3)), other.public_view()) for other in others} == {
        (*map(game.view, range(3)), game.public_view())
    }
    assert [told.text for told in news_of(game)] == ["{name} discarded."]


@pytest.mark.parametrize(("maker", "leader"), [(0, 0), (1, 0), (2, 1), (3, 0)])
def test_the_partner_of_a_lone_maker_neither_leads_nor_plays(maker, leader):
    game = euchre(up="9H", moves=f"{ROUND} {'pass ' * maker} call-S-alone", target=1)
    assert game.turn == leader
    tricks = stored(finish_deal(game)).view(0).tricks
    assert [{seat for seat, _ in trick.plays} for trick in tricks] == [
        {0, 1, 2, 3} - {(maker + 2) % 4}
    ] * 5


@pytest.mark.parametrize(
    ("tricks", "alone", "points"),
    [
        ((3, 1, 1, 0), False, (2, 0)),
        ((1, 0, 2, 2), True, (2, 0)),
        ((1, 2, 1, 1), False, (0, 1)),
        ((1, 4, 0, 0), True, (0, 1)),
        ((0, 2, 0, 3), False, (0, 2)),
        ((0, 5, 0, 0), True, (0, 4)),
    ],
)
def test_the_score_when_seat_1_made_trumps(tricks, alone, points):
    account = EuchreAccount(card("9H"), 1, Suit.HEARTS, alone, tricks)
    *_, scored = Euchre.words.lines(Euchre.Rules(), account)
    assert account.points == tuple(cell.points or 0 for cell in scored.cells) == points * 2


def test_nothing_that_was_bid_outlives_its_deal():
    game = finish_deal(euchre(TOP_HEARTS, up="9H", moves="order-alone"))
    view = game.view(3)
    assert (view.trumps, view.maker, view.alone, view.discard) == (None, None, False, None)
    assert (view.scores, view.dealer, view.hand_sizes) == ((4, 0, 4, 0), 0, (5, 5, 5, 5))


def test_the_match_ends_at_or_beyond_the_target():
    game = finish_deal(euchre(TOP_HEARTS, up="9H", moves="order-alone", scores=(8, 9)))
    assert (game.winners, game.scores) == ((0, 2), (12, 9, 12, 9))


@pytest.mark.parametrize(
    ("moves", "damage"),
    [
        ("", {"passes": 8}),
        ("", {"passes": 1}),
        ("", {"alone": True}),
        ("", {"deal_scores": [[1, 0, 1, 0]] * 4}),
        ("order", {"trumps": "S"}),
        ("order", {"turn": 0}),
        (f"{ROUND} call-S-alone", {"turn": 2}),
    ],
    ids=str,
)
def test_a_position_that_could_not_come_about_is_not_restored(moves, damage):
    with pytest.raises(ValueError, match=r"^[A-Z]"):
        Euchre.restore(euchre(up="9H", moves=moves).snapshot() | damage)

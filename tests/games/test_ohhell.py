import pytest

from cardcore import Suit
from cardcore.games.ohhell import OhHell, OhHellAccount
from tests.games.helpers import card, finish_deal, legal, play, refusal, stored


def ohhell(*hands, upcard="2H", **rules):
    """A first deal with these cards, in which seat 0 is about to bid."""
    game = OhHell(0, players=len(hands), cards=len(hands[0].split()), **rules)
    return OhHell.restore(game.snapshot() | {"hands": list(hands), "upcard": upcard})


def deals(game):
    """A view of each deal as it begins."""
    while not game.is_over:
        yield game.view(game.turn)
        finish_deal(game)


HANDS = ("AS 3H", "KS 4C", "5D 9H")


@pytest.mark.parametrize(
    ("rules", "sizes"),
    [
        ({}, [7, 6, 5, 4, 3, 2, 1]),
        ({"cards": 3, "and_back": True}, [3, 2, 1, 2, 3]),
        ({"cards": 1, "and_back": True}, [1]),
    ],
)
def test_the_hands_run_down_to_one_which_is_played_once(rules, sizes):
    assert [len(view.hand) for view in deals(OhHell(1, **rules))] == sizes


def test_the_last_seat_deals_first_and_its_left_bids_and_leads():
    assert [(v.dealer, v.turn) for v in deals(OhHell(1, players=3, cards=4))] == [
        (2, 0),
        (0, 1),
        (1, 2),
        (2, 0),
    ]
    assert play(finish_deal(OhHell(1, players=3)), "0 5 0").turn == 1


@pytest.mark.parametrize(("players", "most"), [(3, 17), (4, 12), (5, 10), (6, 8), (7, 7)])
def test_a_card_is_always_left_to_turn_up(players, most):
    game = OhHell(1, players=players, cards=most)
    view = game.view(0)
    assert view.trumps is view.upcard.suit
    assert all(view.upcard not in game.view(seat).hand for seat in range(players))
    with pytest.raises(ValueError, match=f"at most {most} cards each|from 1 to {most}"):
        OhHell(players=players, cards=most + 1)


@pytest.mark.parametrize(
    ("bids", "allowed"),
    [("", [0, 1, 2]), ("1", [0, 1, 2]), ("1 0", [0, 2]), ("1 1", [1, 2]), ("2 1", [0, 1, 2])],
)
def test_the_hook_binds_only_the_dealer_and_only_while_the_table_is_not_over(bids, allowed):
    assert play(ohhell(*HANDS), bids).legal_moves() == allowed
    assert play(ohhell(*HANDS, hook=False), bids).legal_moves() == [0, 1, 2]


def test_each_wrong_move_has_its_reason():
    game = play(ohhell(*HANDS), "1 1")
    assert refusal(game, 0) == "As dealer you may not bid 0: the bids must not add up to 2."
    assert refusal(game, 3) == "You must bid from 0 to 2, as this deal has 2 tricks."
    assert refusal(game, card("5D")).startswith("You must bid first")
    assert refusal(play(game, "1"), 1) == "You must choose a card."


def test_trumps_may_be_led_at_once_and_nobody_has_to_trump():
    game = play(ohhell(*HANDS), "1 1 1")
    assert legal(game) == {"AS", "3H"}
    assert legal(play(game, "AS")) == {"KS"}
    assert legal(play(game, "KS")) == {"5D", "9H"}
    assert play(game, "9H").view(0).tricks_won == (0, 0, 1)


def test_a_trick_scores_even_when_the_bid_fails_and_a_bid_of_none_earns_the_bonus():
    game = play(ohhell(*HANDS), "1 0 2 AS KS 5D 3H 4C 9H")
    assert game.deal_scores == ((11, 10, 1),)
    assert game.view(0).accounts == (OhHellAccount((1, 0, 2), (1, 0, 1)),)


def test_bids_and_trumps_do_not_outlive_their_deal():
    views = list(deals(OhHell(3)))
    assert {view.bids for view in views} == {(None,) * 4}
    assert len({view.trumps for view in views}) > 1


@pytest.mark.parametrize(
    ("bids", "outcome"),
    [
        ("1 0 0 0 0", "Everyone bid exactly."),
        ("0 0 0 0 0", "A missed, and the rest bid exactly."),
        ("1 1 1 1 0", "A and E bid exactly."),
        ("0 1 1 1 1", "Nobody bid exactly."),
    ],
)
def test_the_outcome_names_the_fewest_players(bids, outcome):
    game = finish_deal(play(ohhell("AS", "KS", "QS", "JS", "TS", hook=False), bids))
    assert OhHell.words.outcome(game.view(0), "ABCDE") == outcome


def test_a_tie_shares_the_win():
    game = stored(play(ohhell("AS", "KS", "QS"), "0 0 0 AS KS QS"))
    assert (game.scores, game.winners) == ((1, 10, 10), (1, 2))
    assert game.view(0).trumps is Suit.HEARTS


@pytest.mark.parametrize(
    ("bids", "balance"),
    [
        ("", "2 tricks to bid for"),
        ("1", "1 of 2 tricks bid so far"),
        ("2 1", "Overbid by 1 trick"),
        ("0 0 0", "Underbid by 2 tricks"),
        ("1 0 1", "Bids equal tricks"),
    ],
)
def test_the_table_is_over_or_under(bids, balance):
    view = play(ohhell(*HANDS, hook=False), bids).view(0)
    assert OhHell.words.facts(view, "ABC") == ["Hearts are trumps", balance]


@pytest.mark.parametrize(
    ("moves", "damage"),
    [
        ("1", {"turn": 2}),
        ("1", {"bids": [None, 1, None]}),
        ("1", {"bids": [3, None, None]}),
        ("1", {"upcard": "AS"}),
        ("1 1 1 AS", {"bids": [1, None, None]}),
        ("1 0 2 AS KS 5D 3H 4C 9H", {"accounts": []}),
        ("1 0 2 AS KS 5D 3H 4C 9H", {"winners": [0]}),
    ],
)
def test_an_impossible_position_is_refused(moves, damage):
    snapshot = play(ohhell(*HANDS), moves).snapshot()
    with pytest.raises(ValueError, match=r"bid|pack|ends"):
        OhHell.restore(snapshot | damage)

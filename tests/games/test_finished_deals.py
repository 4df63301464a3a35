"""What is known of a deal once it is over: its account, and its replay."""

import pytest

from cardcore import Suit
from cardcore.games import Hearts, Spades
from cardcore.games.replay import replay_deal
from tests.games.helpers import card, finish_deal, hearts, random_play, stored
from tests.toy.whist import Whist

MATCHES = [
    (Hearts, {"target": 60, "jack_of_diamonds": True}),
    (Spades, {"target": 200}),
    (Spades, {"blind_nil": True}),
]


def finished(kind, rules):
    *_, game = random_play(kind("Friday", **rules))
    return game


@pytest.mark.parametrize("jack", [False, True])
def test_a_hearts_account_says_who_took_what(jack):
    for seed in range(5):
        view = finished(Hearts, {"target": 1 + 20 * seed, "jack_of_diamonds": jack}).view(0)
        taker = {each: trick.winner for trick in view.tricks for _, each in trick.plays}
        takers = [seat for each, seat in taker.items() if each.suit is Suit.HEARTS]
        assert len(view.accounts) == len(view.deal_scores)
        assert view.accounts[-1] == (
            tuple(map(takers.count, range(4))),
            taker[card("QS")],
            taker[card("JD")] if jack else None,
        )


def test_the_parts_of_a_spades_account_add_up_to_the_score():
    view = finished(Spades, {"target": 200}).view(0)
    assert len(view.accounts) > 1
    for account, scores in zip(view.accounts, view.deal_scores, strict=True):
        parts = [(t.contract, *t.nils, t.bags, t.penalty) for t in account.teams]
        assert tuple(map(sum, parts)) * 2 == scores
    assert (view.accounts[-1].bids, view.accounts[-1].tricks_won) == (view.bids, view.tricks_won)


@pytest.mark.parametrize(("kind", "rules"), MATCHES)
def test_a_snapshot_without_a_ledger_gets_it_from_its_log(kind, rules):
    snapshot = finished(kind, rules).snapshot()
    without = {key: value for key, value in snapshot.items() if key != "ledger"}
    assert kind.restore(without).snapshot() == snapshot
    for damage in ({"moves": "?? nonsense"}, {"moves": ""}, {"seed": "another"}):
        assert set(kind.restore(without | damage).view(0).accounts) == {None}


def test_deals_that_the_log_does_not_lead_to_have_no_account_and_no_replay():
    game = stored(finish_deal(hearts(scores=(5, 6, 7, 8))))
    assert [account is None for account in game.view(0).accounts] == [True, True, True, False]
    with pytest.raises(ValueError, match=r"do not lead|You"):
        replay_deal(game, 4)


@pytest.mark.parametrize(("kind", "rules"), [*MATCHES, (Whist, {"target": 5})])
def test_each_deal_is_replayed_in_positions_that_can_be_played_on(kind, rules):
    game, moves = finished(kind, rules), []
    for number in range(1, len(game.deal_scores) + 1):
        hands, steps, end = replay_deal(game, number)
        assert end.deal_scores == game.deal_scores[:number]
        assert len({each for hand in hands for each in hand}) == 4 * game.hand_size
        assert steps[0].game.view(2).hand in ((), hands[2])
        for position, move, _ in steps:
            assert position.moves == moves
            position.play(move)
            moves.append(move)
        assert steps[-1].game.deal_scores == game.deal_scores[:number]
    assert moves == game.moves


@pytest.mark.parametrize("number", [-1, 0, 2])
def test_only_a_finished_deal_is_replayed(number):
    with pytest.raises(ValueError, match="has not been played to its end"):
        replay_deal(finish_deal(Hearts(1)), number)

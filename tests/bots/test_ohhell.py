import re
from copy import copy
from random import Random

import pytest

from cardcore.bots import LEVELS, choose_move, hint
from cardcore.bots.engine.worlds import DECK, PLACE, all_of, anywhere, certainly
from cardcore.bots.judging import judge
from cardcore.bots.ohhell.expert import Results
from cardcore.bots.ohhell.facts import loses, needed, top_trumps
from cardcore.bots.ohhell.imagine import Deals, imagine
from cardcore.bots.ohhell.playbook import PLAYBOOK
from cardcore.bots.ohhell.reasons import explain
from cardcore.bots.ohhell.rollout import Rollout
from cardcore.bots.sampling import Trials
from cardcore.games import write_move
from cardcore.games.ohhell import OhHell
from cardcore.games.replay import open_hands
from scripts import tune_ohhell
from tests.games.helpers import card, cards, play, random_play, suit
from tests.games.test_ohhell import ohhell

every_level = pytest.mark.parametrize("level", LEVELS)


def position(hands, moves, **rules):
    """The view of the seat to move. Hearts are trumps."""
    game = play(ohhell(*hands.split(", "), **rules), moves)
    return game.view(game.turn)


@every_level
@pytest.mark.parametrize(
    ("hands", "moves", "best"),
    [
        ("AH KH QH, 2S 3S 4S, 2C 3C 4C", "", "3"),
        ("2S 3C 4D, AS KS QS, AC KC QC", "", "0"),
        ("TS 2C 3C, 4S 4C 5C, 3S 9S AS", "1 1 0 TS 4S", "9S"),  # the highest card that ducks
        ("TS 2C 3C, 4S 4C 5C, 5H KD 2D", "1 1 0 TS 4S", "KD"),  # no trump without a use for it
        ("TS 2C 3C, 4S 4C 5C, AH 9S AS", "2 1 1 TS 4S", "9S"),  # the ace of trumps is its one trick
        ("TS 2C, 4S 4C, JS 3S", "1 1 1 TS 4S", "JS"),
    ],
)
def test_plain_choices(level, hands, moves, best):
    assert write_move(choose_move(position(hands, moves), Random(0), level)) == best


@every_level
def test_no_trick_is_risked_that_would_spoil_a_bid_if_it_can_be_ducked(level):
    chances = 0
    for seed in range(20):
        for game in random_play(OhHell(seed, players=3 + seed % 5, cards=4), seed):
            view = game.view(game.turn)
            if view.trick and needed(view) == len(sure := top_trumps(view)):
                ducks = [each for each in view.legal_moves if loses(view, each)]
                if 0 < len(ducks) < len(view.legal_moves):
                    assert choose_move(view, Random(seed), level) in ducks + sure
                    chances += 1
    assert chances > 20


def test_the_expert_expects_trumps_behind_a_high_bid():
    def trumps_held(bids):
        view = position("AS KS 3C 4C, 2S 3S 4S 5S, 2D 3D 4D 9H", bids)
        hand = imagine(view, Random(0), 200).hands[0]
        return sum(hand[PLACE[each]].bit_count() for each in cards(suit("H"))) / 200

    assert trumps_held("3 0") > trumps_held("0 0") + 1


@pytest.mark.parametrize(
    ("moves", "seat", "unlikely", "likely"),
    [
        ("0 1 0 9S 6S", 0, "8S", "TS"),  # one that wants no trick leads low
        ("1 0 0 6S 9S", 1, "5S", "TS"),  # and wins only if it cannot duck
        ("1 0 0 TS 5S", 1, "7S", "2S"),  # and ducks with its highest loser
        ("1 1 0 TS 5S", 1, "AS", "7S"),  # one that wants a trick takes it
    ],
)
def test_the_expert_reads_a_hand_from_its_play(moves, seat, unlikely, likely):
    *_, first, second = moves.split()
    view = position(f"{first} 2C 3C, {second} 4C 5C, 3S 4S 2D", moves)
    hand = imagine(view, Random(0), 2000).hands[seat]
    assert hand[PLACE[card(unlikely)]].bit_count() < 0.7 * hand[PLACE[card(likely)]].bit_count()


def test_the_expert_bids_less_after_high_bids():
    hands = "AS KS 3C 4C, 2S 3S 4S 5S, KD 3D 5H 9H"
    low, high = (position(hands, bids, hook=False) for bids in ("0 0", "3 2"))
    assert choose_move(low, Random(0), "expert") > choose_move(high, Random(0), "expert")


@pytest.mark.parametrize(("players", "size"), [(3, 17), (4, 12), (7, 7)])
def test_imagined_deals_fit_what_the_seat_knows(players, size):
    for game in random_play(OhHell(1, players=players, cards=size)):
        view = game.view(game.turn)
        if game.deal_scores:
            break
        hands = imagine(view, Random(0), 8).hands
        assert not anywhere(hand[PLACE[view.upcard]] for hand in hands)
        for seat, hand in enumerate(hands):
            assert sum(where.bit_count() for where in hand) == 8 * view.hand_sizes[seat]
            assert not anywhere(hand[PLACE[each]] for each in game._cannot_hold(seat))


@pytest.mark.parametrize("seed", range(5))
def test_a_trial_keeps_the_rules(seed):
    """The game itself accepts each card of a trial, and counts the same tricks and bids."""
    game = OhHell(seed, players=3 + seed, cards=6)
    for _ in range(game.players + seed):
        game.play(game.legal_moves()[seed % len(game.legal_moves())])
    view, plays = game.view(game.turn), []

    class Watched(Rollout):
        def _play(self, seat, cards):
            plays.append((seat, DECK[cards.index(1)]))
            super()._play(seat, cards)

    bids = [[int(bid == n) for n in range(7)] for bid in view.bids]
    rollout = Watched(view, Deals([certainly(h, 1) for h in open_hands(game)], bids), all_of(1))
    rollout.run(certainly(view.legal_moves[:1], 1))
    for seat, played in plays[len(view.trick) :]:
        assert game.turn == seat
        game.play(played)
    points = [tricks.sum() + 10 * rollout.made(n) for n, tricks in enumerate(rollout.tricks)]
    assert game.deal_scores == (tuple(points),)


@pytest.mark.parametrize(
    ("hands", "moves", "reason"),
    [
        ("AH KH AS, 2S 3S 4S, 2C 3C 4C", "", "With 2 trumps up to the ace, you make this bid"),
        ("AH KH AS, 2S 3S 4S, 2C 3C 4C", "", "% for a bid of 2."),
        ("AS KS, 2S 3S, 2C 3C", "1 1", "Your cards suggest 0, which the dealer may not bid."),
        ("2S 3C 7D, AS KS QS, AC KC QC", "", "no trump and nothing above the seven of diamonds"),
        ("TS 2C, 4S 4C, 9S AS", "1 0 0 TS 4S", "this card is sure to lose to the ten of spades."),
        (
            "TS 2C, 4S 4C, JS 3S",
            "1 1 1 TS 4S",
            "You need 1 more trick, and this card is sure to win",
        ),
        ("TS 2C, 4S 4C, 9S 8S", "1 0 0 TS 4S", "The eight of spades is just as good"),
        ("TS 2C, 4S 4C, 9S 3S", "1 0 0 TS 4S", "now and keep the safer three of spades."),
        ("TS 2C, 4S 4C, AH 3D", "1 0 0 TS 4S", "Your bid is lost, but"),
    ],
)
def test_a_hint_speaks_of_the_hand(hands, moves, reason):
    assert reason in hint(position(hands, moves), Random(0)).reason


@pytest.mark.parametrize(
    ("gains", "ending"),
    [
        ([10, 10], "but there is little to choose between it and the king of clubs."),
        ([900, -700], "but there is little to choose between it and the king of clubs."),
        ([80, 80], "and on average does 0.8 points better than the king of clubs."),
    ],
)
def test_a_gain_is_told_only_if_it_is_clear(gains, ending):
    view = position("2C KC 5D, 4S 4C 6D, 9S 3S 7D", "1 0 0")
    worths = {card("2C"): Results(gains), card("KC"): Results([0, 0])}
    for results in worths.values():
        results.made = 0.5
    reason = explain(view, Trials(worths, card("2C")), card("KC"))
    assert reason == f"It is your lowest club, {ending}"


def test_what_a_hint_calls_sure_comes_true():
    claims = 0
    for seed in range(8):
        for game in random_play(OhHell(seed, players=3 + seed % 3, cards=3), seed):
            view = game.view(seat := game.turn)
            if not view.trick or not view.legal_moves[1:]:
                continue
            [move], reason = hint(view, Random(seed))
            if claim := re.search("(sure to win|enough to win)|sure to lose|lose this now", reason):
                after = copy(game)
                after.play(move)
                while after.view(seat).trick:
                    after.play(after.legal_moves()[-1])
                assert (after.turn == seat) == bool(claim[1]), reason
                claims += 1
    assert claims > 5


def test_spoiling_a_bid_is_a_mistake():
    view = position("TS 2C, 4S 4C, 3S AS", "1 0 0 TS 4S")
    verdict = judge(view, (card("AS"),), Random(0))
    assert (verdict.is_mistake, verdict.best) == (True, (card("3S"),))


@pytest.mark.slow
def test_the_tuner_mends_a_rule_that_throws_bids_away(monkeypatch):
    monkeypatch.setattr(tune_ohhell, "_DEALS", 1000)
    for turn, rules in PLAYBOOK.items():  # so that they are put back
        monkeypatch.setitem(PLAYBOOK, turn, dict(rules))
    PLAYBOOK["follow last"]["made"] = sorted(
        PLAYBOOK["follow last"]["made"], key=lambda pick: pick != "high winner"
    )
    view = OhHell(0, cards=3).view(0)
    assert tune_ohhell.improve([(view, tune_ohhell.random_deals(view, Random(0)))], place=0) > 0
    assert PLAYBOOK["follow last"]["made"][0].endswith("loser")

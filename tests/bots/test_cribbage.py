from itertools import combinations, islice
from random import Random
from statistics import fmean

import pytest

from cardcore.bots import choose_move, hint
from cardcore.bots.cribbage.averages import lay_aways
from cardcore.bots.cribbage.board import chances
from cardcore.bots.cribbage.rollout import Rollout, World
from cardcore.bots.judging import judge
from cardcore.bots.levels import coach, decide
from cardcore.cards import ALL_CARDS
from cardcore.games import Cribbage
from cardcore.games.replay import open_hands
from tests.games.cribbage import cut, dealt
from tests.games.helpers import cards, play, random_play

OTHER = "2D 4D 6D 8D TD QD"


def chosen(game, level="expert", seat=None):
    view = game.view_to_move(game.turn if seat is None else seat)
    return " ".join(move.code for move in decide(view, Random(1), level))


def test_the_coach_gives_every_lay_aways_exact_mean_hand():
    view = dealt("4H 5H 6H JH 5S KC", OTHER, starter="AC").view(0)
    table, starters = coach(view, Random(0)), set(ALL_CARDS) - set(view.hand)
    assert {option.moves for option in table.options} == set(combinations(view.hand, 2))
    assert table.options[0].moves == hint(view, Random(0)).moves
    assert "over the 46 starters" in table.note
    for option in table.options:
        kept = [each for each in view.hand if each not in option.moves]
        assert option.figures[0] == f"{fmean(Cribbage.count(kept, s) for s in starters):.2f}"
        assert option.figures[1].startswith("−")


@pytest.mark.slow
def test_the_mean_crib_is_exact_with_its_flushes_and_nobs():
    view = dealt(OTHER, "4H 5H 6H JH 5S KC", starter="AC").view_to_move(1)
    laid, unseen = cards("5H JH"), [each for each in ALL_CARDS if each not in view.hand]
    cribs = ([*laid, *two] for two in combinations(unseen, 2))
    mean = fmean(Cribbage.count(c, s, crib=True) for c in cribs for s in unseen if s not in c)
    [found] = (each.crib for each in lay_aways(view) if list(each.cards) == laid)
    assert found == pytest.approx(mean)


def test_the_expert_minds_whose_crib_it_is():
    hand = "5C 5H 6S 9S 9H 6C"
    assert chosen(dealt(OTHER, hand, starter="AC"), seat=1) == "5C 5H"
    assert chosen(dealt(hand, OTHER, starter="AC")) != "5C 5H"


def test_a_lay_away_made_card_by_card_is_the_same():
    game = dealt("2C 3H 7S 9S JC KH", OTHER, starter="AC")
    whole = chosen(game)
    for _ in range(2):
        game.play(choose_move(game.view(0), Random(1), "expert"))
    assert game.moves == cards(whole)


def test_the_expert_leads_a_card_that_cannot_be_made_fifteen():
    game = cut("3C 5H 2H QH 2S 3S", OTHER, starter="AC")
    assert chosen(game) in ("2H", "3C")
    verdict = judge(game.view(0), (*cards("5H"),), Random(1))
    assert verdict.is_mistake
    assert verdict.reason.endswith("could score on it, against 18 on the five of hearts.")


def test_near_the_end_the_expert_feeds_a_crib_that_will_never_be_counted():
    hand = "5C 5H 6S 9S 9H 6C"
    assert chosen(dealt(hand, OTHER, starter="AC", pegs=(60, 60))) != "5C 5H"
    game = dealt(hand, OTHER, starter="AC", pegs=(108, 112))
    moves, reason = hint(game.view(0), Random(1))
    assert (list(moves), "the board comes first" in reason) == (cards("5C 5H"), True)
    assert coach(game.view(0), Random(1)).columns[-1] == "Wins"


def test_near_the_end_the_expert_declines_a_pair_that_could_lose_the_match():
    def position(pegs):
        game = cut("4C 9H 5S 6S 2S 3S", "2D 9D 6D 8D TD QD", starter="5C", pegs=pegs)
        return play(game, "4C 9D")

    assert chosen(position((50, 50))) == "9H"
    assert chosen(position((110, 114))) != "9H"


def test_the_chances_on_the_board_add_up_and_favour_whoever_counts_first():
    for needs in ((5, 5), (20, 9), (14, 30, 22)):
        assert sum(chances(needs, 0, len(needs))) == pytest.approx(1, abs=0.001)
    assert chances((9, 9), 0, 2)[1] > 0.6
    assert chances((1, 1), 0, 2)[0] > 0.6  # the dealer is sure to peg


@pytest.mark.parametrize("players", [2, 3, 4])
def test_an_imagined_deal_fits_what_the_seat_knows(players):
    for game in islice(random_play(Cribbage(3, players=players)), 60):
        view = game.view(game.turn)
        hands, crib, starter = Rollout(view).world(Random(0))
        placed = [each for pile in (*hands, crib, [starter]) for each in pile]
        assert len(placed) == len(set(placed))
        assert len(crib) + max(len(view.hand) - 4, 0) == 4
        for seat, hand in enumerate(hands):
            assert set(hand).isdisjoint(game._cannot_hold(seat))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_rollout_pegs_as_the_game_does_once_no_choice_is_left(players):
    tried = 0
    for game in random_play(Cribbage(4, players=players, target=400)):
        view = game.view(game.turn)
        if max(view.hand_sizes) == 1 and max(view.pegs) < 350:
            world = World([*map(list, open_hands(game))], [], view.starter)
            end, sides = Cribbage.restore(game.snapshot()), view.rules.sides
            while len(end.deal_scores) == len(view.deal_scores):
                end.play(end.legal_moves()[0])
            scores = end.view(0).accounts[-1].scores[len(view.so_far) : -players - 1]
            ours = sum(each.points for each in scores if each.seat % sides == view.seat % sides)
            theirs = sum(each.points for each in scores) - ours
            rollout = Rollout(view)
            assert rollout.lead(rollout.play(world, view.hand)) == ours - theirs / (sides - 1)
            tried += 1
    assert tried > 20


def test_the_casual_player_takes_the_points_in_sight():
    assert chosen(dealt("5C 5H JS QS 2C 8H", OTHER, starter="AC"), "casual") == "2C 8H"
    game = play(cut("7C 9H 5S 6S 2S 3S", OTHER, starter="5C"), "7C")
    assert chosen(game, "casual") == "8D"

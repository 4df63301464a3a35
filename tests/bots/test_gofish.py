from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from cardcore import Rank
from cardcore.bots import evaluate, hint
from cardcore.bots.gofish.memory import Memory
from cardcore.bots.gofish.rollout import Deal, Rollout
from cardcore.bots.judging import judge
from cardcore.games import Ask, GoFish
from cardcore.games.fishing import Asked, Draw, Drew
from tests.bots.helpers import choices
from tests.games.helpers import cards, random_play


def view_after(hand, *failed_asks):
    """Seat 0 of three, with this hand, after asks such as ``(1, 2, Rank.KING)`` that missed."""
    snapshot = GoFish(0).snapshot()
    rest = " ".join([*snapshot["hands"], snapshot["pond"]]).split()
    rest = [code for code in rest if code not in hand.split()]
    hands = [hand, " ".join(rest[:7]), " ".join(rest[7:14])]
    view = GoFish.restore(snapshot | {"hands": hands, "pond": " ".join(rest[14:])}).view(0)
    events = [(Asked(*ask, given=0), Drew(ask[0], Draw.MISSED, None)) for ask in failed_asks]
    return replace(view, events=sum(events, ()), hand=tuple(cards(hand)))


HAND = "2C 3C 4C 5C 6C 7C KC"
KINGS = (1, 2, Rank.KING)
OTHERS = [(2, 1, rank) for rank in (Rank.EIGHT, Rank.NINE, Rank.TEN, Rank.JACK)]


def test_casual_remembers_four_asks():
    assert choices(view_after(HAND, KINGS, *OTHERS[:3]), "casual", tries=20) == {"1?K"}


def test_casual_forgets_the_fifth():
    assert len(choices(view_after(HAND, KINGS, *OTHERS), "casual", tries=20)) > 5


def test_casual_does_not_ask_again_where_it_has_just_failed():
    assert choices(view_after("KC", (0, 1, Rank.KING)), "casual", tries=20) == {"2?K"}


def test_expert_forgets_nothing():
    assert choices(view_after(HAND, KINGS, *OTHERS), tries=20) == {"1?K"}


def test_expert_goes_for_a_book_where_it_has_not_been_refused():
    assert choices(view_after("2C 2D 2H 5C 6C 7C KC", (0, 1, Rank.TWO)), tries=20) == {"2?2"}


def test_the_chance_of_a_fourth_card_is_the_share_of_the_unseen_cards():
    assert Memory(view_after("2C 2D 2H 5C 6C 7C KC")).chance_held(1, 2) == pytest.approx(7 / 45)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize("seed", range(8))
def test_memory_is_never_wrong(players, seed):
    for game in random_play(GoFish(seed, players=players), seed):
        memory = Memory(game.view(game.turn))
        for seat, public in enumerate(memory.hands):
            held = Counter(card.value for card in game.view(seat).hand)
            assert Counter(public.shown) <= held
            assert sum(public.shown.values()) + len(public.hidden) == held.total()
        for seat, rank in game.legal_moves():
            is_held = any(card.rank is rank for card in game.view(seat).hand)
            assert memory.chance_held(seat, rank.value) != (0 if is_held else 1)


@pytest.mark.parametrize("players", [2, 3, 5])
def test_an_imagined_deal_fits_all_that_is_known_and_is_played_to_its_end(players):
    rng = Random(0)
    for game in random_play(GoFish(1, players=players)):
        if game.is_over:
            break
        view = game.view(game.turn)
        rollout, memory = Rollout(view), Memory(view)
        deal = rollout.deal(rng)
        held = [
            Counter({rank: hand // card % 8 for rank, card in deal.cards.items()})
            for hand in deal.hands
        ]
        assert (tuple(hand.total() for hand in held), len(deal.pond)) == (
            view.hand_sizes,
            view.pond_size,
        )
        assert held[view.seat] == Counter(card.value for card in view.hand)
        for hand, public in zip(held, memory.hands, strict=True):
            assert Counter(public.shown) <= hand
            assert not any(map(public.lacks, +hand))
        assert 0 <= rollout.books(deal, rng.choice(view.legal_moves)) <= 13 - sum(view.scores)


@pytest.mark.parametrize(("target", "books"), [(1, 2), (2, 0)])
def test_in_a_rollout_the_right_ask_keeps_the_turn_and_the_wrong_one_loses_it(target, books):
    two, king = 1, 8  # each rank has three bits
    deal = Deal({2: two}, [two + king, 3 * two + king, 2 * king], [], [0, 0, 0], [0, 0, 0])
    assert Rollout(GoFish(0).view(0)).books(deal, Ask(target, Rank.TWO)) == books


def test_it_is_a_mistake_to_pass_up_a_sure_book():
    view = view_after("2C 3C 4C 5C KC KD KH", KINGS)
    verdict = judge(view, (Ask(2, Rank.KING),), Random(0))
    assert (verdict.best, verdict.is_mistake) == ((Ask(1, Rank.KING),), True)
    assert verdict.reason.endswith("must hold kings. Your ask was bound to fail.")


def test_it_is_no_mistake_to_guess_otherwise_than_the_expert():
    view = GoFish("Friday").view(0)
    [(_, rank)] = judge(view, view.legal_moves[:1], Random(0)).best
    assert not any(judge(view, (Ask(seat, rank),), Random(0)).is_mistake for seat in (1, 2))


def test_what_a_hint_gave_costs_nothing():
    views = [game.view(game.turn) for game in random_play(GoFish(2)) if game.legal_moves()[1:]]
    for view in views:
        moves, _ = hint(view, Random(1))
        assert judge(view, moves, Random(1)).cost == 0
    costs = evaluate(view, Random(1))
    assert (set(costs), costs[moves[0]]) == (set(view.legal_moves), 0)

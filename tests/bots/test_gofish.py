from collections import Counter
from dataclasses import replace

import pytest

from cardcore import Rank
from cardcore.bots.gofish.memory import Memory
from cardcore.games import GoFish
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

"""Hints at a patience, and whether it is stuck."""

from copy import copy
from dataclasses import dataclass
from itertools import islice
from random import Random

import pytest

from cardcore.bots import choose_move, evaluate, hint
from cardcore.bots.judging import judge
from cardcore.bots.patience import is_stuck, planner
from cardcore.games import PATIENCES, write_move
from cardcore.games.klondike import KlondikeRules
from cardcore.games.patience import TURN
from scripts.follow_hints import follow
from tests.games.patiences import play, position
from tests.toy.alleys import Alleys

Klondike, FreeCell, Spider = (PATIENCES[name] for name in ("klondike", "freecell", "spider"))
VARIANTS = [(Klondike, {}), (Klondike, {"draw": 3}), (FreeCell, {}), (Spider, {"suits": 2})]
HOMES = {"f1": "9H", "f2": "9S", "f3": "9D", "f4": "9C"}


@dataclass(frozen=True)
class PlainRules(KlondikeRules):
    pass


class Plain(Klondike):
    """It has hidden cards and a stock, but no model of its own."""

    name, Rules = "plain", PlainRules


def wandered(game, moves):
    rng = Random(moves)
    for _ in range(moves):
        if legal := game.legal_moves():
            game.play(rng.choice(legal))
    return game


def said(game):
    moves, reason = hint(game.view(0), Random())
    return " ".join(map(write_move, moves)), reason


def check_to_the_end(game):
    """``follow`` raises if a position comes again, and the rules if a hint is not legal."""
    for view, (moves, reason), _ in follow(game):
        assert reason[0].isupper()
        assert reason.endswith(".")
        assert len(reason) < 70
        assert not (moves and is_stuck(view))
    assert len(game.moves) < 600


@pytest.mark.parametrize(("game", "rules"), VARIANTS[:3])
@pytest.mark.parametrize("moves", [0, 7, pytest.param(40, marks=pytest.mark.slow)])
def test_hints_end_without_a_repeat_from_wherever_a_person_has_played(game, rules, moves):
    check_to_the_end(wandered(game(f"wander {moves}", **rules), moves))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "rules"),
    [*((Spider, {"suits": n}) for n in (1, 2, 4)), (Alleys, {}), (Plain, {"draw": 3})],
)
def test_so_do_those_of_spider_and_of_a_patience_without_a_model(game, rules):
    check_to_the_end(wandered(game("wander", **rules), 9))


@pytest.mark.parametrize(("game", "rules"), VARIANTS)
def test_what_is_remembered_changes_no_hint(game, rules):
    asked = [*islice(follow(game("memory", **rules)), 70 if game is not Spider else 12)]
    for view, given, _ in asked[::6]:
        planner._plans.clear()
        assert hint(view, Random()) == given


@pytest.mark.parametrize(("game", "rules"), [*VARIANTS, (Alleys, {})])
def test_every_move_has_a_cost_and_the_hint_has_none(game, rules):
    view = wandered(game("costs", **rules), 2).view(0)
    costs, (best,) = evaluate(view, Random()), hint(view, Random()).moves
    assert [*costs] == [*view.legal_moves]
    assert costs[best] == 0 == min(costs.values())
    assert choose_move(view, Random(), "casual") == best
    assert judge(view, (best,), Random()).is_equal


@pytest.mark.parametrize(("game", "rules"), [(Klondike, {}), (Spider, {}), (Plain, {})])
def test_a_hint_is_the_same_however_the_unseen_cards_lie(game, rules):
    deal = game("secrets", **rules)
    snapshot = deal.snapshot()
    piles = [pile.split() for pile in snapshot["piles"]]
    for code, pile, down in zip(game.places(), piles, snapshot["face_down"], strict=True):
        hidden = len(pile) if code == "s" else down
        pile[:hidden] = pile[:hidden][::-1]
    other = game.restore(snapshot | {"piles": [*map(" ".join, piles)]})
    first = said(deal)
    planner._plans.clear()
    assert said(other) == first


def test_a_move_that_spoils_the_game_costs_something():
    costs = evaluate(FreeCell(1).view(0), Random())
    assert max(costs.values()) > 1


def test_hints_alone_win_a_game():
    game = FreeCell(1)
    check_to_the_end(game)
    assert game.is_over
    assert not is_stuck(game.view(0))


def test_a_reason_says_what_the_move_does():
    game = position("klondike", rest="s", c1="2C | 5H", c2="6S")
    assert said(game) == ("c1-c2", "It turns up a face-down card.")
    play(game, "c1-c2")
    assert said(game) == ("turn", "It has cards that you have not seen yet.")


def test_a_card_that_has_been_seen_is_turned_to():
    hidden = "TD JS JC JD JH QD QC QS KH KD KC KS"
    game = position("klondike", c1=f"{hidden} | TH", s="QH TC TS", **HOMES | {"f1": "8H"}, w="9H")
    play(game, "turn turn turn turn")
    assert said(game) == ("turn", "The ten of spades comes up in 2 turns, and can be played.")
    play(game, "turn")
    assert said(game) == ("turn", "The ten of spades comes up next, and can be played.")
    assert play(game, "turn").waste[-1].code == "TS"
    assert said(game)[0] == "w-f2"


def test_spider_fills_its_spaces_and_deals():
    game = position("spider", rest="s", c1="KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", c2="5S 9S")
    spelled = [write_move(*asked.hint.moves) for asked in islice(follow(game), 12)]
    assert "turn" in spelled


def blocked(**piles):
    """No card of the columns can move, unless one that is given here lets it."""
    columns = {"c1": "AH AS AD AC | KH", "c2": "2H | KS", "c3": "2S | KD", "c4": "2D | KC"}
    columns |= {"c5": "2C | 9H", "c6": "3H | 9D"} | piles
    game = position("klondike", rest="c7", **columns)
    return game.restore(game.snapshot() | {"face_down": hiding_all_but_the_top(game)})


def hiding_all_but_the_top(game):
    down = game.snapshot()["face_down"]
    return [*down[:-1], len(game.view(0).columns[-1]) - 1]


def test_it_is_stuck_only_once_the_stock_has_been_seen_to_hold_nothing():
    game = blocked(c7="5C", s="7H 7S")
    assert not is_stuck(game.view(0))
    assert said(game)[0] == "turn"
    view = play(game, "turn turn")
    assert is_stuck(view)
    assert view.legal_moves == (TURN,)
    assert said(game) == ("", "No useful move is left.")
    assert choose_move(view, Random(), "expert") == TURN


def test_a_card_further_on_in_the_stock_means_that_it_is_not_stuck():
    assert not is_stuck(play(blocked(c7="5C", s="7H 8S"), "turn turn"))


def test_going_back_and_forth_is_no_useful_move():
    game = blocked(c7="5C", c5="2C | 9H 8S")
    assert [*map(write_move, game.legal_moves())] == ["c5-c6"]
    assert is_stuck(game.view(0))


def is_any_further(game, most=40):
    """By trying every legal move: whether a card can turn up, leave the talon or add to home."""

    def left(view):
        hidden = sum(column.count(None) for column in view.columns)
        return hidden, view.stock_size + len(view.waste), -sum(map(len, view.foundations))

    now, games, seen = left(game.view(0)), [game], set()
    while games and len(seen) < most:
        before = games.pop(0)
        for move in before.legal_moves():
            (after := copy(before)).play(move)
            if any(a < b for a, b in zip(left(after.view(0)), now, strict=True)):
                return True
            if (key := str(after.snapshot()["piles"])) not in seen:
                seen.add(key)
                games.append(after)
    return False


@pytest.mark.parametrize(
    ("game", "rules", "seeds", "moves"),
    [(Klondike, {"draw": 3}, (1, 2, 44, 56, 60, 138), 60), (FreeCell, {}, range(1, 9), 15)],
)
def test_where_it_says_stuck_no_legal_moves_get_further(game, rules, seeds, moves):
    games = [wandered(game(seed, **rules), moves + seed) for seed in seeds]
    stuck = [each for each in games if is_stuck(each.view(0))]
    assert len(stuck) >= 2
    assert not any(map(is_any_further, stuck))

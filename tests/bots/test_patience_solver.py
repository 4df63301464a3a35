"""The solver, the list of deals and the post-mortem."""

import pickle
from copy import copy
from random import Random

import pytest

from cardcore.bots.patience import PostMortem, post_mortem, winnable_deals
from cardcore.bots.patience.compact import NUMBERS
from cardcore.bots.patience.model import play_out
from cardcore.bots.patience.models import model_of
from cardcore.bots.patience.onepack import homes_of, is_safe
from cardcore.bots.patience.shortening import shortened
from cardcore.bots.patience.solver import search, solve
from cardcore.cards import Suit
from cardcore.games import PATIENCES, write_move
from cardcore.games.board import Board
from scripts.patiences import replay
from tests.games.patiences import play, position
from tests.toy.alleys import Alleys

Klondike, FreeCell, Spider = (PATIENCES[name] for name in ("klondike", "freecell", "spider"))
LISTED = [(Klondike, {"draw": 1}), (Klondike, {"draw": 3}), (FreeCell, {}), (Spider, {"suits": 1})]


def can_be_won(game, most):
    """By trying every legal move of the real rules. None if there are too many positions."""

    def key(board):
        down = board.face_down
        piles = [(code[0], down[code], *map(id, pile)) for code, pile in board.piles.items()]
        is_dealt_to = type(game) is Spider and board.piles["s"]
        return tuple(piles if is_dealt_to else sorted(piles))

    boards = [Board(game)]
    seen = {key(boards[0])}
    while boards and len(seen) < most:
        board = boards.pop()
        if not any(pile for code, pile in board.piles.items() if code[0] != "f"):
            return True
        for move in sorted(board.legal_moves(), key=lambda move: "-f" in move.code):
            after = copy(board)
            after.make(move)
            if key(after) not in seen:
                seen.add(key(after))
                boards.append(after)
    return None if boards else False


def late_klondike(rng, draw):
    """Each suit is partly home, and the rest lies at random, mostly face down in few columns."""
    ranks, piles, cards = "A23456789TJQK", {}, []
    for n, suit in enumerate(Suit, 1):
        height = rng.randint(6, 10)
        piles[f"f{n}"] = ranks[height - 1] + suit.code
        cards += [rank + suit.code for rank in ranks[height:]]
    rng.shuffle(cards)
    piles["s"] = " ".join(cards.pop() for _ in range(rng.randint(2, 6)))
    columns = rng.randint(2, 4)
    for n in range(columns):
        top, *down = cards[n::columns]
        piles[f"c{n + 1}"] = f"{' '.join(down)} | {top}"
    return position("klondike", rules={"draw": draw}, **piles)


def agreements(games, most):
    """The verdicts that trying everything could check."""
    verdicts = []
    for game in games:
        line, is_lost = solve(game, 3000)
        if line is not None:
            replay(game, line)
            verdicts.append("won")
        elif is_lost and (truth := can_be_won(game, most)) is not None:
            assert not truth, game.snapshot()
            verdicts.append("lost")
    return verdicts


@pytest.mark.parametrize(
    ("draw", "count"),
    [(1, 15), (3, 15), *(pytest.param(draw, 120, marks=pytest.mark.slow) for draw in (1, 3))],
)
def test_klondike_is_called_lost_only_if_no_legal_moves_win(draw, count):
    rng = Random(count)
    verdicts = agreements((late_klondike(rng, draw) for _ in range(count)), 600)
    assert min(verdicts.count("won"), verdicts.count("lost")) >= count // 8


def test_freecell_is_called_lost_only_if_no_legal_moves_win():
    def spoilt(seed):
        game, rng = FreeCell(seed), Random(seed)
        for _ in range(12):
            if legal := game.legal_moves():
                game.play(rng.choice(legal))
        return game

    assert agreements(map(spoilt, range(1, 13)), 300).count("lost") >= 5


def test_a_win_that_needs_a_card_back_from_a_foundation_is_found():
    homes = {"f1": "JH", "f2": "8S", "f3": "TD", "f4": "JC"}
    game = position("klondike", c1="KS KH KC KD QC QH QD JS JD 9S | TS", c2="QS", **homes)
    line, _ = solve(game)
    assert "f1-c" in " ".join(map(write_move, line))
    replay(game, line)


@pytest.mark.parametrize(("game", "rules"), [*LISTED, (Spider, {"suits": 4}), (Alleys, {})])
def test_a_models_steps_are_legal_and_lead_where_it_says(game, rules):
    deal, rng = game("steps", **rules), Random(1)
    model = model_of(game, deal.rules)
    state = model.read(board := Board(deal))
    for _ in range(60):
        if steps := model.steps(state):
            step, state = rng.choice(steps)
            for move in play_out(model, [step], board):
                deal.play(move)
            assert model.read(Board(deal)) == state
    assert len(deal.moves) >= 5


def is_safe_at_home(game, code):
    board = Board(game)
    return is_safe(NUMBERS[board.piles[code][-1]], homes_of(board))


@pytest.mark.parametrize(("game", "rules"), [(FreeCell, {}), (Spider, {"suits": 2})])
def test_a_model_leaves_out_no_position_that_a_move_can_reach(game, rules):
    deal, rng = game(3, **rules), Random(2)
    model = model_of(game, deal.rules)
    moves = solve(deal).line if game is FreeCell else None
    for n in range(len(moves) if moves else 30):
        start = model.read(Board(deal))
        offered = {after for _, after in model.steps(start)}
        reached = {start}
        for move in deal.legal_moves():
            (board := Board(deal)).make(move)
            if not (move.code[0] == "f" and is_safe_at_home(deal, move.source)):
                reached.add(model.read(board))
        is_forced = len(offered) == 1 and model.left(*offered) < model.left(start)
        assert offered == reached - {start} or (is_forced and game is FreeCell)
        deal.play(moves[n] if moves else rng.choice(deal.legal_moves()))


@pytest.mark.parametrize(("game", "rules"), LISTED)
def test_a_listed_deal_is_won_by_a_line_that_the_rules_accept(game, rules):
    seeds = winnable_deals(game, game(1, **rules).rules)
    assert len(seeds) > 600
    for seed in (seeds[0], seeds[len(seeds) // 2], seeds[-1]):
        deal = game(seed, **rules)
        replay(deal, solve(deal).line)


def test_nothing_else_is_listed():
    assert not winnable_deals(Spider, Spider(1, suits=2).rules)
    assert not winnable_deals(Alleys, Alleys(1).rules)


def test_too_little_effort_proves_nothing():
    assert solve(FreeCell(11982), 2000) == (None, False)


def test_a_patience_without_a_model_is_solved_from_its_rules():
    game = Alleys(4)
    replay(game, solve(game).line)


def test_a_move_that_is_taken_back_is_left_out():
    deal = FreeCell(1)
    model = model_of(FreeCell, deal.rules)
    for move in solve(deal).line[:40]:
        deal.play(move)
    start = model.read(Board(deal))
    win = search(model, start, 10_000).win
    there_and_back = next(
        [(step, after), (back, start)]
        for step, after in model.steps(start)
        for back, again in model.steps(after)
        if again == start
    )
    short = shortened(model, start, there_and_back + win, 100_000)
    assert len(short) <= len(win)
    replay(deal, play_out(model, [step for step, _ in short], Board(deal)))


def test_a_game_that_can_still_be_won_is_winnable_to_its_last_move():
    game = Klondike(winnable_deals(Klondike, Klondike(1).rules)[0])
    play(game, "turn turn")
    found = post_mortem(game)
    assert (found.last_winnable, found.first_lost) == (2, None)
    assert pickle.loads(pickle.dumps(found)) == found
    replay(game, found.line)
    assert post_mortem(game) == PostMortem(len(game.moves), (), None)


def test_the_move_that_threw_it_away_is_found():
    game, rng = FreeCell(2), Random(2)
    for _ in range(12):
        if legal := game.legal_moves():
            game.play(rng.choice(legal))
    last_winnable, line, first_lost = post_mortem(game)
    assert first_lost == last_winnable + 1
    replay(game.rewound(last_winnable), line)
    assert can_be_won(game.rewound(first_lost), 20_000) is False


@pytest.mark.slow
def test_a_review_proves_microsofts_impossible_deal_lost():
    game = FreeCell(11982)
    play(game, "c1-x1 c2-x2")
    assert post_mortem(game) == PostMortem(None, (), 0)


def test_a_deal_that_was_never_winnable_is_lost_from_the_start():
    game = Klondike(44, draw=3)
    play(game, "turn turn")
    assert post_mortem(game) == PostMortem(None, (), 0)
    assert can_be_won(game, 1000) is False

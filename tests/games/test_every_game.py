"""One suite for every game, on seeded matches played at random."""

import re
from collections import Counter
from dataclasses import FrozenInstanceError
from itertools import islice

import pytest

from cardcore.cards import ALL_CARDS
from cardcore.games import check_game, write_move
from cardcore.games.game import news_of
from cardcore.games.replay import open_hands
from cardcore.games.sights import hidden_piles, own_piles
from tests.games.helpers import random_play, refusal, stored
from tests.games.tables import EVERY_GAME as GAMES
from tests.games.tables import TABLES

EVERY_MOVE = [move for game in GAMES.values() for move in [*game.actions][:4]]

every_table = pytest.mark.parametrize(("name", "rules"), TABLES, ids=str)
every_game = pytest.mark.parametrize("name", GAMES)


def views(game):
    return [game.view(seat) for seat in range(game.players)]


def cards_in_play(game):
    piles = [*open_hands(game), *(getattr(game, name) for name in hidden_piles(type(game)))]
    piles += [pile for name in own_piles(type(game)) for pile in getattr(game, name)]
    if getattr(game.public_view(), "is_passing", False):
        piles += [view.passed for view in views(game)]
    return Counter(card for pile in [*piles, game._in_the_open()] for card in pile)


@every_game
def test_it_passes_the_checks_that_any_game_is_given(name):
    assert check_game(GAMES[name]) is None


@every_table
@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2))])
def test_a_random_match(name, rules, seed):
    game = GAMES[name](seed, **rules)
    pack = Counter(game._pack)
    for count, _ in enumerate(random_play(game, seed)):
        assert count < (len(game.deal_scores) + 1) * (64 if name in ("hearts", "spades") else 1000)
        cards, legal = cards_in_play(game), game.legal_moves()
        assert cards <= pack
        if name in ("hearts", "spades", "gofish", "crazyeights", "gin"):  # they use the whole pack
            assert cards == pack
        for told in news_of(game):
            assert told.text.format(name="Ann", **told.blanks)[-1] in ".!"
        assert legal
        assert game.movers[0] == game.turn
        assert game.view_to_move(game.turn) == game.view(game.turn)
        for view in views(game):
            assert list(view.legal_moves) == (legal if view.seat == game.turn else [])
            assert list(view.hand) == game._sorted(view.hand)

    assert game.winners
    assert game.movers == ()
    assert game.legal_moves() == []
    assert game.scores == tuple(map(sum, zip(*game.deal_scores, strict=True)))
    assert refusal(game, game.moves[-1]) == "The match is over."

    replay = GAMES[name](seed, **rules)
    for move in game.moves:
        replay.play(move)
    assert replay.snapshot() == game.snapshot()


@every_table
def test_a_finished_match_is_stored_whole(name, rules):
    *_, game = random_play(GAMES[name]("stored", **rules))
    assert (views(stored(game)), stored(game).moves) == (views(game), game.moves)


@every_game
def test_another_games_move_is_refused_in_a_sentence(name):
    for game in islice(random_play(GAMES[name](7)), 0, 90, 11):
        for move in (move for move in EVERY_MOVE if move not in game.legal_moves()):
            assert re.fullmatch(r"[A-Z].+\.", refusal(game, move))


@every_game
def test_a_copy_goes_on_by_itself(name):
    for game in islice(random_play(GAMES[name](3)), 0, 80, 9):
        before = game.snapshot()
        *_, twin = islice(random_play(game.copy()), 30)
        assert game.snapshot() == before != twin.snapshot()


@every_game
def test_each_move_has_one_spelling(name):
    game = GAMES[name]
    for move in (*ALL_CARDS, *game.actions):
        assert game.read_move(write_move(move)) == move
        assert " " not in write_move(move)
    for text in ("", "qs", "QS ", "03", "-1", "nonsense"):
        with pytest.raises(ValueError, match="has no move"):
            game.read_move(text)


@every_game
@pytest.mark.parametrize("move", [None, "2C", [], 1.0, True])
def test_what_is_not_a_move_is_refused(name, move):
    assert refusal(GAMES[name](1), move).startswith("You must ")


@every_game
def test_a_match_without_a_seed_draws_one_and_keeps_it_out_of_views(name):
    game = GAMES[name]()
    assert game.seed != GAMES[name]().seed
    assert views(GAMES[name](game.seed)) == views(game)
    assert game.seed not in repr(views(game))


@every_game
def test_a_view_is_frozen_and_stays_as_it_was(name):
    game = GAMES[name](1)
    view = game.view(0)
    for _ in random_play(game):
        pass
    assert view == GAMES[name](1).view(0)
    assert hash(view) == hash(GAMES[name](1).view(0))
    with pytest.raises(FrozenInstanceError):
        view.turn = 1


@every_game
@pytest.mark.parametrize("seat", [-1, 8, True, 1.0, "0", None])
def test_there_is_no_view_from_a_bad_seat(name, seat):
    with pytest.raises(ValueError, match="no such seat"):
        GAMES[name](1).view(seat)


@pytest.mark.parametrize(
    ("name", "rules", "message"),
    [
        ("hearts", {"target": 0}, "The target must be a whole number from 1 to 1000."),
        ("hearts", {"target": 1001}, "The target must be a whole number from 1 to 1000."),
        ("hearts", {"target": True}, "The target must be a whole number from 1 to 1000."),
        ("spades", {"target": "500"}, "The target must be a whole number from 1 to 2000."),
        ("gofish", {"players": 1}, "The number of players must be a whole number from 2 to 5."),
        ("gofish", {"players": 6}, "The number of players must be a whole number from 2 to 5."),
        ("gofish", {"target": 5}, "There is no house rule “target”. Choose from players."),
        ("hearts", {"jack_of_diamonds": "no"}, "The jack of diamonds rule must be on or off"),
        ("hearts", {"queen_breaks_hearts": 1}, "The queen breaking hearts must be on or off"),
        (
            "spades",
            {"failed_nil_helps": None},
            "A failed nil helping the partner must be on or off",
        ),
    ],
)
def test_bad_house_rules(name, rules, message):
    with pytest.raises(ValueError, match=message):
        GAMES[name](**rules)


def test_the_default_rules():
    assert {name: vars(game().rules) for name, game in [*GAMES.items()][:3]} == {
        "hearts": {
            "target": 100,
            "queen_breaks_hearts": False,
            "jack_of_diamonds": False,
            "moon_subtracts": False,
        },
        "spades": {
            "target": 500,
            "failed_nil_helps": False,
            "blind_nil": False,
            "no_bag_penalty": False,
        },
        "gofish": {"players": 3},
    }

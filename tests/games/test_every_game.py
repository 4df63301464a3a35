"""One suite for every game, on seeded matches played at random."""

from dataclasses import FrozenInstanceError

import pytest

from cardcore import Rank
from cardcore.cards import ALL_CARDS
from cardcore.games import GAMES, Ask, Blind, GoFishView, HeartsView, IllegalMoveError
from tests.games.helpers import random_play, refusal, stored

TABLES = [
    ("hearts", {}),
    ("hearts", {"target": 40, "queen_breaks_hearts": True, "jack_of_diamonds": True}),
    ("spades", {"target": 150}),
    ("spades", {"target": 100, "failed_nil_helps": True}),
    ("hearts", {"target": 30, "moon_subtracts": True}),
    ("spades", {"target": 100, "blind_nil": True, "no_bag_penalty": True}),
    *[("gofish", {"players": players}) for players in (2, 3, 4, 5)],
]
EVERY_MOVE = [*ALL_CARDS, *Blind, *range(-1, 15), *(Ask(s, r) for s in range(-1, 6) for r in Rank)]

every_table = pytest.mark.parametrize(("name", "rules"), TABLES, ids=str)
every_game = pytest.mark.parametrize("name", GAMES)


def views(game):
    return [game.view(seat) for seat in range(game.players)]


def cards_in_sight(game):
    """Every card that some seat can see, and how many nobody can."""
    seen = [card for view in views(game) for card in view.hand]
    view = game.view(0)
    if isinstance(view, GoFishView):
        booked = [rank for books in view.books for rank in books]
        return seen + [c for rank in booked for c in ALL_CARDS if c.rank is rank], view.pond_size
    if isinstance(view, HeartsView) and view.is_passing:
        seen += [card for each in views(game) for card in each.passed]
    if getattr(view, "is_bidding", False):
        return seen, 13 * sum(not each.hand for each in views(game))
    plays = [*view.trick, *(play for trick in view.tricks for play in trick.plays)]
    return seen + [play.card for play in plays], 0


@every_table
@pytest.mark.parametrize("seed", range(4))
def test_a_random_match(name, rules, seed):
    game = GAMES[name](seed, **rules)
    for count, _ in enumerate(random_play(game, seed)):
        assert count < (len(game.deal_scores) + 1) * (1000 if name == "gofish" else 64)
        seen, hidden = cards_in_sight(game)
        assert len(seen) == len(set(seen)) == 52 - hidden
        assert game.legal_moves()
        assert game.movers[0] == game.turn
        assert game.view_to_move(game.turn) == game.view(game.turn)
        for view in views(game):
            assert list(view.legal_moves) == (game.legal_moves() if view.seat == game.turn else [])
            assert list(view.hand) == sorted(view.hand, key=game.ordering.key)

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
def test_a_match_stored_after_every_move_goes_the_same_way(name, rules):
    game = GAMES[name]("stored", **rules)
    copy = stored(game)
    for _ in random_play(game):
        if game.moves:
            copy.play(game.moves[-1])
        copy = stored(copy)
        assert views(copy) == views(game)
    copy.play(game.moves[-1])
    assert views(stored(copy)) == views(game)
    assert stored(copy).moves == game.moves


@every_table
def test_exactly_the_legal_moves_are_accepted(name, rules):
    for count, game in enumerate(random_play(GAMES[name](7, **rules))):
        if count % 11:
            continue
        before, legal = game.snapshot(), game.legal_moves()
        for move in EVERY_MOVE:
            if move in legal:
                stored(game).play(move)
            else:
                with pytest.raises(IllegalMoveError, match=r"^[A-Z].+\.$"):
                    game.play(move)
        assert game.snapshot() == before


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
@pytest.mark.parametrize("seat", [-1, 4, True, 1.0, "0", None])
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
    assert {name: vars(game().rules) for name, game in GAMES.items()} == {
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

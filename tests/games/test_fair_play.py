"""A view must not change when cards that its seat cannot know are moved."""

import re
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from cardcore.games import Draw, Drew, GoFish, Hearts
from cardcore.games.sights import hidden_piles, own_piles
from tests.games.helpers import random_play, with_a_move
from tests.games.tables import EVERY_GAME as GAMES


def with_secrets_moved(game, seat, rng):
    """The same position under another seed, with the cards hidden from ``seat`` shuffled."""
    snapshot = game.snapshot() | {"seed": "another"}
    view = game.view(seat)
    others = [other for other in range(game.players) if other != seat]
    stocks = [name[1:] for name in hidden_piles(type(game))]
    slots = [(name[1:], other) for name in ("_hands", *own_piles(type(game))) for other in others]
    known = {view.upcard.code} if getattr(view, "upcard", None) else set()
    known |= {card.code for other in others for card in game._must_hold(other)}
    if isinstance(game, Hearts) and view.is_passing:
        slots += [("passed", other) for other in others]
    elif isinstance(game, Hearts):  # whose turn it is shows who has the two of clubs
        known = {"2C", *(card.code for card in (*view.passed, *view.received))}
    piles = [snapshot[key][n] for key, n in slots] + [snapshot[key] for key in stocks]
    hidden = [code for pile in piles for code in pile.split() if code not in known]
    rng.shuffle(hidden)
    piles = [" ".join(c if c in known else hidden.pop() for c in pile.split()) for pile in piles]
    for key, n in slots:
        snapshot[key][n] = piles.pop(0)
    snapshot |= zip(stocks, piles, strict=True)
    if isinstance(game, GoFish):
        unseen_draw = rf"((?!{seat})\d:drew:(?!caught)[a-z-]+:)\w\w"
        snapshot["history"] = re.sub(unseen_draw, r"\1AS", snapshot["history"])
    return with_a_move(type(game), snapshot) or with_secrets_moved(game, seat, rng)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_a_view_is_the_same_wherever_the_unseen_cards_are(name, seed):
    rng = Random(seed)
    positions = differed = 0
    for game in islice(random_play(GAMES[name](seed), seed), 250):
        seat = rng.randrange(game.players)
        twin = with_secrets_moved(game, seat, rng)
        assert twin.view(seat) == game.view(seat)
        positions += 1
        differed += twin.snapshot()["hands"] != game.snapshot()["hands"]
    assert differed > positions / 2


@pytest.mark.parametrize("name", GAMES)
def test_a_watcher_knows_only_what_every_seat_knows(name):
    rng = Random(0)
    for game in islice(random_play(GAMES[name](0)), 150):
        public = game.public_view()
        assert (type(public), public.seat) == (type(game.view(0)), 0)
        assert public.hand == public.legal_moves == ()
        for seat in range(game.players):
            assert with_secrets_moved(game, seat, rng).public_view() == public


def test_a_watcher_sees_a_drawn_card_only_if_it_was_shown():
    *_, game = random_play(GoFish(0))
    draws = [event for event in game.public_view().events if isinstance(event, Drew)]
    assert {(draw.why is Draw.CAUGHT, draw.card is not None) for draw in draws} == {
        (True, True),
        (False, False),
    }


def test_everyone_may_choose_a_pass_at_once():
    game = Hearts(0)
    early = game.view_to_move(2)
    for waiting in ((0, 1, 2, 3), (1, 2, 3)):
        for _ in range(3):
            assert game.movers == waiting
            game.play(game.legal_moves()[0])
    assert game.view(2) == replace(early, hand_sizes=(10, 10, 13, 13))
    with pytest.raises(ValueError, match="not your turn"):
        game.view_to_move(0)

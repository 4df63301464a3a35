"""A view must not change when cards that its seat cannot know are moved."""

import re
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from cardcore.games import GAMES, Draw, Drew, GoFish, Hearts
from tests.games.helpers import random_play


def with_secrets_moved(game, seat, rng):
    """The same position under another seed, with the cards hidden from ``seat`` shuffled."""
    snapshot = game.snapshot() | {"seed": "another"}
    view = game.view(seat)
    others = [other for other in range(game.players) if other != seat]
    piles = [snapshot["hands"][other] for other in others] + [snapshot.get("pond", "")]
    known = {"2C"}  # whose turn it is shows who has it
    if isinstance(game, Hearts):
        known |= {card.code for card in (*view.passed, *view.received)}
        if view.is_passing:
            known, piles = set(), piles + [snapshot["passed"][other] for other in others]
    hidden = [code for pile in piles for code in pile.split() if code not in known]
    moved = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))

    def move(text):
        return " ".join(moved.get(code, code) for code in text.split())

    for key in snapshot.keys() & {"hands", "passed"}:
        snapshot[key] = [move(pile) for pile in snapshot[key]]
    if isinstance(game, GoFish):
        snapshot["pond"] = move(snapshot["pond"])
        unseen_draw = rf"((?!{seat})\d:drew:(?!caught)[a-z-]+:)\w\w"
        snapshot["history"] = re.sub(unseen_draw, r"\1AS", snapshot["history"])
    return type(game).restore(snapshot)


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

from dataclasses import replace

import pytest

from cardcore import Card, Rank
from cardcore.games import GAMES
from cardcore.games.events import Asked, Booked, Draw, Drew, PondEmpty
from cardcore.games.hearts import HeartsDeal
from cardcore.play import narration


def test_go_fish_has_a_line_for_each_ask():
    events = [
        Asked(0, 2, Rank.SIX, 2),
        Booked(0, Rank.SIX),
        Asked(0, 1, Rank.KING, 0),
        Drew(0, Draw.CAUGHT, Card.parse("KS")),
        Asked(1, 0, Rank.ACE, 0),
        Drew(1, Draw.MISSED, None),
        Asked(2, 1, Rank.TWO, 0),
        PondEmpty(2),
    ]
    assert narration.tell_events(events, ("You", "West", "East")) == [
        "You asked East for sixes and got two. You laid down the sixes.",
        "You asked West for kings: go fish! You drew the king of spades: a catch!",
        "West asked you for aces: go fish! West drew a card.",
        "East asked West for twos: go fish! The pond is empty.",
    ]


@pytest.mark.parametrize(
    ("game", "facts", "headline"),
    [
        ("hearts", {"deal_scores": ((1, 25, 0, 0),)}, "Deal over: you scored 1 point."),
        ("hearts", {"last_deal": HeartsDeal((0, 0, 26, 0), 2)}, "North shot the moon!"),
        ("hearts", {"scores": (100, 9, 9, 38)}, "A tie for the lowest score, so play goes on."),
        ("hearts", {"is_over": True, "winners": (0,)}, "You win!"),
        ("hearts", {"is_over": True, "winners": (3,)}, "East wins."),
        ("gofish", {"is_over": True, "winners": (0, 1)}, "You and West share the win."),
        ("spades", {"is_over": True, "winners": (1, 3)}, "West and East win."),
        (
            "spades",
            {"deal_scores": ((52, -40, 52, -40),)},
            "Deal over: +52 to you and North, -40 to West and East.",
        ),
    ],
)
def test_headlines(game, facts, headline):
    assert narration.headline(replace(GAMES[game](1).view(0), **facts)) == headline


def test_the_points_told_for_each_trick_add_up_to_the_deal():
    game, told = GAMES["hearts"](1), []
    while not game.deal_scores:
        before, move = game.view(0), game.legal_moves()[0]
        game.play(move)
        told.append(narration.tell_move(before, move, game.view(0)))
    assert sum(line.count("took the trick") for line in told) == 13
    assert sum(int(line.split()[-2]) for line in told if "point" in line) == 26

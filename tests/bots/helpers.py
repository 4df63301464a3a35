"""Positions given as one seat sees them: its thirteen cards, and the play so far."""

from random import Random

from cardcore.bots import choose_move
from cardcore.bots.engine.imagine import Deals
from cardcore.bots.engine.worlds import DECK
from cardcore.cards import Suit
from cardcore.games.moves import write_move
from cardcore.games.tricks import Play, winning_play
from cardcore.snapshots import write_cards
from tests.games import helpers as games
from tests.games.helpers import cards

# Seat 3 wins every trick from the top, and has the queen and a heart.
SIX_WINNERS = "2C AC 4C 3C  KC 7C 5C 6C  AD 4D 2D 3D  KD 7D 5D 6D  AS 3S QS 2S  KS 4S 7S 2H"
MOON_HAND = "4C 7C 4D 7D 3S 4S 5S 3H 4H KH 8D 9D 6S"  # seat 0's, in that deal


def cards_in(world, by_card):
    """The cards that are in one world of a list of sets."""
    return [card for card, worlds in zip(DECK, by_card, strict=True) if worlds >> world & 1]


def _hands(hand, leader, plays, trumps):
    """Any four hands from which these plays could have come, with ``hand`` as seat 0's."""
    known, voids = [cards(hand), [], [], []], [[], [], [], []]
    played = cards(plays)
    for start in range(0, len(played), 4):
        trick = [Play((leader + n) % 4, card) for n, card in enumerate(played[start : start + 4])]
        for seat, card in trick:
            assert (card in known[0]) == (seat == 0), f"{card.code} is played by seat {seat}"
            known[seat] += [card] * (seat != 0)
            voids[seat] += [trick[0].card.suit] * (card.suit is not trick[0].card.suit)
        leader = winning_play(trick, trumps).seat
    assert len(known[0]) == 13
    return [write_cards(cards_in(0, hand)) for hand in Deals(known, voids, 1, Random(0)).hands]


def hearts(hand, leader=0, plays="", **options):
    """Seat 0's view of a deal without a pass, or of its pass if ``passing=True``."""
    game = games.hearts(*_hands(hand, leader, plays, None), **options)
    return games.play(game, plays).view(0)


def spades(hand, leader=0, bids="", plays="", **options):
    """Seat 0's view. The bids, like the cards, start with the leader's."""
    game = games.spades(*_hands(hand, leader, plays, Suit.SPADES), first=leader, **options)
    return games.play(game, f"{bids} {plays}").view(0)


def choices(view, level="expert", tries=3):
    """The moves made with a few different seeds, as they are written."""
    return {write_move(choose_move(view, Random(seed), level)) for seed in range(tries)}


def any_of(text):
    return set(text.split())

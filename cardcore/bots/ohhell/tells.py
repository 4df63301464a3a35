"""What a seat's bid and plays tell of each card that it may hold."""

from cardcore.bots.engine.worlds import DECK, PLACE
from cardcore.bots.ohhell.facts import unseen
from cardcore.cards import Card, Suit
from cardcore.games.ohhell import OhHellView
from cardcore.games.tricks import HEIGHT, beats, winning_play

_IMPOSSIBLE = 1e-12  # not 0, so that a walk among the deals can leave it
_TRUMPS_A_TRICK = 1.5  # multiplies the odds of each trump, for each trick bid above an even share

# By how a seat's bid stood and what it did, the odds that it held back each kind of card.
# Casual players, experts and OpenSpiel's ISMCTS were all seen to play about so. None is 0, as
# people play in all sorts of ways, and a kind that is left out tells nothing.
_TELLS = {
    ("made", "led"): {"lower winner": 0.4, "trump": 0.4},
    ("made", "won"): {"lower winner": 0.3, "lower loser": 0.1},
    ("made", "lost"): {"higher loser": 0.15, "higher elsewhere": 0.55},
    ("short", "led"): {"higher elsewhere": 0.8},
    ("short", "won"): {"higher winner": 0.6, "lower winner": 0.6, "lower loser": 0.7},
    ("short", "lost"): {"higher winner": 0.5, "lower loser": 0.5, "lower elsewhere": 0.6},
    ("over", "led"): {"higher winner": 0.5, "higher elsewhere": 0.6, "trump": 0.6},
    ("over", "won"): {"higher winner": 0.5},
    ("over", "lost"): {"higher winner": 0.5, "lower loser": 0.3, "lower elsewhere": 0.5},
}


def odds_of_holding(view: OhHellView) -> list[list[float]]:
    """By seat and card, where 1 is no news."""
    share, cards = view.tricks_in_deal / view.rules.players, unseen(view)
    for_a_trump = [1.0 if bid is None else _TRUMPS_A_TRICK ** (bid - share) for bid in view.bids]
    odds = [[each if card.suit is view.trumps else 1.0 for card in DECK] for each in for_a_trump]
    needs = [bid or 0 for bid in view.bids]
    for plays, winner in (*view.tricks, (view.trick, None)):
        for at, (seat, played) in enumerate(plays):
            best = winning_play(plays[:at], view.trumps).card if at else None
            led, need = plays[0].card.suit, needs[seat]
            standing = "short" if need > 0 else "over" if need else "made"
            did = "led" if not best else "won" if beats(played, best, view.trumps) else "lost"
            tells = _TELLS[standing, did]
            for card in cards:
                if card.suit is led and played.suit is not led:
                    odds[seat][PLACE[card]] = _IMPOSSIBLE
                elif card.suit is led or played.suit is not led or not best:  # it was a choice
                    odds[seat][PLACE[card]] *= tells.get(_kind(card, played, best, view.trumps), 1)
        if winner is not None:
            needs[winner] -= 1
    return odds


def _kind(card: Card, played: Card, best: Card | None, trumps: Suit) -> str:
    """What the card is beside the one played, and beside the best that was in the trick."""
    height = "higher" if HEIGHT[card] > HEIGHT[played] else "lower"
    if card.suit is played.suit:
        return f"{height} loser" if best and not beats(card, best, trumps) else f"{height} winner"
    if trumps in (card.suit, played.suit):
        return "trump" if card.suit is trumps else "plain"
    return f"{height} elsewhere"

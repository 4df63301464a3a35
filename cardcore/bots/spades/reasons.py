"""Why a bid or a card is good in Spades."""

from random import Random

from cardcore.bots.engine.cardsense import of_suit
from cardcore.bots.engine.reasons import TRIED, Reasons, for_any_card, is_beaten
from cardcore.bots.opponent import Hint
from cardcore.bots.spades import expert
from cardcore.bots.spades.casual import is_live_nil, tricks_needed
from cardcore.cards import Card, Rank, Suit
from cardcore.games import SpadesView
from cardcore.games.spades import NIL, partner_of
from cardcore.games.tricks import SEATS, winning_play
from cardcore.wording import counted


def hint(view: SpadesView, rng: Random) -> Hint:
    (move,) = expert.decide(view, rng)
    reasons = for_card(view, move) if isinstance(move, Card) else for_bid(view, move)
    return Hint((move,), next(reasons))


def for_bid(view: SpadesView, bid: int) -> Reasons:
    spades = counted(len(of_suit(view.hand, Suit.SPADES)), "spade")
    aces = counted(sum(card.rank is Rank.ACE for card in view.hand), "ace")
    yield f"With {spades} and {aces}, {'nil' if bid == NIL else bid} {TRIED}"


def for_card(view: SpadesView, card: Card) -> Reasons:
    if view.trick:
        yield from _for_following(view, card)
    yield from for_any_card(view, card, Suit.SPADES)


def _for_following(view: SpadesView, card: Card) -> Reasons:
    leader, partner = winning_play(view.trick, Suit.SPADES).seat, partner_of(view.seat)
    needed = tricks_needed(view, view.seat)
    if not is_beaten(view, card, Suit.SPADES):
        if leader == partner and is_live_nil(view, partner):
            yield "It overtakes your partner, who bid nil."
        if needed and len(view.trick) == SEATS - 1 and view.bids[view.seat] != NIL:
            yield f"It wins the trick, and your team needs {counted(needed, 'trick')}."
        if card.suit is not view.trick[0].card.suit:
            yield "It trumps the trick."
    elif is_live_nil(view, view.seat):
        yield "It cannot win the trick, so your nil stays alive."
    elif leader == partner:
        yield "It leaves your partner winning the trick."
    elif is_live_nil(view, leader):
        yield "It leaves an opponent who bid nil winning the trick."
    elif not needed:
        yield "Your team needs no more tricks, so this one would be a bag."

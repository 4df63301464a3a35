"""One short sentence for a hint. Each states only what the seat's view makes certain."""

from collections.abc import Iterator, Sequence

from cardcore.bots.cardsense import QUEEN, is_bottom, is_master, of_suit, plays_so_far
from cardcore.bots.casual_spades import is_live_nil, tricks_needed
from cardcore.bots.memory import Memory
from cardcore.cards import Card, Rank, Suit
from cardcore.games import Ask, GoFishView, HeartsView, SpadesView
from cardcore.games.hearts import JACK_OF_DIAMONDS, PENALTY, QUEEN_OF_SPADES, points_taken
from cardcore.games.moves import plural
from cardcore.games.spades import NIL, partner_of
from cardcore.games.trickgame import TrickView
from cardcore.games.tricks import HEIGHT, SEATS, beats, winning_play
from cardcore.wording import counted

# Each function yields every reason that holds, the most telling first. There is always one.
Reasons = Iterator[str]

ONLY_MOVE = "It is your only legal move."
MOON = "Nobody else has a point, so you can try for the moon."
MOON_PASS = "What you keep is worth a try for the moon."
_TRIED = "did best over many ways that the unseen cards could lie."


def for_pass(view: HeartsView, cards: Sequence[Card]) -> Reasons:
    if QUEEN_OF_SPADES in cards:
        yield "This gets rid of the queen of spades."
    for card in of_suit(cards, Suit.SPADES):
        if HEIGHT[card] > QUEEN:
            yield f"The {card.name} could catch the queen."
    for card in cards:
        if all(other in cards for other in of_suit(view.hand, card.suit)):
            yield f"This passes the last of your {_suit(card)}s."
    yield f"This pass {_TRIED}"


def for_hearts_card(view: HeartsView, card: Card) -> Reasons:
    in_trick = [play.card for play in view.trick] + [card]
    has_points = any(PENALTY[played] for played in in_trick)
    penalties = points_taken(view.tricks)
    takers = [seat for seat in range(SEATS) if penalties[seat]]
    if _is_beaten(view, card, None):
        if card is QUEEN_OF_SPADES:
            yield "Someone else will take the queen of spades."
    elif len(in_trick) == SEATS or is_master(card, view):
        if has_points and len(takers) == 1 and view.seat not in takers:
            yield "Taking these points stops a shot at the moon."
        if view.rules.jack_of_diamonds and JACK_OF_DIAMONDS in in_trick:
            yield "It wins the jack of diamonds, which takes 10 off your score."
        if len(in_trick) == SEATS and not has_points:
            yield "It takes the trick, but the trick holds no points."
    seen = [play.card for play in plays_so_far(view)] + list(view.hand)
    is_small_spade = card.suit is Suit.SPADES and HEIGHT[card] < QUEEN
    if not view.trick and is_small_spade and QUEEN_OF_SPADES not in seen:
        yield "It is too low to catch the queen of spades, and may force her out."
    yield from _for_any_card(view, card, None)


def for_bid(view: SpadesView, bid: int) -> Reasons:
    spades = counted(len(of_suit(view.hand, Suit.SPADES)), "spade")
    aces = counted(sum(card.rank is Rank.ACE for card in view.hand), "ace")
    yield f"With {spades} and {aces}, {'nil' if bid == NIL else bid} {_TRIED}"


def for_spades_card(view: SpadesView, card: Card) -> Reasons:
    if view.trick:
        yield from _for_following_in_spades(view, card)
    yield from _for_any_card(view, card, Suit.SPADES)


def _for_following_in_spades(view: SpadesView, card: Card) -> Reasons:
    leader, partner = winning_play(view.trick, Suit.SPADES).seat, partner_of(view.seat)
    needed = tricks_needed(view, view.seat)
    if not _is_beaten(view, card, Suit.SPADES):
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


def _for_any_card(view: TrickView, card: Card, trumps: Suit | None) -> Reasons:
    if not _is_beaten(view, card, trumps):
        if is_master(card, view):
            yield f"No other hand has a higher {_suit(card)}."
        if is_bottom(card, view):
            yield f"No other hand has a lower {_suit(card)}."
    elif card.suit is view.trick[0].card.suit:
        yield f"It loses to the {winning_play(view.trick, trumps).card.name}."
    else:
        yield "You cannot follow suit, and this is the card to let go."
    if of_suit(view.hand, card.suit) == [card]:
        yield f"It is your last {_suit(card)}."
    yield f"It {_TRIED}"


def for_ask(view: GoFishView, ask: Ask) -> Reasons:
    memory, rank = Memory(view), ask.rank.value
    if memory.chance_held(ask.seat, rank) == 1:
        yield f"From the play so far, that player must hold {plural(ask.rank)}."
    if memory.held[rank] > 1:
        missing = {2: "two more make", 3: "one more makes"}[memory.held[rank]]
        yield f"You hold {memory.held[rank]} {plural(ask.rank)}, so {missing} a book."
    yield f"It tells the table only that you hold {plural(ask.rank)}."


def _is_beaten(view: TrickView, card: Card, trumps: Suit | None) -> bool:
    return bool(view.trick) and not beats(card, winning_play(view.trick, trumps).card, trumps)


def _suit(card: Card) -> str:
    """``club``, ``heart``."""
    return card.suit.name.lower().removesuffix("s")

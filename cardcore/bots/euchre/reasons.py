"""Why the expert's move is best, from the hand itself where it can be, and else by the odds."""

from collections.abc import Iterable, Iterator

from cardcore.bots import default
from cardcore.bots.engine.search import POINT
from cardcore.bots.euchre import casual
from cardcore.bots.euchre.bidding import Bid
from cardcore.bots.euchre.expert import worth
from cardcore.bots.euchre.masks import BIT
from cardcore.bots.sampling import Trials
from cardcore.cards import Card, Rank, Suit
from cardcore.games import Move, Play
from cardcore.games.bowers import LEFT_BOWER, RIGHT_BOWER, height, suit_of, winning
from cardcore.games.euchre import NEEDED, Euchre, EuchreView, suit_name
from cardcore.wording import counted, listed

_TELLING = 3  # percent; shares that are any closer explain nothing
_LIKELY = 65  # percent
_THIN = 55  # percent
_TRIFLE = 0.05  # points

# The least points that meet each aim, and its sentence.
_AIMS = (
    (1, "This way your team scores {ours}% of the time, against {theirs}% if you {advice}."),
    (
        2,
        "This way your team takes all five tricks {ours}% of the time, against {theirs}% if you "
        "{advice}.",
    ),
)
_DEFENDERS_AIMS = (
    _AIMS[0],
    (
        -1,
        "This way your team takes a trick {ours}% of the time, against {theirs}% if you {advice}.",
    ),
)


def explain(view: EuchreView, trials: Trials, other: Move) -> str:
    """Why the best move is better than the other."""
    best = trials.best
    if not (isinstance(best, Card) and isinstance(other, Card)):
        return _for_bid(view, trials, other)
    reasons = _Cards(view, best, other).reasons(is_close=trials.cost(other).mean < _TRIFLE)
    return next(reasons, "") or _by_trials(view, trials, other)


def _percent(view: EuchreView, trials: Trials, move: Move, points: int) -> int:
    """How often the team scored at least so many, or below zero, lost no more."""
    return round(100 * trials.share(move, above=worth(view, points) - POINT // 2))


def _by_trials(view: EuchreView, trials: Trials, other: Move) -> str:
    advice = Euchre.words.advice(view, other)
    is_defending = view.maker is not None and (view.maker - view.seat) % 2
    for points, sentence in _DEFENDERS_AIMS if is_defending else _AIMS:
        ours, theirs = (_percent(view, trials, move, points) for move in (trials.best, other))
        if ours - theirs >= _TELLING:
            return sentence.format(ours=ours, theirs=theirs, advice=advice)
    return default.explain(view, trials, other)


def _for_bid(view: EuchreView, trials: Trials, other: Move) -> str:
    best, rival = casual.bid_of(view, trials.best), casual.bid_of(view, other)
    move, bid = (trials.best, best) if best else (other, rival)
    assert bid
    made, swept = (_percent(view, trials, move, points) for points in (1, 4))
    is_sure, is_thin = made > _LIKELY, bool(best and not rival and made < _THIN)
    if best and best.alone and worth(view, 4) > worth(view, 1):
        text = "{having} you have {holding}, and alone you take all five {swept}% of the time."
    elif best and rival and rival.alone and worth(view, 4) == worth(view, 2):
        text = "{having} you have {holding}, and are too near winning to gain by going alone."
    elif best and rival == best._replace(alone=True) and is_sure:
        text = "{having} you have {holding}: enough with your partner, but not alone."
    elif is_thin and trials.cost(other).mean < _TRIFLE:
        text = "{having} you have only {holding}, but on average passing does no better."
    elif is_thin:
        text = "{having} you have only {holding}, but on average passing does worse."
    elif best:
        text = "{having} you have {holding}, which wins the deal {made}% of the time."
    elif is_sure:
        text = "{having} you have {holding}, but on average your team does better to wait."
    elif view.upcard is RIGHT_BOWER[bid.trumps] and (view.dealer - view.seat) % 2:
        return f"It would give the dealer the best trump, and you have {_trumps_held(view, bid)}."
    else:
        text = "{having} you have {holding}, which gives the rivals 2 points {lost}% of the time."
    is_picked_up = view.upcard in _hand_with(view, bid)
    having = "With the upcard" if is_picked_up else f"With {suit_name(bid.trumps)} as trumps"
    holding = _holding(view, bid)
    return text.format(having=having, holding=holding, made=made, swept=swept, lost=100 - made)


def _hand_with(view: EuchreView, bid: Bid) -> list[Card]:
    picks_up = view.seat == view.dealer and bid.trumps is view.upcard.suit
    return [*view.hand, *[view.upcard] * picks_up]


def _trumps_held(view: EuchreView, bid: Bid) -> str:
    count = sum(suit_of(card, bid.trumps) is bid.trumps for card in _hand_with(view, bid))
    return counted(count, "trump") if count else "no trumps"


def _holding(view: EuchreView, bid: Bid) -> str:
    """Such as ``the best trump, 2 lower ones and the ace of clubs``."""
    hand, trumps = _hand_with(view, bid), bid.trumps
    right, left = RIGHT_BOWER[trumps] in hand, LEFT_BOWER[trumps] in hand
    small = sum(card.suit is trumps and card.rank is not Rank.JACK for card in hand)
    aces = [f"the {c.name}" for c in hand if c.suit is not trumps and c.rank is Rank.ACE]
    if aces[1:]:
        aces = [f"{len(aces)} aces in other suits"]
    if not (right or left):
        return listed([counted(small, "trump"), *aces] if small else [*aces, "no trumps"])
    top = (
        "both top trumps (the jacks)"
        if right and left
        else "the best trump"
        if right
        else f"the second-best trump (the {LEFT_BOWER[trumps].name})"
    )
    return listed([top, *([counted(small, "lower one")] if small else []), *aces])


class _Cards:
    """The facts that set one card above another, the most telling first."""

    def __init__(self, view: EuchreView, best: Card, other: Card) -> None:
        assert view.trumps
        unseen = casual.out_of(view)
        self.view, self.best, self.other, self.trumps = view, best, other, view.trumps
        self.suit = suit_of(best, view.trumps)
        self.suit_name, self.is_trump = suit_name(self.suit), self.suit is view.trumps
        self.out = [card for card, bit in BIT[view.trumps].items() if bit & unseen]
        self.is_making = view.maker in (view.seat, (view.seat + 2) % 4)

    def reasons(self, is_close: bool) -> Iterator[str]:
        view = self.view
        ours = sum(view.tricks_won[view.seat % 2 :: 2])
        theirs = len(view.tricks) - ours
        made, set_back = (ours, theirs) if self.is_making else (theirs, ours)
        if view.sitting_out == view.seat:
            yield "You will sit out, so any card will do."
        if set_back >= NEEDED or (made >= NEEDED and set_back):
            yield f"The tricks are {ours} to {theirs}, so no card can change the score."
        if view.is_discarding:
            yield from self._to_lose()
        elif view.trick:
            yield from self._to_follow()
        else:
            yield from self._to_lead()
        if is_close and self._is_level:
            yield f"It is as good as your {self.other.name}: nobody else has a card between them."

    def _to_lead(self) -> Iterator[str]:
        view, is_top = self.view, self._is_top(self.best)
        trumps_out = self._of(self.trumps, self.out)
        if is_top and not trumps_out:
            yield "Nobody else has a trump, and no card left can beat it."
        elif is_top and self.is_trump:
            yield "Nobody else has a higher trump, so it takes the trick and forces out trumps."
        elif is_top:
            yield f"Nobody else has higher {self.suit_name}, so only a trump can beat it."
        elif self.is_trump and self.is_making and not self._is_same_suit:
            if view.maker != view.seat:
                yield "Your partner chose trumps, and leading one makes your rivals use theirs up."
            yield f"It forces out trumps, so that fewer are left to beat your {self.other.name}."
        elif not self.is_trump:
            sides = [card for card in view.hand if suit_of(card, self.trumps) is not self.trumps]
            yield from self._to_be_void()
            if self._is_lower and not any(map(self._is_top, sides)):
                kept = self.other.name
                yield f"Outside trumps you have no top card, so lead low and keep your {kept}."
            yield from self._to_lose()

    def _to_follow(self) -> Iterator[str]:
        view, best, other = self.view, self.best, self.other
        seat, top = winning(view.trick, self.trumps)
        is_ours, is_last = seat % 2 == view.seat % 2, casual.is_last(view)
        if not self._wins(best):
            if is_ours and self._is_lower:
                yield f"Your partner’s {top.name} is winning, so save your {other.name}."
            elif not any(map(self._wins, view.legal_moves)) and not is_ours and self._is_lower:
                yield f"You cannot beat the {top.name}, so keep your {other.name}."
            elif not self._wins(other):
                yield from self._to_lose()
        elif self._wins(other) and self._is_lower and not is_ours:
            yield f"It is enough to beat the {top.name}, and you keep your {other.name}."
        elif self.is_trump and suit_of(top, self.trumps) is not self.trumps and not is_ours:
            if not self._wins(other):
                yield f"You have no {suit_name(top.suit)}, so you can trump the {top.name}."
        elif is_last and not is_ours and not self._wins(other):
            yield f"It takes the trick from the {top.name}, as no rival plays after you."
        elif self._is_top(best) and not is_last:
            yield (
                "Nobody else has a higher trump, so it makes sure of the trick."
                if self.is_trump
                else f"Nobody else has higher {self.suit_name}, so only a trump can beat it."
            )
        elif not is_ours and not self._wins(other):
            yield f"It beats the {top.name}, which your {other.name} would not."
        elif is_ours and not (is_last or self._wins(other)) and any(map(self._wins, self.out)):
            yield f"A rival may yet beat your partner’s {top.name}, and this card is stronger."

    def _to_lose(self) -> Iterator[str]:
        """For a card that is not meant to win."""
        other = self.other
        yield from self._to_be_void()
        if suit_of(other, self.trumps) is self.trumps and not self.is_trump:
            yield f"It keeps your {other.name}, a trump, for a later trick."
        if self._is_top(other) and not self._is_top(self.best):
            yield f"It keeps your {other.name}, as nobody else has a higher card of its suit."
        if self._is_lower and not self._is_level:
            yield f"It is lower than your {other.name}, which may yet take a trick."

    def _to_be_void(self) -> Iterator[str]:
        hand = self.view.hand
        can_trump = len(hand) > 2 and self._of(self.trumps, hand)
        is_telling = not self._leaves_void(self.other) or self._is_top(self.other)
        if can_trump and self._leaves_void(self.best) and is_telling:
            yield f"It leaves you with no {self.suit_name}, so that you can trump them."

    @property
    def _is_level(self) -> bool:
        """Whether the two are of one suit, with no card between them that could still count."""
        low, high = sorted(height(card, self.trumps) for card in (self.best, self.other))
        rivals = self._of(self.suit, [*self.out, *(card for _, card in self.view.trick)])
        return self._is_same_suit and not any(low < height(c, self.trumps) < high for c in rivals)

    @property
    def _is_same_suit(self) -> bool:
        return suit_of(self.other, self.trumps) is self.suit

    @property
    def _is_lower(self) -> bool:
        best, other = (
            (suit_of(card, self.trumps) is self.trumps, height(card, self.trumps))
            for card in (self.best, self.other)
        )
        return best < other

    def _leaves_void(self, card: Card) -> bool:
        """Whether it is the hand's last of a side suit that may yet be led."""
        suit = suit_of(card, self.trumps)
        is_last = self._of(suit, self.view.hand) == [card]
        return is_last and suit is not self.trumps and bool(self._of(suit, self.out))

    def _of(self, suit: Suit | None, cards: Iterable[Card]) -> list[Card]:
        return [card for card in cards if suit_of(card, self.trumps) is suit]

    def _is_top(self, card: Card) -> bool:
        """Whether no other seat can hold a higher card of its suit."""
        rivals = self._of(suit_of(card, self.trumps), self.out)
        return all(height(rival, self.trumps) < height(card, self.trumps) for rival in rivals)

    def _wins(self, card: Move) -> bool:
        """Whether it would be winning the trick so far."""
        assert isinstance(card, Card)
        return winning((*self.view.trick, Play(self.view.seat, card)), self.trumps).card is card

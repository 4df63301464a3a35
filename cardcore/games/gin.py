"""Gin Rummy: draw and discard until nearly all your cards are in sets and runs, and knock."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from random import Random
from typing import NamedTuple

from cardcore.cards import ALL_CARDS, Card, Rank
from cardcore.games import melds
from cardcore.games.game import Game
from cardcore.games.melds import BIT, POINTS, Layout, deadwood, lay_out, mask_of
from cardcore.games.moves import Action, Move, card_of
from cardcore.games.rules import Rules, switch, target_score
from cardcore.games.state import BySeat, Row, Seat
from cardcore.games.views import View
from cardcore.games.words import Cell, Line, Pile, Words
from cardcore.snapshots import check_whole_deck
from cardcore.wording import counted

HAND = 10  # cards
USUAL_LIMIT = 10  # the most deadwood that one may knock with
BONUS = 25  # for gin, and for an undercut
WALL = 2  # cards of the stock that are never drawn
MOST_TURNS = 200  # or players who only take the upcard could go on for ever

STOCK = Action("stock", "Draw", "draw from the stock")
UPCARD = Action("upcard", "Take", "take the upcard")
PASS = Action("pass", "Pass", "pass")
KNOCKS = {
    card: Action(f"knock-{card.code}", "Knock", f"discard the {card.name} and knock", [card])
    for card in ALL_CARDS
}

CardsBySeat = BySeat[tuple[tuple[Card, ...], ...]]


@dataclass(frozen=True)
class GinRummyRules(Rules):
    """The score that wins, and the best-known variation."""

    target: int = target_score(100, 1000)
    oklahoma: bool = switch("Oklahoma: the first upcard sets the knock", "Playing Oklahoma")


class GinRummyAccount(NamedTuple):
    """The hands that a deal ended with, and who knocked: nobody, if the deal was void."""

    hands: CardsBySeat
    knocker: Seat | None

    @property
    def layouts(self) -> tuple[Layout, ...]:
        """Each seat's melds, lay-offs and deadwood."""
        return _layouts(self)

    @property
    def is_gin(self) -> bool:
        return self.knocker is not None and not self.layouts[self.knocker].deadwood

    @property
    def points(self) -> Row:
        if self.knocker is None:
            return 0, 0
        gain = knock_gain(*(self.layouts[n].deadwood for n in (self.knocker, 1 - self.knocker)))
        return tuple(max(gain if seat == self.knocker else -gain, 0) for seat in range(2))

    @property
    def winner(self) -> int | None:
        return None if self.knocker is None else int(self.points[1] > 0)


@dataclass(frozen=True)
class GinRummyView(View):
    """A seat's view of Gin Rummy. Its hand has the best melds first, and then the deadwood."""

    rules: GinRummyRules
    upcard: Card | None  # the top of the discards
    stock_size: int
    discards: tuple[Card, ...]  # from the bottom
    knock_limit: int
    drawn: Card | None  # in this turn, if this seat has seen it
    taken: CardsBySeat  # the upcards that each seat has taken in this deal, oldest first
    known: CardsBySeat  # those of them that it still holds
    declined: CardsBySeat  # the upcards that it could have taken, and did not
    discarded: CardsBySeat
    accounts: tuple[GinRummyAccount, ...]  # by finished deal


def knock_gain(knocker: int, defender: int) -> int:
    """What a knock scores, from the two deadwoods. It is negative if the defender scores it."""
    if not knocker:
        return defender + BONUS
    return defender - knocker - BONUS * (defender <= knocker)


def left_by(view: GinRummyView, discard: Card) -> int:
    """The deadwood of the view's hand without that card."""
    return deadwood(mask_of(view.hand) & ~BIT[discard])


def best_knock(view: GinRummyView) -> Card | None:
    """The discard that knocks with least, if any can."""
    cards = (card for card in reversed(view.hand) if KNOCKS[card] in view.legal_moves)
    return min(cards, key=lambda card: left_by(view, card), default=None)


@lru_cache(maxsize=1024)  # a score sheet asks for each several times
def _layouts(account: GinRummyAccount) -> tuple[Layout, ...]:
    if (knocker := account.knocker) is None:
        return tuple(map(lay_out, account.hands))
    layouts = melds.showdown(account.hands[knocker], account.hands[1 - knocker])
    return layouts[::-1] if knocker else layouts


class GinRummyWords(Words[GinRummyView]):
    """What players read of Gin Rummy."""

    title = "Gin Rummy"
    tagline = "Make sets and runs, and knock before your opponent does."
    ornament = ("5H", "6H", "7H")

    def how_to_play(self, rules: GinRummyRules) -> Iterable[str]:
        yield (
            "Make your ten cards into melds: sets of three or four of a rank, and runs of three "
            "or more in a suit. Aces are low, and a card can be in only one meld."
        )
        yield (
            "The rest is your deadwood: 10 for a king, queen or jack, 1 for an ace, and the others "
            "their number. The table finds your best melds for you."
        )
        yield (
            "In a turn, draw from the stock or take the upcard, which is the top discard. Then "
            "discard any card but one that you have just taken. The first upcard is offered to "
            "each player before anyone draws."
        )
        if rules.oklahoma:
            yield (
                "You may knock as you discard if your deadwood is no more than the first upcard "
                "was worth. If that was an ace, you need gin. Spades do not double the score."
            )
        else:
            yield f"With {USUAL_LIMIT} or less of deadwood, you may knock as you discard."
        yield (
            "A knock ends the deal. Your opponent lays off any cards that fit your melds, and you "
            "score the difference in deadwood. If they have as little or less, that is an "
            f"undercut: they score the difference, and {BONUS} more."
        )
        yield f"No deadwood at all is gin. It scores {BONUS} more, and nothing may be laid off."
        yield (
            f"A deal is void when two cards are left in the stock, or after {MOST_TURNS} turns. "
            f"The first to {rules.target} wins, and there are no other bonuses."
        )

    def prompt(self, view: GinRummyView) -> str:
        if view.upcard and PASS in view.legal_moves:
            return f"Take the {view.upcard.name} if it helps a set or a run, or pass."
        if view.upcard and UPCARD in view.legal_moves:
            return f"Draw from the stock, or take the {view.upcard.name}."
        if STOCK in view.legal_moves:
            return "You have both passed. Draw from the stock."
        if not (card := best_knock(view)):
            return "Discard a card."
        if not (left := left_by(view, card)):
            return f"Discard the {card.name}, and you have gin!"
        if view.stock_size == WALL:
            return f"Last turn! You can knock with {left} by discarding the {card.name}."
        return f"You can knock with {left} by discarding the {card.name}."

    def question(self, view: GinRummyView, card: Card) -> str:
        if left := left_by(view, card):
            return f"Discarding the {card.name} leaves {left}. Will you knock?"
        return f"Discarding the {card.name} leaves nothing. Will you go gin?"

    def advice(self, view: GinRummyView, move: Move) -> str:
        if move == UPCARD and view.upcard:
            return f"take the {view.upcard.name}"
        if not (card := card_of(move)):
            return super().advice(view, move)
        if move is card and KNOCKS[card] in view.legal_moves:
            return f"discard the {card.name} without knocking"
        if move is card:
            return f"discard the {card.name}"
        if left := left_by(view, card):
            return f"discard the {card.name} and knock with {left}"
        return f"discard the {card.name} and go gin"

    def piles(self, view: GinRummyView) -> Sequence[Pile]:
        stock, discards = Pile("Stock", face_down=view.stock_size), Pile("Discards", view.discards)
        if view.hand_sizes[view.turn] > HAND:
            return stock, discards._replace(is_still=True)
        laid_by = 1 - view.turn if any(view.discarded) else None
        return stock._replace(move=STOCK), discards._replace(move=UPCARD, laid_by=laid_by)

    def facts(self, view: GinRummyView, names: Sequence[str]) -> Sequence[str]:
        limit = f"Knock at {view.knock_limit} or less" if view.knock_limit else "Gin only"
        return limit, f"{counted(view.stock_size - WALL, 'draw')} left"

    def tally(self, view: GinRummyView, seat: int) -> str:
        if seat == view.seat and view.hand:
            return f"Deadwood {GinRummy.deadwood(view.hand)}"
        return super().tally(view, seat)

    def outcome(self, view: GinRummyView, names: Sequence[str]) -> str:
        account = view.accounts[-1]
        if account.knocker is None:
            return "Nobody knocked, so the deal is void."
        knocker, points = names[account.knocker], counted(max(account.points), "point")
        left = account.layouts[account.knocker].deadwood
        if account.is_gin:
            return f"{knocker} went gin and scored {points}."
        if account.winner == account.knocker:
            return f"{knocker} knocked with {left} and scored {points}."
        return f"{names[1 - account.knocker]} undercut a knock of {left} and scored {points}."

    def lines(self, rules: GinRummyRules, account: GinRummyAccount) -> Iterable[Line]:
        if (winner := account.winner) is None:
            yield Line("Void", (Cell("no knock"),) * 2)
            return

        def winners(cell: Cell) -> tuple[Cell, ...]:
            return tuple(cell if seat == winner else Cell() for seat in range(2))

        counts = [layout.deadwood for layout in account.layouts]
        more, less = counts[1 - winner], counts[winner]
        yield Line("Deadwood", tuple(Cell(str(count)) for count in counts))
        yield Line("Difference", winners(Cell(f"{more} − {less}", more - less)))
        if account.is_gin or winner != account.knocker:
            yield Line("Gin" if account.is_gin else "Undercut", winners(Cell("", BONUS)))


class GinRummy(Game):
    """A match of Gin Rummy. A move is a draw, a pass, a card to discard, or a knock with one."""

    name = "gin"
    seats = 2
    Rules = GinRummyRules
    rules: GinRummyRules
    View = GinRummyView
    words = GinRummyWords()
    actions = (STOCK, UPCARD, PASS, *KNOCKS.values())

    _stock: list[Card]  # the last card is the top
    _discards: list[Card]
    _knock_limit: int
    _drawn: Card | None
    _taken: BySeat[list[list[Card]]]
    _known: BySeat[list[list[Card]]]
    _declined: BySeat[list[list[Card]]]
    _discarded: BySeat[list[list[Card]]]
    _accounts: tuple[GinRummyAccount, ...]

    @staticmethod
    def deadwood(cards: Iterable[Card]) -> int:
        """The least that any melds leave of those cards, however many they are."""
        return deadwood(mask_of(cards))

    @property
    def _upcard(self) -> Card | None:
        return self._discards[-1] if self._discards else None

    @property
    def _just_taken(self) -> Card | None:
        return self._drawn if self._drawn in self._known[self._turn] else None

    def _drawn_for(self, seat: int | None) -> Card | None:
        return self._drawn if seat == self._turn else self._just_taken

    def _in_the_open(self) -> list[Card]:
        return self._discards

    def _must_hold(self, seat: int) -> list[Card]:
        return self._known[seat]

    def _quick_move(self, rng: Random) -> Move:
        """Knock if that is allowed, and otherwise throw away the dearest loose card."""
        options, loose = self._options(), lay_out(self._hands[self._turn]).loose
        if options[-1] in KNOCKS.values():
            return options[-1]
        cards = [card for card in loose if card in options]
        return max(cards, key=POINTS.__getitem__) if cards else options[0]

    def _recall(self, view: GinRummyView) -> Iterable[Card]:
        self._drawn = view.drawn
        return ()

    def _sorted(self, cards: Iterable[Card]) -> list[Card]:
        layout = lay_out(cards := list(cards))
        return sorted(cards, key=[*chain(*layout.melds), *layout.loose].index)

    def _start_match(self) -> None:
        self._accounts = ()
        super()._start_match()

    def _start_deal(self) -> None:
        self._stock = self._deal(HAND)
        self._discards, self._drawn = [upcard := self._stock.pop()], None
        self._taken, self._known = [[], []], [[], []]
        self._declined, self._discarded = [[], []], [[], []]
        self._knock_limit = USUAL_LIMIT
        if self.rules.oklahoma:
            self._knock_limit = 0 if upcard.rank is Rank.ACE else POINTS[upcard]

    def _options(self) -> Sequence[Move]:
        hand = self._hands[self._turn]
        if len(hand) == HAND and any(self._discarded):
            return STOCK, UPCARD
        if len(hand) == HAND:
            return (STOCK,) if all(self._declined) else (UPCARD, PASS)
        held, limit, taken = mask_of(hand), self._knock_limit, self._just_taken
        cards = [card for card in hand if card is not taken]
        excess = deadwood(held) - limit  # no discard takes away more than its own points
        near = (card for card in cards if POINTS[card] >= excess)
        return [*cards, *(KNOCKS[card] for card in near if deadwood(held ^ BIT[card]) <= limit)]

    def _why_not(self, move: object) -> str:
        options, hand = self._options(), self._hands[self._turn]
        if PASS in options:
            return "You must first take the upcard, or pass."
        if STOCK in options and UPCARD not in options:
            return "You must draw from the stock, since you have both passed the upcard."
        if STOCK in options:
            return "You must first draw from the stock, or take the upcard."
        card = card_of(move) if move in self.actions else move
        if not isinstance(card, Card):
            return "You must discard now."
        if card not in hand:
            return f"You do not hold the {card.name}."
        if card is self._just_taken:
            return f"You have just taken the {card.name}, so it cannot go straight back."
        left, limit = deadwood(mask_of(hand) ^ BIT[card]), self._knock_limit
        if not limit:
            return f"That leaves {left} of deadwood, and in this deal you need gin."
        return f"That leaves {left} of deadwood, and you need {limit} or less to knock."

    def _apply(self, move: Card | Action) -> None:
        seat = self._turn
        if card := card_of(move):
            self._discard(card, is_knock=move is not card)
        elif move == UPCARD:
            self._add(card := self._discards.pop())
            self._taken[seat].append(card)
            self._known[seat].append(card)
            self._tell(seat, "{name} took the {card}.", card=card.name)
        elif move == PASS:
            self._declined[seat].append(card := self._discards[-1])
            self._tell(seat, "{name} passed the {card}.", card=card.name)
            self._turn = 1 - seat
        else:
            if any(self._discarded):
                self._declined[seat].append(self._discards[-1])
            self._add(card := self._stock.pop())
            self._tell(seat, "{name} drew from the stock.", "You drew the {card}.", card=card.name)

    def _add(self, card: Card) -> None:
        self._hands[self._turn] = self._sorted([*self._hands[self._turn], card])
        self._drawn = card

    def _discard(self, card: Card, *, is_knock: bool) -> None:
        seat, taken = self._turn, self._just_taken
        self._hands[seat] = self._sorted(each for each in self._hands[seat] if each is not card)
        self._known[seat] = [each for each in self._known[seat] if each is not card]
        self._discards.append(card)
        self._discarded[seat].append(card)
        self._drawn, self._turn = None, 1 - seat
        if is_knock:
            left = self.deadwood(self._hands[seat])
            text = "{name} discarded the {card} and knocked with {left}."
            text = text if left else "{name} discarded the {card} and went gin."
            self._tell(seat, text, card=card.name, left=left)
        elif taken:
            text = "{name} kept the {taken} and discarded the {card}."
            self._tell(seat, text, "You discarded the {card}.", card=card.name, taken=taken.name)
        else:
            self._tell(seat, "{name} discarded the {card}.", card=card.name)
        if is_knock or len(self._stock) <= WALL or sum(map(len, self._discarded)) >= MOST_TURNS:
            account = GinRummyAccount(tuple(map(tuple, self._hands)), seat if is_knock else None)
            self._accounts += (account,)
            self._end_deal(account.points)

    def _check_position(self) -> None:
        check_whole_deck([*chain(*self._hands, self._stock, self._discards)])
        own, other = len(self._hands[self._turn]), len(self._hands[1 - self._turn])
        if other != HAND or own not in (HAND, HAND + 1):
            raise ValueError("A hand has ten cards, and one more before a discard")
        if own == HAND and not self.is_over and not (self._discards and self._stock[WALL:]):
            raise ValueError("There is nothing to draw")
        if not all(card in self._hands[seat] for seat in (0, 1) for card in self._known[seat]):
            raise ValueError("A card that is known to be in a hand is elsewhere")
        if self._knock_limit not in range(USUAL_LIMIT + 1):
            raise ValueError("No upcard sets such a limit")
        if len(self._accounts) != len(self._deal_scores):
            raise ValueError("Each finished deal has an account")

"""Playing a deal to its end by a playbook, in every imagined world at once."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from cardcore.bots.engine.worlds import (
    DECK,
    PLACE,
    SUIT_SIZE,
    SUITS,
    Cards,
    Tally,
    Worlds,
    anywhere,
    at_least,
    certainly,
    either,
    whole_suits,
    without,
)
from cardcore.bots.ohhell.facts import TRICK, strengths_now
from cardcore.bots.ohhell.imagine import Deals
from cardcore.bots.ohhell.playbook import HANDS, PLAYBOOK, Playbook
from cardcore.games.ohhell import OhHellView

Options = list[tuple[int, Worlds]]  # cards by their places in the deck, and where each is one


class Rollout:
    """Each seat decides from its own cards and the trick, and never sees another's hand."""

    def __init__(
        self, view: OhHellView, deals: Deals, worlds: Worlds, playbooks: Sequence[Playbook] = ()
    ) -> None:
        self._view, self._worlds = view, worlds
        self._hands = [list(hand) for hand in deals.hands]
        self._playbooks = playbooks or [PLAYBOOK] * view.rules.players
        self._worth = {PLACE[card]: worth for card, worth in strengths_now(view).items()}
        self._trumps = PLACE[view.upcard] // SUIT_SIZE
        # For each seat and number from 0, the worlds in which it needs exactly so many more.
        self._needs = [
            [*bids[won:], 0] for bids, won in zip(deals.bids, view.tricks_won, strict=True)
        ]
        self.tricks = [Tally.of(won, worlds) for won in view.tricks_won]
        self._clear_table()

    def made(self, seat: int) -> Worlds:
        """Where the seat has exactly its bid."""
        return self._needs[seat][0]

    def run(self, first: Cards | None) -> None:
        """``first`` is the card of the view's seat, unless that is still bidding."""
        view, seats = self._view, range(self._view.rules.players)
        begun = [(seat, certainly([card], self._worlds)) for seat, card in view.trick]
        begun += [(view.seat, first)] if first else []
        for seat, cards in begun:
            self._play(seat, cards)
        leader = begun[0][0] if begun else (view.dealer + 1) % len(seats)
        leads = [self._worlds * (seat == leader) for seat in seats]
        for left in range(view.tricks_in_deal - len(view.tricks), 0, -1):
            leads, begun = self._finish_trick(leads, len(begun), left), []

    def _finish_trick(self, leads: list[Worlds], played: int, left: int) -> list[Worlds]:
        """Returns where each seat took it. Leaders differ, so the turn goes round twice."""
        players = len(leads)
        aims = [dict(self._aims(seat, left)) for seat in range(players) if left > 1]
        for turn in range(2 * players - 1):
            leaders = range(max(turn - players + 1, 0), min(turn - played + 1, players))
            if moving := anywhere(leads[leader] for leader in leaders):
                seat, last = turn % players, leads[(turn + 1) % players]
                if left > 1:
                    self._play(seat, self._choose(seat, aims[seat], moving, leads[seat], last))
                else:
                    self._play(seat, [where & moving for where in self._hands[seat]])
        takers = self._winning
        for needs, tricks, took in zip(self._needs, self.tricks, takers, strict=True):
            needs[:-1] = [either(took, more, same) for same, more in pairwise(needs)]
            tricks.add(took)
        self._clear_table()
        return takers

    def _clear_table(self) -> None:
        self._led = [0] * len(SUITS)
        self._beaten = [0] * len(DECK)  # where each card would lose to one already played
        self._winning = [0] * len(self._hands)

    def _aims(self, seat: int, left: int) -> Iterator[tuple[str, Worlds]]:
        """Where the seat has each of the playbook's aims, with so many tricks left."""
        hand, needs = self._hands[seat], self._needs[seat][: left + 1]
        yield "made", needs[0]
        yield "lost", without(self._worlds, anywhere(needs))
        halves = Tally.total((worth // 2, hand[card]) for card, worth in self._worth.items())
        undecided = anywhere(needs[1:])
        for name, spare in HANDS.items():
            where = undecided & anywhere(
                worlds if (least := need * TRICK + spare) <= 0 else worlds & halves.over(least // 2)
                for need, worlds in enumerate(needs)
                if worlds
            )
            undecided ^= where
            yield f"one, {name}", where & needs[1]
            yield f"more, {name}", without(where, needs[1])

    def _choose(
        self, seat: int, aims: dict[str, Worlds], moving: Worlds, leading: Worlds, last: Worlds
    ) -> Cards:
        hand = self._hands[seat]
        lengths = [at_least(hand[suit]) for suit in SUITS]
        follows = moving & anywhere(
            led & has for led, (has, *_) in zip(self._led, lengths, strict=True)
        )
        free = moving ^ follows
        void = without(free, leading)
        turns = {
            "lead": moving & leading,
            "follow": without(follows, last),
            "follow last": follows & last,
            "void": without(void, last),
            "void last": void & last,
        }
        allowed = whole_suits(free | led & moving for led in self._led)
        legal = [
            (card, here)
            for card in self._worth
            if hand[card] and (here := hand[card] & allowed[card])
        ]
        picks = dict(self._picks(legal, [one ^ two for one, two, *_ in lengths]))
        has = {name: anywhere(where for _, where in cards) for name, cards in picks.items()}
        wanted = dict.fromkeys(picks, 0)
        for turn, rules in self._playbooks[seat].items():
            for aim, names in rules.items() if turns[turn] else ():
                undecided = turns[turn] & aims[aim]
                for name in names if undecided else ():
                    wanted[name] |= (found := undecided & has[name])
                    if not (undecided := undecided ^ found):
                        break
        return _first_of_each((wanted[name], cards) for name, cards in picks.items())

    def _picks(self, legal: Options, alone: list[Worlds]) -> Iterator[tuple[str, Options]]:
        """For each of the playbook's picks, the cards that fit it, with the best fit first."""
        losers = [(card, it) for card, here in legal if (it := here & self._beaten[card])]
        winners = [(card, it) for card, here in legal if (it := without(here, self._beaten[card]))]
        for fate, cards in (("loser", losers), ("winner", winners)):
            trumps = [each for each in cards if each[0] // SUIT_SIZE == self._trumps]
            plain = [each for each in cards if each[0] // SUIT_SIZE != self._trumps]
            yield f"low {fate}", plain
            yield f"high {fate}", plain[::-1]
            yield f"low trump {fate}", trumps
            yield f"high trump {fate}", trumps[::-1]
            yield f"lone {fate}", [(card, here & alone[card // SUIT_SIZE]) for card, here in plain]

    def _play(self, seat: int, cards: Cards) -> None:
        hand, beaten, unled = (
            self._hands[seat],
            self._beaten,
            without(self._worlds, anywhere(self._led)),
        )
        ahead = [0] * len(SUITS)
        for number, suit in enumerate(SUITS):
            for card in reversed(range(suit.start, suit.stop)):
                if cards[card]:
                    hand[card] = without(hand[card], cards[card])
                    ahead[number] |= without(cards[card], beaten[card])
                beaten[card] |= ahead[number]
            self._led[number] |= ahead[number] & unled
        takes = anywhere(ahead)
        for number, suit in enumerate(SUITS):
            if number != self._trumps and (others := takes ^ ahead[number]):
                beaten[suit] = [where | others for where in beaten[suit]]
        self._winning = [without(where, takes) for where in self._winning]
        self._winning[seat] |= takes


def _first_of_each(picks: Iterable[tuple[Worlds, Options]]) -> Cards:
    """In the worlds of each pick, the first of its cards that is there."""
    chosen = [0] * len(DECK)
    for worlds, cards in picks:
        left = worlds
        for card, where in cards if left else ():
            if found := where & left:
                chosen[card] |= found
                left ^= found
    return chosen

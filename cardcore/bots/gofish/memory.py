"""All that can be worked out about the hands in Go Fish, from one seat's history."""

from collections.abc import Iterable

from cardcore.cards import Rank
from cardcore.games import GoFishView
from cardcore.games.fishing import Asked, Booked, Draw, Drew, Happening
from cardcore.games.gofish import CARDS_IN_A_BOOK, cards_dealt

RANKS = range(1, len(Rank) + 1)  # by value, which hashes faster than a Rank


class PublicHand:
    """What the whole table knows about one hand."""

    def __init__(self, size: int) -> None:
        self.shown = dict.fromkeys(RANKS, 0)
        # For each other card, oldest first, the ranks that it cannot be.
        self.hidden: list[set[int]] = [set() for _ in range(size)]

    def lacks(self, rank: int) -> bool:
        """Whether the hand cannot have any."""
        return not self.shown[rank] and all(rank in ruled_out for ruled_out in self.hidden)

    def holds(self, rank: int, count: int) -> None:
        """The hand has at least this many, so some hidden cards may be hidden no longer."""
        while self.shown[rank] < count:
            # The oldest card that fits leaves the others the most freedom.
            self.hidden.remove(
                next(ruled_out for ruled_out in self.hidden if rank not in ruled_out)
            )
            self.shown[rank] += 1

    def gives_up(self, rank: int, count: int) -> None:
        """The hand had exactly this many, and now has none."""
        self.holds(rank, count)
        self.shown[rank] = 0
        for ruled_out in self.hidden:
            ruled_out.add(rank)


def public_hands(events: Iterable[Happening], players: int) -> list[PublicHand]:
    """Follow the history from the deal."""
    hands = [PublicHand(cards_dealt(players)) for _ in range(players)]
    wanted = 0
    for event in events:
        hand = hands[event.seat]
        if isinstance(event, Asked):
            wanted = event.rank.value
            hand.holds(wanted, 1)
            hands[event.target].gives_up(wanted, event.given)
            hand.shown[wanted] += event.given
        elif isinstance(event, Booked):
            hand.gives_up(event.rank.value, CARDS_IN_A_BOOK)
        elif isinstance(event, Drew) and event.why is Draw.CAUGHT:
            hand.shown[wanted] += 1
        elif isinstance(event, Drew):
            hand.hidden.append(set())
    return hands


class Memory:
    """Where the cards of each rank are, or probably are. Ranks are given by value."""

    def __init__(self, view: GoFishView) -> None:
        self.hands = public_hands(view.events, view.rules.players)
        self.held = dict.fromkeys(RANKS, 0)
        for card in view.hand:
            self.held[card.value] += 1
        rivals = [hand for seat, hand in enumerate(self.hands) if seat != view.seat]
        booked = {rank.value for books in view.books for rank in books}
        self.unplaced = {
            rank: CARDS_IN_A_BOOK - self.held[rank] - sum(hand.shown[rank] for hand in rivals)
            for rank in RANKS
            if rank not in booked
        }
        self._hidden = [ruled_out for hand in rivals for ruled_out in hand.hidden]
        self._pond_size = view.pond_size

    def chance_held(self, seat: int, rank: int) -> float:
        """The chance that a rival has the rank: its unplaced cards against the room for them."""
        hand = self.hands[seat]
        if hand.shown[rank]:
            return 1.0
        room = self._pond_size + sum(rank not in ruled_out for ruled_out in self._hidden)
        elsewhere = room - sum(rank not in ruled_out for ruled_out in hand.hidden)
        all_elsewhere = 1.0
        for placed in range(self.unplaced[rank]):
            all_elsewhere *= max(0, elsewhere - placed) / (room - placed)
        return 1 - all_elsewhere

"""All that can be worked out about the hands in Go Fish, from one seat's history."""

from cardcore.games import GoFishView
from cardcore.games.fishing import CARDS_IN_A_BOOK, RANKS, public_hands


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

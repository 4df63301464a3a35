"""Fifty-One: add a card to the count, and do not be the one who cannot."""

from dataclasses import dataclass

from cardcore import Card, Rank, Suit
from cardcore.games import Action, Game, Pile, Rules, View, Words, player_count, target_score

GIVE_UP = Action("give-up", "Take a point", "take a point")
TENS = [Card(Rank.TEN, suit) for suit in Suit]
PLUS = {ten: Action(f"{ten.code}-plus", "Add ten", "add ten", [ten]) for ten in TENS}
MINUS = {ten: Action(f"{ten.code}-minus", "Take ten off", "take ten off", [ten]) for ten in TENS}


@dataclass(frozen=True)
class FiftyOneRules(Rules):
    """What a table may choose."""

    players: int = player_count(3, least=2, most=5)
    target: int = target_score(3, most=20)


@dataclass(frozen=True)
class FiftyOneView(View):
    """What a seat may know."""

    count: int
    pile: tuple[Card, ...]
    stock_size: int


class FiftyOneWords(Words):
    """What players read."""

    title = "Fifty-One"
    tagline = "Add a card, and keep the count to 51."

    def how_to_play(self, rules):
        yield "Play a card and draw another. Add its number; a court card adds nothing."
        yield "A ten adds ten or takes ten off. If you cannot keep to 51, you take a point."
        yield f"When someone has {rules.target}, the lowest score wins. A tie plays on."

    def prompt(self, view):
        todo = "You cannot play." if GIVE_UP in view.legal_moves else "Your turn."
        return f"The count is {view.count}. {todo}"

    def piles(self, view):
        return [Pile("Stock", face_down=view.stock_size), Pile(f"Count: {view.count}", view.pile)]


class FiftyOne(Game):
    """The game itself."""

    name = "fiftyone"
    Rules = FiftyOneRules
    View = FiftyOneView
    words = FiftyOneWords()
    actions = (GIVE_UP, *PLUS.values(), *MINUS.values())
    wants_points = False

    _count: int
    _pile: list[Card]
    _stock: list[Card]

    def _start_deal(self):
        self._stock = self._deal(3)
        self._count, self._pile = 0, []

    def _options(self):
        hand = self._hands[self._turn]
        moves = [PLUS.get(card, card) for card in hand if self._count + adds(card) <= 51]
        moves += [MINUS[card] for card in hand if card in MINUS]
        return moves or [GIVE_UP]

    def _apply(self, move):
        seat = self._turn
        if move == GIVE_UP:
            self._tell(seat, "{name} could not play.")
            self._end_deal([int(other == seat) for other in range(self.players)])
            return
        card = move if isinstance(move, Card) else move.cards[0]
        self._hands[seat].remove(card)
        self._pile.append(card)
        self._count += -10 if move in MINUS.values() else adds(card)
        self._tell(seat, "{name} played the {card}: {count}.", card=card, count=self._count)
        if self._stock:
            self._hands[seat] = self._sorted([*self._hands[seat], self._stock.pop()])
        self._turn = (seat + 1) % self.players

    def _why_not(self, move):
        if move in self._hands[self._turn] and self._count + adds(move) > 51:
            return f"The {move.name} would take the count past 51."
        return super()._why_not(move)

    def _in_the_open(self):
        return self._pile


def adds(card):
    return card.value if card.value <= 10 else 0

"""What players read of Cribbage."""

from collections.abc import Iterable, Sequence

from cardcore.cards import Card
from cardcore.games.cribbage.scoring import pips_of
from cardcore.games.cribbage.views import CribbageAccount, CribbageRules, CribbageView, Stage
from cardcore.games.moves import Move
from cardcore.games.tricks import SEATS
from cardcore.games.words import Cell, Line, Pile, Words

_LABELS = {Stage.CUT: "Heels", Stage.PLAY: "Play", Stage.HAND: "Hand", Stage.CRIB: "Crib"}
_ENDINGS = {
    Stage.CUT: "{name} pegged out with two for his heels.",
    Stage.PLAY: "{name} pegged out in the play, so no hand is counted.",
    Stage.HAND: "{name} pegged out in the show, so nothing more is counted.",
    Stage.CRIB: "{name} pegged out with the crib.",
}


class CribbageWords(Words[CribbageView]):
    """A deal is the lay-away, the cut, the play and the show."""

    title = "Cribbage"
    tagline = "Make fifteens, pairs and runs, and race your pegs home."
    ornament = ("5C", "JH", "5S")

    def how_to_play(self, rules: CribbageRules) -> Iterable[str]:
        yield (
            f"The first to reach or pass {rules.target} points “pegs out”, and wins at once, even "
            "in the middle of a deal."
        )
        if rules.players == SEATS:
            yield "Partners sit opposite, and share their pegs."
        yield {
            2: "Keep four of your six cards, and lay two away in the crib.",
            3: "Keep four of your five cards, and lay one away in the crib. The pack adds one.",
            4: "Keep four of your five cards, and lay one away in the crib.",
        }[rules.players]
        yield (
            "The crib is an extra hand for the dealer. Then a card is cut as the starter: a jack "
            "gives the dealer 2, “for his heels”."
        )
        yield (
            "In the play, take turns to add a card to the count, without passing 31. An ace is 1, "
            "and a court card 10. Making 15 or 31 scores 2. So does pairing the last card, with 6 "
            "for a third and 12 for a fourth. If the last three or more cards make a run, in any "
            "order, each scores 1."
        )
        yield (
            "If you cannot play, “go” is said for you. When nobody can, the last to play scores 1, "
            "unless they made 31, and the count starts again."
        )
        yield (
            "In the show, each hand is counted with the starter, from the dealer’s left, and the "
            "crib last. Every set of cards that adds up to 15 scores 2, every pair 2, and every "
            "run 1 a card. Aces are low."
        )
        yield (
            "A hand of one suit is a flush, for 4, or 5 with the starter. The crib needs all five. "
            "The jack of the starter’s suit scores 1, “for his nob”."
        )

    def prompt(self, view: CribbageView) -> str:
        return f"Play a card. The count is {view.count}." if view.count else "Your lead."

    def advice(self, view: CribbageView, move: Move) -> str:
        if isinstance(move, Card) and not view.starter:
            return f"lay away the {move.name}"
        return super().advice(view, move)

    def piles(self, view: CribbageView) -> Sequence[Pile]:
        """The starter, and then each card on the count."""
        cards = view.on_the_count
        played = (Pile(f"Count {pips_of(cards[: n + 1])}", [card]) for n, card in enumerate(cards))
        return [Pile("Starter", [view.starter]), *played] if view.starter else []

    def totals(self, view: CribbageView) -> Sequence[int]:
        return view.pegs

    def tally(self, view: CribbageView, seat: int) -> str:
        if view.said_go[seat]:
            return "says “go”"
        return f"pegged {sum(score.points for score in view.so_far if score.seat == seat)}"

    def outcome(self, view: CribbageView, names: Sequence[str]) -> str:
        if not view.is_over:
            return ""
        last = view.accounts[-1].scores[-1]
        return _ENDINGS[last.stage].format(name=names[last.seat])

    def lines(self, rules: CribbageRules, account: CribbageAccount) -> Iterable[Line]:
        for stage, label in _LABELS.items():
            points: dict[int, int] = {}
            for score in account.scores:
                if score.stage is stage and (score.points or stage in (Stage.HAND, Stage.CRIB)):
                    side = score.seat % rules.sides
                    points[side] = points.get(side, 0) + score.points
            cells = (Cell("", points.get(seat % rules.sides)) for seat in range(rules.players))
            yield Line(label, tuple(cells))

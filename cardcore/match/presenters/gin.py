"""Gin Rummy on a page: a hand in its melds, a knock that says with how much, and the showdown."""

from collections.abc import Iterable, Sequence
from itertools import chain, groupby
from types import MappingProxyType
from typing import NamedTuple

from cardcore.cards import Card
from cardcore.games import Move, write_move
from cardcore.games.gin import (
    HAND,
    KNOCKS,
    PASS,
    STOCK,
    UPCARD,
    GinRummy,
    GinRummyView,
    best_knock,
    left_by,
)
from cardcore.games.melds import BIT, SUITS, Layout, Meld, is_set, laid_on, lay_out
from cardcore.games.moves import card_of
from cardcore.match.presenters.base import Presenter, sentence, the_cards
from cardcore.match.presenters.parts import Choice, Held, Key, Moment, Order, Picture, Spread
from cardcore.ranks import plural
from cardcore.tables.events import Viewer
from cardcore.wording import counted, listed


class Group(NamedTuple):
    """Some cards of a hand at the showdown."""

    kind: str  # "meld", "laid-off" or "deadwood"
    caption: str
    cards: Sequence[Card]
    spoken: str
    added: Sequence[Card] = ()  # those of its cards that the other seat laid off


class LaidOut(NamedTuple):
    """A hand at the showdown."""

    seat: int
    remark: str
    groups: Sequence[Group]


class GinRummyPresenter(Presenter[GinRummyView]):
    """A click on a card that could knock asks first, so that no knock is missed."""

    templates = "match/gin"
    plays_cards = False  # there is always a choice of discards
    orders = MappingProxyType(
        {
            "melds": Order("Melds", None, "Your hand is in its best melds."),
            "suit": Order(
                "Suit", lambda card: (SUITS.index(card.suit), card.value), "Your hand is by suit."
            ),
            "rank": Order("Rank", BIT.__getitem__, "Your hand is by rank."),
        }
    )
    keys = (
        Key("d", "Draw from the stock", f"play:{STOCK.code}"),
        Key("t", "Take the upcard", f"play:{UPCARD.code}"),
        Key("p", "Pass the first upcard", f"play:{PASS.code}"),
        Key("k", "Knock", "play:knock-"),
    )

    def noun(self, moves: Sequence[Move]) -> str:
        if card := card_of(moves[0]):
            return "discard" if moves[0] is card else "knock"
        return "pass" if moves[0] == PASS else "draw"

    def lingers(self, view: GinRummyView) -> bool:
        return view.drawn in view.known[view.seat]

    def hand(self, moment: Moment[GinRummyView]) -> Iterable[Held]:
        """Before the draw the cards are there to be read, so none is dimmed."""
        view, layout = moment.view, lay_out(moment.view.hand)
        group_of = {card: group for group in (*layout.melds, layout.loose) for card in group}
        hand = super().hand(moment._replace(may_move=moment.may_move and len(view.hand) > HAND))
        for group, neighbours in groupby(hand, key=lambda held: group_of[held.card]):
            together = list(neighbours)
            is_whole, is_meld = len(together) == len(group), group is not layout.loose
            caption = _caption(group) if is_meld else "Deadwood"
            remark = _REMARKS[caption]
            for held in together:
                is_new = held.card is view.drawn
                classes = {
                    held.classes: True,
                    "melded" if is_meld else "deadwood": True,
                    "ends-group": is_whole and held is together[-1],
                    "new": is_new,
                }
                yield held._replace(
                    classes=" ".join(name for name, is_so in classes.items() if is_so),
                    remark=remark + ", just drawn" * is_new + held.remark,
                    caption=caption if is_whole and held is together[0] else "",
                )

    def choices(self, moment: Moment[GinRummyView]) -> Sequence[Choice]:
        """The best knock has a button of its own."""
        view, asked = moment.view, self.card_in_question(moment)
        if not (card := asked or best_knock(view)):
            return [choice for choice in super().choices(moment) if PASS in view.legal_moves]
        left, knock = left_by(view, card), KNOCKS[card]
        labels: dict[Move, str] = {knock: f"Knock with {left}" if left else "Gin!"}
        labels |= {card: "Just discard"} if asked else {}
        return [
            Choice(
                f"play:{write_move(move)}",
                label,
                f"{label}: discard the {card.name}",
                write_move(move) in moment.notice.marked,
                is_answer=asked is not None,
            )
            for move, label in labels.items()
        ]

    def say_table(self, moment: Moment[GinRummyView]) -> str:
        view, names = moment.view, moment.viewer.names
        if moment.shows_result:
            return " ".join(
                f"{names[seat]} {remark}. {' '.join(group.spoken for group in groups)}"
                for seat, remark, groups in self.showdown(view)
            )
        taken = (
            f"{names[seat]} took {the_cards(cards)}."
            for seat, cards in enumerate(view.known)
            if cards and seat != moment.viewer.seat
        )
        return " ".join([super().say_table(moment), *taken])

    def say_hand(self, hand: Sequence[Card]) -> str:
        return " ".join(group.spoken for group in _groups(lay_out(hand)))

    def showdown(self, view: GinRummyView) -> list[LaidOut]:
        """The last deal's hands, the knocker's first. A lay-off is shown in both."""
        account = view.accounts[-1]
        first = account.knocker or 0
        own, other = account.layouts[first], account.layouts[1 - first]
        remarks = [f"had {layout.deadwood} of deadwood" for layout in (own, other)]
        if account.knocker is not None:
            remarks[0] = "went gin" if account.is_gin else f"knocked with {own.deadwood}"
        if other.laid_off:
            remarks[1] = (
                f"laid off {counted(len(other.laid_off), 'card')}, leaving {other.deadwood}"
            )
        return [
            LaidOut(first, remarks[0], _groups(own, other.laid_off)),
            LaidOut(1 - first, remarks[1], _groups(other)),
        ]

    # The review

    def round_starts(self, views: Sequence[GinRummyView], seat: int) -> list[int]:
        return [n for n, view in enumerate(views[:-1]) if view.turn == seat]

    def open_tally(self, view: GinRummyView, seat: int, hand: Sequence[Card]) -> str:
        return f"Deadwood {GinRummy.deadwood(hand)}"

    def group_ends(self, hand: Sequence[Card]) -> Sequence[Card]:
        return [meld[-1] for meld in lay_out(hand).melds]

    def spreads(self, view: GinRummyView, viewer: Viewer) -> Sequence[Spread]:
        spreads = []
        for seat, remark, groups in self.showdown(view):
            own = [[card for card in group.cards if card not in group.added] for group in groups]
            words = " ".join(group.spoken for group in groups if group.kind != "meld")
            gaps = [cards[-1] for cards in own]
            spreads.append(Spread(viewer.names[seat], remark, [*chain(*own)], words, gaps))
        return spreads

    def picture(self, view: GinRummyView, move: Move, viewer: Viewer) -> Picture:
        if (card := card_of(move)) and move is not card:
            left = left_by(view, card)
            return Picture(figure=str(left), word="Knock") if left else Picture(word="Gin")
        return super().picture(view, move, viewer)


PRESENTER = GinRummyPresenter

_REMARKS = {"Set": ", in a set", "Run": ", in a run", "Deadwood": ", deadwood"}


def _caption(meld: Meld) -> str:
    return "Set" if is_set(meld) else "Run"


def _say_meld(meld: Meld) -> str:
    if is_set(meld):
        suits = listed([card.suit.name.lower() for card in meld])
        return f"{sentence(plural(meld[0].rank))} of {suits}."
    return f"{meld[0].rank.name.title()} to {meld[-1].name}."


def _groups(layout: Layout, laid_off: Sequence[Card] = ()) -> list[Group]:
    """``laid_off`` has the other seat's cards that go on these melds."""
    groups = [
        Group(
            "meld",
            _caption(meld),
            (*meld, *added) if is_set(meld) else sorted((*meld, *added), key=BIT.__getitem__),
            _say_meld(meld),
            added,
        )
        for meld, added in zip(layout.melds, laid_on(layout.melds, laid_off), strict=True)
    ]
    if cards := layout.laid_off:
        groups.append(Group("laid-off", "Laid off", cards, f"Laid off: {the_cards(cards)}."))
    if cards := layout.loose:
        spoken = f"Deadwood {layout.deadwood}: {listed([card.name for card in cards])}."
        groups.append(Group("deadwood", "Deadwood", cards, spoken))
    return groups

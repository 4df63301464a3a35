"""The coach at Gin Rummy: the cards that would improve a hand, and how safe each discard is."""

from collections import defaultdict
from random import Random

from cardcore.bots.coaching import Coaching, Option
from cardcore.bots.gin.expert import Expert
from cardcore.bots.gin.reading import Clue, completing
from cardcore.bots.gin.reasons import meld_name, meld_with
from cardcore.cards import Card
from cardcore.games.gin import HAND, GinRummyView, left_by
from cardcore.games.melds import BIT, Mask, cards_in, deadwood, deadwood_after, mask_of
from cardcore.wording import listed

_REMARKS = {
    Clue.DEAD: "Safe: no meld is left for it.",
    Clue.TAKEN: "Risky: they took the {cards}.",
    Clue.OPEN: "Risky: the cards that go with it are unseen.",
    Clue.DISCARDED: "Safer: they discarded the {cards}.",
    Clue.PASSED: "Safer: they passed the {cards}.",
    Clue.SCARCE: "Safer: few melds are left for it.",
    Clue.NONE: "No clue either way.",
}


def coach(view: GinRummyView, _: Random) -> Coaching:
    return (_before_a_draw if len(view.hand) == HAND else _before_a_discard)(Expert(view))


def _before_a_draw(expert: Expert) -> Coaching:
    """Cards that do the same share a row."""
    view, reading, hand = expert.view, expert.reading, expert.reading.hand
    upcard = BIT[view.discards[-1]] if view.legal_moves[1:] else 0
    alike: defaultdict[tuple[int, str], list[Card]] = defaultdict(list)
    for card in cards_in(sum(expert.outs(hand, reading.unseen | upcard))):
        remark = "The upcard: a {meld}." if BIT[card] == upcard else "A {meld}."
        meld = meld_name(meld_with(card, hand))
        alike[deadwood_after(hand, BIT[card]), remark.format(meld=meld)].append(card)
    options = [
        Option(figures=(str(left),), remark=remark, cards=tuple(cards))
        for (left, remark), cards in sorted(alike.items())
    ]
    note = f"You have {deadwood(hand)} now. Each figure is what you would have after a discard."
    if not options:
        note = "No one card would make a meld yet. Keep pairs, and cards that are close in a suit."
    if gone := completing(hand) & (mask_of(view.discards) & ~upcard | reading.known):
        note += f" Do not wait for the {_names(gone, 'or')}, which you have seen go."
    return Coaching("Cards that would improve your hand", ("Deadwood",), tuple(options), note)


def _before_a_discard(expert: Expert) -> Coaching:
    reading, discards, options = expert.reading, expert.discards(), []
    for card in discards:
        (clue, seen), risk = reading.clue(BIT[card]), reading.risk(BIT[card])
        remark = _REMARKS[clue].format(cards=_names(mask_of(seen)) if seen else "")
        options.append(Option((card,), (str(left_by(expert.view, card)), f"{risk:.0%}"), remark))
    outs = cards_in(sum(expert.outs(reading.hand ^ BIT[discards[0]])))
    return Coaching(
        "Which card to discard",
        ("Leaves", "Risk"),
        tuple(options),
        "A discard leaves that much deadwood. Its risk is the chance that your opponent melds it.",
        "These would improve what you keep:" if outs else "",
        outs,
    )


def _names(cards: Mask, conjunction: str = "and") -> str:
    return listed([card.name for card in cards_in(cards)], conjunction)

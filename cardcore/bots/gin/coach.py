"""The coach at Gin Rummy: the cards that would improve a hand, and how safe each discard is."""

from collections import defaultdict
from random import Random

from cardcore.bots.coaching import Coaching, Option
from cardcore.bots.gin.expert import Expert
from cardcore.bots.gin.reading import FAIRLY_SAFE, RISKY, Clue, Reading, completing
from cardcore.bots.gin.reasons import meld_broken_by, meld_name, meld_with
from cardcore.cards import Card
from cardcore.games.gin import HAND, KNOCKS, GinRummyView, best_knock, left_by
from cardcore.games.melds import BIT, Mask, cards_in, deadwood, deadwood_after, mask_of
from cardcore.wording import listed

_CLUES = {
    Clue.DEAD: "No meld is left for it.",
    Clue.TAKEN: "They took the {cards}.",
    Clue.OPEN: "The cards that go with it are unseen.",
    Clue.DISCARDED: "They discarded the {cards}.",
    Clue.PASSED: "They passed the {cards}.",
    Clue.SCARCE: "Few melds are left for it.",
    Clue.NONE: "",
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
    """The best knock has a row of its own, apart from the discard of the same card."""
    view, reading, discards, options = expert.view, expert.reading, expert.discards(), []
    outs = cards_in(sum(expert.outs(reading.hand ^ BIT[discards[0]])))
    if card := best_knock(view):
        left = left_by(view, card)
        remark, outs = ("Knock with it.", outs) if left else ("Go gin with it.", ())
        options.append(Option((KNOCKS[card],), (str(left), ""), remark))
    for card in discards:
        figures = str(left_by(view, card)), f"{reading.risk(BIT[card]):.0%}"
        options.append(Option((card,), figures, _remark(reading, card)))
    return Coaching(
        "Which card to discard",
        ("Leaves", "Risk"),
        tuple(options),
        "A discard leaves that much deadwood. Its risk is the chance that your opponent melds it.",
        "These would improve what you keep:" if outs else "",
        outs,
    )


def _remark(reading: Reading, card: Card) -> str:
    """The risk alone decides what a discard is called, so the words rank as the figures do."""
    if meld := meld_broken_by(card, reading.hand):
        return f"It breaks up your {meld_name(meld)}."
    (clue, seen), risk = reading.clue(BIT[card]), reading.risk(BIT[card])
    grades = {"Safe.": not risk, "Fairly safe.": risk <= FAIRLY_SAFE, "Risky.": risk > RISKY}
    grade = next((words for words, is_so in grades.items() if is_so), "")
    why = _CLUES[clue].format(cards=_names(mask_of(seen)) if seen else "")
    return f"{grade} {why}".strip() or "No clue either way."


def _names(cards: Mask, conjunction: str = "and") -> str:
    return listed([card.name for card in cards_in(cards)], conjunction)

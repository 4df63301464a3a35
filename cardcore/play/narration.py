"""A match in words. Everything here is worked out from the visitor's view alone."""

from collections.abc import Iterable, Sequence

from cardcore.cards import Card
from cardcore.games import GoFishView, HeartsView, Move, SpadesView, View
from cardcore.games.events import Asked, Booked, Draw, Drew, Event, PondEmpty
from cardcore.games.moves import plural
from cardcore.games.trickgame import TrickView
from cardcore.play.match import YOU
from cardcore.wording import counted, listed

_NAMES = {
    2: ("You", "North"),
    3: ("You", "West", "East"),
    4: ("You", "West", "North", "East"),
    5: ("You", "West", "Northwest", "Northeast", "East"),
}
_PASSES = {1: "left, to West", 2: "across, to North", 3: "right, to East"}
_AMOUNTS = ("none", "one", "two", "three")


def names_of(view: View) -> Sequence[str]:
    """Each seat's name, clockwise from the visitor's."""
    return _NAMES[len(view.hand_sizes)]


def tell_move(before: View, move: Move, after: View) -> str:
    """What the visitor saw when the seat to move in ``before`` made its move."""
    if isinstance(before, GoFishView) and isinstance(after, GoFishView):
        return " ".join(tell_events(after.events[len(before.events) :], names_of(after)))
    name = names_of(before)[before.turn]
    if not isinstance(move, Card):
        return f"{name} bid {move or 'nil'}."
    if isinstance(before, HeartsView) and isinstance(after, HeartsView) and before.is_passing:
        return _tell_pass(before, after)
    assert isinstance(after, TrickView)
    taken = "" if after.trick else f" {_tell_trick(before, after)}"
    return f"{name} played the {move.name}.{taken}"


def tell_events(events: Iterable[Event], names: Sequence[str]) -> list[str]:
    """Go Fish, a line for each ask with all that followed from it."""
    lines: list[str] = []
    for event in events:
        if isinstance(event, Asked) or not lines:
            lines.append(_tell_event(event, names))
        else:
            lines[-1] += f" {_tell_event(event, names)}"
    return lines


def prompt(view: View) -> str:
    """What the visitor should do now, or who is to move."""
    if view.turn != YOU:
        is_passing = isinstance(view, HeartsView) and view.is_passing
        return "The others are passing." if is_passing else f"{names_of(view)[view.turn]}’s turn."
    if isinstance(view, GoFishView):
        who = "a player, then " if sum(map(bool, view.hand_sizes[1:])) > 1 else ""
        return f"Your ask: pick {who}a card of the rank you want."
    if isinstance(view, HeartsView) and view.is_passing:
        return f"Pick three cards to pass {_PASSES[view.pass_offset]}."
    if isinstance(view, SpadesView) and view.is_bidding:
        return "Your bid: how many tricks will you take?"
    return "Your turn." if isinstance(view, TrickView) and view.trick else "Your lead."


def headline(view: View) -> str:
    """The result of the match if it is over, and otherwise of the last deal."""
    names = names_of(view)
    if isinstance(view, SpadesView):
        if view.is_over:
            return "You and North win!" if YOU in view.winners else "West and East win."
        ours, theirs = view.deal_scores[-1][:2]
        return f"Deal over: {ours:+} to you and North, {theirs:+} to West and East."
    if view.winners == (YOU,):
        return "You win!"
    if view.is_over:
        winners = [names[seat] for seat in view.winners]
        return f"{listed(winners)} {'wins' if len(winners) == 1 else 'share the win'}."
    if isinstance(view, HeartsView) and max(view.scores) >= view.rules.target:
        return "A tie for the lowest score, so play goes on."
    if isinstance(view, HeartsView) and view.last_deal and view.last_deal.shooter is not None:
        return f"{names[view.last_deal.shooter]} shot the moon!"
    return f"Deal over: you scored {counted(view.deal_scores[-1][YOU], 'point')}."


def tallies(view: View, *, of_last_deal: bool) -> list[str]:
    """How each seat is doing in this deal, or did in the last."""
    if isinstance(view, HeartsView):
        points = view.last_deal.points if of_last_deal and view.last_deal else view.points
        return [counted(taken, "point") for taken in points]
    if isinstance(view, SpadesView):
        if view.is_bidding and not of_last_deal:
            return ["to bid" if bid is None else f"bid {bid or 'nil'}" for bid in view.bids]
        deal = view.last_deal if of_last_deal and view.last_deal else view
        return [
            f"won {won} of {bid}" if bid else f"nil, won {won}"
            for bid, won in zip(deal.bids, deal.tricks_won, strict=True)
        ]
    return [counted(view.scores[YOU], "book"), *(counted(n, "card") for n in view.hand_sizes[1:])]


def advice(view: View, moves: Sequence[Move]) -> str:
    """A hint's moves, as something to do."""
    move = moves[0]
    if isinstance(move, Card):
        verb = "pass" if isinstance(view, HeartsView) and view.is_passing else "play"
        return f"{verb} {_the(card for card in moves if isinstance(card, Card))}"
    if isinstance(move, int):
        return f"bid {move or 'nil'}"
    return f"ask {names_of(view)[move.seat]} for {plural(move.rank)}"


def _the(cards: Iterable[Card]) -> str:
    return listed([f"the {card.name}" for card in cards])


def _tell_pass(before: HeartsView, after: HeartsView) -> str:
    if after.received:
        return f"{names_of(after)[-after.pass_offset]} passed you {_the(after.received)}."
    return f"You passed {_the(after.passed)}." if before.turn == YOU != after.turn else ""


def _tell_trick(before: View, after: TrickView) -> str:
    assert after.last_trick
    winner, points = after.last_trick.winner, 0
    if isinstance(before, HeartsView) and isinstance(after, HeartsView):
        ended = after.last_deal if after.deal_scores != before.deal_scores else None
        points = (ended or after).points[winner] - before.points[winner]
    extra = f" and {counted(points, 'point')}" if points else ""
    return f"{names_of(after)[winner]} took the trick{extra}."


def _tell_event(event: Event, names: Sequence[str]) -> str:
    name = names[event.seat]
    match event:
        case Asked(target=target, rank=rank, given=given):
            asked = f"{name} asked {'you' if target == YOU else names[target]} for {plural(rank)}"
            return f"{asked} and got {_AMOUNTS[given]}." if given else f"{asked}: go fish!"
        case Drew(why=why, card=card):
            drew = f"drew the {card.name}" if card else "drew a card"
            return {
                Draw.MISSED: f"{name} {drew}.",
                Draw.CAUGHT: f"{name} {drew}: a catch!",
                Draw.EMPTY_HAND: f"{name} had no cards and {drew}.",
                Draw.NOBODY_TO_ASK: f"{name} had nobody to ask and {drew}.",
            }[why]
        case PondEmpty():
            return "The pond is empty."
        case Booked(rank=rank):
            return f"{name} laid down the {plural(rank)}."
        case _:
            return f"{name} had no cards to play with."

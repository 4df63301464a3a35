"""The Hearts expert: try each card or likely pass, both ducking and shooting for the moon."""

from collections import deque
from collections.abc import Callable, Collection
from functools import partial
from operator import add, mul, or_
from random import Random

from cardcore.bots.engine.cardsense import must_follow_and_lose, of_suit, ranked, stand_ins
from cardcore.bots.engine.expert import Wanted
from cardcore.bots.engine.imagine import Deals
from cardcore.bots.engine.playbook import load, player
from cardcore.bots.engine.rollout import Outcome
from cardcore.bots.engine.search import IMAGINED_DEALS, POINT, Effort, Search
from cardcore.bots.engine.stakes import Chance, Stakes
from cardcore.bots.engine.trial import Plan, Trial
from cardcore.bots.engine.worlds import Hands, all_of, certainly
from cardcore.bots.hearts import casual, passes
from cardcore.bots.hearts.facts import HeartsFacts
from cardcore.bots.hearts.rivals import careless_odds, missing_strength, moon_suspects, with_odds
from cardcore.bots.hearts.rollout import COIN_TOSSES, HeartsRollout, account_of
from cardcore.cards import Card, Suit
from cardcore.games import HeartsAccount, HeartsView
from cardcore.games.hearts import (
    JACK_OF_DIAMONDS,
    MOON,
    QUEEN_OF_SPADES,
    hearts_winners,
    points_taken,
    score_hearts,
)
from cardcore.games.tricks import HEIGHT, SEATS

MATCH_POINTS = 25  # the worth of winning the match with this deal, or of losing it

_IMAGINED_PLAYER = player(HeartsFacts, load("hearts"))
_TRIFLE = POINT // 20
# A point that moves from this seat to an average rival is worth 80 + 60 / 3: one POINT.
_OWN_POINT, _RIVALS_POINTS = 80, 60
_MOON_DOUBT = 10 * POINT  # real rivals spoil more moons than imagined ones do
_MOON_FEAR = 20 * POINT  # added to the cost of a rival's: real shooters do better, too
_PASSES_TRIED = 10
_ONE_LOOK = Effort(first_look=4096, second_look=0, patience=0)  # many tables pass at once


def weigh(view: HeartsView, rng: Random, effort: Effort, wanted: Wanted) -> Search:
    if view.is_passing:
        search = Search(_pass_plans(view, wanted, effort), _TRIFLE)
        effort = effort if effort.is_thorough else _ONE_LOOK
    else:
        search = _card_search(view)
    if len(search.plans) > 1 and (effort.is_thorough or not _is_plain_duck(view, search)):
        search.run(_imagine(view, rng), _worth(view), effort)
    return search


def stakes(view: HeartsView) -> Stakes:
    """Points are counted from the table's average, so that a moon counts for what it does."""

    def points(outcome: Outcome) -> float:
        scores = score_hearts(account_of(outcome))
        return sum(scores) / SEATS - scores[view.seat]

    def wins(outcome: Outcome) -> bool:
        return view.seat in winners_after(view, account_of(outcome))

    def loses(outcome: Outcome) -> bool:
        return bool(winners_after(view, account_of(outcome))) and not wins(outcome)

    cut = "Your choice cut the chance of winning the match in this deal from {best} to {worse}."
    raised = "Your choice raised the risk of losing the match in this deal from {best} to {worse}."
    tie = ""
    if max(map(add, view.scores, points_taken(view.tricks))) >= view.rules.target:
        tie = " A tie for the lowest score would keep the match going."
    return Stakes(points, [Chance(cut + tie, wins, 1), Chance(raised + tie, loses, -1)])


def is_settled(view: HeartsView) -> bool:
    """Whether every card that scores is in a past trick."""
    gone = [play.card for trick in view.tricks for play in trick.plays]
    is_jack_out = view.rules.jack_of_diamonds and JACK_OF_DIAMONDS not in gone
    return sum(points_taken(view.tricks)) == MOON and not is_jack_out


def winners_after(view: HeartsView, account: HeartsAccount) -> tuple[int, ...]:
    """Who has won the match, if anyone, should the deal end so."""
    scores = score_hearts(account, moon_subtracts=view.rules.moon_subtracts)
    return hearts_winners(tuple(map(add, view.scores, scores)), view.rules.target)


def _is_plain_duck(view: HeartsView, search: Search) -> bool:
    """Whether every card follows suit and loses, with no moon, jack or match to think of."""
    if view.rules.jack_of_diamonds or any(plan.shoots for plan in search.plans):
        return False
    if QUEEN_OF_SPADES in view.legal_moves and _may_end(view):  # she could end a losing match
        return False
    return must_follow_and_lose(view, None) and sum(map(bool, points_taken(view.tricks))) != 1


def _may_end(view: HeartsView) -> bool:
    """Whether this deal could take someone to the target."""
    return max(view.scores) + MOON >= view.rules.target


def _card_search(view: HeartsView) -> Search:
    cards = ranked(view, partial(casual.pick, view))
    special = [QUEEN_OF_SPADES] + [JACK_OF_DIAMONDS] * view.rules.jack_of_diamonds
    alike = dict.fromkeys(cards, cards[0]) if is_settled(view) else stand_ins(view, cards, special)
    tried = list(dict.fromkeys(alike.values()))
    aims = (False, True) if len(tried) > 1 and _may_shoot(view, view.hand) else (False,)
    return Search([Plan((card,), shoots) for shoots in aims for card in tried], _TRIFLE, alike)


def _pass_plans(view: HeartsView, wanted: Wanted, effort: Effort) -> list[Plan]:
    ranking = passes.safest_first(view)
    asked = [next(cards for cards in ranking if set(moves).issubset(cards)) for moves in wanted]
    likely = ranking[: _PASSES_TRIED * (2 if effort.is_thorough else 1)]
    bold = [cards for cards in ranking if cards in asked] + passes.for_the_moon(view)
    return [Plan(cards) for cards in likely + asked] + [
        Plan(cards, shoots=True) for cards in bold if _may_shoot(view, set(view.hand) - set(cards))
    ]


def _may_shoot(view: HeartsView, hand: Collection[Card]) -> bool:
    """Whether the moon is open, and not so far off that trying it would be wasted thought."""
    penalties = points_taken(view.tricks)
    if any(penalties):
        return penalties[view.seat] == sum(penalties)
    court = sum(max(0, HEIGHT[card] - 10) for card in hand)
    longest = max(len(of_suit(hand, suit)) for suit in Suit)
    return 3 * (court + 2 * longest) >= 4 * len(hand)


def _imagine(view: HeartsView, rng: Random) -> Callable[[Trial], HeartsRollout]:
    """A way to play trials out on deals that fit the view, with rivals as they seem to be."""
    holder = view.seat if view.is_passing else (view.seat + view.pass_offset) % SEATS
    deals = Deals.seen_from(view, IMAGINED_DEALS, rng, {holder: view.passed})
    once = _rollout(view, deals.hands, IMAGINED_DEALS)
    once.luck = deque(rng.getrandbits(IMAGINED_DEALS) for _ in range(COIN_TOSSES))
    odds = careless_odds(view, once, _IMAGINED_PLAYER)
    once.careless = [with_odds(seat_odds, IMAGINED_DEALS, rng) for seat_odds in odds]
    for seat in moon_suspects(view, once):
        once.means_to_shoot[seat] = once.everywhere
        deals.fit(partial(missing_strength, seat, rng.getrandbits(IMAGINED_DEALS)))
    passed = [
        once.usual_pass(seat, _IMAGINED_PLAYER)
        if view.is_passing and seat != view.seat
        else certainly(view.passed, once.everywhere)
        for seat in range(SEATS)
    ]

    def play_out(trial: Trial) -> HeartsRollout:
        rollout = _rollout(view, trial.spread_hands(deals.hands), trial.size)
        rollout.luck = deque(map(trial.spread, once.luck))
        rollout.careless = list(map(trial.spread, once.careless))
        rollout.means_to_shoot = list(map(trial.spread, once.means_to_shoot))
        rollout.means_to_shoot[view.seat] = trial.shooting()
        if view.is_passing:
            sent = trial.spread_hands(passed)
            sent[view.seat] = list(map(or_, sent[view.seat], trial.cards()))
            rollout.exchange(sent, view.pass_offset)
        else:
            rollout.resume(view, trial.cards())
        rollout.play_out(_IMAGINED_PLAYER)
        return rollout

    return play_out


def _rollout(view: HeartsView, hands: Hands, size: int) -> HeartsRollout:
    queen_breaks = all_of(size) if view.rules.queen_breaks_hearts else 0
    jack = all_of(size) if view.rules.jack_of_diamonds else 0
    return HeartsRollout(hands, size, queen_breaks=queen_breaks, jack=jack)


def _worth(view: HeartsView) -> Callable[[Outcome], int]:
    """The rivals' points against this seat's, and who wins if that ends the match."""
    weights = _weights(view)
    may_end = _may_end(view)

    def worth(outcome: Outcome) -> int:
        account = account_of(outcome)
        # A moon that subtracts leaves the same gaps between the scores as one that adds.
        total: int = sum(map(mul, weights, score_hearts(account)))
        if (shooter := account.shooter) is not None:
            total -= _MOON_DOUBT if shooter == view.seat else _MOON_FEAR
        if may_end and (winners := winners_after(view, account)):
            total += POINT * (MATCH_POINTS if view.seat in winners else -MATCH_POINTS)
        return total

    return worth


def _weights(view: HeartsView) -> list[int]:
    """The worth of a point to each seat: most to the best-placed rival, more so near the end."""
    rivals = {seat: score for seat, score in enumerate(view.scores) if seat != view.seat}
    reach = 10 + max(0, view.rules.target - max(view.scores)) // 4
    best = min(rivals.values())
    threats = {
        s: 1000 * reach**2 // (reach**2 + (score - best) ** 2) for s, score in rivals.items()
    }
    shares = {seat: _RIVALS_POINTS * t // sum(threats.values()) for seat, t in threats.items()}
    return [shares.get(seat, -_OWN_POINT) for seat in range(SEATS)]

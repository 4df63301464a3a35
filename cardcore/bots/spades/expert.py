"""The Spades expert: try each bid or card, and keep the one likeliest to win the match."""

from collections.abc import Callable
from functools import partial
from math import isqrt
from random import Random

from cardcore.bots.engine.cardsense import must_follow_and_lose, ranked, stand_ins
from cardcore.bots.engine.expert import Wanted
from cardcore.bots.engine.imagine import Deals
from cardcore.bots.engine.playbook import load, player
from cardcore.bots.engine.rollout import Outcome
from cardcore.bots.engine.search import IMAGINED_DEALS, POINT, Effort, Search
from cardcore.bots.engine.stakes import Chance, Stakes
from cardcore.bots.engine.trial import Plan, Trial
from cardcore.bots.engine.worlds import Hands, Tally, all_of, anywhere, certainly
from cardcore.bots.spades import casual
from cardcore.bots.spades.bidding import finish_bidding, misfit, quarter_tricks
from cardcore.bots.spades.facts import SpadesFacts
from cardcore.bots.spades.rollout import Scorer, SpadesRollout
from cardcore.games import Blind, Move, Spades, SpadesView
from cardcore.games.spades import NIL, spades_winners
from cardcore.games.tricks import SEATS

_IMAGINED_PLAYER = player(SpadesFacts, load("spades"))
_TRIFLE = POINT * 3 // 10
_CERTAIN = 100_000  # the prospects of a match that is won
_POINTS_A_DEAL = 55  # about what a team scores
_SWING_A_DEAL = 110  # about how far a deal moves the gap between the teams


def weigh(view: SpadesView, rng: Random, effort: Effort, wanted: Wanted) -> Search:
    if view.is_bidding:
        search = Search(map(Plan, [*((bid,) for bid in _likely_bids(view)), *wanted]), _TRIFLE)
    else:
        alike = stand_ins(view, ranked(view, partial(casual.pick, view)))
        search = Search([Plan((card,)) for card in alike.values()], _TRIFLE, alike)
    if len(search.plans) > 1 and (effort.is_thorough or not _is_plain_loss(view)):
        search.run(partial(_play_out, view, _imagine(view, rng)), _worth(view), effort)
    return search


def stakes(view: SpadesView) -> Stakes:
    """Points are the team's lead, with bags at what they are likely to cost."""
    score = Scorer(view.rules, view.bags)

    def points(outcome: Outcome) -> float:
        ours, theirs, bag_burden = _scored(view, score, outcome)
        return ours - theirs - bag_burden

    def chance(outcome: Outcome) -> float:
        prospects = _prospects(view, *_scored(view, score, outcome))
        return min(max(0, (1 + prospects / _CERTAIN) / 2), 1)

    wording = "Your choice cut the chance of winning the match from about {best} to {worse}."
    return Stakes(points, [Chance(wording, chance, 1)])


def _is_plain_loss(view: SpadesView) -> bool:
    """Whether every card follows suit and loses, with no nil to save one for."""
    if view.is_bidding or any(casual.is_live_nil(view, seat) for seat in range(SEATS)):
        return False
    return must_follow_and_lose(view, Spades.trumps)


def _likely_bids(view: SpadesView) -> list[Move]:
    if Blind.NIL in view.legal_moves:
        return [Blind.LOOK, Blind.NIL]
    usual = quarter_tricks(certainly(view.hand, 1)).values(1)[0] // 4
    near = [usual + step for step in (0, 1, -1, 2, -2, 3)]
    bids = [bid for bid in near if bid > 0 and bid in view.legal_moves]
    return [*(bids or view.legal_moves[-1:]), NIL]


def _imagine(view: SpadesView, rng: Random) -> Hands:
    """Deals that fit the play so far, and as nearly as may be the bids that others saw to make."""
    deals = Deals.seen_from(view, IMAGINED_DEALS, rng)
    heard = {
        seat: bid
        for seat, bid in enumerate(view.bids)
        if bid is not None and seat != view.seat and not view.blind[seat]
    }
    if heard:
        deals.fit(lambda hands: misfit(hands, heard, all_of(IMAGINED_DEALS)))
    return deals.hands


def _play_out(view: SpadesView, imagined: Hands, trial: Trial) -> SpadesRollout:
    hands, everywhere = trial.spread_hands(imagined), trial.everywhere
    tried = [(plan.moves[0], block) for plan, block in trial.blocks()]
    made = [None if bid is None else Tally.of(bid, everywhere) for bid in view.bids]
    if view.is_bidding and view.hand:
        made[view.seat] = Tally.total((bid, block) for bid, block in tried if isinstance(bid, int))
    bids = finish_bidding(hands, made, everywhere)
    goes_blind = anywhere(block for move, block in tried if move is Blind.NIL)
    bids[view.seat] = bids[view.seat].where(everywhere ^ goes_blind)
    rollout = SpadesRollout(hands, trial.size, bids, view.rules)
    rollout.blind = [everywhere if is_blind else 0 for is_blind in view.blind]
    rollout.blind[view.seat] |= goes_blind
    if view.is_bidding:
        rollout.give_turn((view.deal_number - 1) % SEATS)
    else:
        rollout.resume(view, trial.cards())
    rollout.play_out(_IMAGINED_PLAYER)
    return rollout


def _worth(view: SpadesView) -> Callable[[Outcome], int]:
    """The team's prospects after an outcome, at the rate that points buy them in this deal."""
    score = Scorer(view.rules, view.bags)
    good, bad = (_prospects(view, n, -n, 0) for n in (_POINTS_A_DEAL, -_POINTS_A_DEAL))
    points_between, prospects_between = 4 * _POINTS_A_DEAL * POINT, good - bad

    def worth(outcome: Outcome) -> int:
        prospects = _prospects(view, *_scored(view, score, outcome))
        return prospects * points_between // prospects_between

    return worth


def _scored(view: SpadesView, score: Scorer, outcome: Outcome) -> tuple[int, int, int]:
    """The team's points, its rivals', and how much more its bags will cost it than theirs."""
    us = view.seat % 2
    (ours, our_bags), (theirs, their_bags) = score(outcome, us), score(outcome, 1 - us)
    return ours, theirs, our_bags - their_bags


def _prospects(view: SpadesView, our_points: int, their_points: int, bag_burden: int) -> int:
    """How well placed the seat's team is to win the match, after a deal that scores so."""
    ours, theirs = view.scores[view.seat] + our_points, view.scores[view.seat - 1] + their_points
    target = view.rules.target
    if spades_winners((ours, theirs), target):
        return (_CERTAIN if ours > theirs else -_CERTAIN) + ours - theirs
    # An S-shaped curve of the lead, which is steeper when fewer deals remain.
    lead = ours - theirs - bag_burden
    to_go = max(0, target - max(ours, theirs)) + _POINTS_A_DEAL // 2
    return lead + _CERTAIN * lead // isqrt(lead**2 + _SWING_A_DEAL**2 * to_go // _POINTS_A_DEAL)

"""The Spades expert: try each bid or card, and keep the one likeliest to win the match."""

from collections.abc import Callable
from math import isqrt
from random import Random

from cardcore.bots.engine.cardsense import distinct_cards, plays_so_far
from cardcore.bots.engine.imagine import Deals
from cardcore.bots.engine.playbook import load, player
from cardcore.bots.engine.rollout import Outcome
from cardcore.bots.engine.search import Trial
from cardcore.bots.engine.worlds import Hands, Tally, all_of, certainly
from cardcore.bots.spades.bidding import finish_bidding, misfit, quarter_tricks
from cardcore.bots.spades.facts import SpadesFacts
from cardcore.bots.spades.rollout import Scorer, SpadesRollout
from cardcore.cards import Card, Suit
from cardcore.games import SpadesView
from cardcore.games.spades import NIL, spades_winners
from cardcore.games.tricks import SEATS

_CERTAIN = 100_000  # the worth of a match that is won
_POINTS_A_DEAL = 55  # about what a team scores
_SWING_A_DEAL = 110  # about how far a deal moves the gap between the teams


def decide(view: SpadesView, rng: Random) -> tuple[Card | int]:
    return (_choose_bid(view, rng) if view.is_bidding else _choose_card(view, rng),)


def _choose_bid(view: SpadesView, rng: Random) -> int:
    usual = quarter_tricks(certainly(view.hand, 1), 1).values(1)[0] // 4
    near = [bid for bid in range(max(1, usual - 2), usual + 4) if bid in view.legal_moves]
    options = [*(near or range(1, len(view.legal_moves))[-1:]), NIL]
    trial = Trial(len(options))
    bids = _bids_made(view, trial)
    bids[view.seat] = Tally.total((bid, trial.block(n)) for n, bid in enumerate(options))
    rollout = _rollout(view, _imagine(view, trial, rng), bids, trial)
    rollout.give_turn((view.deal_number - 1) % SEATS)
    return options[_best(view, trial, rollout)]


def _choose_card(view: SpadesView, rng: Random) -> Card:
    options = sorted(distinct_cards(view), key=lambda card: card.suit is Suit.SPADES)
    if len(options) == 1:
        return options[0]
    trial = Trial(len(options))
    rollout = _rollout(view, _imagine(view, trial, rng), _bids_made(view, trial), trial)
    rollout.replay(plays_so_far(view))
    rollout.give_turn(view.seat)
    rollout.play(trial.cards(options))
    return options[_best(view, trial, rollout)]


def _imagine(view: SpadesView, trial: Trial, rng: Random) -> Hands:
    """Deals that fit the play so far, and as nearly as may be the others' bids."""
    deals = Deals.seen_from(view, trial.deals, rng)
    heard = {s: bid for s, bid in enumerate(view.bids) if bid is not None and s != view.seat}
    if heard:
        deals.fit(lambda hands: misfit(hands, heard, all_of(trial.deals)))
    return trial.spread_hands(deals.hands)


def _bids_made(view: SpadesView, trial: Trial) -> list[Tally | None]:
    return [None if bid is None else Tally.of(bid, trial.everywhere) for bid in view.bids]


def _rollout(
    view: SpadesView, hands: Hands, bids: list[Tally | None], trial: Trial
) -> SpadesRollout:
    all_bids = finish_bidding(hands, bids, trial.everywhere)
    return SpadesRollout(hands, trial.size, all_bids, nil_helps=view.rules.failed_nil_helps)


def _best(view: SpadesView, trial: Trial, rollout: SpadesRollout) -> int:
    rollout.play_out(player(SpadesFacts, load("spades")))
    return trial.best(rollout, _prospects(view))


def _prospects(view: SpadesView) -> Callable[[Outcome], int]:
    """A function for how well placed an outcome leaves the seat's team to win the match."""
    score = Scorer(view.bags, nil_helps=view.rules.failed_nil_helps)
    us, them, target = view.seat % 2, 1 - view.seat % 2, view.rules.target

    def worth(outcome: Outcome) -> int:
        (our_points, our_bags), (their_points, their_bags) = (
            score(outcome, us),
            score(outcome, them),
        )
        ours, theirs = view.scores[us] + our_points, view.scores[them] + their_points
        if spades_winners((ours, theirs), target):
            return (_CERTAIN if ours > theirs else -_CERTAIN) + ours - theirs
        # An S-shaped curve of the lead, which is steeper when fewer deals remain.
        lead = ours - our_bags - theirs + their_bags
        to_go = max(0, target - max(ours, theirs)) + _POINTS_A_DEAL // 2
        return _CERTAIN * lead // isqrt(lead**2 + _SWING_A_DEAL**2 * to_go // _POINTS_A_DEAL)

    return worth

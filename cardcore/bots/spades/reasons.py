"""Why a bid or a card is good in Spades."""

from collections.abc import Iterator, Sequence
from functools import partial
from statistics import fmean

from cardcore.bots.engine.cardsense import (
    is_beaten,
    is_last_of_a_live_suit,
    is_master,
    of_suit,
    playable,
)
from cardcore.bots.engine.contrast import Contrast, most_telling
from cardcore.bots.engine.reasons import Measure, Reasons, for_a_loser, in_order, suit_name
from cardcore.bots.engine.rollout import Outcome, Taken
from cardcore.bots.engine.search import Search
from cardcore.bots.engine.trial import Plan
from cardcore.bots.engine.worlds import Worlds
from cardcore.bots.spades.casual import is_live_nil, tricks_needed, wants_tricks
from cardcore.bots.spades.rollout import BAG_COST, Scorer
from cardcore.cards import Card, Suit
from cardcore.games import Blind, SpadesView
from cardcore.games.spades import NIL, NIL_BONUS, spades_winners
from cardcore.games.tricks import HEIGHT, SEATS, partner_of, winning_play
from cardcore.wording import counted

_SPADES = Suit.SPADES
_GIVES_UP = "It gives up your nil, because your team gains more from the trick."
_MATCH_POINTS = 100
_CONTRACT_POINTS = 120  # between making a usual bid and being set


def explain(view: SpadesView, search: Search, against: Plan | None) -> Reasons:
    """Every reason for the search's best plan, starting with how it beat ``against``."""
    (move,) = search.best.moves
    last_words = for_close_call(view, move) if isinstance(move, Card) else iter(())
    first_words = partial(_for_plan, view, search)
    contrasts = partial(_contrasts, view, search)
    return in_order(search, against, list(_measures(view)), first_words, contrasts, last_words)


def _contrasts(view: SpadesView, search: Search, chosen: Plan) -> Reasons:
    def wins(trick: Taken) -> Worlds:
        return trick.takers[view.seat]

    def team_wins(trick: Taken) -> Worlds:
        return wins(trick) | trick.takers[partner_of(view.seat)]

    def taken(plan: Plan, seats: Sequence[int]) -> float:
        outcomes = search.outcomes[search.plan_for(plan.moves)]
        return fmean(sum(outcome[SEATS + seat] for seat in seats) for outcome in outcomes)

    (move,) = chosen.moves
    if isinstance(move, Card):
        team = view.seat, partner_of(view.seat)
        sign = 1 if taken(search.best, team) > taken(chosen, team) else -1
        contrast = Contrast(view, search, chosen)
        yield from most_telling(
            contrast.this_trick(
                "In trials your team takes this trick in {ours} of deals with {best}, against "
                "{theirs} with {other}.",
                team_wins,
                sign,
            ),
            contrast.kept_card(
                "If you keep the {card}, it later wins a trick in {more} of trials, against {less} "
                "for the {other}.",
                wins,
                sign,
            ),
        )
    elif move in (NIL, Blind.NIL):
        share = fmean(outcome[SEATS + view.seat] > 0 for outcome in search.outcomes[chosen])
        yield f"In trials your nil fails in {share:.0%} of deals."
    elif search.best.moves[0] not in (NIL, Blind.NIL):
        yield f"In trials this hand takes {taken(search.best, [view.seat]):.1f} tricks on average."


def _for_plan(view: SpadesView, search: Search, plan: Plan) -> Reasons:
    (move,) = plan.moves
    if isinstance(move, Card):
        yield from for_card(view, move)
    elif move in (NIL, Blind.NIL) and (outcomes := search.outcomes[plan]):
        share = sum(not outcome[SEATS + view.seat] for outcome in outcomes) / len(outcomes)
        yield f"In trials you make nil in {share:.0%} of deals, which is worth the risk."


def _measures(view: SpadesView) -> Iterator[Measure]:
    score, me = Scorer(view.rules, view.bags), view.seat
    us, them = me % 2, 1 - me % 2

    def winners(outcome: Outcome) -> tuple[int, ...]:
        totals = tuple(view.scores[team] + score(outcome, team)[0] for team in (0, 1))
        return spades_winners(totals, view.rules.target)

    def is_made(outcome: Outcome, team: int) -> bool:
        return score.account(outcome, team).contract >= 0

    yield Measure(
        "In trials you win the match in {ours} of deals with {best}, against {theirs} with "
        "{other}.",
        lambda o: us in winners(o),
        _MATCH_POINTS,
        is_cause=False,
    )
    yield Measure(
        "In trials you lose the match in {ours} of deals with {best}, against {theirs} with "
        "{other}.",
        lambda o: them in winners(o),
        -_MATCH_POINTS,
        is_cause=False,
    )
    nil = 2 * NIL_BONUS
    if is_live_nil(view, me):
        yield Measure(
            "In trials you take no trick in {ours} of deals with {best}, against {theirs} with "
            "{other}.",
            lambda o: not o[SEATS + me],
            nil,
        )
    if is_live_nil(view, partner := partner_of(me)):
        yield Measure(
            "In trials your partner makes nil in {ours} of deals with {best}, against {theirs} "
            "with {other}.",
            lambda o: not o[SEATS + partner],
            nil,
        )
    if nils := [SEATS + seat for seat in (them, them + 2) if is_live_nil(view, seat)]:
        yield Measure(
            "In trials a rival's nil fails in {ours} of deals with {best}, against {theirs} with "
            "{other}.",
            lambda o: any(o[won] for won in nils),
            nil,
        )
    yield Measure(
        "In trials your team makes its bid in {ours} of deals with {best}, against {theirs} "
        "with {other}.",
        lambda o: is_made(o, us),
        _CONTRACT_POINTS,
    )
    yield Measure(
        "In trials the other team is set in {ours} of deals with {best}, against {theirs} "
        "with {other}.",
        lambda o: not is_made(o, them),
        _CONTRACT_POINTS,
    )
    if not view.rules.no_bag_penalty:
        yield Measure(
            "In trials your team takes {ours} bags on average with {best}, against {theirs} with "
            "{other}.",
            lambda o: score.account(o, us).bags,
            -BAG_COST,
            is_average=True,
        )
        yield Measure(
            "In trials the other team takes {ours} bags on average with {best}, against {theirs} "
            "with {other}.",
            lambda o: score.account(o, them).bags,
            BAG_COST,
            is_average=True,
        )
    yield Measure(
        "In trials your team scores {ours} points on average with {best}, against {theirs} "
        "with {other}.",
        lambda o: score(o, us)[0],
        1,
        is_cause=False,
        is_average=True,
    )


def for_card(view: SpadesView, card: Card) -> Reasons:
    """What a player would say first, where the trick could be won."""
    winners = [other for other in playable(view) if not is_beaten(view, other, _SPADES)]
    if not view.trick or not winners:
        return
    leader, partner = winning_play(view.trick, _SPADES).seat, partner_of(view.seat)
    needed, is_last = tricks_needed(view, view.seat), len(view.trick) == SEATS - 1
    if is_live_nil(view, view.seat):
        if card not in winners:
            yield "It cannot win the trick, so your nil stays alive."
        elif is_last:
            is_forced = len(winners) == len(view.legal_moves)
            yield "Every card wins the trick, so your nil is lost." if is_forced else _GIVES_UP
    elif card in winners:
        if leader == partner and is_live_nil(view, partner):
            yield "It overtakes your partner, who bid nil."
        if needed and is_last and leader != partner and view.bids[view.seat] != NIL:
            yield f"It wins the trick, and your team needs {counted(needed, 'trick')}."
    elif is_live_nil(view, leader):
        if leader != partner:
            yield "It leaves an opponent who bid nil winning the trick."
    elif leader == partner:
        yield "It leaves your partner winning the trick."
    elif not wants_tricks(view) and not needed:
        yield "Your team needs no more tricks, so this one would be a bag."


def for_close_call(view: SpadesView, card: Card) -> Reasons:
    """What is left to say for a card that the trials did not set apart."""
    wants = wants_tricks(view) and not is_live_nil(view, view.seat)
    yield from _for_its_height(view, card, wants)
    if card.suit is not _SPADES and is_last_of_a_live_suit(card, view):
        if not wants:
            yield f"It is your last {suit_name(card)}, so you can discard when that suit is led."
        elif of_suit(view.hand, _SPADES):
            yield f"It is your last {suit_name(card)}, so you can trump when that suit is led."
    yield from for_a_loser(view, card, _SPADES)


def _for_its_height(view: SpadesView, card: Card, wants: bool) -> Reasons:
    """Why to play so high or low, for a seat that ``wants`` tricks or for one that does not."""
    suit = sorted(of_suit(view.hand, card.suit), key=HEIGHT.__getitem__)
    is_lowest, name = card is suit[0] and len(suit) > 1, suit_name(card)
    if is_beaten(view, card, _SPADES):
        if wants and is_lowest:
            if winning_play(view.trick, _SPADES).seat == partner_of(view.seat):
                yield f"Your partner is winning the trick, so save your higher {name}s."
            else:
                yield f"It gives up this trick cheaply, and saves your higher {name}s."
        if not wants and card is suit[-1]:
            yield f"It sheds your highest {suit_name(card)} on a trick that it cannot win."
    elif wants and view.trick and card.suit is not view.trick[0].card.suit:
        yield "It trumps the trick."
    elif wants and is_master(card, view):
        yield f"No other hand has a higher {suit_name(card)}."
    elif not view.trick and is_lowest and not is_master(card, view):
        yield (
            f"It leads low, and keeps your higher {name}s."
            if wants
            else "It leads low, and you want no trick."
        )
    elif wants and view.trick:
        yield _for_going_ahead(view, card if is_lowest else None)


def _for_going_ahead(view: SpadesView, lowest: Card | None) -> str:
    """For a card that beats the trick so far, but could be beaten. It may be its suit's lowest."""
    seat, best = winning_play(view.trick, _SPADES)
    if lowest and len(view.trick) < SEATS - 1:
        return (
            f"It plays low with others still to come, and saves your higher {suit_name(lowest)}s."
        )
    if seat == partner_of(view.seat):
        return f"It beats your partner's {best.name}, and you want tricks."
    return f"It beats the {best.name}, and you want tricks."

"""Why a bid or a card is good in Spades."""

from collections.abc import Iterator

from cardcore.bots.engine.cardsense import is_beaten, is_master, of_suit, playable
from cardcore.bots.engine.reasons import (
    ALL_ALIKE,
    CLOSE_CALL,
    Measure,
    Reasons,
    for_any_card,
    from_trials,
    suit_name,
)
from cardcore.bots.engine.rollout import Outcome
from cardcore.bots.engine.search import Search
from cardcore.bots.engine.trial import Plan
from cardcore.bots.spades.casual import is_live_nil, tricks_needed, wants_tricks
from cardcore.bots.spades.rollout import BAG_COST, Scorer
from cardcore.cards import Card, Suit
from cardcore.games import Blind, SpadesView
from cardcore.games.spades import NIL, NIL_BONUS, partner_of, spades_winners
from cardcore.games.tricks import HEIGHT, SEATS, winning_play
from cardcore.wording import counted

_SPADES = Suit.SPADES
_GIVES_UP = "It gives up your nil, because your team gains more from the trick."
_MATCH_POINTS = 100
_CONTRACT_POINTS = 120  # between making a usual bid and being set


def explain(view: SpadesView, search: Search, against: Plan | None) -> Reasons:
    """Every reason for the search's best plan, starting with how it beat ``against``."""
    (move,) = search.best.moves
    measures = list(_measures(view))
    if against:
        yield from from_trials(search, measures, [against])
    if isinstance(move, Card):
        yield from for_card(view, move)
    elif move in (NIL, Blind.NIL) and (outcomes := search.outcomes[search.best]):
        share = sum(not outcome[SEATS + view.seat] for outcome in outcomes) / len(outcomes)
        yield f"In trials you make nil in {share:.0%} of deals, which is worth the risk."
    if len(search.plans) == 1:
        yield ALL_ALIKE
    yield from from_trials(search, measures, search.plans)
    if isinstance(move, Card):
        yield from for_close_call(view, move)
    yield CLOSE_CALL


def _measures(view: SpadesView) -> Iterator[Measure]:
    score, me = Scorer(view.rules, view.bags), view.seat
    us, them = me % 2, 1 - me % 2

    def winners(outcome: Outcome) -> tuple[int, ...]:
        totals = tuple(view.scores[team] + score(outcome, team)[0] for team in (0, 1))
        return spades_winners(totals, view.rules.target)

    def is_made(outcome: Outcome, team: int) -> bool:
        return score.account(outcome, team).contract >= 0

    yield Measure("you win the match", lambda o: us in winners(o), _MATCH_POINTS)
    yield Measure("you lose the match", lambda o: them in winners(o), -_MATCH_POINTS)
    nil = 2 * NIL_BONUS
    if is_live_nil(view, me):
        yield Measure("you take no trick", lambda o: not o[SEATS + me], nil)
    if is_live_nil(view, partner := partner_of(me)):
        yield Measure("your partner makes nil", lambda o: not o[SEATS + partner], nil)
    if nils := [SEATS + seat for seat in (them, them + 2) if is_live_nil(view, seat)]:
        yield Measure("a rival's nil fails", lambda o: any(o[won] for won in nils), nil)
    yield Measure("your team makes its bid", lambda o: is_made(o, us), _CONTRACT_POINTS)
    yield Measure("the other team is set", lambda o: not is_made(o, them), _CONTRACT_POINTS)
    if not view.rules.no_bag_penalty:
        yield Measure("your team takes {} bags", lambda o: score.account(o, us).bags, -BAG_COST)
        yield Measure(
            "the other team takes {} bags", lambda o: score.account(o, them).bags, BAG_COST
        )
    yield Measure("your team scores {} points", lambda o: score(o, us)[0], 1)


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
    suit = sorted(of_suit(view.hand, card.suit), key=HEIGHT.__getitem__)
    wants = wants_tricks(view) and not is_live_nil(view, view.seat)
    if is_beaten(view, card, _SPADES):
        if wants and card is suit[0] and len(suit) > 1:
            yield f"It gives up this trick cheaply, and saves your higher {suit_name(card)}s."
        if not wants and card is suit[-1]:
            yield f"It sheds your highest {suit_name(card)} on a trick that it cannot win."
    elif wants and view.trick and card.suit is not view.trick[0].card.suit:
        yield "It trumps the trick."
    elif wants and is_master(card, view):
        yield f"No other hand has a higher {suit_name(card)}."
    elif not view.trick and card is suit[0] and len(suit) > 1 and not is_master(card, view):
        aim = f"keeps your higher {suit_name(card)}s" if wants else "you want no trick"
        yield f"It leads low, and {aim}."
    elif wants and view.trick:
        yield f"It beats the {winning_play(view.trick, _SPADES).card.name}, and you want tricks."
    yield from for_any_card(view, card, _SPADES)

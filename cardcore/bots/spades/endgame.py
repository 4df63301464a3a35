"""How the casual player's bid changes in a deal that may end the match."""

from cardcore.cards import BY_CODE
from cardcore.games import SpadesView
from cardcore.games.spades import BLIND_NIL_BONUS, NIL, NIL_BONUS
from cardcore.games.tricks import SEATS, TRICKS_IN_A_DEAL, partner_of

_A_USUAL_BID = 3  # supposed of a seat that has yet to bid
_MARGIN = 2  # points, as the rivals may take a bag
_NIL_AT_A_PINCH = 2  # the most tricks that a hand may be worth


def fitted_to_the_score(view: SpadesView, usual: int) -> int:
    """The bid to make in place of the hand's ``usual`` one, which is legal.

    A team that is going out risks no more than it needs. If the rivals are going out ahead, the
    usual bid is lost already, so it bids enough to pass them, or goes nil, or bids to set them.
    """
    me, partner, highest = view.seat, partner_of(view.seat), len(view.legal_moves) - 1
    bids = [_A_USUAL_BID if bid is None else bid for bid in view.bids]
    rivals = [bids[(me + step) % SEATS] for step in (1, 3)]
    theirs = _score_if_made(view, bids, me - 1)

    def wins(bid: int) -> bool:
        ours = _score_if_made(view, [*bids[:me], bid, *bids[me + 1 :]], me)
        return ours >= max(view.rules.target, theirs + _MARGIN)

    enough = next((bid for bid in range(1, highest + 1) if wins(bid)), None)
    is_teams_last = view.bids[partner] is not None
    if wins(usual):
        return enough if enough and is_teams_last and enough <= max(usual, 1) else usual
    if theirs < view.rules.target:
        return usual
    to_set = max(usual, TRICKS_IN_A_DEAL + 1 - sum(rivals) - bids[partner])
    if NIL in rivals:  # that may fail by itself, so only a small stretch is worth it
        stretch = enough if enough == usual + 1 else usual
    else:
        stretch = min(enough or highest, to_set)
    could_go_nil = usual <= _NIL_AT_A_PINCH and BY_CODE["AS"] not in view.hand
    if could_go_nil and bids[partner] != NIL and wins(NIL) and stretch != usual + 1:
        return NIL
    return stretch if is_teams_last else usual


def _score_if_made(view: SpadesView, bids: list[int], seat: int) -> int:
    """The total of the seat's team, should it make these bids exactly."""
    return view.scores[seat] + sum(
        10 * bids[each] or (BLIND_NIL_BONUS if view.blind[each] else NIL_BONUS)
        for each in (seat, partner_of(seat))
    )

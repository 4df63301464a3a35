"""A position of Crazy Eights on one line."""

from collections import Counter

from cardcore.games.crazyeights import CrazyEights, pack_for
from cardcore.snapshots import write_cards
from tests.games.helpers import cards


def eights(*hands, top, stock="", rest_to=None, **rules):
    """Seat 0 is to move. The stock is given from its top.

    The cards that are not named go to seat ``rest_to``, or else under the top card if a stock is
    given, or else they are the stock.
    """
    hands, named = list(hands), cards(" ".join([*hands, top, stock]))
    rest = write_cards((Counter(pack_for(len(hands))) - Counter(named)).elements())
    piles = {"stock": " ".join(reversed(stock.split())), "discards": top}
    if rest_to is not None:
        hands[rest_to] += f" {rest}"
    elif stock:
        piles["discards"] = f"{rest} {top}"
    else:
        piles["stock"] = rest
    snapshot = CrazyEights(0, players=len(hands), **rules).snapshot()
    return CrazyEights.restore(snapshot | piles | {"hands": hands, "suit": top[1]})

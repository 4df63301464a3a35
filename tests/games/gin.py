"""A position of Gin Rummy on one line."""

from cardcore.cards import ALL_CARDS
from cardcore.games import GinRummy
from cardcore.snapshots import write_cards
from tests.games.helpers import cards

NO_MELDS = "2D 3D 5S 7C 8S 9D TH JC QS KD"


def gin(own, other=NO_MELDS, *, up="", stock="", stock_size=None, changes=(), **rules):
    """Seat 0 is to draw, or with eleven cards to discard. The stock is given from its top.

    The cards that are not named go under it, up to ``stock_size``, and then under the upcard.
    """
    named = cards(" ".join([own, other, up, stock]))
    rest = [card for card in ALL_CARDS if card not in named]
    under = len(rest) - (not up) if stock_size is None else stock_size - len(stock.split())
    discards = [*rest[under:], *cards(up)]
    position = {
        "hands": [own, other],
        "stock": write_cards([*rest[:under], *reversed(cards(stock))]),
        "discards": write_cards(discards),
        "discarded": ["", discards[-1].code],
    }
    return GinRummy.restore(GinRummy(0, **rules).snapshot() | position | dict(changes))

"""Positions of Euchre, written on one line."""

from cardcore.games.bowers import PACK
from cardcore.games.euchre import Euchre
from tests.games.helpers import play

ROUND = "pass pass pass pass"


def euchre(*hands, up, moves="", scores=(0, 0), **rules):
    """Seat 3 has dealt these cards, filled up to five each in pack order, and the moves follow."""
    full = [hand.split() for hand in (*hands, "", "", "", "")[:4]]
    rest = [card.code for card in PACK if card.code not in " ".join([*hands, up])]
    for hand in full * 5:
        if len(hand) < 5:
            hand.append(rest.pop(0))
    made = [team for team in (0, 1) for _ in range(scores[team])]  # each for one point
    makers = made + [None] * (-len(made) % 4)
    changes = {
        "hands": [" ".join(hand) for hand in full],
        "upcard": up,
        "deal_scores": [[int(n % 2 == maker) for n in range(4)] for maker in makers],
        "accounts": [
            {"upcard": up, "maker": n, "trumps": None if n is None else "S", "alone": False}
            | {"tricks_won": [2, 3, 0, 0] if n else [3, 2, 0, 0]}
            for n in makers
        ],
    }
    return play(Euchre.restore(Euchre(0, **rules).snapshot() | changes), moves)

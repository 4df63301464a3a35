from random import Random

import pytest

from cardcore.bots import choose_move
from cardcore.bots.hearts.casual import cards_to_pass
from cardcore.games import GAMES
from tests.bots.helpers import MOON_HAND, SIX_WINNERS, choices, hearts, spades
from tests.games.helpers import cards

QUEEN = "3C 4C 9C 2D 7D 9D 4S 9S QS 3H 6H 8H JH"
MIDDLING = "3C 8C KC 2D 7D QD 4H 9H AH 3S 6S 9S JS"
WEAK = "3C 8C TC 2D 7D QD 4H 9H JH 2H 3S 6S JS"
NO_CLUBS = "2D 7D 9D QD KD 4H 9H JH AH 3S 6S 9S JS"
# Seat 1 takes the queen and five hearts, and seat 0 plays last to each of its leads.
LAST_HAND = "3C 4C 2D 7D 9D 4S 5S 6S AS 3H 4H 9H KH"
RUNAWAY = "2C 3C AC 5C  KC 6C 7C 4C  KS QS 2S 4S  AD 2H 3D 2D  AH 5H 6H 3H"

POSITIONS = {
    "ducks as high as it can": (hearts(QUEEN, 1, "2C 5C AC 9C  8D"), "7D"),
    "drops the queen under the king": (hearts(QUEEN, 1, "2C 5C AC 9C  KS"), "QS"),
    "keeps the queen from winning": (hearts(QUEEN, 3, "2C 9C AC 5C  2S 3S 5S"), "9S"),
    "discards the queen": (
        hearts("3C 2D 7D 9D KD 4S 9S QS 2H 3H 6H 8H AH", 1, "2C 5C AC 3C  6C"),
        "QS",
    ),
    "leads low": (hearts(QUEEN, 1, "2C 5C 6C 9C"), "2D"),
    "cashes a jack of diamonds that counts": (
        hearts(QUEEN.replace("9D", "JD"), 3, "2C 9C AC 5C  3D 4D 5D", jack_of_diamonds=True),
        "JD",
    ),
    "goes up for a jack of diamonds that counts": (
        hearts(QUEEN.replace("9D", "AD"), 2, "2C AC 3C 5C  JD", jack_of_diamonds=True),
        "AD",
    ),
    "ducks one that does not": (hearts(QUEEN.replace("9D", "AD"), 2, "2C AC 3C 5C  JD"), "7D"),
    "takes hearts to stop a moon": (hearts(MOON_HAND, 2, f"{SIX_WINNERS}  AH 3H 5H 6H  QH"), "KH"),
    "stops a moon when playing last": (hearts(LAST_HAND, 3, f"{RUNAWAY}  TH 7H 8H"), "KH"),
    "keeps its stopper from a shooter": (hearts(LAST_HAND, 3, f"{RUNAWAY}  QC 8C 9C"), "AS"),
    "bids its tricks": (spades("AC KC 4C AD 5D 6D 3H 7H 8H AS KS 5S 2S"), "6"),
    "bids nil with nothing": (spades("2C 3C 5C 8C 2D 4D 6D 9D 3H 4H 7H 2S 4S"), "0"),
    "keeps the team to thirteen": (spades(MIDDLING, 2, "12 1"), "1"),
    "bids three on a middling hand": (spades(MIDDLING, 1, "3 3 3"), "3"),
    "bids one more to pass rivals who are going out": (
        spades(MIDDLING, 1, "3 3 3", scores=(440, 445)),
        "4",
    ),
    "bids to set rivals whom it cannot pass": (
        spades(MIDDLING, 1, "3 3 3", scores=(200, 490)),
        "5",
    ),
    "goes nil at a pinch when only that can win": (
        spades(WEAK, 1, "3 3 3", scores=(400, 460)),
        "0",
    ),
    "bids a weak hand's worth when the score is level": (spades(WEAK, 1, "3 3 3"), "1"),
    "bids no more than it needs to go out": (spades(MIDDLING, 1, "3 3 3", scores=(470, 200)), "1"),
    "leaves the stretch to a partner who has yet to bid": (
        spades(MIDDLING, 3, "3", scores=(440, 445)),
        "3",
    ),
    "cashes an ace": (spades(MIDDLING, 0, "3 3 3 3"), "AH"),
    "wins cheaply": (spades(MIDDLING, 1, "3 3 3 3", "2H 3H 8H"), "9H"),
    "leaves its partner's winner": (spades(MIDDLING, 1, "3 3 3 3", "5H KH 2H"), "4H"),
    "ducks on nil": (spades(MIDDLING, 1, "3 3 3 0", "TC 2C 5C"), "8C"),
    "leaves the trick to a rival's nil": (spades(MIDDLING, 1, "0 4 5 3", "9C 4C 5C"), "3C"),
    "spends no trump or ace on it": (spades(NO_CLUBS, 1, "0 4 5 3", "9C 4C 5C"), "2D"),
    "looks at its cards": (spades(MIDDLING, 2, "look 3 look 3", blind_nil=True), "look"),
    "bids blind nil when the match is all but lost": (
        spades(MIDDLING, 2, "look 3 look 3", blind_nil=True, scores=(200, 450)),
        "blind-nil",
    ),
    "wins with the king, not the ace beside it": (
        spades(MIDDLING.replace("8C", "AC"), 3, "3 3 3 3", "5C"),
        "KC",
    ),
    "takes no bag to cover a nil that is safe": (
        spades(MIDDLING, 0, "1 1 0 1", "AH 2H 3H 5H  2D AD 3D 4D  AC 2C 4C 3C  9C 5C 6C"),
        "8C",
    ),
    "covers its partner's nil": (spades(MIDDLING, 1, "4 0 4 4", "4C 9C 5C"), "KC"),
}


@pytest.mark.parametrize("name", POSITIONS)
def test_position(name):
    view, move = POSITIONS[name]
    assert choices(view, "casual") == {move}


def test_passes_the_dangerous_cards():
    view = hearts("3C 4C 9C 2D 7D 9D 4S QS AS 7H 8H 9H AH", passing=True)
    assert list(cards_to_pass(view)) == cards("QS AS AH")


@pytest.mark.parametrize(
    ("name", "casual_seats", "matches", "least_wins"),
    [("hearts", {0}, 20, 14), ("spades", {0, 2}, 20, 19), ("gofish", {0}, 100, 52)],
)
def test_beats_random_players(name, casual_seats, matches, least_wins):
    wins, rng = 0, Random(0)
    for seed in range(matches):
        game = GAMES[name](seed)
        while not game.is_over:
            if game.turn in casual_seats:
                game.play(choose_move(game.view(game.turn), rng, "casual"))
            else:
                game.play(rng.choice(game.legal_moves()))
        wins += 0 in game.winners
    assert wins >= least_wins

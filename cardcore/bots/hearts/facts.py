"""The words of the Hearts playbook."""

from itertools import islice

from cardcore.bots.engine.facts import Facts
from cardcore.bots.engine.worlds import (
    DECK,
    HEARTS,
    LOW_TO_HIGH,
    PLACE,
    SPADES,
    SUITS,
    Cards,
    Worlds,
    anywhere,
    certainly,
    without,
)
from cardcore.bots.hearts.rollout import HeartsRollout
from cardcore.games.hearts import (
    JACK_OF_DIAMONDS,
    QUEEN_OF_SPADES,
)

_QUEEN, _JACK = PLACE[QUEEN_OF_SPADES], PLACE[JACK_OF_DIAMONDS]
_COINS = 6
_NUMBER_OF_CARD = [LOW_TO_HIGH.index(place) * 2**_COINS // len(DECK) for place in range(len(DECK))]


class HeartsFacts(Facts[HeartsRollout]):
    """What the player to move can tell in Hearts."""

    def passing(self) -> Worlds:
        return self._if(self.rollout.is_passing)

    def careless(self) -> Worlds:
        return self.rollout.of_player(self.rollout.careless)

    def whim(self) -> Cards:
        """It is no higher than a card that is picked by tossing coins."""
        self.rollout.luck.rotate(_COINS)
        reaches = [self.everywhere]  # for each number, where the coins make at least that
        for coin in islice(self.rollout.luck, _COINS):
            reaches = [coin | w for w in reaches] + [coin & w for w in reaches]
        return list(map(reaches.__getitem__, _NUMBER_OF_CARD))

    def shooting(self) -> Worlds:
        """The player set out for the moon and can still reach it."""
        rollout = self.rollout
        return rollout.of_player(rollout.means_to_shoot) & rollout.of_player(rollout.clear_for_moon)

    def rival_near_moon(self) -> Worlds:
        """Another player has every point, and has several hearts or has led boldly."""
        near = self.rollout.near_moon
        return without(anywhere(near), self.rollout.of_player(near))

    def clean(self) -> Worlds:
        """The trick holds no points."""
        trick = self.rollout.trick
        return self.everywhere ^ (anywhere(trick[SUITS[HEARTS]]) | trick[_QUEEN])

    def queen_out(self) -> Worlds:
        """Another hand has the queen of spades."""
        return self._others[_QUEEN]

    def has_top_spade(self) -> Worlds:
        return anywhere(self.hand[_QUEEN + 1 :])

    def long_spades(self) -> Worlds:
        return self._lengths[SPADES][-1]

    def jack_in_trick(self) -> Worlds:
        """The trick holds the jack of diamonds, and it counts."""
        return self.rollout.trick[_JACK] & self.rollout.jack_counts

    def bonus(self) -> Cards:
        """It is the jack of diamonds, and that counts."""
        return certainly([JACK_OF_DIAMONDS], self.rollout.jack_counts)

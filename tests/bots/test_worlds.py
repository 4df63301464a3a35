"""The many-worlds machinery, checked world by world against plain code and the real rules."""

from collections import Counter, deque
from functools import partial
from itertools import islice
from math import sqrt
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardcore.bots.engine.cardsense import playable, plays_so_far, stand_ins
from cardcore.bots.engine.facts import Facts
from cardcore.bots.engine.imagine import Deals
from cardcore.bots.engine.playbook import load, player, read_playbook
from cardcore.bots.engine.worlds import DECK, PLACE, Tally, all_of
from cardcore.bots.hearts.facts import HeartsFacts
from cardcore.bots.hearts.rollout import COIN_TOSSES, HeartsRollout, account_of
from cardcore.bots.spades.bidding import finish_bidding, misfit
from cardcore.bots.spades.facts import SpadesFacts
from cardcore.bots.spades.rollout import SpadesRollout
from cardcore.cards import Suit
from cardcore.games import Hearts, Spades, SpadesRules
from cardcore.snapshots import write_cards
from tests.bots.helpers import cards_in, hearts
from tests.games import helpers as games
from tests.games.helpers import cards, random_play

SIZE = 24
EVERYWHERE = all_of(SIZE)
numbers = st.lists(st.integers(0, 127), min_size=SIZE, max_size=SIZE)


def tally_of(values):
    return Tally.total((value, 1 << world) for world, value in enumerate(values))


def where(flags):
    return sum(flag << world for world, flag in enumerate(flags))


@settings(derandomize=True, deadline=None, database=None)
@given(numbers, numbers, st.integers(0, 300))
def test_a_tally_is_arithmetic_in_each_world(first, second, limit):
    a, b = tally_of(first), tally_of(second)
    assert list((a + b).values(SIZE)) == [x + y for x, y in zip(first, second, strict=True)]
    assert a.above(b) == where(x > y for x, y in zip(first, second, strict=True))
    assert a.over(limit) == where(x > limit for x in first)


def fresh_hands(seed):
    return Deals([[]] * 4, [[]] * 4, SIZE, Random(seed)).hands


def written(hands, world):
    return [write_cards(cards_in(world, hand)) for hand in hands]


def play_in_step(rollout, choose, real_games):
    def choose_and_compare(rollout):
        legal, chosen = Facts(rollout).legal, choose(rollout)
        for world, game in enumerate(real_games):
            assert [turn >> world & 1 for turn in rollout.turn] == [
                s == game.turn for s in range(4)
            ]
            assert set(cards_in(world, legal)) == set(game.legal_moves())
            (card,) = cards_in(world, chosen)
            game.play(card)
        return chosen

    rollout.play_out(choose_and_compare)
    for game in real_games:
        games.finish_deal(game)  # the last trick, in which nobody has a choice


@pytest.mark.parametrize("house_rules", [False, True])
def test_imagined_hearts_is_real_hearts(house_rules):
    rng, hands, on = Random(1), fresh_hands(1), EVERYWHERE * house_rules
    rules = {"queen_breaks_hearts": house_rules, "jack_of_diamonds": house_rules}
    real = [games.hearts(*written(hands, world), passing=True, **rules) for world in range(SIZE)]
    rollout = HeartsRollout(hands, SIZE, queen_breaks=on, jack=on)
    rollout.careless = [rng.getrandbits(SIZE) for _ in range(4)]
    rollout.luck = deque(rng.getrandbits(SIZE) for _ in range(COIN_TOSSES))
    choose = player(HeartsFacts, load("hearts"))
    passes = [rollout.usual_pass(seat, choose) for seat in range(4)]
    rollout.exchange(passes, 1)
    for world, game in enumerate(real):
        games.play(game, " ".join(written(passes, world)))
    play_in_step(rollout, choose, real)
    assert list(map(account_of, rollout.outcomes())) == [g.view(0).accounts[-1] for g in real]


def test_imagined_spades_is_real_spades():
    hands = fresh_hands(2)
    bids = finish_bidding(hands, [None] * 4, EVERYWHERE)
    real = [games.spades(*written(hands, world)) for world in range(SIZE)]
    for world, game in enumerate(real):
        for bid in bids:
            game.play(bid.values(SIZE)[world])
    rollout = SpadesRollout(hands, SIZE, bids, SpadesRules())
    play_in_step(rollout, player(SpadesFacts, load("spades")), real)
    deals = [game.view(0).last_deal for game in real]
    assert list(rollout.outcomes()) == [deal.bids + deal.tricks_won + (0,) * 4 for deal in deals]


@pytest.mark.parametrize(("game", "facts"), [("hearts", HeartsFacts), ("spades", SpadesFacts)])
def test_a_playbook_uses_only_known_words(game, facts):
    for situation in load(game):
        for word in [*situation.facts, *(word for rule in situation.rules for word in rule.facts)]:
            assert callable(getattr(facts, word.removeprefix("not ")))


def test_an_imagined_player_does_not_peek():
    """Seat 0 has the same cards in every world, so it must lead the same in all."""
    for seed in range(10):
        hands = Deals.seen_from(Spades(seed).view(0), SIZE, Random(seed)).hands
        rollout = SpadesRollout(hands, SIZE, [Tally.of(3, EVERYWHERE)] * 4, SpadesRules())
        assert set(player(SpadesFacts, load("spades"))(rollout)) == {0, EVERYWHERE}


@pytest.mark.parametrize(
    ("rules", "lead"),
    [
        ([], "2D"),
        (["highest:"], "AH"),
        (["highest: not heart"], "KC"),
        (["lowest: singleton", "lowest: master"], "AH"),
        (["highest: not early", "highest: low, not bottom"], "4H"),
        (["lowest: spade"], "2D"),
    ],
)
def test_the_first_rule_that_fits_a_legal_card_is_followed(rules, lead):
    hand = cards("3C 8C KC 2D 7D QD 4H 9H AH 3S 6S 9S JS")
    hands = Deals([hand, [], [], []], [[]] * 4, 1, Random(0)).hands
    rollout = SpadesRollout(hands, 1, [Tally.of(3, 1)] * 4, SpadesRules())
    playbook = read_playbook({"on_nil": ["lowest: honour"], "leading": rules})
    assert cards_in(0, player(SpadesFacts, playbook)(rollout)) == cards(lead)


@pytest.mark.parametrize("game", [Hearts, Spades])
def test_every_imagined_deal_could_have_been_played_so(game):
    for position in islice(random_play(game(3)), 12, 56, 3):
        view = position.view(position.turn)
        hands = Deals.seen_from(view, 8, Random(0)).hands
        plays = " ".join(play.card.code for play in plays_so_far(view))
        for world in range(8):
            if game is Spades:
                twin = games.play(games.spades(*written(hands, world)), f"1 1 1 1 {plays}")
            else:
                twin = games.play(games.hearts(*written(hands, world)), plays)
            assert twin.view(view.seat).hand == view.hand
            assert twin.view(view.seat).tricks == view.tricks


def test_passed_cards_stay_where_they_were_sent():
    view, sent = Hearts(1).view(0), Hearts(1).view(1).hand[:3]
    hands = Deals.seen_from(view, SIZE, Random(0), {1: sent}).hands
    assert [hands[1][PLACE[card]] for card in sent] == [EVERYWHERE] * 3


def test_unseen_cards_are_shared_evenly():
    hands = Deals.seen_from(Spades(1).view(0), 9000, Random(0)).hands
    counts = [worlds.bit_count() for hand in hands[1:] for worlds in hand if worlds]
    assert len(counts) == 3 * 39
    assert 2820 < min(counts) < max(counts) < 3180  # four standard deviations


def test_deals_that_no_swap_connects_are_equally_likely():
    unseen = cards("2C 2D 2H")
    rest = [card for card in DECK if card not in unseen]
    known = [rest[:13], rest[13:25], rest[25:37], rest[37:]]
    voids = [[], [Suit.CLUBS], [Suit.DIAMONDS], [Suit.HEARTS]]
    hands = Deals(known, voids, 1000, Random(0)).hands
    shares = Counter(tuple(written(hands, world)) for world in range(1000))
    assert len(shares) == 2
    assert min(shares.values()) > 440


def test_bids_shape_the_imagined_hands():
    deals = Deals(
        [cards("2C 3C 9C KC 2D 7D QD 4H 9H AH 3S 6S 9S"), [], [], []], [[]] * 4, 1000, Random(0)
    )
    ace = PLACE[games.card("AS")]
    strain = partial(misfit, bids={1: 0, 2: 6, 3: 2}, everywhere=all_of(1000))
    before = strain(deals.hands)
    assert deals.hands[1][ace].bit_count() > 250
    deals.fit(strain)
    assert not strain(deals.hands).above(before)
    nil, strong, weak = (hand[ace].bit_count() for hand in deals.hands[1:])
    assert nil < 30  # under a tenth of its even share; the next test says why some must be left
    assert strong > 2 * weak


def test_each_round_of_fitting_mends_a_sixth_of_the_deals_with_one_card_astray():
    """A swap is offered in a quarter of the deals, and two in three are with another hand."""
    size, ace, counts = 9000, PLACE[games.card("AS")], []
    own = cards("2C 3C 9C KC 2D 7D QD 4H 9H AH 3S 6S 9S")
    deals = Deals([own, [], [], []], [[]] * 4, size, Random(0))

    def holds_the_ace(hands):
        counts.append(hands[1][ace].bit_count())
        return Tally.of(100, hands[1][ace])

    deals.fit(holds_the_ace)
    expected = counts[0] * (5 / 6) ** (len(counts) - 1)
    assert abs(deals.hands[1][ace].bit_count() - expected) < 4 * sqrt(expected)


def test_touching_cards_are_tried_once():
    view = hearts("3C 4C 6C 7C 9C 2D 3D JS QS KS 3H 6H 8H", 1, "2C 5C 8C 9C")
    lowest_first = playable(view)
    assert set(stand_ins(view, lowest_first).values()) == set(cards("2D 3C JS"))
    assert set(stand_ins(view, lowest_first[::-1]).values()) == set(cards("3D 7C KS"))
    assert set(stand_ins(view, lowest_first, cards("QS")).values()) == set(cards("2D 3C JS QS KS"))


def test_a_careless_player_is_about_as_likely_to_play_any_of_its_cards():
    size, rng = 6000, Random(0)
    rollout = HeartsRollout(
        Deals([[]] * 4, [[]] * 4, size, rng).hands, size, queen_breaks=0, jack=0
    )
    rollout.careless = [all_of(size)] * 4
    rollout.luck = deque(rng.getrandbits(size) for _ in range(COIN_TOSSES))
    passed = rollout.usual_pass(0, player(HeartsFacts, load("hearts")))
    counts = [worlds.bit_count() for worlds in passed]
    assert 0.7 < min(counts) / (3 * size / 52) < max(counts) / (3 * size / 52) < 1.3

from collections import Counter
from itertools import combinations

import pytest

from cardcore.cards import ALL_CARDS, Rank, Suit
from cardcore.games import Cribbage
from cardcore.games.cribbage.calls import call
from cardcore.games.cribbage.scoring import play_parts, show_parts
from cardcore.games.game import news_of
from tests.games.cribbage import cut, dealt
from tests.games.helpers import card, cards, finish_deal, legal, play, random_play, refusal, stored


def news(game):
    return [told.text.format(name="ABCD"[told.seat], **told.blanks) for told in news_of(game)]


def pegs(game):
    return game.public_view().pegs


@pytest.mark.parametrize(
    ("five", "points", "said"),
    [
        ("7C 8D 9H KS 2C", 5, "fifteen two, and a run of three is five"),
        ("5C TD JH QS 9C", 10, "fifteen two, fifteen four, fifteen six, and a run of four is ten"),
        ("4C 5D 6H KS 8C", 7, "fifteen two, fifteen four, and a run of three is seven"),
        ("2C 4D 6H 8S TC", 0, "no score"),
        ("QC KD AH 2S 8C", 0, "no score"),
        ("2C 4D 6H JS 8S", 1, "one for his nob"),
        ("2C 4D 6H 8S JS", 0, "no score"),
        ("2H 4H 6H 8H KS", 4, "a flush of four"),
        ("2H 4H 6H 8S KH", 0, "no score"),
        ("2H 4H 6H JH KH", 6, "a flush of five, and one for his nob is six"),
        (
            "QC QD KH JS 8C",
            8,
            "a pair for two, a run of three is five, and a run of three is eight",
        ),
        ("2C 2D 2H 8S QC", 6, "three of a kind for six"),
    ],
)
def test_a_hand_is_counted_and_said(five, points, said):
    *hand, starter = cards(five)
    assert (Cribbage.count(hand, starter), call(show_parts(hand, starter))) == (points, said)


def test_the_best_hand():
    hand, starter = cards("5C 5D 5H JS"), card("5S")
    assert call(show_parts(hand, starter)).endswith(
        "fifteen sixteen, four of a kind is twenty-eight, and one for his nob is twenty-nine"
    )


def test_a_flush_in_the_crib_needs_all_five_cards():
    crib = cards("2H 4H 6H 8H")
    assert [Cribbage.count(crib, card(code), crib=True) for code in ("KS", "KH")] == [0, 5]


@pytest.mark.slow
def test_the_scores_of_all_hands_and_starters():
    """Hands are alike if they have the same ranks, and their suits make the same flush and nob."""
    hands, alike = {}, Counter()
    for hand in combinations(ALL_CARDS, 4):  # in suits, so a change of suits keeps the order
        suits = sorted(tuple(c.value for c in hand if c.suit is suit) for suit in Suit)
        alike[hands.setdefault(tuple(suits), hand)] += 1
    fives, weights = {}, Counter()
    for hand, weight in alike.items():
        ranks, suits = tuple(sorted(c.value for c in hand)), {c.suit for c in hand}
        jacks = {c.suit for c in hand if c.rank is Rank.JACK}
        for starter in (c for c in ALL_CARDS if c not in hand):
            flush = len(suits) == 1, suits == {starter.suit}
            key = ranks, starter.value, flush, starter.suit in jacks
            weights[fives.setdefault(key, (hand, starter))] += weight
    found = Counter()
    for (hand, starter), weight in weights.items():
        found[Cribbage.count(hand, starter)] += weight
    assert found.total() == 12_994_800
    assert [found[n] for n in (0, 4, 28, 29)] == [1_009_008, 2_855_676, 76, 4]
    assert set(range(30)) - set(found) == {19, 25, 26, 27}


@pytest.mark.parametrize(
    ("played", "points", "said"),
    [
        ("4C 6D 5H", 5, "fifteen two, and a run of three is five"),
        ("7C", 0, "seven"),
        ("9C 9D", 2, "eighteen, and a pair for two"),
        ("5C 5D 5H", 8, "fifteen two, and three of a kind is eight"),
        ("2C 2D 2H 2S", 12, "eight, and four of a kind for twelve"),
        ("KC QD", 0, "twenty"),
        ("3C 9D 3H", 2, "fifteen two"),
        ("2C 6D 4H 3S 5C", 5, "twenty, and a run of five"),
        ("3C 4D 4H 5S", 0, "sixteen"),
        ("4C 2D 3H 4S", 3, "thirteen, and a run of three"),
        ("QC KD AH", 0, "twenty-one"),
        ("KC 5D 8H 8S", 4, "thirty-one for two, and a pair is four"),
    ],
)
def test_a_card_pegs_and_is_said(played, points, said):
    count = sum(min(each.value, 10) for each in cards(played))
    assert (Cribbage.peg(cards(played)), call(play_parts(cards(played)), count)) == (points, said)


@pytest.mark.parametrize("five", ["2C 3C 4C 5C", "2C 3C 4C 5C 5C", "2C 3C 4C 5C 6C 7C"])
def test_only_five_different_cards_are_counted(five):
    *hand, starter = cards(five)
    with pytest.raises(ValueError, match="four different cards"):
        Cribbage.count(hand, starter)


@pytest.mark.parametrize("played", ["", "2C 2C", "KC KD KH 2S"])
def test_only_a_possible_count_is_pegged(played):
    with pytest.raises(ValueError, match="from 1 to 31"):
        Cribbage.peg(cards(played))


@pytest.mark.parametrize(("players", "size"), [(2, 6), (3, 5), (4, 5)])
def test_all_lay_away_at_once_and_the_crib_has_four_cards(players, size):
    game = Cribbage(1, players=players)
    view = game.view(0)
    assert (view.hand_sizes, view.dealer, view.starter) == ((size,) * players, players - 1, None)
    assert game.movers == tuple(range(players))
    [account] = finish_deal(game).public_view().accounts
    assert [shown.seat for shown in account.shown] == [*range(players), players - 1]
    counted = {each for shown in account.shown for each in shown.cards} | {account.starter}
    assert len(counted) == 4 * players + 5
    assert (game.view(0).dealer, game.turn) == (0, 1)


def test_a_jack_cut_is_two_for_the_dealer_and_can_win():
    hands = "AC 2C 3C 4C 5C 6C", "AD 2D 3D 4D 5D 6D"
    game = cut(*hands, starter="JS")
    assert (pegs(game), game.scores) == ((0, 2), (0, 0))
    assert news(game)[-1] == "B turned up the jack of spades: two for his heels."
    assert stored(cut(*hands, starter="JS", target=2)).winners == (1,)


def test_a_run_is_not_carried_past_thirty_one():
    game = play(cut("KC 7H 9H 2C AS 2S", "6D 8D QD 2D 3S 4S", starter="AH"), "KC 6D 7H 8D")
    assert (pegs(game), game.view(0).count) == ((0, 5), 0)
    assert pegs(play(game, "9H")) == (0, 5)


def test_go_is_said_and_the_other_plays_on_and_pegs_for_it():
    game = play(cut("KC 6H AH 2C AS 2S", "9D 8D QD JD 3S 4S", starter="7H"), "KC 9D 6H")
    assert news(game)[-1] == "B could not play, and said “go”."
    assert (game.turn, legal(game), game.view(0).said_go) == (0, {"AH", "2C"}, (False, True))
    assert news(play(game, "AH")) == ["A played the ace of hearts: twenty-six."]
    assert news(play(game, "2C"))[-1] == "A pegged one for the go."
    assert (pegs(game), game.turn, game.view(0).count) == ((1, 0), 1, 0)


def test_a_card_may_not_pass_thirty_one():
    game = play(cut("KC 6H AH 2C AS 2S", "9D 8D 3D JD 3S 4S", starter="7H"), "KC 9D 6H")
    assert refusal(game, card("8D")) == "The eight of diamonds would make 33, which is past 31."


@pytest.mark.parametrize(("last", "said"), [("9D", "one for the last card"), ("8D", "for two")])
def test_the_last_card_scores_one_unless_it_makes_thirty_one(last, said):
    hands = "KC 9H QH 3C AS 2S", f"JD 2D TD {last} 3S 4S"
    moves = f"KC JD 9H 2D QH TD 3C {last}" if last == "8D" else f"KC JD 9H 2D QH {last} 3C"
    game = play(cut(*hands, starter="7H"), moves + " TD" * (last == "9D"))
    scores = game.public_view().accounts[0].scores[:-3]
    assert sum(s.points for s in scores if s.cards == scores[-1].cards) == (
        2 if last == "8D" else 1
    )
    assert news(game)[-4].endswith(f"{said}.")


def test_the_non_dealer_counts_first_and_can_win_before_the_dealer_counts():
    hands = "KC 9H QH 5C AS 2S", "5D 5H 5S JD 3S 4S"
    game = cut(*hands, starter="TH", pegs=(110, 110))
    play(game, "KC JD 9H 5D QH 5H 5C 5S")
    assert Cribbage.count(cards("5D 5H 5S JD"), card("TH")) == 20
    assert (game.winners, game.scores) == ((0,), pegs(game))
    assert [shown.seat for shown in game.public_view().accounts[-1].shown] == [0]
    assert game.scores[1] < 121


def test_the_match_ends_at_the_card_that_reaches_the_target():
    game = play(cut("KC 9H QH 5C AS 2S", "5D 5H 5S JD 3S 4S", starter="TH", target=2), "KC 5D")
    assert (game.winners, game.deal_scores, game.view(0).hand_sizes) == ((1,), ((0, 2),), (3, 3))


def test_four_score_as_partners_and_three_alone():
    hands = "KC 9H QH 5C AS", "2D 6H 7S JD 3S", "3D 4H 8S TD 4S", "AD AH 9S 9D 6S"
    assert pegs(play(cut(*hands, starter="TH"), "KC 2D 3D")) == (2, 0, 2, 0)
    assert pegs(play(cut(*hands[:3], starter="TH"), "KC 2D 3D")) == (0, 0, 2)
    assert play(cut(*hands, starter="TH", target=2), "KC 2D 3D").winners == (0, 2)


def test_a_seat_sees_only_what_it_laid_away_itself():
    game = cut("KC 9H QH 5C AS 2S", "5D 5H 5S JD 3S 4S", starter="TH")
    views = game.view(0), game.view(1), game.public_view()
    assert [list(view.laid_away) for view in views] == [cards("AS 2S"), cards("3S 4S"), []]


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("seed", range(4))
def test_each_deals_lines_add_up_to_its_score(players, seed):
    *_, game = random_play(Cribbage(seed, players=players, target=45), seed)
    for account, points in zip(game.public_view().accounts, game.deal_scores, strict=True):
        columns = zip(*(line.cells for line in game.words.lines(game.rules, account)), strict=True)
        assert tuple(sum(cell.points or 0 for cell in cells) for cells in columns) == points


@pytest.mark.parametrize(
    "damage", [{"counts": []}, {"stock": ""}, {"starter": "KC"}, {"deal_scores": [[1, 1]]}]
)
def test_a_damaged_snapshot_is_refused(damage):
    game = dealt("KC 9H QH 5C AS 2S", "5D 5H 5S JD 3S 4S", starter="TH")
    with pytest.raises(ValueError, match=r"count|pack|account"):
        Cribbage.restore(game.snapshot() | damage)

import json
from collections import Counter
from itertools import product
from random import Random

import pytest

from cardcore.games import GAMES, PATIENCES, IllegalMoveError, Shift, write_move
from tests.games.patiences import codes, play, position

VARIANTS = [
    ("klondike", {}),
    ("klondike", {"draw": 3}),
    ("freecell", {}),
    *(("spider", {"suits": suits}) for suits in (1, 2, 4)),
]
EVERY = pytest.mark.parametrize(("name", "rules"), VARIANTS)


def refusal(game, spelling):
    before = game.snapshot()
    with pytest.raises(IllegalMoveError) as error:
        play(game, spelling)
    assert game.snapshot() == before
    return str(error.value)


def wander(game, moves):
    rng = Random(1)
    for _ in range(moves):
        if legal := game.legal_moves():
            game.play(rng.choice(legal))
            yield


def test_a_patience_has_one_seat_and_is_not_among_the_games():
    assert list(PATIENCES) == ["klondike", "freecell", "spider"]
    assert not PATIENCES.keys() & GAMES.keys()
    assert {game(1).players for game in PATIENCES.values()} == {1}


@EVERY
def test_any_position_is_stored_replayed_and_spelled(name, rules):
    game = PATIENCES[name]("Friday", **rules)
    for _ in wander(game, 40):
        view = game.view(0)
        assert game.restore(json.loads(json.dumps(game.snapshot()))).view(0) == view
        assert game.rewound(len(game.moves)).snapshot() == game.snapshot()
        assert all(game.read_move(write_move(move)) == move for move in view.legal_moves)


@EVERY
def test_every_move_that_is_not_legal_has_its_reason(name, rules):
    game = PATIENCES[name](7, **rules)
    [*wander(game, 30)]
    places, legal = [code for code, at in game.places().items() if at.is_played], game.legal_moves()
    for move in {Shift(*each) for each in product(places, places, (1, 2, 30))} - set(legal):
        reason = game._why_not(move)
        assert reason[0].isupper() and reason.endswith("."), move  # noqa: PT018


@EVERY
def test_a_view_tells_nothing_of_the_face_down_cards(name, rules):
    game = PATIENCES[name](3, **rules)
    for _ in wander(game, 12):
        twin = game.restore(game.snapshot())
        seen = twin._seen().values()
        hidden = [
            (pile, n)
            for pile, shown in zip(twin._piles, seen, strict=True)
            for n, card in enumerate(shown)
            if not card
        ]
        for (pile, n), card in zip(hidden, [pile[n] for pile, n in reversed(hidden)], strict=True):
            pile[n] = card
        assert twin.view(0) == game.view(0) or game.view(0).stock_seen


@pytest.mark.parametrize("seed", [1, "1", " 1 ", "001", "１"])
def test_freecell_deal_one_is_microsofts(seed):
    columns = PATIENCES["freecell"](seed).view(0).columns
    assert codes(columns[0]) == "JD KD 2S 4C 3S 6D 6S"
    assert codes(column[0] for column in columns) == "JD 2D 9H JC 5D 7H 7C 5H"


@pytest.mark.parametrize("seed", [0, -1, 1_000_001, "Friday", "9" * 5000])
def test_any_other_seed_is_shuffled_as_usual(seed):
    columns = PATIENCES["freecell"](seed).view(0).columns
    assert [*map(len, columns)] == [7] * 4 + [6] * 4


@pytest.mark.parametrize(("cells", "spare"), [*product(range(5), range(3))])
def test_freecell_moves_a_run_as_far_as_the_room_allows_and_half_into_a_space(cells, spare):
    run = ["QH", "JS", "TH", "9S", "8H", "7S", "6H", "5S", "4H", "3S", "2H"]
    fillers = iter(["AC", "2C", "4C", "6C", "8C", "TC", "QC", "AD", "AH"])
    piles = {f"x{n + 1}": next(fillers) for n in range(4 - cells)}
    piles |= {f"c{n}": next(fillers) for n in range(4 + spare, 9)}
    most = (cells + 1) * 2**spare
    for count in range(1, len(run) + 1):
        under = "KQJT98765432"[len(run) - count] + "CD"[(len(run) - count) % 2]
        game = position("freecell", c2=" ".join(run), c3=under, **piles)
        assert (Shift("c2", "c3", count) in game.legal_moves()) == (count <= most)
        assert (Shift("c2", "c4", count) in game.legal_moves()) == (spare and count <= most // 2)


def test_freecell_says_how_many_cards_can_move():
    piles = {f"c{n}": f"{n}C" for n in range(4, 9)}
    game = position("freecell", x1="AC", x2="2C", x3="3C", c2="9H 8S 7H", c3="TS", **piles)
    reason = "With 1 free cell and 0 spare columns, you can move only 2 cards there at once."
    assert reason in refusal(game, "c2-c3-3")
    assert game.why_stays("c2", 3) == reason


def test_klondike_deals_one_to_seven_with_the_last_face_up():
    view = PATIENCES["klondike"](1).view(0)
    assert [column.count(None) for column in view.columns] == [*range(7)]
    assert ([*map(len, view.columns)], view.stock_size) == ([*range(1, 8)], 24)


def test_the_waste_goes_round_in_threes_without_limit():
    game = position("klondike", rules={"draw": 3}, s="2H 3H 4H 5H")
    for _ in range(5):
        assert codes(play(game, "turn").waste) == "5H 4H 3H"
        assert codes(play(game, "turn").waste) == "5H 4H 3H 2H"
        assert codes(play(game, "turn").stock_seen) == "2H 3H 4H 5H"


def test_an_uncovered_card_turns_up_and_one_can_come_back_from_a_foundation():
    game = position("klondike", "s", c1="4S 9D | 3H", c2="4C", f3="2H")
    assert game.read_move("c1-f") == Shift("c1", "f3")
    assert codes(play(game, "c1-f").columns[0]) == "?? 9D"
    assert codes(play(game, "f3-c2").columns[1]) == "4C 3H"


@pytest.mark.parametrize(
    ("spelling", "reason"),
    [
        ("c1-c2", "The five of hearts cannot go on the six of diamonds. A column is built down in"),
        ("c1-c3", "Only a king can fill an empty column."),
        ("c1-c2-2", "Cards move together only if they are face up"),
        ("c1-f", "cannot go on the two of hearts. A foundation is built up in one suit"),
        ("c2-f", "A foundation begins with an ace."),
        ("c1-w", "No card can be put on the waste."),
        ("c3-c1", "There is no card in column 3."),
        ("s-c1", "Turn the stock"),
    ],
)
def test_a_refusal_names_the_rule(spelling, reason):
    assert reason in refusal(position("klondike", "s", c1="6S | 5H", c2="6D", f2="2H"), spelling)


@pytest.mark.parametrize("text", ["", "c1", "c1-c8", "c1-c2-1", "c1-c2-0", "x1-c1", "QS", "c9-f"])
def test_what_is_no_spelling_is_quoted(text):
    with pytest.raises(ValueError, match=f"Klondike has no move “{text}”"):
        PATIENCES["klondike"](1).read_move(text)


@pytest.mark.parametrize(("name", "rule"), [("klondike", "draw"), ("spider", "suits")])
@pytest.mark.parametrize("value", [0, 5, True, "1"])
def test_a_rule_lists_its_values(name, rule, value):
    with pytest.raises(ValueError, match=r"must be 1(, 2 or 4| or 3)\."):
        PATIENCES[name](1, **{rule: value})


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_spider_deals_two_packs_of_its_suits(suits):
    game = PATIENCES["spider"](1, suits=suits)
    view, cards = game.view(0), Counter(c for pile in game.open_piles().values() for c in pile)
    assert (len(cards), set(cards.values())) == (13 * suits, {8 // suits})
    assert ([*map(len, view.columns)], view.stock_size) == ([6] * 4 + [5] * 6, 50)
    assert play(game, "turn").stock_size == 40


def test_spider_builds_on_any_suit_but_moves_only_its_own():
    game = position("spider", "c10", {"suits": 2}, c1="7S", c2="6H", c3="8S", s="AS " * 4)
    play(game, "c2-c1")
    assert "run down in one suit" in refusal(game, "c1-c3-2")
    assert "every empty column" in refusal(game, "turn")


def test_a_whole_suit_leaves_by_itself_and_uncovers_a_card():
    game = position("spider", "c10", c1="4S | KS QS JS TS 9S 8S 7S 6S 5S 4S 3S", c2="2S AS")
    view = play(game, "c2-c1-2")
    assert (codes(view.columns[0]), len(view.foundations[0])) == ("4S", 13)


def test_one_that_is_stuck_has_no_move_and_is_not_over():
    tops = dict(zip(range(1, 9), ["KC", "KD", "KH", "KS", "9C", "9D", "9H", "9S"], strict=True))
    cells = {f"x{n}": f"5{suit}" for n, suit in enumerate("CDHS", 1)}
    game = position("freecell", **cells, **{f"c{n}": top for n, top in tops.items()})
    assert (game.legal_moves(), game.is_over, game.winners) == ([], False, ())


def test_the_finish_is_obvious_only_when_every_card_has_been_seen():
    homes = {"f1": "KC", "f2": "KD", "f3": "JH", "f4": "JS"}
    assert not position("klondike", c1="KS | QH", c2="KH QS", **homes).obvious_finish()
    assert not position("freecell", c1="QH KH", c2="KS QS", **homes).obvious_finish()
    game = position("klondike", "s", c1="KS QH", **homes)
    assert not game.obvious_finish()
    play(game, "turn turn")
    play(game, " ".join(map(write_move, game.obvious_finish())))
    assert (game.is_over, game.winners, game.legal_moves()) == (True, (0,), [])


@pytest.mark.parametrize(
    "damage",
    [{"piles": [""]}, {"face_down": [9] * 13}, {"moves": "c9-c1"}, {"winners": [0]}],
)
def test_a_damaged_snapshot_is_refused(damage):
    game = PATIENCES["klondike"](1)
    with pytest.raises(ValueError, match=r"piles|face down|no move|result"):
        game.restore(game.snapshot() | damage)

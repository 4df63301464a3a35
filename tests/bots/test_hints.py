"""Every reason is checked against the real hands, and against what then really happens."""

import re
from itertools import combinations, islice
from random import Random
from types import SimpleNamespace

import pytest

from cardcore.bots import choose_move, hint
from cardcore.bots.engine.reasons import CLOSE_CALL
from cardcore.bots.engine.search import QUICK, Search
from cardcore.bots.engine.trial import Plan
from cardcore.bots.gofish import reasons as gofish_reasons
from cardcore.bots.hearts import reasons as hearts_reasons
from cardcore.bots.judging import judge
from cardcore.bots.spades import reasons as spades_reasons
from cardcore.cards import Card, Suit
from cardcore.games import GAMES, Ask, GoFish, Hearts, Spades
from cardcore.games.hearts import points_taken
from cardcore.games.tricks import HEIGHT, Play, beats, winning_play
from cardcore.ranks import plural
from tests.bots.helpers import hearts, spades
from tests.games.helpers import card, cards, random_play, stored

QUEEN = card("QS")


class Truth:
    """A move made with every hand in sight, and the trick finished at random."""

    def __init__(self, game, move, rng):
        self.view, self.move, self.me = game.view(game.turn), move, game.turn
        self.hands = [game.view(seat).hand for seat in range(game.players)]
        self.partner = (self.me + 2) % 4
        if isinstance(move, Card):
            game = stored(game)
            game.play(move)
            while game.view(0).trick:
                game.play(rng.choice(game.legal_moves()))
            self.trick = game.view(0).last_trick
            self.won = self.trick.winner == self.me
            self.cards = [play.card for play in self.trick.plays]
            self.ahead = winning_play([*self.view.trick, Play(self.me, move)], game.trumps)

    def rivals_hold(self, suit):
        others = [hand for seat, hand in enumerate(self.hands) if seat != self.me]
        return [HEIGHT[c] for hand in others for c in hand if c.suit.name.lower() == suit + "s"]

    def holds(self, suit):
        return [c for c in self.view.hand if c.suit.name.lower() == suit + "s"]

    def is_lowest_of_several(self, suit):
        return self.move is min(self.holds(suit), key=HEIGHT.get) and len(self.holds(suit)) > 1

    def overtakes(self, name, is_partners):
        seat, best = winning_play(self.view.trick, Suit.SPADES)
        return (self.ahead.seat, best.name, seat == self.partner) == (self.me, name, is_partners)

    def is_void_with_some_left(self, suit):
        fallen = [
            c
            for _, c in self.trick.plays[len(self.view.trick) + 1 :]
            if c.suit is self.cards[0].suit is self.move.suit
        ]
        return self.holds(suit) == [self.move] and len(self.rivals_hold(suit)) > len(fallen)

    def of_rank(self, seat, name):
        assert name == plural(self.move.rank)
        return sum(c.rank is self.move.rank for c in self.hands[seat])

    def on_nil(self, seat):
        return self.view.bids[seat] == 0 == self.view.tricks_won[seat]

    def needed(self):
        bidders = [seat for seat in (self.me, self.partner) if self.view.bids[seat]]
        return sum(self.view.bids[seat] - self.view.tricks_won[seat] for seat in bidders)

    def scorers(self, tricks):
        return {seat for seat, points in enumerate(points_taken(tricks)) if points}


CLAIMS = {
    "Someone else will take the queen": lambda t: t.move is QUEEN and not t.won,
    "Taking these points stops": lambda t: (
        len(t.scorers(t.view.tricks)) == 1 < len(t.scorers([*t.view.tricks, t.trick])) and t.won
    ),
    "It wins the jack": lambda t: t.won and card("JD") in t.cards and t.view.rules.jack_of_diamonds,
    "It takes the trick, but": lambda t: t.won and not t.scorers([t.trick]),
    "It is too low to catch": lambda t: HEIGHT[t.move] < 12 and 12 in t.rivals_hold("spade"),
    "The .* could catch the queen": lambda t: HEIGHT[t.move] > 12 and 12 in t.rivals_hold("spade"),
    "No points are left": lambda t: (
        not any(
            c.suit is Suit.HEARTS or c.code in ("QS", "JD") for c in [*sum(t.hands, ()), *t.cards]
        )
    ),
    "Points can hardly ever fall": lambda t: not t.view.tricks,
    "It gives a point": lambda t: t.move.suit is Suit.HEARTS and not t.won,
    r"It sheds the highest (\w+) that cannot": lambda t, suit: (
        not t.won
        and all(beats(c, t.ahead.card, None) for c in t.holds(suit) if HEIGHT[c] > HEIGHT[t.move])
    ),
    r"It sheds your highest (\w+)": lambda t, s: (
        not t.won and t.move is max(t.holds(s), key=HEIGHT.get)
    ),
    r"It gives up this trick cheaply, and saves your higher (\w+)s": lambda t, suit: (
        not t.won and t.ahead.seat != t.partner and t.is_lowest_of_several(suit)
    ),
    r"Your partner is winning the trick, so save your higher (\w+)s": lambda t, suit: (
        t.ahead.seat == t.partner and t.is_lowest_of_several(suit)
    ),
    r"It plays low with others still to come, and saves your higher (\w+)s": lambda t, suit: (
        t.trick.plays[-1].seat != t.me and t.is_lowest_of_several(suit)
    ),
    "It leads low": lambda t: (
        not t.view.trick and t.move is min(t.holds(t.move.suit.name.lower()[:-1]), key=HEIGHT.get)
    ),
    r"It beats the (.+), and": lambda t, name: t.overtakes(name, False),
    r"It beats your partner's (.+), and": lambda t, name: t.overtakes(name, True),
    "It gives up your nil": lambda t: t.won and t.on_nil(t.me),
    "Every card wins the trick": lambda t: (
        t.on_nil(t.me)
        and all(
            winning_play([*t.view.trick, Play(t.me, c)], Suit.SPADES).seat == t.me
            for c in t.view.legal_moves
        )
    ),
    "It overtakes your partner": lambda t: t.ahead.seat == t.me and t.on_nil(t.partner),
    r"It wins the trick, and your team needs (\d+)": lambda t, n: t.won and t.needed() == int(n),
    "It trumps": lambda t: (
        t.ahead.card.suit is t.move.suit is Suit.SPADES is not t.cards[0].suit
        and not t.on_nil(t.me)
    ),
    "It cannot win the trick, so your nil": lambda t: not t.won and t.on_nil(t.me),
    "It leaves your partner winning": lambda t: t.ahead.seat == t.partner,
    "It leaves an opponent who": lambda t: (t.ahead.seat - t.me) % 2 and t.on_nil(t.ahead.seat),
    "Your team needs no more": lambda t: t.needed() <= 0 and not t.won,
    r"No other hand has a higher (\w+)": lambda t, s: max([0, *t.rivals_hold(s)]) < HEIGHT[t.move],
    r"No other hand has a lower (\w+)": lambda t, s: min([15, *t.rivals_hold(s)]) > HEIGHT[t.move],
    r"It loses to the (.+)\.": lambda t, name: t.ahead.card.name == name and not t.won,
    r"It is your last (\w+), so you can discard": Truth.is_void_with_some_left,
    r"It is your last (\w+), so you can trump": lambda t, suit: (
        t.is_void_with_some_left(suit) and suit != "spade" and t.holds("spade")
    ),
    r"From the play so far, that player must hold (\w+)": lambda t, r: t.of_rank(t.move.seat, r),
    r"You hold 2 (\w+), so two more": lambda t, rank: t.of_rank(t.me, rank) == 2,
    r"You hold 3 (\w+), so one more": lambda t, rank: t.of_rank(t.me, rank) == 3,
    r"It tells the table only that you hold (\w+)": lambda t, rank: t.of_rank(t.me, rank),
}


def reasons_for(game, move):
    view = game.view(game.turn)
    if isinstance(move, Ask):
        return gofish_reasons.for_ask(view, move)
    if isinstance(move, int) or getattr(view, "is_passing", False):
        return []
    reasons = hearts_reasons if isinstance(game, Hearts) else spades_reasons
    return [*reasons.for_card(view, move), *reasons.for_close_call(view, move)]


def test_every_reason_for_every_legal_move_is_true():
    rng, checked = Random(0), set()
    matches = [Hearts(1, jack_of_diamonds=True), *map(Spades, range(6)), GoFish(1), GoFish(2)]
    for game in (game for match in matches for game in islice(random_play(match), 400)):
        for move in game.legal_moves():
            for reason in reasons_for(game, move):
                (claim,) = [claim for claim in CLAIMS if re.match(claim, reason)]
                details = re.match(claim, reason).groups()
                assert CLAIMS[claim](Truth(game, move, rng), *details), reason
                checked.add(claim)
    assert checked == CLAIMS.keys()


@pytest.mark.parametrize("middle", ["QS", "JS"])
def test_every_reason_for_a_pass_is_true(middle):
    view = hearts(f"2C 9C 2D 5D 7D 9D 4S {middle} AS 2H 5H 8H KH", passing=True)
    for passed in combinations(view.hand, 3):
        codes = {each.code for each in passed}
        facts = {
            "This gets rid of the queen of spades.": "QS" in codes,
            "The ace of spades could catch the queen if you kept it.": "AS" in codes
            and middle != "QS",
            "This passes the last of your clubs, so you can discard sooner.": codes >= {"2C", "9C"},
            "This passes the last of your spades, so you can discard sooner.": codes
            == {"4S", middle, "AS"},
        }
        true = {reason for reason, is_true in facts.items() if is_true}
        assert set(hearts_reasons.for_pass(view, passed)) == true


@pytest.mark.parametrize("name", GAMES)
def test_a_hint_is_the_experts_move_and_one_short_sentence(name):
    for game in islice(random_play(GAMES[name](4)), 2, 50, 7):
        view = game.view(game.turn)
        moves, reason = hint(view, Random(1))
        assert moves[0] == choose_move(view, Random(1), "expert")
        assert re.fullmatch(r"[A-Z]([^.]|\.\d){10,120}\.", reason)


@pytest.mark.parametrize("already", [0, 1, 2])
def test_a_hint_finishes_the_pass(already):
    game = Hearts(2)
    for _ in range(already):
        game.play(game.legal_moves()[0])
    for move in hint(game.view(0), Random(3)).moves:
        game.play(move)
    assert (len(game.moves), game.turn) == (3, 1)


def test_a_forced_move():
    view = hearts("2C 9C 2D 5D 7D 9D 4S QS AS 2H 5H 8H KH")
    assert hint(view, Random(0)) == ((card("2C"),), "It is your only legal move.")


def test_the_moon_is_suggested_only_while_it_can_be_reached():
    hand = "AC KC QC AD KD QD AS KS AH KH QH JH 9H"
    reason = hint(hearts(hand, 1, "2C 3C 4C AC"), Random(0)).reason
    assert re.fullmatch(
        r"Try for the moon: in trials you take all 26 points in \d+% of deals.", reason
    )
    spoilt = hearts(hand, 1, "2C 3C 4C AC  KC 5C 6C 2H  9H TH 3H 4H  7C 8C 4D QC")
    assert "Try for" not in hint(spoilt, Random(0)).reason


def test_a_reason_from_the_trials_gives_their_figures():
    view = hearts("3C 4C 9C 2D 7D 9D 4S 5S AS 3H 6H 8H JH", 1, "2C 5C AC 9C  TS")
    pattern = (
        r"In trials you take the queen in (\d+)% of deals with this move, "
        r"against (\d+)% with the ace of spades."
    )
    ducking, rising = map(int, re.fullmatch(pattern, hint(view, Random(0)).reason).groups())
    assert 10 < ducking + 10 < rising < 80


def test_a_fact_that_is_as_true_of_the_usual_card_gives_way_to_the_trials():
    """Every club wins a trick with no points, so that is no reason to keep the ace."""
    view = hearts("4C 8C 9C TC AC 3S 7S 8S TS KS 2H 6H KH", 1, "2C 3C 5C")
    usual, best = Plan((card("AC"),)), Plan((card("TC"),))
    search = Search([usual, best], trifle=5)
    takes_the_queen, escapes = (4, 3, 3, 3, 0, 0), (1, 4, 4, 4, 1, 0)
    trials = SimpleNamespace(outcomes=lambda: iter([takes_the_queen] * 768 + [escapes] * 768))
    search.run(lambda _: trials, lambda outcome: -100 * outcome[0], QUICK)
    first, *later = hearts_reasons.explain(view, search, None)
    assert first.endswith("with the ace of clubs.")
    assert "It takes the trick, but the trick holds no points." in later


def test_a_pass_that_differs_in_several_cards_does_not_name_them_again():
    view = hearts("3C 4C 8C 9C 2D 5D 7D 9D QS KS 2H 5H 8H", passing=True)
    reason = judge(view, tuple(cards("2D 3C 2H")), Random(0)).reason
    assert reason.endswith("with your pass.")


def test_a_bid_is_explained_by_how_often_it_is_made():
    reason = hint(spades("AC KC 4C AD 5D 3H 7H 8H 9H AS 8S 5S 2S"), Random(0)).reason
    assert re.fullmatch(r"In trials your team makes its bid in .* with a bid of \d.", reason)


def test_a_nil_is_explained_by_how_often_it_is_made():
    reason = hint(spades("2C 3C 5C 8C 2D 4D 6D 9D 3H 4H 7H 2S 4S"), Random(0)).reason
    assert re.fullmatch(r"In trials you make nil in [89]\d% of deals, .*", reason)


def test_a_trump_that_costs_a_nil_says_so():
    view = spades("2D 7D 9D QD KD 4H 9H JH AH 3S 6S 9S JS", 1, "3 3 3 0", "4C 9C 5C")
    said = [
        *spades_reasons.for_card(view, card("3S")),
        *spades_reasons.for_close_call(view, card("3S")),
    ]
    assert said == ["It gives up your nil, because your team gains more from the trick."]


@pytest.mark.parametrize("kind", [Hearts, Spades])
def test_few_hints_are_vague(kind):
    rng, reasons = Random(0), []
    for seed in range(2):
        game = kind(seed)
        while not game.deal_scores:
            view = game.view(game.turn)
            moves, reason = hint(view, rng)
            reasons += [reason] * (len(view.legal_moves) > 1)
            for move in moves:
                game.play(move)
    assert reasons.count(CLOSE_CALL) < len(reasons) / 8

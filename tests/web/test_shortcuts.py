"""Blind nil, finishing a deal with no points left, and forced cards that play themselves."""

from itertools import count
from random import Random

import pytest

from cardcore.games import Spades
from cardcore.games.hearts import TWO_OF_CLUBS
from tests.web.company import Guest, playing
from tests.web.positions import lay_out, played, rows, seated_at
from tests.web.test_play import started
from tests.web.visitor import stored


def test_the_new_house_rules_are_offered_off_and_explained_when_on(app):
    spades = started(app, "spades", blind_nil="on", no_bag_penalty="on").look()
    assert "blind nil: +200" in spades.text("#rules")
    assert "Bags never cost" in spades.text("#rules")
    assert rows(spades, "#sheet") == [["Total", "0", "0"]]
    assert "you score −26" in started(app, "hearts", moon_subtracts="on").page.text("#rules")
    form = started(app, "spades").do("new")
    assert form.values("#blind_nil, #no_bag_penalty", "checked") == [None, None]


@pytest.mark.parametrize("choice", ["look", "blind-nil"])
def test_no_card_is_sent_before_the_blind_choice_and_it_cannot_be_taken_back(app, choice):
    player = started(app, "spades", blind_nil="on")
    hand = Spades("Friday").view(0).hand
    unheld = Spades("Friday").view(1).hand[0]
    pages = [
        player.page,
        player.look(),
        player.do("hint"),
        player.send("bid:3"),
        player.send("undo"),
    ]
    pages += [player.send(f"play:{card.code}") for card in (hand[0], unheld)]
    assert [page.named_cards for page in pages] == [set()] * 7
    assert pages[-1].html == pages[-2].html
    assert pages[2].values(".hinted", "value") == ["bid:look"]
    assert player.do(f"bid:{choice}").hand.split() == [card.code for card in hand]
    assert player.send("undo").status == "There is nothing to undo."
    assert player.send("bid:blind-nil").status_code == 409
    assert ("blind nil" in player.look().text("#seat-0")) == (choice == "blind-nil")


def test_in_company_a_hand_stays_face_down_until_its_own_choice(app):
    ann, bob, _ = playing(app, "spades", blind_nil="on")
    ann.do("bid:blind-nil")
    assert (bob.look().named_cards, bob.page.text("#turns li")) == (set(), "Ann bid blind nil.")
    assert len(bob.do("bid:look").ids()) == 13


def no_points_left(**rules):
    def is_settled(game):
        view = game.view(0)
        return sum(view.points) == 26 and len(view.tricks) < 12 and game.turn == 0

    return played("hearts", is_settled, choose=Random(1).choice, target=1000, **rules)


def test_a_deal_with_no_points_left_is_finished_with_one_click(app, database):
    game = no_points_left()
    player = seated_at(app, database, game, seen=len(game.deal_scores))
    hand = player.page.hand
    assert "earlier moment" in player.send("finish", number="0").status
    page = player.do(*player.page.values("#finish", "value"))
    assert "You finished the deal" in page.status
    assert database.game(player).deal_scores == (*game.deal_scores, game.view(0).points)
    assert page.soup.select("#next") != []
    before = stored(database)
    assert (player.send("finish").status_code, stored(database)) == (409, before)
    assert player.do("undo").hand == hand


def test_anyone_seated_may_finish_it_for_all(app, database):
    ann, bob, _ = playing(app, "hearts")
    game = no_points_left()
    lay_out(database, ann, game, seen=len(game.deal_scores))
    watcher = Guest(app, ann.action)
    assert (watcher.page.soup.select("#finish"), watcher.send("finish").status_code) == ([], 409)
    bob.do("finish")
    assert ann.wait()
    assert "Bob finished the deal" in ann.page.status
    assert len(ann.page.soup.select("#sheet .points")) == len(game.deal_scores) + 1


@pytest.mark.parametrize("name", ["hearts", "spades", "gofish"])
def test_a_deal_that_can_still_change_is_not_finished(app, name):
    player = started(app, name)
    assert (player.page.soup.select("#finish"), player.send("finish").status_code) == ([], 409)


def test_the_jack_of_diamonds_counts_as_points_left(app, database):
    game = no_points_left(jack_of_diamonds=True)  # they add up to 26, so nobody has the jack
    player = seated_at(app, database, game, seen=len(game.deal_scores))
    assert player.send("finish").status_code == 409


def test_forced_cards_play_themselves_and_undo_returns_to_a_real_choice(app):
    player = started(app, "spades")
    player.do("forced:on")
    hands = []
    while not player.move().soup.select("#next"):
        assert len(player.page.soup.select(".playable")) > 1
        hands.append(player.page.hand)
    assert len(hands) < 13
    assert player.do("undo").hand == hands[-1]


def test_cards_that_were_passed_stay_marked_until_one_chooses_a_card(app, database):
    def must_lead_the_two(game):
        return game.turn == 0 and game.legal_moves() == [TWO_OF_CLUBS]

    player = started(app, "hearts")
    games = (played("hearts", lambda game: len(game.moves) == 12, seed) for seed in count())
    lay_out(database, player, next(filter(must_lead_the_two, games)))
    assert player.do("forced:on").status == "Playing a forced card by itself is on."
    assert player.look().status == "Your only card will play itself."
    page = player.do("continue")
    assert (len(page.ids()), "passed you" in page.text("#reminder")) == (12, True)
    assert page.soup.select(".new")
    assert player.move().soup.select(".new, #reminder") == []


def test_in_company_only_the_seat_that_wishes_it_is_played_for(app, database):
    ann, bob, _ = playing(app, "spades")
    game = played("spades", lambda game: game.turn == 1 and len(game.legal_moves()) == 1)
    lay_out(database, ann, game, moved_at=0.0)
    ann.do("forced:on")
    assert (ann.wait(hold="off"), bob.look().soup.select(".playable") != []) == (False, True)
    bob.do("forced:on")
    assert bob.wait(hold="off")
    assert database.game(ann).moves == game.moves + game.legal_moves()

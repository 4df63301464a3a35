"""What a match's markup gives a screen reader, and the speed that waits."""

import time

import pytest

from tests.web.company import Guest, playing
from tests.web.test_told import started


def said(page, key):
    return page.text(f"[data-say={key}]")


def test_the_keys_say_the_news_the_trick_the_hand_and_the_score(app):
    player = started(app, "hearts")
    assert said(player.page, "w") == "No card has been led. Passing left."
    player.do("pass", cards="5C 8C TC")
    page = player.look()
    assert said(page, "n").startswith("You passed the five of clubs, ")
    assert said(page, "n").endswith("East played the jack of clubs. Your turn.")
    assert said(page, "w") == (
        "West: two of clubs. North: four of clubs. East: jack of clubs. Hearts unbroken."
    )
    assert said(page, "j") == (
        "Clubs: queen, king. Diamonds: two, three, nine, ace. Spades: two, ten, queen. "
        "Hearts: two, seven, nine, ten."
    )
    assert said(page, "z").startswith("Score. You: 0. West: 0. North: 0. East: 0. This deal. You:")
    page = player.do("play:KC")
    assert said(page, "n") == "You played the king of clubs. You took the trick. Your lead."
    assert said(page, "w").startswith("You took the trick. West: two of clubs. ")


def test_the_keys_in_go_fish(app):
    page = started(app, "gofish").do("ask:A", seat="2")
    assert [said(page, key) for key in "wjz"] == [
        "Pond: 31. You: 8 cards. West: 7 cards. East: 6 cards.",
        "You hold two aces, one two, one four, two fives, one nine and one ten.",
        "You: no books. West: no books. East: no books.",
    ]


def test_no_key_says_a_hand_that_is_not_in_sight(app):
    assert said(started(app, "spades", blind_nil="on").page, "j") == "You have not seen your cards."
    player = started(app, "spades")
    while not player.page.soup.select(".result"):
        player.move()
    assert said(player.page, "j") == "You hold no cards."
    [ann] = playing(app, "hearts", ["Ann"])
    assert said(Guest(app, ann.action).page, "j") == "You hold no cards."


def test_the_news_reaches_back_past_a_card_that_played_itself(app):
    player, most = started(app, "hearts"), 0
    player.do("forced:on")
    while not player.page.soup.select(".result"):
        most = max(most, said(player.move(), "n").count("You played"))
    assert most > 1


def test_the_pass_button_follows_the_hand(app):
    page = started(app, "hearts").page
    assert page.values("#hand[role=toolbar], #pass", "id") == ["hand", "pass"]


def test_a_seat_in_go_fish_is_named_once(app):
    page = started(app, "gofish").page
    assert page.values("#seat-1 [aria-label]", "aria-label") == ["West, 7 cards"]
    assert page.values("#seat-1 .plate", "aria-hidden") == ["true"]


def later(monkeypatch, seconds):
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now + seconds)


def test_at_the_speed_that_waits_the_player_calls_for_each_move(app, monkeypatch):
    player = started(app, "spades")
    player.do("pace:wait")
    page = player.do("bid:3", paced="1")
    assert "continue" not in page.values("#hand .card", "value")
    later(monkeypatch, 3600)
    assert not player.wait(hold="off")
    for name in ("West", "North", "East"):
        [op] = player.page.values("[data-key=c]", "value")
        assert player.do(op, paced="1").status.startswith(f"{name} bid ")
    assert player.page.status.endswith("Your lead.")


@pytest.mark.parametrize(("seconds", "has_moved"), [(15, False), (21, True)])
def test_one_who_waits_holds_up_friends_only_for_a_while(app, monkeypatch, seconds, has_moved):
    ann, bob = playing(app, "spades", ["Ann", "Bob"])
    ann.do("pace:wait")
    ann.move(paced="1")
    bob.look()
    bob.move(paced="1")
    later(monkeypatch, seconds)
    bob.wait(hold="off")
    assert ("Owlbot bid" in bob.look().text("#turns")) == has_moved

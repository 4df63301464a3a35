"""What every game gets from its definition, tried through its pages."""

from operator import itemgetter
from random import Random

import pytest

from cardcore.games import write_move
from cardcore.games.registry import REGISTRY
from cardcore.store.model import Own
from tests.games.helpers import NOT_WON_BY_CHANCE, random_move
from tests.games.tables import EVERY_GAME, short_rules
from tests.web.company import play, playing, shows
from tests.web.positions import deals, get, played, seated_at
from tests.web.visitor import Page, Player

every_game = pytest.mark.parametrize("name", EVERY_GAME)


@pytest.fixture
def app(monkeypatch, make_app):
    for name, game in EVERY_GAME.items():
        monkeypatch.setitem(REGISTRY, name, game)
    return make_app()


def terms(name):
    if name in NOT_WON_BY_CHANCE:
        return {"target": "1"}
    return {rule: str(value) for rule, value in short_rules(EVERY_GAME[name]).items()}


def game_at(app, player, name):
    return app.extensions["service"].open_session(player.id, Own(player.id, name)).table.state.game


@every_game
def test_any_move_is_made_by_its_spelling_until_the_match_is_in_the_record(app, name):
    player, rng = Player(app, name), Random(1)
    player.do("start", **terms(name))
    while not (game := game_at(app, player, name)).is_over:
        if player.page.soup.select("#next"):
            player.do("next")
        elif game.turn:  # all decide at once, and the player is not the first
            player.do(f"play:{write_move(rng.choice(game.view_to_move(0).legal_moves))}")
        else:
            player.do(f"play:{write_move(random_move(game, rng))}")
    assert "win" in player.page.text(".result h2")
    assert Page(player.client.get("/record")).values(".standings > *", "id") == [name]


def test_a_pass_that_is_sent_card_by_card_is_kept_and_shown_until_it_is_whole(app):
    player = Player(app, "hearts")
    first, second, third, *_ = player.do("start", deal="Friday").hand.split()
    for card in (first, second, second):
        assert player.do(f"play:{card}").status.startswith("You have chosen")
    assert player.look().values("#hand [checked]", "value") == [first, second]
    assert {first, second, third}.isdisjoint(player.do(f"play:{third}").hand.split())


@pytest.mark.slow
@every_game
def test_a_whole_match_is_played_with_friends_from_the_page(app, name):
    people = playing(app, name, ("Ann", "Bob"), **terms(name))
    play(people, until=shows(people[0], "#again"))
    assert people[1].look().soup.select(".result")


@pytest.mark.usefixtures("thinking_here")
@every_game
def test_a_hint_can_be_followed_and_undone(app, name):
    player = Player(app, name)
    hand = player.do("start", deal="Friday").hand
    assert player.do("hint").status.count("Hint: ") == 1
    assert player.page.soup.select(".hinted")
    player.move()
    assert player.do("undo").hand == hand


@pytest.mark.slow
@pytest.mark.parametrize("name", [*EVERY_GAME][2:])
def test_todays_deal_is_played_against_the_experts_and_reviewed(app, name):
    player = Player(app, f"{name}-today")
    player.do("start")
    play([player], until=shows(player, "#review-deal"))
    [link] = player.page.values("#review-deal", "href")
    tries = (get(player, f"{link}?judge=on") for _ in range(30))  # as its page does
    assert any(page.soup.select("#replay") and not page.soup.select("#judge") for page in tries)


@pytest.mark.usefixtures("thinking_here")
@pytest.mark.parametrize("name", [*EVERY_GAME][2:])
def test_a_deal_is_reviewed_and_tried_again(app, database, name):
    # In Go Fish, everyone could make the same first ask for ever.
    game = played(name, deals(1), choose=Random(0).choice if name == "gofish" else itemgetter(0))
    player, link = seated_at(app, database, game), f"/play/{name}/deals/1"
    review = get(player, f"{link}?judge=on")
    assert review.soup.select("#every-choice li")
    for trick in range(int(review.values("#replay", "data-last")[0]) + 1):
        page = get(player, f"{link}?judge=on&trick={trick}")
        assert len(page.soup.select(".open-hand")) == EVERY_GAME[name]().players
        if steps := page.values("[name=step]", "value"):
            step = steps[0]
    again = player.client.post(link, data={"op": "again", "step": step})
    assert again.location == f"/play/{name}-again"
    second = Player(app, f"{name}-again", player.cookie)
    play([second], until=shows(second, "#back"))

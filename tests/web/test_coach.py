"""Any game's coach, tried on a game that is lent one."""

from dataclasses import replace

import pytest

from cardcore.bots import crazyeights
from cardcore.bots.coaching import Coaching, Option
from cardcore.bots.registry import opponent_of
from cardcore.games.moves import card_of
from tests.web.positions import deals, get, played, rows, seated_at
from tests.web.visitor import Page, Player

pytestmark = pytest.mark.usefixtures("thinking_here")


def coach(view, _):
    moves = dict.fromkeys(card_of(move) or move for move in view.legal_moves)
    options = [Option((move,), (str(n),)) for n, move in enumerate(moves)]
    options.append(Option(figures=("9",), remark="<Keep> it.", cards=view.hand[:1]))
    return Coaching("Your options", ("Place",), tuple(options), "Think it over.")


@pytest.fixture(autouse=True)
def _coached(monkeypatch):
    monkeypatch.setattr(crazyeights, "OPPONENT", replace(crazyeights.OPPONENT, coach=coach))
    opponent_of.cache_clear()
    yield
    opponent_of.cache_clear()


@pytest.mark.parametrize("headers", [{"HX-Request": "true"}, {}], ids=["scripts", "none"])
def test_a_hint_brings_the_table_until_the_next_move(app, headers):
    player = Player(app, "crazyeights")
    assert not player.do("start", deal="0").soup.select(".coach")
    post = player.client.post
    page = Page(post(player.action, data={"op": "hint"}, headers=headers, follow_redirects=True))
    assert rows(page, "#coach") == [
        ["Play the three of spades. 3 Expert", "0", ""],
        ["Play the eight of spades. 8", "1", ""],
        ["Draw a card. Draw", "2", ""],
        ["Three of clubs. 3", "9", "<Keep> it."],
    ]
    assert (page.text("#coach h2"), page.text("#coach p")) == ("Your options", "Think it over.")
    assert not player.do("play:3S").soup.select(".coach")


def test_a_review_marks_both_choices_and_a_card_stands_for_its_actions(app, database):
    game = played("crazyeights", lambda _: True, "0")
    game.play(game.read_move("8S-C"))
    while not deals(1)(game):
        game.play(game.legal_moves()[0])
    player = seated_at(app, database, game)
    page = get(player, "/play/crazyeights/deals/1?judge=on&trick=1")
    assert page.text(".coach .own th") == "Play the eight of spades. 8 You"
    assert page.text(".coach .experts th") == "Play the three of spades. 3 Expert"


def test_a_game_without_a_coach_has_no_table(app):
    player = Player(app, "gofish")
    player.do("start")
    assert not player.do("hint").soup.select(".coach")

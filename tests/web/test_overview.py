"""The list of games, and what it shows of the visitor's own."""

from datetime import date, timedelta
from random import Random

import pytest

from cardcore.games import GAMES
from cardcore.match.record import MOST_MATCHES, Entry, Record
from cardcore.service import records
from cardcore.store.errors import BUSY, StorageError
from tests.web.company import Guest, guest, host, play, playing
from tests.web.visitor import Page, Player, Visitor, stored

DAY = 86_400
SUNDAY = date(2026, 3, 1)


def games(person):
    page = Page(person.client.get("/games"))
    assert page.status_code == 200
    return page


def links(person, section):
    return games(person).values(f"#{section} a", "href")


def daily_deal(day, game="hearts"):
    names, scores = ("You", "West", "North", "East"), (0, 0, 0, 0)
    return Entry(f"{game}{day}", game, "expert", False, 0, 0, names, scores, 1, False, None, day)


def test_every_game_has_its_cards_its_line_and_both_ways_to_play(app):
    client = app.test_client()
    page = Page(client.get("/games"))
    assert page.values("#games [id^=game-]", "id") == [f"game-{n}" for n in (*GAMES, "table")]
    for name, game in GAMES.items():
        codes = [use.partition("#")[2] for use in page.values(f"#game-{name} use", "href")]
        assert (*codes,) == game.words.ornament
        assert page.text(f"#game-{name} .tagline") == game.words.tagline
        assert page.values(f"#game-{name} a", "href") == [f"/play/{name}", f"/t?game={name}"]
    assert page.values("#game-table a", "href") == ["/", "/t?game=table"]
    players = [page.text(f"#game-{name} small") for name in ("hearts", "ohhell", "table")]
    assert players == ["4 players", "3 to 7 players", "1 to 8 players"]
    assert page.soup.select("#continue, #tables, #streak, #today[open]") == []
    addresses = set(page.values("a", "href"))
    assert addresses >= {"/t", "/deck", "/record", "/play/hearts-today"}
    assert {client.get(address).status_code for address in addresses} == {200}


@pytest.mark.parametrize("path", ["/", "/t", "/deck", "/record", "/play/euchre", "/nowhere"])
def test_it_is_one_click_from_every_page(app, path):
    assert "/games" in Page(app.test_client().get(path)).values(".masthead a", "href")


def test_looking_stores_nothing_and_is_no_sign_of_life(app, database, clock):
    ann, _ = playing(app, "spades", ("Ann", "Bob"))
    Player(app, "hearts", ann.cookie).do("start")
    before = stored(database), database.table(ann).members
    clock(600)
    games(ann), games(Visitor(app))
    assert (stored(database), database.table(ann).members) == before


def test_a_game_is_to_be_continued_from_its_start_to_its_end(app):
    player = Player(app, "ohhell")
    player.do("start", cards="2", players="3")
    assert links(player, "continue") == ["/play/ohhell"]
    assert games(player).text("#continue a") == "Oh Hell Your cards are waiting."
    play([player], until=lambda: player.page.soup.select(".result"))
    assert games(player).text("#continue .score").startswith("You ")
    play([player], until=lambda: not player.has_a_move)
    assert links(player, "continue") == []
    Visitor(app, cookie=player.cookie).do("deal")
    assert links(player, "continue") == ["/"]
    assert links(Visitor(app), "continue") == []


def test_a_table_says_when_it_is_your_turn_and_then_comes_first(app):
    ann, bob = playing(app, "spades", ("Ann", "Bob"))
    later = Guest(app, host(app, "hearts", "Cy").action, bob.cookie)
    later.do("join", name="Bob")
    assert games(ann).text("#tables a") == "Spades with Bob Your turn"
    assert games(bob).soup.select("#tables mark") == []
    assert links(bob, "tables") == [later.action, bob.action]
    ann.do("bid:3")
    assert games(ann).text("#tables a") == "Spades with Bob"
    assert games(bob).text("#tables a") == "Spades with Ann Your turn"


def test_at_the_free_table_it_is_the_turn_of_whoever_has_the_marker(app):
    ann = host(app, "table")
    bob = guest(app, ann, "<b>Bob</b>")
    ann.do("marker:1")
    assert games(ann).text("#tables a") == "Free table with <b>Bob</b>"
    assert games(bob).text("#tables a") == "Free table with Ann Your turn"


def test_the_fifth_table_onwards_is_folded_away(app):
    ann = host(app, "table")
    for _ in range(5):
        ann.client.post("/t", data={"game": "hearts", "name": "Ann"})
    page = games(ann)
    assert (len(set(links(ann, "tables"))), page.text("#tables summary")) == (6, "2 more")
    assert len(page.soup.select("#tables details a")) == 2


def test_damage_spoils_only_its_own_line(app, database):
    ann = host(app, "hearts")
    sound = Guest(app, host(app, "spades", "Bob").action, ann.cookie)
    sound.do("join", name="Ann")
    own = [Player(app, name, ann.cookie) for name in ("hearts", "spades", "euchre")]
    for player in own:
        player.do("start")
    database.replace(ann, "{")
    database.replace(own[0], database.document(own[0]) | {"version": 99})
    document = database.document(own[1])
    document["state"]["chosen"] = []
    database.replace(own[1], document)
    database.store.update_document(ann.id, "record", lambda _: "[]")
    assert (links(ann, "continue"), links(ann, "tables")) == (["/play/euchre"], [sound.action])


def test_the_games_are_listed_while_the_store_fails(visitor, database, monkeypatch):
    def fail(*_):
        raise StorageError(BUSY)

    monkeypatch.setattr(database.store, "_query", fail)
    assert "/play/hearts" in links(visitor, "games")


def test_todays_deal_is_to_play_to_continue_played_and_new_again(app, database, clock, monkeypatch):
    monkeypatch.setattr("cardcore.match.singles._play_as_the_expert", lambda *_: (77, 0, 0, 0))
    monkeypatch.setattr("cardcore.match.computer.think", lambda view, *_: view.legal_moves[:1])
    thinker = app.extensions["service"].thinker
    ask = thinker.ask
    monkeypatch.setattr(thinker, "ask", lambda question: ask(question._replace(is_quick=True)))
    player, line = Player(app, "ohhell-today"), "#today [href*=ohhell]"
    assert games(player).text(line) == "Oh Hell Play"
    player.do("start")
    assert (games(player).text(line), links(player, "continue")) == ("Oh Hell Continue", [])
    play([player], until=lambda: player.page.soup.select(".result"))
    assert games(player).text(line) == f"Oh Hell You {database.game(player).scores[0]}, Expert 77"
    for page in (games(player), Page(player.client.get("/record"))):
        assert page.text("#streak") == "Your streak: 1 day"
    assert games(player).soup.select("#today[open]")
    clock(DAY)
    assert games(player).text(line) == "Oh Hell Play"
    clock(2 * DAY)
    assert games(player).soup.select("#streak") == []


def test_a_streak_outlasts_the_deals_that_the_record_lists(visitor, database):
    for ago in reversed(range(MOST_MATCHES + 5)):
        records.note_ending(database.store, visitor.id, daily_deal(date.today() - timedelta(ago)))
    assert games(visitor).text("#streak") == f"Your streak: {MOST_MATCHES + 5} days"


@pytest.mark.parametrize("seed", range(10))
def test_a_streak_is_the_days_in_a_row_however_their_deals_end(seed):
    rng, record, played = Random(seed), Record([], [], []), set()
    for day in range(60):
        for game in rng.sample(list(GAMES), rng.choice([0, *[1, 3, 5] * 3])):
            played.add(dealt := day - (rng.random() < 0.1))  # one may be finished after midnight
            record.add_match(daily_deal(SUNDAY + timedelta(dealt), game))
        last = day if day in played else day - 1
        days = next(n for n in range(99) if last - n not in played)
        assert record.streak_on(SUNDAY + timedelta(day)) == days

"""Everyone has a face, which is theirs alone and stays."""

import pytest

from cardcore.art import faces
from cardcore.games import GAMES
from cardcore.match.terms import seat_counts
from cardcore.tables.company import COMPUTERS
from cardcore.tables.seating import MOST_WAITING
from tests.web.company import Guest, guest, host, play, playing, shows
from tests.web.visitor import Player

# Each would have the same face, if it were free.
ALIKE = ("Ann", "Ned", "Pam")


def picture_of(face):
    return face.use["href"].partition("#")[2]


def faces_on(page, holders):
    """By name, the picture of each face there, and whether it is the computer's."""
    found = {}
    for face in page.soup.select(f"{holders} > .portrait"):
        name = face.parent.select_one("b").get_text().strip()
        found[name] = picture_of(face), "computer" in face["class"]
    return found


def people(visitor):
    return faces_on(visitor.look(), "#company li")


@pytest.mark.parametrize("game", GAMES)
def test_alone_each_seat_has_its_own_face_and_a_name_keeps_it_at_any_number(app, game):
    known, counts = {}, seat_counts(GAMES[game])
    for count in counts:
        page = Player(app, game).do("start", **{"players": count} if counts[1:] else {})
        plates = faces_on(page, ".plate")
        assert len({picture for picture, _ in plates.values()}) == count
        for name, (picture, is_computer) in plates.items():
            assert is_computer == (name != "You") == (picture in faces.ANIMALS)
            assert known.setdefault(name, picture) == picture


def test_each_of_the_computers_names_is_an_animal_that_is_drawn():
    assert tuple(f"{animal.title()}bot" for animal in faces.ANIMALS) == COMPUTERS


def test_a_name_has_the_same_face_at_each_table_where_that_is_free(app):
    assert len({people(host(app, "hearts", name))[name] for name in ALIKE}) == 1


def test_the_fullest_table_has_no_face_twice(app):
    ann = host(app, "table")
    for number in range(1, len(COMPUTERS) + MOST_WAITING):
        Guest(app, ann.action).do("join" if number < len(COMPUTERS) else "queue", name=f"P{number}")
    assert len(set(people(ann).values())) == len(COMPUTERS) + MOST_WAITING


def test_a_face_stays_through_a_leaving_a_swap_another_game_and_another_device(app):
    ann = host(app, "hearts")
    leaver, stayer = (guest(app, ann, name) for name in ALIKE[1:])
    before = people(ann)
    assert len(set(before.values())) == 3
    assert faces_on(ann.page, ".chair") == before
    leaver.do("leave")
    del before[ALIKE[1]]
    stayer.do("swap:0")
    key = stayer.do("link").values("#seat-link", "href")[0].rpartition("/")[2]
    Guest(app, ann.action).do("claim", key=key)
    ann.do("choose", game="table")
    assert people(ann) == before
    assert faces_on(ann.page, ".neighbour") == {ALIKE[2]: before[ALIKE[2]]}
    ann.do("choose", game="spades")
    ann.do("start")
    plates = faces_on(Guest(app, ann.action).page, ".plate")
    assert plates == people(ann)
    assert {name: face for name, face in plates.items() if not face[1]} == before


def test_a_seat_that_the_computer_minds_keeps_its_persons_face_in_the_computers_frame(app):
    ann, bob, _ = playing(app, "hearts")
    picture, _ = people(ann)["Bob"]
    bob.do("leave")
    assert faces_on(ann.look(), ".plate")["Bob"] == (picture, True)


def test_a_result_has_the_faces_of_the_winners(app):
    players = playing(app, "ohhell", players="3", cards="1", practice="on", deal="Friday")
    play(players, until=shows(players[0], ".result"))
    names = zip(("Ann", "Bob", "Cy"), players, strict=True)
    winners = [people(each)[name][0] for name, each in names if shows(each, ".result.won")()]
    assert winners
    assert list(map(picture_of, players[0].page.soup.select(".winners .portrait"))) == winners

"""How a match speaks of its players."""

from dataclasses import replace

import pytest

from cardcore.games import GAMES
from cardcore.match.presenters import presenter_of
from cardcore.tables.events import Viewer
from cardcore.wording import telling_parts
from tests.web.company import guest, host


def test_you_come_first_in_a_list_of_names():
    viewer = Viewer(2, ("Ann", "Bob", "You", "Di"))
    view = replace(GAMES["hearts"](1).view(2), scores=(100, 9, 100, 9))
    assert presenter_of(GAMES["hearts"]).why(view, viewer) == "You and Ann reached 100."
    assert viewer.who([0, 1, 2]) == "You, Ann and Bob"


def test_the_computers_level_is_shown_only_while_it_has_a_seat(app):
    ann = host(app, "hearts")
    assert ann.page.text(".terms") == "Casual opponents, to 100"
    for name in ("Bob", "Cy", "Di"):
        guest(app, ann, name)
    assert ann.look().text(".terms") == "To 100"
    assert ann.do("start").text("#scores h2") == "Score to 100"
    assert ann.do("computer:1").text("#scores h2") == "Score casual opponents, to 100"


@pytest.mark.parametrize(
    ("name", "other", "parts"),
    [
        ("Bartholomew", "Barbara", ("Bar", "tho", "lomew")),
        ("Bartholomew", "Bob", ("Bartholomew",)),
        ("Christopher Andrews", "christopher anderson", ("Christopher And", "rews", "")),
        ("Annabel", "Annabel (2)", ("Annabel",)),
        ("Annabel (2)", "Annabel", ("Annabel", " (2)", "")),
        ("अनिता", "अनित", ("अनि", "ता", "")),
    ],
)
def test_the_letters_that_tell_a_name_from_another(name, other, parts):
    assert telling_parts(name, [name, other]) == parts

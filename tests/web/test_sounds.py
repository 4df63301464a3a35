"""What a page tells its script to sound. tests/browser/test_sounds.py listens."""

from tests.web.company import Guest, play, playing, shows
from tests.web.visitor import Player


def cues(person):
    return {cue.split()[0] for cue in person.look().values("[data-cue]", "data-cue")}


def test_sounds_are_off_until_asked_for_and_then_on_at_every_table(app, visitor):
    assert not visitor.look().soup.select("[data-sounds]")
    assert visitor.do("sounds:on").status == "Sound is on."
    assert Player(app, "hearts", visitor.cookie).page.soup.select("[data-sounds]")
    assert not visitor.do("sounds:off").soup.select("[data-sounds]")


def test_a_turn_is_for_its_player_and_a_win_for_the_winners_and_the_watchers(app):
    people = playing(app, "ohhell", players="3", cards="1", practice="on", deal="Friday")
    watcher = Guest(app, people[0].action)
    assert [cues(each) for each in (*people, watcher)] == [{"turn"}, set(), set(), set()]
    play(people, until=shows(watcher, ".result"))
    winners = [bool(each.look().soup.select(".result.won")) for each in people]
    assert set(winners) == {True, False}
    assert ["win" in cues(each) for each in (*people, watcher)] == [*winners, True]

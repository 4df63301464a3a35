"""A watcher's page, which may be on a projector."""

from tests.web.company import Guest, play, playing, shows


def test_a_watcher_goes_on_from_a_result_with_the_first_player(app):
    ann, bob, asleep = people = playing(app, "ohhell", players="3", cards="2")
    watcher = Guest(app, ann.action)
    play(people, until=shows(watcher, ".result"))
    bob.look()
    bob.do("next")
    assert watcher.wait()
    assert (watcher.page.text(".facts b"), watcher.page.soup.select(".result")) == (
        "Deal 2 of 2",
        [],
    )
    assert shows(asleep, ".result")()

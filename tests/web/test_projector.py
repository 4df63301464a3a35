"""A watcher's page, which may be on a projector."""

from tests.web.company import Guest, host, play, playing, shows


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


def test_the_board_has_the_code_and_the_scores_and_at_the_end_the_standings(app, database):
    ann, bob = people = playing(app, "ohhell", ("Ann", "Bob"), players="3", cards="2")
    watcher = Guest(app, ann.action)
    assert watcher.page.text("#board .code") == watcher.page.text("#table-code")
    assert watcher.page.values("#board img", "src") == [f"{ann.action}/qr.svg"]
    play(people, until=shows(watcher, ".result"))
    scores = [int(score.text) for score in watcher.page.soup.select("#board li b")]
    assert (*scores,) == database.game(ann).scores
    assert bob.look().soup.select("#board") == []
    play(people, until=lambda: database.game(ann).is_over)
    wins = {row.span.text: row.b.text for row in watcher.look().soup.select("#board li")}
    winners = database.game(ann).winners
    assert wins == {"Ann": str(int(0 in winners)), "Bob": str(int(1 in winners))}


def test_only_a_shared_table_loads_the_projectors_styles(app, visitor):
    assert "projector" not in visitor.look().html
    assert "/static/projector." in host(app, "table").page.html

"""The list of one's shared tables."""

import re

import pytest

from tests.web.company import guest, host
from tests.web.visitor import Page, Visitor


def test_a_shared_table_is_read_for_the_list_only_by_a_page_load_once_it_has_changed(app, database):
    ann = host(app, "table")
    ann.do("deal")
    alone = Visitor(app, cookie=ann.cookie)
    query, rows = database.store._query, []
    database.store._query = lambda *arguments: rows.append(query(*arguments)) or rows[-1]
    alone.do("deal")
    assert "with nobody else yet" in alone.look().text(".listings")
    assert "seat-taken" not in str(rows)
    guest(app, ann, "Bob")
    rows.clear()
    alone.do("deal")
    assert "seat-taken" not in str(rows)
    assert "with Bob" in alone.look().text(".listings")
    assert "seat-taken" in str(rows)  # which is in the table's document


def listed(person, path):
    links = Page(person.client.get(path)).soup.select(".listings a, #tables a")
    return [re.sub(r" \w{5}-\w{5}$", "", link.text) for link in links]


@pytest.mark.parametrize("path", ["/", "/t", "/games"])
def test_a_listing_follows_the_tables_name_and_game_and_says_that_you_have_left(app, path):
    ann = host(app, "hearts")
    bob = guest(app, ann, "Bob")
    assert listed(bob, path) == ["Hearts with Ann"]
    ann.do("choose", game="euchre")
    assert listed(bob, path) == ["Euchre with Ann"]
    ann.do("rename", title="<i>Sundays")
    assert listed(bob, path) == ["<i>Sundays Euchre with Ann"]
    bob.do("leave")
    assert listed(bob, path) == ["<i>Sundays Euchre with Ann You have left"]


def test_only_a_table_that_you_have_left_can_be_taken_off_your_list(app):
    ann = host(app, "hearts")
    bob = guest(app, ann, "Bob")
    assert Page(bob.client.get("/t")).soup.select(".listings form") == []
    bob.do("leave")
    [form] = Page(bob.client.get("/t")).soup.select(".listings form")
    fields = {field["name"]: field["value"] for field in form.select("[name]")}
    assert bob.client.post(form["action"], data=fields).location == "/t"
    assert (listed(bob, "/t"), listed(bob, "/games"), len(listed(ann, "/t"))) == ([], [], 1)

"""The list of one's shared tables, beside a table of one's own."""

from tests.web.company import guest, host
from tests.web.visitor import Visitor


def test_a_shared_table_is_read_for_the_list_only_when_it_has_changed(app, database):
    ann = host(app, "table")
    ann.do("deal")
    alone = Visitor(app, cookie=ann.cookie)
    query, rows = database.store._query, []
    database.store._query = lambda *arguments: rows.append(query(*arguments)) or rows[-1]
    alone.do("deal")
    assert "with nobody else yet" in alone.look().text(".listings")
    assert "seat-taken" not in str(rows)
    guest(app, ann, "Bob")
    assert "with Bob" in alone.do("deal").text(".listings")
    assert "seat-taken" in str(rows)  # which is in the table's document

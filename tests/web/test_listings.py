"""The list of one's shared tables, beside a table of one's own."""

from unittest.mock import Mock

from tests.web.company import guest, host
from tests.web.visitor import Visitor


def test_a_shared_table_is_read_for_the_list_only_when_its_members_change(app, database):
    ann = host(app, "table")
    alone = Visitor(app, cookie=ann.cookie)
    ann.do("deal")
    read = database.store.read = Mock(wraps=database.store.read)
    alone.do("deal")
    assert "with nobody else yet" in alone.look().text(".listings")
    assert {call.args[1] for call in read.call_args_list} == {(ann.id, "table")}
    guest(app, ann, "Bob")
    assert "with Bob" in alone.do("deal").text(".listings")

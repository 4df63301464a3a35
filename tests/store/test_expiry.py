"""``EXPIRE_DAYS`` on both stores, as the people at shared tables meet it."""

from unittest.mock import Mock

import pytest

from app import create_app
from cardcore.service import upkeep
from cardcore.store.errors import BUSY, StorageError
from tests.web.company import host, playing
from tests.web.conftest import clock  # noqa: F401
from tests.web.visitor import Visitor

DAY = 86_400


@pytest.fixture
def app(config):
    made = create_app(config | {"EXPIRE_DAYS": 30, "TESTING": True})
    yield made
    made.extensions["service"].close()


def test_a_table_stays_while_anyone_who_lists_it_is_active(app, clock, monkeypatch):  # noqa: F811
    monkeypatch.setattr(upkeep, "_BATCH", 2)
    abandoned, left, in_use = (playing(app, "hearts", ("Ann", "Bob")) for _ in range(3))
    left_unplayed, still_listed = [host(app, "table")], [host(app, "table")]
    for person in left + left_unplayed + still_listed:
        person.do("leave")
    left[0].do("forget")

    def kept_after(days):
        clock(days * DAY)
        for _ in range(6):  # a batch each
            for active in (left[0], still_listed[0]):
                active.client.post("/table", data={"op": "deal"})
        tables = (abandoned, left, left_unplayed, in_use, still_listed)
        return [app.test_client().get(first.action).status_code == 200 for first, *_ in tables]

    assert kept_after(29) == [True, True, True, True, True]
    in_use[1].look()
    assert kept_after(2) == [False, False, False, True, True]
    assert kept_after(29) == [False, False, False, False, True]


def test_a_sweep_that_fails_is_not_tried_before_every_action(app, clock, monkeypatch):  # noqa: F811
    expire, visitor = Mock(side_effect=StorageError(BUSY)), Visitor(app)
    monkeypatch.setattr(app.extensions["service"].store, "expire", expire)
    for _ in range(2):
        assert [visitor.send("deal").status_code for _ in range(3)] == [503, 200, 200]
        clock(3600)

import sqlite3
from contextlib import closing

import pytest

from app import create_app
from tests.web.visitor import Visitor


@pytest.fixture(autouse=True)
def seeded_opponents(monkeypatch):
    monkeypatch.setattr("cardcore.play.reading.random_seed", lambda: "tests")


@pytest.fixture
def make_app(tmp_path):
    """Each call is a new server on the same data folder: a restart."""
    apps = []

    def make(**config):
        apps.append(create_app({"DATA_DIR": tmp_path, "TESTING": True, **config}))
        return apps[-1]

    yield make
    for app in apps:
        app.extensions["database"].close()


@pytest.fixture
def app(make_app):
    return make_app()


@pytest.fixture
def database(app):
    """A connection of the test's own to the app's database."""
    path = app.extensions["database"].path
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        yield connection


@pytest.fixture
def visitor(app):
    """Someone at the deal "Friday", which begins 9D 8S 4D TD 9H."""
    someone = Visitor(app)
    someone.do("start", deal="Friday")
    return someone

import time
from functools import cache
from itertools import count

import pytest

from app import create_app
from tests.web.database import Database
from tests.web.visitor import Visitor


@pytest.fixture(autouse=True)
def seeded_opponents(monkeypatch):
    monkeypatch.setattr("cardcore.match.model.random_seed", lambda: "tests")
    seeds = (f"{n:064x}" for n in count())
    monkeypatch.setattr("cardcore.games.game.random_seed", lambda: next(seeds))


@pytest.fixture
def make_app(tmp_path):
    """Each call is a new server on the same data folder: a restart."""
    apps = []

    def make(**config):
        apps.append(create_app({"DATA_DIR": tmp_path, "TESTING": True, **config}))
        return apps[-1]

    yield make
    for app in apps:
        app.extensions["service"].close()


@pytest.fixture
def app(make_app):
    return make_app()


@pytest.fixture
def thinking_here(app, monkeypatch):
    """The real experts think in the test's own process, which saves starting a worker."""
    thinker = app.extensions["service"].thinker
    ask = thinker.ask
    remembered = cache(lambda question: ask(question._replace(is_quick=True)))
    monkeypatch.setattr(thinker, "ask", remembered)
    monkeypatch.setattr("cardcore.service.service.PATIENCE", 120)


@pytest.fixture
def database(app):
    return Database(app.extensions["service"].store)


@pytest.fixture
def visitor(app):
    """Someone at the deal "Friday", which begins 9D 8S 4D TD 9H."""
    someone = Visitor(app)
    someone.do("start", deal="Friday")
    return someone


@pytest.fixture
def clock(monkeypatch):
    """``clock(61)`` puts the time of day on by so many seconds."""
    real, ahead = time.time, []
    monkeypatch.setattr(time, "time", lambda: real() + sum(ahead))
    return ahead.append

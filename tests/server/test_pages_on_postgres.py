"""The pages' own tests of secrecy, clicks and shared tables, once more on PostgreSQL."""
# ruff: noqa: F401, F403

import pytest

from app import create_app
from cardcore.games import GAMES
from tests.web import test_match_secrecy
from tests.web.conftest import app, clock, database, seeded_opponents, visitor
from tests.web.test_clicks import *
from tests.web.test_company import *
from tests.web.test_secrecy import *

pytestmark = pytest.mark.slow


@pytest.fixture
def make_app(postgres_url):
    apps = []

    def make(**config):
        apps.append(create_app({"DATABASE_URL": postgres_url, "TESTING": True, **config}))
        return apps[-1]

    yield make
    for made in apps:
        made.extensions["service"].close()


@pytest.mark.parametrize("game", GAMES)
def test_a_matchs_secrets(app, database, monkeypatch, game):  # noqa: F811
    test_match_secrecy.test_every_seat_and_a_watcher(app, database, monkeypatch, game, seed=4)

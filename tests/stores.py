"""Fixtures that give a test either store. ``create_app`` takes what ``either_store`` gives."""

import pytest

from scripts import postgres


@pytest.fixture(scope="session")
def cluster():
    if not postgres.find_programs():
        pytest.skip(postgres.HOW_TO_GET)
    with postgres.cluster() as running:
        yield running


@pytest.fixture(scope="session")
def reused_database(cluster):
    return cluster.new_database()


@pytest.fixture
def postgres_url(cluster, reused_database):
    """An empty database. Emptying one is much quicker than making one."""
    if not cluster.is_running:
        cluster.start()
    postgres.run_sql(reused_database, "DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    return reused_database


@pytest.fixture(params=["sqlite", "postgres"])
def either_store(request, tmp_path):
    """The settings that name an empty store."""
    if request.param == "sqlite":
        return {"DATA_DIR": tmp_path}
    return {"DATABASE_URL": request.getfixturevalue("postgres_url")}

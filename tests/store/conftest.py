import pytest

from cardcore.store.opening import open_store


@pytest.fixture
def config(either_store):
    return either_store


@pytest.fixture
def connect(config):
    """Each call is another process's store on the same database."""
    stores = []

    def another():
        stores.append(open_store(config))
        return stores[-1]

    yield another
    for store in stores:
        store.close()


@pytest.fixture
def store(connect):
    return connect()

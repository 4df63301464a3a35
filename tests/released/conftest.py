import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.web.conftest import app, make_app

__all__ = ["app", "make_app"]


@pytest.fixture
def restore(tmp_path, make_app):
    """Starts the app on one of the samples."""

    def start(sample):
        script = (Path(__file__).parent.parent / "samples" / sample).read_text(encoding="utf-8")
        with closing(sqlite3.connect(tmp_path / "cardtable.sqlite3")) as connection:
            connection.executescript(script)
        return make_app()

    return start

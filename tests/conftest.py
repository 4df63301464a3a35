import os
import secrets
import signal
from functools import partial
from random import Random

import pytest
from hypothesis import settings
from jinja2 import FileSystemBytecodeCache

from cardcore.games.registry import REGISTRY
from cardcore.log import repeats
from cardcore.web import templating

pytest_plugins = ["tests.stores"]

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")
# A run in the background ignores Ctrl-C, and the programs that the tests interrupt would too.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def default_settings(monkeypatch):
    """The settings of whoever runs the tests must not reach the app."""
    for name in list(os.environ):
        if name.startswith("CARDTABLE_"):
            monkeypatch.delenv(name)


@pytest.fixture(autouse=True)
def fresh_log():
    """A fault is logged, though the test before had the same."""
    repeats.seen.clear()


@pytest.fixture(autouse=True)
def only_our_games():
    """A game that a test loads is the whole process's."""
    games = dict(REGISTRY)
    yield
    REGISTRY.clear()
    REGISTRY.update(games)


@pytest.fixture(autouse=True, scope="session")
def compiled_templates(tmp_path_factory):
    """Each test has a new app, which would spend most of the test compiling its templates."""
    cache = FileSystemBytecodeCache(str(tmp_path_factory.mktemp("templates")))
    with pytest.MonkeyPatch.context() as patch:
        environment = partial(templating._Environment, bytecode_cache=cache)
        patch.setattr(templating, "_Environment", environment)
        yield


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """A test and its fixtures get the same "random" deals, ids and cookies on every run."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(secrets, "token_bytes", Random(item.nodeid).randbytes)
        return (yield)


def pytest_configure(config):
    """Pages pass over an event that they cannot tell, which would hide a fault in the telling."""
    config.addinivalue_line("filterwarnings", "error::cardcore.store.errors.DamagedLogWarning")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("FAIL_SKIPPED_TESTS"):
        report.outcome = "failed"
    return report


def pytest_terminal_summary(terminalreporter):
    """Give each reason for skipping once, and not once for every test."""
    for reason in sorted({report.longrepr[2] for report in terminalreporter.getreports("skipped")}):
        terminalreporter.line(reason, yellow=True)

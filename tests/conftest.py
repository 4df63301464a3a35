import os

import pytest
from hypothesis import settings

pytest_plugins = ["tests.stores"]

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def default_settings(monkeypatch):
    """The settings of whoever runs the tests must not reach the app."""
    for name in list(os.environ):
        if name.startswith("CARDTABLE_"):
            monkeypatch.delenv(name)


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

import signal

import pytest

import app
from cardcore.hosting import command


@pytest.fixture
def data(either_store):
    """A folder, or PostgreSQL's URL."""
    [place] = either_store.values()
    return place


@pytest.fixture
def complaint(monkeypatch, tmp_path, capfd):
    """Runs the command on the test's folder. Returns the one line with which it gives up."""
    monkeypatch.setenv("CARDTABLE_DATA_DIR", str(tmp_path))
    monkeypatch.setenv("PORT", "0")
    monkeypatch.setattr(signal, "signal", lambda *_: None)  # the handlers stay pytest's own
    monkeypatch.setattr(command.monkey, "patch_all", lambda **_: None)  # and so do the threads
    monkeypatch.setattr(command, "log_to_stderr", lambda: None)  # and the log
    monkeypatch.setattr(command, "Server", lambda *_, **__: pytest.fail("It went on to serve"))

    def complain(*arguments):
        capfd.readouterr()  # another server's log
        with pytest.raises(SystemExit) as stopped:
            app.main([str(argument) for argument in arguments])
        [line] = stopped.value.code.splitlines()
        assert capfd.readouterr().err == ""
        return line

    return complain

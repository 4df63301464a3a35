"""The ``cardtable`` command."""

import argparse
import errno
import io
import os
import re
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, NoReturn

from flask import Flask
from gevent import monkey

from cardcore import __version__
from cardcore.games.mistakes import DefinitionError
from cardcore.hosting import addresses
from cardcore.hosting.log import log_to_stderr
from cardcore.hosting.server import Server
from cardcore.hosting.settings import SettingError, is_servable, local_path, settings_with
from cardcore.log import log
from cardcore.store.errors import StorageError
from cardcore.store.opening import stats_of
from cardcore.store.sqlite import FILE_NAME
from cardcore.store.sqlite.backup import back_up
from cardcore.tables.forms import InvalidError, whole_number

Factory = Callable[[Mapping[str, Any]], Flask]

_MAY_HOLD_A_PASSWORD = re.compile(r"\S*(://|@|password=)\S*")


def run(create_app: Factory, argv: Sequence[str] | None = None) -> None:
    """Serve until Ctrl-C or SIGTERM. A fault of set-up exits with one line that says what to do."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # a file's name may be in any script
        sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)
    arguments = _parser().parse_args(argv)
    # As Ctrl-C does, so that an unfinished copy is cleared away.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        settings = settings_with(_flagged_store(arguments))
        settings["GAMES"] = arguments.game or settings["GAMES"]
        settings["ACCESS_LOG"] |= arguments.access_log
        if arguments.stats:
            _report(settings)
        elif arguments.backup is not None:
            _back_up(settings, local_path(arguments.backup, "--backup"))
        elif arguments.copy_to is not None:
            _copy(settings["DATA_DIR"], arguments.copy_to)
        else:
            _serve(create_app, settings, arguments)
    except (SettingError, InvalidError, StorageError, DefinitionError) as error:
        sys.exit(f"cardtable: {error}")
    except KeyboardInterrupt:
        sys.exit("cardtable: Interrupted.")


class _Parser(argparse.ArgumentParser):
    """Its complaints quote the arguments, but not a URL that was put in the wrong place."""

    def error(self, message: str) -> NoReturn:
        super().error(_MAY_HOLD_A_PASSWORD.sub("(a URL, which goes after --database)", message))


def _parser() -> argparse.ArgumentParser:
    parser = _Parser("cardtable", description="A deck of cards in the browser.")
    add = parser.add_argument
    add("--host", default="127.0.0.1", help="address to listen on; 0.0.0.0 lets other devices in")
    add("--port", type=int, help="port to listen on ($PORT, or 8000); 0 picks a free one")
    add("--open", action="store_true", help="open the table in a browser")
    add("--game", action="append", metavar="FILE", help="also serve the game that FILE defines")
    add("--access-log", action="store_true", help="log each request (or CARDTABLE_ACCESS_LOG=1)")
    add("--version", action="version", version=f"cardtable {__version__}")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--data-dir", metavar="DIR", help="folder for the database (or set CARDTABLE_DATA_DIR)")
    add("--data", dest="data_dir", help=argparse.SUPPRESS)  # a prefix of --database too
    add("--database", metavar="URL", help="use PostgreSQL (or set CARDTABLE_DATABASE_URL)")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--stats", action="store_true", help="count the database's visitors and tables, and exit")
    add("--backup", metavar="FILE", help="copy the database, even in use, and exit")
    add("--copy-to", metavar="URL", help="copy the SQLite database into PostgreSQL, and exit")
    return parser


def _flagged_store(arguments: argparse.Namespace) -> dict[str, Any]:
    """The settings of the store that a flag names, if one does. They outrank both variables."""
    if arguments.data_dir:
        return {"DATA_DIR": local_path(arguments.data_dir, "--data-dir"), "DATABASE_URL": None}
    if arguments.database is None:
        return {} if arguments.copy_to is None else {"DATABASE_URL": None}
    if not arguments.database:  # a script's unset variable, which must not come to mean SQLite
        raise SettingError("--database is empty. Give it PostgreSQL's URL, or leave it out.")
    if arguments.copy_to is not None:
        raise SettingError("--copy-to copies from SQLite. Move PostgreSQL's data with pg_dump.")
    return {"DATABASE_URL": arguments.database}


def _say(line: str) -> None:
    """The work goes on even if the output is full, or its reader has gone."""
    try:
        print(line)
    except OSError:
        sys.stdout = None  # or Python would try the line again on its way out, and complain


def _report(settings: Mapping[str, Any]) -> None:
    stats = stats_of(settings)
    _say(f"Visitors: {stats.visitors:,}")
    for title, tables in ("Own tables", stats.own_tables), ("Shared tables", stats.shared_tables):
        _say(f"{title}: {tables.total():,}")
        for game, count in sorted(tables.items(), key=lambda each: (-each[1], each[0])):
            _say(f"  {game}: {count:,}")
    _say(f"Size: {stats.size / 1e6:,.1f} MB")


def _back_up(settings: Mapping[str, Any], target: Path) -> None:
    if settings["DATABASE_URL"]:
        raise SettingError("--backup copies an SQLite file. Back PostgreSQL up with pg_dump.")
    back_up(settings["DATA_DIR"] / FILE_NAME, target)
    _say(f"Backed up to {target}")


def _copy(folder: Path, url: str) -> None:
    from cardcore.store.postgres.copying import copy_database  # noqa: PLC0415 (an extra)

    copy_database(folder / FILE_NAME, url, _say)
    _say("The copy is whole. Serve it with --database or CARDTABLE_DATABASE_URL.")


def _serve(create_app: Factory, settings: dict[str, Any], arguments: argparse.Namespace) -> None:
    port = arguments.port
    if port is None:
        port = whole_number(os.environ.get("PORT", "").strip() or "8000", 0, 65_535, "PORT")
    machine = socket.gethostname().lower()
    own_names = filter(is_servable, [arguments.host.lower(), machine, f"{machine}.local"])
    names = [*settings["TRUSTED_HOSTS"], *own_names]
    monkey.patch_all(ssl=False)  # from here on, whatever waits lets other requests run
    log_to_stderr()
    for name in os.environ.keys() - {f"CARDTABLE_{name}" for name in settings}:
        if name.startswith("CARDTABLE_"):
            log.warning("%s is no setting, and is ignored. Check its spelling.", name)
    with _listen(arguments.host, port) as listener:  # first: a refusal migrates nothing
        app = _make_app(create_app, settings | {"TRUSTED_HOSTS": names, "DEBUG": False})
        with closing(app.extensions["service"]) as service:
            host, port = listener.getsockname()[:2]
            app.config["NETWORK_URLS"] = addresses.network_urls(host, port)
            Server(app, listener, service).run(lambda: _announce(host, port, arguments.open))


def _make_app(create_app: Factory, settings: Mapping[str, Any]) -> Flask:
    try:
        return create_app(settings)
    except StorageError as error:
        if settings["DATABASE_URL"]:
            raise
        raise StorageError(f"{error} (--data-dir is {settings['DATA_DIR']})") from error


def _announce(host: str, port: int, opens: bool) -> None:
    url, others = addresses.own_url(host, port), addresses.network_urls(host, port)
    _say(f"Card Table is at {url} (Ctrl-C stops it)")
    if others or host == "0.0.0.0":
        _say(f"On a phone on the same network: {' or '.join(others) or 'no network was found'}")
    if opens:
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, OverflowError, TypeError) as error:  # the last, for a name it cannot encode
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            reason = f"Port {port} is in use. Stop what uses it, or pick another --port."
        else:
            reason = f"Cannot listen on {host}:{port} ({error}). Check --host and --port."
        raise SettingError(reason) from error

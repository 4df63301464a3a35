"""Card Table over HTTP: the guards, the routes and the ``cardtable`` command.

No rule and no wording of a move lives here. A form goes to a room of ``cardcore``, and the
screen that comes back goes to a template.
"""

import argparse
import errno
import logging
import os
import re
import secrets
import signal
import socket
import sys
import threading
import webbrowser
import zlib
from collections.abc import Mapping, Sequence
from datetime import timedelta
from functools import lru_cache
from pathlib import Path
from typing import Any

from flask import Flask, Response, abort, redirect, render_template, request, url_for
from waitress.server import create_server
from werkzeug.exceptions import HTTPException, NotFound
from werkzeug.http import parse_accept_header
from werkzeug.middleware.proxy_fix import ProxyFix
from werkzeug.sansio.utils import host_is_trusted
from werkzeug.wrappers import Response as BaseResponse

from cardcore import Card, NotationError, Rank, Suit, __version__, art, templating
from cardcore.assets import Asset, build_assets
from cardcore.games import GAMES
from cardcore.network import is_address, local_addresses
from cardcore.play.room import MatchRoom
from cardcore.room import Room, Screen
from cardcore.settings import SettingError, read_settings
from cardcore.store.database import FILE_NAME, Database, back_up
from cardcore.store.errors import DamagedRowError, StorageError
from cardcore.store.expiry import Expiry
from cardcore.table.room import TableRoom
from cardcore.tables.forms import RefusedError, deal_name
from cardcore.wording import quoted

__all__ = ["create_app", "main"]

_COOKIE = "cardtable"
_COOKIE_LIFE = timedelta(days=400)  # the most that browsers allow; every visit renews it
_VISITOR_ID = re.compile("[0-9a-f]{48}")
_BODY_LIMIT = 32 * 1024
_STATUS = {"done": 200, "refused": 409, "invalid": 400}
_SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def create_app(config: Mapping[str, Any] | None = None) -> Flask:
    """The WSGI application. ``config`` overrides the settings in docs/hosting.md.

    Creates the database if need be. Raises StorageError or SettingError, each a line for the host.
    """
    app = Flask(__name__, static_folder=None)
    app.config.update(read_settings(os.environ), MAX_CONTENT_LENGTH=_BODY_LIMIT)
    app.config.update(config or {})
    templating.configure(app.jinja_env)
    database = app.extensions["database"] = Database(Path(app.config["DATA_DIR"]).expanduser())
    rooms: dict[str, Room[Any]] = {"table": TableRoom(database)}
    rooms |= {game: MatchRoom(database, game) for game in GAMES}

    _add_guards(app)
    _add_error_pages(app)
    _add_assets(app, build_assets(Path(app.root_path) / "static"))
    _add_rooms(app, rooms)
    _add_deck(app, rooms["table"])
    _add_upkeep(app, database)
    app.after_request(_finish)
    return app


# Guards


def _add_guards(app: Flask) -> None:
    # Only a name can be rebound to this server by another site, so any IP address may pass,
    # as a phone on the same network needs. Flask's own check cannot say that.
    names = [".localhost", *(app.config["TRUSTED_HOSTS"] or ())]
    app.config["TRUSTED_HOSTS"] = None
    if app.config["BEHIND_PROXY"]:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_host=1, x_prefix=1)  # type: ignore[method-assign]

    @lru_cache(maxsize=64)
    def is_trusted(host: str) -> bool:
        return is_address(re.sub(r":\d+$", "", host).strip("[]")) or host_is_trusted(host, names)

    @app.before_request
    def guard() -> None:
        host = request.host.lower()
        if not is_trusted(host):
            abort(403, f"To serve the name {quoted(host)}, add it to CARDTABLE_TRUSTED_HOSTS.")
        if request.method == "POST" and not _is_same_origin(host):
            abort(403, "That request came from another site, so it was not carried out.")
        if (request.content_length or 0) > _BODY_LIMIT:
            abort(413)


def _is_same_origin(host: str) -> bool:
    """Browsers say where a request comes from. Unlike a token, that lasts overnight."""
    if site := request.headers.get("Sec-Fetch-Site"):
        return site in ("same-origin", "none")
    origin = request.headers.get("Origin")
    return origin is None or origin.lower() in (f"http://{host}", f"https://{host}")


def _finish(response: Response) -> Response:
    response.headers.extend(_SECURITY_HEADERS)
    if response.mimetype == "text/html":
        response.headers["Cache-Control"] = "no-store"  # or Back would show a stale hand
        if _accepts_gzip():
            response.set_data(zlib.compress(response.get_data(), level=1, wbits=31))
            response.headers["Content-Encoding"] = "gzip"
    return response


def _accepts_gzip() -> bool:
    return _names_gzip(request.headers.get("Accept-Encoding"))


@lru_cache(maxsize=16)
def _names_gzip(accepted: str | None) -> bool:
    return parse_accept_header(accepted)["gzip"] > 0


def _add_error_pages(app: Flask) -> None:
    reasons: dict[int | None, str] = {
        405: "That address does not take this kind of request.",
        413: f"That is more than the table takes at once ({_BODY_LIMIT // 1024} KB).",
        500: "Something went wrong on the server. Your cards are as they were last saved.",
    }

    @app.errorhandler(HTTPException)
    def http_error(error: HTTPException) -> tuple[str, int, list[tuple[str, str]]]:
        reason = reasons.get(error.code, error.description)
        if reason == NotFound.description:
            reason = "There is no page at this address."
        page = render_template("error.html", title=error.name, reason=reason, damaged=None)
        return page, error.code or 500, error.get_headers()

    @app.errorhandler(StorageError)
    def storage_error(error: StorageError) -> tuple[str, int]:
        app.logger.error("%s (%s)", error, error.__cause__ or request.path)
        room = (request.view_args or {}).get("name", "table")
        damaged = room if isinstance(error, DamagedRowError) else None
        title = "The table is not available"
        return render_template("error.html", title=title, reason=error, damaged=damaged), 503


# Routes


def _add_rooms(app: Flask, rooms: Mapping[str, Room[Any]]) -> None:
    def game_named(name: str) -> Room[Any]:
        if name not in GAMES:
            abort(404, f"There is no game called {quoted(name)}. Try hearts, spades or gofish.")
        return rooms[name]

    @app.get("/")
    def table() -> BaseResponse:
        return _show(rooms["table"])

    @app.post("/table")
    def table_action() -> BaseResponse:
        return _act(rooms["table"])

    @app.get("/play/<name>")
    def game(name: str) -> BaseResponse:
        return _show(game_named(name))

    @app.post("/play/<name>")
    def game_action(name: str) -> BaseResponse:
        return _act(game_named(name))

    @app.get("/deal")
    def shared_deal() -> str:
        try:
            return render_template("shared_deal.html", name=deal_name(request.args.get("name", "")))
        except RefusedError as error:
            abort(400, str(error))

    @app.post("/recover/<name>")
    def recover(name: str) -> BaseResponse:
        room = rooms[name] if name in rooms else game_named(name)
        room.set_damage_aside(_visitor())
        return redirect(_page_of(name), 303)


def _show(room: Room[Any]) -> BaseResponse:
    visitor = _visitor()
    part = "fragment" if "HX-Request" in request.headers else "page"
    return _with_cookie(Response(_render(room, part, room.look(visitor))), visitor)


def _act(room: Room[Any]) -> BaseResponse:
    visitor = _visitor()
    form = {name: " ".join(values) for name, values in request.form.lists()}
    screen = room.act(visitor, form)
    response: BaseResponse
    if "HX-Request" in request.headers:
        response = Response(_render(room, "fragment", screen), _STATUS[screen.notice.outcome])
    else:
        room.keep_notice(visitor, screen)
        response = redirect(_page_of(room.name), 303)
    return response if visitor == request.cookies.get(_COOKIE) else _with_cookie(response, visitor)


def _render(room: Room[Any], part: str, screen: Screen) -> str:
    folder = "table" if room.name == "table" else "play"
    return render_template(f"{folder}/{part}.html", room=room.name, **vars(screen))


def _page_of(room: str) -> str:
    return url_for("table") if room == "table" else url_for("game", name=room)


def _visitor() -> str:
    """The id in the cookie, or a new one if it holds none."""
    cookie = request.cookies.get(_COOKIE, "")
    return cookie if _VISITOR_ID.fullmatch(cookie) else secrets.token_hex(24)


def _with_cookie(response: BaseResponse, visitor: str) -> BaseResponse:
    response.set_cookie(
        _COOKIE,
        visitor,
        max_age=_COOKIE_LIFE,
        path=request.script_root or "/",
        secure=request.is_secure,
        httponly=True,
        samesite="Lax",
    )
    return response


def _add_deck(app: Flask, room: Room[Any]) -> None:
    @app.get("/deck")
    def deck() -> str:
        asked = request.args.get("four_colour")
        four_colour = asked == "on" if asked else room.preferences(_visitor()).four_colour
        suits = {suit.name.title(): [Card(rank, suit) for rank in Rank] for suit in Suit}
        return render_template("deck.html", suits=suits, four_colour=four_colour)

    @app.get("/cards/<code>.svg")
    def card_file(code: str) -> Response:
        try:
            card = None if code.lower() == "back" else Card.parse(code)
        except NotationError:
            example = url_for("card_file", code="QS")
            abort(404, f"There is no card {quoted(code)}. Try {example}, the queen of spades.")
        svg = art.standalone(card, four_colour=request.args.get("four_colour") == "on")
        headers = {"Cache-Control": "public, max-age=86400", "Access-Control-Allow-Origin": "*"}
        return Response(svg, mimetype="image/svg+xml", headers=headers)


def _add_assets(app: Flask, assets: Mapping[str, Asset]) -> None:
    by_file_name = {asset.file_name: asset for asset in assets.values()}
    paths = {name: f"/static/{asset.file_name}" for name, asset in assets.items()}
    app.jinja_env.globals.update(ASSETS=paths)
    app.context_processor(lambda: {"root": request.script_root})

    @app.get("/static/<file_name>")
    def static_file(file_name: str) -> Response:
        asset = by_file_name.get(file_name) or abort(404)
        headers = {
            "Cache-Control": "public, max-age=31536000, immutable",
            "Vary": "Accept-Encoding",
        }
        if not _accepts_gzip():
            return Response(asset.content, mimetype=asset.media_type, headers=headers)
        headers["Content-Encoding"] = "gzip"
        return Response(asset.compressed, mimetype=asset.media_type, headers=headers)


def _add_upkeep(app: Flask, database: Database) -> None:
    @app.get("/healthz")
    def health() -> Response:
        with database.reading() as connection:
            connection.execute("SELECT 1 FROM tables LIMIT 1").fetchone()
        return Response("ok\n", mimetype="text/plain", headers={"Cache-Control": "no-store"})

    if app.config["EXPIRE_DAYS"]:
        expiry = Expiry(database, app.config["EXPIRE_DAYS"])
        app.before_request(lambda: expiry.sweep() if request.method == "POST" else None)


# The command


def main(argv: Sequence[str] | None = None) -> None:
    """Serve until Ctrl-C or SIGTERM. A fault of set-up exits with one line that says what to do."""
    arguments = _parser().parse_args(argv)
    try:
        settings = read_settings(os.environ)
    except SettingError as error:
        sys.exit(f"cardtable: {error}")
    folder = Path(arguments.data_dir or settings["DATA_DIR"]).expanduser()
    name = socket.gethostname().lower()
    names = [*settings["TRUSTED_HOSTS"], arguments.host.lower(), name, f"{name}.local"]
    try:
        if arguments.backup:
            back_up(folder / FILE_NAME, arguments.backup)
            print(f"Backed up to {arguments.backup}")
            return
        app = create_app({"DATA_DIR": folder, "TRUSTED_HOSTS": names, "DEBUG": False})
    except StorageError as error:
        sys.exit(f"cardtable: {error} (--data-dir is {folder})")
    _serve(app, _listen(arguments.host, arguments.port), open_browser=arguments.open)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("cardtable", description="A deck of cards in the browser.")
    add = parser.add_argument
    add("--host", default="127.0.0.1", help="address to listen on; 0.0.0.0 lets other devices in")
    add("--port", default=8000, type=int, help="port to listen on (8000); 0 picks a free one")
    add("--data-dir", metavar="DIR", help="folder for the database (or set CARDTABLE_DATA_DIR)")
    add("--open", action="store_true", help="open the table in a browser")
    add("--backup", metavar="FILE", type=Path, help="copy the database, even in use, and exit")
    add("--version", action="version", version=f"cardtable {__version__}")
    return parser


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family)
    except (OSError, OverflowError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            sys.exit(
                f"cardtable: Port {port} is in use. Stop what uses it, or pick another --port."
            )
        sys.exit(f"cardtable: Cannot listen on {host}:{port} ({error}). Check --host and --port.")


def _serve(app: Flask, listener: socket.socket, *, open_browser: bool) -> None:
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a short queue is no fault
    # A click gives up the interpreter a dozen times, and each time would wait 5 ms for an expert.
    sys.setswitchinterval(0.002)
    server = create_server(
        app,
        sockets=[listener],
        threads=32,  # so that a class waiting on the experts leaves some for everyone else
        connection_limit=500,  # a browser keeps several open
        channel_timeout=30,
        asyncore_use_poll=True,
        max_request_body_size=4 * _BODY_LIMIT,  # a near miss still gets our own error page
        clear_untrusted_proxy_headers=not app.config["BEHIND_PROXY"],
    )
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.default_int_handler)
    try:
        address = _announce(*listener.getsockname()[:2])
        if open_browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.run()
    except KeyboardInterrupt:  # waitress handles the ones that arrive once it runs
        pass
    finally:
        app.extensions["database"].close()


def _announce(host: str, port: int) -> str:
    local = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    address = f"http://[{local}]:{port}/" if ":" in local else f"http://{local}:{port}/"
    print(f"Card Table is at {address} (Ctrl-C stops it)")
    if host == "0.0.0.0":
        lines = [f"http://{other}:{port}/" for other in local_addresses()]
        print("On a phone on the same network:", " or ".join(lines) or "no network was found")
    sys.stdout.flush()
    return address


if __name__ == "__main__":
    main()

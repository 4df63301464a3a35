"""Card Table over HTTP: the factory, and a map of the site."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from flask import Flask, Response, request
from flask.typing import ResponseReturnValue as Reply

from cardcore.hosting import command
from cardcore.hosting.settings import read_settings
from cardcore.service.holds import Holds
from cardcore.service.kinds import all_kinds
from cardcore.service.service import Service
from cardcore.service.upkeep import Expiry
from cardcore.store.opening import open_store
from cardcore.web import (
    assets,
    deals,
    friends,
    gallery,
    invitations,
    record,
    replies,
    reviews,
    tables,
)
from cardcore.web.errors import add_error_pages
from cardcore.web.guards import add_guards
from cardcore.web.limits import add_limits, count_own_table
from cardcore.web.templating import add_templates

__all__ = ["create_app", "main"]


def create_app(config: Mapping[str, Any] | None = None) -> Flask:
    """The WSGI application. ``config`` overrides the settings in docs/hosting.md.

    Creates the database if need be. Raises StorageError or SettingError, each a line for the host.
    """
    app = Flask(__name__, static_folder=None)
    app.config.update(read_settings(os.environ))
    app.config.update(config or {})
    add_guards(app)
    add_limits(app)
    add_error_pages(app)
    app.after_request(replies.finish)

    holds = Holds(app.config["HELD_REQUESTS"])
    service = Service(open_store(app.config), all_kinds(), holds, admit=count_own_table)
    app.extensions["service"] = service
    if app.config["EXPIRE_DAYS"]:
        expiry = Expiry(service.store, app.config["EXPIRE_DAYS"])
        app.before_request(lambda: expiry.sweep() if request.method == "POST" else None)

    _route_own_tables(app, service)
    _route_shared_tables(app, service)
    _route_reviews(app, service)
    _route_files(app, service)
    return app


def _route_own_tables(app: Flask, service: Service) -> None:
    @app.get("/")
    def table() -> Reply:
        return tables.show(service, tables.free_table())

    @app.post("/table")
    def table_action() -> Reply:
        return tables.act(service, tables.free_table())

    @app.get("/deal")
    def shared_deal() -> Reply:
        return deals.offer_deal()

    @app.get("/play/<name>")
    def game(name: str) -> Reply:
        return tables.show(service, tables.own_match(service, name))

    @app.post("/play/<name>")
    def game_action(name: str) -> Reply:
        return tables.act(service, tables.own_match(service, name))

    @app.post("/recover/<name>")
    def recover(name: str) -> Reply:
        place = tables.free_table() if name == "table" else tables.own_match(service, name)
        return tables.recover(service, place)


def _route_shared_tables(app: Flask, service: Service) -> None:
    @app.get("/t")
    def with_friends() -> Reply:
        return friends.show(service)

    @app.post("/t")
    def open_table() -> Reply:
        return friends.open_table(service)

    @app.get("/t/<code>")
    def shared(code: str) -> Reply:
        return tables.show(service, tables.shared_table(service, code))

    @app.post("/t/<code>")
    def shared_action(code: str) -> Reply:
        return tables.act(service, tables.shared_table(service, code))

    @app.get("/t/<code>/qr.svg")
    def qr_code(code: str) -> Reply:
        return invitations.qr_code(tables.shared_table(service, code).page)

    @app.get("/t/<code>/seat/<key>")
    def private_link(code: str, key: str) -> Reply:
        return friends.offer_seat(service, tables.shared_table(service, code), key)


def _route_reviews(app: Flask, service: Service) -> None:
    @app.route("/play/<name>/deals/<number>", methods=["GET", "POST"])
    def own_review(name: str, number: str) -> Reply:
        place = tables.own_match(service, name)
        return reviews.answer(service, reviews.at_table(service, place), number)

    @app.route("/t/<code>/deals/<number>", methods=["GET", "POST"])
    def shared_review(code: str, number: str) -> Reply:
        place = tables.shared_table(service, code)
        return reviews.answer(service, reviews.at_table(service, place), number)

    @app.route("/record/<key>/deals/<number>", methods=["GET", "POST"])
    def recorded_review(key: str, number: str) -> Reply:
        return reviews.answer(service, reviews.in_record(service, key), number)

    @app.get("/record")
    def own_record() -> Reply:
        return record.show(service)

    @app.post("/record")
    def record_action() -> Reply:
        return record.act(service)

    @app.post("/recover/record")
    def recover_record() -> Reply:
        return record.recover(service)


def _route_files(app: Flask, service: Service) -> None:
    files = assets.build_assets(Path(app.root_path) / "static")
    add_templates(app, {name: f"/static/{asset.file_name}" for name, asset in files.items()})

    @app.get("/static/<file_name>")
    def static_file(file_name: str) -> Reply:
        return assets.serve(files, file_name)

    @app.get("/deck")
    def deck() -> Reply:
        return gallery.deck_page(service)

    @app.get("/cards/<code>.svg")
    def card_file(code: str) -> Reply:
        return gallery.card_file(code)

    @app.get("/healthz")
    def health() -> Reply:
        service.store.check()
        return Response("ok\n", mimetype="text/plain", headers={"Cache-Control": "no-store"})


def main(argv: Sequence[str] | None = None) -> None:
    """The ``cardtable`` command."""
    command.run(create_app, argv)


if __name__ == "__main__":
    main()

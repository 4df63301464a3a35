"""Card Table over HTTP: the factory, and a map of the site."""

from collections.abc import Mapping, Sequence
from typing import Any

from flask import Flask

from cardcore.games.loading import load_games
from cardcore.hosting import command
from cardcore.hosting.settings import settings_with
from cardcore.service.service import Service
from cardcore.store.opening import open_store
from cardcore.web import (
    assets,
    deck,
    errors,
    freetable,
    friends,
    guards,
    install,
    limits,
    log,
    next_game,
    patience,
    play,
    record,
    replies,
    reviews,
    templating,
    upkeep,
)
from cardcore.web.session import StoredSessions

__all__ = ["create_app", "main"]


def create_app(config: Mapping[str, Any] | None = None) -> Flask:
    """The WSGI application. ``config`` overrides the settings in docs/server.md.

    Creates the database if need be. Raises StorageError, SettingError or DefinitionError, each
    with a message for the host.
    """
    app = Flask(__name__, static_folder=None)
    app.config.update(settings_with(config or {}))
    load_games(app.config["GAMES"])
    store = open_store(app.config)
    app.extensions["service"] = Service(store, app.config["HELD_REQUESTS"], app.config["WORKERS"])
    app.session_interface = StoredSessions()
    log.init_app(app)
    app.after_request(replies.finish)
    guards.init_app(app)
    limits.init_app(app)
    templating.init_app(app)

    app.register_blueprint(freetable.bp)  # /, /table, /deal
    app.register_blueprint(play.bp)  # /games, /play/GAME
    app.register_blueprint(patience.bp)  # /play/PATIENCE/review, /play/PATIENCE/challenge
    app.register_blueprint(friends.bp)  # /t, /t/CODE
    app.register_blueprint(next_game.bp)  # /t/CODE/next
    app.register_blueprint(reviews.bp)  # /play/GAME/deals/1
    app.register_blueprint(record.bp)  # /record
    app.register_blueprint(deck.bp)  # /deck, /cards/QS.svg
    app.register_blueprint(assets.bp)  # /static/site.HASH.css
    app.register_blueprint(install.bp)  # /manifest.webmanifest, /pictures/icon-192.png
    app.register_blueprint(upkeep.bp)  # /healthz, /recover/table
    app.register_blueprint(errors.bp)  # every error page
    return app


def main(argv: Sequence[str] | None = None) -> None:
    """The ``cardtable`` command."""
    command.run(create_app, argv)


if __name__ == "__main__":
    main()

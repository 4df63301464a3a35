"""The site as it is seen from outside: on a home screen, and in a link's preview.

Phones and chat apps keep these addresses, so unlike those of the assets they never change.
"""

from flask import Blueprint, Response, jsonify, send_from_directory, url_for
from flask.blueprints import BlueprintSetupState

bp = Blueprint("install", __name__)

_DESCRIPTION = (
    "A deck of cards in the browser. "
    "Play Solitaire, play against the computer, or any card game with friends from one link."
)
_FELT = "#17594a"
_ICONS = (("icon-192", 192, "any"), ("icon-512", 512, "any"), ("icon-maskable", 512, "maskable"))
_DAY = 86_400  # seconds


@bp.record
def describe(state: BlueprintSetupState) -> None:
    state.app.jinja_env.globals["DESCRIPTION"] = _DESCRIPTION


@bp.get("/manifest.webmanifest")
def manifest() -> Response:
    """The installed site opens at the list of games, which has the visitor's own."""
    icons = [
        {
            "src": url_for(".picture", name=name),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for name, size, purpose in _ICONS
    ]
    response = jsonify(
        name="Card Table",
        short_name="Card Table",
        description=_DESCRIPTION,
        scope=url_for("freetable.page"),
        start_url=url_for("play.index"),
        display="standalone",
        background_color=_FELT,
        theme_color=_FELT,
        icons=icons,
    )
    response.mimetype, response.cache_control.max_age = "application/manifest+json", _DAY
    return response


@bp.get("/pictures/<name>.png")
def picture(name: str) -> Response:
    """One of those that scripts/pictures.py draws."""
    return send_from_directory("static/pictures", f"{name}.png", max_age=_DAY)

"""The files that every page needs, each compressed once and named after its content."""

import gzip
import hashlib
from dataclasses import dataclass
from pathlib import Path

from flask import Blueprint, Response, abort, current_app
from flask.blueprints import BlueprintSetupState
from rcssmin import cssmin
from rjsmin import jsmin

from cardcore import art
from cardcore.web.replies import accepts_gzip

bp = Blueprint("assets", __name__)

_STYLESHEETS = (  # in cascade order
    *("theme", "page", "controls", "cards", "gallery"),
    *("table", "table-piles", "table-picks", "table-company", "table-screens"),
    *("match", "tricks", "gofish", "setup", "aside", "company"),
)
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


@dataclass(frozen=True)
class Asset:
    """A file whose name changes whenever its content does, so it can be cached for ever."""

    file_name: str
    media_type: str
    content: bytes
    compressed: bytes


@bp.record
def build(state: BlueprintSetupState) -> None:
    """The stylesheets are joined into one, and so are the scripts."""
    static = Path(state.app.root_path) / "static"
    sheets = [static / "css" / f"{name}.css" for name in _STYLESHEETS]
    scripts = sorted((static / "js").glob("*.js"))
    [htmx] = (static / "vendor").glob("htmx-*.js")
    texts = {
        "site.css": cssmin("".join(map(_read, sheets))),
        # A block around each script keeps its names to itself.
        "site.js": jsmin("".join(f"{{\n{_read(script)}}}\n" for script in scripts)),
        "review.css": _read(static / "css" / "review.css"),  # most visits need neither
        "review.js": _read(static / "js" / "pages" / "review.js"),
        "htmx.js": _read(htmx),
        "sprite.svg": art.sprite(),
        "icon.svg": _read(static / "icon.svg"),
    }
    assets = {name: _asset(Path(name), text.encode()) for name, text in texts.items()}
    state.app.extensions["assets"] = assets


@bp.url_defaults
def add_hash(_: str, values: dict[str, str]) -> None:
    """So ``url_for("assets.file", name="site.css")`` names the file of today's content."""
    values["name"] = current_app.extensions["assets"][values["name"]].file_name


@bp.get("/static/<name>")
def file(name: str) -> Response:
    assets = current_app.extensions["assets"].values()
    asset = next((each for each in assets if each.file_name == name), None)
    if asset is None:
        abort(404)
    headers = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
    if not accepts_gzip():
        return Response(asset.content, mimetype=asset.media_type, headers=headers)
    headers["Content-Encoding"] = "gzip"
    return Response(asset.compressed, mimetype=asset.media_type, headers=headers)


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _asset(name: Path, content: bytes) -> Asset:
    digest = hashlib.sha256(content).hexdigest()[:12]
    compressed = gzip.compress(content, mtime=0)
    return Asset(f"{name.stem}.{digest}{name.suffix}", _TYPES[name.suffix], content, compressed)

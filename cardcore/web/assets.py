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
from cardcore.art import faces
from cardcore.art.documents import bold_sprite
from cardcore.web.replies import accepts_gzip

bp = Blueprint("assets", __name__)

# Each in cascade order. The front page has only the first, and a game's own is in games/.
_STYLESHEETS = {
    "site.css": (
        *("theme", "page", "controls", "cards", "gallery", "company"),
        *("table", "table-piles", "table-picks", "table-columns", "table-company", "table-screens"),
    ),
    "match.css": (
        *("match", "tricks", "round-table", "setup", "aside"),
        *("result", "faces", "occasion", "tiles", "coach"),
    ),
    "arranging.css": ("arranging",),
    "overview.css": ("overview",),
    "evening.css": ("evening", "faces", "reactions"),
    "projector.css": ("projector",),
    "review.css": ("review",),
    "patience.css": ("patience", "patience-screens"),
}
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
    """The stylesheets are joined into a few, and the scripts into one."""
    static = Path(state.app.root_path) / "static"
    own = [f"games/{path.stem}" for path in (static / "css" / "games").glob("*.css")]
    sheets = {**_STYLESHEETS, **{f"{name}.css": (name,) for name in own}}
    scripts = sorted((static / "js").glob("*.js"))
    [htmx] = (static / "vendor").glob("htmx-*.js")
    texts = {
        **{
            name: cssmin("".join(_read(static / "css" / f"{part}.css") for part in parts))
            for name, parts in sheets.items()
        },
        # A block around each script keeps its names to itself.
        "site.js": jsmin("".join(f"{{\n{_read(script)}}}\n" for script in scripts)),
        **{page.name: jsmin(_read(page)) for page in static.glob("js/pages/*.js")},
        "patience.js": jsmin("".join(map(_read, sorted(static.glob("js/patience/*.js"))))),
        "htmx.js": _read(htmx),
        "sprite.svg": art.sprite(),
        "bold.svg": bold_sprite(),
        "faces.svg": faces.sprite(),
        "icon.svg": _read(static / "icon.svg"),
    }
    assets = {name: _asset(Path(name), text.encode()) for name, text in texts.items()}
    state.app.extensions["assets"] = assets
    state.app.add_template_global(assets.__contains__, "has_asset")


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

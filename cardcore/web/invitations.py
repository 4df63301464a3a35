"""The link to a shared table, as other devices can reach it."""

import io
import re
from typing import NamedTuple
from urllib.parse import quote

import segno
from flask import current_app, request

_LOOPBACK = re.compile(
    r"((.*\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])(:\d+)?", re.IGNORECASE
)


class Invitation(NamedTuple):
    """What the host sends."""

    link: str
    is_local: bool  # it works on this machine alone


def invitation(code: str) -> Invitation:
    """A host who came by ``localhost`` is given the network's address, if the server has one."""
    site = f"{request.scheme}://{request.host}{quote(request.script_root)}"
    is_local = bool(_LOOPBACK.fullmatch(request.host))
    if is_local and (others := current_app.config.get("NETWORK_URLS")):
        site, is_local = others[0].rstrip("/"), False
    return Invitation(f"{site}/t/{code}", is_local)


def qr_code(link: str) -> bytes:
    """The link as SVG. It is dark on light in every theme, as cameras expect."""
    picture = io.BytesIO()
    symbol = segno.make_qr(link, error="m")
    symbol.save(picture, kind="svg", border=3, light="#fff", omitsize=True, xmldecl=False)
    return picture.getvalue()

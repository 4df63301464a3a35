"""The link to a shared table, as other devices can reach it."""

import io
import ipaddress
from typing import NamedTuple
from urllib.parse import urlsplit

import segno
from flask import current_app, request


class Invitation(NamedTuple):
    """What the host sends."""

    link: str
    is_local: bool  # it works on this machine alone


def invitation(code: str) -> Invitation:
    """A host who came by ``localhost`` is given the network's address, if the server has one."""
    site, others = request.url_root, current_app.config.get("NETWORK_URLS")
    is_local = _is_loopback(site)
    if is_local and others:
        site, is_local = others[0], False
    return Invitation(f"{site.rstrip('/')}/t/{code}", is_local)


def qr_code(code: str) -> bytes:
    """The link as SVG. It is dark on light in every theme, as cameras expect."""
    picture = io.BytesIO()
    symbol = segno.make_qr(invitation(code).link, error="m")
    symbol.save(picture, kind="svg", border=3, light="#fff", omitsize=True, xmldecl=False)
    return picture.getvalue()


def _is_loopback(site: str) -> bool:
    host = urlsplit(site).hostname or ""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return f".{host}".endswith(".localhost")
    return address.is_loopback or address.is_unspecified

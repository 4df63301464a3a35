"""How many tables one client address may make, and how many wrong codes it may try.

The store keeps the counts, for all its servers. The bounds leave plenty for a school, where
everyone has the same address.
"""

import hashlib
import ipaddress
import math
import time
from contextlib import suppress
from dataclasses import dataclass

from flask import Flask, current_app, request
from werkzeug.exceptions import TooManyRequests

from cardcore.store.errors import StorageError
from cardcore.web.session import get_service
from cardcore.wording import counted

_PERIOD = 600  # seconds


@dataclass
class Limit:
    """So many in ten minutes."""

    name: str
    amount: int
    reason: str


_MANY_TABLES = "Too many tables have been made from your network."
NEW_TABLES = Limit("tables", 3000, _MANY_TABLES)
NEW_OWN_TABLES = Limit("own", 20_000, _MANY_TABLES)  # by a first action
WRONG_CODES = Limit("codes", 1000, "Too many wrong codes have been tried from your network.")


def init_app(app: Flask) -> None:
    app.extensions["limits"] = {}


def count_new_table(limit: Limit) -> None:
    """Call before making a table. Aborts with 429 past the limit."""
    _guard(limit)
    if _count(limit) > limit.amount:
        _guard(limit)


def guard_codes() -> None:
    """Aborts with 429 if too many wrong codes have come from this address.

    Call it for right and wrong codes alike, so that guessing then tells nothing, but not for a
    visitor with a seat at the table, so that one pupil's guessing stops nobody's game.

    It asks the store nothing, since it comes before every move. A process learns that the limit is
    reached when it counts a wrong code, so a guesser has one try more at each other process.
    """
    _guard(WRONG_CODES)


def count_wrong_code() -> None:
    """Call after ``guard_codes``, when no table has the code."""
    with suppress(StorageError):  # the code is wrong all the same
        _count(WRONG_CODES)


def client_address() -> str:
    """The client's address, or for IPv6 its network, in which one home has countless.

    It is empty if a proxy has passed on anything else.
    """
    text = request.remote_addr or ""
    try:
        if text.count(":") < 2:  # some proxies add the port
            return str(ipaddress.IPv4Address(text.partition(":")[0]))
        address = ipaddress.IPv6Address(text.partition("]")[0].lstrip("["))
    except ValueError:
        return ""
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


def _count(limit: Limit) -> int:
    key = _key(limit)
    count = get_service().store.count(key, _PERIOD)
    if count.times >= limit.amount:
        reached = _reached()
        for other, end in list(reached.items()):
            if end <= time.time():
                reached.pop(other, None)
        reached[key] = count.ends_at
    return count.times


def _guard(limit: Limit) -> None:
    if (reached := _reached()) and (left := reached.get(_key(limit), 0) - time.time()) > 0:
        wait = counted(math.ceil(left / 60), "minute")
        raise TooManyRequests(f"{limit.reason} Try again in {wait}.", retry_after=math.ceil(left))


def _reached() -> dict[str, float]:
    """The counts that this process knows to be at their limits, and when each ends."""
    reached: dict[str, float] = current_app.extensions["limits"]
    return reached


def _key(limit: Limit) -> str:
    """A hash, so that a backup lists nobody's address."""
    return hashlib.sha256(f"{limit.name} {client_address()}".encode()).hexdigest()

"""How many tables one client address may make, and how many wrong codes it may try.

Each process counts for itself, in memory. The bounds leave plenty for a school, where everyone
has the same address.
"""

import ipaddress
import math
import time

from flask import Flask, current_app, request
from limits import RateLimitItem, RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter, RateLimiter
from werkzeug.exceptions import TooManyRequests

from cardcore.wording import counted

NEW_TABLES = RateLimitItemPerMinute(3000, 10, namespace="tables")
NEW_OWN_TABLES = RateLimitItemPerMinute(20_000, 10, namespace="own")  # by a first action
WRONG_CODES = RateLimitItemPerMinute(1000, 10, namespace="codes")


def init_app(app: Flask) -> None:
    app.extensions["limits"] = FixedWindowRateLimiter(MemoryStorage())


def count_new_table(limit: RateLimitItem) -> None:
    """Call before making a table. Aborts with 429 past the limit."""
    if not _limiter().hit(limit, _client()):
        raise _too_many(limit, "Too many tables have been made from your network.")


def guard_codes() -> None:
    """Aborts with 429 if too many wrong codes have come from this address.

    Call it for right and wrong codes alike, so that guessing then tells nothing, but not for a
    visitor with a seat at the table, so that one pupil's guessing stops nobody's game.
    """
    if not _limiter().test(WRONG_CODES, _client()):
        raise _too_many(WRONG_CODES, "Too many wrong codes have been tried from your network.")


def count_wrong_code() -> None:
    """Call after ``guard_codes``, when no table has the code."""
    _limiter().hit(WRONG_CODES, _client())


def _limiter() -> RateLimiter:
    limiter: RateLimiter = current_app.extensions["limits"]
    return limiter


def _client() -> str:
    """The client's address, or for IPv6 its network, in which one home has countless."""
    text = request.remote_addr or ""
    if text.count(":") < 2:
        return text.partition(":")[0]  # some proxies add the port
    try:
        address = ipaddress.IPv6Address(text.partition("]")[0].lstrip("["))
    except ValueError:
        return ""
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


def _too_many(limit: RateLimitItem, reason: str) -> TooManyRequests:
    reset_time = _limiter().get_window_stats(limit, _client()).reset_time
    seconds = max(1, math.ceil(reset_time - time.time()))
    wait = counted(math.ceil(seconds / 60), "minute")
    return TooManyRequests(f"{reason} Try again in {wait}.", retry_after=seconds)

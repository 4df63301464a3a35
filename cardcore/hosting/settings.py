"""A host's settings, from the environment."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import loky
import platformdirs

from cardcore.tables.forms import InvalidError, whole_number
from cardcore.wording import quoted

_A_CENTURY = 36_500
_MOST_HELD = 100_000
_MOST_PROXIES = 10
_MOST_WORKERS = 1000
_HOST_NAME = re.compile(r"[a-z0-9.-]+")
_IPV6_ADDRESS = re.compile(r"\[?([0-9a-f]*:){2,}[0-9a-f.]*(](:\d+)?)?")


class SettingError(Exception):
    """A setting has a value that makes no sense. The message names both."""


def settings_with(chosen: Mapping[str, Any]) -> dict[str, Any]:
    """Those chosen, and the rest from the environment. Raises SettingError."""
    settings = read_settings(os.environ) | dict(chosen)
    if not (settings["DATA_DIR"] or settings["DATABASE_URL"]):
        raise SettingError("This user has no home folder. Set CARDTABLE_DATA_DIR or --data-dir.")
    return settings


def read_settings(environment: Mapping[str, str]) -> dict[str, Any]:
    """Each setting from ``CARDTABLE_<NAME>``, or its default. Raises SettingError."""

    def given(name: str) -> str:
        return environment.get(f"CARDTABLE_{name}", "").strip()

    def number(name: str, low: int, high: int) -> int | None:
        return whole_number(given(name), low, high, f"CARDTABLE_{name}") if given(name) else None

    names = given("TRUSTED_HOSTS").lower().replace(",", " ").split()
    for name in names:
        if not is_servable(name):
            raise SettingError(
                f"{quoted(name)} in CARDTABLE_TRUSTED_HOSTS is not a host name. "
                "Use letters, digits and hyphens, with single dots between, or an IP address."
            )
    folder, is_kept = given("DATA_DIR"), given("EXPIRE_DAYS").lower() == "never"
    with suppress(RuntimeError):  # a container's user may have no home, and name a store later
        folder = folder or platformdirs.user_data_dir("cardtable", appauthor=False)
    try:
        return {
            "DATA_DIR": local_path(folder, "CARDTABLE_DATA_DIR") if folder else None,
            "DATABASE_URL": given("DATABASE_URL") or None,
            "TRUSTED_HOSTS": names,
            "BEHIND_PROXY": number("BEHIND_PROXY", 0, _MOST_PROXIES) or 0,
            "EXPIRE_DAYS": None if is_kept else number("EXPIRE_DAYS", 1, _A_CENTURY),
            "HELD_REQUESTS": number("HELD_REQUESTS", 0, _MOST_HELD) or 0,
            "WORKERS": number("WORKERS", 1, _MOST_WORKERS) or loky.cpu_count(),
            "ACCESS_LOG": bool(number("ACCESS_LOG", 0, 1)),
            "GAMES": [file.strip() for file in given("GAMES").split(os.pathsep) if file.strip()],
            "NETWORK_URLS": [],  # only the command knows where it listens
        }
    except InvalidError as error:
        raise SettingError(str(error)) from error


def local_path(text: str, setting: str) -> Path:
    """The file or folder that the setting names, with ``~`` spelt out. Raises SettingError."""
    if "://" in text:  # or a folder would be named after the password
        raise SettingError(
            f"{setting} takes a path, not a URL. "
            "PostgreSQL's URL goes in --database or CARDTABLE_DATABASE_URL."
        )
    try:
        return Path(text).expanduser()
    except RuntimeError as error:
        raise SettingError(f"{quoted(text)} in {setting} is in no known home folder.") from error


def is_servable(host: str) -> bool:
    """Whether a request can name this host. It may have a port, or a first dot for subdomains."""
    if _IPV6_ADDRESS.fullmatch(host):
        return True
    name = re.sub(r":\d+$", "", host).removeprefix(".")
    try:
        return bool(_HOST_NAME.fullmatch(name.encode("idna").decode()))
    except UnicodeError:
        return False

"""A host's settings, from the environment."""

from collections.abc import Mapping
from typing import Any

import platformdirs

from cardcore.tables.forms import InvalidError, one_of, whole_number

_A_CENTURY = 36_500


class SettingError(Exception):
    """A setting has a value that makes no sense. The message names both."""


def read_settings(environment: Mapping[str, str]) -> dict[str, Any]:
    """Each setting from ``CARDTABLE_<NAME>``, or its default. Raises SettingError."""

    def given(name: str) -> str:
        return environment.get(f"CARDTABLE_{name}", "").strip()

    try:
        days = given("EXPIRE_DAYS")
        expiry = whole_number(days, 1, _A_CENTURY, "CARDTABLE_EXPIRE_DAYS") if days else None
        proxy = one_of(
            given("BEHIND_PROXY") or "0", ("0", "1"), "a value of CARDTABLE_BEHIND_PROXY"
        )
    except InvalidError as error:
        raise SettingError(str(error)) from error
    return {
        "DATA_DIR": given("DATA_DIR") or platformdirs.user_data_dir("cardtable", appauthor=False),
        "TRUSTED_HOSTS": given("TRUSTED_HOSTS").lower().replace(",", " ").split(),
        "BEHIND_PROXY": proxy == "1",
        "EXPIRE_DAYS": expiry,
    }

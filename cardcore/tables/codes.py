"""A shared table's code: 50 random bits in Crockford's base 32, which can be read aloud."""

import hashlib
import re
import secrets
import unicodedata

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LENGTH = 10
_LOOK_ALIKES = str.maketrans("ILO", "110")


def new_code(secret: str = "") -> str:
    """A random code, or the one that follows from the secret."""
    chance = hashlib.sha256(secret.encode()).digest() if secret else secrets.token_bytes(_LENGTH)
    return "".join(_ALPHABET[byte % len(_ALPHABET)] for byte in chance[:_LENGTH])


def read_code(text: str) -> str | None:
    """The code that the text spells, or that ends a pasted link, whatever its case and spacing."""
    last = unicodedata.normalize("NFKC", text).partition("?")[0].rstrip("/ ").rpartition("/")[2]
    code = re.sub(r"[\W_]", "", last).upper().translate(_LOOK_ALIKES)
    return code if re.fullmatch(f"[{_ALPHABET}]{{{_LENGTH}}}", code) else None


def spelled(code: str) -> str:
    """The code in two halves, for reading out."""
    return f"{code[: _LENGTH // 2]}-{code[_LENGTH // 2 :]}"

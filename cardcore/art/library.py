"""The named parts that cards are built from, read from the SVG files in ``parts/``.

A part is a top-level element of one of those files, and its ``id`` is its name. It may ``<use>``
any other part. Whatever paint it leaves unset comes from its user, and ``currentColor`` is the
colour of the card's suit.
"""

import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from xml.etree.ElementTree import Element, fromstring

from cardcore.art.palette import PAINTS


@cache
def parts() -> Mapping[str, Element]:
    """Every part by name, with its paints filled in. Callers must not change the elements."""
    folder = files("cardcore.art") / "parts"
    names = sorted(file.name for file in folder.iterdir() if file.name.endswith(".svg"))
    return {
        part.attrib["id"]: part
        for name in names
        for part in _parse((folder / name).read_text(encoding="utf-8"))
    }


def _parse(source: str) -> Element:
    """The source as a tree with literal colours, and no comments, indentation or namespace."""
    painted = re.sub(r"var\(--([\w-]+)\)", lambda match: PAINTS[match[1]], source)
    root = fromstring(re.sub(r"\s+", " ", painted))
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.text = element.tail = None
    return root

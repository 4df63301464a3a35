"""The deck's page, the cards' files, and what goes over the wire."""

import gzip
import hashlib
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from cardcore import Suit, art
from tests.helpers import ALL_CODES
from tests.web.visitor import Page

GZIP = {"Accept-Encoding": "gzip, br"}


def test_the_deck_page_links_all_52_the_jokers_and_the_back_to_standalone_files(app):
    client = app.test_client()
    links = Page(client.get("/deck")).soup.select(".gallery li a")
    assert [link["href"] for link in links] == [
        f"/cards/{c}.svg" for c in [*ALL_CODES, "X1", "X2", "back"]
    ]
    for link in links:
        response = client.get(link["href"])
        assert response.mimetype == "image/svg+xml"
        assert ElementTree.fromstring(response.text).findtext("{*}title") == link["aria-label"]


def test_the_deck_page_follows_the_four_colour_preference(visitor):
    blue = art.FOUR_COLOURS[Suit.DIAMONDS]
    assert blue not in visitor.client.get("/cards/AD.svg").text
    visitor.do("four_colour:on")
    [link] = Page(visitor.client.get("/deck")).values("[aria-label='ace of diamonds']", "href")
    assert blue in visitor.client.get(link).text


def test_an_unknown_code_is_a_404_that_shows_a_valid_one(app):
    page = Page(app.test_client().get("/cards/ZZ.svg"))
    assert page.status_code == 404
    assert page.status == "There is no card “ZZ”. Try /cards/QS.svg, the queen of spades."


def test_static_files_are_compressed_and_cached_under_their_hash(visitor):
    addresses = set(re.findall(r'/static/[^"#]+', visitor.look().html))
    assert len(addresses) == 5
    weight = 0
    for address in addresses:
        plain, packed = visitor.client.get(address), visitor.client.get(address, headers=GZIP)
        assert gzip.decompress(packed.data) == plain.data
        assert hashlib.sha256(plain.data).hexdigest()[:12] in address
        assert "immutable" in packed.headers["Cache-Control"]
        weight += len(packed.data)
    assert weight < 50_000


def test_no_script_nests_template_literals_whose_spaces_rjsmin_would_drop(app):
    scripts = list(Path(app.root_path).glob("static/js/*.js"))
    assert scripts
    assert [each.name for each in scripts if re.search(r"\$\{[^}]*`", each.read_text())] == []


def test_a_13_card_reply_fits_in_4_kb(visitor):
    headers = GZIP | {"HX-Request": "true"}
    response = visitor.client.post("/table", data={"op": "deal:13"}, headers=headers)
    assert gzip.decompress(response.data).count(b"data-card=") == 13
    assert len(response.data) + len(str(response.headers)) < 3900


@pytest.mark.parametrize("accepted", ["identity", "gzip;q=0", "br"])
def test_nothing_is_compressed_unasked(app, accepted):
    response = app.test_client().get("/", headers={"Accept-Encoding": accepted})
    assert response.text.startswith("<!doctype html>")

"""The site on a home screen, and its links in a chat app."""

import struct
from urllib.parse import urlsplit

import pytest

from tests.web.company import guest, host
from tests.web.visitor import Page

PROXY = {
    "X-Forwarded-Prefix": "/cards",
    "X-Forwarded-Proto": "https",
    "X-Forwarded-Host": "cards.localhost",
}


def size_of(client, address):
    with client.get(address) as response:
        assert (response.mimetype, response.data[:4]) == ("image/png", b"\x89PNG")
        return "{}x{}".format(*struct.unpack(">II", response.data[16:24]))


def preview(page, name):
    [content] = page.values(f"[property='og:{name}']", "content")
    return content


@pytest.mark.parametrize(("headers", "prefix"), [({}, ""), (PROXY, "/cards")])
def test_the_manifest_names_a_start_and_icons_of_the_sizes_that_it_says(make_app, headers, prefix):
    client = make_app(BEHIND_PROXY=True).test_client()
    page = Page(client.get("/", headers=headers))
    assert page.values("[rel=manifest]", "href") == [f"{prefix}/manifest.webmanifest"]
    response = client.get("/manifest.webmanifest", headers=headers)
    assert response.mimetype == "application/manifest+json"
    assert "Set-Cookie" not in response.headers  # it is fetched without the visitor's own
    manifest = response.json
    assert (manifest["scope"], manifest["start_url"]) == (f"{prefix}/", f"{prefix}/games")
    offered = {(icon["sizes"], icon["purpose"]) for icon in manifest["icons"]}
    assert offered == {("192x192", "any"), ("512x512", "any"), ("512x512", "maskable")}
    [apple] = page.values("[rel=apple-touch-icon]", "href")
    for icon in (*manifest["icons"], {"src": apple, "sizes": "180x180"}):
        assert icon["src"].startswith(f"{prefix}/pictures/")
        assert size_of(client, icon["src"].removeprefix(prefix)) == icon["sizes"]


def test_an_unknown_picture_is_not_found(app):
    assert app.test_client().get("/pictures/nothing.png").status_code == 404


def test_a_previews_picture_has_the_whole_address(make_app):
    client = make_app(BEHIND_PROXY=True).test_client()
    address = preview(Page(client.get("/games", headers=PROXY)), "image")
    assert address == "https://cards.localhost/cards/pictures/preview.png"
    assert size_of(client, urlsplit(address).path.removeprefix("/cards")) == "1200x630"


@pytest.mark.parametrize(
    ("game", "op", "title"), [("spades", "start", "Spades"), ("table", "deal_all:5", "Free table")]
)
def test_a_tables_preview_is_the_same_whoever_plays_and_whatever_happens(app, game, op, title):
    def heads(table):
        [private] = table.do("link").values("#seat-link", "href")
        pages = [Page(app.test_client().get(at)) for at in (table.action, urlsplit(private).path)]
        assert [preview(page, "title") for page in pages] == [
            f"{title} with friends",
            "A private link",
        ]
        assert [page.values("[name=robots]", "content") for page in pages] == [["noindex"]] * 2
        return [page.soup.head.select("title, meta") for page in pages]

    ann, di = host(app, game), host(app, game, "Di")
    guest(app, ann, "Bob")
    ann.do("rename", title="The Smiths")
    ann.do(op)
    assert heads(ann) == heads(di)

from unittest.mock import Mock

import pytest
from flask import request

from cardcore.store.errors import FULL, StorageError
from cardcore.web import limits
from tests.web.visitor import Page, stored


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 303),
        ({"Sec-Fetch-Site": "same-origin"}, 303),
        ({"Sec-Fetch-Site": "none"}, 303),
        ({"Origin": "http://localhost"}, 303),
        ({"Sec-Fetch-Site": "same-site", "Origin": "http://localhost"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Origin": "http://localhost:9999"}, 403),
        ({"Origin": "https://elsewhere.example"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_only_our_own_pages_may_post(visitor, headers, status):
    response = visitor.client.post("/table", data={"op": "deal"}, headers=headers)
    assert (response.status_code, visitor.look().deck) == (status, 51 if status == 303 else 52)


@pytest.mark.parametrize(
    ("host", "status"),
    [
        *[(host, 200) for host in ("localhost:8000", "127.0.0.1", "[::1]:8000", "192.0.2.7:80")],
        ("Cards.School.example", 200),
        ("rebound.example", 403),
        *[(host, 403) for host in ("a..b:x", "a..b", "my_pc", "a" * 70)],
        ("127.0.0.1.rebound.example", 403),
    ],
)
def test_only_addresses_and_trusted_names_are_served(make_app, monkeypatch, host, status):
    monkeypatch.setenv("CARDTABLE_TRUSTED_HOSTS", "other.example, cards.school.example")
    assert make_app().test_client().get("/", headers={"Host": host}).status_code == status


@pytest.mark.parametrize("host", ["probe.example:8000", "my_pc", "a..b", ""])
def test_a_probe_may_name_any_host_and_learns_only_the_health(make_app, monkeypatch, caplog, host):
    app, headers = make_app(BEHIND_PROXY=1), {"Host": host, "X-Forwarded-Host": host}
    client = app.test_client(use_cookies=False)
    well = client.get("/healthz", headers=headers)
    assert client.head("/healthz", headers=headers).status_code == 200
    assert client.post("/healthz", headers=headers).status_code in (400, 403)
    monkeypatch.setattr(
        app.extensions["service"].store, "check", Mock(side_effect=StorageError(FULL))
    )
    ill = client.get("/healthz", headers=headers)
    assert client.options("/healthz", headers=headers).status_code == 200  # it is awake, if ill
    assert [(reply.status_code, reply.text) for reply in (well, ill)] == [
        (200, "ok\n"),
        (503, "unavailable\n"),
    ]
    assert "Set-Cookie" not in {**well.headers, **ill.headers}
    assert FULL in caplog.text


def test_a_name_that_cannot_be_served_is_named_and_spoils_no_other(make_app):
    client = make_app(TRUSTED_HOSTS=["a..b", "my_pc", "school.example"]).test_client()
    assert client.get("/", headers={"Host": "school.example"}).status_code == 200
    page = Page(client.get("/", headers={"Host": "my_pc"}))
    assert (page.status_code, page.status[:26]) == (403, "“my_pc” is not a host name")


@pytest.mark.parametrize("path", ["/table", "/play/hearts", "/t"])
@pytest.mark.parametrize("part", ["form-data", 'form-data; filename="a"'])
def test_a_part_with_no_name_is_refused(visitor, database, path, part):
    before, body = stored(database), f"--b\r\nContent-Disposition: {part}\r\n\r\nx\r\n--b--\r\n"
    kind = "multipart/form-data; boundary=b"
    page = Page(visitor.client.post(path, data=body, content_type=kind))
    assert (page.status_code, stored(database)) == (400, before)
    assert "has no name" in page.status


def test_a_large_body_is_refused(visitor, database):
    before = stored(database)
    page = visitor.send("type", cards="QS " * 11_000)
    assert (page.status_code, stored(database)) == (413, before)
    assert "32 KB" in page.status


@pytest.mark.parametrize("path", ["/", "/deck", "/play/hearts", "/deal?name=1", "/nowhere"])
def test_every_page_obeys_the_content_security_policy(visitor, path):
    visitor.do("move", card="deck", to="felt")
    page = Page(visitor.client.get(path))
    headers = page.response.headers
    assert headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert (headers["Referrer-Policy"], headers["Cache-Control"]) == ("same-origin", "no-store")
    assert page.soup.select("[style], style, script:not([src])") == []


def test_the_cookie_holds_only_an_id_and_a_visit_stores_nothing(app, database):
    before, client = stored(database), app.test_client()
    client.get("/")
    cookie = client.get_cookie("cardtable")
    assert (cookie.http_only, cookie.same_site, cookie.secure) == (True, "Lax", False)
    assert (len(cookie.value), cookie.max_age) == (48, 400 * 86_400)
    assert stored(database) == before
    client.post("/table", data={"op": "deal"})
    assert client.get_cookie("cardtable").value == cookie.value
    assert cookie.value not in str(stored(database))


PROXIED = {
    "X-Forwarded-Proto": "https",
    "X-Forwarded-Host": "school.example",
    "X-Forwarded-Prefix": "/cards",
}


def test_behind_a_proxy_the_cookie_is_secure_and_every_address_has_the_prefix(make_app):
    client = make_app(BEHIND_PROXY=True, TRUSTED_HOSTS=["school.example"]).test_client()
    headers = PROXIED | {"Origin": "https://school.example"}
    response = client.post("/table", data={"op": "deal"}, headers=headers)
    assert response.location == "/cards/"
    assert {"Secure", "Path=/cards"} <= set(response.headers["Set-Cookie"].split("; "))

    headers |= {"HX-Request": "true"}
    shared = Page(client.post("/table", data={"op": "share"}, headers=headers))
    assert shared.values("#deal-link", "href")[0].startswith("https://school.example/cards/deal?")
    pages = [Page(client.get(p, headers=PROXIED)) for p in ("/", "/deck", "/deal?name=1", "/x")]
    pages.append(Page(client.post("/play/spades", data={"op": "start"}, headers=headers)))
    for page in pages:
        names = ("href", "src", "action", "hx-post", "hx-get")
        addresses = [value for name in names for value in page.values(f"[{name}]", name)]
        assert addresses
        assert all(address.startswith(("/cards/", "?", "#")) for address in addresses)


@pytest.mark.parametrize(
    ("prefix", "location"),
    [
        ("/", "/"),
        ("/a/b/", "/a/b/"),
        ("/theirs, /ours", "/ours/"),
        ("//x.example", "/"),
        ("x", "/"),
    ],
)
def test_a_prefix_is_a_plain_path_or_nothing(make_app, prefix, location):
    client = make_app(BEHIND_PROXY=True).test_client()
    response = client.post("/table", data={"op": "deal"}, headers={"X-Forwarded-Prefix": prefix})
    assert response.location == location


def test_the_limits_hold_for_the_client_behind_a_proxy_but_not_for_a_seat(make_app, monkeypatch):
    for limit in (limits.NEW_TABLES, limits.WRONG_CODES):
        monkeypatch.setattr(limit, "amount", 1)
    app, form = make_app(BEHIND_PROXY=True), {"game": "hearts", "name": "Ann"}
    ann, classmate, elsewhere = (app.test_client() for _ in range(3))
    elsewhere.environ_base["HTTP_X_FORWARDED_FOR"] = "192.0.2.9"
    link = ann.post("/t", data=form).location
    refused = classmate.post("/t", data=form)
    assert (refused.status_code, "Retry-After" in refused.headers) == (429, True)
    assert "Too many tables" in Page(refused).status
    assert [classmate.get("/t/wrong").status_code for _ in range(2)] == [404, 429]
    assert [c.get(link).status_code for c in (ann, classmate, elsewhere)] == [200, 429, 200]


@pytest.mark.parametrize(
    ("proxies", "listed", "client"),
    [
        ("0", "192.0.2.7", "127.0.0.1"),
        ("1", "forged, 192.0.2.7", "192.0.2.7"),
        ("1", '"forged, 192.0.2.7', "192.0.2.7"),
        ("2", "192.0.2.7, 10.0.0.1", "192.0.2.7"),
        ("2", "forged,192.0.2.7,10.0.0.1", "192.0.2.7"),
        ("2", "192.0.2.7", "192.0.2.7"),
        ("2", "", "127.0.0.1"),
    ],
)
def test_the_client_is_whom_the_first_proxy_saw(make_app, monkeypatch, proxies, listed, client):
    monkeypatch.setenv("CARDTABLE_BEHIND_PROXY", proxies)
    with make_app().test_client() as browser:
        browser.get("/healthz", headers={"X-Forwarded-For": listed})
        assert request.remote_addr == client


@pytest.mark.parametrize("added", [{}, {"X-Forwarded-Proto": "http", "X-Forwarded-Host": "inner"}])
def test_behind_two_proxies_the_address_may_be_set_once_or_added_to(make_app, added):
    headers = PROXIED | {name: f"{PROXIED[name]}, {value}" for name, value in added.items()}
    with make_app(BEHIND_PROXY=2, TRUSTED_HOSTS=["school.example"]).test_client() as browser:
        assert browser.get("/", headers=headers).status_code == 200
        assert request.url == "https://school.example/cards/"


def test_proxy_headers_mean_nothing_unless_the_host_says_so(app):
    response = app.test_client().post("/table", data={"op": "deal"}, headers=PROXIED)
    assert response.location == "/"
    assert "Secure" not in response.headers["Set-Cookie"]


@pytest.mark.parametrize(
    ("path", "status", "words"),
    [
        ("/nowhere", 404, "no page at this address"),
        ("/play/poker", 404, "no game called “poker”"),
        ("/table", 405, "does not take this kind of request"),
        ("/deal", 400, "Give the deal a name"),
        ("/broken", 500, "Something went wrong"),
    ],
)
def test_error_pages_are_in_the_tables_style_and_lead_back(make_app, path, status, words):
    app = make_app(TESTING=False)
    app.add_url_rule("/broken", "broken", lambda: 1 / 0)
    page = Page(app.test_client().get(path))
    assert (page.status_code, page.values(".baize a", "href")) == (status, ["/"])
    assert words in page.status


@pytest.mark.parametrize(
    ("header", "setting"),
    [
        ({"Host": "secret.example"}, "CARDTABLE_TRUSTED_HOSTS"),
        ({"X-Forwarded-For": "secret"}, "CARDTABLE_BEHIND_PROXY"),
    ],
)
def test_the_log_names_a_setting_that_the_host_forgot(app, caplog, header, setting):
    for headers in ({}, header, header):
        app.test_client().get("/", headers=headers)
    assert (caplog.text.count(setting), "secret" in caplog.text) == (1, False)

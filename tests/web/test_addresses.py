"""Addresses as chat apps pass them on, and the way back from an error."""

import pytest

from tests.web.company import host
from tests.web.visitor import Page


@pytest.mark.parametrize("ending", ["/", "//", ".", "/.", ").", "/,", "!", "%22", "*", "_", "/…"])
def test_a_link_opens_with_whatever_was_written_after_it(app, ending):
    ann = host(app, "table")
    private = f"{ann.action}/seat/" + ann.do("link").html.split("/seat/")[1][:32]
    for path in (ann.action, private, "/play/hearts", "/deck", "/record", "/cards/QS.svg"):
        reply = ann.client.get(path + ending, follow_redirects=True)
        assert (path, reply.status_code) == (path, 200)


def test_the_query_and_the_sites_prefix_are_kept(app):
    reply = app.test_client().get("/deal/?name=a%26b+c", base_url="http://localhost/club")
    assert reply.location == "/club/deal?name=a%26b+c"


@pytest.mark.parametrize("path", ["/cards", "/cards/"])
def test_the_folder_of_cards_leads_to_the_deck(app, path):
    assert app.test_client().get(path, follow_redirects=True).request.path == "/deck"


@pytest.mark.parametrize("path", ["/nowhere/", "/\\example.org/", "/%2Fexample.org/", "/play/go"])
def test_what_is_no_page_is_not_redirected(app, path):
    assert app.test_client().get(path).status_code == 404


@pytest.mark.parametrize(
    ("method", "path", "came_from", "back"),
    [
        ("GET", "{table}/deals/9", "", "{table}"),
        ("GET", "{table}/seat/used", "", "{table}"),
        ("GET", "{table}/no/such/page", "", "{table}"),
        ("POST", "{table}", "", "{table}"),
        ("POST", "/play/spades", "", "/play/spades"),
        ("POST", "/table", "http://localhost/club/play/hearts", "/"),
        ("GET", "/play/hearts/deals/9", "", "/play/hearts"),
        ("GET", "/record/gone/deals/1", "http://localhost/club/play/hearts?x", "/play/hearts"),
        ("GET", "/play/poker", "http://localhost/club{table}/deals/1", "{table}"),
        ("GET", "/nowhere", "http://example.org/club/play/hearts", "/"),
        ("GET", "/nowhere", "http://[", "/"),
    ],
)
def test_an_error_page_leads_back_to_the_table_that_one_was_at(app, method, path, came_from, back):
    table = host(app, "hearts").action
    reply = app.test_client().open(
        path.format(table=table),
        method=method,
        base_url="http://localhost/club",
        headers={"Referer": came_from.format(table=table)},
        data={"name": "too long " * 4000} if method == "POST" else None,
    )
    assert Page(reply).values("main a", "href") == ["/club" + back.format(table=table)]


@pytest.mark.parametrize("path", ["/harts", "/play/harts", "/t/0000000000"])
def test_a_mistyped_address_offers_ones_shared_tables(app, path):
    ann = host(app, "hearts")
    assert Page(ann.client.get(path)).values(".listings a", "href") == [ann.action]


def test_a_missing_file_makes_no_new_visitor(app):
    assert "Set-Cookie" not in app.test_client().get("/favicon.ico").headers

"""A server that goes away, errors, two tabs and the Back button."""

import select
import socket
import socketserver
import threading
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from scripts.harness import card_table
from tests.browser.helpers import card, deal, expect_cards, send, settle

pytestmark = pytest.mark.slow


def test_the_page_says_when_the_server_is_gone_and_recovers_by_itself(visit, tmp_path):
    with card_table(tmp_path) as server:
        page = visit(at=server)
        deal(page, 5)
    page.click("#deck")
    expect(page.get_by_role("alert")).to_contain_text("last click may not have counted")
    with card_table(tmp_path, server.port):
        expect(page.locator("#status")).to_contain_text("is missing, make it again")
        expect(page.get_by_role("alert")).to_have_count(0)
        expect_cards(page, "hand", "4D 9D TD 8S 9H")


def test_an_action_whose_reply_is_lost_is_shown_and_not_sent_again(visit):
    page = visit()
    page.route("**/table", lambda route: (route.fetch(), route.abort()), times=1)
    page.click("#deck")
    expect(page.locator("#status")).to_contain_text("Connected again")
    settle(page)
    expect_cards(page, "hand", "9D")


def test_the_banner_goes_when_a_wait_brings_the_table_before_the_page_asks_again(visit):
    page = visit()
    table = page.request.post("/t", form={"game": "table", "name": "Ann"}).url
    page.goto(table)

    def lose_all_but_waits(route):
        is_wait = "op=wait" in (route.request.post_data or "")
        return route.continue_() if is_wait else route.abort()

    page.route(table, lose_all_but_waits)
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))  # so the page never asks again
    page.click("#deck")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.request.post(table, form={"op": "deal"})
    page.clock.run_for(100)
    expect(page.locator("#hand .card")).to_have_count(1)
    expect(page.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize("has_scripts", [True, False])
def test_back_shows_a_refused_form_with_what_was_typed(visit, has_scripts):
    page, name = visit("/t?game=hearts", java_script_enabled=has_scripts), "Ann" * 20
    page.fill("#name", name)
    page.click("#open-table")
    expect(page.locator("#status.refused")).to_be_visible()
    page.get_by_role("link", name="Games", exact=True).click()
    page.go_back()
    expect(page.locator("#status.refused")).to_be_visible()
    expect(page.locator("#name")).to_have_value(name)
    page.fill("#name", "Ann")
    page.click("#open-table")
    expect(page.locator("#table-code")).to_be_visible()
    page.go_back()
    expect(page.locator("#name")).to_have_value(name)  # which is what the refusal is about


def test_back_shows_the_error_page_that_answered_a_form(visit):
    page = visit(java_script_enabled=False)
    page.click("#more-toggle")
    page.fill("#typed", "QS " * 11_000)
    page.click("#type")
    page.get_by_role("link", name="Back to the table").click()
    page.go_back()
    expect(page.locator("#status")).to_contain_text("32 KB")


@contextmanager
def losing_one_reply(server):
    """A relay's port. It passes the second POST on, and then drops the connection it came by."""
    posts = []

    class Relay(socketserver.BaseRequestHandler):
        def handle(self):
            with socket.create_connection(("127.0.0.1", server.port)) as onward:
                other, is_doomed = {self.request: onward, onward: self.request}, False
                while data := (source := select.select(other, [], [])[0][0]).recv(65536):
                    if source is onward and is_doomed:
                        return
                    if data.startswith(b"POST"):
                        posts.append(data)
                        is_doomed = len(posts) == 2
                    other[source].sendall(data)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as relay:
        relay.daemon_threads = True
        threading.Thread(target=relay.serve_forever, args=[0.05]).start()
        try:
            yield relay.server_address[1], posts
        finally:
            relay.shutdown()


@pytest.mark.parametrize("has_scripts", [True, False])
def test_a_click_that_the_browser_sends_again_deals_one_card(visit, server, has_scripts):
    page = visit(java_script_enabled=has_scripts)
    page.add_init_script("delete Crypto.prototype.randomUUID")  # as over plain HTTP
    with losing_one_reply(server) as (port, posts):
        page.goto(f"http://127.0.0.1:{port}/")
        for hand in ("9D", "9D 8S", "4D 9D 8S"):
            page.press("#deck", "Enter")
            expect_cards(page, "hand", hand)
    assert [b"\r\nCounts-Once: on" in post for post in posts] == [has_scripts] * 4


def test_an_error_shows_in_a_banner_and_leaves_the_table(visit):
    page = visit()
    deal(page, 5)
    page.click("#more-toggle")
    page.fill("#typed", "QS " * 11_000)
    page.click("#type")
    expect(page.get_by_role("alert")).to_contain_text("32 KB")
    expect(page.locator("#typed")).to_have_value("QS " * 11_000)
    card(page, "9D").click()
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_stale_tab_never_acts_on_the_wrong_card(visit):
    page = visit()
    deal(page, 5)
    stale = page.context.new_page()
    stale.goto("/")
    page.get_by_label("Remove four of diamonds").click()
    expect_cards(page, "discard", "4D")
    stale.get_by_label("Remove nine of diamonds").click()
    expect_cards(stale, "discard", "4D 9D")
    stale.click("#reset")
    deal(stale, 7)
    page.get_by_label("Remove ten of diamonds").click()
    expect(page.locator("#status")).to_contain_text("no longer on this table")
    assert page.locator("#hand .card").count() == 7


def test_back_shows_the_table_as_it_is_now(visit):
    page = visit()
    deal(page, 5)
    page.select_option("#ordering", "gofish")
    settle(page)
    page.get_by_role("link", name="Games", exact=True).click()
    send(page, "order", ordering="spades")
    page.go_back()
    expect_cards(page, "hand", "9H 4D 9D TD 8S")
    expect(page.locator("#ordering")).to_have_value("spades")


def test_the_dropdown_and_the_hand_always_agree(visit):
    page, held = visit(), []

    def hold(route):
        held.append(route)

    page.route("**/table", hold, times=1)
    page.click("#deal-13")
    page.select_option("#ordering", "gofish")
    held[0].continue_()
    expect(page.locator("#status")).to_have_text("Sorted for Go Fish.")
    expect(page.locator("#ordering")).to_have_value("gofish")

    busy = {"status": 503, "body": "<p id='status'>The disk is full.</p>"}
    page.route("**/table", lambda route: route.fulfill(**busy), times=1)
    page.select_option("#ordering", "spades")
    expect(page.get_by_role("alert")).to_have_text("The disk is full.")
    expect(page.locator("#ordering")).to_have_value("gofish")
    send(page, "order", ordering="dealt")
    settle(page)
    expect(page.locator("#ordering")).to_have_value("dealt")

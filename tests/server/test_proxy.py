"""The manual's recipes, against nginx with TLS."""

import re
from contextlib import closing

import pytest

from cardcore.web.limits import WRONG_CODES
from scripts.harness import card_table
from tests.server.friends import gather
from tests.server.nginx import ONE_SERVER, SEVERAL_SERVERS, UNDER_A_PATH, VARIABLES, nginx
from tests.server.recipes import HOSTING, block, changed
from tests.server.servers import gunicorn, unix, waitress_serve

STRAY = {
    "X-Forwarded-Prefix": "/stray",
    "X_Forwarded_Prefix": "/stray",
    "X-Forwarded-Host": "stray.example",
    "X-Forwarded-Proto": "http",
}

either_file = pytest.mark.parametrize(
    ("recipe", "servers"), [(ONE_SERVER, 1), (SEVERAL_SERVERS, 2)], ids=["one", "several"]
)


def check_it_is_all_served(client, root=""):
    client.headers |= STRAY | {"Origin": "https://cards.example"}
    page = client.get(f"{root}/")
    assert {"Secure", f"Path={root or '/'}"} <= set(page.headers["Set-Cookie"].split("; "))
    files = set(re.findall(r'"(\S*/static/[^"#]+)', page.text))
    assert any(file.endswith(".css") for file in files)
    assert {client.get(file).status for file in files} == {200}
    assert 'data-count="47"' in client.post("deal:5", f"{root}/table").text
    assert f"https://cards.example{root}/deal?" in client.post("share", f"{root}/table").text


def check_a_guesser_cannot_change_address(client, proxies_add=""):
    """Uses up their wrong codes, each from another address by their own account."""
    statuses = []
    for number in range(WRONG_CODES.amount + 1):
        client.headers["X-Forwarded-For"] = f"2001:db8:{number}::1{proxies_add}"
        statuses.append(client.get("/t/wrong").status)
    assert statuses == [404] * WRONG_CODES.amount + [429]


@pytest.mark.parametrize(
    ("serve", "recipe", "root"),
    [
        (card_table, ONE_SERVER, ""),
        (card_table, UNDER_A_PATH, "/cards"),
        pytest.param(waitress_serve, ONE_SERVER, "", marks=pytest.mark.slow),
        pytest.param(gunicorn, UNDER_A_PATH, "/cards", marks=[unix, pytest.mark.slow]),
    ],
    ids=["root", "path", "waitress-serve", "gunicorn"],
)
def test_a_recipe_serves_it_all_and_believes_no_clients_headers(tmp_path, serve, recipe, root):
    with (
        serve(tmp_path, **VARIABLES) as server,
        nginx(recipe, tmp_path, server.port) as proxy,
        closing(proxy.client()) as client,
    ):
        check_it_is_all_served(client, root)


@pytest.mark.slow
@either_file
def test_a_recipe_logs_no_tables_code_even_when_the_server_is_down(tmp_path, recipe, servers):
    with (
        card_table(tmp_path, **VARIABLES) as server,
        nginx(recipe, tmp_path, *[server.port] * servers) as proxy,
        closing(proxy.client()) as client,
    ):
        check_it_is_all_served(client)
        [host] = gather([client], "table")
        server.process.terminate()
        server.process.wait()
        assert client.get(host.link).status >= 500
    for log in ("access.log", "error.log"):
        assert host.link not in (tmp_path / log).read_text()


@pytest.mark.slow
@either_file
def test_behind_a_balancer_each_visitor_has_a_limit_of_their_own(tmp_path, recipe, servers):
    """The test is the balancer, which speaks plain HTTP and adds the address that it saw."""
    step = HOSTING[HOSTING.index("If a load balancer") :]
    variables = VARIABLES | dict([re.search(r"`(CARDTABLE_\w+)=(\w+)`", step).groups()])
    recipe = changed(recipe, block("If a load balancer"))
    with (
        card_table(tmp_path, **variables) as server,
        nginx(recipe, tmp_path, *[server.port] * servers) as proxy,
        closing(proxy.client()) as guesser,
        closing(proxy.client()) as other,
    ):
        check_a_guesser_cannot_change_address(guesser, proxies_add=", 192.0.2.1")
        other.headers["X-Forwarded-For"] = "192.0.2.2"
        assert other.get("/t/wrong").status == 404
        check_it_is_all_served(other)

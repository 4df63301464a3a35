"""The manual's recipes, against nginx with TLS."""

import re
from contextlib import closing

import pytest

from scripts.harness import card_table
from tests.server.nginx import ONE_SERVER, UNDER_A_PATH, VARIABLES, nginx
from tests.server.servers import gunicorn, unix, waitress_serve

STRAY = {
    "X-Forwarded-Prefix": "/stray",
    "X-Forwarded-Host": "stray.example",
    "X-Forwarded-Proto": "http",
}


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
        client.headers |= STRAY | {"Origin": "https://cards.example"}
        page = client.get(f"{root}/")
        assert {"Secure", f"Path={root or '/'}"} <= set(page.headers["Set-Cookie"].split("; "))
        files = set(re.findall(r'"(\S*/static/[^"#]+)', page.text))
        assert any(file.endswith(".css") for file in files)
        assert {client.get(file).status for file in files} == {200}
        assert 'data-count="47"' in client.post("deal:5", f"{root}/table").text
        assert f"https://cards.example{root}/deal?" in client.post("share", f"{root}/table").text

"""The manual's links, and its commands for PostgreSQL."""

import os
import re
import subprocess
from contextlib import closing

import pytest

from scripts.harness import ROOT, Client, card_table
from scripts.postgres import find_programs, run_sql
from tests.server.recipes import commands

PAGES = [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_to_a_file_and_a_heading():
    text = {page: re.sub("(?s)```.*?```", "", page.read_text(encoding="utf-8")) for page in PAGES}
    links = [
        (page.name, page.parent / path if path else page, anchor)
        for page in PAGES
        for path, anchor in re.findall(r"]\(([\w./-]*)#?([\w-]*)\)", text[page])
    ]
    assert ("hosting.md", ROOT / "docs/server.md", "settings") in links
    assert [
        (name, file, anchor)
        for name, file, anchor in links
        if not file.exists() or (anchor and anchor not in anchors(file))
    ] == []


@pytest.mark.slow
@pytest.mark.parametrize("heading", ["From then on", "### Looking after a crowd"])
@pytest.mark.usefixtures("postgres_url")  # which sees that the cluster runs
def test_postgres_is_backed_up_and_restored(cluster, tmp_path, heading):
    def run(line):
        variables = {"PGHOST": "127.0.0.1", "PGPORT": str(cluster.port), "PGUSER": "cards"}
        variables |= {"PGPASSWORD": cluster.password, "HOME": str(tmp_path)}
        path = f"{find_programs()}:{os.environ['PATH']}"
        subprocess.run(["sh", "-c", line], env=variables | {"PATH": path}, check=True)

    back_up, restore = re.findall("pg_.*", "\n".join(commands(heading)))
    run_sql(cluster.url(), "DROP DATABASE IF EXISTS cards")
    run_sql(cluster.url(), "CREATE DATABASE cards")
    with card_table(cluster.url("cards")) as server, closing(Client(server.port)) as client:
        client.post("deal:5")
        run(back_up)
        assert 'data-count="46"' in client.post("deal").text
    [made] = tmp_path.iterdir()
    run(restore.replace("cards-2030-01-31.dump", made.name))
    with (
        card_table(cluster.url("cards")) as server,
        closing(Client(server.port, client.cookie)) as client,
    ):
        assert 'data-count="47"' in client.get().text

"""``--copy-to``, as the players meet it afterwards."""

import re

import pytest

from scripts.harness import Client, card_table
from tests.server.friends import Friend, gather, page_of
from tests.server.servers import run


@pytest.mark.slow
def test_cookies_seats_links_and_histories_still_work(tmp_path, cluster, postgres_url):
    with card_table(tmp_path) as server:
        ann, bob = gather([Client(server.port) for _ in range(2)], "spades")
        ann.do("start")
        hands = [friend.look().hand for friend in (ann, bob)]
        [private_link] = set(re.findall(r"/t/[\w-]+/seat/(\w+)", bob.do("link").text))
        five, _ = (page_of(ann.client.post(op)).hand for op in ("deal:5", "deal"))
    before = (tmp_path / "cardtable.sqlite3").read_bytes()

    done = run("--data-dir", tmp_path, "--copy-to", postgres_url)
    assert (done.returncode, done.stderr) == (0, "")
    assert "tables: 2 copied and checked" in done.stdout
    assert cluster.password not in done.stdout
    assert (tmp_path / "cardtable.sqlite3").read_bytes() == before

    with card_table(postgres_url) as server:
        ann, bob = (Friend(Client(server.port, f.client.cookie), f.link) for f in (ann, bob))
        assert [ann.look().hand, bob.look().hand] == hands
        assert ann.link in ann.client.get("/t").text
        assert page_of(ann.client.post("undo")).hand == five
        phone = Friend(Client(server.port), bob.link)
        assert page_of(phone.do("claim", key=private_link)).hand == hands[1]
        ann.do("continue")
        ann.do(ann.move)
        assert gather([Client(server.port)], "hearts")[0].link != ann.link

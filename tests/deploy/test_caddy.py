"""The Caddyfile, in every Caddy on PATH: Debian's is years older than the image's."""

import os
import shutil
import ssl
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import pytest

from scripts.harness import card_table, eventually, free_port
from tests.server.friends import gather, records
from tests.server.nginx import VARIABLES, Proxy
from tests.server.recipes import DEPLOY
from tests.server.test_proxy import check_a_guesser_cannot_change_address, check_it_is_all_served

FOUND = filter(None, (shutil.which("caddy", path=folder) for folder in os.get_exec_path()))
MISSING = pytest.param("", marks=pytest.mark.skip("The Caddyfile's tests need: apt install caddy"))
CADDIES = sorted({str(Path(found).resolve()) for found in FOUND}) or [MISSING]

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("program", CADDIES)]

# Its own certificates, which nobody else is asked for or told to trust, and loopback alone.
TO_ITSELF = """
    admin off
    local_certs
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1
    https_port {port}
"""


class ByName(ssl.SSLContext):
    """Connects to loopback, but wants the certificate of the domain."""

    def wrap_socket(self, sock, server_hostname):
        return super().wrap_socket(sock, server_hostname="cards.example")


def write_caddyfile(folder, port):
    before, brace, after = (DEPLOY / "Caddyfile").read_text().partition("\n{")
    (folder / "Caddyfile").write_text(before + brace + TO_ITSELF.format(port=port) + after)


def kept_in(folder):
    return dict.fromkeys(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"], str(folder))


@contextmanager
def caddy(program, folder, upstream):
    """Gives a way to get a new client of it."""
    proxy = Proxy(free_port(), ByName(ssl.PROTOCOL_TLS_CLIENT))
    write_caddyfile(folder, proxy.port)
    variables = kept_in(folder) | {"UPSTREAM": f"127.0.0.1:{upstream}"}
    with ExitStack() as stack:
        log = stack.enter_context((folder / "log").open("w"))
        process = subprocess.Popen([program, "run"], cwd=folder, env=variables, stderr=log)
        stack.enter_context(process)
        stack.callback(process.terminate)

        def client():
            return stack.enter_context(closing(proxy.client()))

        def is_serving():
            assert process.poll() is None, (folder / "log").read_text()
            try:
                proxy.tls.load_verify_locations(folder / "caddy/pki/authorities/local/root.crt")
                return client().get("/healthz").status == 200
            except OSError:
                return False

        eventually(is_serving)
        yield client


def test_it_is_valid_and_in_caddys_own_format(program, tmp_path):
    tidied = subprocess.check_output([program, "fmt", DEPLOY / "Caddyfile"], text=True)
    assert tidied.strip() == (DEPLOY / "Caddyfile").read_text().strip()
    write_caddyfile(tmp_path, free_port())
    subprocess.run([program, "validate"], cwd=tmp_path, env=kept_in(tmp_path), check=True)


def test_it_serves_it_all_and_believes_no_clients_headers(program, tmp_path):
    with card_table(tmp_path, **VARIABLES) as server, caddy(program, tmp_path, server.port) as new:
        check_it_is_all_served(new())
        check_a_guesser_cannot_change_address(new())


def test_a_shared_match_is_played_to_its_end(program, tmp_path):
    def play(friend):
        while 'class="winners"' not in friend.html:
            op = friend.move or friend.find('value="(next)"')
            assert (friend.send(op) if op else friend.wait()).status in (200, 204, 409)

    with (
        ThreadPoolExecutor() as pool,
        card_table(tmp_path, **VARIABLES) as server,
        caddy(program, tmp_path, server.port) as new,
        records({"DATA_DIR": tmp_path}) as stored,
    ):
        friends = gather([new(), new()], "spades", target="100")
        friends[0].do("start")
        list(pool.map(play, friends))
        assert stored.game(friends[0].link).is_over
        assert len(stored.first_deal(friends[0].link)) == 4 + 52


def test_a_page_waits_for_a_restart_and_a_failure_logs_no_code(program, tmp_path):
    with card_table(tmp_path, **VARIABLES) as server, caddy(program, tmp_path, server.port) as new:
        [host] = gather([new()], "table")
        host.do("deal")
        server.process.terminate()
        server.process.wait()
        host.client.begin_get(host.link)
        with card_table(tmp_path, server.port, **VARIABLES) as again:
            assert 'data-count="51"' in host.client.reply().text
            host.look()
            host.client.headers["Referer"] = f"https://cards.example{host.link}"
            host.client.begin_post("wait", host.link, stamp=host.stamp)
            assert new().get("/healthz").status == 200
            again.process.kill()
            assert host.client.reply().status == 502
    log = (tmp_path / "log").read_text()
    assert '"status":502' in log
    assert host.link not in log

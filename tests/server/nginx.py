"""Debian's nginx on loopback, set up by the recipes in docs/hosting.md."""

import re
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import pytest

from scripts.harness import ROOT, Client, eventually, free_port

MANUAL = (ROOT / "docs/hosting.md").read_text(encoding="utf-8")
ONE_SERVER, LOCATION, SEVERAL_SERVERS = re.findall(r"```nginx\n(.*?)```", MANUAL, re.DOTALL)
UNDER_A_PATH = ONE_SERVER[: ONE_SERVER.index("location")] + LOCATION + "}"
# As the manual's first command that runs behind a proxy has them.
VARIABLES = dict(re.findall(r"(\w+)=(\S+)", re.search("CARDTABLE_BEHIND_PROXY=.*", MANUAL)[0]))

_MAIN = """
daemon off;
master_process off;
pid nginx.pid;
events {{ worker_connections 1000; }}
http {{
    access_log off;
    client_body_temp_path spool; proxy_temp_path spool; fastcgi_temp_path spool;
    uwsgi_temp_path spool; scgi_temp_path spool;
    {recipe}
}}
"""
_CERTIFY = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=cards"
    " -addext subjectAltName=IP:127.0.0.1 -keyout cards.key -out cards.crt"
)


@dataclass
class Proxy:
    port: int
    tls: ssl.SSLContext

    def client(self, cookie=""):
        client = Client(self.port, cookie, self.tls)
        client.headers["Host"] = "cards.example"
        return client

    def is_listening(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
            return True
        return False


@contextmanager
def nginx(recipe, folder, *ports):
    """The recipe with only its addresses and its certificate changed."""
    program = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
    if not (program and shutil.which("openssl")):
        pytest.skip("The tests of the proxy's recipes need: apt install nginx openssl")
    subprocess.run(_CERTIFY.split(), cwd=folder, capture_output=True, check=True)
    proxy = Proxy(free_port(), ssl.create_default_context(cafile=folder / "cards.crt"))
    theirs = re.findall(r"[\d.]+:\d+", recipe)
    ours = {address: f"127.0.0.1:{port}" for address, port in zip(theirs, ports, strict=True)}
    recipe = re.sub(r"[\d.]+:\d+", lambda address: ours[address[0]], recipe)
    recipe, listens = re.subn(r"listen \d+", f"listen 127.0.0.1:{proxy.port}", recipe)
    assert listens == 1
    (folder / "nginx.conf").write_text(_MAIN.format(recipe=recipe.replace("/etc/ssl/", "")))
    command = [program, "-p", folder, "-c", "nginx.conf", "-e", "errors.log"]
    with subprocess.Popen(command) as process:
        try:
            eventually(lambda: process.poll() is not None or proxy.is_listening())
            assert process.poll() is None
            yield proxy
        finally:
            process.terminate()

"""Debian's nginx on loopback, set up by the files in deploy/."""

import re
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from scripts.harness import Client, eventually, free_port
from tests.server.recipes import DEPLOY, block, changed, program

ONE_SERVER = (DEPLOY / "nginx.conf").read_text(encoding="utf-8")
SEVERAL_SERVERS = (DEPLOY / "nginx-several.conf").read_text(encoding="utf-8")
UNDER_A_PATH = changed(ONE_SERVER, block("To serve the table at `/cards/`"))
VARIABLES = dict(pair.split("=") for pair in block("### On a platform").split())

_MAIN = """
daemon off;
master_process off;
pid nginx.pid;
events {{ worker_connections 1000; }}
http {{
    access_log access.log;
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
    tls: ssl.SSLContext | None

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
    """The recipe with only its addresses and its folders changed."""
    how_to_get = "The tests of nginx's recipes need: apt install nginx openssl"
    server, _ = (program(name, how_to_get) for name in ("nginx", "openssl"))
    subprocess.run(_CERTIFY.split(), cwd=folder, capture_output=True, check=True)
    tls = ssl.create_default_context(cafile=folder / "cards.crt") if " ssl;" in recipe else None
    proxy = Proxy(free_port(), tls)
    theirs = dict.fromkeys(re.findall(r"[\d.]+:\d+", recipe))
    ours = {address: f"127.0.0.1:{port}" for address, port in zip(theirs, ports, strict=True)}
    recipe = re.sub(r"[\d.]+:\d+", lambda address: ours[address[0]], recipe)
    recipe, listens = re.subn(r"listen \d+", f"listen 127.0.0.1:{proxy.port}", recipe)
    assert listens == 1
    recipe = re.sub("/etc/ssl/|/var/log/nginx/", "", recipe)
    (folder / "nginx.conf").write_text(_MAIN.format(recipe=recipe))
    command = [server, "-p", folder, "-c", "nginx.conf", "-e", "error.log"]
    with subprocess.Popen(command) as process:
        try:
            eventually(lambda: process.poll() is not None or proxy.is_listening())
            assert process.poll() is None
            yield proxy
        finally:
            process.terminate()

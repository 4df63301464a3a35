"""The Dockerfile and the compose file, as far as they can be run without Docker."""

import json
import re
import shlex
import shutil
import subprocess

import pytest
from psycopg.conninfo import conninfo_to_dict

from scripts.harness import ROOT
from tests.deploy.machine import as_root, check_it_plays, new_machine, visit
from tests.server.recipes import DEPLOY, block, commands, program

pytestmark = pytest.mark.slow

DOCKERFILE = (DEPLOY / "Dockerfile").read_text().replace("\\\n", "")
STEPS = re.findall(r"^([A-Z]+) (.*)", DOCKERFILE, re.MULTILINE)
IMAGE = dict(STEPS)  # the last of each kind
USER = int(IMAGE["USER"].partition(":")[0])
[WRITE_DOMAIN, _] = commands("### With Docker")
[_, WRITE_PROFILE, COPY, _] = commands("**PostgreSQL** is optional")


@pytest.fixture
def compose(tmp_path):
    """Reads the compose file, once these lines of the manual have written .env."""
    tool = program("docker-compose", "The compose file's tests need conda-forge's docker-compose")
    folder = shutil.copytree(DEPLOY, tmp_path / "deploy", ignore=shutil.ignore_patterns(".env"))

    def config(*lines, flags=()):
        subprocess.run(["sh", "-ec", "\n".join(lines)], cwd=folder, check=True)
        command = [tool, *flags, "config", "--format=json"]
        done = subprocess.run(command, cwd=folder, env={}, capture_output=True, check=False)
        if done.returncode or done.stderr:
            raise ValueError(done.stderr.decode())
        return json.loads(done.stdout)["services"]

    return config


def mounts(service):
    return {volume["target"]: volume["source"] for volume in service["volumes"]}


def test_a_domain_name_is_all_that_it_needs(compose):
    with pytest.raises(ValueError, match=r"write DOMAIN=\S+ in deploy/\.env"):
        compose()
    services = compose(WRITE_DOMAIN)
    assert set(services) == {"caddy", "cardtable"}
    caddy, app = services["caddy"], services["cardtable"]
    assert caddy["environment"] == {
        "DOMAIN": "cards.example",
        "UPSTREAM": f"cardtable:{IMAGE['EXPOSE']}",
    }
    assert set(re.findall(r"\{\$(\w+)", (DEPLOY / "Caddyfile").read_text())) == {
        *caddy["environment"]
    }
    assert mounts(caddy)["/data"] == "certificates"
    assert mounts(app)[IMAGE["VOLUME"]] == "data"
    assert not app["environment"]["CARDTABLE_DATABASE_URL"]


def test_one_line_starts_postgres_and_has_the_server_use_it(compose):
    services = compose(WRITE_DOMAIN, WRITE_PROFILE)
    app, postgres = services["cardtable"], services["postgres"]
    url = app["environment"]["CARDTABLE_DATABASE_URL"]
    assert COPY.endswith(f" {url}")
    wanted = conninfo_to_dict(url)
    assert wanted["user"] == wanted["dbname"] == postgres["environment"]["POSTGRES_USER"]
    assert mounts(app)[wanted["host"]] == mounts(postgres)["/var/run/postgresql"]
    assert mounts(postgres)["/var/lib/postgresql/data"] == "postgres"
    assert app["depends_on"]["postgres"]["condition"] == "service_healthy"
    assert postgres["network_mode"] == "none"
    assert [name for name, service in services.items() if "ports" in service] == ["caddy"]
    assert {service["restart"] for service in services.values()} == {"unless-stopped"}


def test_no_way_of_asking_for_postgres_leaves_the_server_on_sqlite(compose):
    with pytest.raises(ValueError, match="set-COMPOSE_PROFILES-instead-of-the-flag"):
        compose(WRITE_DOMAIN, flags=["--profile", "postgres"])
    for line in ("COMPOSE_PROFILES=postgress", "CARDTABLE_DATABASE_URL=postgresql://db.example"):
        app = compose(WRITE_DOMAIN, f"echo {line} >> .env")["cardtable"]
        assert app["environment"]["CARDTABLE_DATABASE_URL"].startswith("postgresql://")


def test_a_hosts_own_settings_reach_the_server(compose):
    own = {"CARDTABLE_ACCESS_LOG": "1", "CARDTABLE_EXPIRE_DAYS": "7"}
    services = compose(WRITE_DOMAIN, *(f"echo {name}={own[name]} >> .env" for name in own))
    assert services["cardtable"]["environment"].items() >= own.items()


def build(machine):
    """As Docker would, but with conda-forge's Python for the base image's."""
    conda = program("micromamba", "The image's test needs micromamba, to get its Python")
    version, base = re.fullmatch(r"python:([\d.]+)-slim", IMAGE["FROM"])[1], machine.root / "base"
    create = [conda, "create", "-qy", "--override-channels", "-c", "conda-forge", "-p", base]
    subprocess.run([*create, f"python={version}", "pip"], check=True)
    machine.path = f"{base}/bin:{machine.path}"
    everything, *exceptions = re.findall(r"^[^#\n].*", (ROOT / ".dockerignore").read_text(), re.M)
    assert everything == "*"
    for kind, argument in STEPS:
        if kind == "WORKDIR":
            folder = argument
        elif kind == "COPY":
            assert argument == ". ."
            machine.copy_project(folder, lambda name: f"!{name.split('/')[0]}" in exceptions)
        elif kind == "RUN":
            machine.set_up(argument, folder)


@as_root
def test_the_image_installs_serves_backs_up_and_restores(compose):
    variables = dict(pair.split("=") for pair in IMAGE["ENV"].split())
    variables |= compose(WRITE_DOMAIN)["cardtable"]["environment"]
    inside = USER, IMAGE["WORKDIR"], variables
    entrypoint = json.loads(IMAGE["ENTRYPOINT"])
    assert entrypoint[-2:] == ["--host", "0.0.0.0"]
    serve = [*entrypoint, "--host", "127.0.0.1"]
    tidy, back_up, fetch = map(shlex.split, commands("### With Docker", "**Back up**"))
    restore = re.search("-c '(.*)' <", block("### With Docker", "**Restore**"))[1]

    def is_healthy(port):
        check = ["sh", "-c", IMAGE["HEALTHCHECK"].partition(" CMD ")[2]]
        return machine.run(check, USER, IMAGE["WORKDIR"], variables | {"PORT": str(port)}) == 0

    with new_machine() as machine:
        build(machine)
        with machine.serving(serve, *inside) as server, visit(server) as client:
            assert is_healthy(server.port)
            check_it_plays(client)
            for command in (tidy, back_up) * 2:
                assert machine.run(command[5:], *inside) == 0
            backup = machine.root / "fetched"
            shutil.copy(machine.at(fetch[3].partition(":")[2]), backup)
            assert 'data-count="46"' in client.post("deal").text
        assert not is_healthy(server.port)
        with backup.open("rb") as file:
            assert machine.run(["sh", "-c", restore], *inside, stdin=file) == 0
        with machine.serving(serve, *inside) as server, visit(server, client.cookie) as client:
            assert 'data-count="47"' in client.get().text
        assert {path.stat().st_uid for path in machine.at("/data").rglob("*")} == {USER} != {0}
        assert machine.run(["python", "-c", "import psycopg, psycopg_pool"], *inside) == 0

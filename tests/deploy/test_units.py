"""The systemd recipe: its commands and the units' own, with the test in systemd's place."""

import os
import re
import shlex
import shutil
import subprocess
import time
from contextlib import contextmanager

import pytest

from tests.deploy.machine import as_root, check_it_plays, new_machine, visit
from tests.server.recipes import DEPLOY, block, commands, program

pytestmark = [pytest.mark.slow, as_root]

USER = 10_002  # for the user that the recipe adds
CLONE = "/src"


def follow(machine, *headings, **replaced):
    """The recipe's commands, but for those that would change the real machine."""
    lines = commands("### With systemd", *headings)
    script = "\n".join(x for x in lines if not re.match("apt|git|systemctl|useradd", x))
    for old, new in {"cardtable: ": f"{USER}:{USER} ", **replaced}.items():
        script = script.replace(old, new)
    machine.set_up(script, CLONE)


class Unit:
    """An installed service, ready to start as systemd would have it."""

    def __init__(self, machine, name):
        self.machine = machine
        self.text = machine.at(f"/etc/systemd/system/{name}.service").read_text()
        assert self.all("User") == [block("### With systemd").split("nologin ")[1].split()[0]]
        for state in self.all("StateDirectory")[0].split():
            if not (folder := machine.at(f"/var/lib/{state}")).exists():
                folder.mkdir(int(self.all("StateDirectoryMode")[0], 8), parents=True)
                os.chown(folder, USER, USER)
        own = machine.at(self.all("EnvironmentFile")[0]).read_text().split()
        self.variables = dict(pair.split("=", 1) for pair in self.all("Environment") + own)
        self.setting = USER, (self.all("WorkingDirectory") or ["/"])[0], self.variables
        self.umask = int(self.all("UMask")[0], 8)

    def all(self, key):
        return re.findall(rf"^{key}=(.*)", self.text, re.MULTILINE)

    def commands(self):
        for line in self.all("ExecStart"):
            filled = re.sub(r"\$\{(\w+)}", lambda name: self.variables[name[1]], line)
            yield shlex.split(filled.replace("$$", "$").replace("%%", "%"))

    def run(self):
        """Whether it went well. It stops at the first command that does not."""
        runs = (self.machine.run(each, *self.setting, umask=self.umask) for each in self.commands())
        return not any(runs)

    @contextmanager
    def serving(self, cookie=""):
        [command] = self.commands()
        with (
            self.machine.serving(command, *self.setting, umask=self.umask) as server,
            visit(server, cookie) as client,
        ):
            yield client


def aged(file, days):
    file.touch()
    os.utime(file, (time.time() - days * 86_400,) * 2)
    return file


def check_systemd_accepts_them(machine):
    analyze = program("systemd-analyze", "The units' test needs: apt install systemd")
    folder = shutil.copytree(machine.at("/etc/systemd/system"), machine.root / "units")
    units = sorted(folder.iterdir())
    assert len(units) == 3
    for unit in units:
        unit.write_text(machine.local(unit.read_text()))
    said = subprocess.check_output([analyze, "verify", *units], stderr=subprocess.STDOUT, text=True)
    assert "cardtable" not in said  # it only warns of a setting that it does not know
    for service in folder.glob("*.service"):  # an exposure of 2.5 at most, where 10 is the worst
        subprocess.check_output([analyze, "security", "--offline=yes", "--threshold=25", service])


def test_it_installs_serves_backs_up_prunes_restores_and_upgrades():
    with new_machine() as machine:
        machine.copy_project(CLONE)
        for folder in ("/etc/systemd/system", "/etc/caddy", "/var/lib/"):
            machine.at(folder).mkdir(parents=True)
        follow(machine, "**Install**")
        check_systemd_accepts_them(machine)
        follow(machine, "**Start**", **{"cards.example": "mine.example"})
        caddyfile = (DEPLOY / "Caddyfile").read_text().replace(":cards.example", ":mine.example")
        assert machine.at("/etc/caddy/Caddyfile").read_text() == caddyfile

        backup, backups = (
            Unit(machine, "cardtable-backup"),
            machine.at("/var/lib/cardtable-backups"),
        )
        old = aged(backups / "2001-01-01-040000.sqlite3", 14.1)
        kept = {aged(backups / "2001-01-02-040000.sqlite3", 13.9), aged(backups / "my.sqlite3", 99)}
        assert not backup.run()  # as there is no database yet
        assert old.exists()
        with Unit(machine, "cardtable").serving() as client:
            check_it_plays(client)
            assert backup.run()
            assert 'data-count="46"' in client.post("deal").text
            count = shlex.split(block("### With systemd", "**Logs.**").partition(" -- ")[2])
            assert machine.run(count, USER, "/", {"HOME": "/var/lib/cardtable"}) == 0
        assert kept < set(backups.iterdir())
        [made] = set(backups.iterdir()) - kept
        assert re.fullmatch(r"20[2-9]\d-\d\d-\d\d-\d{6}\.sqlite3", made.name)

        follow(machine, "**Restore**", **{"2030-01-31-040000.sqlite3": made.name})
        follow(machine, "**Upgrade**")
        with Unit(machine, "cardtable").serving(client.cookie) as client:
            assert 'data-count="47"' in client.get().text
            assert 'data-count="46"' in client.post("deal").text

"""The project's own promises: its layers, its two lists of dependencies and its examples."""

import doctest
import re
import subprocess
import sys
import tomllib
from importlib import metadata

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from cardcore import art
from scripts.harness import ROOT

PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def python(*arguments, **options):
    return subprocess.check_output([sys.executable, *arguments], cwd=ROOT, text=True, **options)


def test_cardcore_never_imports_flask():
    program = (
        "import cardcore, pkgutil, sys\n"
        "for module in pkgutil.walk_packages(cardcore.__path__, 'cardcore.'):\n"
        "    if not {'__main__', 'web', 'hosting'} & {*module.name.split('.')}:\n"
        "        __import__(module.name)\n"
        "print(*sys.modules)"
    )
    loaded = set(python("-c", program).split())
    assert "cardcore.service.service" in loaded
    assert not loaded & {"flask", "werkzeug", "gevent"}


def test_every_package_is_listed_for_the_wheel():
    found = {".".join(p.parent.relative_to(ROOT).parts) for p in ROOT.glob("cardcore/**/*.py")}
    assert set(PYPROJECT["tool"]["setuptools"]["packages"]) == {"cardtable", *found}


def test_requirements_pins_exactly_what_pyproject_needs():
    lines = [line for line in read("requirements.txt").splitlines() if not line.startswith("#")]
    pins = {canonicalize_name(r.name): r for r in map(Requirement, lines) if applies(r)}
    project = PYPROJECT["project"]
    wanted, needed = [*project["dependencies"], *project["optional-dependencies"]["test"]], set()
    while wanted:
        requirement = Requirement(wanted.pop())
        name = canonicalize_name(requirement.name)
        if applies(requirement):
            [pin] = pins[name].specifier
            assert pin.operator == "=="
            assert pin.version in requirement.specifier
            wanted += [] if name in needed else metadata.requires(name) or []
            needed.add(name)
    assert needed == set(pins)


def applies(requirement):
    return not requirement.marker or requirement.marker.evaluate({"extra": ""})


@pytest.mark.parametrize(
    "page",
    [
        "README.md",
        "docs/library.md",
        "docs/games.md",
        "docs/write-a-bot.md",
        "docs/games/cribbage.md",
        "docs/solitaire.md",
    ],
)
def test_the_python_examples(page):
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", read(page), re.DOTALL))
    test = doctest.DocTestParser().get_doctest(examples, {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert failed == 0 < attempted


def test_the_readmes_console_example():
    pattern = r"```console\n\$ printf '(.*?)' \| python (.*?)\n(.*?)```"
    [(typed, arguments, printed)] = re.findall(pattern, read("README.md"), re.DOTALL)
    assert python(*arguments.split(), input=typed.replace(r"\n", "\n")) == printed


def test_the_stylesheet_has_the_decks_four_colours():
    for suit, colour in art.FOUR_COLOURS.items():
        assert f"--{suit.name.lower()}: {colour};" in read("static/css/theme.css")

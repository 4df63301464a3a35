"""The very text that hosts copy, from deploy/ and docs/hosting.md."""

import re
import shutil

import pytest

from scripts.harness import ROOT

DEPLOY = ROOT / "deploy"
HOSTING = (ROOT / "docs/hosting.md").read_text(encoding="utf-8")


def block(*headings):
    """The first block of code in the manual after these words, each of which follows the last."""
    pattern = ".*?".join(map(re.escape, headings)) + r".*?```\w+\n(.*?)```"
    return re.search(pattern, HOSTING, re.DOTALL)[1]


def commands(*headings):
    return [line for line in block(*headings).replace("\\\n", "").splitlines() if line]


def changed(text, diff):
    """The text, with each line that the diff takes out replaced by the one that it then puts in."""
    for old, new in re.findall(r"^- (.*)\n(?:\+ (.*)\n)?", diff, re.MULTILINE):
        assert text.count(old) == 1
        text = text.replace(old, new)
    return text


def program(name, how_to_get):
    return shutil.which(name) or shutil.which(f"/usr/sbin/{name}") or pytest.skip(how_to_get)

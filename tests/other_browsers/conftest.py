"""Firefox and WebKit, driven by Selenium, with their own calls to the internet switched off."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver

from scripts.harness import card_table
from tests.other_browsers.page import Page

FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,  # the server has a number, and nothing else can be found
    "network.trr.mode": 5,  # nor by DNS over HTTPS
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}


def program(name, source):
    return shutil.which(name) or pytest.skip(f"These tests need {name} on PATH, from {source}")


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "Debian")
    options.add_argument("-headless")
    for name, value in FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(program("geckodriver", "conda-forge"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit():
    """Its bare browser calls nobody, but cannot run without a display."""
    server = program("WebKitWebDriver", "Debian's webkit2gtk-driver")
    xvfb = [program("Xvfb", "Debian's xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(max(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with subprocess.Popen([*xvfb, "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            variables = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(server, env=variables)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()


@pytest.fixture(scope="package", params=[firefox, webkit])
def driver(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SE_OFFLINE", "true")
        patch.setenv("SE_AVOID_STATS", "true")
        with request.param() as launched:
            yield launched


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with card_table(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture
def page(driver, server):
    """A new visitor's page, whose free table is the deal "Friday": 9D 8S 4D TD 9H..."""
    driver.set_window_size(1280, 900)
    driver.get(f"{server.url}/deck")
    driver.delete_all_cookies()
    page = Page(driver, server)
    page.go("/")
    page.send("start", deal="Friday")
    page.go("/")
    yield page
    assert page.run("return window.faults") == []

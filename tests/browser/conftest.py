import pytest

from scripts.harness import card_table, chromium, find_chromium
from tests.browser.helpers import send


@pytest.fixture(scope="package")
def browser():
    if not find_chromium():
        pytest.skip(
            "The browser tests need Chromium on PATH: `apt install chromium` on Debian, "
            "or a link named chromium to your Chrome"
        )
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="package")
def server(browser, tmp_path_factory):
    with card_table(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """Opens a page for a new visitor, whose free table is the deal "Friday": 9D 8S 4D TD 9H..."""
    contexts, faults = [], []

    def open_page(path="/", at=server, **options):
        defaults = {"viewport": {"width": 1280, "height": 800}, "reduced_motion": "reduce"}
        contexts.append(browser.new_context(base_url=at.url, **defaults | options))
        page = contexts[-1].new_page()
        send(page, "start", deal="Friday")
        page.on("pageerror", faults.append)
        page.on(
            "console", lambda line: "Content Security" in line.text and faults.append(line.text)
        )
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []

"""Firefox fails a page's requests as one leaves it, which the page must not take for trouble."""

import pytest
from bs4 import BeautifulSoup

pytestmark = pytest.mark.slow


def play_a_deal(page):
    post = """const [fields] = arguments;
        const options = { method: "POST", body: new URLSearchParams(fields) };
        return fetch("/play/hearts", options).then((reply) => reply.text())"""
    form = {"op": "start", "deal": "Friday", "target": "1"}
    while form:
        soup = BeautifulSoup(page.run(post, form), "html.parser")
        move = soup.select_one("[value=pass], .playable")
        cards = " ".join(pick["value"] for pick in soup.select("#hand input")[:3])
        number = soup.select_one("[name=number]")["value"]
        form = move and {"op": move["value"], "number": number, "cards": cards}


def test_one_can_leave_a_review_while_the_expert_thinks(page):
    play_a_deal(page)
    page.go("/play/hearts/deals/1")
    assert page.run("""const isThinking = Boolean(document.getElementById("judge"));
        document.getElementById("back").click();
        return isThinking""")
    page.expect(lambda: page.driver.current_url, f"{page.server.url}/play/hearts")
    page.go("/")

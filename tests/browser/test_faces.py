"""On a small screen a face is whole, and hides no word, card or button."""

import pytest

from tests.browser.helpers import PHONE, send
from tests.browser.test_layout import each_small_screen

pytestmark = pytest.mark.slow

HIDDEN_BY_FACES = """() => {
  const words = document.createTreeWalker(document.querySelector("#match"), NodeFilter.SHOW_TEXT);
  const things = [...document.querySelectorAll("#match :is(.face, button:not(.card))")]
    .filter((each) => each.checkVisibility())
    .map((each) => [each.outerHTML.slice(0, 60), each.getBoundingClientRect()]);
  while (words.nextNode()) {
    const { currentNode: text } = words, range = new Range();
    if (!text.data.trim() || text.parentElement.closest(".spoken, .name")) continue;
    range.selectNode(text);
    for (const box of range.getClientRects()) things.push([text.data, box]);
  }
  for (const name of document.querySelectorAll("#match .name")) {
    things.push([name.textContent, name.getBoundingClientRect()]);
  }
  return [...document.querySelectorAll("#match .portrait")].flatMap((portrait) => {
    const face = portrait.getBoundingClientRect();
    if (face.width < 18 || face.left < 0 || face.right > innerWidth) return ["the face itself"];
    return things.filter(([, box]) =>
      Math.min(box.right, face.right) - Math.max(box.left, face.left) > 3 &&
      Math.min(box.bottom, face.bottom) - Math.max(box.top, face.top) > 3
    ).map(([what]) => what);
  });
}"""


@pytest.mark.parametrize(
    ("game", "players", "moves"),
    [
        *[("spades", 4, 2), ("euchre", 4, 2)],
        *[("gofish", 5, 2), ("ohhell", 7, 2), ("crazyeights", 7, 2), ("crazyeights", 3, 0)],
    ],
)
def test_a_face_hides_nothing(visit, game, players, moves):
    page = visit(**PHONE)
    send(page, "pace:instant")
    terms = {"op": "start", "deal": "Friday"} | ({"players": str(players)} if players != 4 else {})
    page.request.post(f"/play/{game}", form=terms)
    page.goto(f"/play/{game}")
    for _ in range(moves):
        move = page.locator("[data-choices] > :not(.barred), #hand .playable").first
        with page.expect_response(f"**/play/{game}"):
            move.press("Enter")
        page.reload()
    assert page.locator(".arena .portrait:visible").count() == players - 1
    assert [page.evaluate(HIDDEN_BY_FACES) for _ in each_small_screen(page)] == [[], [], []]

// Dragging a card by mouse, pen or finger. A drop sends what the "Move a card" form would.

const SLACK = 8; // pixels that a click may wander before it is a drag
let drag;

document.addEventListener("pointerdown", (event) => {
  const card = event.target.closest("#cards button.card, #deck");
  const face = card?.querySelector(".face");
  if (!face || event.button !== 0 || !event.isPrimary) return;
  drag = { card, face, pointer: event.pointerId, x: event.pageX, y: event.pageY, hasBegun: false };
});

document.addEventListener("pointermove", (event) => {
  if (drag?.pointer !== event.pointerId) return;
  const [dx, dy] = [event.pageX - drag.x, event.pageY - drag.y];
  drag.hasBegun ||= Math.hypot(dx, dy) > SLACK;
  if (!drag.hasBegun) return;
  drag.face.classList.add("dragged");
  drag.face.style.transform = `translate(${dx}px, ${dy}px)`;
  highlight(placeAt(event));
});

document.addEventListener("pointerup", async (event) => {
  if (drag?.pointer !== event.pointerId) return;
  const { card, face, hasBegun } = drag;
  drag = null;
  if (!hasBegun) return;
  highlight(null);
  const to = placeAt(event).dataset.place;
  const stays = to !== "felt" && to === card.closest("[data-place]")?.dataset.place;
  // A hurried click on the deck often slips a little. It is still a click.
  if (!(stays && to === "deck")) ignoreNextClick();
  if (!stays) {
    const source = document.getElementById("cards");
    const values = { op: "move", card: card.dataset.id ?? "deck", to, ...spotOnFelt(face) };
    await htmx.ajax("POST", source.action, { source, values });
  }
  release(face);
});

document.addEventListener("pointercancel", () => {
  if (drag) release(drag.face);
  drag = null;
  highlight(null);
});

// A browser settles what a touch may do before it begins, so this is kept up to date.
const noteLength = () => {
  const bottom = document.getElementById("hand")?.getBoundingClientRect().bottom + scrollY;
  document.body.toggleAttribute("data-long-hand", bottom > innerHeight);
};
new ResizeObserver(noteLength).observe(document.body);
addEventListener("resize", noteLength);

// Anywhere that is no pile counts as the felt, and the server moves the card to its nearest edge.
function placeAt({ clientX: x, clientY: y }) {
  const isUnder = (place) => {
    const box = place.getBoundingClientRect();
    return box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
  };
  return [...document.querySelectorAll("[data-place]")].find(isUnder) ?? document.querySelector(".spread");
}

function spotOnFelt(face) {
  const area = document.getElementById("felt").getBoundingClientRect();
  const felt = document.querySelector(".spread").getBoundingClientRect();
  const box = face.getBoundingClientRect();
  // Cards on the felt may be smaller than in the hand, so it is their centres that must agree.
  const left = box.x + (box.width - (felt.width - area.width)) / 2;
  const top = box.y + (box.height - (felt.height - area.height)) / 2;
  const percent = (offset, length) => ((100 * offset) / Math.max(length, 1)).toFixed(2);
  return { x: percent(left - area.x, area.width), y: percent(top - area.y, area.height) };
}

function highlight(target) {
  for (const place of document.querySelectorAll("[data-place]")) {
    place.classList.toggle("drop-target", place === target);
  }
}

function release(face) {
  face.classList.remove("dragged");
  face.style.transform = "";
}

// A mouse that lets go over the card it pressed also clicks it, in the same task.
function ignoreNextClick() {
  const ignore = (event) => event.preventDefault();
  document.addEventListener("click", ignore, { capture: true });
  setTimeout(() => document.removeEventListener("click", ignore, { capture: true }));
}

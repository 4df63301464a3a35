// Moving a card along one's hand in a match: by dragging it, or with Shift and an arrow key. Both
// press the form's own Move button. A card that is dropped on the table is clicked instead.

const SLACK = 10; // pixels that a click may wander before it is a drag
const box = (element) => element.getBoundingClientRect();
const byId = (id) => document.getElementById(id);
const slots = () => [...byId("hand").children];
let drag;

function move(card, place) {
  if (!slots()[place] || slots()[place].contains(card)) return false;
  byId("arrange-card").value = card.dataset.card;
  byId("arrange-place").value = place + 1;
  byId("match").requestSubmit(byId("arrange"));
  return true;
}

document.addEventListener("keydown", (event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!step || !event.shiftKey || !event.target.matches("#hand .card")) return;
  event.preventDefault();
  move(event.target, slots().indexOf(event.target.parentElement) + step);
});

document.addEventListener("pointerdown", (event) => {
  const card = event.target.closest("#hand .card");
  if (card && event.button === 0 && event.isPrimary) drag = { card, x: event.clientX, y: event.clientY };
});

document.addEventListener("pointermove", (event) => {
  if (!drag || !event.isPrimary) return;
  const [dx, dy] = [event.clientX - drag.x, event.clientY - drag.y];
  drag.isBegun ||= Math.hypot(dx, dy) > SLACK;
  if (!drag.isBegun) return;
  const face = drag.card.querySelector(".face");
  face.classList.add("dragged");
  face.style.transform = `translate(${dx}px, ${dy}px)`;
});

document.addEventListener("pointerup", (event) => {
  const { card, isBegun, x } = drag ?? {};
  drag = null;
  if (!isBegun || !card.isConnected) return;
  const isOnPile = document.elementsFromPoint(event.clientX, event.clientY).some((each) => each.matches(".piles"));
  const isByHand = box(card.querySelector(".face")).bottom > box(byId("hand")).top;
  const away = (slot) => Math.abs(box(slot).x - box(card).x - (event.clientX - x));
  const place = slots().indexOf(slots().sort((a, b) => away(a) - away(b))[0]);
  if (isOnPile) card.click();
  else if (!isByHand || !move(card, place)) release();

  // A mouse that lets go over the card it pressed also clicks it, in the same task.
  const ignore = (click) => click.preventDefault();
  document.addEventListener("click", ignore, true);
  setTimeout(() => document.removeEventListener("click", ignore, true));
});

// A dropped card stays where it is until the reply, from where motion.js takes it.
function release() {
  for (const face of document.querySelectorAll(".face.dragged")) {
    face.classList.remove("dragged");
    face.style.transform = "";
  }
}

document.addEventListener("pointercancel", () => ((drag = null), release()));
document.addEventListener("htmx:after:swap", () => drag || release(), true);
document.addEventListener("htmx:finally:request", () => drag || release());

// The panel closes as a menu does.
document.addEventListener("pointerdown", ({ target }) => target.closest("#arranging") || byId("arranging")?.removeAttribute("open"));
document.addEventListener("keydown", ({ key }) => key === "Escape" && document.querySelector("#arranging[open] > summary")?.click());

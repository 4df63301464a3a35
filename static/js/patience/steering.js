// The keyboard: arrows go from card to card, Space picks one up and puts it down, and so do digits.

const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const stopsIn = (code) => {
  const cards = [...spotOf(code).querySelectorAll("button.card")];
  return cards.length ? cards : [...spotOf(code).querySelectorAll(".base:not([aria-hidden])")];
};
const rowOf = (isColumn) => spots().filter((spot) => spot.matches(".column-spot") === isColumn).map(codeOf).filter((code) => stopsIn(code).length);
let focusedIn; // the place that the keyboard was last in

function neighbourOf(stop, dx, dy) {
  const [code, isColumn] = [codeOf(stop), !!stop.closest(".column-spot")];
  const [row, stops] = [rowOf(isColumn), stopsIn(code)];
  if (dx) return stopsIn(row.at((row.indexOf(code) + dx) % row.length)).at(-1);
  const next = picked ? undefined : stops[stops.indexOf(stop) + dy]; // a held card goes by whole places
  if (next || dy > 0 === isColumn) return next;
  const away = (other) => Math.abs(box(spotOf(other)).x - box(stop).x);
  return stopsIn(rowOf(!isColumn).sort((a, b) => away(a) - away(b))[0]).at(-1);
}

// When its card has gone, the focus takes the next of that place.
function refocus() {
  const isLost = document.activeElement.matches("body, h1, .base[aria-hidden]");
  if (isLost && focusedIn && spotOf(focusedIn)) stopsIn(focusedIn).at(-1)?.focus({ preventScroll: true, focusVisible: true });
}

function steer({ key, target, repeat }) {
  const code = target.closest("#solitaire") && codeOf(target);
  const column = /^\d$/.test(key) && board().querySelector(`[data-say="${key}"]`);
  if (key in STEPS && code) neighbourOf(target, ...STEPS[key])?.focus();
  else if (key in STEPS && target.matches("body, h1")) stopsIn(rowOf(true)[0]).at(-1).focus();
  else if (picked && key === "Escape") putDown();
  else if (picked && column) putDown(codeOf(column));
  else if (key === " " && code && target.id !== "stock") {
    if (repeat) return true;
    if (picked) putDown(code);
    else if (target.matches(".card")) tap(target, true);
  } else return false;
  return true;
}

document.addEventListener(
  "keydown",
  (event) => {
    if (!board() || event.ctrlKey || event.metaKey || event.altKey) return;
    focusedIn = codeOf(event.target) ?? (event.target.matches("body, h1") && focusedIn);
    setTimeout(refocus);
    if (!steer(event)) return;
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);

document.addEventListener("keydown", (event) => {
  const tool = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[event.key.toLowerCase()];
  if (!(board() && tool && (event.ctrlKey || event.metaKey))) return;
  event.preventDefault();
  document.getElementById(tool).click();
});

// Firefox presses a button when Space is let go, whatever became of its going down.
document.addEventListener("keyup", (event) => event.key === " " && event.target.matches("#solitaire .card") && event.preventDefault());
document.addEventListener("pointerdown", () => (focusedIn = null), true);
document.addEventListener("focusin", ({ target }) => {
  if (focusedIn && !target.matches("h1")) focusedIn = codeOf(target);
});
document.addEventListener("htmx:after:swap", () => board()?.matches(".won") || refocus());

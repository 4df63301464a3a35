// The free table's keys. They act on the picked cards, or else on the one with the focus.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const PLACES = { x: "discard", delete: "discard", backspace: "discard", h: "hand", f: "felt", b: "shuffled" };
const LOOSE_PILE = "[data-place^='on:']";
const CELL = "[data-place^='cell:']"; // where cards lie in rows and columns
const NUDGE = 5; // per cent of the felt
const FIRST_SPOT = { x: 4, y: 50 };

const find = (selector) => document.querySelector(selector);
const isShown = (element) => element.getClientRects().length;
const hasPicks = () => find("[form=picks]:checked");

document.addEventListener(
  "keydown",
  (event) => {
    if (!find(".free-table") || event.ctrlKey || event.metaKey || event.altKey) return;
    const isTyping = event.target.matches("input:not([type=checkbox], [type=radio]), select");
    const mayShortcut = !isTyping && !event.repeat && find("[data-shortcuts]");
    if (cancel(event) || (!isTyping && (tick(event) || roam(event))) || (mayShortcut && shortcut(event))) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  true,
);

// Escape puts away one thing: the question, what is picked, or the panel.
function cancel({ key }) {
  if (key !== "Escape") return false;
  const pick = !find("#answer") && (hasPicks() ?? find(":is([name=line], #side-up, #side-down):checked"));
  const button = find("#answer-no") ?? find("#more[open] > summary");
  if (pick) pick.form.reset();
  else button?.click();
  return pick || button;
}

// The focus goes to the panel when it opens, and back to where it was when it closes.
let beforePanel;

document.addEventListener("click", ({ target }) => {
  if (target.id !== "more-toggle" || !find(".free-table")) return;
  if (target.parentElement.open) return setTimeout(() => beforePanel?.focus());
  beforePanel = document.activeElement;
  target.focus();
});

function tick({ key, target }) {
  if (key !== "Enter" || !target.matches("[form=picks][name=card], [name=line]")) return false;
  target.click();
  if (target.name === "line") find("#amount").focus();
  return true;
}

// Arrows go to the nearest card that way or, while something is picked, to the nearest place.
function roam({ key, shiftKey, target }) {
  const [dx, dy] = ARROWS[key] ?? [];
  const staysInHand = target.closest("#hand") && (dx || !find(".put"));
  if (dx === undefined || shiftKey || staysInHand || !target.closest("#cards, .neighbours")) return false;
  const middle = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + (element.closest(CELL) ? 0 : height / 2)];
  };
  const [x, y] = middle(target);
  const cost = (element) => {
    const [ex, ey] = middle(element);
    const ahead = (ex - x) * dx + (ey - y) * dy;
    const aside = Math.abs((ex - x) * dy + (ey - y) * dx);
    return ahead < 4 ? Infinity : dx && find(CELL) ? ahead + aside / 3 : ahead + aside * 2;
  };
  const stops = hasPicks() ? ".put, :is(.pile, .holding):has(:checked) .card input" : "#deck, button.card, #cards [name=card]";
  const [next] = [...document.querySelectorAll(stops)]
    .filter((stop) => isShown(stop) && cost(stop) < Infinity)
    .sort((a, b) => cost(a) - cost(b));
  next?.focus();
  return true;
}

function shortcut({ key, shiftKey, target }) {
  const letter = key.toLowerCase();
  if (letter === "p") return find("#picking")?.click() ?? true;
  if (letter === "m") return [...document.querySelectorAll(".tray :is(select, input)")].find(isShown)?.focus() ?? true;
  const slot = target.closest("#cards [data-pile] > li");
  const card = target.closest(".card") ?? slot?.querySelector(".card:not(span)");
  if (!card && !hasPicks()) return false;
  if (key in ARROWS) return shiftKey && slot && slide(slot, card, ARROWS[key]);
  const piles = document.querySelectorAll(`${LOOSE_PILE}, [data-shape=column]`);
  const to = PLACES[letter] ?? (/^\d$/.test(key) && piles[(Number(key) + 9) % 10]?.dataset.place);
  const spot = to === "felt" && !find(".roomy, #felt li, form.htmx-request") && FIRST_SPOT; // or the server finds one
  return to && send(card, { op: "move", to, ...spot, ...(shiftKey && letter !== key && { side: "down" }) });
}

function slide(slot, card, [dx, dy]) {
  if (slot.closest("#hand")) return send(card, { op: `arrange:${dx + dy < 0 ? "left" : "right"}` });
  if (!slot.querySelector(LOOSE_PILE)) return false;
  // Noted on the slot, so that presses add up even before the server has answered.
  const x = (slot.dataset.x = Number(slot.dataset.x) + dx * NUDGE);
  const y = (slot.dataset.y = Number(slot.dataset.y) + dy * NUDGE);
  return send(card, { op: "move", to: "felt", x, y, card: slot.querySelector(".handle input")?.value ?? card.dataset.id });
}

function send(card, values) {
  const source = find(hasPicks() ? "#picks" : "#cards");
  const run = card?.matches("[data-shape=column] > *") ? "run:" : "";
  htmx.ajax("POST", source.action, { source, values: hasPicks() ? values : { card: run + card.dataset.id, ...values } });
  return true;
}

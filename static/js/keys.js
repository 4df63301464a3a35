// Arrow keys move along a row of cards. The other keys are shortcuts, which can be switched off.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const NUDGE = 5; // per cent of the felt

document.addEventListener("keydown", (event) => {
  const isTyping = event.target.matches("input:not([type=checkbox], [type=radio]), select");
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  const slot = event.target.closest("[data-pile] > li");
  const shortcutsAreOn = document.querySelector("[data-shortcuts]");
  const handled =
    (slot && pick(event)) ||
    (slot && !event.shiftKey && walk(slot, event)) ||
    (shortcutsAreOn && !event.repeat && ((slot && moveCard(slot, event)) || press(event)));
  if (handled) event.preventDefault();
});

// A card to pass is a checkbox, and takes Enter as every other card does.
function pick({ key, target }) {
  const picks = key === "Enter" && target.matches("input");
  if (picks) target.click();
  return picks;
}

function walk(slot, { key, target }) {
  const slots = [...slot.parentElement.children];
  const [dx, dy] = ARROWS[key] ?? [];
  const place = { Home: 0, End: slots.length - 1 }[key] ?? slots.indexOf(slot) + dx + dy;
  slots[place]?.querySelector(target.matches(".remove") ? ".remove" : "button, input")?.focus();
  return !Number.isNaN(place);
}

function moveCard(slot, { key }) {
  if (!slot.closest("#cards")) return false;
  const card = slot.querySelector(".card").dataset.id;
  const [dx, dy] = ARROWS[key] ?? [];
  const laid = document.querySelectorAll("#felt > li").length;
  const moves = {
    x: { to: "discard" },
    delete: { to: "discard" },
    backspace: { to: "discard" },
    h: { to: "hand" },
    f: { to: "felt", x: 4 + (laid % 7) * 15, y: (50 + Math.floor(laid / 7) * 35) % 100 },
  };
  let move = moves[key.toLowerCase()];
  if (dx !== undefined && slot.dataset.x) {
    // Noted on the slot, so that presses add up even before the server has answered.
    slot.dataset.x = Number(slot.dataset.x) + dx * NUDGE;
    slot.dataset.y = Number(slot.dataset.y) + dy * NUDGE;
    move = { to: "felt", x: slot.dataset.x, y: slot.dataset.y };
  }
  if (!move) return false;
  const source = document.getElementById("cards");
  htmx.ajax("POST", source.action, { source, values: { op: "move", card, ...move } });
  return true;
}

function press({ key }) {
  const control = document.querySelector(`[data-key="${CSS.escape(key.toLowerCase())}"]`);
  control?.click();
  return Boolean(control);
}

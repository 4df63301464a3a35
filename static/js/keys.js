// Arrow keys move along a row of cards. The other keys are shortcuts, which can be switched off.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

document.addEventListener("keydown", (event) => {
  const isTyping = event.target.matches("input:not([type=checkbox], [type=radio]), select");
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  const slot = event.target.closest("[data-pile] > li");
  const shortcutsAreOn = document.querySelector("[data-shortcuts]");
  const handled =
    (slot && pick(event)) ||
    (slot && !event.shiftKey && walk(slot, event)) ||
    (shortcutsAreOn && !event.repeat && press(event));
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

function press({ key }) {
  const control = document.querySelector(`[data-key="${CSS.escape(key.toLowerCase())}"]`);
  control?.click();
  return Boolean(control);
}

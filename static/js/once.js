// When a card leaves, its neighbour slides under the pointer. So after a click on a [data-once]
// control, the rest of a double or triple click is ignored, as is a key that is being held down.

const PAUSE = 500; // milliseconds
const REACH = 8; // pixels
let last;

document.addEventListener(
  "click",
  (event) => {
    if (event.detail === 0) return; // from the keyboard
    const { clientX: x, clientY: y, timeStamp: time } = event;
    const isNear = last && Math.hypot(x - last.x, y - last.y) < REACH;
    const repeats = isNear && (event.detail > 1 || time - last.time < PAUSE);
    if (repeats) event.preventDefault();
    last = repeats || event.target.closest("[data-once]") ? { x, y, time } : null;
  },
  { capture: true },
);

document.addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter" && event.target.matches("button")) event.preventDefault();
});

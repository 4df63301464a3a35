// A click can slide another control under the pointer: the next card, or "New deck". So the rest
// of a double or triple click counts only on the very button that it began on, and not even there
// if that button is [data-once].

const PAUSE = 500; // milliseconds
const GLANCE = 700;
const REACH = 8; // pixels
let first;
let lastWithoutResult;

document.addEventListener(
  "click",
  (event) => {
    if (event.detail === 0) return; // from the keyboard
    const { clientX: x, clientY: y, timeStamp: time } = event;
    const button = event.target.closest("button");
    const follows =
      first?.clicks < 3 &&
      Math.hypot(x - first.x, y - first.y) < REACH &&
      (event.detail > 1 || time - first.time < PAUSE);
    if (follows && (first.once || button?.value !== first.op)) {
      event.preventDefault();
      Object.assign(first, { time, clicks: first.clicks + 1 });
    } else {
      const isControl = button || event.target.closest("label"); // a pick brings up the tray
      first = isControl && { x, y, time, clicks: 1, op: button?.value, once: button?.matches("[data-once]") };
    }
  },
  { capture: true },
);

// Nor can such a button be pressed again before it is answered. On a slow line it dims meanwhile.
const unanswered = new Set();

document.addEventListener("htmx:config:request", (event) => {
  const { submitter } = event.detail.ctx.request;
  if (!submitter?.matches("[data-once]")) return;
  unanswered.add(submitter);
  submitter.classList.add("pressed");
});

document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  if (unanswered.delete(ctx.request.submitter)) ctx.request.submitter.classList.remove("pressed");
});

document.addEventListener("click", (event) => unanswered.has(event.target.closest("button")) && event.preventDefault(), true);

// Someone else's action may put such a button where a click is about to land. It takes none until
// it could have been seen there.
const onceButtons = () => [...document.querySelectorAll(".free-table [data-once]")];
const whatAndWhere = (button) => JSON.stringify([button.value, button.getBoundingClientRect()]);
let offered;

document.addEventListener("htmx:before:swap", () => (offered = new Set(onceButtons().map(whatAndWhere))));

document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  if (ctx.sourceElement.id !== "follower" || ctx.swap === "none") return;
  const arrivals = onceButtons().filter((button) => !offered.has(whatAndWhere(button)));
  for (const button of arrivals) button.animate({ pointerEvents: ["none", "none"] }, PAUSE);
});

// The focus moves on in the same way, so a key that is held down presses only once.
document.addEventListener("keydown", (event) => {
  if (event.repeat && ["Enter", " "].includes(event.key) && event.target.matches("button")) event.preventDefault();
});

// A result takes over both the focus and C. A key that comes before anyone could have read it was
// meant for what was there before.
document.addEventListener("htmx:before:swap", () => {
  if (!document.querySelector(".result")) lastWithoutResult = performance.now();
});

document.addEventListener("click", (event) => {
  const isEarly = performance.now() - lastWithoutResult < GLANCE;
  if (isEarly && !event.detail && event.target.closest(".result")) event.preventDefault();
});

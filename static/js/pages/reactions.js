// Reactions at a shared table. Each is a bubble by its speaker's face, or at the top of the window
// if that is out of sight. They float over the page, so nothing on it moves.

const SHOWN = 5000; // milliseconds
const GAP = 8; // pixels
const arrivals = document.getElementById("bubbles");
const floating = document.getElementById("floating");
const voice = document.getElementById("reaction-voice");
const menu = () => document.getElementById("react");
const seen = new Set();
let unseenNudge; // while the tab is hidden

function receive() {
  const news = [...arrivals.children].filter(({ dataset }) => !("missed" in dataset || seen.has(dataset.number)));
  arrivals.replaceChildren();
  for (const bubble of news) {
    if (bubble.dataset.number) seen.add(bubble.dataset.number);
    if (bubble.matches(".for-you")) nudge(bubble);
    if (!document.hidden) show(bubble);
  }
  for (const bubble of floating.children) place(bubble);
}

// A speaker has one bubble at a time, and so have the nudges and refusals.
function show(bubble) {
  for (const old of [...floating.children]) if (old.dataset.speaker === bubble.dataset.speaker) old.remove();
  floating.append(bubble);
  const words = Object.assign(document.createElement("p"), { textContent: bubble.textContent.trim() });
  voice.append(words);
  setTimeout(() => [bubble, words].forEach((each) => each.remove()), SHOWN);
}

function place(bubble) {
  const faces = document.querySelectorAll(`#stage .portrait:has([href$="#${bubble.dataset.speaker}"])`);
  const face = [...faces].map((each) => each.getBoundingClientRect()).find((box) => box.width && box.top > 0 && box.bottom < innerHeight);
  bubble.classList.toggle("beside", Boolean(face));
  if (!face) return;
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const middle = face.x + face.width / 2;
  const left = Math.max(GAP, Math.min(middle - width / 2, document.body.clientWidth - width - GAP));
  const isBelow = face.top < height + GAP;
  bubble.classList.toggle("below", isBelow);
  bubble.style.setProperty("--left", `${left}px`);
  bubble.style.setProperty("--top", `${isBelow ? face.bottom + GAP : face.top - height - GAP}px`);
  bubble.style.setProperty("--tail", `${middle - left}px`);
}

function nudge(bubble) {
  document.dispatchEvent(new CustomEvent("sound", { detail: "nudge" }));
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([80, 80, 80]);
  if (!document.hidden) return;
  if (!unseenNudge) blink(bubble.textContent.trim());
  unseenNudge = bubble;
}

// A hidden tab's title takes turns with the nudge, until the tab is seen or the turn has gone.
function blink(words) {
  const timer = setInterval(turnOver, 1000);
  let title = document.title;
  document.title = words;

  function turnOver() {
    const isOver = !(unseenNudge && document.querySelector("[data-cue^=turn], #next"));
    if (document.title === words) document.title = title;
    else if (!isOver) [title, document.title] = [document.title, words];
    if (!isOver) return;
    unseenNudge = null;
    clearInterval(timer);
  }
}

document.addEventListener("visibilitychange", () => {
  if (unseenNudge && !document.hidden) show(unseenNudge);
  unseenNudge = null;
});

// The menu closes on a reaction, on Escape and on a press elsewhere.
function close() {
  if (menu().contains(document.activeElement)) menu().firstElementChild.focus({ preventScroll: true });
  menu().open = false;
}

document.addEventListener("submit", ({ submitter }) => submitter?.matches("#reacting :not(.switch)") && close(), true);
document.addEventListener("pointerdown", ({ target }) => menu().contains(target) || (menu().open = false));
document.addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || !menu().open) return;
  event.stopPropagation();
  close();
}, true);

// Where only reactions are new, the server has htmx leave the cloth alone, and so its stamp too.
document.addEventListener("htmx:before:swap", ({ detail: { ctx, tasks } }) => {
  if (ctx.hx.reswap !== "none") return;
  for (const { fragment } of tasks) {
    const live = fragment?.querySelector("#live");
    if (live) document.getElementById("live").replaceWith(live);
  }
});

document.addEventListener("htmx:after:swap", receive);
for (const change of ["scroll", "resize"]) addEventListener(change, receive);
arrivals.hidden = true;
receive();

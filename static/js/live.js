// While the page has a #live element, one request waits for the table to differ from its stamp.

const HIDDEN_PAUSE = 3; // seconds; a hidden tab holds no connection, as a browser has only six
const TROUBLE_PAUSE = 5;
const IDLE_AFTER = 300; // untouched for so long, a page no longer says that its person is here
const follower = document.getElementById("follower");
const clicks = new Set(); // the other requests that are queued or on their way
let waiting;
let isOvertaken;
let timer;
let touchedAt = Date.now();
const isIdle = () => Date.now() - touchedAt > IDLE_AFTER * 1000;

function follow() {
  if (waiting || clicks.size || !document.getElementById("live")) return;
  clearTimeout(timer);
  const values = { op: "wait", hold: document.hidden ? "off" : "on", idle: isIdle() ? "on" : "off" };
  const picked = document.querySelector("#hand .picked");
  if (picked) values.picked = picked.dataset.card; // so that others' news leaves its question open
  htmx.ajax("POST", follower.dataset.url, { source: follower, values });
}

// The connection of a phone that slept may be dead without knowing it.
function startAgain() {
  if (waiting) waiting.request.abort();
  else follow();
}

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  isOvertaken = ctx.sourceElement !== follower;
  if (isOvertaken) clicks.add(ctx);
  else waiting = ctx;
});

// A click's reply is never older than a wait's, and may have other preferences, so the wait gives way.
document.addEventListener("htmx:after:request", (event) => event.detail.ctx === waiting && isOvertaken && event.preventDefault());

document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  let pause = 0;
  if (ctx === waiting) {
    waiting = null;
    const wasLetGo = ctx.request.signal.aborted && ctx.request.signal.reason !== "timeout";
    const isAnswered = ctx.response?.status < 400;
    pause = isAnswered ? Number(ctx.response.headers.get("Ask-Again-In")) : wasLetGo ? 0 : TROUBLE_PAUSE;
    if (document.hidden) pause = Math.max(pause, HIDDEN_PAUSE);
  }
  clicks.delete(ctx);
  clearTimeout(timer);
  timer = setTimeout(follow, pause * 1000);
});

for (const sign of ["pointermove", "pointerdown", "keydown", "click", "visibilitychange"]) {
  document.addEventListener(sign, () => {
    const isNews = isIdle() || sign === "visibilitychange";
    touchedAt = Date.now();
    if (isNews) startAgain();
  }, true);
}

addEventListener("online", startAgain);
timer = setTimeout(follow);

// The review steps in place, by its links or the arrow keys, and fetches the judgements by itself.

const STEPS = { ArrowLeft: -1, ArrowRight: 1 };
const LONGEST_WAIT = 4000;
const LOOK_EVERY = 5000;
const IDLE_AFTER = 300_000; // as at the table
const review = document.getElementById("review");
const replay = () => document.getElementById("replay");
const isJudged = () => !document.getElementById("judge");

// Kept here, so that quick presses add up. Until there is one, the server opens the worst mistake.
let wanted = new URLSearchParams(location.search).has("trick") ? Number(replay().dataset.at) : null;
let chosen = null; // the step of the link that is being followed
let failures = 0;
let retry;
let touchedAt = Date.now();

// A step never waits for the expert, who is asked again once it is shown.
function load(judges = isJudged()) {
  clearTimeout(retry);
  const query = new URLSearchParams({ ...(wanted !== null && { trick: wanted }), judge: judges ? "on" : "off" });
  htmx.ajax("GET", `${location.pathname}?${query}`, { source: review, target: review, swap: "innerMorph" });
}

function show(trick) {
  wanted = Math.max(0, Math.min(trick, replay().dataset.last));
  history.replaceState(null, "", `?trick=${wanted}`);
  load();
}

const step = (by) => show((wanted ?? Number(replay().dataset.at)) + by);

function askTheExpert() {
  if (isJudged()) return;
  document.getElementById("judge").textContent = "The expert is thinking…";
  load(true);
}

review.addEventListener("click", (event) => {
  const link = event.target.closest("[data-trick], #judge");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (link.id === "judge") return; // it has been asked
  const by = { earlier: -1, later: 1 }[link.id];
  if (by) return step(by);
  show(Number(link.dataset.trick));
  for (const part of [replay(), review.querySelector(".stepper")]) part.scrollIntoView({ block: "nearest" });
  chosen = link.dataset.step ?? "";
});

// A phase may have several verdicts, or a long one. That of the choice that was asked for is in sight.
review.addEventListener("htmx:after:swap", () => {
  if (chosen === null) return;
  const verdict = document.getElementById(`again-${chosen}`)?.closest(".verdict") ?? review.querySelector(".verdict");
  verdict?.scrollIntoView({ block: "nearest" });
  chosen = null;
});

document.addEventListener("keydown", (event) => {
  if (!STEPS[event.key] || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  step(STEPS[event.key]);
});

// Trouble never loads a page. That would show the browser's own error, or in Firefox, which
// fails a page's requests as one leaves it, would take the place of the page that one asked for.

review.addEventListener("htmx:error", ({ detail: { ctx } }) => ctx && lose());

review.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  const { status } = ctx.response;
  if (status < 400) return;
  const reason = new DOMParser().parseFromString(ctx.text, "text/html").getElementById("status")?.textContent;
  if (!reason && status >= 500) return lose(); // a proxy is answering for the server
  tell(reason ?? `The server refused that (${status}).`);
});

// One lost request is nothing to tell of.
function lose() {
  if (failures) tell("The server cannot be reached. Trying again…");
  clearTimeout(retry);
  retry = setTimeout(() => load(), Math.min(500 * 2 ** failures++, LONGEST_WAIT));
}

function tell(text) {
  const banner = document.getElementById("banner");
  if (banner?.textContent === text) return;
  banner?.remove();
  const attributes = { id: "banner", className: "banner", role: "alert", textContent: text };
  if (text) review.before(Object.assign(document.createElement("p"), attributes));
}

review.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  if (ctx.response.status >= 400) return;
  failures = 0;
  tell(null);
  setTimeout(askTheExpert);
});

// Friends at the table see a reader as present. A look at its page tells them so, and tells the
// reader when they are waiting.
if ("inCompany" in review.dataset) {
  const showTurn = ({ headers }) => (document.getElementById("your-turn").hidden = !headers.has("Your-Turn"));
  for (const sign of ["pointermove", "pointerdown", "keydown", "scroll"]) {
    document.addEventListener(sign, () => (touchedAt = Date.now()), true);
  }
  setInterval(() => {
    if (document.hidden || Date.now() - touchedAt > IDLE_AFTER) return;
    fetch(document.getElementById("back").href, { method: "HEAD" }).then(showTurn, () => {});
  }, LOOK_EVERY);
}

htmx.process(review);
askTheExpert();

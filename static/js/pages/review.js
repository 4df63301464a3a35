// The review steps in place, by its links or the arrow keys, and fetches the judgements by itself.

const review = document.getElementById("review");
const replay = () => document.getElementById("replay");
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };
let wanted = Number(replay().dataset.at); // kept here, so that quick presses add up
const isJudged = () => !document.getElementById("judge");

// A step never waits for the expert, who is asked again once it is shown.
function show(trick, judges = isJudged()) {
  wanted = Math.max(0, Math.min(trick, replay().dataset.last));
  history.replaceState(null, "", `?trick=${wanted}`);
  const url = `${location.pathname}?trick=${wanted}&judge=${judges ? "on" : "off"}`;
  htmx.ajax("GET", url, { source: review, target: review, swap: "innerMorph" });
}

function askTheExpert() {
  if (isJudged()) return;
  document.getElementById("judge").textContent = "The expert is thinking…";
  show(wanted, true);
}

review.addEventListener("click", (event) => {
  const link = event.target.closest("[data-trick]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const step = { earlier: -1, later: 1 }[link.id];
  show(step ? wanted + step : Number(link.dataset.trick));
  if (!step) replay().scrollIntoView({ block: "nearest" });
});

document.addEventListener("keydown", (event) => {
  if (!STEPS[event.key] || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  show(wanted + STEPS[event.key]);
});

// If the deal has gone, or the server, a whole page can say so.
review.addEventListener("htmx:after:request", ({ detail: { ctx } }) => ctx.response.status >= 400 && location.reload());
review.addEventListener("htmx:error", ({ detail: { ctx } }) => ctx?.request.signal.aborted || location.reload());

review.addEventListener("htmx:after:swap", () => setTimeout(askTheExpert));
htmx.process(review);
askTheExpert();

// The clock runs on from what the server last said.

let clockSetAt = performance.now();

document.addEventListener("htmx:after:swap", () => (clockSetAt = performance.now()));

setInterval(() => {
  const clock = document.getElementById("clock");
  if (!clock) return;
  const seconds = Math.min(Number(clock.dataset.seconds) + Math.floor((performance.now() - clockSetAt) / 1000), clock.dataset.until);
  const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  if (clock.textContent !== text) clock.textContent = text;
}, 250);

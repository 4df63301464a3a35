// Errors that do not bring the table show in a banner. When the server cannot be reached, the
// action may or may not have arrived, so the page fetches the table again and never resends.

const LONGEST_WAIT = 4000;
let failures = 0;
let retry;

const refresh = () => htmx.trigger("#refresh", "refresh");

document.addEventListener("htmx:error", ({ detail }) => detail.ctx && lose());

document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  const { status } = ctx.response;
  if (status < 400 || status === 409) return show(null);
  const page = new DOMParser().parseFromString(ctx.text, "text/html");
  const reason = page.getElementById("status")?.textContent;
  if (!reason && status >= 500) return lose(); // a proxy is answering for the server
  show(reason ?? (status === 413 ? "That is more than the table takes at once." : `The server refused that (${status}).`));
});

document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  if (!failures || ctx.swap === "none") return;
  failures = 0;
  clearTimeout(retry);
  document.getElementById("status").textContent ||= "Connected again. This is the table as it stands.";
});

// Some browsers keep even a no-store page for the Back button.
addEventListener("pageshow", (event) => event.persisted && refresh());

function lose() {
  show("The server cannot be reached. Trying again…");
  clearTimeout(retry);
  retry = setTimeout(refresh, Math.min(500 * 2 ** failures++, LONGEST_WAIT));
}

function show(text) {
  const banner = document.getElementById("banner");
  if (banner?.textContent === text) return;
  banner?.remove();
  if (!text) return;
  const attributes = { id: "banner", className: "banner", role: "alert", textContent: text };
  document.querySelector("main").prepend(Object.assign(document.createElement("p"), attributes));
}

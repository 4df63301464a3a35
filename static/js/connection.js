// Errors that do not bring the table show in a banner. When the server cannot be reached, the
// action may or may not have arrived, so the page fetches the table again to show which.

const LONGEST_WAIT = 4000;
let failures = 0;
let wasTold = false;
let wasClickLost = false;
let retry;
let endsWithAnyReply = false; // otherwise the banner answers a click, and stays until the next

const refresh = () => htmx.trigger("#refresh", "refresh");
const isWait = (ctx) => ctx.sourceElement.id === "follower";

document.addEventListener("htmx:error", ({ detail: { ctx } }) => ctx && lose(ctx));

document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  const { status } = ctx.response;
  if (status < 400 || status === 409) return (endsWithAnyReply || !isWait(ctx)) && show(null);
  const page = new DOMParser().parseFromString(ctx.text, "text/html");
  const reason = page.getElementById("status")?.textContent;
  if (!reason && status >= 500) return lose(ctx); // a proxy is answering for the server
  show(reason ?? (status === 413 ? "That is more than the table takes at once." : `The server refused that (${status}).`), isWait(ctx));
});

document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  if (!failures || ctx.swap === "none") return;
  const status = document.getElementById("status");
  if (wasTold && !status.textContent.trim()) {
    status.textContent = "Connected again. This is the table as it stands." + (wasClickLost ? " If your last click is missing, make it again." : "");
  }
  [failures, wasTold, wasClickLost] = [0, false, false];
  clearTimeout(retry);
});

// Some browsers keep even a no-store page for the Back button.
addEventListener("pageshow", (event) => event.persisted && refresh());

// One lost wait is nothing to tell of: another server may answer the next request.
function lose(ctx) {
  wasTold = failures > 0 || !isWait(ctx);
  wasClickLost ||= !isWait(ctx) && ctx.sourceElement.id !== "refresh";
  const loss = wasClickLost ? ", so your last click may not have counted" : "";
  if (wasTold) show(`The server cannot be reached${loss}. Reconnecting…`, true);
  clearTimeout(retry);
  retry = setTimeout(refresh, Math.min(500 * 2 ** failures++, LONGEST_WAIT));
}

function show(text, mayPass) {
  const banner = document.getElementById("banner");
  endsWithAnyReply = mayPass;
  if (banner?.textContent === text) return;
  banner?.remove();
  if (!text) return;
  const attributes = { id: "banner", className: "banner", role: "alert", textContent: text };
  document.querySelector("main").prepend(Object.assign(document.createElement("p"), attributes));
}

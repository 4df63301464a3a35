// A screen reader speaks a new text node in a live region that it knows. So the status is written
// again when it may repeat itself, and a moment later if the region is new to the page.

const status = () => document.getElementById("status");
const renew = () => status().replaceChildren(...status().cloneNode(true).childNodes);
let known = status();

document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  if (ctx.swap === "none") return;
  if (status() !== known) setTimeout(renew, 100);
  else if (ctx.sourceElement.id !== "follower" || status().hasAttribute("data-news")) renew();
  known = status();
});

// A browser may send a request twice, so each click has a value of its own, which the server counts
// once. crypto.randomUUID would not do: it is missing over plain HTTP, as on a home network.

document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  if (ctx.sourceElement.id === "follower" || !ctx.request.body) return;
  ctx.request.body.set("click", crypto.getRandomValues(new Uint32Array(2)).join("-"));
  ctx.request.headers["Counts-Once"] = "on"; // for a proxy, which does not read the form
});

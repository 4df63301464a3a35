// Morphing leaves alone whatever the visitor has touched. These are the times when it should not.

document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  if (ctx.swap === "none") return;
  const sent = ctx.request.body;

  // Typed text that has been applied makes way for the next.
  for (const input of document.querySelectorAll("#typed, #deal-name")) {
    if (ctx.response.status === 200 && sent?.get(input.name) === input.value) input.value = "";
  }

  // Undo, or another tab, may have changed the ordering.
  const ordering = document.getElementById("ordering");
  if (ordering && !sent?.has("ordering")) ordering.value = ordering.querySelector("[selected]").value;

  // A screen reader speaks a new text node, even if it repeats the last.
  const status = document.getElementById("status");
  status.replaceChildren(...status.cloneNode(true).childNodes);
});

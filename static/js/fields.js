// Morphing changes a field's markup, which is not always what the field shows. This settles both.

const seats = () => [...document.querySelectorAll("[name=seat]")];
let chosen;

document.addEventListener("htmx:before:swap", () => {
  chosen = { card: document.getElementById("move-card")?.value, seat: seats().find((seat) => seat.checked) };
});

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

  // The card to move and the player to ask stay as chosen, unless a hint names another.
  const movable = document.getElementById("move-card");
  if (movable) movable.value = document.getElementById(`move-${chosen.card}`)?.value ?? "deck";
  const keepsSeat = chosen.seat?.isConnected && sent?.get("op") !== "hint";
  for (const seat of seats()) seat.checked = keepsSeat ? seat === chosen.seat : seat.defaultChecked;

  // A screen reader speaks a new text node, even if it repeats the last.
  const status = document.getElementById("status");
  status.replaceChildren(...status.cloneNode(true).childNodes);
});

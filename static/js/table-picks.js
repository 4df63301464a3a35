// Picks and their trays. A pick is used once, and only one tray is open at a time.

const form = (id) => document.getElementById(id);

// At once, not at the reply, so that the next cards can be picked meanwhile.
document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  const op = ctx.request.body?.get?.("op");
  // The tray's side holds for a drag or a key too.
  if (op === "move" && !ctx.request.body.has("side")) ctx.request.body.set("side", form("picks").elements.side.value);
  if (op && !/^(arrange|wait)/.test(op)) form("picks")?.reset();
  if (ctx.sourceElement === form("scoring")) form("scoring").reset();
});

document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  const [source, isDone] = [ctx.sourceElement, ctx.response?.status === 200];
  if (isDone && source.matches("#lining, #packing")) source.reset();
  // A refused score comes back to be corrected, unless the next has been begun.
  if (isDone || source !== form("scoring") || document.querySelector("[name=line]:checked")) return;
  for (const line of document.getElementsByName("line")) line.checked = line.value === ctx.request.body.get("line");
  form("amount").value = ctx.request.body.get("amount");
  if (ctx.response?.status === 409) form("amount").focus();
});

document.addEventListener("change", ({ target }) => {
  if (target.matches("[form=scoring]")) form("picks").reset();
  if (!target.matches("[form=picks]:checked")) return;
  form("scoring").reset();
  // The deck is picked by itself, and so is a run in a cell.
  const isAlone = (pick) => pick.matches("#whole-deck, [data-place^='cell:'] *");
  for (const other of document.querySelectorAll("[form=picks]:checked")) {
    if (other !== target && (isAlone(target) || isAlone(other))) other.checked = false;
  }
});

document.addEventListener("change", () => {
  const picks = [...document.querySelectorAll("[form=picks]:checked")];
  form("picks")?.toggleAttribute("data-one-card", picks.length === 1 && picks[0].matches("#hand *"));
});

// A mouse can type at once. A phone's keyboard would cover the table, and arrows choose a line.
document.addEventListener("pointerup", ({ target, pointerType }) => {
  if (pointerType === "mouse" && target.matches("[name=line]")) setTimeout(() => form("amount").focus());
});

// A tray or a place that has the focus is about to be hidden.
document.addEventListener("reset", ({ target }) => {
  if (document.activeElement.closest(".tray, .put, .pay")) document.querySelector(`[form=${target.id}]:checked`)?.focus();
});

// The focus then follows the cards to where they were put.
document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  const place = ctx.request.submitter?.closest(".put")?.parentElement;
  [...(place?.querySelectorAll("button.card, .card input, #deck") ?? [])].at(-1)?.focus({ preventScroll: true });
});

// A question takes the focus, and its answer gives it back.
let asker;

document.addEventListener("submit", ({ target }) => target.id === "answer" && asker?.focus(), true);

document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  if (!form("answer") || !ctx.request.body?.has("ask")) return;
  asker = ctx.request.submitter;
  form("answer-no").focus();
});

// A card that has come out of a hand flies in from there.
document.addEventListener(
  "htmx:after:swap",
  () => {
    const { from } = form("room")?.dataset ?? {};
    if (from) for (const card of document.querySelectorAll("#cards .card")) card.dataset.from = from;
  },
  true,
);

// A morph changes a field's markup, which is not always what the field shows. This settles both:
// what a person has typed, ticked or chosen stays, and every other field follows the server.

const fields = () => [...document.querySelectorAll("main :is(input:not([type=hidden]), select)[id]")];
const property = (field) => (["checkbox", "radio"].includes(field.type) ? "checked" : "value");
// A form that submits on every change shows the table's own state, such as its ordering.
const isMirror = (field) => field.form?.matches("[hx-trigger*=change]");
const unanswered = new Map(); // by request, the mirror that sent it
let entered = new Map();

function served(field) {
  if (field.options) return (field.querySelector("[selected]") ?? field.options[0])?.value;
  return property(field) === "checked" ? field.defaultChecked : field.defaultValue;
}

function show(field, value) {
  const isOffered = !field.options || [...field.options].some((option) => option.value === value);
  const wanted = isOffered ? value : served(field);
  if (field[property(field)] !== wanted) field[property(field)] = wanted;
}

document.addEventListener("htmx:before:swap", () => {
  const isChanged = (field) => (field.type === "radio" ? field.checked : field[property(field)] !== served(field));
  const isEntered = (field) => isChanged(field) || field.matches("[aria-invalid]"); // which the server sent back
  entered = new Map(fields().filter(isEntered).map((field) => [field, field[property(field)]]));
});

document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  if (ctx.swap === "none") return;
  // Typed text that has been applied makes way for the next.
  const wasSent = (field) => field.type === "text" && ctx.request.body?.get(field.name) === entered.get(field);
  const stays = (field) => entered.has(field) && !(wasSent(field) && ctx.response.status === 200);
  // The server's choice goes first, so that it stands only where the chosen radio button has gone.
  for (const field of fields()) if (!stays(field)) show(field, served(field));
  for (const field of fields().filter(stays)) show(field, entered.get(field));
  for (const hinted of document.querySelectorAll("[data-hinted]")) hinted.checked = true;
});

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  if (ctx.sourceEvent?.type === "change") unanswered.set(ctx, ctx.sourceElement);
});

// Whatever came of it, a mirror agrees with the table once its last request is over.
document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  unanswered.delete(ctx);
  for (const field of fields().filter(isMirror)) {
    if (![...unanswered.values()].includes(field.form)) show(field, served(field));
  }
});

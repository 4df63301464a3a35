// The cards picked for a pass: never more than are due, and kept by the tab until they are passed.

const PICK = "#hand [name=cards]";
const all = (selector) => [...document.querySelectorAll(selector)];
const values = (selector) => all(selector).map((field) => field.value);
// The same table, moment and hand.
const key = () => [location.pathname, values(`#match [name=number], ${PICK}`).sort()].join(" ");

document.addEventListener("change", ({ target }) => {
  if (!target.matches(PICK)) return;
  const { due, enough, prompt } = target.closest("#hand").dataset;
  if (due === "1") for (const pick of all(PICK)) pick.checked &&= pick === target;
  const isTooMany = target.checked && values(`${PICK}:checked`).length > due;
  if (isTooMany) target.checked = false;
  sessionStorage?.setItem(key(), values(`${PICK}:checked`));

  // A refusal speaks of the picks as they were, so the next change takes it away.
  const status = document.getElementById("status");
  if (!isTooMany && !status.matches(".refused")) return;
  status.classList.toggle("refused", isTooMany);
  const textContent = isTooMany ? enough : prompt;
  status.replaceChildren(Object.assign(document.createElement(isTooMany ? "span" : "b"), { textContent }));
});

function restore() {
  const kept = all(PICK).length ? sessionStorage?.getItem(key())?.split(",") : null;
  if (kept) for (const pick of all(PICK)) pick.checked = kept.includes(pick.value);
}

document.addEventListener("htmx:after:swap", restore);
restore();

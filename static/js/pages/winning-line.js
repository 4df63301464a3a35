// Steps through a patience's winning line in place, by its links or the arrow keys. No press is lost:
// the step is counted here, and the page of the latest is shown.

const position = () => document.getElementById("position");
let step = Number(position().dataset.step);

async function go(to) {
  const wanted = (step = Math.min(Math.max(to, 0), position().dataset.steps));
  const url = `?step=${wanted}`;
  const reply = await fetch(url).catch(() => null);
  if (!reply?.ok) return location.assign(url);
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  if (wanted !== step) return;
  for (const id of ["step-words", "step-cards", "playing-on"]) document.getElementById(id).replaceChildren(...page.getElementById(id).childNodes);
  for (const [n, link] of document.querySelectorAll("#line a").entries()) link.ariaCurrent = n === step ? "step" : null;
  history.replaceState(null, "", url);
}

document.addEventListener("click", (event) => {
  const link = event.target.closest(".stepping a, #line a");
  if (!link) return;
  event.preventDefault();
  go({ prev: step - 1, next: step + 1 }[link.rel] ?? Number(new URL(link.href).searchParams.get("step")));
  position().scrollIntoView({ block: "nearest" });
});

document.addEventListener("keydown", ({ key, altKey, metaKey }) => {
  const change = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (change && !altKey && !metaKey) go(step + change);
});

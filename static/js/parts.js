// Each request says what the page has, in its stamp, and the reply leaves that out. Where a part of
// the cloth is unchanged a stub comes, and the part as it was last sent takes the stub's place.

const partsIn = (root) => [...root.querySelectorAll("[data-part]")];
const copies = (root) => new Map(partsIn(root).map((part) => [part.dataset.part, part.cloneNode(true)]));
let sent = copies(document);

document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  ctx.parts = sent;
  ctx.request.body?.set("stamp", [document.querySelector("[data-stamp]").dataset.stamp, ...sent.keys()].join("-"));
});

document.addEventListener("htmx:before:swap", ({ detail: { ctx, tasks } }) => {
  const cloth = tasks.find((task) => task.fragment?.querySelector("#room"))?.fragment;
  if (!cloth || ctx.swap === "none") return;
  for (const stub of partsIn(cloth).filter((part) => part.matches("template"))) {
    stub.replaceWith(ctx.parts.get(stub.dataset.part).cloneNode(true));
  }
  sent = copies(cloth);
});

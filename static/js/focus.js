// Focus survives a swap: it stays where it was, or goes to a neighbour when its card has left.

let was;

document.addEventListener("htmx:before:swap", () => {
  const element = document.activeElement;
  const pile = element.closest("[data-pile]");
  const place = pile && [...pile.children].indexOf(element.closest("li"));
  was = element.closest("main") && { element, pile, place };
});

document.addEventListener("htmx:after:swap", () => {
  if (!was) return;
  const { element, pile, place } = was;
  const same = document.getElementById(element.id);
  const stayed = same && (!pile || same.closest("[data-pile]") === pile);
  const target = stayed ? same : (neighbour(pile, place, element) ?? document.querySelector("[data-home]"));
  if (target !== document.activeElement) target?.focus({ preventScroll: true });
});

function neighbour(pile, place, element) {
  if (!pile?.isConnected) return null;
  const slot = pile.children[Math.min(place, pile.children.length - 1)];
  return slot?.querySelector(element.matches(".remove") ? ".remove" : "button, input");
}

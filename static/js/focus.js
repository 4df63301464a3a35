// Where the focus goes: with the arrow keys, after a swap and when a panel closes. Wherever the
// keyboard's focus lands, it is brought into view.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const SLOT = "[data-pile] > li, [data-choices] > button";
const STOPS = "#match :is(.arena, #hand) :is(button, [type=checkbox], :checked), #pass";
const FOCUSABLE = "a, button, input, select, summary, [tabindex]"; // a morph may make a control into plain text
const HOP = 100; // milliseconds

const box = (element) => element.getBoundingClientRect();
const placeOf = (slot) => [...slot.parentElement.children].indexOf(slot);
// Left to itself, a browser may show no ring on a focus that began with a click.
const focus = (control) => control?.focus({ preventScroll: true, focusVisible: usesKeys || undefined });
const heading = document.querySelector("h1");
const clothNow = () => document.querySelector(".last-result, .cloth > :is(.setup, .lobby, .match)")?.classList[0];
const sceneNow = () => `${clothNow()} ${document.getElementById("leave") ? "taking part" : ""}`;
let scene = sceneNow();
let usesKeys;
let lastCard;
let was;

document.addEventListener("pointerdown", () => (usesKeys = false), true);
document.addEventListener("keydown", () => (usesKeys = true), true);

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
  const { key, target } = event;
  const [dx, dy] = ARROWS[key] ?? [];
  const slot = target.closest(SLOT);
  if (dy && target.matches(STOPS)) {
    focus(nextLine(target, dy));
  } else if (slot) {
    const slots = slot.parentElement.children;
    const place = { Home: 0, End: slots.length - 1 }[key] ?? placeOf(slot) + dx + dy;
    if (Number.isNaN(place)) return;
    focus(controlIn(slots[place], target));
  } else if (dx && target.matches("body, h1")) {
    focus(controlIn(document.querySelector(`#match #hand > :${dx > 0 ? "first" : "last"}-child`)));
  } else return;
  event.preventDefault();
  reveal();
});

// In a slot, the same kind of control as the one that the focus comes from.
function controlIn(slot, from) {
  if (!slot || slot.matches("button")) return slot;
  return (from?.matches(".remove") && slot.querySelector(".remove")) || slot.querySelector("button, input");
}

// A match's controls lie in lines: the players to ask, each row of bids, and last the whole hand.
function nextLine(from, step) {
  const lineOf = (stop) => stop.closest("#hand") ?? box(stop).y;
  const offset = (stop) => Math.abs(box(stop).left + box(stop).right - box(from).left - box(from).right);
  const stops = [...document.querySelectorAll(STOPS)].sort((a, b) => !!a.closest("#hand") - !!b.closest("#hand"));
  if (step < 0) stops.reverse();
  const ahead = stops.slice(stops.indexOf(from)).filter((stop) => lineOf(stop) !== lineOf(from));
  const line = ahead.filter((stop) => lineOf(stop) === lineOf(ahead[0]));
  if (from.closest("#hand")) lastCard = from;
  return line.includes(lastCard) ? lastCard : line.sort((a, b) => offset(a) - offset(b))[0];
}

document.addEventListener("htmx:before:swap", () => {
  const element = document.activeElement;
  const slot = element.closest(SLOT);
  was = element.closest("main") && { element, pile: slot?.parentElement, place: slot && placeOf(slot) };
});

// The focus stays on its control. One's own action may take it on: to a hint, or to the neighbour
// of a card that has left its pile. Anything else moves it only if its control has gone.
document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  if (ctx.swap === "none") return;
  const isOwn = !ctx.sourceElement.matches("#follower, #refresh");
  const hinted = isOwn && (was || usesKeys) && controlIn(document.querySelector(".hinted"));
  if (!was && !hinted) return;
  const { element, pile, place } = was ?? {};
  const same = element?.isConnected ? element : document.getElementById(element?.id);
  const stays = same?.matches(FOCUSABLE) && same.getClientRects().length && same !== heading && !(isOwn && pile && !pile.contains(same));
  const neighbour = pile?.isConnected && (controlIn(pile.children[place], element) ?? controlIn(pile.lastElementChild, element));
  const target = hinted || (stays && same) || neighbour;
  if (!target) return goHome();
  focus(target);
  if (isOwn || !stays) reveal();
});

// The page goes back to its top when the cloth becomes something else, such as a lobby a match,
// whoever's doing that is. So it does for whoever starts, or gains or loses their place.
document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  if (scene !== sceneNow() || ctx.request.submitter?.value === "start") scrollTo(0, 0);
  scene = sceneNow();
});

// A private link appears under the button that asked for it, which may be at the foot of the screen.
document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  if (ctx.request.submitter?.id === "link") document.getElementById("private")?.scrollIntoView({ block: "nearest" });
});

// Orca says nothing of the first place that the focus goes to from a control that has gone. So the
// keyboard's focus goes by way of the heading, and waits there if it has no home yet.
function goHome() {
  const arrive = () => {
    focus(document.querySelector("[data-home]"));
    if (document.activeElement !== heading) reveal();
  };
  if (!usesKeys) return arrive();
  focus(heading);
  setTimeout(() => document.activeElement === heading && arrive(), HOP);
}

// A shortcut presses a summary from afar. Its panel may close on the focus, or open over it.
document.addEventListener("click", ({ target }) => {
  if (!target.matches("summary")) return;
  if (target.parentElement.contains(document.activeElement)) focus(target);
  setTimeout(reveal);
});

document.addEventListener("change", reveal); // a pick may open a tray
document.addEventListener("focusin", ({ relatedTarget }) => relatedTarget && reveal());

// Unlike focus(), this also scrolls to a control that is partly hidden, or behind a sheet or a tray.
function reveal() {
  const element = document.activeElement;
  if (usesKeys && element.closest("main")) element.scrollIntoView({ block: "nearest" });
}

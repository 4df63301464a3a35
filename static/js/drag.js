// Dragging cards by mouse, pen or finger. A drop sends what picking them and a place would.
// Their pictures stay where they are held or dropped, whatever arrives, until the drop is answered.

const SLACK = 8; // pixels that a click may wander before it is a drag
const NEAR = 32; // pixels by which a card may miss its own hand, and still go back to it
const RIM = 48; // the same for the places round the felt, if that is large enough
const CLOSE = 14; // and for places that lie side by side
const FACE_DOWN_PILE = "[data-place^='on:']:has(> :nth-last-child(1 of .card):not([data-card]))";
const held = new Map(); // each picture that is off its place: its drag, and where it is on the page
let drag;

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const box = (element) => element.getBoundingClientRect();
const isShared = () => document.getElementById("bar");
const mayShow = () => isShared() && !document.getElementById("side-down").checked;

document.addEventListener("pointerdown", (event) => {
  const grip = event.target.closest("#cards :is(button.card, label.card, button.deck, .pile > .handle)");
  if (!grip || event.button !== 0 || !event.isPrimary) return;
  drag = { grip, pointer: event.pointerId, x: event.pageX, y: event.pageY, dx: 0, dy: 0 };
});

document.addEventListener("pointermove", (event) => {
  if (drag?.pointer !== event.pointerId) return;
  [drag.dx, drag.dy] = [event.pageX - drag.x, event.pageY - drag.y];
  if (!drag.faces && Math.hypot(drag.dx, drag.dy) > SLACK) begin(drag);
  if (!drag?.faces) return;
  place();
  highlight(targetOf(drag, event));
});

document.addEventListener("pointerup", async (event) => {
  if (drag?.pointer !== event.pointerId) return;
  const dropped = drag;
  drag = null;
  if (!dropped.faces) return;
  highlight(null);
  const values = request(dropped, targetOf(dropped, event), event);
  // A hurried click on the deck often slips a little. It is still a click.
  if (values || dropped.card !== "deck") ignoreNextClick();
  if (values) {
    const source = document.getElementById(dropped.isPicked ? "picks" : "cards");
    await htmx.ajax("POST", source.action, { source, values, dropped });
  }
});

document.addEventListener("pointercancel", () => {
  release(drag);
  drag = null;
  highlight(null);
});

// The morph may now take the pictures. Until it does they stay put, for motion.js to measure.
document.addEventListener("htmx:before:swap", ({ detail: { ctx } }) => {
  for (const face of facesOf(ctx.dropped)) face.removeAttribute("hx-morph-skip");
});
document.addEventListener("htmx:after:swap", ({ detail }) => (release(detail.ctx.dropped), holdAgain(), place()), true);
document.addEventListener("htmx:finally:request", ({ detail }) => release(detail.ctx.dropped));

function begin(begun) {
  const { grip } = begun;
  const picks = all("label:has([name=card]:checked)");
  begun.isPicked = picks.some((pick) => pick === grip || carriedBy(pick).includes(grip));
  const grips = begun.isPicked ? picks : [grip];
  const cards = new Set(grips.flatMap(carriedBy));
  begun.card = grips.map(nameOf).join(" ");
  begun.from = grip.closest("[data-place]");
  begun.faces = [...cards].map((card) => card.querySelector(".face")).filter(Boolean);
  if (!begun.faces.length) drag = null;
  if (!begun.faces.some((face) => held.has(face))) begun.grabbedAt = whereIs(grip); // or one's own drop is moving it
  for (const face of begun.faces) {
    for (const motion of face.getAnimations()) motion.cancel();
    face.classList.add("dragged"); // first, since that ends its lift
    hold(face, { by: begun, id: face.parentElement.dataset.id, x: box(face).x + scrollX, y: box(face).y + scrollY });
  }
}

function hold(face, spot) {
  face.classList.add("dragged");
  face.setAttribute("hx-morph-skip", "");
  held.set(face, spot);
}

// A card that someone has played on, or moved, may have been given a new picture.
function holdAgain() {
  for (const [lost, spot] of [...held].filter(([face]) => !face.isConnected)) {
    const [face] = all(`#cards [data-id="${spot.id}"] > svg.face`);
    if (!face) continue;
    held.delete(lost);
    hold(face, spot);
    spot.by.faces = spot.by.faces.map((each) => (each === lost ? face : each));
  }
}

function carriedBy(grip) {
  if (grip.matches(".handle")) return all(".card, .deck", grip.closest("[data-place], .stock") ?? document.getElementById("hand"));
  const cards = grip.matches("[data-shape=column] > *") ? all(".card", grip.parentElement) : [grip];
  return cards.slice(cards.indexOf(grip));
}

// So that of two people who drag one card off the open table, the second is refused.
function whereIs(grip) {
  const { x, y } = grip.closest("#felt > li")?.dataset ?? {};
  return x ? { from: `${x} ${y}` } : grip.closest(".waste") && { from: "discard" };
}

function nameOf(grip) {
  const run = grip.matches("[data-shape=column] > *") ? "run:" : "";
  return grip.querySelector("input")?.value ?? run + (grip.dataset.id ?? "deck");
}

// Their own places may have moved, so those are measured afresh, all before any is changed.
function place() {
  for (const face of held.keys()) face.style.transform = "";
  for (const [face, { by, x, y }, home] of [...held].map(([face, spot]) => [face, spot, box(face)])) {
    face.style.transform = `translate(${x + by.dx - scrollX - home.x}px, ${y + by.dy - scrollY - home.y}px)`;
  }
}

const facesOf = (which) => which?.faces?.filter((face) => held.get(face)?.by === which) ?? [];

function release(which) {
  for (const face of facesOf(which)) {
    held.delete(face);
    face.classList.remove("dragged");
    face.removeAttribute("hx-morph-skip");
    face.style.transform = "";
  }
}

function distance(place, [x, y]) {
  const { left, right, top, bottom } = box(place);
  return Math.hypot(Math.max(left - x, x - right, 0), Math.max(top - y, y - bottom, 0));
}

// Where the felt has cells, a card goes to the nearest. A column reaches all the way down.
function nearestCell(face) {
  const { x, y, width } = box(face);
  const foot = (cell) => (cell.dataset.shape === "column" ? box(cell).bottom : Infinity);
  const away = (cell) => distance(cell, [x + width / 2, Math.min(y + width / 2, foot(cell))]);
  return all("#felt [data-place^='cell:']").sort((a, b) => away(a) - away(b))[0];
}

const touches = (a, b) => Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom) < SLACK;

// Alone, anywhere that is no other place counts as the felt: its nearest edge, or its nearest
// column. Among friends it counts as nowhere, since a card that is shown cannot be taken back.
function targetOf({ faces, from }, event) {
  const pointer = [event.clientX, event.clientY];
  const isUnder = (place) => place.offsetParent && !distance(place, pointer);
  const outside = all("[data-place]:not(.spread, .pile)").find(isUnder);
  const [felt, piles] = [document.querySelector(".spread"), all("#felt .pile")];
  const isByHand = from.matches(".holding") && distance(from, pointer) < NEAR;
  if (!outside && (isByHand || (isShared() && !isUnder(felt)))) return from;
  const cell = !outside && nearestCell(faces[0]);
  if (cell) return cell;
  const stays = (pile) => all(".face", pile).some((face) => !faces.includes(face));
  const target = outside ?? piles.filter(stays).findLast(isUnder) ?? felt;
  const isSecret = faces.some((face) => face.closest("#hand, #deck")) && !event.shiftKey;
  return isSecret && isNearMiss(target, pointer, faces[0]) ? from : target;
}

// Whether friends would see a card there that may have been meant for a place which hides it.
function isNearMiss(target, pointer, face) {
  if (!mayShow() || target.matches(`.neighbour, #deck, .holding, ${FACE_DOWN_PILE}`)) return false;
  const isWithin = (reach, places) => all(places).some((place) => distance(place, pointer) < reach);
  if (all(".neighbour").some((person) => touches(box(person), box(face)))) return true;
  if (!target.matches(".spread")) return isWithin(CLOSE, `.neighbour, .holding, ${FACE_DOWN_PILE}`);
  // The way to every person leads over the felt's far edge, and the discards hide a folded hand.
  const rim = Math.min(RIM, box(target).height / 4);
  return pointer[1] < box(target).top + rim || isWithin(rim, ".stock, .waste, .holding") || isWithin(CLOSE, FACE_DOWN_PILE);
}

function request(dropped, target, { shiftKey, clientX, clientY }) {
  const { card, faces, from, grabbedAt } = dropped;
  const to = target.dataset.place;
  if (target !== from) {
    return { op: "move", card, to, ...grabbedAt, ...(to === "felt" && spotOnFelt(faces[0])), ...(shiftKey && { side: "down" }) };
  }
  const slots = to === "hand" && distance(from, [clientX, clientY]) < NEAR ? all("#hand > li") : [];
  const away = (slot) => Math.hypot(box(slot).x - box(faces[0]).x, box(slot).y - box(faces[0]).y);
  const [nearest] = [...slots].sort((a, b) => away(a) - away(b));
  if (nearest && !nearest.contains(faces[0])) return { op: `arrange:${slots.indexOf(nearest) + 1}`, card };
  release(dropped);
}

// Cards on the felt may be smaller than in the hand, so it is their centres that must agree.
function spotOnFelt(face) {
  const { x, y, width, height } = box(face);
  return spotAround(x + width / 2, y + height / 2);
}

function spotAround(x, y) {
  const felt = box(document.querySelector(".spread"));
  const cardHeight = felt.height - box(document.getElementById("felt")).height; // see table-piles.css
  const percent = (offset, room, size) => ((100 * (offset - size / 2)) / Math.max(room - size, 1)).toFixed(2);
  return { x: percent(x - felt.x, felt.width, cardHeight / 1.4), y: percent(y - felt.y, felt.height, cardHeight) };
}

// Picked cards go to the very spot of the felt that is clicked, unless that just misses a face-down pile.
document.addEventListener("click", (event) => {
  if (event.target.id !== "put-felt" || !event.detail || event.defaultPrevented) return;
  event.preventDefault();
  const [source, pointer] = [event.target.form, [event.clientX, event.clientY]];
  const isSecret = all("#hand :checked, #whole-hand:checked, #whole-deck:checked").length;
  const isByPile = all(FACE_DOWN_PILE).some((pile) => distance(pile, pointer) < CLOSE);
  if (isSecret && isByPile && mayShow()) return;
  htmx.ajax("POST", source.action, { source, values: { op: "move:felt", ...spotAround(...pointer) } });
});

function highlight(target) {
  for (const place of all("[data-place]")) place.classList.toggle("drop-target", place === target);
}

// A mouse that lets go over the card it pressed also clicks it, in the same task.
function ignoreNextClick() {
  const ignore = (event) => event.preventDefault();
  document.addEventListener("click", ignore, { capture: true });
  setTimeout(() => document.removeEventListener("click", ignore, { capture: true }));
}

// A browser settles what a touch may do before it begins, so this is kept up to date.
const noteLength = () => {
  const cards = all("#hand > li").map(box);
  const hasRows = cards.at(-1)?.top > cards[0]?.top;
  document.body.toggleAttribute("data-long-hand", hasRows && cards.at(-1).bottom + scrollY > innerHeight);
};
new ResizeObserver(noteLength).observe(document.body);
addEventListener("resize", noteLength);

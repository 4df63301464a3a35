// Taps and drags. A tap sends a card, or picks it up if the player would rather choose its place.

const SLACK = 6; // pixels that a tap may wander before it is a drag
let picked;
let drag;

function pick(grip) {
  const card = grip && cardAt(grip);
  picked = card && grip;
  markHeld();
  if (card) say(`Where shall the ${card.getAttribute("aria-label").split(",")[0]} go?`);
}

// A reply may have replaced any element, so the marks are made afresh.
function markHeld() {
  for (const name of ["picked", "lifted", "takes"]) {
    for (const each of document.querySelectorAll(`#solitaire .${name}`)) each.classList.remove(name);
  }
  const grip = drag?.picture ? drag.grip : picked;
  const card = grip && cardAt(grip);
  card?.classList.add(drag?.picture ? "lifted" : "picked");
  if (card && grip === picked && isInStep()) for (const code of targetsOf(card)) spotOf(code).classList.add("takes");
}

function putDown(to) {
  const grip = picked;
  pick(null);
  if (to && to !== grip.from) move(grip, to);
  else say("The card stays where it is.");
}

function tap(card, isChoosing) {
  const canMove = targetsOf(card).length || !isInStep();
  if (canMove && (isChoosing || isFoundation(codeOf(card)))) pick(gripOn(card));
  else move(gripOn(card));
}

document.addEventListener("click", (event) => {
  const [{ target }, card] = [event, event.target.closest("#solitaire button.card")];
  const place = target.closest("#solitaire [data-spot]:not(.stock-spot)");
  if (event.defaultPrevented) return;
  if (picked && place) putDown(place.dataset.spot);
  else if (card) tap(card, "placing" in board().dataset && !card.matches(".hinted"));
  else return picked && putDown();
  event.preventDefault();
});

document.addEventListener("pointerdown", (event) => {
  const card = event.target.closest("#solitaire button.card");
  if (card && event.button === 0 && event.isPrimary) drag = { grip: gripOn(card), x: event.clientX, y: event.clientY };
});

document.addEventListener("pointermove", (event) => {
  if (!drag || !event.isPrimary) return;
  const [dx, dy] = [event.clientX - drag.x, event.clientY - drag.y];
  if (!drag.picture && Math.hypot(dx, dy) > SLACK) lift(event.pointerId);
  if (drag?.picture) drag.picture.style.translate = `${dx}px ${dy}px`;
});

// Or Chromium takes a quick drag for a fling, and the next tap only stops that.
document.addEventListener("touchmove", (event) => drag && event.preventDefault(), { passive: false });
document.addEventListener("pointerup", (event) => event.isPrimary && letGo(event));
document.addEventListener("pointercancel", () => letGo());
document.addEventListener("htmx:after:swap", markHeld);

// What is dragged is a copy, outside the cloth, so that replies can arrive meanwhile.
function lift(pointer) {
  if (!cardAt(drag.grip)) return (drag = null);
  const cards = cardsIn(drag.grip.from).slice(drag.grip.index);
  const [picture, first] = [Object.assign(document.createElement("div"), { className: "in-hand" }), box(cards[0])];
  Object.assign(picture.style, { left: `${first.x}px`, top: `${first.y}px` });
  picture.style.setProperty("--w", `${first.width}px`);
  picture.toggleAttribute("data-four-colour", !!board().closest("[data-four-colour]"));
  for (const card of cards) picture.appendChild(card.querySelector(".face").cloneNode(true)).style.top = `${box(card).y - first.y}px`;
  document.body.append(picture);
  document.getElementById("stage").setPointerCapture(pointer);
  [drag.picture, picked] = [picture, null];
  markHeld();
}

function letGo(event) {
  const dropped = drag;
  drag = null;
  if (!dropped?.picture) return;
  const { grip, picture } = dropped;
  const [held, faces] = [survey(), [...picture.children].map(box)];
  for (const [offset, card] of cardsIn(grip.from).slice(grip.index).entries()) {
    const seen = held.get(`${grip.from} ${grip.index + offset} ${card.dataset.card}`);
    seen.at = faces[offset] ?? seen.at;
  }
  picture.remove();
  markHeld();
  const card = event && cardAt(grip);
  const to = card && placeUnder(faces[0], grip.from, isInStep() ? targetsOf(card) : []);
  // A hurried tap often slips a little.
  const isTap = card && Math.hypot(event.clientX - dropped.x, event.clientY - dropped.y) < Math.max(2 * SLACK, faces[0].width / 5);
  if (isTap) tap(card, "placing" in board().dataset);
  else if (to) move(grip, to, held);
  else fly(held);
}

// Of the places that the card touches, one that takes it, or else the one that it covers most.
function placeUnder(card, from, targets) {
  const covered = (spot) => {
    const { left, right, top, bottom } = box(spot);
    const width = Math.min(right, card.right) - Math.max(left, card.left);
    return width > card.width / 6 ? width * Math.max(Math.min(bottom, card.bottom) - Math.max(top, card.top), 0) : 0;
  };
  const touched = spots().filter(covered).sort((a, b) => covered(b) - covered(a)).map(codeOf);
  if (touched[0] === from && covered(spotOf(from)) > card.width * card.height * 0.7) return undefined;
  const best = touched.find((code) => targets.includes(code)) ?? touched[0];
  return best === from || !best || spotOf(best).querySelector("#stock, .homes:has(> :nth-child(5)) .heap") ? undefined : best;
}

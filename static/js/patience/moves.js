// A move shows at once, and waits in htmx's queue. It is spelled only when its turn comes, from what
// the server then says lies on the table. The server judges it, and its reply replaces what we showed.

const PAUSE = 280; // milliseconds
const unanswered = []; // each is a grip with where it goes, if that is known, or else another request
let known; // the page as the server sent it: by place, each card's code and targets
let pictured;
let goingOn;

const isInStep = () => !unanswered.length;

// Without a place it goes to the best one. The picture of a dropped card is at `held`.
function move(grip, to, held = survey()) {
  const request = { ...grip, to };
  unanswered.push(request);
  show(request);
  fly(held);
  htmx.ajax("POST", board().action, { source: board(), move: request });
}

function knownAt({ from, index, code }) {
  const card = known.get(from)?.[index];
  return card?.code === code ? card : undefined;
}

// Where the server will put it, or nothing if it will not. A drop on any foundation will do.
function placeFor(request) {
  const { targets = [] } = knownAt(request) ?? {};
  if (!request.to) return targets[0];
  return targets.find((code) => code === request.to) ?? (isFoundation(request.to) ? targets.find(isFoundation) : undefined);
}

// Behind other requests the legal moves are not known: a drop is taken on trust, and a tap waits.
function show(request) {
  const card = request.from && cardAt(request);
  if (!card) return;
  const to = request === unanswered[0] ? placeFor(request) : request.to;
  request.cards = cardsIn(request.from).slice(request.index);
  if (to) heapOf(to)?.append(...request.cards);
  else if (request !== unanswered[0]) card.classList.add("sent");
}

function note() {
  const read = (card) => ({ code: card.dataset.card, targets: targetsOf(card) });
  known = new Map(spots().map(({ dataset: { spot } }) => [spot, cardsIn(spot).map(read)]));
}

function settle(ctx) {
  const place = unanswered.indexOf(ctx.move ?? ctx);
  if (place >= 0) unanswered.splice(place, 1);
}

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => ctx.move || unanswered.push(ctx));

document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  if (ctx.sourceElement !== board()) return;
  const [request, { body }] = [ctx.move, ctx.request];
  body.set("number", board().elements.number.value);
  if (!request) return;
  // No pile is as deep as this, so the server says that the card is no longer there.
  const count = knownAt(request) ? known.get(request.from).length - request.index : 104;
  const to = knownAt(request) && (placeFor(request) ?? request.to);
  body.set("op", to ? `play:${request.from}-${to}${count > 1 ? `-${count}` : ""}` : `pick:${request.from}-${count}`);
});

document.addEventListener("htmx:before:swap", () => (pictured = { cards: survey(), wasWon: board()?.matches(".won") }));

document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  if (ctx.swap === "none") return;
  settle(ctx);
  note();
  unanswered.forEach(show);
  const isWon = board()?.matches(".won");
  if (isWon && pictured.wasWon) return;
  const duration = fly(pictured.cards);
  if (isWon && pictured.cards.size) celebrate(duration);
  clearTimeout(goingOn);
  goingOn = setTimeout(goOn, PAUSE);
});

// The server says what follows by itself: the finish, or a safe card.
function goOn() {
  const tidies = board()?.dataset.tidies;
  if (!isInStep()) return;
  if (tidies) move(gripOn(cardsIn(tidies).at(-1)));
  else document.querySelector("#finish-game[data-due]")?.click();
}

// A move that brought no table back did not count, as far as anyone knows.
document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  if (unanswered.includes(ctx.move)) heapOf(ctx.move.from)?.append(...(ctx.move.cards ?? []));
  settle(ctx);
});

// The link is asked for under the game, and shown on it.
document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  if (ctx.request.submitter?.value === "link") document.getElementById("copy-deal")?.focus();
});

note();

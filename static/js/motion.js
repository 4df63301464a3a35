// Cards glide from where they were to where the server has put them, and turn over when flipped.
// The page is already in its new state; only the pictures catch up.

const GLIDE = { duration: 320, easing: "cubic-bezier(.2, .7, .2, 1)", fill: "backwards" };
const HALF_TURN = 130;
const STAGGER = 28;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

const cards = () => document.querySelectorAll("#stage .card[data-id]");
const faceOf = (card) => card.querySelector(".face");
let before = new Map();
let deck;

document.addEventListener("htmx:before:swap", () => {
  deck = document.querySelector(".deck .face")?.getBoundingClientRect();
  before = new Map();
  for (const card of cards()) {
    const face = faceOf(card);
    before.set(card.dataset.id, {
      box: face.getBoundingClientRect(),
      code: card.dataset.card,
      picture: face.cloneNode(true),
    });
  }
});

document.addEventListener("htmx:after:swap", ({ detail }) => {
  if (calm.matches || detail.ctx.swap === "none") return;
  // Measuring and animating in separate passes lays the page out only once.
  for (const card of cards()) {
    for (const motion of faceOf(card).getAnimations()) if (motion.id) motion.cancel();
  }
  const now = [...cards()].map((card) => [card, faceOf(card).getBoundingClientRect()]);
  let arrivals = 0;
  for (const [card, box] of now) {
    const was = before.get(card.dataset.id);
    if (was) {
      glide(card, was.box, box, 0);
      if (was.code !== card.dataset.card) turn(card, was.picture);
    } else {
      const seat = document.getElementById(card.dataset.from)?.getBoundingClientRect();
      glide(card, seat ?? deck, box, Math.min(arrivals++, 13) * STAGGER, !seat);
    }
  }
});

function glide(card, from, to, delay, scales = true) {
  if (!from || !to.width) return;
  const dx = from.x + from.width / 2 - (to.x + to.width / 2);
  const dy = from.y + from.height / 2 - (to.y + to.height / 2);
  const scale = scales ? from.height / to.height : 0.4;
  if (Math.hypot(dx, dy) < 1 && Math.abs(scale - 1) < 0.02) return;
  const transform = [`translate(${dx}px, ${dy}px) scale(${scale})`, "none"];
  faceOf(card).animate({ transform }, { ...GLIDE, delay, id: "glide" });
}

function turn(card, former) {
  const edgeOn = { scale: "0 1.06" };
  const flat = { scale: "1 1" };
  const timing = { duration: HALF_TURN, fill: "backwards", id: "turn" };
  faceOf(card).animate([edgeOn, flat], { ...timing, delay: HALF_TURN, easing: "ease-out" });
  former.classList.add("former");
  card.append(former);
  const leaving = former.animate([flat, edgeOn], { ...timing, easing: "ease-in" });
  leaving.onfinish = leaving.oncancel = () => former.remove();
}

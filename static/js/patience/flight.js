// Cards fly from where they were to where they are. Only the pictures move, so no tap is lost.

const FLIGHT = { duration: 220, easing: "cubic-bezier(.2, .7, .2, 1)", fill: "backwards" };
const [DEALING, GATHERING] = [500, 1500]; // milliseconds for all the cards of a deal, and of a finish
const calm = matchMedia("(prefers-reduced-motion: reduce)");

// Each card by its place, its depth there and its face, with where its picture is now.
function survey() {
  const seen = new Map();
  for (const { dataset: { spot } } of spots()) {
    for (const [index, card] of cardsIn(spot).entries()) {
      const [code, face] = [card.dataset.card, card.querySelector(".face")];
      seen.set(`${spot} ${index} ${code}`, { code, face, at: box(face), under: `${spot} ${index} undefined` });
    }
  }
  return seen;
}

// Returns the milliseconds that it will take.
function fly(before) {
  if (calm.matches || !board()) return 0;
  for (const motion of board().getAnimations({ subtree: true })) motion.cancel();
  const now = survey();
  const gone = [...before].filter(([key]) => !now.has(key)).map(([, card]) => card);
  const arrivals = [...now].filter(([key]) => !before.has(key)).map(([, card]) => card);
  const stock = box(document.getElementById("stock") ?? board().querySelector(".supply"));
  const isGathering = !before.size || board().matches(".won");
  if (isGathering) arrivals.sort((a, b) => a.under.split(" ")[1] - b.under.split(" ")[1]);

  for (const [key, card] of now) if (before.has(key)) glide(card, before.get(key).at);
  for (const [order, card] of arrivals.entries()) {
    const was = gone.findIndex(({ code }) => code && code === card.code);
    const isTurned = was < 0 && before.has(card.under) && !now.has(card.under);
    if (isTurned) card.face.animate({ scale: ["0 1.05", "1 1"] }, FLIGHT);
    else if (was >= 0 || card.code || !before.size) {
      const delay = isGathering ? (order / arrivals.length) * (before.size ? GATHERING : DEALING) : 0;
      glide(card, was < 0 ? stock : gone.splice(was, 1)[0].at, delay, isGathering ? arrivals.length - order : 0);
    }
  }
  return FLIGHT.duration + (arrivals.length > 1 ? GATHERING : 0);
}

function glide({ face, at }, from, delay = 0, height = 0) {
  const [dx, dy] = [from.x - at.x, from.y - at.y];
  if (Math.hypot(dx, dy) < 8) return;
  face.animate({ transform: [`translate(${dx}px, ${dy}px)`, "none"], zIndex: [3 + height, 3 + height] }, { ...FLIGHT, delay });
}

// The won cards leave the foundations for a wreath round the result.
function celebrate(delay) {
  if (calm.matches) return;
  board().querySelector(".result").animate({ opacity: [0, 1] }, { duration: 300, delay, fill: "backwards" });
  const [room, faces] = [box(board().querySelector(".tableau")), [...board().querySelectorAll(".homes .face")]];
  for (const [order, face] of faces.entries()) {
    const [at, turn] = [box(face.parentElement), order / faces.length];
    const across = (Math.sin(turn * 2 * Math.PI) * (room.width - at.height * 0.8)) / 2;
    const down = (-Math.cos(turn * 2 * Math.PI) * (room.height - at.height * 0.8)) / 2;
    const to = `${room.x + room.width / 2 + across - at.x - at.width / 2}px ${room.y + room.height / 2 + down - at.y - at.height / 2}px`;
    const timing = { duration: 700, delay: delay + (1 - turn) * GATHERING, easing: "ease-in-out", fill: "forwards" };
    face.animate({ translate: to, rotate: `${turn}turn`, scale: 0.75 }, timing);
  }
}

// A wreath that was made for another size of window would hang over its edge.
addEventListener("resize", () => board()?.getAnimations({ subtree: true }).forEach((motion) => motion.cancel()));

// Reading a patience's page. The scripts of this folder are joined into one, in order of name.
// A card is known by where it lies, since two packs have the same card twice.

const board = () => document.getElementById("solitaire");
const box = (element) => element.getBoundingClientRect();
const spots = () => [...document.querySelectorAll("#solitaire [data-spot]")];
const spotOf = (code) => document.querySelector(`#solitaire [data-spot="${code}"]`);
const codeOf = (element) => element.closest("[data-spot]")?.dataset.spot;
const cardsIn = (code) => [...(spotOf(code)?.querySelectorAll(".card") ?? [])];
const heapOf = (code) => spotOf(code)?.querySelector(".heap");
const isFoundation = (code) => spotOf(code).matches(".foundation-spot");
const targetsOf = (card) => card.dataset.to?.split(" ").filter(Boolean) ?? [];

const gripOn = (card) => ({ from: codeOf(card), index: cardsIn(codeOf(card)).indexOf(card), code: card.dataset.card });

function cardAt({ from, index, code }) {
  const card = cardsIn(from)[index];
  return card?.dataset.card === code ? card : undefined;
}

function say(words) {
  const status = document.getElementById("status");
  status.className = "status";
  status.replaceChildren(Object.assign(document.createElement("span"), { className: "said", textContent: words }));
}

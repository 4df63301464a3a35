// A hint's marks outlast other people's doings, for as long as the same move is to be made.

const number = () => document.querySelector("#match [name=number]")?.value;
let hint;

document.addEventListener("htmx:before:swap", ({ detail: { ctx } }) => {
  const isOwn = !ctx.sourceElement.matches("#follower, #refresh, #reacting");
  hint = { number: number(), marks: isOwn ? [] : document.querySelectorAll(".hinted") };
});

document.addEventListener("htmx:after:swap", () => {
  if (hint.number === number()) for (const mark of hint.marks) mark.classList.add("hinted");
});

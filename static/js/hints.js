// A hint's marks and its coach outlast other people's doings, for as long as the same move is to be made.

const number = () => document.querySelector("#match [name=number]")?.value;
let hint;

document.addEventListener("htmx:before:swap", ({ detail: { ctx } }) => {
  const isOwn = !ctx.sourceElement.matches("#follower, #refresh, #reacting");
  hint = { number: number(), marks: isOwn ? [] : document.querySelectorAll(".hinted") };
  const coach = !isOwn && document.getElementById("coach");
  if (coach) Object.assign(hint, { coach: coach.cloneNode(true), top: coach.scrollTop });
});

document.addEventListener("htmx:after:swap", () => {
  if (hint.number !== number()) return;
  for (const mark of hint.marks) mark.classList.add("hinted");
  if (!hint.coach || document.getElementById("coach")) return;
  document.getElementById("status").after(hint.coach);
  hint.coach.scrollTop = hint.top;
});

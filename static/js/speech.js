// What a screen reader is told. A live region that is morphed is spoken in pieces, some of them
// twice, so the words of #status go to #voice as one plain text.

const AFTER_FOCUS = 250; // milliseconds; a move of the focus would cut the words off
const LULL = 4000;
const voice = document.getElementById("voice");
const status = () => document.getElementById("status");
const promptNow = () => status().querySelector(".prompt")?.textContent ?? "";
const hush = (region) => region?.setAttribute("aria-live", "off");
let untold = "";
let prompt = "";
let lastPrompt = promptNow();
let spoken = 0;
let timer;

// Orca skips a text that is the same as the last, or as the status. So it ends in one space or two.
function speak(words) {
  const text = words.replace(/\s+/g, " ").trim();
  if (text) voice.replaceChildren(text + "\xa0".repeat(1 + (spoken++ % 2)));
}

function tell(news, delay = AFTER_FOCUS) {
  untold += ` ${news}`;
  clearTimeout(timer);
  timer = setTimeout(() => {
    speak(`${untold} ${prompt}`);
    untold = prompt = "";
  }, delay);
}

// Other scripts write in the status too.
const watcher = new MutationObserver(() => tell(status().textContent));
const watch = () => watcher.observe(status(), { childList: true });

document.addEventListener("htmx:before:swap", ({ detail: { tasks } }) => {
  watcher.disconnect();
  for (const { fragment } of tasks) hush(fragment?.querySelector("#status"));
});

// One's own action is answered at once. Other players' moves wait for one's turn, or for a lull.
document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  watch();
  if (ctx.swap === "none") return;
  const isOwn = ctx.sourceElement.id !== "follower";
  const news = status().cloneNode(true);
  news.querySelector(".prompt")?.remove();
  if (isOwn) news.append(" ", document.getElementById("coach")?.dataset.mention ?? "");
  if (isOwn || promptNow() !== lastPrompt) prompt = lastPrompt = promptNow();
  const isWaiting = !isOwn && status().closest("[data-waiting]");
  tell(isOwn || "news" in news.dataset ? news.textContent : "", isWaiting ? LULL : AFTER_FOCUS);
});

// The key in an element's data-say speaks its text. keys.js sends the event.
document.addEventListener("say", ({ target }) => speak(target.textContent));

hush(status());
watch();

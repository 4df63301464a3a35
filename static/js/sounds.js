// Quiet sounds, while the page has data-sounds. An element's data-cue names a sound, and then
// whatever makes it another occasion: it is heard when an update first brings it, so a page that
// loads is silent. Cards are heard whenever they move. A page that unfolds its result animates its
// main element meanwhile, and a win is heard when that ends.

const VOLUME = 0.1;
const [E4, G4, C5, E5, G5, A5, C6] = [330, 392, 523, 659, 784, 880, 1047]; // hertz
const SOUNDS = {
  card: (at) => rustle(at, 2400, 0.07),
  trick: (at) => rustle(at + 0.15, 900, 0.3),
  turn: (at) => tune(at + 0.25, 0.11, E5, A5),
  nudge: (at) => tune(at, 0.15, G4, G4, E4),
  win: (at) => tune(at + 0.3, 0.13, G4, C5, E5, G5, C6),
};
const all = (selector) => [...document.querySelectorAll(selector)];
const isOn = () => document.querySelector("[data-sounds]");
const cues = () => all("[data-cue]").map((element) => element.dataset.cue);
const describe = (card) => [card.dataset.id, card.dataset.card, card.dataset.count, card.closest("ul, ol")?.id];
const cards = () => all(".card[data-id], .backs i, #deck").map(describe).join();
const unfolded = () => Promise.all(document.querySelector("main").getAnimations().map((each) => each.finished));
let audio;
let before;

// A browser may keep a page silent until it is touched, and a phone again after it has slept.
function wake() {
  if (isOn()) (audio ??= new AudioContext()).resume();
}

// What cannot be heard now is dropped, or it would all come at the next touch.
function play(name) {
  if (isOn() && audio?.state === "running") SOUNDS[name](audio.currentTime);
}

function fade(source, at, seconds) {
  const level = new GainNode(audio, { gain: 0 });
  level.gain.setTargetAtTime(VOLUME, at, 0.002).setTargetAtTime(0, at + seconds / 8, seconds / 6);
  level.connect(audio.destination);
  source.start(at);
  source.stop(at + seconds);
  return level;
}

function tune(at, step, ...notes) {
  for (const [place, frequency] of notes.entries()) {
    const note = new OscillatorNode(audio, { frequency, type: "triangle" });
    note.connect(fade(note, at + place * step, 0.7));
  }
}

// Paper on cloth is noise around one pitch.
function rustle(at, frequency, seconds) {
  const buffer = audio.createBuffer(1, audio.sampleRate * seconds, audio.sampleRate);
  buffer.copyToChannel(buffer.getChannelData(0).map(() => Math.random() * 4 - 2), 0);
  const noise = new AudioBufferSourceNode(audio, { buffer });
  noise.connect(new BiquadFilterNode(audio, { frequency, type: "bandpass" })).connect(fade(noise, at, seconds));
}

document.addEventListener("htmx:before:swap", () => (before = { cues: cues(), cards: cards(), wasOn: isOn() }));

// Nobody needs telling of a turn that their own click brought. A hidden tab keeps its cards quiet.
document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  const isOwn = !ctx.sourceElement.matches("#follower, #refresh");
  const heard = new Set(cues().filter((cue) => !before.cues.includes(cue)).map((cue) => cue.split(" ")[0]));
  if (cards() !== before.cards) heard.add("card");
  for (const name of isOwn ? ["turn"] : document.hidden ? ["card", "trick"] : []) heard.delete(name);
  if (heard.delete("win")) unfolded().then(() => play("win"), () => {}); // unless the person has gone on
  heard.forEach(play);
  if (!before.wasOn) wake();
});

document.addEventListener("sound", ({ detail }) => play(detail));

// The switch answers with a sound, which is also the touch that the browser waits for.
document.addEventListener("click", ({ target }) => {
  if (target.value === "sounds:on") (audio ??= new AudioContext()).resume().then(() => SOUNDS.turn(audio.currentTime));
});

for (const sign of ["pointerup", "keydown", "visibilitychange"]) document.addEventListener(sign, wake);
wake();

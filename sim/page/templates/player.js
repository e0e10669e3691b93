// Steps, plays and scrubs through a game. The game's own script draws it, and defines
// createTable(scenes, lines, svg), which returns:
//   resize(room)                 fit the drawing into room.width by room.height pixels
//   draw(step, progress, peek)   progress runs from 0 to 1; peek shows what players cannot see
//   legend()                     pairs of a picture and its meaning
//   emblem(seat)                 a picture for the seat; an opponent comes after the last
//   dice(faces, before)          optional: its own pictures of a roll, given the words before it
// Words reach the page only as text nodes, so a name can never be markup.

const STEP_MS = 700;
const MOTION_MS = 350;
const DICE = /\[((?:1[0-2]|\d)(?: (?:1[0-2]|\d))*)\]/;

const byId = (id) => document.getElementById(id);
const { lines, scenes, sharesTurns } = JSON.parse(byId("game").textContent);
const table = createTable(scenes, lines, byId("table"));
const cards = [...byId("scores").children];
const last = lines.length - 1;
const turns = lines.flatMap((line, index) => (line.level === "turn" ? [index] : []));
const keepStill = matchMedia("(prefers-reduced-motion: reduce)");
let step = 0, timer = null, motion = null;

function element(tag, className, ...children) {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children);
  return node;
}

const dice = table.dice ?? ((faces) => faces.map((face) => element("span", "die", face)));

function words({ details, level, round, time }) {
  const parts = details.split(DICE).map((part, n, all) =>
    n % 2 ? element("span", "dice", ...dice(part.split(" "), all[n - 1])) : part);
  return level === "turn" && round > 0 && !details.endsWith(".") ? [`${time} · `, ...parts] : parts;
}

const entries = lines.map((line, index) => {
  const entry = element("li", `${line.level} seat-${line.seat}`, ...words(line));
  entry.addEventListener("click", () => goTo(index));
  return entry;
});

function draw(duration = 0) {
  cancelAnimationFrame(motion);
  const began = performance.now();
  const frame = () => {
    const progress = duration ? Math.min(1, (performance.now() - began) / duration) : 1;
    table.draw(step, progress, byId("peek").checked);
    if (progress < 1) motion = requestAnimationFrame(frame);
  };
  frame();
}

function showScores() {
  const { seat, details } = lines[sharesTurns ? step : turns.findLast((index) => index <= step)];
  const isOpponents = seat === null && !details.endsWith(".");
  cards.forEach((card, index) => {
    card.querySelector(".score").textContent = lines[step].scores[index];
    card.classList.toggle("acting", card.matches(".opponent") ? isOpponents : index + 1 === seat);
  });
  byId("scores").classList.toggle("over", step === last);
}

function show(wanted) {
  const from = step, log = byId("log");
  step = Math.min(Math.max(wanted, 0), last);
  entries[from].removeAttribute("aria-current");
  entries[step].setAttribute("aria-current", "step");
  // Not scrollIntoView: on a phone that would drag the table off the screen.
  log.scrollTop = entries[step].offsetTop - 0.6 * log.clientHeight;
  byId("now").replaceChildren(...words(lines[step]));
  byId("scrubber").value = step;
  byId("position").textContent = `${lines[step].time}\nstep ${step} of ${last}`;
  showScores();
  draw(step === from + 1 && !keepStill.matches ? MOTION_MS / byId("speed").value : 0);
}

function goTo(wanted) {
  show(wanted);
  pause();
}

function pause() {
  clearTimeout(timer);
  timer = null;
  byId("play").textContent = "Play";
  byId("now").setAttribute("aria-live", "polite");
  try {
    history.replaceState(null, "", `#${step}`);
  } catch {
    // A notebook's frame has no address to keep it in.
  }
}

function advance() {
  show(step + 1);
  if (step === last) pause();
  else timer = setTimeout(advance, STEP_MS / byId("speed").value);
}

function playOrPause() {
  if (timer !== null) return pause();
  if (step === last) show(0);
  byId("play").textContent = "Pause";
  byId("now").setAttribute("aria-live", "off");
  advance();
}

const commands = {
  "previous-turn": () => goTo(turns.findLast((index) => index < step) ?? 0),
  back: () => goTo(step - 1),
  play: playOrPause,
  forward: () => goTo(step + 1),
  "next-turn": () => goTo(turns.find((index) => index > step) ?? last),
};
const keys = {
  ArrowUp: commands["previous-turn"],
  ArrowLeft: commands.back,
  " ": playOrPause,
  ArrowRight: commands.forward,
  ArrowDown: commands["next-turn"],
  Home: () => goTo(0),
  End: () => goTo(last),
};

function onKey(event) {
  const itsOwn = event.target.matches(event.key === " " ? "select, #peek, button:focus-visible" : "select");
  if (!keys[event.key] || itsOwn || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  keys[event.key]();
}

function fit() {
  // In a frame that is folded away, the stage has no size yet.
  const { width, height } = byId("stage").getBoundingClientRect();
  table.resize({ width: Math.max(width, 120), height: Math.max(height, 120) });
  draw();
}

// For the widest score and the longest lines, so that none is cut off and the table keeps its size.
function keepRoom() {
  const digits = lines.reduce((most, { scores }) => Math.max(most, ...scores.map((score) => `${score}`.length)), 1);
  byId("scores").style.setProperty("--widest", `${digits}ch`);
  const longest = lines.toSorted((a, b) => b.details.length - a.details.length).slice(0, 8);
  byId("words").append(...longest.map((line) => element("p", "room", ...words(line))));
}

const stepInAddress = () => Number.parseInt(location.hash.slice(1), 10) || 0;

for (const entry of entries) byId("log").append(entry);
byId("legend").append(...table.legend().map((parts) => element("li", "", ...parts)));
cards.forEach((card, index) => card.prepend(table.emblem(index + 1)));
for (const [id, command] of Object.entries(commands)) {
  byId(id).addEventListener("click", (event) => {
    // After a click with the mouse, Space should still play rather than press this again.
    if (event.detail > 0) event.currentTarget.blur();
    command();
  });
}
byId("scrubber").max = last;
byId("scrubber").addEventListener("input", (event) => goTo(Number(event.target.value)));
byId("peek").addEventListener("change", () => draw());
document.addEventListener("keydown", onKey);
addEventListener("hashchange", () => goTo(stepInAddress()));
keepRoom();
fit();
new ResizeObserver(fit).observe(byId("stage"));
show(stepInAddress());

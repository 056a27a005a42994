// Stepping and playing. The address keeps the number of the event shown, so a reload loses nothing.

const LAST = GAME.frames.length - 1;
// In milliseconds, at normal speed.
const WALK = 170;
const LOOK = 750;

let position = 0;
let timer = null;

const lineOf = (frame) => GAME.lines[frame.line];
const speed = () => Number($("speed").value);
const PHASES = GAME.frames.flatMap((frame, n) => (lineOf(frame).kind === "phase" ? [n] : []));

function goTo(wanted) {
  const next = within(wanted, 0, LAST);
  $("table").classList.toggle("gliding", Math.abs(next - position) === 1);
  $("table").style.setProperty("--glide", `${WALK / speed()}ms`);
  position = next;
  const frame = GAME.frames[position];
  drawTable(position);
  drawLog(position);
  follow(...[frame.actor, frame.target].filter(Boolean));
  $("position").value = position;
  $("turn").textContent = frame.turn;
}

function showPlaying(playing) {
  const [from, to] = playing ? [$("play"), $("pause")] : [$("pause"), $("play")];
  const hadFocus = document.activeElement === from;
  [from.hidden, to.hidden] = [true, false];
  if (hadFocus) to.focus();
}

function stopAt(wanted) {
  clearTimeout(timer);
  timer = null;
  showPlaying(false);
  goTo(wanted);
  $("now").textContent = $("log").lastChild.textContent;
  // Some browsers refuse to note the address more than a few times a second.
  try {
    history.replaceState(null, "", `#${GAME.frames[position].event}`);
  } catch {}
}

function playOn() {
  if (position + 1 >= LAST) return stopAt(LAST);
  goTo(position + 1);
  const { kind, dice, result } = lineOf(GAME.frames[position]);
  timer = setTimeout(playOn, (dice || result || kind === "phase" ? LOOK : WALK) / speed());
}

function playOrPause() {
  if (timer !== null) return stopAt(position);
  if (position === LAST) goTo(0);
  showPlaying(true);
  playOn();
}

function addressed() {
  const event = Number(location.hash.slice(1)) || 0;
  return GAME.frames.findLastIndex((frame) => frame.event <= event);
}

function zoomIn() {
  zoom(1.4);
  goTo(position);
}

const ACTIONS = {
  play: playOrPause,
  pause: playOrPause,
  back: () => stopAt(position - 1),
  forward: () => stopAt(position + 1),
  "phase-back": () => stopAt(PHASES.findLast((start) => start < position) ?? 0),
  "phase-forward": () => stopAt(PHASES.find((start) => start > position) ?? LAST),
  "zoom-in": zoomIn,
  "zoom-out": () => zoom(1 / 1.4),
  "zoom-fit": () => zoom(0),
};
const KEYS = {
  " ": playOrPause,
  ArrowLeft: ACTIONS.back,
  ArrowRight: ACTIONS.forward,
  PageUp: ACTIONS["phase-back"],
  PageDown: ACTIONS["phase-forward"],
  Home: () => stopAt(0),
  End: () => stopAt(LAST),
  "+": zoomIn,
  "=": zoomIn,
  "-": ACTIONS["zoom-out"],
};

function pressed(event) {
  const isBrowsers = event.ctrlKey || event.metaKey || event.altKey;
  const isControls =
    event.target.matches("select") || (event.key === " " && event.target.matches("button, summary"));
  if (isBrowsers || isControls || !KEYS[event.key]) return;
  event.preventDefault();
  KEYS[event.key]();
}

for (const [id, action] of Object.entries(ACTIONS)) $(id).onclick = action;
document.onkeydown = pressed;
window.onhashchange = () => stopAt(addressed());
$("position").max = LAST;
$("position").oninput = () => stopAt(Number($("position").value));
for (const [n, frame] of GAME.frames.entries()) {
  if (n && frame.turn !== GAME.frames[n - 1].turn) $("turns").append(new Option("", n));
}
$("log").onclick = (event) => {
  const line = [...$("log").children].indexOf(event.target.closest("li"));
  if (line >= 0) stopAt(GAME.frames.findLastIndex((frame) => frame.line === line));
};

startCamera(GAME.frames.find((frame) => frame.actor)?.actor);
stopAt(addressed());

// Stepping and playing. The address keeps the number of the event shown, so a reload loses nothing.

// In milliseconds, at normal speed.
const WALK = 170;
const LOOK = 750;

let reel = null;
let position = 0;
let timer = null;

const lineOf = (frame) => reel.lines[frame.line];
const speed = () => Number($("speed").value);
const lastFrame = () => reel.frames.length - 1;
const phases = () => reel.frames.flatMap((frame, n) => (lineOf(frame).kind === "phase" ? [n] : []));

// A phase opens on whoever acts next. Another frame with nobody in it stays with the last who did.
function followedAt(place) {
  const opens = lineOf(reel.frames[place]).kind === "phase";
  const next = opens && reel.frames.find((frame, n) => n > place && frame.actor);
  return next || reel.frames.findLast((frame, n) => n <= place && frame.actor);
}

function goTo(wanted) {
  const next = within(wanted, 0, lastFrame());
  $("table").classList.toggle("gliding", Math.abs(next - position) === 1);
  $("table").style.setProperty("--glide", `${WALK / speed()}ms`);
  position = next;
  const frame = reel.frames[position];
  drawTable(reel.sceneAt(position), frame);
  drawLog(reel, position);
  const { actor, target } = followedAt(position) ?? {};
  follow(actor, target);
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
    history.replaceState(null, "", `#${reel.frames[position].event}`);
  } catch {}
}

function playOn() {
  if (position + 1 >= lastFrame()) return stopAt(lastFrame());
  goTo(position + 1);
  const { kind, dice, result } = lineOf(reel.frames[position]);
  timer = setTimeout(playOn, (dice || result || kind === "phase" ? LOOK : WALK) / speed());
}

function playOrPause() {
  if (timer !== null) return stopAt(position);
  if (position === lastFrame()) goTo(0);
  showPlaying(true);
  playOn();
}

function addressed() {
  const event = Number(location.hash.slice(1)) || 0;
  return reel.frames.findLastIndex((frame) => frame.event <= event);
}

const ACTIONS = {
  play: playOrPause,
  pause: playOrPause,
  back: () => stopAt(position - 1),
  forward: () => stopAt(position + 1),
  "phase-back": () => stopAt(phases().findLast((start) => start < position) ?? 0),
  "phase-forward": () => stopAt(phases().find((start) => start > position) ?? lastFrame()),
};
const KEYS = {
  " ": playOrPause,
  ArrowLeft: ACTIONS.back,
  ArrowRight: ACTIONS.forward,
  PageUp: ACTIONS["phase-back"],
  PageDown: ACTIONS["phase-forward"],
  Home: () => stopAt(0),
  End: () => stopAt(lastFrame()),
  "+": zoomIn,
  "=": zoomIn,
  "-": () => zoom(1 / 1.4),
};

function pressedInReplay(event) {
  const isBrowsers = event.ctrlKey || event.metaKey || event.altKey;
  const isControls =
    event.target.matches("select") ||
    (event.key === " " && event.target.matches("button, summary"));
  if (isBrowsers || isControls || !KEYS[event.key]) return;
  event.preventDefault();
  KEYS[event.key]();
}

function startReplay(film) {
  reel = film;
  for (const [id, action] of Object.entries(ACTIONS)) $(id).onclick = action;
  $("last-turn").textContent = reel.frames.at(-1).turn;
  $("position").max = lastFrame();
  $("position").oninput = () => stopAt(Number($("position").value));
  const startsATurn = (frame, n) => n && frame.turn !== reel.frames[n - 1].turn;
  $("turns").replaceChildren(
    ...reel.frames.flatMap((frame, n) => (startsATurn(frame, n) ? [new Option("", n)] : [])),
  );
  $("log").onclick = (event) => {
    const line = [...$("log").children].indexOf(event.target.closest("li"));
    if (line >= 0) stopAt(reel.frames.findLastIndex((frame) => frame.line === line));
  };
}

function stopReplay() {
  stopAt(lastFrame());
  $("log").onclick = reel = null;
}

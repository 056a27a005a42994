// What is always on screen: whose turn it is, the clock, undo, and the way to the next turn.

function clockText(milliseconds) {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function clockMood(left) {
  if (left === 0) return "over";
  if (!isRunning(state)) return "paused";
  return left <= 15_000 ? "late" : "running";
}

function toggleClock() {
  if (isTimed(state) && timeLeft(state) > 0) tap(isRunning(state) ? "pause" : "start");
}

function turnHeading() {
  const { turn, moving } = state;
  const counted = say(turn <= GAME.turn_limit ? "turn-of" : "turn", {
    turn,
    limit: GAME.turn_limit,
  });
  return [
    html("strong", {}, turn ? counted : say("set-up")),
    document.createTextNode(" "),
    turn > 0 &&
      html("span", { class: sideById(moving).blips ? "foe" : null }, sideById(moving).name),
  ];
}

function undoButton() {
  const last = journal.taps.at(-1);
  const label = last ? say("undo-what", { what: describe(last) }) : say("undo");
  return button([icon("undo"), html("span", {}, say("undo"))], undo, {
    id: "undo",
    label,
    off: !last,
  });
}

function redoButton() {
  return button(icon("redo"), redo, {
    id: "redo",
    label: say("redo"),
    off: !journal.undone.length,
  });
}

function clockButton() {
  const left = timeLeft(state);
  const action = isRunning(state) && left > 0 ? "pause" : "start";
  return button([icon(action), clockText(left)], asSwitch(toggleClock), {
    kind: `clock ${clockMood(left)}`,
    label: say(`${action}-timer`),
    off: left === 0,
  });
}

function nextButton() {
  const coming = sideById(nextTurn(state).moving);
  let phrase = GAME.solo && coming.blips ? "end-and-draw" : "end-turn";
  if (state.turn === 0) phrase = "start-game";
  return button([say(phrase), icon("next")], () => tap("next"), { id: "next", kind: "primary" });
}

function dial() {
  const left = timeLeft(state);
  const mood = clockMood(left);
  const ring = { cx: 50, cy: 50, r: 46, pathLength: 1 };
  const share = left / (1000 * turnLength(state));
  const untouched = state.clock.seconds === null && state.clock.used === 0;
  return [
    svg(
      "svg",
      { viewBox: "0 0 100 100", class: mood, "aria-hidden": true },
      svg("circle", ring),
      svg("circle", { ...ring, class: "left", "stroke-dasharray": `${share.toFixed(4)} 2` }),
    ),
    html("strong", { role: "timer", class: mood }, clockText(left)),
    html("span", { role: "status" }, say(untouched ? "clock-ready" : `clock-${mood}`)),
  ];
}

const isDebriefing = () => GAME.post && GAME.debrief && state.winner && isOpen("debrief");

let wasCounting = false;

function showClock() {
  const timed = isTimed(state);
  const counting = timed && isRunning(state) && timeLeft(state) > 0;
  const over = timed && timeLeft(state) === 0;
  if (wasCounting && over) {
    soundAlarm();
    if (!isOpen("play")) toast(say("clock-over"));
  }
  wasCounting = counting;
  keepAwake(counting && !document.hidden);
  document.body.classList.toggle("out-of-time", over);
  $("dial").hidden = !timed;
  show($("dial"), timed && dial());
  show($("clock"), timed && !isDebriefing() && clockButton());
}

function showTurn() {
  show($("turn"), turnHeading());
  show($("history"), undoButton(), redoButton());
  show($("advance"), isDebriefing() ? sendingStep() : nextButton());
  showClock();
}

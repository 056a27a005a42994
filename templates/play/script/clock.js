// The turn timer, if it was asked for. It runs only while its side is choosing in its own turn.

const TICK = 250;

const modelsOf = (side) => side.squads.flatMap((squad) => squad.models);

// The seconds left in this turn, or null if it is not timed.
function secondsLeft() {
  const side = match?.timed && !table.look.outcome && sideOf(view().phase);
  if (!side?.timer || match.seats[side.id] !== PERSON) return null;
  const phase = `${view().turn} ${side.id}`;
  if (match.clock?.phase !== phase) {
    const seconds = turnSeconds(side, (model) => !table.film.scene.gone.has(model.badge));
    match.clock = { phase, seconds };
  }
  return match.clock.seconds;
}

function drawClock() {
  const left = secondsLeft();
  $("clock").hidden = left === null;
  const whole = Math.ceil(Math.max(left, 0));
  $("clock").textContent = `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
  $("clock").classList.toggle("short", whole <= 15);
}

function tick() {
  const isPaused = table.busy || document.hidden || document.querySelector("dialog[open]");
  if (isPaused || secondsLeft() === null || asked().ask !== "act") return;
  match.clock.seconds -= TICK / 1000;
  drawClock();
  if (match.clock.seconds % 2 === 0) save(match);
  if (match.clock.seconds <= 0) perform([{ do: "end" }]);
}

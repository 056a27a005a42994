// The turn timer. `turnSeconds` gives what `forces.timers.turn_seconds` does; a test compares them.

function turnSeconds(side, counts) {
  const { rule, base, per_leader, minimum, by_numbers, longest } = side.timer;
  const present = (models) => models.filter(counts);
  const count = (test) => present(modelsOf(side)).filter(test).length;
  if (rule === "leaders") return Math.max(minimum, base + per_leader * count((m) => m.leader));

  const leaderless = side.squads
    .filter((squad) => squad.models.length > 1)
    .map((squad) => present(squad.models))
    .filter((models) => models.length > 0 && !models.some((model) => model.leader));
  const seconds = by_numbers.find(([most]) => count(Boolean) <= most)?.[1] ?? longest;
  const captains = count((model) => model.rank === "captain");
  return Math.max(minimum, base + seconds + per_leader * (captains - leaderless.length));
}

// A force that is timed by its leaders has not lost those who are still to walk on.
function isExpected(state, side, model) {
  const { status, arrived } = state.models[model.id];
  const { comes_on, reserve } = side.squads.find((squad) => squad.models.includes(model));
  const walksOn = comes_on !== null && !reserve && !arrived && status !== "dead";
  return walksOn && side.timer.rule === "leaders";
}

const nextTurnSeconds = (state, side) =>
  turnSeconds(side, (model) => inPlay(state, model) || isExpected(state, side, model));

// A model who comes on during a turn adds nothing to it.
function thisTurnSeconds(state) {
  const side = sideById(state.moving);
  const wasThere = (model) => inPlay(state, model) && state.models[model.id].arrived;
  return turnSeconds(side, (model) => wasThere(model) || isExpected(state, side, model));
}

// `seconds` is fixed when the clock first starts; until then it follows the casualties.
const freshClock = (used = 0) => ({ seconds: null, used, since: null });

const isTimed = (state) => state.turn > 0 && sideById(state.moving).timer !== null;
const isRunning = (state) => state.clock.since !== null;
const turnLength = (state) => state.clock.seconds ?? thisTurnSeconds(state);

// In milliseconds, by the wall clock, so that it runs on through a reload or a dark screen.
function timeLeft(state) {
  const { used, since } = state.clock;
  const whole = 1000 * turnLength(state);
  return clamp(whole - used - (isRunning(state) ? Date.now() - since : 0), 0, whole);
}

function startClock(state, at) {
  Object.assign(state.clock, { seconds: turnLength(state), since: at });
}

function pauseClock(state, at) {
  if (!isRunning(state)) return;
  state.clock.used += at - state.clock.since;
  state.clock.since = null;
}

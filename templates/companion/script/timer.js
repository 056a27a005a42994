// The turn timer. `turnSeconds` gives what `forces.timers.turn_seconds` does; a test compares them.

function turnSeconds(state, side) {
  const { rule, base, per_leader, minimum, by_numbers, longest } = side.timer;
  const present = (models) => models.filter((model) => inPlay(state, model));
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

// `seconds` is fixed when the clock first starts; until then it follows the casualties.
const freshClock = () => ({ seconds: null, used: 0, since: null });

const isTimed = (state) => state.turn > 0 && sideById(state.moving).timer !== null;
const isRunning = (state) => state.clock.since !== null;
const turnLength = (state) => state.clock.seconds ?? turnSeconds(state, sideById(state.moving));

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

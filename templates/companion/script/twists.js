// Twists. One that goes by the turn needs no tap; the players say when any other has happened.

function turnsHappened(state, { id, turn, every, times }, until) {
  const first = turn ?? state.twists[id];
  if (!first || first > until) return [];
  const count = every ? Math.min(times ?? Infinity, 1 + Math.floor((until - first) / every)) : 1;
  return Array.from({ length: count }, (_, time) => first + time * (every ?? 0));
}

// Each step that has begun by a turn, with its age in turns.
function stepsBegun(state, twist, turn) {
  return turnsHappened(state, twist, turn)
    .flatMap((happened) =>
      twist.steps.map((step) => ({ ...step, age: turn - happened - step.after })),
    )
    .filter(({ age }) => age >= 0);
}

const isInForce = ({ age, span }) => age < (span ?? Infinity);

const allStepsBegun = (state, turn) =>
  GAME.twists.flatMap((twist) => stepsBegun(state, twist, turn));

// What the twists in force add to one figure of an effect.
function swayed(state, turn, effect, figure, side = null) {
  const whom = side && (side === GAME.sides[0] ? "us" : "them");
  const steps = allStepsBegun(state, turn).filter(isInForce);
  return sum(
    steps.filter((it) => it.effect === effect && (it.side ?? null) === whom).map((it) => it[figure]),
  );
}

// The blips that twists have added to the enemy's total so far.
function blipsGranted(state) {
  const steps = allStepsBegun(state, state.turn);
  return sum(steps.filter(({ effect }) => effect === "reinforce").map(({ blips }) => blips));
}

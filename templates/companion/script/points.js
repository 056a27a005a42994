// Command points. Some sides have them only while one of their `commanders` is on the board.

const rollsForPoints = (side) => side.command !== null || side.commanders.length > 0;

const commandersOnBoard = (state, side) =>
  side.commanders.filter(({ id }) => state.commanders[side.id].includes(id));

const hasPoints = (state, side) =>
  side.command !== null || commandersOnBoard(state, side).length > 0;

function commandPoints(state, side) {
  const { roll, bonus: own, spent, last, turn } = state.command[side.id];
  const led = Math.max(0, ...commandersOnBoard(state, side).map(({ bonus }) => bonus));
  const bonus = own + led + swayed(state, turn, "command", "points", side);
  return { roll, bonus, points: Math.max(0, roll + bonus), spent, last };
}

// Once, in its own turn, before any is spent, and while one who allows it is in play.
function mayDrawAgain(state, side) {
  const { spent, redrawn } = state.command[side.id];
  const isLed = side.second_draw.some((id) => inPlay(state, { id }));
  return isLed && state.moving === side.id && !spent && !redrawn;
}

function drawAgain(state, side) {
  const roll = d6(state, "second draw", side.id, state.turn);
  Object.assign(state.command[side.id], { roll, redrawn: true });
}

// A Captain's bonus is counted now, so it lasts the turn even if he falls.
function rollCommandPoints(state, side) {
  const present = modelsOf(side).filter((model) => inPlay(state, model));
  let bonus = (side.command ?? 0) + sum(present.map((model) => model.command));
  if (state.falseAlarm && side === GAME.sides[0]) {
    bonus -= 1;
    state.falseAlarm = false;
  }
  let last = null;
  if (state.command[side.id] && hasPoints(state, side)) {
    const { points, spent } = commandPoints(state, side);
    last = { points, spent };
  }
  state.command[side.id] = {
    roll: d6(state, "command", side.id, state.turn),
    bonus,
    spent: 0,
    turn: state.turn,
    last,
  };
}

// Reinforcements: how many may come, and the solo procedure that draws them.

function blipsLeft(state, side) {
  return side.blips.total === null ? Infinity : side.blips.total - state.blips[side.id].used;
}

function ambushesLeft(state, side) {
  return (side.blips.ambush ?? Infinity) - state.blips[side.id].ambushes;
}

// What this turn offers a side. Turn 0 is the set-up, with the blips that start in play.
function offer(state, side) {
  const { start, per_turn, schedule, die } = side.blips;
  const left = blipsLeft(state, side);
  if (state.turn === 0) return { blips: Math.min(start, left) };
  if (die.length) {
    const roll = below(die.length, state, "reinforcements", side.id, state.turn);
    return { roll: roll + 1, blips: Math.min(die[roll].blips, left), ambush: die[roll].ambush > 0 };
  }
  const change = schedule.findLast((change) => change.from_turn <= state.turn);
  return { blips: Math.min(change?.per_turn ?? per_turn, left) };
}

// An ambush takes the place of a reinforcement, unless the reinforcement die brought it.
function mayAmbush(state, side, offered) {
  return ambushesLeft(state, side) > 0 && (offered.roll ? offered.ambush : offered.blips > 0);
}

function bringBlips(state, side) {
  const offered = offer(state, side);
  const stock = state.blips[side.id];
  const draw = { ...offered, allowed: offered.blips, mayAmbush: mayAmbush(state, side, offered) };
  draw.ambush = Boolean(offered.ambush) && draw.mayAmbush;
  stock.draw = draw;
  if (GAME.solo) drawForSolo(state, side, draw);
  stock.used += draw.blips;
  stock.ambushes += Number(draw.ambush);
}

function drawForSolo(state, side, draw) {
  const stock = state.blips[side.id];
  const purpose = [side.id, state.turn];
  if (state.turn === 0) {
    stock.nextAmbush = d6(state, "ambush turn", ...purpose);
  } else if (!draw.roll && draw.mayAmbush && state.turn >= stock.nextAmbush) {
    draw.ambush = true;
    draw.blips -= 1;
    stock.nextAmbush = state.turn + d6(state, "ambush turn", ...purpose);
  }
  if (draw.ambush) {
    draw.real = below(GAME.solo.one_real_in, state, "ambush", ...purpose) === 0;
    state.falseAlarm ||= !draw.real;
  }
  draw.counters = drawFromCup(state, side.blips.cup, draw.blips, purpose);
}

// The counters go back once they are turned over, so each turn starts with a full cup.
function drawFromCup(state, counts, wanted, purpose) {
  const cup = [];
  return Array.from({ length: wanted }, (_, number) => {
    if (!cup.length) {
      for (const [face, count] of Object.entries(counts)) cup.push(...Array(count).fill(face));
    }
    return cup.splice(below(cup.length, state, "cup", ...purpose, number), 1)[0] ?? "?";
  });
}

// A player may take fewer blips than the turn allows, and one of them may be an ambush.
function changeDraw(state, side, blips, ambush) {
  const stock = state.blips[side.id];
  const { draw } = stock;
  const taken = clamp(blips, 0, mostBlips({ ...draw, ambush }));
  stock.used = clamp(stock.used + taken - draw.blips, 0, side.blips.total ?? Infinity);
  stock.ambushes += ambush - draw.ambush;
  Object.assign(draw, { blips: taken, ambush });
}

const mostBlips = (draw) => draw.allowed - (draw.ambush && !draw.roll);

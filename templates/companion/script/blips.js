// Reinforcements: how many may come, and the solo procedure that draws them.

const entriesOf = (side) => GAME.entries.filter((entry) => entry.side === side.id);

const allBlips = (state, side) => (side.blips.total ?? Infinity) + blipsGranted(state);

function blipsLeft(state, side) {
  return allBlips(state, side) - state.blips[side.id].used;
}

function ambushesLeft(state, side) {
  return (side.blips.ambush ?? Infinity) - state.blips[side.id].ambushes;
}

// The turn's `places` for reinforcements. Turn 0 is the set-up, with the blips that start in play.
// An ambush takes one of the places, unless the reinforcement die brought it.
function offer(state, side) {
  const { start, per_turn, schedule, die } = side.blips;
  if (state.turn === 0) return { places: start, mayAmbush: false };
  if (state.jettisoned) return { places: 0, mayAmbush: false, stopped: "jettisoned" };
  const twisted = (usual) =>
    Math.max(0, usual + swayed(state, state.turn, "flow", "blips")) +
    swayed(state, state.turn, "reinforce", "blips");
  if (die.length) {
    const roll = below(die.length, state, "reinforcements", side.id, state.turn);
    return { roll: roll + 1, places: twisted(die[roll].blips), mayAmbush: die[roll].ambush > 0 };
  }
  const change = schedule.findLast((change) => change.from_turn <= state.turn);
  const places = twisted(change?.per_turn ?? per_turn);
  return { places, mayAmbush: places > 0 };
}

// Why no blip can come through an entry, as the key of a phrase.
function stoppage(state, side) {
  if (entriesOf(side).every(({ id }) => state.secured.includes(id))) return "all-secured";
  return blipsLeft(state, side) > 0 ? null : "blips-gone";
}

function mostBlips(draw) {
  if (draw.stopped) return 0;
  return Math.min(draw.ambush && !draw.roll ? draw.places - 1 : draw.places, draw.left - draw.extra);
}

function bringBlips(state, side) {
  const stock = state.blips[side.id];
  const draw = {
    stopped: stoppage(state, side),
    left: blipsLeft(state, side),
    extra: 0,
    ...offer(state, side),
  };
  // Where a real ambush counts toward the total, there must be a blip left for it to be.
  const spent = ambushesLeft(state, side) <= 0 || (side.blips.ambush_counts && draw.left <= 0);
  if (spent) draw.mayAmbush = false;
  draw.ambush = draw.mayAmbush && Boolean(draw.roll);
  if (GAME.solo) rollForAmbush(state, side, draw);
  draw.wanted = draw.places;
  draw.blips = mostBlips(draw);
  if (GAME.solo) turnOver(state, side, draw);
  stock.draw = draw;
  stock.used += draw.blips;
  if (draw.ambush) stock.ambushes += 1;
}

function rollForAmbush(state, side, draw) {
  const stock = state.blips[side.id];
  const purpose = [side.id, state.turn];
  if (draw.mayAmbush && state.turn >= stock.nextAmbush) draw.ambush = true;
  if (state.turn === 0 || draw.ambush) {
    stock.nextAmbush = state.turn + d6(state, "ambush turn", ...purpose);
  }
  if (!draw.ambush) return;
  draw.real = below(GAME.solo.one_real_in, state, "ambush", ...purpose) === 0;
  state.falseAlarm ||= !draw.real;
  if (draw.real && side.blips.ambush_counts) {
    stock.real += 1;
    stock.used += 1;
    draw.left -= 1;
  }
}

function turnOver(state, side, draw) {
  const inLair = state.turn === 0 ? side.blips.lair.length : 0;
  const wanted = draw.blips + inLair + draw.extra;
  draw.counters = drawFromCup(state, side.blips.cup, wanted, [side.id, state.turn]);
  const lair = draw.counters.splice(draw.blips, inLair);
  draw.lair = lair.map((counter, n) => ({ counter, ...side.blips.lair[n] }));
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

// The number `wanted` is the player's own, so an ambush taken and put back leaves it as it was.
function changeDraw(state, side, wanted, ambush) {
  const stock = state.blips[side.id];
  const { draw } = stock;
  const blips = clamp(wanted, 0, mostBlips({ ...draw, ambush }));
  stock.used = clamp(stock.used + blips - draw.blips, 0, allBlips(state, side));
  stock.ambushes += Number(ambush) - Number(draw.ambush);
  Object.assign(draw, { wanted, blips, ambush });
  countRealAmbushes(state, side, Math.min(stock.real, stock.ambushes));
}

// Blips beyond the turn's number, for a house rule or one that was forgotten. They leave the total.
function changeExtra(state, side, count) {
  const stock = state.blips[side.id];
  stock.used = Math.max(0, stock.used + count - stock.draw.extra);
  stock.draw.extra = count;
  if (GAME.solo) turnOver(state, side, stock.draw);
}

function countRealAmbushes(state, side, count) {
  const stock = state.blips[side.id];
  const more = count - stock.real;
  stock.used = Math.max(0, stock.used + more);
  stock.real = count;
  stock.draw.left -= more;
}

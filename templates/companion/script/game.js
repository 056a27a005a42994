// The state of a game, and everything that a tap can do to it. Nothing here touches the page.

function freshState(seed, game = 0) {
  const byId = (items, make) => Object.fromEntries(items.map((item) => [item.id, make(item)]));
  const state = {
    seed,
    game,
    turn: 0,
    first: GAME.sides[0].id,
    moving: null,
    clock: freshClock(),
    command: {},
    commanders: byId(GAME.sides, () => []),
    falseAlarm: false,
    jettisoned: false,
    twists: {},
    blips: byId(BLIP_SIDES, () => ({ used: 0, ambushes: 0, real: 0 })),
    walkOn: null,
    kills: 0,
    models: byId(MODELS, (model) => ({
      status: WALKING_ON.includes(model) ? "away" : "in",
      whenAlive: null,
      arrived: false,
      kills: 0,
      psi: model.psi,
      supplies: model.supplies.map(({ loaded, reloads }) => ({ loaded, reloads })),
      stance: null,
    })),
    open: [],
    secured: GAME.entries.filter((entry) => entry.secured).map((entry) => entry.id),
    ticks: [],
    ties: null,
    kept: null,
    winner: null,
    forfeit: null,
    note: "",
  };
  for (const side of BLIP_SIDES) bringBlips(state, side);
  return state;
}

const inPlay = (state, model) => state.models[model.id].status === "in";
const creditedKills = (state) => sum(MODELS.map(({ id }) => state.models[id].kills));
const modelById = (id) => MODELS.find((model) => model.id === id);

// Those who may come on in this turn, whether or not they have yet.
function waitingModels(state, side) {
  return side.squads
    .filter((squad) => squad.comes_on !== null && squad.comes_on <= state.turn)
    .flatMap((squad) => squad.models)
    .filter(({ id }) => !state.models[id].arrived && state.models[id].status !== "dead");
}

// A side that arrives late is passed over until its first turn.
function nextTurn({ turn, moving, first }) {
  const place = GAME.sides.indexOf(sideById(moving));
  const side = turn === 0 ? sideById(first) : GAME.sides[(place + 1) % GAME.sides.length];
  const next = { turn: turn + (side.id === first), moving: side.id };
  return next.turn < side.first_turn ? nextTurn({ ...next, first }) : next;
}

function maySecure(state, entry) {
  const room = state.secured.length < (GAME.most_secured ?? Infinity);
  return entry.securable && (room || state.secured.includes(entry.id));
}

// Each takes the state and a tap, and changes the state.
const TAPS = {
  restart: (state) => Object.assign(state, freshState(state.seed, state.game + 1)),
  first: (state, { side }) => (state.first = side),
  next(state, { spent = 0 }) {
    Object.assign(state, nextTurn(state), { clock: freshClock(spent) });
    const side = sideById(state.moving);
    for (const model of Object.values(state.models)) model.arrived ||= model.status === "in";
    if (rollsForPoints(side)) rollCommandPoints(state, side);
    if (side.blips) bringBlips(state, side);
    state.walkOn = side.run_by_rules && !side.blips ? walkOn(state, side) : null;
  },
  start: (state, { at }) => startClock(state, at),
  pause: (state, { at }) => pauseClock(state, at),
  spend(state, { side }) {
    settleDraw(state);
    state.command[side].spent += 1;
  },
  redraw: (state, { side }) => drawAgain(state, sideById(side)),
  lord: (state, { side }) => (state.blips[side].lord = !state.blips[side].lord),
  commander: (state, { side, id }) =>
    (state.commanders[side] = toggled(state.commanders[side], id)),
  jettison: (state) => (state.jettisoned = !state.jettisoned),
  twist: (state, { id }) => (state.twists[id] = state.twists[id] ? null : state.turn),
  draw: (state, { side, blips, ambush }) => changeDraw(state, sideById(side), blips, ambush),
  extra: (state, { side, count }) => changeExtra(state, sideById(side), count),
  used: (state, { side, count }) => (state.blips[side].used = count),
  real: (state, { side, count }) => countRealAmbushes(state, sideById(side), count),
  kills(state, { count }) {
    settleDraw(state);
    state.kills = count;
  },
  kill(state, { id }) {
    settleDraw(state);
    state.models[id].kills += 1;
    state.kills += 1;
  },
  // Kills that were nobody's are credited first, so the total rises only once they are used up.
  credit(state, { id, count }) {
    state.models[id].kills = count;
    state.kills = Math.max(state.kills, creditedKills(state));
  },
  status(state, { ids, status }) {
    settleDraw(state);
    for (const model of ids.map((id) => state.models[id])) {
      if (model.status !== "dead") model.whenAlive = model.status;
      model.status = status;
    }
  },
  psi: (state, { id, count }) => (state.models[id].psi = count),
  shots: (state, { id, supply, count }) => (state.models[id].supplies[supply].loaded = count),
  reloads: (state, { id, supply, count }) => (state.models[id].supplies[supply].reloads = count),
  // Shots still in the weapon are lost with the old load.
  reload(state, { id, supply }) {
    const held = state.models[id].supplies[supply];
    held.loaded = modelById(id).supplies[supply].load;
    held.reloads -= 1;
  },
  barrier: (state, { number }) => (state.open = toggled(state.open, number)),
  secure(state, { id }) {
    state.secured = toggled(state.secured, id);
    state.kept = null;
  },
  keep: (state, { ids }) => (state.kept = [...ids]),
  tick: (state, { box }) => (state.ticks = toggled(state.ticks, box)),
  tie: (state, { id }) =>
    (state.ties = toggled(declaredTies(state), id).slice(-GAME.nearest.wanted)),
  stand: (state, { id, square, facing }) => (state.models[id].stance = { square, facing }),
  deploy(state) {
    for (const [id, stance] of Object.entries(GROUND.deployed)) state.models[id].stance = stance;
  },
  winner(state, { side, at }) {
    state.winner = side;
    pauseClock(state, at);
  },
  forfeit: (state, { id }) => (state.forfeit = id),
  leader: (state, { id }) => (state.leader = id),
  note: (state, { text }) => (state.note = text),
};

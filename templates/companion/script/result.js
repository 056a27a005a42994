// The result of a game, as a campaign's ledger wants to hear it.

const asks = (flag) => Boolean(GAME.debrief?.asks.includes(flag));
const playerWon = (state) => state.winner === GAME.sides[0].id;
const mustNameEntries = (state) => asks("secured") && GAME.nearest && playerWon(state);
const mustForfeit = (state) =>
  asks("forfeit") && GAME.debrief.forfeits.length > 0 && state.winner && !playerWon(state);
const leavesNoSurvivors = (winner) => Boolean(GAME.debrief?.no_survivors.includes(winner));

function fallen(state, winner) {
  const isDead = ({ id }) => leavesNoSurvivors(winner) || state.models[id].status === "dead";
  return modelsOf(GAME.sides[0]).filter(isDead);
}

// Why the ledger would refuse this winner with these casualties, if it would.
function ruledOut(state, winner) {
  const killed = fallen(state, winner).length;
  const survivors = modelsOf(GAME.sides[0]).length - killed;
  const within = (count, least, most) => least <= count && count <= most;
  return GAME.debrief?.impossible.find(
    (rule) =>
      rule.winner === winner &&
      within(killed, rule.least_killed, rule.most_killed) &&
      within(survivors, rule.least_survivors, rule.most_survivors),
  )?.because;
}

// The tied entries that count as nearest: as declared, or else those that were secured.
function declaredTies(state) {
  const { tied, wanted } = GAME.nearest;
  return state.ties ?? tied.filter((id) => state.secured.includes(id)).slice(0, wanted);
}

// The entries that won the game. The map is believed before the briefing, since the players may
// have moved the corridors; the briefing fills in only what the map does not contradict.
function winningEntries(state) {
  if (state.kept) return state.kept;
  const { entries, count } = GAME.nearest;
  const briefed = [...entries, ...declaredTies(state)];
  const holds = (all, some) => some.every((id) => all.includes(id));
  if (holds(briefed, state.secured)) return briefed;
  return briefed.length === count && holds(state.secured, briefed) ? briefed : state.secured;
}

function areNearest(ids) {
  const { entries, tied } = GAME.nearest;
  const counts = (id) => entries.includes(id) || tied.includes(id);
  return entries.every((id) => ids.includes(id)) && ids.every(counts);
}

// What the player has still to put right, as the key of a phrase.
function stillNeeded(state) {
  if (!state.winner) return "need-winner";
  if (ruledOut(state, state.winner)) return "need-possible";
  if (mustNameEntries(state) && winningEntries(state).length !== GAME.nearest.count)
    return "need-entries";
  return mustForfeit(state) && !state.forfeit ? "need-forfeit" : null;
}

function ammunitionLeft(state, model) {
  return model.supplies.map(({ wargear, load }, place) => {
    const { loaded, reloads } = state.models[model.id].supplies[place];
    return [place ? `${model.id}:${wargear}` : model.id, loaded + reloads * load];
  });
}

// The winner, and an answer to each thing that the campaign asks.
function report(state) {
  const force = modelsOf(GAME.sides[0]);
  const dead = fallen(state, state.winner);
  const living = force.filter((model) => !dead.includes(model));
  const amounts = (models, key) =>
    Object.fromEntries(models.map(({ id }) => [id, state.models[id][key]]));
  const answers = {
    dead: dead.map((model) => model.id),
    blips: sum(BLIP_SIDES.map((side) => state.blips[side.id].used)),
    kills: state.kills,
    leader: state.leader ?? "unhurt",
    secured: mustNameEntries(state) ? [...winningEntries(state)].sort() : [],
    forfeit: mustForfeit(state) ? state.forfeit : null,
    ammo: Object.fromEntries(living.flatMap((model) => ammunitionLeft(state, model))),
    psi: amounts(
      living.filter((model) => model.psi),
      "psi",
    ),
    note: state.note.replace(/[\p{Cc}\s]+/gu, " ").trim(),
  };
  const killers = force.filter(({ id }) => asks("kills") && state.models[id].kills > 0);
  return {
    winner: state.winner,
    ...Object.fromEntries(Object.entries(answers).filter(([topic]) => asks(topic))),
    kills_by: amounts(killers, "kills"),
  };
}

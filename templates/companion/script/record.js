// The `campaign record` command for this game.

// Double quotes work in every shell, Windows included, as long as nothing in them is special.
function shellQuoted(text) {
  if (/^[\w.,:=/+-]+$/.test(text)) return text;
  return /["$`\\!%“”„]/.test(text) ? `'${text.replaceAll("'", "'\\''")}'` : `"${text}"`;
}

const asks = (flag) => GAME.debrief?.asks.includes(flag);
const playerWon = (state) => state.winner === GAME.sides[0].id;
const mustNameEntries = (state) => asks("secured") && GAME.nearest && playerWon(state);
const mustForfeit = (state) =>
  asks("forfeit") && GAME.debrief.forfeits.length > 0 && state.winner && !playerWon(state);

// What the player has still to say, as the key of a phrase.
function stillNeeded(state) {
  if (!state.winner) return "need-winner";
  if (mustNameEntries(state) && declaredTies(state).length < GAME.nearest.wanted)
    return "need-ties";
  return mustForfeit(state) && !state.forfeit ? "need-forfeit" : null;
}

function ammunitionLeft(state, model) {
  return model.supplies.map(({ wargear, load }, place) => {
    const { loaded, reloads } = state.models[model.id].supplies[place];
    return `${model.id}${place ? `:${wargear}` : ""}=${loaded + reloads * load}`;
  });
}

// In parts, each of which is best kept on one line.
function recordCommand(state) {
  const force = modelsOf(GAME.sides[0]);
  const dead = force.filter((model) => state.models[model.id].status === "dead");
  const living = force.filter((model) => !dead.includes(model));
  const flags = {
    dead: dead.map((model) => model.id),
    blips: [sum(BLIP_SIDES.map((side) => state.blips[side.id].used))],
    kills: [state.kills],
    secured: mustNameEntries(state) ? [...GAME.nearest.entries, ...declaredTies(state)].sort() : [],
    forfeit: mustForfeit(state) ? [state.forfeit] : [],
    ammo: living.flatMap((model) => ammunitionLeft(state, model)),
    psi: living.filter(({ psi }) => psi).map(({ id }) => `${id}=${state.models[id].psi}`),
    note: [state.note.replace(/[\p{Cc}\s]+/gu, " ").trim()],
  };
  const given = Object.entries(flags).filter(([flag, values]) => asks(flag) && values.join(""));
  return [
    "hulkgen campaign record",
    shellQuoted(GAME.debrief.ledger),
    `--winner ${shellQuoted(state.winner)}`,
    ...given.map(([flag, values]) => `--${flag} ${shellQuoted(values.join(","))}`),
  ];
}

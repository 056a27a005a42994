// Where the solo procedure puts each blip and each ambush.

function markedMarines(state) {
  return OWN_MODELS.filter((model) => inPlay(state, model) && state.models[model.id].stance).map(
    (model) => ({ id: model.id, ...state.models[model.id].stance }),
  );
}

const sceneNow = (state) => ({
  marines: markedMarines(state),
  open: state.open,
  secured: state.secured,
});

// The places of a draw follow corrections to the map, until the fighting shows that it has arrived.
function settleDraw(state) {
  const draw = state.blips[state.moving]?.draw ?? state.walkOn;
  if (GAME.solo && draw && markedMarines(state).length) draw.scene ??= sceneNow(state);
}

const sceneOf = (state, draw) => draw?.scene ?? sceneNow(state);

// The entries still open to a side, nearest to a Marine first. With no way there, `steps` is null.
function openEntries(scene, side) {
  const walk = walkFromMarines(scene);
  return entriesOf(side)
    .filter(({ id }) => !scene.secured.includes(id))
    .map(({ id, square }) => ({ id, square, steps: walk.get(numberOf(square)) ?? null }))
    .sort((a, b) => (a.steps === null) - (b.steps === null) || a.steps - b.steps);
}

// One blip to an entry. A blip with no entry is lost; between `ties`, the player chooses.
function arrivals(state, side) {
  const { draw } = state.blips[side.id];
  const entries = openEntries(sceneOf(state, draw), side);
  const spare = entries.slice(draw.counters.length);
  return draw.counters.map((counter, place) => {
    const entry = entries[place];
    return { counter, entry, ties: spare.filter((other) => other.steps === entry.steps) };
  });
}

// A bought enemy's models come on in the order of its sheet.
function walkOn(state, side) {
  if (entriesOf(side).every(({ id }) => state.secured.includes(id))) return { ids: [] };
  const ids = waitingModels(state, side)
    .slice(0, side.models_a_turn ?? Infinity)
    .map(({ id }) => id);
  for (const id of ids) state.models[id].status = "in";
  return { ids };
}

// One to an entry, going round again if there are more.
function walkOnPlaces(state, side) {
  const { ids } = state.walkOn;
  const entries = openEntries(sceneOf(state, state.walkOn), side);
  return ids.map((id, place) => {
    const entry = entries[place % entries.length];
    const ties = entries.slice(ids.length).filter((other) => other.steps === entry.steps);
    return { model: modelById(id), entry, ties };
  });
}

function ambushSquares(scene) {
  const shut = squaresOf(standingBarriers(scene));
  return [...walkFromMarines(scene)]
    .filter(([square, steps]) => steps === GROUND.ambush_steps && !shut.includes(square))
    .map(([square]) => square)
    .filter((square) => !scene.marines.some((marine) => sees(scene, marine, square)));
}

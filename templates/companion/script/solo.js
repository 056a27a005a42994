// Look-ups in the tables of distances and sight lines that Python made for solo play.

const TABLES = GAME.solo?.tables;
const SQUARE_NUMBERS = new Map(TABLES?.squares.map((square, number) => [String(square), number]));

function markedMarines(state) {
  return MODELS.filter((model) => inPlay(state, model) && state.models[model.id].stance).map(
    (model) => ({ id: model.id, ...state.models[model.id].stance }),
  );
}

// The entries still open to a side, nearest to a Marine first. Without Marines, `steps` is null.
function openEntries(state, side) {
  const posts = markedMarines(state).map((marine) => TABLES.posts[marine.square]);
  return GAME.entries
    .filter((entry) => entry.side === side.id && !state.secured.includes(entry.id))
    .map(({ id }) => {
      const column = TABLES.entries.indexOf(id);
      const walks = posts.map((post) => post.entries[column]).filter((steps) => steps !== null);
      return { id, steps: walks.length ? Math.min(...walks) : null };
    })
    .sort((a, b) => (a.steps === null) - (b.steps === null) || a.steps - b.steps);
}

// One blip to an entry. A blip with no entry is lost; between `ties`, the player chooses.
function arrivals(state, side) {
  const { counters } = state.blips[side.id].draw;
  const entries = openEntries(state, side);
  const spare = entries.slice(counters.length);
  return counters.map((counter, place) => {
    const entry = entries[place];
    const ties = spare.filter((other) => other.steps === entry.steps).map((other) => other.id);
    return { counter, entry, ties };
  });
}

function ambushSquares(state) {
  const marines = markedMarines(state);
  const shut = GAME.barriers.filter((_, number) => !state.open.includes(number));
  const blocked = new Set([
    ...shut.map((barrier) => SQUARE_NUMBERS.get(String(barrier.square))),
    ...marines.map((marine) => marine.square),
  ]);
  const ruledOut = new Set(blocked);
  for (const { square, facing } of marines) {
    const { near, lines } = TABLES.posts[square];
    for (const other of near) ruledOut.add(other);
    for (const [target, facings, gaps] of lines) {
      const hidden = gaps.some((gap) => gap.every((other) => blocked.has(other)));
      if (facings.includes(facing[0]) && !hidden) ruledOut.add(target);
    }
  }
  const rings = new Set(marines.flatMap((marine) => TABLES.posts[marine.square].ring));
  return [...rings].filter((square) => !ruledOut.has(square));
}

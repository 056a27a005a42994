// A scene as the pictures that are laid over the map. A sprite's `art` names symbols of the page,
// from the bottom up. They turn with the sprite, and its label does not.

const PRINTED = new Map(GAME.features.map(({ square, kind }) => [String(square), kind]));

const pointOf = ({ square, entry }) => (square ? middleOf(square) : GAME.entries[entry]?.outside);
const orPlain = (art) => ($(art) ? art : "something");

function fitting(key, name, layer, art, turns = 0) {
  const at = middleOf(squareOf(key));
  return [`${name}-${key.replaceAll(",", "-")}`, { layer, art: [orPlain(art)], at, turns }];
}

function* fittings(scene) {
  for (const { square, kind, turns } of GAME.doors) {
    const state = scene.doors.get(String(square));
    const art = state === "shut" ? `door-${kind}` : `${state}-door`;
    yield fitting(String(square), "door", "floor", art, turns);
  }
  for (const [key, kind] of scene.features) {
    const { fixed, is_model } = GAME.terrain[kind] ?? {};
    if (is_model || (fixed && PRINTED.get(key) === kind)) continue;
    yield fitting(key, "feature", "floor", `feature-${kind}`);
  }
  const carried = scene.pieces.get(scene.bearer)?.square;
  if (carried ?? scene.dropped) {
    // It is drawn at its bearer's shoulder, so that neither hides the other.
    const [[x, y], aside] = [middleOf(carried ?? scene.dropped), carried ? 0.45 : 0];
    const art = [orPlain(`feature-${GAME.prize}`)];
    yield ["prize", { layer: "marks", art, at: [x + aside, y - aside] }];
  }
  for (const key of scene.wrecked) yield fitting(key, "wreck", "stains", "wreck");
  for (const [key, { kind }] of scene.marks) yield fitting(key, "mark", "marks", kind);
  for (const id of scene.secured) {
    yield [`secured-${id}`, { layer: "floor", art: ["secured"], at: GAME.entries[id].outside }];
  }
  for (const [key, art] of scene.things) yield fitting(key, art, "floor", art);
  for (const key of scene.ablaze) yield fitting(key, "blaze", "marks", "flames");
  for (const { id, side, isMarine, square, fate, mayRise } of scene.gone.values()) {
    if (mayRise) {
      const at = middleOf(square);
      yield [`body-${id}`, { layer: "stains", art: ["body"], at, colour: colourOf(side) }];
    } else if (isMarine && square && fate === "killed") {
      yield fitting(String(square), "fallen", "stains", "fallen");
    }
  }
}

function artOf({ side, kind }) {
  if ([...HIDDEN, "blob"].includes(kind)) return kind;
  if (kind === "gun") return "big-gun";
  return ["leader", sideOf(side).lord].includes(kind) ? "leader" : sideOf(side).figure;
}

const gunsOf = ({ side, kind }) => sideOf(side).guns[kind];

function centreOf(squares) {
  const mean = (axis) => squares.reduce((sum, it) => sum + middleOf(it)[axis], 0) / squares.length;
  return [mean(0), mean(1)];
}

function* figures(scene) {
  const waiting = new Map();
  for (const piece of scene.pieces.values()) {
    if (!piece.square) {
      waiting.set(piece.entry, (waiting.get(piece.entry) ?? 0) + 1);
      continue;
    }
    const marks = [...STATES.filter((state) => piece[state]), ...(gunsOf(piece) ? ["gun"] : [])];
    const sprite = {
      layer: "pieces",
      art: [...marks, artOf(piece)],
      at: centreOf(squaresUnder(piece)),
      size: piece.covers === BLOCK ? 1.8 : 1,
      turns: Math.max(FACINGS.indexOf(piece.facing), 0),
      label: GAME.models[piece.id]?.badge ?? String(piece.number),
      colour: colourOf(piece.side),
    };
    yield [`piece-${piece.id}`, sprite];
  }
  for (const [id, count] of waiting) {
    const at = GAME.entries[id]?.outside;
    if (at) yield [`queue-${id}`, { layer: "pieces", art: ["queue"], at, label: `×${count}` }];
  }
}

const spritesOf = (scene) => new Map([...fittings(scene), ...figures(scene)]);

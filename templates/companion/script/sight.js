// The ground of a solo game: walks and sight lines. Tests hold them to the rules of `play/`.
// A `scene` is what changes on it: where the Marines stand, and what is open and secured.

const GROUND = GAME.solo?.ground;
const SQUARE_NUMBERS = new Map(GROUND?.squares.map((square, number) => [String(square), number]));
const STEP = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };
const FACINGS = Object.keys(STEP);

const numberOf = (square) => SQUARE_NUMBERS.get(String(square));
const shifted = ([x, y, deck], [across, down]) => [x + across, y + down, deck];
const stepped = (square, facing) => shifted(square, STEP[facing]);
const offset = (from, to) => [to[0] - from[0], to[1] - from[1]];
const ahead = (facing, [across, down]) => across * STEP[facing][0] + down * STEP[facing][1];

const NEIGHBOURS = GROUND?.squares.map((square) =>
  FACINGS.map((facing) => numberOf(stepped(square, facing))).filter((other) => other !== undefined),
);
for (const [end, otherEnd] of GROUND?.holes ?? []) NEIGHBOURS[end].push(otherEnd);

const standingBarriers = (scene) =>
  GAME.barriers.filter((_, number) => !scene.open.includes(number));
const squaresOf = (things) => things.map(({ square }) => numberOf(square));

// Square -> steps from the nearest Marine. A Genestealer goes through doors, and round crates.
function walkFromMarines(scene) {
  const crates = standingBarriers(scene).filter((barrier) => !barrier.is_door);
  const barred = new Set([...GROUND.solid, ...squaresOf(crates)]);
  const walk = new Map(scene.marines.map(({ square }) => [square, 0]));
  for (const [square, steps] of walk) {
    for (const next of NEIGHBOURS[square]) {
      if (!walk.has(next) && !barred.has(next)) walk.set(next, steps + 1);
    }
  }
  return walk;
}

// What a line from (0, 0) passes through: single squares, and the two beside each exact corner.
function gapsOnTheWayTo([across, down]) {
  const [dx, dy] = [Math.sign(across), Math.sign(down)];
  const gaps = [];
  let [x, y] = [0, 0];
  while (x !== across || y !== down) {
    // Below 0, the line leaves this square by a side; above 0, by the top or the bottom.
    const lead = (2 * Math.abs(x) + 1) * Math.abs(down) - (2 * Math.abs(y) + 1) * Math.abs(across);
    if (lead === 0)
      gaps.push([
        [x + dx, y],
        [x, y + dy],
      ]);
    if (lead <= 0) x += dx;
    if (lead >= 0) y += dy;
    gaps.push([[x, y]]);
  }
  return gaps.slice(0, -1);
}

function screensIn(scene) {
  return new Set([
    ...GROUND.opaque,
    ...squaresOf(standingBarriers(scene).filter((barrier) => barrier.blocks_sight)),
    ...scene.marines.map(({ square }) => square),
  ]);
}

function seesOnHisDeck(screens, marine, target) {
  const from = GROUND.squares[marine.square];
  const way = offset(from, GROUND.squares[target]);
  const isClear = (gapWay) => {
    const square = numberOf(shifted(from, gapWay));
    return square !== undefined && !screens.has(square);
  };
  return ahead(marine.facing, way) >= 0 && gapsOnTheWayTo(way).every((gap) => gap.some(isClear));
}

// On a hole he sees its other end. From beside it, he sees the square straight beyond that too.
function seenThroughHoles(screens, marine) {
  const from = GROUND.squares[marine.square];
  return GROUND.holes.flatMap(([hole, otherEnd]) => {
    if (hole === marine.square) return [otherEnd];
    const way = offset(from, GROUND.squares[hole]);
    const beside = GROUND.squares[hole][2] === from[2] && way.every((n) => Math.abs(n) <= 1);
    if (!beside || screens.has(hole) || !seesOnHisDeck(screens, marine, hole)) return [];
    const beyond = numberOf(shifted(GROUND.squares[otherEnd], way));
    return screens.has(otherEnd) ? [otherEnd] : [otherEnd, beyond];
  });
}

function sees(scene, marine, target) {
  const screens = screensIn(scene);
  if (GROUND.squares[marine.square][2] === GROUND.squares[target][2])
    return seesOnHisDeck(screens, marine, target);
  return seenThroughHoles(screens, marine).includes(target);
}

// A painting, as the server packs it: {name, style, squares: [[x, y, deck, marks, section]]}.
// Each function gives a new one.

const ZONES = ["deployment", "objective", "exit", "key-room"];
const ROOM = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy]));

export const kindOf = (mark) => mark.split(" ").at(-1);
export const isZone = (mark) => ZONES.includes(kindOf(mark));

const isAt = (square, at) => at.every((n, axis) => square[axis] === n);
const inOrder = (squares) => [...squares].sort((a, b) => a[2] - b[2] || a[1] - b[1] || a[0] - b[0]);

export const squareAt = (painting, at) => painting.squares.find((square) => isAt(square, at));
export const deckCount = ({ squares }) => Math.max(0, ...squares.map((square) => square[2])) + 1;

export function isSame(one, other) {
  const tidy = ({ name, style, squares }) => [name.trim().split(/\s+/), style, inOrder(squares)];
  return JSON.stringify(tidy(one)) === JSON.stringify(tidy(other));
}

// With null for `marks`, the square is erased.
export function withSquare(painting, at, marks) {
  const before = squareAt(painting, at);
  let squares = painting.squares.filter((square) => square !== before);
  if (Boolean(before) !== Boolean(marks)) {
    // Joins that a typed file fixed would not suit this deck's new floor.
    squares = squares.map((square) => (square[2] === at[2] ? [...square.slice(0, 4), ""] : square));
  }
  if (marks) squares.push([...at, marks, before?.[4] ?? ""]);
  return { ...painting, squares };
}

// A square holds one zone and one other mark.
export function painted(painting, at, brush, side) {
  if (at[0] < 0 || at[1] < 0 || at[0] >= side || at[1] >= side) return painting;
  const marks = squareAt(painting, at)?.[3] ?? [];
  if (brush === "erase") return withSquare(painting, at, null);
  if (brush === "floor") return withSquare(painting, at, marks);
  if (brush === "room") {
    const around = ROOM.map(([dx, dy]) => [at[0] + dx, at[1] + dy, at[2]]);
    return around.reduce((so, each) => painted(so, each, "floor", side), painting);
  }
  const kept = marks.filter((mark) => isZone(mark) !== isZone(brush));
  return withSquare(painting, at, isZone(brush) ? [brush, ...kept] : [...kept, brush]);
}

export function moved(painting, dx, dy) {
  const squares = painting.squares.map(([x, y, ...rest]) => [x + dx, y + dy, ...rest]);
  return { ...painting, squares };
}

export function withoutDeck(painting, gone) {
  const squares = painting.squares
    .filter((square) => square[2] !== gone)
    .map(([x, y, deck, ...rest]) => [x, y, deck > gone ? deck - 1 : deck, ...rest]);
  return { ...painting, squares };
}

// The squares after `from`, up to `to`. Each shares an edge with the last, as a corridor must.
export function* between(from, to) {
  let [x, y] = from;
  while (x !== to[0] || y !== to[1]) {
    if (Math.abs(to[0] - x) >= Math.abs(to[1] - y)) x += Math.sign(to[0] - x);
    else y += Math.sign(to[1] - y);
    yield [x, y];
  }
}

// Solo play on the map: marking where the Marines stand, and showing what follows from it.

// The Marine being marked, and the square that the arrow keys have reached.
const marking = { id: null, cursor: null };

const FACINGS = ["north", "east", "south", "west"];
const SMALLEST_TO_AIM_AT = matchMedia("(pointer: coarse)").matches ? 30 : 12;

function pickUp(id) {
  marking.id = marking.id === id ? null : id;
  const stance = marking.id && state.models[id].stance;
  if (stance) {
    marking.cursor = TABLES.squares[stance.square];
    showDeck(marking.cursor[2]);
    if (view.scale < SMALLEST_TO_AIM_AT) zoomTo(SMALLEST_TO_AIM_AT, pixelOf(marking.cursor));
    bringIntoView(marking.cursor);
  }
  redraw();
  if (marking.id) viewport.focus();
}

function face(facing) {
  const { stance } = state.models[marking.id];
  if (stance) tap("stand", { id: marking.id, square: stance.square, facing });
}

// A Marine is taken to face the way he went. A tap on him turns him, and on another picks that one.
function standOn(square) {
  const number = SQUARE_NUMBERS.get(String(square));
  if (number === undefined || TABLES.solid.includes(number)) return;
  const there = markedMarines(state).find((marine) => marine.square === number);
  if (there && there.id !== marking.id) return pickUp(there.id);
  const { stance } = state.models[marking.id];
  marking.cursor = square;
  if (stance?.square === number) return face(FACINGS[(FACINGS.indexOf(stance.facing) + 1) % 4]);
  const from = stance ? TABLES.squares[stance.square] : square;
  const worth = (facing) =>
    !SQUARE_NUMBERS.has(String(stepped(square, facing)))
      ? -Infinity
      : sum(STEP[facing].map((step, axis) => step * (square[axis] - from[axis])));
  const facing = FACINGS.reduce((best, other) => (worth(other) > worth(best) ? other : best));
  tap("stand", { id: marking.id, square: number, facing });
}

// Where squares are too small for a finger, the first tap only zooms in.
function tapWhileMarking(point) {
  if (view.scale < SMALLEST_TO_AIM_AT) zoomTo(FINGER, point);
  else standOn(squareAt(point));
}

function keyWhileMarking(event, facing) {
  if (!facing && event.key !== "Enter") return;
  event.preventDefault();
  if (!facing) return standOn(cursorSquare());
  if (event.shiftKey) return face(facing);
  const next = stepped(cursorSquare(), facing);
  if (SQUARE_NUMBERS.has(String(next))) marking.cursor = next;
  bringIntoView(cursorSquare());
  redraw();
}

function cursorSquare() {
  const here = (square) => square?.[2] === view.deck.deck;
  const [first] = Object.values(TABLES.deployed);
  return [marking.cursor, TABLES.squares[first?.square], ...TABLES.squares].find(here);
}

const cursorMark = () => marking.id && markAt(cursorSquare(), { class: "cursor" }, box(1.1));

function marineTarget({ id, square, facing }) {
  const turned = `rotate(${90 * FACINGS.indexOf(facing)})`;
  const nose = svg("path", { d: "M-.3-.3L0-.66.3-.3z", transform: turned });
  return {
    square: TABLES.squares[square],
    name: say("marine-facing", { id, facing: say(facing) }),
    pressed: marking.id === id,
    kind: "marine",
    shapes: [nose, svg("circle", { r: 0.42 }), letters(id)],
    action: () => pickUp(id),
  };
}

function currentDraw() {
  const side = state.turn ? sideById(state.moving) : BLIP_SIDES[0];
  return side?.blips && { side, draw: state.blips[side.id].draw };
}

function squaresAtRisk() {
  const possible =
    currentDraw()?.draw.real || BLIP_SIDES.some((side) => ambushesLeft(state, side) > 0);
  return possible ? ambushSquares(state) : [];
}

function ambushMarks() {
  const kind = currentDraw()?.draw.real ? "ambush-square sprung" : "ambush-square";
  return squaresAtRisk()
    .map((number) => ({ square: TABLES.squares[number] }))
    .filter(onThisDeck)
    .map(({ square }) =>
      markAt(
        square,
        { class: kind, "data-square": square },
        svg("path", { d: "M0-.45.45 0 0 .45-.45 0z" }),
      ),
    );
}

function arrivalMarks() {
  const side = currentDraw()?.side;
  return (side ? arrivals(state, side) : [])
    .filter(({ entry }) => entry && entry.steps !== null)
    .map(({ counter, entry }) => ({ counter, ...GAME.entries.find(({ id }) => id === entry.id) }))
    .filter(onThisDeck)
    .map(({ square, counter }) =>
      markAt(square, { class: "arrival" }, svg("circle", { r: 0.65 }), letters(counter)),
    );
}

function facingButtons() {
  const { stance } = state.models[marking.id];
  const turn = (facing) =>
    button(icon("next"), () => face(facing), {
      kind: facing,
      label: say("face", { facing: say(facing) }),
      pressed: stance?.facing === facing,
      off: !stance,
    });
  return [FACINGS.map(turn), button(say("done"), () => pickUp(marking.id))];
}

function markingControls() {
  const present = MODELS.filter((model) => inPlay(state, model));
  const chip = ({ id }) =>
    button(id, () => pickUp(id), {
      kind: state.models[id].stance ? "marked" : null,
      label: say("mark", { id }),
      pressed: marking.id === id,
    });
  const idle = [say("tap-marine"), squaresAtRisk().length ? say("map-key") : ""];
  const mayDeploy = !markedMarines(state).length && Object.keys(TABLES.deployed).length > 0;
  return [
    hint(marking.id ? say("tap-square", marking) : idle.join(" ")),
    html("div", { class: "chips" }, present.map(chip)),
    html(
      "div",
      { class: "row facings" },
      marking.id ? facingButtons() : mayDeploy && button(say("deploy"), () => tap("deploy")),
    ),
  ];
}

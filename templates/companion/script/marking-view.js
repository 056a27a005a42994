// Solo play on the map: marking where the Marines stand, and showing what follows from it.

// The Marine being marked, and the square that the arrow keys have reached.
const marking = { id: null, cursor: null };

// Four action points and six command points, at two a square.
const MOST_STEPS_BACK = 5;
const SMALLEST_TO_AIM_AT = matchMedia("(pointer: coarse)").matches ? 30 : 12;

function pickUp(id) {
  marking.id = marking.id === id ? null : id;
  const stance = marking.id && state.models[id].stance;
  if (stance) {
    marking.cursor = GROUND.squares[stance.square];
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

// He keeps his facing if he can have got there without turning, backward too.
// Otherwise he is taken to face the way he went.
function facingAfterMove(stance, square) {
  const from = stance ? GROUND.squares[stance.square] : square;
  const way = offset(from, square);
  if (stance && from[2] === square[2]) {
    const forward = ahead(stance.facing, way);
    const aside = Math.abs(way[0]) + Math.abs(way[1]) - Math.abs(forward);
    const backed = forward < 0 && forward >= -MOST_STEPS_BACK && aside <= 1;
    if (backed || (forward > 0 && aside === 0) || (forward === 1 && aside === 1))
      return stance.facing;
  }
  const worth = (facing) =>
    numberOf(stepped(square, facing)) === undefined ? -Infinity : ahead(facing, way);
  return FACINGS.reduce((best, other) => (worth(other) > worth(best) ? other : best));
}

// A tap on him turns him, on another picks that one, and on a shut door or a crate clears it.
function standOn(square) {
  const number = numberOf(square);
  if (number === undefined || GROUND.solid.includes(number)) return;
  const there = markedMarines(state).find((marine) => marine.square === number);
  if (there && there.id !== marking.id) return pickUp(there.id);
  const { stance } = state.models[marking.id];
  marking.cursor = square;
  if (stance?.square === number) return face(FACINGS[(FACINGS.indexOf(stance.facing) + 1) % 4]);
  const barrier = standingBarriers(state).find((barrier) => numberOf(barrier.square) === number);
  if (barrier) return clearTheWay(GAME.barriers.indexOf(barrier));
  tap("stand", { id: marking.id, square: number, facing: facingAfterMove(stance, square) });
}

function clearTheWay(barrier) {
  ignoreSecondTap();
  toggleBarrier(barrier);
  toast(say("way-cleared", { name: barrierName(barrier), id: marking.id }));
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
  const [first] = Object.values(GROUND.deployed);
  return [marking.cursor, GROUND.squares[first?.square], ...GROUND.squares].find(here);
}

const cursorMark = () => marking.id && markAt(cursorSquare(), { class: "cursor" }, box(1.1));

function marineTarget({ id, square, facing }) {
  const turned = `rotate(${90 * FACINGS.indexOf(facing)})`;
  const nose = svg("path", { d: "M-.3-.3L0-.66.3-.3z", transform: turned });
  return {
    square: GROUND.squares[square],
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
  const draw = currentDraw()?.draw;
  if (draw?.real) return ambushSquares(sceneOf(state, draw));
  const possible = BLIP_SIDES.some((side) => ambushesLeft(state, side) > 0);
  return possible ? ambushSquares(sceneNow(state)) : [];
}

function ambushMarks() {
  const kind = currentDraw()?.draw.real ? "ambush-square sprung" : "ambush-square";
  return squaresAtRisk()
    .map((number) => ({ square: GROUND.squares[number] }))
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
  const { side, draw } = currentDraw() ?? {};
  if (!draw) return [];
  const atEntries = arrivals(state, side)
    .filter(({ entry }) => entry && entry.steps !== null)
    .map(({ counter, entry }) => ({ counter, square: entry.square }));
  return [...atEntries, ...draw.lair]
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
  return [
    FACINGS.map(turn),
    button(
      say("done"),
      once(() => pickUp(marking.id)),
    ),
  ];
}

function markingControls() {
  const present = OWN_MODELS.filter((model) => inPlay(state, model));
  const chip = ({ id }) =>
    button(id, () => pickUp(id), {
      kind: state.models[id].stance ? "marked" : null,
      label: say("mark", { id }),
      pressed: marking.id === id,
    });
  const idle = [
    say(canSecure() ? "tap-alone-entries" : "tap-alone"),
    squaresAtRisk().length ? say("map-key") : "",
  ];
  const mayDeploy = !markedMarines(state).length && Object.keys(GROUND.deployed).length > 0;
  return [
    hint(marking.id ? say("tap-square", marking) : idle.join(" ")),
    html("div", { class: "chips" }, present.map(chip)),
    html(
      "div",
      { class: "row facings" },
      marking.id
        ? facingButtons()
        : mayDeploy &&
            button(
              say("deploy"),
              once(() => tap("deploy")),
            ),
    ),
  ];
}

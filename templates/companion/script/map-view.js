// The marks laid over the map, and what a tap on one of them does.

const ARROW_KEYS = { ArrowUp: "north", ArrowRight: "east", ArrowDown: "south", ArrowLeft: "west" };

const onThisDeck = ({ square }) => square[2] === view.deck.deck;

function markAt([x, y], attributes, ...shapes) {
  return svg("g", { transform: `translate(${x + 0.5} ${y + 0.5})`, ...attributes }, shapes);
}

const box = (side, kind) =>
  svg("rect", { class: kind, x: -side / 2, y: -side / 2, width: side, height: side, rx: 0.1 });
// Browsers round very small type, so letters are drawn large and scaled down.
const letters = (text) => svg("text", { transform: "scale(0.02)" }, text);

function secure(entry) {
  if (maySecure(state, entry)) return tap("secure", { id: entry.id });
  if (entry.securable) return toast(say("enough-secured", { count: GAME.most_secured }));
  toast(say(entry.secured ? "stays-secured" : "cannot-secure", entry));
}

function barrierName(number) {
  const { kind } = GAME.barriers[number];
  const phrase = GAME.words[`barrier-${kind}`] ? `barrier-${kind}` : "barrier-door";
  return say(phrase, { number: number + 1 });
}

function toggleBarrier(number) {
  const square = numberOf(GAME.barriers[number].square);
  const marine = markedMarines(state).find((marine) => marine.square === square);
  if (marine && state.open.includes(number)) toast(say("in-the-way", marine));
  else tap("barrier", { number, name: barrierName(number) });
}

function barrierTarget({ square }, number) {
  const open = state.open.includes(number);
  return {
    square,
    name: barrierName(number),
    pressed: open,
    kind: "barrier",
    shapes: open && [box(0.9, "opened"), svg("path", { d: "M-.2 0l.15.17.27-.34" })],
    action: () => toggleBarrier(number),
  };
}

function entryTarget(entry) {
  const secured = state.secured.includes(entry.id);
  return {
    square: entry.square,
    also: stepped(entry.square, entry.facing),
    name: say("entry-secured", entry),
    pressed: secured,
    kind: "entry",
    off: !entry.securable,
    shapes: secured && [box(0.9, "secured"), svg("path", { d: "M-.22-.22l.44.44m0-.44l-.44.44" })],
    action: () => secure(entry),
  };
}

function targets() {
  if (GAME.preview) return [];
  const marines = GAME.solo ? markedMarines(state).map(marineTarget) : [];
  const all = [...GAME.entries.map(entryTarget), ...GAME.barriers.map(barrierTarget), ...marines];
  return all.filter(onThisDeck);
}

function targetMark({ square, name, pressed, kind, off, shapes, action }) {
  const attributes = {
    class: `target ${kind}`,
    role: "button",
    tabindex: off ? null : 0,
    "data-square": square,
    "aria-label": name,
    "aria-pressed": pressed,
    "aria-disabled": off ? true : null,
    onkeydown(event) {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      action();
    },
  };
  return markAt(square, attributes, shapes, box(1.2, "halo"));
}

// However small the map is drawn, a tap within half a finger of a mark reaches it.
function tapMap(event) {
  if (wasDragged()) return;
  const point = pointOf(event);
  if (marking.id) return tapWhileMarking(point);
  const reach = Math.max(FINGER / 2, view.scale * 0.7);
  const away = ({ square, also = square }) =>
    Math.min(apart(pixelOf(square), point), apart(pixelOf(also), point));
  // Of two marks on one square, the one drawn on top is meant.
  const [nearest] = targets()
    .reverse()
    .sort((a, b) => away(a) - away(b));
  if (nearest && away(nearest) <= reach) asSwitch(nearest.action)();
}

function keyOnMap(event) {
  const facing = ARROW_KEYS[event.key];
  if (marking.id && !event.defaultPrevented) return keyWhileMarking(event, facing);
  if (!facing) return;
  event.preventDefault();
  panBy(-STEP[facing][0] * FINGER, -STEP[facing][1] * FINGER);
}

function showDeck(number) {
  view.deck = GAME.decks.find(({ deck }) => deck === number);
  applyView();
  redraw();
}

function showDecks() {
  const deckButton = ({ deck }) =>
    button(say("deck", { number: deck + 1 }), () => showDeck(deck), {
      pressed: deck === view.deck.deck,
    });
  show($("decks"), GAME.decks.length > 1 && GAME.decks.map(deckButton));
}

const canSecure = () => GAME.entries.some((entry) => entry.securable);

function showMap() {
  show(
    $(`marks-${view.deck.deck}`),
    svg("g", {}, GAME.solo && ambushMarks()),
    svg("g", {}, targets().map(targetMark)),
    svg("g", {}, GAME.solo && [arrivalMarks(), cursorMark()]),
  );
  const help = hint(say(canSecure() ? "tap-entries" : "tap-doors"));
  show($("map-help"), GAME.solo ? markingControls() : help);
}

function watchMap() {
  watchViewport();
  // A message is shown above these controls, which differ in height.
  const keepClear = () => $("toast").style.setProperty("--help", `${$("map-help").offsetHeight}px`);
  new ResizeObserver(keepClear).observe($("map-help"));
  viewport.addEventListener("click", tapMap);
  viewport.addEventListener("keydown", keyOnMap);
  viewport.addEventListener("keyup", ({ key, target }) => {
    if (key === "Tab" && target.dataset.square)
      bringIntoView(target.dataset.square.split(",").map(Number));
  });
}

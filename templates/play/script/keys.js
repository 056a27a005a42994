// Playing with keys alone. The arrows move a cursor over the map, and Enter taps where it is.

const ARROW_KEYS = { ArrowUp: "north", ArrowRight: "east", ArrowDown: "south", ArrowLeft: "west" };

let cursor = null;

function startOfCursor() {
  const piece = pieceInView(choosing.who);
  const offered = choosing.offers.map(squareFor).find(Boolean);
  return piece?.at ?? offered ?? GAME.floor[0];
}

function putCursor(square) {
  cursor = square;
  $("viewport").focus();
  follow(middleOf(cursor));
  const [offer] = offersOn(cursor);
  $("now").textContent = `${targetName(table.film.scene, cursor)}. ${offer ? detailOf(offer) : ""}`;
  drawOverlay();
}

function moveCursor(facing) {
  const next = beside(cursor ?? startOfCursor(), facing);
  const [x, y] = middleOf(next);
  if (x > LEFT && x < RIGHT && y > TOP && y < BOTTOM) putCursor(next);
}

function nextDeck() {
  const decks = Object.keys(GAME.shifts).map(Number);
  const deck = decks[(decks.indexOf((cursor ?? startOfCursor())[2]) + 1) % decks.length];
  putCursor(GAME.floor.find((square) => square[2] === deck));
}

// Face that way on the aimed square or, with none, where he stands.
function face(facing) {
  const square = choosing.aimed ?? pieceInView(choosing.who)?.at;
  const offer = square && stancesOn(square).find((each) => stanceOf(each).facing === facing);
  if (offer) perform(offer.steps);
}

function setOverwatch() {
  const offer = choosing.offers.find((each) => deedOf(each).do === "overwatch");
  if (offer && asked().ask) perform(offer.steps);
}

function selectNext() {
  cursor = null;
  if (asked().ask) select(nextReady()?.id);
}

const PLAY_KEYS = {
  n: () => $("next").click(),
  u: () => $("undo").click(),
  h: () => $("hint").click(),
  e: endOrPass,
  m: showMenu,
  d: nextDeck,
  o: () => onceShown(setOverwatch, () => choosing.who),
  escape: () => !table.busy && aimAt(null),
  "+": zoomIn,
  "=": zoomIn,
  "-": () => zoom(1 / 1.4),
};

function actionOf(event) {
  const [key, facing] = [event.key.toLowerCase(), ARROW_KEYS[event.key]];
  if (facing) return () => asked().ask && (event.shiftKey ? face(facing) : moveCursor(facing));
  if (event.repeat) return null;
  if (/^[1-9]$/.test(key)) return () => $("choices").children[key - 1]?.click();
  if (["enter", " "].includes(key) && event.target === $("viewport")) {
    return () => tapSquare(cursor ?? startOfCursor());
  }
  return PLAY_KEYS[key];
}

function pressedInPlay(event) {
  if (reel) return pressedInReplay(event);
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]"))
    return;
  const action = match && actionOf(event);
  if (!action) return;
  event.preventDefault();
  action();
}

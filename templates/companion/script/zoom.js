// Moving about the map: drag, pinch, wheel and keys. Scales are in pixels a square.

const FINGER = 44;
const MARGIN = 8;
const CLOSEST = 96;
const DRAG_THRESHOLD = 8;

const viewport = $("viewport");
const view = {
  deck: GAME.decks.find(({ deck }) => deck === GAME.first_deck),
  scale: 1,
  x: 0,
  y: 0,
  fitted: true,
};
const pointers = new Map();
let travelled = 0;

function wholeMap() {
  const { clientWidth, clientHeight } = viewport;
  const { width, height } = view.deck;
  const [across, down] = [clientWidth - 2 * MARGIN, clientHeight - 2 * MARGIN];
  const scale = clamp(Math.min(across / width, down / height), 1, FINGER);
  return { scale, x: (clientWidth - width * scale) / 2, y: (clientHeight - height * scale) / 2 };
}

function applyView() {
  if (view.fitted) Object.assign(view, wholeMap());
  const [width, height] = [view.deck.width * view.scale, view.deck.height * view.scale];
  // Any square can be brought to the middle, but the map cannot be dragged out of sight.
  const [middleX, middleY] = viewCentre();
  view.x = clamp(view.x, middleX - width, middleX);
  view.y = clamp(view.y, middleY - height, middleY);
  for (const { deck } of GAME.decks) $(`sheet-${deck}`).hidden = deck !== view.deck.deck;
  Object.assign($(`sheet-${view.deck.deck}`).style, {
    width: `${width}px`,
    height: `${height}px`,
    transform: `translate(${view.x}px, ${view.y}px)`,
  });
}

const viewCentre = () => [viewport.clientWidth / 2, viewport.clientHeight / 2];

function zoomTo(scale, [x, y] = viewCentre()) {
  const next = clamp(scale, wholeMap().scale, CLOSEST);
  view.x = x - ((x - view.x) * next) / view.scale;
  view.y = y - ((y - view.y) * next) / view.scale;
  view.scale = next;
  view.fitted = next <= wholeMap().scale;
  applyView();
}

function panBy(x, y) {
  view.x += x;
  view.y += y;
  applyView();
}

function pixelOf([x, y]) {
  const { left, top } = view.deck;
  return [view.x + (x + 0.5 - left) * view.scale, view.y + (y + 0.5 - top) * view.scale];
}

function squareAt([x, y]) {
  const { left, top, deck } = view.deck;
  const along = (pixels) => pixels / view.scale;
  return [Math.floor(along(x - view.x) + left), Math.floor(along(y - view.y) + top), deck];
}

function bringIntoView(square) {
  const [[x, y], [middleX, middleY]] = [pixelOf(square), viewCentre()];
  const outside =
    Math.abs(x - middleX) > middleX - FINGER || Math.abs(y - middleY) > middleY - FINGER;
  if (outside) panBy(middleX - x, middleY - y);
}

function pointOf(event) {
  const box = viewport.getBoundingClientRect();
  return [event.clientX - box.left, event.clientY - box.top];
}

const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const wasDragged = () => travelled > DRAG_THRESHOLD;

function followPointer(event) {
  const [before, now] = [pointers.get(event.pointerId), pointOf(event)];
  if (!before) return;
  pointers.set(event.pointerId, now);
  travelled += apart(before, now);
  if (!wasDragged()) return;
  const other = [...pointers.values()].find((point) => point !== now);
  if (other) zoomTo((view.scale * apart(now, other)) / (apart(before, other) || 1), other);
  else panBy(now[0] - before[0], now[1] - before[1]);
}

function watchViewport() {
  viewport.addEventListener("pointerdown", (event) => {
    if (event.isPrimary) pointers.clear();
    travelled = pointers.size ? Infinity : 0;
    pointers.set(event.pointerId, pointOf(event));
  });
  addEventListener("pointermove", followPointer);
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, (event) => pointers.delete(event.pointerId));
  }
  const wheel = (event) => {
    event.preventDefault();
    zoomTo(view.scale * 1.003 ** -clamp(event.deltaY, -100, 100), pointOf(event));
  };
  viewport.addEventListener("wheel", wheel, { passive: false });
  // A browser scrolls to whatever takes the focus; here only `view` may move the map.
  viewport.addEventListener("scroll", () => viewport.scrollTo(0, 0));
  new ResizeObserver(applyView).observe(viewport);
  $("zoom-in").onclick = () => zoomTo(view.scale * 1.5);
  $("zoom-out").onclick = () => zoomTo(view.scale / 1.5);
  $("zoom-fit").onclick = () => zoomTo(0);
}

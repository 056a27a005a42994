// Which part of the map is in view. It can be dragged, pinched and made to follow the action.

const GAME = JSON.parse(document.getElementById("game").textContent);
const $ = (id) => document.getElementById(id);
const within = (number, least, most) => Math.min(Math.max(number, least), most);

// In pixels a square.
const LEGIBLE = 17;
const CLOSE_UP = 26;
const LARGEST = 80;

const [LEFT, TOP, RIGHT, BOTTOM] = GAME.bounds;
const camera = { x: 0, y: 0, scale: 0, whole: true };
const fingers = new Map();

function fittingScale() {
  const { clientWidth, clientHeight } = $("viewport");
  return Math.min(clientWidth / (RIGHT - LEFT), clientHeight / (BOTTOM - TOP), LARGEST) || 1;
}

function aim() {
  if (camera.whole) {
    Object.assign(camera, { x: (LEFT + RIGHT) / 2, y: (TOP + BOTTOM) / 2, scale: fittingScale() });
  }
  camera.x = within(camera.x, LEFT, RIGHT);
  camera.y = within(camera.y, TOP, BOTTOM);
  const width = $("viewport").clientWidth / camera.scale;
  const height = $("viewport").clientHeight / camera.scale;
  const box = [camera.x - width / 2, camera.y - height / 2, width, height].join(" ");
  for (const picture of [$("map").firstElementChild, $("table")]) {
    picture.setAttribute("viewBox", box);
  }
}

function zoom(factor) {
  camera.scale = Math.min(camera.scale * factor, LARGEST);
  camera.whole = camera.scale <= fittingScale();
  aim();
}

// The map holds still until one of the points nears the edge of the view.
function follow(...points) {
  if (camera.whole || fingers.size || !points.length) return;
  const across = $("viewport").clientWidth / camera.scale / 2 - 1.5;
  const down = $("viewport").clientHeight / camera.scale / 2 - 1.5;
  const seen = ([x, y]) => Math.abs(x - camera.x) < across && Math.abs(y - camera.y) < down;
  if (points.every(seen)) return;
  const [first, last] = [points[0], points.at(-1)];
  [camera.x, camera.y] = [(first[0] + last[0]) / 2, (first[1] + last[1]) / 2];
  if (!seen(first)) [camera.x, camera.y] = first;
  aim();
}

function drag(event) {
  const last = fingers.get(event.pointerId);
  if (!last) return;
  const other = [...fingers.values()].find((finger) => finger !== last);
  fingers.set(event.pointerId, event);
  if (other) {
    const gap = (finger) => Math.hypot(finger.x - other.x, finger.y - other.y) || 1;
    zoom(gap(event) / gap(last));
  } else {
    camera.x -= (event.x - last.x) / camera.scale;
    camera.y -= (event.y - last.y) / camera.scale;
    aim();
  }
}

// A screen too small for the whole map starts close up, on `start`.
function startCamera(start) {
  if (fittingScale() < LEGIBLE && start) {
    Object.assign(camera, { x: start[0], y: start[1], scale: CLOSE_UP, whole: false });
  }
  aim();
  const viewport = $("viewport");
  new ResizeObserver(aim).observe(viewport);
  viewport.onpointerdown = (event) => fingers.set(event.pointerId, event);
  window.onpointermove = drag;
  window.onpointerup = window.onpointercancel = (event) => fingers.delete(event.pointerId);
  viewport.onwheel = (event) => {
    event.preventDefault();
    zoom(event.deltaY < 0 ? 1.15 : 1 / 1.15);
  };
}

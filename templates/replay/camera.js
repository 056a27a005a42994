// Which part of the map is in view. It can be dragged, pinched and made to follow the action.

// In pixels a square.
const LARGEST = 80;
const LEAST_DRAWN_BACK = 24;
// In pixels: how far past the map's edge the view can go, to bring it out from under a button.
const OVERHANG = 90;
// What is kept clear round the action: some squares or, on a large screen, a share of the view.
const MARGIN = 1.2;
const ROOMY_MARGIN = 0.18;
const PAN_MILLISECONDS = 260;

const [LEFT, TOP, RIGHT, BOTTOM] = GAME.bounds;
// `chosen` is the scale that was last asked for, and `subject` the point last followed.
const camera = { x: 0, y: 0, scale: 0, chosen: 0, whole: true, pan: 0 };
const fingers = new Map();

function fittingScale() {
  const { clientWidth, clientHeight } = $("viewport");
  return Math.min(clientWidth / (RIGHT - LEFT), clientHeight / (BOTTOM - TOP), LARGEST) || 1;
}

function aim() {
  if (camera.whole) {
    Object.assign(camera, { x: (LEFT + RIGHT) / 2, y: (TOP + BOTTOM) / 2, scale: fittingScale() });
  }
  const width = $("viewport").clientWidth / camera.scale;
  const height = $("viewport").clientHeight / camera.scale;
  const overTheMap = (wanted, start, end, length) => {
    const leeway = Math.max((end - start - length) / 2 + OVERHANG / camera.scale, 0);
    return within(wanted, (start + end) / 2 - leeway, (start + end) / 2 + leeway);
  };
  camera.x = overTheMap(camera.x, LEFT, RIGHT, width);
  camera.y = overTheMap(camera.y, TOP, BOTTOM, height);
  const box = [camera.x - width / 2, camera.y - height / 2, width, height].join(" ");
  for (const picture of [$("map").firstElementChild, $("table")]) {
    picture.setAttribute("viewBox", box);
  }
}

// The point `about` stays where it is on the screen.
function zoom(factor, about = [camera.x, camera.y]) {
  cancelAnimationFrame(camera.pan);
  const scale = within(camera.scale * factor, fittingScale(), LARGEST);
  camera.x = about[0] + ((camera.x - about[0]) * camera.scale) / scale;
  camera.y = about[1] + ((camera.y - about[1]) * camera.scale) / scale;
  Object.assign(camera, { scale, chosen: scale, whole: scale <= fittingScale() });
  aim();
}

// Closer to whoever was last followed.
function zoomIn() {
  zoom(1.4, camera.subject);
}

function panTo(wanted) {
  cancelAnimationFrame(camera.pan);
  const [from, start] = [{ ...camera }, performance.now()];
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const step = () => {
    const left = isStill ? 0 : Math.max(1 - (performance.now() - start) / PAN_MILLISECONDS, 0);
    for (const key in wanted) camera[key] = wanted[key] + (from[key] - wanted[key]) * left ** 2;
    aim();
    if (left) camera.pan = requestAnimationFrame(step);
  };
  step();
}

const follow = (...points) => keepInSight(points.filter(Boolean), LEAST_DRAWN_BACK);

// The map holds still until one of the points nears the edge of the view. It draws back as far as
// the `least` scale to show them all, and otherwise keeps the first.
function keepInSight(points, least) {
  camera.subject = points[0] ?? camera.subject;
  if (camera.whole || fingers.size || !points.length) return;
  const { clientWidth: width, clientHeight: height } = $("viewport");
  const margin = Math.max(MARGIN, (ROOMY_MARGIN * Math.min(width, height)) / camera.scale - 1);
  const isSeen = ([x, y]) =>
    Math.abs(x - camera.x) < width / camera.scale / 2 - margin + 0.1 &&
    Math.abs(y - camera.y) < height / camera.scale / 2 - margin + 0.1;
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const span = (all) => Math.max(...all) - Math.min(...all) + 2 * MARGIN;
  const middle = (all) => (Math.max(...all) + Math.min(...all)) / 2;
  const fitting = Math.min(width / span(xs), height / span(ys));
  const scale = within(fitting, Math.min(least, camera.chosen), camera.chosen);
  if (points.every(isSeen) && scale < 1.3 * camera.scale) return;
  const near = (wanted, first, length) => {
    const reach = Math.max(length / scale / 2 - MARGIN, 0);
    return within(wanted, first - reach, first + reach);
  };
  panTo({ x: near(middle(xs), xs[0], width), y: near(middle(ys), ys[0], height), scale });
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
    cancelAnimationFrame(camera.pan);
    camera.x -= (event.x - last.x) / camera.scale;
    camera.y -= (event.y - last.y) / camera.scale;
    aim();
  }
}

// The point of the map that is under a pointer.
function pointUnder({ clientX, clientY }) {
  const { left, top, width, height } = $("viewport").getBoundingClientRect();
  const [across, down] = [clientX - left - width / 2, clientY - top - height / 2];
  return [camera.x + across / camera.scale, camera.y + down / camera.scale];
}

// A screen on which the whole map's squares are not `legible` starts close up, on `start`.
function startCamera(start, legible = 17, closeUp = 26) {
  if (fittingScale() < legible && start) {
    Object.assign(camera, { x: start[0], y: start[1], whole: false });
    camera.scale = camera.chosen = closeUp;
  }
  aim();
  $("zoom-in").onclick = zoomIn;
  $("zoom-out").onclick = () => zoom(1 / 1.4);
  $("zoom-fit").onclick = () => zoom(0);
  const viewport = $("viewport");
  new ResizeObserver(aim).observe(viewport);
  viewport.onpointerdown = (event) => fingers.set(event.pointerId, event);
  window.onpointermove = drag;
  window.onpointerup = window.onpointercancel = (event) => fingers.delete(event.pointerId);
  viewport.onwheel = (event) => {
    event.preventDefault();
    zoom(event.deltaY < 0 ? 1.15 : 1 / 1.15, pointUnder(event));
  };
}

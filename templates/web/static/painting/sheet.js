// The ruled sheet: it shows one deck, and says which square a pointer is on.

import { kindOf, squareAt } from "./painting.js";

const MARGIN = 6;
const ZOOMS = [10, 14, 18, 24, 32, 44];
const DOORS = ["door", "locked-door"];

const byId = (id) => document.getElementById(id);

function shape(name, attributes, text = "") {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  made.textContent = text;
  return made;
}

function marksOf(painting, [x, y, deck, marks]) {
  const shapes = [shape("use", { href: "#mark-floor", x, y })];
  for (const mark of marks) {
    const use = shape("use", { href: `#mark-${kindOf(mark)}`, x, y });
    const runsAcross = () => [-1, 1].some((dx) => squareAt(painting, [x + dx, y, deck]));
    if (DOORS.includes(mark) && runsAcross()) {
      use.setAttribute("transform", `rotate(90 ${x + 0.5} ${y + 0.5})`);
    }
    shapes.push(use);
    if (mark !== kindOf(mark)) shapes.push(shape("text", { x: x + 0.62, y: y + 0.98 }, mark[0]));
  }
  return shapes;
}

export class Sheet {
  frame = byId("sheet");
  svg = this.frame.querySelector("svg");
  zoom = ZOOMS.indexOf(matchMedia("(pointer: coarse)").matches ? 32 : 24);
  size = [0, 0];

  constructor(side) {
    this.side = side;
  }

  zoomBy(steps) {
    this.zoom = Math.max(0, Math.min(ZOOMS.length - 1, this.zoom + steps));
  }

  show(painting, deck, cursor, faults) {
    const scale = ZOOMS[this.zoom];
    const seen = [this.frame.clientWidth, this.frame.clientHeight];
    this.size = seen.map((pixels, axis) => {
      const last = Math.max(cursor[axis], ...painting.squares.map((square) => square[axis]));
      return Math.min(this.side, Math.max(last + MARGIN, Math.ceil(pixels / scale)));
    });
    const [width, height] = this.size;
    this.svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
    this.svg.setAttribute("width", width * scale);
    this.svg.setAttribute("height", height * scale);
    const on = (level) => painting.squares.filter((square) => square[2] === level);
    const drawn = (level) => on(level).flatMap((square) => marksOf(painting, square));
    byId("squares").replaceChildren(...drawn(deck));
    byId("beneath").replaceChildren(...drawn(deck ? deck - 1 : 1));
    const rings = faults.filter((square) => square[2] === deck);
    byId("faults").replaceChildren(
      ...rings.map(([x, y]) => shape("circle", { cx: x + 0.5, cy: y + 0.5, r: 0.7 })),
    );
    byId("cursor").setAttribute("x", cursor[0]);
    byId("cursor").setAttribute("y", cursor[1]);
  }

  under({ clientX, clientY }) {
    const { left, top } = this.svg.getBoundingClientRect();
    return this.within([clientX - left, clientY - top].map((n) => Math.floor(n / ZOOMS[this.zoom])));
  }

  within(cell) {
    return cell.map((n, axis) => Math.max(0, Math.min(this.size[axis] - 1, n)));
  }

  revealCursor() {
    byId("cursor").scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}

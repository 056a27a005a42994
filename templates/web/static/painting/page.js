// The page on which a board is painted: its pointer, its keys, its buttons and its verdict.

import { Draft } from "./draft.js";
import * as paint from "./painting.js";
import { Sheet } from "./sheet.js";

const PAUSE_MS = 150;
const MORE_ROOM = 3;
const SIDED = ["entry", "deployment", "exit"];
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const byId = (id) => document.getElementById(id);
const easel = byId("easel");
const given = easel.dataset;
const fields = byId("keeping").elements;
const sheet = new Sheet(Number(given.side));
const draft = new Draft(given.file, JSON.parse(given.saved), given.stamp);

let deck = 0;
let cursor = [2, 2];
let faults = [];
let stroke = null;
let judged = { painting: null, timer: 0, asking: null };

const chosen = () => easel.querySelector("[name=brush]:checked").value;
const brush = () => (SIDED.includes(chosen()) ? `${byId("side").value} ${chosen()}`.trim() : chosen());
const shown = () => stroke?.painting ?? draft.now;

function dab(painting, cell) {
  if (chosen() === "scroll") return painting;
  return paint.painted(painting, [...cell, deck], brush(), sheet.side);
}

function tapped(painting, cell) {
  return chosen() === "floor" ? paint.withSquare(painting, [...cell, deck], []) : dab(painting, cell);
}

function showSheet() {
  sheet.show(shown(), deck, cursor, faults);
  const marks = paint.squareAt(shown(), [...cursor, deck])?.[3];
  const what = marks ? marks.join(", ").replaceAll("-", " ") || "floor" : "empty";
  const here = `Row ${cursor[1] + 1}, column ${cursor[0] + 1}: ${what}`;
  if (byId("here").textContent !== here) byId("here").textContent = here;
}

function show() {
  showSheet();
  const { now, state } = draft;
  const decks = Math.max(paint.deckCount(now), deck + 1);
  const options = Array.from({ length: decks }, (_, n) => new Option(`Deck ${n + 1}`, n));
  byId("deck").replaceChildren(...options);
  byId("deck").value = deck;
  byId("add-deck").disabled = decks >= Number(given.decks);
  byId("undo").setAttribute("aria-disabled", !state.past.length);
  byId("redo").setAttribute("aria-disabled", !state.future.length);
  byId("sided").hidden = !SIDED.includes(chosen());
  sheet.frame.classList.toggle("scrolling", chosen() === "scroll");
  if (fields.name.value !== now.name) fields.name.value = now.name;
  fields.style.value = now.style;
  fields.painting.value = JSON.stringify(now);
  fields.stamp.value = state.stamp;
  byId("unsaved").textContent = standing();
  judgeSoon();
}

function standing() {
  if (draft.isSaved) return given.file ? "Saved." : "";
  if (!draft.isKept) return "Not saved, and this browser cannot keep it. Save before you leave.";
  return "Not saved yet. This browser keeps your drawing until you do.";
}

function judgeSoon() {
  const painting = JSON.stringify({ ...draft.now, name: "" });
  if (painting === judged.painting) return;
  clearTimeout(judged.timer);
  judged.asking?.abort();
  judged = { painting, timer: setTimeout(judge, PAUSE_MS), asking: new AbortController() };
  byId("verdict").setAttribute("aria-busy", "true");
}

async function judge() {
  const { painting, asking } = judged;
  const verdict = byId("verdict");
  try {
    const body = new URLSearchParams({ painting });
    const answer = await fetch(given.verdict, { method: "POST", body, signal: asking.signal });
    if (!answer.ok) throw new Error(answer.statusText);
    const fresh = await answer.text();
    const wasOpen = verdict.querySelector("details")?.open;
    verdict.innerHTML = fresh;
    if (wasOpen) verdict.querySelector("details")?.setAttribute("open", "");
  } catch {
    if (asking.signal.aborted) return;
    verdict.textContent = "hulkgen does not answer, so the board is not checked. You can draw on.";
  }
  verdict.removeAttribute("aria-busy");
  faults = [...verdict.querySelectorAll("[data-square]")].map(squareOf);
  const summary = verdict.querySelector("[data-summary]")?.dataset.summary ?? "Not checked";
  if (byId("summary").textContent !== summary) byId("announcer").textContent = summary;
  byId("summary").textContent = summary;
  showSheet();
}

const squareOf = (fault) => fault.dataset.square.split(",").map(Number);

function makeRoom(dx, dy) {
  const fits = ([x, y]) => x + dx < sheet.side && y + dy < sheet.side;
  if (draft.now.squares.every(fits)) draft.change(paint.moved(draft.now, dx, dy));
}

sheet.svg.addEventListener("pointerdown", (event) => {
  if (event.button || !event.isPrimary || chosen() === "scroll") return;
  sheet.svg.setPointerCapture(event.pointerId);
  cursor = sheet.under(event);
  stroke = { painting: dab(draft.now, cursor), isTap: true };
  showSheet();
});

sheet.svg.addEventListener("pointermove", (event) => {
  if (!stroke || !event.isPrimary) return;
  for (const cell of paint.between(cursor, sheet.under(event))) {
    stroke = { painting: dab(stroke.painting, cell), isTap: false };
    cursor = cell;
  }
  showSheet();
});

for (const end of ["pointerup", "pointercancel"]) {
  sheet.svg.addEventListener(end, (event) => {
    if (!stroke || !event.isPrimary) return;
    if (end === "pointerup") draft.change(stroke.isTap ? tapped(draft.now, cursor) : stroke.painting);
    stroke = null;
    show();
  });
}

sheet.frame.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key in ARROWS) {
    const from = cursor;
    cursor = sheet.within(cursor.map((n, axis) => n + ARROWS[event.key][axis]));
    if (event.shiftKey) draft.change(dab(dab(draft.now, from), cursor));
  } else if ([" ", "Enter"].includes(event.key)) {
    draft.change(tapped(draft.now, cursor));
  } else if (["Delete", "Backspace"].includes(event.key)) {
    draft.change(paint.withSquare(draft.now, [...cursor, deck], null));
  } else {
    return;
  }
  event.preventDefault();
  show();
  sheet.revealCursor();
});

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.target === fields.name) return;
  if (key !== "z" && key !== "y") return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) draft.redo();
  else draft.undo();
  show();
});

const BUTTONS = {
  undo: () => draft.undo(),
  redo: () => draft.redo(),
  revert: () => draft.revert(),
  smaller: () => sheet.zoomBy(-1),
  larger: () => sheet.zoomBy(1),
  "room-left": () => makeRoom(MORE_ROOM, 0),
  "room-above": () => makeRoom(0, MORE_ROOM),
  "add-deck": () => (deck = paint.deckCount(draft.now)),
  "remove-deck": () => {
    draft.change(paint.withoutDeck(draft.now, deck));
    deck = Math.max(0, deck - 1);
  },
};

for (const [id, act] of Object.entries(BUTTONS)) {
  byId(id).addEventListener("click", () => {
    act();
    show();
  });
}

easel.addEventListener("change", () => {
  deck = Number(byId("deck").value);
  show();
});

byId("keeping").addEventListener("input", () => {
  draft.amend({ ...draft.now, name: fields.name.value, style: fields.style.value });
  show();
});

byId("keeping").addEventListener("submit", () => draft.handOver());

byId("verdict").addEventListener("click", ({ target }) => {
  const fault = target.closest("[data-square]");
  if (!fault) return;
  const [x, y, level] = squareOf(fault);
  [cursor, deck] = [[x, y], level];
  show();
  sheet.frame.focus();
  sheet.revealCursor();
});

if (given.refused) {
  draft.state.stamp = fields.stamp.value;
  draft.change({ ...JSON.parse(fields.painting.value), name: fields.name.value });
}
draft.follow(show);
addEventListener("resize", showSheet);
show();

// A painting with its undo and redo, kept in the browser and shared by its tabs.

import { isSame } from "./painting.js";

const MOST_STEPS = 100;
const STEPS_KEPT = [MOST_STEPS, 10, 0];
const SAVING = "board being saved";

const keyOf = (file) => `board ${file}`;

function stored(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

export class Draft {
  isKept = true;

  // `saved` and `stamp` are the file as it is now. `state.base` is the file as it was opened.
  constructor(file, saved, stamp) {
    Object.assign(this, { key: keyOf(file), saved, stamp });
    this.state = this.#handedOver() ?? stored(this.key) ?? { now: saved, past: [], future: [] };
    const { now, base } = this.state;
    if (!base || isSame(now, base) || isSame(now, saved)) this.revert();
  }

  get now() {
    return this.state.now;
  }

  get isSaved() {
    return isSame(this.now, this.state.base);
  }

  change(painting) {
    if (!isSame(painting, this.now)) {
      this.state.past = [...this.state.past, this.now].slice(-MOST_STEPS);
      this.state.future = [];
    }
    this.amend(painting);
  }

  // As `change`, but within the last step.
  amend(painting) {
    this.state.now = painting;
    this.#keep();
  }

  revert() {
    Object.assign(this.state, { base: this.saved, stamp: this.stamp });
    this.change(this.saved);
  }

  undo() {
    this.#step(this.state.past, this.state.future);
  }

  redo() {
    this.#step(this.state.future, this.state.past);
  }

  follow(changed) {
    addEventListener("storage", ({ key, newValue }) => {
      if (key !== this.key || !newValue) return;
      this.state = JSON.parse(newValue);
      changed();
    });
  }

  // Call this as the form is sent, since the drawing may come back as another file.
  handOver() {
    sessionStorage.setItem(SAVING, this.key);
  }

  // A drawing that was just saved as this file brings its undo, and leaves its old place clean.
  #handedOver() {
    const key = sessionStorage.getItem(SAVING);
    sessionStorage.removeItem(SAVING);
    const state = key && key !== this.key ? stored(key) : null;
    const { name } = this.saved;
    if (!state || !isSame({ ...state.now, name }, this.saved)) return null;
    localStorage.removeItem(key);
    const renamed = (painting) => ({ ...painting, name });
    return { now: this.saved, past: state.past.map(renamed), future: state.future.map(renamed) };
  }

  #step(from, to) {
    if (!from.length) return;
    to.push(this.now);
    this.amend(from.pop());
  }

  // When the browser's store is full, the drawing matters more than its undo.
  #keep() {
    this.isKept = STEPS_KEPT.some((most) => {
      const last = (steps) => steps.slice(Math.max(0, steps.length - most));
      const state = { ...this.state, past: last(this.state.past), future: last(this.state.future) };
      try {
        localStorage.setItem(this.key, JSON.stringify(state));
        return true;
      } catch {
        return false;
      }
    });
  }
}

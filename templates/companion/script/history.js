// A game is a seed and a list of taps. That is all that is saved, and undo drops the last tap.

const STORAGE_KEY = `hulkgen/1/${GAME.key}`;

const journal = { seed: newSeed(), taps: [], undone: [], saved: true };
let state;

// Taps from a damaged store are kept up to the first that makes no sense.
function replay() {
  state = freshState(journal.seed);
  for (const [place, tap] of journal.taps.entries()) {
    try {
      TAPS[tap.type](state, tap);
    } catch {
      journal.taps.length = place;
      journal.undone = [];
      return replay();
    }
  }
}

function load() {
  try {
    const { seed, taps, undone = [] } = JSON.parse(localStorage.getItem(STORAGE_KEY));
    if (typeof seed === "string" && Array.isArray(taps)) {
      Object.assign(journal, { seed, taps, undone: undone.filter((tap) => TAPS[tap?.type]) });
    }
  } catch {
    // Nothing is stored, or the browser will not say: this is a new game.
  }
  replay();
}

function save() {
  try {
    const { seed, taps, undone } = journal;
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ seed, taps, undone }));
    journal.saved = true;
  } catch {
    journal.saved = false;
  }
}

function record(tap) {
  // A note is one step to undo, not one for each letter.
  if (tap.type === "note" && journal.taps.at(-1)?.type === "note") journal.taps.pop();
  journal.taps.push({ ...tap, at: Date.now() });
  TAPS[tap.type](state, journal.taps.at(-1));
  save();
}

function takeBack() {
  const tap = journal.taps.pop();
  const clock = JSON.stringify(state.clock);
  const lapse = Math.max(0, Date.now() - tap.at);
  replay();
  if (tap.type === "start") {
    // Time that the clock has run stays spent. It is noted on the tap that began this turn.
    const turn = journal.taps.findLast(({ type }) => type === "next");
    turn.spent = (turn.spent ?? 0) + lapse;
  } else if (JSON.stringify(state.clock) !== clock) {
    // The mistake stopped or changed the clock, so the time since then is given back.
    for (const earlier of journal.taps) earlier.at += lapse;
  }
  replay();
  journal.undone.push(tap);
  save();
  return tap;
}

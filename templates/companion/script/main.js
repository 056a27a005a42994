// Wiring: a tap changes the state, the state is saved, and every panel is drawn again from it.

const SIDE_BY_SIDE = matchMedia("(min-width: 900px)");
const TICK_MILLISECONDS = 200;

function redraw() {
  if (marking.id && !inPlay(state, marking)) marking.id = null;
  showTurn();
  showPlay();
  showMap();
  showForces();
  showDebrief();
}

function tap(type, details = {}) {
  journal.undone = [];
  show($("toast"));
  record({ type, ...details });
  if (type === "next" || type === "restart") followTheTurn();
  redraw();
}

// Secrets are covered and Marines put down, and a draw is never left unseen on another panel.
function followTheTurn() {
  clearTimeout(peek.timeout);
  peek.side = marking.id = null;
  if (state.turn <= 1 || sideById(state.moving).blips) openPanel("play");
}

const describe = (tap) => say(`tap-${tap.type}`, { ...tap, ids: tap.ids?.join(", ") });

function undo() {
  if (!journal.taps.length) return;
  toast(say("undone", { what: describe(takeBack()) }), button(say("redo"), redo));
  redraw();
}

function redo() {
  const tap = journal.undone.pop();
  if (!tap) return;
  record(tap);
  toast(say("redone", { what: describe(tap) }));
  redraw();
}

// On a wide screen the map is always in view, beside the other panels.
function openPanel(name) {
  const wanted = name === "map" && SIDE_BY_SIDE.matches ? "play" : name;
  document.body.dataset.panel = wanted;
  for (const tab of $("tabs").children) {
    tab.setAttribute("aria-pressed", tab.dataset.panel === wanted);
  }
  $(wanted).scrollTo(0, 0);
}

const SHORTCUTS = {
  t: toggleClock,
  n: () => tap("next"),
  u: undo,
  r: redo,
  "+": () => $("zoom-in").click(),
  "=": () => $("zoom-in").click(),
  "-": () => $("zoom-out").click(),
  0: () => $("zoom-fit").click(),
  escape: () => marking.id && pickUp(marking.id),
};

function shortcut(event) {
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  if (!modified && !event.repeat && event.target !== $("note"))
    SHORTCUTS[event.key.toLowerCase()]?.();
}

function start() {
  load();
  save();
  for (const tab of $("tabs").children) tab.onclick = () => openPanel(tab.dataset.panel);
  $("restart").onclick = () => {
    tap("restart");
    toast(say("restarted"));
  };
  $("note")?.addEventListener("input", () => tap("note", { text: $("note").value }));
  SIDE_BY_SIDE.addEventListener("change", () => openPanel(document.body.dataset.panel));
  addEventListener("keydown", shortcut);
  for (const type of ["click", "keydown"]) addEventListener(type, allowSound, { capture: true });
  // The same mission in another tab is the same game.
  addEventListener("storage", ({ key }) => {
    if (key !== STORAGE_KEY) return;
    load();
    redraw();
  });
  watchMap();
  document.body.classList.add("live");
  openPanel("play");
  redraw();
  if (wasCounting) toast(say("allow-sound"));
  setInterval(() => wasCounting && showClock(), TICK_MILLISECONDS);
}

start();

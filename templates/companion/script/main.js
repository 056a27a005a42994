// Wiring: a tap changes the state, the state is saved, and every panel is drawn again from it.

const SIDE_BY_SIDE = matchMedia("(min-width: 900px)");
const HOME_PANEL = GAME.preview ? "briefing" : "play";
const TICK_MILLISECONDS = 200;

function redraw() {
  showDecks();
  if (GAME.preview) return;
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
  if (changesTurn({ type })) {
    ignoreSecondTap();
    followTheTurn();
  }
  redraw();
}

const changesTurn = ({ type }) => type === "next" || type === "restart";

// Secrets are covered and Marines put down, and a draw is never left unseen on another panel.
// The top of the panel is the moving side's, so it is never left scrolled away.
function followTheTurn() {
  coverPoints();
  marking.id = null;
  $("play").scrollTo(0, 0);
  if (state.turn <= 1 || sideById(state.moving).blips) openPanel("play");
}

const describe = (tap) => say(`tap-${tap.type}`, { ...tap, ids: tap.ids?.join(", ") });

function undo() {
  if (!journal.taps.length) return;
  const tap = takeBack();
  if (changesTurn(tap)) coverPoints();
  toast(say("undone", { what: describe(tap) }));
  redraw();
}

function redo() {
  const tap = journal.undone.pop();
  if (!tap) return;
  record(tap);
  if (changesTurn(tap)) coverPoints();
  toast(say("redone", { what: describe(tap) }));
  redraw();
}

// On a wide screen the map is always in view, beside the other panels.
function openPanel(name) {
  const wanted = name === "map" && SIDE_BY_SIDE.matches ? HOME_PANEL : name;
  document.body.dataset.panel = wanted;
  for (const tab of $("tabs").children) {
    tab.setAttribute("aria-pressed", tab.dataset.panel === wanted);
  }
  $(wanted).scrollTo(0, 0);
  if (!GAME.post) return;
  showTurn();
  if (wanted === "debrief") checkLedger();
}

const MAP_SHORTCUTS = {
  "+": () => $("zoom-in").click(),
  "=": () => $("zoom-in").click(),
  "-": () => $("zoom-out").click(),
  0: () => $("zoom-fit").click(),
};
const PLAY_SHORTCUTS = {
  t: toggleClock,
  n: () => tap("next"),
  u: undo,
  r: redo,
  escape: () => marking.id && pickUp(marking.id),
};
const SHORTCUTS = GAME.preview ? MAP_SHORTCUTS : { ...MAP_SHORTCUTS, ...PLAY_SHORTCUTS };

function shortcut(event) {
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  if (!modified && !event.repeat && event.target !== $("note"))
    SHORTCUTS[event.key.toLowerCase()]?.();
}

function reload() {
  load();
  redraw();
}

function watchGame() {
  load();
  save();
  $("restart").onclick = () => {
    tap("restart");
    toast(say("restarted"));
  };
  $("note")?.addEventListener("input", () => tap("note", { text: $("note").value }));
  $("note")?.addEventListener("keydown", ({ key, isComposing }) => {
    if (key !== "Enter" || isComposing) return;
    $("note").blur();
    if (isDebriefing() && maySend(standingLetter())) $("advance").firstChild.click();
  });
  for (const type of ["click", "keydown"]) addEventListener(type, allowSound, { capture: true });
  watchDoubleTaps();
  // The same mission in another tab is the same game, also for a page that Back brings out of sleep.
  addEventListener("storage", ({ key }) => key === STORAGE_KEY && reload());
  addEventListener("pageshow", ({ persisted }) => persisted && reload());
  document.addEventListener("visibilitychange", redraw);
  setInterval(() => wasCounting && showClock(), TICK_MILLISECONDS);
  if (GAME.post) watchOutbox();
}

function start() {
  for (const tab of $("tabs").children) tab.onclick = () => openPanel(tab.dataset.panel);
  SIDE_BY_SIDE.addEventListener("change", () => openPanel(document.body.dataset.panel));
  addEventListener("keydown", shortcut);
  watchMap();
  if (!GAME.preview) watchGame();
  document.body.classList.add("live");
  document.body.classList.toggle("preview", GAME.preview);
  openPanel(HOME_PANEL);
  redraw();
  if (wasCounting) toast(say("allow-sound"));
}

start();

// Choosing the players, the menu, and the cover between two people's turns.

const newSeed = () => String(crypto.getRandomValues(new Uint32Array(1))[0]);

function openDialog(id) {
  closeDialogs();
  $(id).showModal();
}

function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
}

// A dialog that must be answered comes back if Escape shuts it.
function insist(id, isNeeded) {
  $(id).oncancel = (event) => isNeeded() && event.preventDefault();
  $(id).onclose = () => isNeeded() && !document.querySelector("dialog[open]") && $(id).showModal();
}

function usualSeat(side) {
  if (side === GAME.sides[0]) return PERSON;
  return GAME.solo && side.levels.includes("solo") ? "solo" : ADVISER;
}

function seatField(side) {
  const name = (level) => (hasPhrase(`level-${level}`) ? say(`level-${level}`) : plainly(level));
  const options = [PERSON, ...side.levels].map((level) => new Option(name(level), level));
  const field = Object.assign(element("select", "", ...options), { id: `seat-${side.id}` });
  field.value = match?.seats[side.id] ?? usualSeat(side);
  const label = Object.assign(element("label", "", side.name), { htmlFor: field.id });
  return element("div", "field", label, field, element("small", "", side.goal));
}

// `trouble` is the phrase that says why a saved game was refused.
function showSetup(trouble) {
  $("seats").replaceChildren(...GAME.sides.map(seatField));
  $("trouble").hidden = !trouble;
  if (trouble) $("trouble").textContent = say(trouble);
  $("abandons").hidden = !match || Boolean(table.look.outcome);
  $("setup-cancel").hidden = !match;
  $("timed").closest("label").hidden = !GAME.sides.some((side) => side.timer);
  openDialog("setup");
}

async function begin(seats, timed, seed) {
  makeRoom();
  await stopTheGame();
  await openMatch({ seed, seats, timed, actions: [], marks: [] });
  save(match);
  await resume();
}

async function resume() {
  closeDialogs();
  table.busy = false;
  await working(settle);
}

function beginAsChosen() {
  const seats = Object.fromEntries(GAME.sides.map(({ id }) => [id, $(`seat-${id}`).value]));
  const seed = $("seed").value.trim() || newSeed();
  return once("begin", () => begin(seats, $("timed").checked, seed));
}

// A button that starts a game does nothing more until that game is on the screen.
async function once(id, job) {
  if ($(id).disabled) return;
  $(id).disabled = true;
  $(id)
    .closest("dialog")
    .addEventListener("close", () => ($(id).disabled = false), { once: true });
  await job();
}

// It ends when the next person has taken the screen.
function cover(side) {
  $("cover-text").textContent = say("cover", { side: sideOf(side).name });
  openDialog("cover");
  return new Promise((resolve) => {
    $("uncover").onclick = () => {
      $("uncover").onclick = null;
      closeDialogs();
      resolve();
    };
  });
}

function showMenu() {
  $("finish").disabled = table.busy || asked().ask !== "act";
  $("finish-game").disabled = $("finish").disabled;
  $("finish-game").hidden = !table.film.scene.decidedFor || isShared();
  $("seed-used").textContent = say("seed-used", match);
  $("whole-log").replaceChildren(...table.film.lines.map(logLine).reverse());
  openDialog("menu");
}

function showFault(key, detail = "") {
  table.busy = table.stopped = true;
  $("fault-text").textContent = `${say(key)} ${detail}`;
  if (!$("fault").open) openDialog("fault");
}

function watchDialogs() {
  insist("setup", () => !match);
  insist("cover", () => Boolean($("uncover").onclick));
  insist("fault", () => true);
  for (const name of ["pace", "replies", "placing"]) {
    $(name).value = settings[name];
    $(name).onchange = () => {
      settings[name] = $(name).value;
      saveSettings();
    };
  }
  for (const button of document.querySelectorAll("[data-closes]")) button.onclick = closeDialogs;
  $("begin").onclick = beginAsChosen;
  $("open-menu").onclick = $("aims").onclick = $("figures").onclick = showMenu;
  $("new-game").onclick = $("change-sides").onclick = () => showSetup();
  $("reload").onclick = () => location.reload();
  $("finish").onclick = $("finish-game").onclick = ({ target }) => {
    closeDialogs();
    delegate({ toTheEnd: target === $("finish-game") });
  };
  $("teach").onclick = () => {
    settings.taught = [];
    saveSettings();
    closeDialogs();
    draw();
  };
}

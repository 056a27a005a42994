// The end of a game: why it was won, who killed how many, and what to do next.

function endingText() {
  const { winner, ending, condition } = table.look.outcome;
  const fits = (each) =>
    each.winner === winner &&
    (!sideOf(winner) || (each.ending === ending && each.condition === condition));
  const found = GAME.endings.find(fits);
  return found ? `${found.text}.` : table.film.lines.at(-1).text;
}

function verdict() {
  const { winner } = table.look.outcome;
  if (!sideOf(winner)) return say(winner ? "verdict-draw" : "verdict-unfinished");
  const losers = people().filter((side) => areFoes(winner, side));
  if (losers.length && losers.length === people().length) return say("verdict-lost");
  if (people().length && !losers.length) return say("verdict-won");
  return say("verdict-side", { side: teamName(winner) });
}

function againstTheOutlook() {
  // The outlook's games have no withdrawal.
  const decisive = table.film.frames.find(({ event }) => table.film.events[event].do === "decided");
  const count = decisive?.turn ?? view().turn;
  const length = table.look.outcome.winner ? say("length", { count }) : "";
  if (!GAME.outlook) return length;
  const { chance, turns } = GAME.outlook;
  const [first, { winner }] = [GAME.sides[0], table.look.outcome];
  const likelihood = areFoes(first.id, winner) ? 1 - chance : chance;
  const remark = likelihood < 0.4 ? "upset" : likelihood > 0.6 ? "expected" : "even";
  const expected = say("outlook", { side: teamName(first.id), chance: percent(chance), count: turns });
  return [length, expected, sideOf(winner) && say(`outlook-${remark}`)].filter(Boolean).join(" ");
}

function tallyRow(piece) {
  const fate = say(hasPhrase(`fate-${piece.fate}`) ? `fate-${piece.fate}` : "fate-alive");
  const cells = [nameOf(piece), fate, String(piece.kills)].map((text) => element("td", "", text));
  return element("tr", piece.fate === "killed" ? "dead" : "", ...cells);
}

const namedModels = () => Object.keys(GAME.models).map(table.film.scene.piece);

function showEnding() {
  $("verdict").textContent = verdict();
  $("why").textContent = endingText();
  $("compared").textContent = againstTheOutlook();
  const place = ({ side }) => GAME.sides.indexOf(sideOf(side));
  const models = namedModels().sort((one, other) => place(one) - place(other) || other.kills - one.kills);
  $("tally").replaceChildren(...models.map(tallyRow));
  openDialog("ending");
  if (GAME.debrief) prepareDebrief();
}

function showReplay(isOn) {
  document.body.classList.toggle("replaying", isOn);
  closeDialogs();
  if (isOn) {
    $("log").replaceChildren();
    startReplay(table.film);
    stopAt(0);
    playOrPause();
  } else {
    stopReplay();
    showEnding();
  }
  drawOverlay();
}

// The game as a line of `simulate --log`.
function record() {
  const { seed } = match;
  return {
    seed,
    winner: table.look.outcome?.winner ?? null,
    turns: view().turn,
    events: table.film.events,
  };
}

function downloadRecord() {
  const file = new Blob([`${JSON.stringify(record())}\n`], { type: "application/json" });
  Object.assign(element("a", ""), {
    href: URL.createObjectURL(file),
    download: "game.jsonl",
  }).click();
}

function watchEnding() {
  $("again").onclick = () => once("again", () => begin(match.seats, match.timed, newSeed()));
  $("watch").onclick = () => showReplay(true);
  $("leave-replay").onclick = () => showReplay(false);
  $("download").onclick = downloadRecord;
}

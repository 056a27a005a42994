// A few prompts for a first game. Each shows when it first applies, until it is acted on or dismissed.

const hasBlips = () => ownPieces().some((piece) => piece.hides);
const isActing = () => asked().ask === "act";

const LESSONS = {
  walk: { applies: () => isActing() && choosing.offers.some(stanceOf), learntBy: "move" },
  attack: {
    applies: () =>
      choosing.offers.some(
        (offer) => isAttack(offer) && table.film.scene.pieceAt(squareFor(offer)) && !offer.area,
      ),
    learntBy: "shoot assault",
  },
  reply: { applies: isReplying, learntBy: "pass" },
  blips: { applies: () => isActing() && hasBlips(), learntBy: "reveal" },
  order: { applies: isActing, learntBy: "end" },
  overwatch: {
    applies: () => choosing.offers.some((offer) => deedOf(offer).do === "overwatch"),
    learntBy: "overwatch",
  },
};

function learn(names) {
  settings.taught = [...new Set([...settings.taught, ...names])];
  saveSettings();
}

function learnFrom(steps) {
  const name = $("lesson").dataset.name;
  if (name && steps.some((step) => LESSONS[name].learntBy.split(" ").includes(step.do)))
    learn([name]);
}

function drawLesson() {
  if (table.busy && asked().ask) return;
  const isDue = (name) => !settings.taught.includes(name) && LESSONS[name].applies();
  const name = (asked().ask && Object.keys(LESSONS).find(isDue)) || "";
  $("lesson").hidden = !name;
  $("lesson").dataset.name = name;
  if (name) $("lesson-text").textContent = say(`lesson-${name}`);
}

function watchLessons() {
  const dismiss = (names) => () => {
    learn(names());
    draw();
  };
  $("lesson-done").onclick = dismiss(() => [$("lesson").dataset.name]);
  $("lessons-off").onclick = dismiss(() => Object.keys(LESSONS));
}

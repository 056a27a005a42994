// Starting the page, with the game that was saved or else with the choice of players.

// In pixels a square: what a finger or a mouse needs, and how close a small screen starts.
const IS_TOUCHED = matchMedia("(pointer: coarse)").matches;
const [LEAST_SCALE, CLOSE_UP] = IS_TOUCHED ? [30, 36] : [22, 32];
const DOUBLE_TAP_MILLISECONDS = 350;

let lastTap = {};

// The second tap of a double tap would act again, on whatever the first had put there.
function ignoreDoubleTap(event) {
  const { x, y, timeStamp, detail: isByPointer } = event;
  if (!isByPointer) return;
  const isSoon = timeStamp - lastTap.timeStamp < DOUBLE_TAP_MILLISECONDS;
  const isInDialog = Boolean(event.target.closest("dialog button"));
  if ((lastTap.acted || isInDialog) && isSoon && Math.hypot(x - lastTap.x, y - lastTap.y) < SLIP) {
    return event.stopPropagation();
  }
  lastTap = { x, y, timeStamp, acted: isInDialog || Boolean(event.target.closest("#choices")) };
}

async function restore() {
  try {
    const saved = savedMatch();
    if (!saved) return showSetup();
    await openMatch(saved);
  } catch (error) {
    if (!(error instanceof Unusable || error instanceof Refused)) throw error;
    return showSetup(error instanceof Unusable ? error.message : "saved-damaged");
  }
  await resume();
}

addEventListener("unhandledrejection", ({ reason }) => {
  showFault("fault", `${reason} (${match?.seed ?? GAME.key})`);
});
addEventListener("storage", ({ key }) => key === GAME_KEY && showFault("other-tab"));
addEventListener("click", ignoreDoubleTap, true);
document.onkeydown = pressedInPlay;
$("undo").onclick = () => onceShown(undo);
$("hint").onclick = () => onceShown(askForHint, () => Boolean(choosing.hint));
$("next").onclick = () => onceShown(selectNext);
$("end").onclick = endOrPass;
$("choices").addEventListener("click", keepChoice, true);
$("table").classList.add("gliding");

loadSettings();
watchTheMap();
watchDialogs();
watchLessons();
watchEnding();
drawTable(table.film.scene);
startCamera(middleOf(GAME.floor[0]), LEAST_SCALE, CLOSE_UP);
setInterval(tick, TICK);
restore();

// The second half of a double tap must not count where it would undo the first, or where the first
// has changed what lies under the finger.

const DOUBLE_TAP_MILLISECONDS = 700;
const SWITCH_MILLISECONDS = 500;

let lastTap = null;
let guardedTap = null;

function ignoreSecondTap() {
  guardedTap = lastTap && { ...lastTap, reach: FINGER, lasts: DOUBLE_TAP_MILLISECONDS };
}

// A switch stays where it is, so a quick tap on its neighbour is meant.
function ignoreSecondTapOnSwitch() {
  if (!lastTap || guardedTap?.at === lastTap.at) return;
  guardedTap = { ...lastTap, reach: lastTap.control ? 0 : FINGER / 3, lasts: SWITCH_MILLISECONDS };
}

const once = (action) => () => {
  ignoreSecondTap();
  action();
};

const asSwitch = (action) => () => {
  action();
  ignoreSecondTapOnSwitch();
};

function screenTap(event) {
  // A key or a screen reader makes a click with no `detail`.
  const point = [event.clientX, event.clientY];
  const control = event.target.closest("button");
  lastTap = event.detail ? { point, control, at: event.timeStamp } : null;
  if (!lastTap || !guardedTap) return;
  const isSoon = lastTap.at - guardedTap.at <= guardedTap.lasts;
  const isSame = control && control === guardedTap.control;
  if (isSoon && (isSame || apart(point, guardedTap.point) < guardedTap.reach)) {
    event.stopPropagation();
    event.preventDefault();
  } else {
    guardedTap = null;
  }
}

// A held Enter would press a button over and over.
function screenKey(event) {
  lastTap = null;
  if (event.repeat && event.key === "Enter") event.preventDefault();
}

function watchDoubleTaps() {
  addEventListener("click", screenTap, { capture: true });
  addEventListener("keydown", screenKey, { capture: true });
}

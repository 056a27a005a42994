// Some taps change what lies under the finger, so the second of a double tap must not count.

const DOUBLE_TAP_MILLISECONDS = 700;

let lastTap = null;
let guardedTap = null;

function ignoreSecondTap() {
  guardedTap = lastTap;
}

const once = (action) => () => {
  ignoreSecondTap();
  action();
};

function screenTap(event) {
  // A key or a screen reader makes a click with no `detail`.
  const point = [event.clientX, event.clientY];
  const control = event.target.closest("button");
  lastTap = event.detail ? { point, control, at: event.timeStamp } : null;
  if (!lastTap || !guardedTap || lastTap.at - guardedTap.at > DOUBLE_TAP_MILLISECONDS) return;
  if (apart(point, guardedTap.point) < FINGER || (control && control === guardedTap.control)) {
    event.stopPropagation();
    event.preventDefault();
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

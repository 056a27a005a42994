// The sound at zero, and keeping the screen awake while the clock runs.

let audio = null;
let wakeLock = null;
let wakeLockRefused = false;

// A browser lets a page make sound only after a tap or a key.
function allowSound() {
  if (!GAME.sides.some((side) => side.timer) || !window.AudioContext) return;
  if (navigator.userActivation?.hasBeenActive === false) return;
  // Without this, an iPhone's mute switch silences the alarm.
  if (navigator.audioSession) navigator.audioSession.type = "playback";
  audio ??= new AudioContext();
  audio.resume();
}

function soundAlarm() {
  if (!audio) return;
  audio.resume();
  navigator.vibrate?.([400, 150, 400, 150, 400]);
  for (const delay of [0, 0.55, 1.1]) {
    const start = audio.currentTime + delay;
    const horn = new OscillatorNode(audio, { type: "square" });
    horn.frequency.setValueAtTime(880, start);
    horn.frequency.linearRampToValueAtTime(520, start + 0.4);
    horn.connect(new GainNode(audio, { gain: 0.25 })).connect(audio.destination);
    horn.start(start);
    horn.stop(start + 0.4);
  }
}

// A phone that went to sleep would stay silent at zero. It may take the lock back at any time.
function keepAwake(wanted) {
  if (!wanted) {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = null;
  } else if (navigator.wakeLock && !wakeLock) {
    wakeLock = requestWakeLock();
  }
}

// After a refusal it is next asked for when the clock starts again, or the page comes back in view.
function requestWakeLock() {
  wakeLockRefused = false;
  const request = navigator.wakeLock.request("screen").then(
    (lock) => {
      lock.addEventListener("release", () => {
        if (wakeLock === request) wakeLock = null;
      });
      return lock;
    },
    () => {
      wakeLockRefused = true;
      redraw();
    },
  );
  return request;
}

// A page at a home-network address is not a secure context, and has no wake lock.
const screenMaySleep = () => !navigator.wakeLock || wakeLockRefused;

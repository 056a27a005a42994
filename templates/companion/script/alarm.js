// The sound at zero, and keeping the screen awake while the clock runs.

let audio = null;
let wakeLock = null;

// A browser lets a page make sound only after a tap or a key.
function allowSound() {
  if (!GAME.sides.some((side) => side.timer) || !window.AudioContext) return;
  if (navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  audio.resume();
}

function soundAlarm() {
  if (!audio) return;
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

// A phone that went to sleep would stay silent at zero.
function keepAwake(wanted) {
  if (wanted) {
    wakeLock ??= navigator.wakeLock?.request("screen").catch(() => null);
  } else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = null;
  }
}

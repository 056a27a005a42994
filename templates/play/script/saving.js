// A game is its seed, its players and its actions. It is kept in the browser, and in the app too.

const PREFIX = "hulkgen/game/";
const GAME_KEY = PREFIX + GAME.key;
const SETTINGS_KEY = "hulkgen/playing";
const MOST_KEPT = 12;
const SEND_AFTER_MILLISECONDS = 300;

const settings = { pace: "1", replies: "matter", placing: "computer", taught: [] };
let unsent = null;
let sending = false;

class Unusable extends Error {}

function stored(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function store(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

function loadSettings() {
  try {
    const kept = JSON.parse(stored(SETTINGS_KEY));
    for (const name of ["pace", "replies", "placing"]) {
      if ([...$(name).options].some(({ value }) => value === kept[name]))
        settings[name] = kept[name];
    }
    settings.taught = [...kept.taught];
  } catch {
    // There are none yet, or they are damaged, so the usual ones stand.
  }
}

const saveSettings = () => store(SETTINGS_KEY, JSON.stringify(settings));

// FNV-1a, by which a game that was altered or cut short is noticed.
function checksum(text) {
  let hash = 0x811c9dc5;
  for (let n = 0; n < text.length; n++) hash = Math.imul(hash ^ text.charCodeAt(n), 0x01000193);
  return hash;
}

// A first line that any release can read, and by which the app lists it. Then the game.
function packed(match, { view, outcome }) {
  const body = JSON.stringify(match);
  const head = { release: GAME.release, at: Date.now(), sum: checksum(body) };
  Object.assign(head, { title: document.title, address: GAME.links.here, turn: view.turn });
  // A campaign's game is not done with until it is in the ledger.
  head.over = Boolean(outcome) && (!GAME.debrief || "forfeit" in match);
  return `${JSON.stringify(head)}\n${body}`;
}

function headOf(text) {
  try {
    return { at: 0, ...JSON.parse(text.slice(0, text.indexOf("\n"))) };
  } catch {
    return { at: 0 };
  }
}

const newestFirst = (one, other) => headOf(other).at - headOf(one).at;

// The newer of the browser's game and the app's, or null if there is neither.
function savedMatch() {
  const [text] = [stored(GAME_KEY), GAME.saved].filter(Boolean).sort(newestFirst);
  if (!text) return null;
  const [head, body] = [headOf(text), text.slice(text.indexOf("\n") + 1)];
  if (head.release && head.release !== GAME.release) throw new Unusable("saved-elsewhere");
  if (head.sum !== checksum(body)) throw new Unusable("saved-damaged");
  return JSON.parse(body);
}

function save(match, look = table.look) {
  const text = packed(match, look);
  const isKept = store(GAME_KEY, text);
  if (!GAME.links.keep) return ($("unsaved").hidden = isKept);
  unsent = text;
  if (!sending) send(isKept);
}

// One at a time, so that an older game never overtakes a newer.
async function send(isKeptHere) {
  sending = true;
  while (unsent !== null) {
    await pause(SEND_AFTER_MILLISECONDS);
    const sent = fetch(`${GAME.links.keep}?game=${GAME.key}`, { method: "POST", body: unsent });
    unsent = null;
    const response = await sent.catch(() => null);
    $("unsaved").hidden = isKeptHere || Boolean(response?.ok);
  }
  sending = false;
}

// A browser has room for only so many games, and the ones played longest ago give way.
function makeRoom() {
  if (!store(SETTINGS_KEY, JSON.stringify(settings))) return;
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  keys.sort((one, other) => newestFirst(stored(one), stored(other)));
  for (const key of keys.slice(MOST_KEPT)) localStorage.removeItem(key);
}

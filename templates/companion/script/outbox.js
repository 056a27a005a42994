// Sending the debrief to the app that served this page. A confirmed one is kept until the app has
// answered it, and the app takes the same debrief only once, so it is safe to send again.

const OUTBOX_KEY = `${STORAGE_KEY}/sent`;
const ANSWERS = ["preview", "recorded", "refused", "overtaken"];
const ANSWER_MILLISECONDS = 8000;
const RETRY_MILLISECONDS = 5000;

// `letter` is a report with the app's last answer to it, and whether the player has confirmed it.
const outbox = { letter: null, busy: false };

const wasRecorded = (letter) => ["recorded", "withdrawn"].includes(letter?.status);
const isAnswered = (letter) => ANSWERS.includes(letter.status) || wasRecorded(letter);
const isWaiting = (letter) => Boolean(letter?.confirmed) && !isAnswered(letter);

function loadLetter() {
  try {
    const letter = JSON.parse(localStorage.getItem(OUTBOX_KEY));
    outbox.letter = letter?.report && Array.isArray(letter.lines) ? letter : null;
  } catch {
    // The browser will not say, so nothing is waiting.
  }
}

function keepLetter(letter) {
  outbox.letter = letter;
  try {
    if (letter?.confirmed) localStorage.setItem(OUTBOX_KEY, JSON.stringify(letter));
    else localStorage.removeItem(OUTBOX_KEY);
  } catch {
    // It is still sent for as long as the page stays open.
  }
  redraw();
}

// The app's answer, or the reason that there is none.
async function post(report, confirm) {
  const patience = new AbortController();
  const timeout = setTimeout(() => patience.abort(), ANSWER_MILLISECONDS);
  try {
    const response = await fetch(GAME.post, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ ...report, confirm }),
      signal: patience.signal,
    });
    if (response.status === 403) return { status: "shut-out", lines: [] };
    const { status, lines, next } = await response.json();
    if (ANSWERS.includes(status) && Array.isArray(lines)) return { status, lines, next };
  } catch {
    // The network is down, or whatever answered was not the app.
  } finally {
    clearTimeout(timeout);
  }
  return { status: "unreachable", lines: [] };
}

async function askLedger() {
  const letter = { report: report(state), confirmed: false, status: "asking", lines: [] };
  keepLetter(letter);
  const answer = await post(letter.report, false);
  if (outbox.letter === letter) keepLetter({ ...letter, ...answer });
}

function confirmLetter() {
  keepLetter({ report: outbox.letter.report, confirmed: true, status: "sending", lines: [] });
  return deliver();
}

async function deliver() {
  const { letter } = outbox;
  if (!isWaiting(letter) || outbox.busy) return;
  outbox.busy = true;
  const answer = await post(letter.report, true);
  outbox.busy = false;
  // A debrief that arrived just as the player called it back is in the ledger all the same.
  if (outbox.letter !== letter && answer.status !== "recorded") return;
  keepLetter({ ...letter, ...answer });
  if (isAnswered(answer) && !isOpen("debrief")) {
    toast(say(`sent-${answer.status}`));
  }
}

// A recorded result can be undone in the app, and redone, while this page is open.
async function checkLedger() {
  const { letter } = outbox;
  if (!wasRecorded(letter) || document.hidden) return;
  const answer = await post(letter.report, false);
  if (outbox.letter !== letter || !["recorded", "preview", "overtaken"].includes(answer.status))
    return;
  const status = answer.status === "recorded" ? "recorded" : "withdrawn";
  const isWanted = answer.status === "preview";
  keepLetter({ ...letter, status, isWanted, lines: isWanted ? [] : answer.lines });
}

function watchOutbox() {
  loadLetter();
  addEventListener("online", deliver);
  addEventListener("storage", ({ key }) => {
    if (key !== OUTBOX_KEY) return;
    loadLetter();
    redraw();
  });
  setInterval(deliver, RETRY_MILLISECONDS);
  setInterval(() => isOpen("debrief") && checkLedger(), RETRY_MILLISECONDS);
  document.addEventListener("visibilitychange", checkLedger);
  deliver();
  checkLedger();
}

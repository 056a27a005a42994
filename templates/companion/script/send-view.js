// The debrief's last step when the app serves the page: look at what follows, confirm, and send.

const isCurrent = (letter) =>
  !stillNeeded(state) && JSON.stringify(letter.report) === JSON.stringify(report(state));

// What the tap brings is longer than the button, so it is scrolled into sight once it has come.
function sendButton(content, action, kind) {
  const press = async () => {
    await action();
    $("record").scrollIntoView({ block: "nearest" });
  };
  return button(content, once(press), { kind });
}

// What was not confirmed lapses as soon as the game differs from it.
function standingLetter() {
  const { letter } = outbox;
  return letter && (isWaiting(letter) || wasRecorded(letter) || isCurrent(letter)) ? letter : null;
}

function maySend(letter) {
  if (wasRecorded(letter)) return letter.isWanted || !isCurrent(letter);
  return !letter || letter.status === "refused";
}

// Once the winner is known, the next step takes the place of End turn, where a thumb expects it.
function sendingStep() {
  const letter = standingLetter();
  const inDock = (content, action) => sendButton(content, action, "primary");
  if (maySend(letter)) {
    const showWhy = () => toast(say(stillNeeded(state)));
    return stillNeeded(state) ? button(say("send"), showWhy) : inDock(say("send"), askLedger);
  }
  if (!letter.confirmed && ["preview", "unreachable", "shut-out"].includes(letter.status)) {
    return inDock([icon("tick"), say("confirm")], confirmLetter);
  }
  const hasEnded = isAnswered(letter) && campaignLink(letter.next);
  return hasEnded || button(say("kept-sending"), null, { off: true });
}

function letterText(letter) {
  const { status, lines } = letter;
  const title = say(isWaiting(letter) ? `kept-${status}` : `sent-${status}`);
  return html(
    "div",
    { class: `letter-${status}`, role: "status" },
    html("p", {}, html("strong", {}, title)),
    lines.map((line) => html("p", {}, String(line))),
  );
}

function ownSummary({ winner, dead = [] }) {
  const { name } = GAME.winners.find(({ id }) => id === winner);
  return html("p", {}, say("summary", { winner: name, dead: dead.join(", ") || say("nobody") }));
}

function campaignLink(next) {
  const link = html("a", { class: "onward", href: next }, say("to-campaign"), icon("next"));
  return Boolean(next) && link.origin === location.origin && link;
}

function letterControls(letter) {
  const drop = (phrase) => sendButton(say(phrase), () => keepLetter(null), "wide quiet");
  const ifChanged = (phrase) => !isCurrent(letter) && hint(say(phrase));
  if (isWaiting(letter)) {
    return [ownSummary(letter.report), ifChanged("changed-since"), drop("call-back")];
  }
  if (letter.status === "asking" || letter.status === "refused") return null;
  if (wasRecorded(letter)) {
    const changed = letter.status === "recorded" && ifChanged("changed-after");
    return [changed, maySend(letter) && campaignLink(letter.next)];
  }
  if (letter.status === "overtaken") return drop("try-again");
  return [!isAnswered(letter) && ownSummary(letter.report), drop("not-yet")];
}

function sendingControls() {
  const letter = standingLetter();
  if (letter) return [letterText(letter), letterControls(letter)];
  return hint(say(stillNeeded(state) ?? "ready-to-send"));
}

// The debrief's last step when the app serves the page: look at what follows, confirm, and send.

const isCurrent = (letter) =>
  !stillNeeded(state) && JSON.stringify(letter.report) === JSON.stringify(report(state));

// What the tap brings is longer than the button, so it is scrolled into sight once it has come.
function sendButton(content, action, kind = "wide primary") {
  const press = async () => {
    await action();
    $("record").scrollIntoView({ block: "nearest" });
  };
  return button(content, once(press), { kind });
}

function readyToSend() {
  const needed = stillNeeded(state);
  return needed ? hint(say(needed)) : sendButton(say("send"), askLedger);
}

function letterText({ status, confirmed, lines }) {
  const title = say(confirmed && !ANSWERS.includes(status) ? `kept-${status}` : `sent-${status}`);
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
  const changed = !isCurrent(letter) && hint(say("changed-since"));
  if (isWaiting(letter)) return [ownSummary(letter.report), changed, drop("call-back")];
  if (letter.status === "asking") return null;
  if (letter.status === "recorded") {
    return [changed && [hint(say("changed-after")), readyToSend()], campaignLink(letter.next)];
  }
  if (letter.status === "refused") return readyToSend();
  if (letter.status === "overtaken") return [campaignLink(letter.next), drop("try-again")];
  return [
    !isAnswered(letter) && ownSummary(letter.report),
    sendButton([icon("tick"), say("confirm")], confirmLetter),
    drop("not-yet"),
  ];
}

// What was not confirmed lapses as soon as the game differs from it.
function sendingControls() {
  const { letter } = outbox;
  const stands =
    isWaiting(letter) || letter?.status === "recorded" || (letter && isCurrent(letter));
  return stands ? [letterText(letter), letterControls(letter)] : readyToSend();
}

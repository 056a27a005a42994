// The cards for command points, which stay secret until a player peeks.

const PEEK_MILLISECONDS = 3000;
const peek = { side: null, timeout: null };

function togglePeek(side) {
  clearTimeout(peek.timeout);
  peek.side = peek.side === side ? null : side;
  if (peek.side) peek.timeout = setTimeout(() => togglePeek(side), PEEK_MILLISECONDS);
  redraw();
}

function coverPoints() {
  clearTimeout(peek.timeout);
  peek.side = null;
}

// The Spend button looks the same with no points left, or it would give the secret away.
function pointsInHand(side) {
  const { roll, bonus, points, spent, last } = commandPoints(state, side);
  const shown = GAME.solo || peek.side === side.id;
  const spend = () => (spent < points ? tap("spend", { side: side.id }) : toast(say("no-points")));
  const added = bonus ? ` ${bonus < 0 ? "−" : "+"} ${Math.abs(bonus)}` : "";
  const rolled = shown ? say("rolled", { roll: roll + added }) : say("secret-roll", { added });
  const peekButton = () =>
    button([icon("eye"), say("peek")], () => togglePeek(side.id), { pressed: shown });
  return [
    html(
      "div",
      { class: "figures" },
      figure(shown ? Math.max(0, points - spent) : "?", say("points-left")),
      figure(spent, say("points-spent")),
    ),
    html("div", { class: "row" }, !GAME.solo && peekButton(), button(say("spend"), spend)),
    mayDrawAgain(state, side) &&
      button(say("draw-again"), () => tap("redraw", { side: side.id }), { kind: "wide" }),
    state.command[side.id].redrawn && hint(say("drawn-again")),
    hint(last && !GAME.solo ? `${rolled} ${say("last-points", last)}` : rolled),
  ];
}

function commandCard(side) {
  return card(
    "command",
    say("command-points", { side: side.name }),
    side.commanders.length > 0 &&
      choices(
        say("ask-commanders", { count: side.commanders.length }),
        side.commanders,
        (id) => state.commanders[side.id].includes(id),
        (id) => tap("commander", { side: side.id, id }),
      ),
    hasPoints(state, side) && pointsInHand(side),
  );
}

// The others' points are below, to be spent in answer to the side that is moving.
function waitingCommandCards() {
  const waiting = (side) =>
    side.id !== state.moving && state.command[side.id] && hasPoints(state, side);
  return GAME.sides.filter(waiting).map(commandCard);
}

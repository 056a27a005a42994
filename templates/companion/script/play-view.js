// The Play panel: setting up, command points, kills and the mission's tracks.

const PEEK_MILLISECONDS = 3000;
const peek = { side: null, timeout: null };

function togglePeek(side) {
  clearTimeout(peek.timeout);
  peek.side = peek.side === side ? null : side;
  if (peek.side) peek.timeout = setTimeout(() => togglePeek(side), PEEK_MILLISECONDS);
  redraw();
}

function tieChoices() {
  const { tied, wanted } = GAME.nearest;
  return choices(
    say("ask-ties", { count: wanted }),
    tied.map((id) => ({ id })),
    (id) => declaredTies(state).includes(id),
    (id) => tap("tie", { id }),
  );
}

function setUpCard() {
  const securable = GAME.entries.filter((entry) => entry.securable);
  const rivals = GAME.sides.filter((side) => !side.blips && side.first_turn <= 1);
  return card(
    "set-up",
    say("objective"),
    GAME.objective.map((text) => html("p", {}, text)),
    GAME.nearest?.wanted > 0 && tieChoices(),
    GAME.most_secured !== null &&
      securable.length > 0 &&
      choices(
        say("ask-secured", { count: GAME.most_secured }),
        securable,
        (id) => state.secured.includes(id),
        (id) => secure(securable.find((entry) => entry.id === id)),
      ),
    rivals.length > 1 &&
      choices(
        say("ask-first"),
        rivals,
        (id) => id === state.first,
        (side) => tap("first", { side }),
      ),
    button([icon("briefing"), say("read-briefing")], () => openPanel("briefing"), { kind: "wide" }),
  );
}

// The Spend button looks the same with no points left, or it would give the secret away.
function commandCard(side) {
  const { roll, bonus, points, spent, last } = state.command[side.id];
  const shown = GAME.solo || peek.side === side.id;
  const spend = () => (spent < points ? tap("spend", { side: side.id }) : toast(say("no-points")));
  const added = bonus ? ` ${bonus < 0 ? "−" : "+"} ${Math.abs(bonus)}` : "";
  const rolled = shown ? say("rolled", { roll: roll + added }) : say("secret-roll", { added });
  const peekButton = () =>
    button([icon("eye"), say("peek")], () => togglePeek(side.id), { pressed: shown });
  return card(
    "command",
    say("command-points", { side: side.name }),
    html(
      "div",
      { class: "figures" },
      figure(shown ? points - spent : "?", say("points-left")),
      figure(spent, say("points-spent")),
    ),
    html("div", { class: "row" }, !GAME.solo && peekButton(), button(say("spend"), spend)),
    hint(last && !GAME.solo ? `${rolled} ${say("last-points", last)}` : rolled),
  );
}

const killsStepper = () =>
  stepper(say("kills"), state.kills, Infinity, (count) => tap("kills", { count }));

function trackCard({ label, boxes }, track) {
  const tickBox = (caption, place) => {
    const box = `${track}/${place}`;
    const pressed = state.ticks.includes(box);
    const name = say("box", { label, number: place + 1, caption });
    return button(
      [caption || place + 1, pressed && icon("tick")],
      () => tap("tick", { box, name }),
      {
        pressed,
        label: name,
      },
    );
  };
  return card("track", label, html("div", { class: "choices" }, boxes.map(tickBox)));
}

function showPlay() {
  const started = state.turn > 0;
  const limit = GAME.turn_limit ?? Infinity;
  const warning = (text) => html("p", { class: "card warning" }, text);
  const drawing = (side) => !started || side.id === state.moving;
  show(
    $("play-cards"),
    !journal.saved && warning(say("not-saved")),
    state.turn >= limit && warning(say(state.turn === limit ? "last-turn" : "past-last-turn")),
    !started && setUpCard(),
    BLIP_SIDES.filter(drawing).map(drawCard),
    GAME.sides.filter((side) => state.command[side.id]).map(commandCard),
    BLIP_SIDES.map(stockCard),
    started && GAME.tracks.map(trackCard),
  );
}

// The Play panel: setting up, models that are still to come on, and the mission's tracks.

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
    GAME.twists.map(({ name, text }) => html("p", {}, html("strong", {}, `${name}. `), text)),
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

// Those who came on in this turn stay in the list, so that no button moves under a finger.
function waitingCard(side) {
  const waiting = waitingModels(state, side);
  if (!waiting.length) return null;
  const chip = (model) => {
    const pressed = inPlay(state, model);
    const toggle = () => tap("status", { ids: [model.id], status: pressed ? "away" : "in" });
    return button(model.badge, toggle, { label: say("comes-on", model), pressed });
  };
  const count = side.models_a_turn;
  return card(
    "waiting",
    say("waiting", { side: side.name }),
    hint(say(count ? "tap-arrivals-most" : "tap-arrivals", { count })),
    html("div", { class: "roster" }, waiting.map(chip)),
  );
}

function walkOnCard(side) {
  const rows = walkOnPlaces(state, side).map((arrival) => {
    const { badge, title, gear } = arrival.model;
    return arrivalRow("blip", badge, `${title}: ${gear}`, destination(arrival));
  });
  if (!rows.length) return null;
  const reminder = !state.walkOn.scene && markingReminder();
  return card("draw", say("reinforcements"), html("ol", { class: "arrivals" }, rows), reminder);
}

// The solo sheet's table, at hand in the enemy's turn.
function ordersCard({ title, rows }) {
  const order = ([when, then]) => html("li", {}, `${when}. `, html("strong", {}, then));
  return card("orders", title, html("ol", {}, rows.map(order)));
}

function jettisonCard() {
  const jettison = () => tap("jettison");
  return card(
    "jettison",
    say("jettison"),
    button(say("do-jettison", GAME.jettison), jettison, {
      kind: "wide",
      pressed: state.jettisoned,
    }),
    hint(say(state.jettisoned ? "jettisoned" : "jettison-effect")),
  );
}

const FOLLOWED = {
  turn: () => state.turn,
  "turns-ended": () => state.turn - 1,
  "models-out": () =>
    modelsOf(GAME.sides[0]).filter(({ id }) => state.models[id].status === "away").length,
};

// A track of something that the page counts already is filled from that count.
function followingTrackCard({ label, boxes, follows }) {
  const count = FOLLOWED[follows]();
  const box = (caption, place) =>
    html(
      "li",
      { class: place < count ? "ticked" : null },
      caption || place + 1,
      place < count && icon("tick"),
    );
  return card(
    "track",
    label,
    html("ol", { class: "boxes", "aria-label": `${label}: ${count}` }, boxes.map(box)),
    follows === "models-out" && hint(say("mark-out")),
  );
}

function trackCard({ label, boxes, follows }, track) {
  if (follows === "kills") return null;
  if (follows) return followingTrackCard({ label, boxes, follows });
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

function turnCards(side) {
  return [
    side.blips && drawCard(side),
    rollsForPoints(side) && commandCard(side),
    isTimed(state) && screenMaySleep() && html("p", { class: "card hint" }, say("may-sleep")),
    state.walkOn ? walkOnCard(side) : waitingCard(side),
    waitingCommandCards(),
    GAME.jettison && jettisonCard(),
    COUNTS_KILLS && killsCard(),
    side.run_by_rules && GAME.solo?.orders && ordersCard(GAME.solo.orders),
  ];
}

const isWipedOut = (state) =>
  GAME.sides.some(
    (side) =>
      side.squads.length > 0 && modelsOf(side).every(({ id }) => state.models[id].status === "dead"),
  );

function debriefButton() {
  const open = once(() => openPanel("debrief"));
  return button([icon("debrief"), say("to-debrief")], open, { kind: "wide primary" });
}

function showPlay() {
  const started = state.turn > 0;
  const limit = GAME.turn_limit ?? Infinity;
  const warning = (text) => html("p", { class: "card warning" }, text);
  show(
    $("play-cards"),
    !journal.saved && warning(say("not-saved")),
    state.turn >= limit && warning(say(state.turn === limit ? "last-turn" : "past-last-turn")),
    (state.turn > limit || state.winner || isWipedOut(state)) && debriefButton(),
    started && leadingTwistCards(),
    started ? turnCards(sideById(state.moving)) : [setUpCard(), BLIP_SIDES.map(drawCard)],
    BLIP_SIDES.map(stockCard),
    started && otherTwistCards(),
    started && GAME.tracks.map(trackCard),
  );
}

// Kills: one total, of which any part can be credited to the models that made them.

const COUNTS_KILLS = BLIP_SIDES.length > 0 || GAME.kills_to_win !== null || asks("kills");

function killsTotal() {
  const { kills: before = 0, boards = 0 } = GAME.debrief ?? {};
  const change = (count) => tap("kills", { count });
  const count = before + state.kills;
  return [
    stepper(say("kills"), state.kills, Infinity, change, { least: creditedKills(state) }),
    GAME.kills_to_win !== null && hint(killsStillNeeded()),
    (boards > 0 || before > 0) && hint(say(boards ? "run-kills" : "campaign-kills", { count })),
  ];
}

function killsStillNeeded() {
  const count = GAME.kills_to_win - state.kills;
  return say(count > 0 ? "kills-needed" : "kills-enough", { count, goal: GAME.kills_to_win });
}

function killsCard() {
  const chip = ({ id, name }) => {
    const { kills, status } = state.models[id];
    return button([id, html("small", {}, kills)], () => tap("kill", { id }), {
      kind: status,
      label: say("kill-by", { id, name, count: kills }),
    });
  };
  return card(
    "kills",
    say("kills-of", { side: GAME.sides[0].name }),
    hint(say("tap-killer")),
    html("div", { class: "roster" }, modelsOf(GAME.sides[0]).map(chip)),
    killsTotal(),
  );
}

// The list is long, so it stays folded until it is wanted.
let crediting = false;

function killsByModel() {
  const row = ({ id, name }) =>
    stepper(
      `${id} ${name}`,
      state.models[id].kills,
      Infinity,
      (count) => tap("credit", { id, count }),
      {
        name: say("kills-by", { id }),
      },
    );
  const count = state.kills - creditedKills(state);
  const credited = modelsOf(GAME.sides[0])
    .filter(({ id }) => state.models[id].kills > 0)
    .map(({ id, name }) => say("credited", { id, name, count: state.models[id].kills }));
  const toggle = () => {
    crediting = !crediting;
    redraw();
  };
  return card(
    "credits",
    say("who-killed"),
    button(say("credit-kills"), toggle, { kind: "wide", pressed: crediting }),
    crediting && modelsOf(GAME.sides[0]).map(row),
    !crediting && credited.length > 0 && html("p", {}, credited.join(", ")),
    count > 0 && hint(say("uncredited", { count })),
  );
}

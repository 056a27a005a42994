// The Forces panel: who is still in play, and the ammunition and psi that each has left.

// A model never holds more than `most` shots: what he came with, or can carry away from a cache.
function supplyRows(model, { label, load, most, restocks }, supply) {
  const { id } = model;
  const { loaded, reloads } = state.models[id].supplies[supply];
  const name = `${id} ${label}`;
  const change = (type) => (count) => tap(type, { id, supply, name, count });
  const mostReloads = Math.min(Math.floor((most - loaded) / load), most / load - 1);
  return [
    stepper(label, loaded, Math.min(load, most - reloads * load), change("shots"), { name }),
    restocks &&
      stepper(say("reloads"), reloads, mostReloads, change("reloads"), {
        name: say("reloads-of", { name }),
      }),
    most > load &&
      button(
        [icon("reload"), say("reload", { count: reloads })],
        () => tap("reload", { id, supply, name }),
        {
          label: say("reload-what", { name, count: reloads }),
          off: reloads === 0 || loaded === load,
        },
      ),
  ];
}

function modelRow(model) {
  const { id } = model;
  const { status, whenAlive, psi } = state.models[id];
  const otherwise = { away: "in", dead: whenAlive };
  const toggle = (wanted) =>
    button(
      icon(wanted),
      () => tap("status", { ids: [id], status: status === wanted ? otherwise[wanted] : wanted }),
      {
        kind: wanted,
        label: say(`mark-${wanted}`, { id }),
        pressed: status === wanted,
      },
    );
  const detail = status === "in" ? model.gear : say(`is-${status}`);
  const changePsi = (count) => tap("psi", { id, count });
  return html(
    "li",
    { class: `model ${status}` },
    html(
      "div",
      { class: "who" },
      html("b", { class: model.leader ? "badge leader" : "badge" }, model.badge),
      html(
        "span",
        {},
        html("strong", {}, model.name),
        html("small", {}, `${model.title} · ${detail}`),
      ),
      toggle("away"),
      toggle("dead"),
    ),
    status !== "dead" && [
      model.supplies.map((supply, place) => supplyRows(model, supply, place)),
      model.psi > 0 &&
        stepper(say("psi"), psi, model.psi, changePsi, { name: `${id} ${say("psi")}` }),
    ],
  );
}

function squadCard(squad) {
  const ids = squad.models.map(({ id }) => id).filter((id) => state.models[id].status === "away");
  const bringOn = once(() => tap("status", { ids, status: "in" }));
  return card(
    "squad",
    [say("squad", squad), squad.name || squad.title].filter(Boolean).join(": "),
    html("ul", {}, squad.models.map(modelRow)),
    ids.length > 1 && button(say("bring-on", squad), bringOn, { kind: "wide" }),
  );
}

function headCount(side) {
  const count = (status) =>
    modelsOf(side).filter(({ id }) => state.models[id].status === status).length;
  return html(
    "div",
    { class: "figures" },
    figure(count("in"), say("is-in")),
    figure([icon("away"), count("away")], say("is-away")),
    figure([icon("dead"), count("dead")], say("is-dead")),
    side.timer && figure(clockText(1000 * nextTurnSeconds(state, side)), say("a-turn")),
  );
}

function showForces() {
  const sides = GAME.sides.filter((side) => side.squads.length);
  const cards = (side) => [
    card("force", side.name, headCount(side), side.timer && hint(side.timer.text)),
    side.squads.map(squadCard),
  ];
  show($("forces"), sides.map(cards));
}

// The cards for a side that arrives as blips: this turn's draw, and what is left.

function counterMeaning(side, counter) {
  if (side.blips.letters[counter]) return side.blips.letters[counter];
  return /^\d+$/.test(counter) ? say("models", { count: Number(counter) }) : say("see-tables");
}

function destination({ entry, ties }) {
  if (!entry) return say("blip-lost");
  if (entry.steps === null) return say("nearest-entry");
  const place = say("at-entry", { id: entry.id, count: entry.steps });
  return ties.length ? say("or-entries", { place, ties: ties.join(", ") }) : place;
}

function arrivalRow(kind, face, title, detail) {
  const words = html("span", {}, html("strong", {}, title), html("small", {}, detail));
  return html("li", { class: kind }, html("b", { class: "counter" }, face), words);
}

function ambushRow(draw) {
  if (!draw.real)
    return arrivalRow("false-alarm", "!", say("false-alarm"), say("false-alarm-cost"));
  const count = ambushSquares(state).length;
  let where = say(count ? "ambush-squares" : "ambush-lost", { count });
  if (!markedMarines(state).length) where = say("ambush-rule");
  return arrivalRow("ambush", "!", say("ambush"), where);
}

function soloDraw(side, draw) {
  const rows = arrivals(state, side).map((arrival) =>
    arrivalRow(
      arrival.entry ? "blip" : "lost",
      arrival.counter,
      counterMeaning(side, arrival.counter),
      destination(arrival),
    ),
  );
  if (draw.ambush) rows.unshift(ambushRow(draw));
  if (!rows.length) return html("p", {}, say("nothing-arrives"));
  const count = markedMarines(state).length;
  const present = MODELS.filter((model) => inPlay(state, model)).length;
  return [
    html("ol", { class: "arrivals" }, rows),
    count < present && hint(say(count ? "some-marked" : "none-marked", { count, present })),
  ];
}

function chosenDraw(side, draw) {
  const change = (blips, ambush) => tap("draw", { side: side.id, blips, ambush });
  const toggleAmbush = () => change(draw.blips + draw.ambush, !draw.ambush);
  return [
    stepper(say("blips-taken"), draw.blips, mostBlips(draw), (blips) => change(blips, draw.ambush)),
    draw.mayAmbush &&
      button(say("take-ambush"), toggleAmbush, { kind: "wide", pressed: draw.ambush }),
  ];
}

function drawCard(side) {
  const { draw } = state.blips[side.id];
  if (state.turn === 0 && !draw.allowed) return null;
  return card(
    "draw",
    say(state.turn ? "reinforcements" : "starting-blips"),
    GAME.solo ? soloDraw(side, draw) : chosenDraw(side, draw),
    draw.roll && hint(say("rolled", draw)),
  );
}

function stockCard(side) {
  const { used, ambushes } = state.blips[side.id];
  const { total, ambush } = side.blips;
  const counted = (limit, left, spent, what) =>
    limit === null ? figure(spent, say(`${what}-used`)) : figure(left, say(`${what}-left`));
  return card(
    "stock",
    side.name,
    side === BLIP_SIDES[0] && state.turn > 0 && killsStepper(),
    html(
      "div",
      { class: "figures" },
      counted(total, blipsLeft(state, side), used, "blips"),
      ambush !== 0 && counted(ambush, ambushesLeft(state, side), ambushes, "ambushes"),
    ),
  );
}

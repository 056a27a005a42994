// The cards for a side that arrives as blips: this turn's draw, and what is left.

function counterMeaning({ blips }, counter) {
  const count = blips.sizes[counter];
  return blips.letters[counter] ?? (count ? say("models", { count }) : say("see-tables"));
}

function withDeck(place, square) {
  return GAME.decks.length > 1 ? say("on-deck", { place, number: square[2] + 1 }) : place;
}

function destination({ entry, ties }) {
  if (!entry) return say("blip-lost");
  if (entry.steps === null) return say("nearest-entry");
  const named = ({ id, square }) => withDeck(id, square);
  const place = say("at-entry", { id: named(entry), count: entry.steps });
  return ties.length ? say("or-entries", { place, ties: ties.map(named).join(", ") }) : place;
}

function ambushPlaces(scene) {
  if (!scene.marines.length) return say("ambush-rule");
  const squares = ambushSquares(scene).map((number) => GROUND.squares[number]);
  if (!squares.length) return say("ambush-lost");
  const place = say("ambush-squares", { count: squares.length });
  if (GAME.decks.length === 1) return place;
  const decks = [...new Set(squares.map(([, , deck]) => deck + 1))].sort();
  return say("on-decks", { place, count: decks.length, numbers: decks.join(", ") });
}

function arrivalRow(kind, face, title, detail) {
  const words = html("span", {}, html("strong", {}, title), html("small", {}, detail));
  return html("li", { class: kind }, html("b", { class: "counter" }, face), words);
}

function ambushRow(draw) {
  if (!draw.real)
    return arrivalRow("false-alarm", "!", say("false-alarm"), say("false-alarm-cost"));
  return arrivalRow("ambush", "!", say("ambush"), ambushPlaces(sceneOf(state, draw)));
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
  const placed = rows.length > 0 || draw.real;
  if (draw.ambush) rows.unshift(ambushRow(draw));
  for (const { counter, square } of draw.lair) {
    const where = withDeck(say("in-lair"), square);
    rows.push(arrivalRow("blip", counter, counterMeaning(side, counter), where));
  }
  if (!rows.length) return !draw.stopped && html("p", {}, say("nothing-arrives"));
  return [html("ol", { class: "arrivals" }, rows), placed && !draw.scene && markingReminder()];
}

function markingReminder() {
  const count = markedMarines(state).length;
  const present = OWN_MODELS.filter((model) => inPlay(state, model)).length;
  return count < present && hint(say(count ? "some-marked" : "none-marked", { count, present }));
}

function chosenDraw(side, draw) {
  const change = (blips, ambush) => tap("draw", { side: side.id, blips, ambush });
  const toggleAmbush = () => change(draw.wanted, !draw.ambush);
  const count = state.turn === 0 ? side.blips.lair.length : 0;
  const taken = draw.blips + draw.extra;
  const step = (to) => {
    const isExtra = to > taken ? draw.blips >= mostBlips(draw) : draw.extra > 0;
    if (isExtra) tap("extra", { side: side.id, count: to - draw.blips });
    else change(to - draw.extra, draw.ambush);
  };
  return [
    stepper(say("blips-taken"), taken, taken + blipsLeft(state, side), step),
    draw.extra > 0 && hint(say("extra-blips", { count: draw.extra })),
    count > 0 && hint(say("lair-blips", { count })),
    draw.mayAmbush &&
      button(say("take-ambush"), toggleAmbush, { kind: "wide", pressed: draw.ambush }),
  ];
}

function extraDraws(side, { extra }) {
  const change = (count) => tap("extra", { side: side.id, count });
  return stepper(say("extra-draws"), extra, extra + blipsLeft(state, side), change);
}

function drawCard(side) {
  const { draw } = state.blips[side.id];
  if (state.turn === 0 && !mostBlips(draw) && !side.blips.lair.length) return null;
  return card(
    "draw",
    say(state.turn ? "reinforcements" : "starting-blips"),
    GAME.solo ? [extraDraws(side, draw), soloDraw(side, draw)] : chosenDraw(side, draw),
    draw.stopped && html("p", {}, say(draw.stopped)),
    draw.roll && hint(say("rolled", draw)),
  );
}

// Only the table sees an ambush blip turned over, perhaps turns after it was taken.
function realAmbushes(side) {
  const { real, ambushes } = state.blips[side.id];
  const most = Math.min(ambushes, real + blipsLeft(state, side));
  const change = (count) => tap("real", { side: side.id, count });
  return [stepper(say("real-ambushes"), real, most, change), hint(say("real-ambushes-count"))];
}

function lordTally(side) {
  const [{ lord }, hasCome] = [side.blips, Boolean(state.blips[side.id].lord)];
  const toggle = () => tap("lord", { side: side.id, name: lord.name });
  return [
    button(say("lord-come", lord), toggle, { kind: "wide", pressed: hasCome }),
    !hasCome && hint(say(GAME.solo ? "lord-first" : "lord-due", lord)),
  ];
}

function stockCard(side) {
  const { used, ambushes } = state.blips[side.id];
  const { total, ambush } = side.blips;
  const counted = (limit, left, spent, what) =>
    limit === null ? figure(spent, say(`${what}-used`)) : figure(left, say(`${what}-left`));
  return card(
    "stock",
    side.name,
    html(
      "div",
      { class: "figures" },
      counted(total, blipsLeft(state, side), used, "blips"),
      ambush !== 0 && counted(ambush, ambushesLeft(state, side), ambushes, "ambushes"),
    ),
    side.blips.lord && lordTally(side),
    side.blips.ambush_counts && !GAME.solo && state.turn > 0 && realAmbushes(side),
  );
}

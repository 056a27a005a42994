// What is always in view: the turn, the points, the goal, the force and the last thing done.

const PIPS = ["4", "08", "048", "0268", "02468", "023568"];
const MOST_DICE_SHOWN = 8;

function figure(label, value) {
  return element("div", "", element("dt", "", label), element("dd", "", String(value)));
}

const outOf = (count, needed) => (needed ? `${count}/${needed}` : count);

// A campaign's raid is played on once it is decided, until the first side has nobody left aboard.
const isWithdrawing = (side) => Boolean(table.film.scene.decidedFor) && side === GAME.sides[0].id;

function goalOf(side) {
  const winner = table.film.scene.decidedFor;
  if (!winner) return sideOf(side).stakes;
  const names = { winner: teamName(winner), side: GAME.sides[0].name };
  return say(isWithdrawing(side) ? "withdraw" : "withdraw-stop", names);
}

function* figuresOfTheGame() {
  const { turn, command, sides, placed } = view();
  const side = sideOf(table.viewer ?? GAME.sides[0].id);
  yield figure(say("turn-label"), outOf(turn || "–", GAME.turn_limit));
  if (side.has_command || (table.viewer && command)) yield figure(say("command"), table.viewer ? command : "?");
  yield figure(say("kills"), outOf(sides[side.id].kills, side.needs.kills));
  const hunter = GAME.sides.find(({ id, needs }) => needs.kills && areFoes(id, side.id));
  if (hunter) yield figure(say("lost"), outOf(sides[hunter.id].kills, hunter.needs.kills));
  if (placed < GAME.teleport_after) yield figure(say("placed"), outOf(placed, GAME.teleport_after));
  const isLeaving = ({ id, needs }) => needs.out || sides[id].out || isWithdrawing(id);
  const leaver = [side, ...GAME.sides].find(isLeaving);
  if (leaver) yield figure(say("out"), outOf(sides[leaver.id].out, leaver.needs.out));
  const toWork = Math.max(...GAME.sides.map(({ needs }) => needs.worked));
  if (toWork) yield figure(say("worked"), outOf(view().worked.length, toWork));
  const left = Object.values(sides)
    .map(({ blips_left }) => blips_left)
    .filter((n) => n !== null);
  if (left.length)
    yield figure(
      say("blips-left"),
      left.reduce((one, other) => one + other),
    );
}

// Whether the chosen piece waits at an entry, and has AP but no way on to the board.
const isHeldBack = ({ id, ap }) =>
  id === choosing.who && isActing() && ap > 0 && !choosing.offers.some(stanceOf);

// What a piece has, and what has befallen it.
function conditionOf(piece) {
  const supplies = Object.entries(piece.ammunition).map(([weapon, { loaded, reloads }]) => {
    const name = weaponName({ weapon }).toLowerCase();
    return say(reloads ? "shots-reloads" : "shots", { name, count: loaded, reloads });
  });
  const flags = Object.keys(piece).filter((key) => piece[key] === true);
  const hidden = piece.hides?.map((kind) => GAME.titles[kind] ?? plainly(kind));
  const isUniform = new Set(hidden).size === 1;
  return [
    ...flags.map((flag) => (hasPhrase(`key-${flag}`) ? say(`key-${flag}`) : plainly(flag))),
    ...(piece.states ?? []).map((state) => say(`state-${state}`)),
    piece.id === view().bearer && say("carries", { prize: PRIZE }),
    ...supplies,
    piece.psi > 0 && say("psi", { count: piece.psi }),
    hidden &&
      say("hides", { models: isUniform ? `${hidden.length} × ${hidden[0]}` : listed(hidden) }),
    piece.counter && !hidden && say("counter", piece),
    piece.entry && say(isHeldBack(piece) ? "held-back" : "waiting", piece),
    !piece.at && !piece.entry && say("in-reserve"),
  ].filter(Boolean);
}

function chip(piece) {
  const figure = table.film.scene.piece(piece.id);
  const shots = Object.values(piece.ammunition).map(({ loaded }) => say("chip-shots", { loaded }));
  const state = STATES.find((each) => piece[each]);
  const secret = piece.hides && `×${piece.hides.length}`;
  const whereabouts = !piece.at && (piece.entry ? `@${piece.entry}` : say("chip-reserve"));
  const notes = [state && say(`chip-${state}`), ...shots, secret, whereabouts];
  const art = shape("use", { href: `#${artOf(figure)}` });
  const token = shape("svg", { class: colourOf(piece.side), viewBox: "-.6 -.6 1.2 1.2" }, art);
  const label = GAME.models[piece.id] ? [GAME.models[piece.id].badge] : [token, String(figure.number)];
  const node = element(
    "button",
    `chip ${state ?? ""} ${isReady(piece) ? "ready" : ""} ${shots.length ? "counted" : ""}`,
    element("b", "", ...label, " ", element("span", "points", String(piece.ap))),
    element("small", "", notes.filter(Boolean).join(" ") || "\u00a0"),
  );
  const told = [nameOf(figure), say("cost", piece), ...conditionOf(piece)].join(", ");
  Object.assign(node, { id: `chip-${piece.id}`, title: told, ariaLabel: told });
  node.ariaPressed = piece.id === choosing.who;
  node.onclick = () => onceShown(() => select(piece.id));
  return node;
}

function drawStatus() {
  $("figures").replaceChildren(...figuresOfTheGame());
  $("goal").textContent = goalOf(table.viewer ?? GAME.sides[0].id);
  $("goal").classList.toggle("decided", Boolean(table.film.scene.decidedFor));
  const { wornOff } = table.film.scene;
  const stage = (id) => (wornOff.has(id) ? "gone" : id in view().twists ? "come" : "due");
  const twist = ([id, name]) => say(`twist-${stage(id)}`, { name });
  $("twists").textContent = Object.entries(GAME.twists).map(twist).join(" ");
  const shown = ownPieces().filter(({ id }) => table.film.scene.piece(id));
  $("roster").replaceChildren(...shown.map(chip));
  if (!table.busy)
    $(`chip-${choosing.who}`)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  drawClock();
  drawOverlay();
}

function dieFace(value, kind) {
  const pip = (place) =>
    shape("circle", {
      cx: 2.5 + 2.5 * (place % 3),
      cy: 2.5 + 2.5 * Math.floor(place / 3),
      r: 0.95,
    });
  const face = shape("rect", { x: 0.3, y: 0.3, width: 9.4, height: 9.4, rx: 2 });
  return shape(
    "svg",
    { class: kind, viewBox: "0 0 10 10" },
    face,
    ...[...PIPS[value - 1]].map(pip),
  );
}

// A line of the log, over the map, with its dice.
function drawTicker(line = table.film.lines.at(-1)) {
  const { text = "", kind, dice = [], against = [], lead, result } = line ?? {};
  const key = `${table.film.lines.lastIndexOf(line)} ${text} ${result}`;
  if ($("ticker").dataset.line === key) return;
  const faces = (rolled, look) => rolled.slice(0, MOST_DICE_SHOWN).map((die) => dieFace(die, look));
  const thrown = [
    ...faces(dice, "face"),
    bonuses(lead)[0],
    against.length && say("versus"),
    ...faces(against, "face against"),
    bonuses(lead)[1],
  ];
  $("ticker")
    .getAnimations()
    .forEach((fading) => (fading.currentTime = 0));
  const words = element("span", "", `${text} `, element("b", "", result));
  $("ticker").replaceChildren(dice.length ? element("span", "thrown", ...thrown) : "", words);
  Object.assign($("ticker"), { className: kind, hidden: !text });
  $("ticker").dataset.line = key;
  $("now").textContent = [text, dice.join(" "), against.join(" "), result].join(" ");
}

// Each event of a game record, as a sentence.

const PRIZE = GAME.terrain[GAME.prize]?.name ?? GAME.prize;

function nameOf(piece) {
  const model = GAME.models[piece.id];
  const named = model && `${model.badge} ${model.name}`.trim();
  // Every side has an A1.
  if (model) return piece.isMarine ? named : say("name-theirs", { named, side: sideOf(piece.side).name });
  if (hasPhrase(`name-${piece.kind}`)) return say(`name-${piece.kind}`, piece);
  return `${GAME.titles[piece.kind] ?? plainly(piece.kind)} ${piece.number}`;
}

const teamName = (id) =>
  listed(GAME.sides.filter((side) => !areFoes(id, side.id)).map(({ name }) => name));

function weaponName({ weapon, mode }) {
  const name = GAME.weapons[weapon] ?? plainly(weapon);
  return mode ? `${name} (${mode.replaceAll("-", " ")})` : name;
}

// Whatever is on a square. With `isThing`, a door or a feature is meant, and not a piece.
function targetName(scene, square, isThing = false) {
  const piece = !isThing && scene.pieceAt(square);
  if (piece) return nameOf(piece);
  if (scene.things.get(String(square)) === "field") return say("a-field");
  const door = scene.doors.get(String(square));
  if (door === "shut" || (isThing && door === "open")) return say("a-door");
  const kind = scene.features.get(String(square));
  return kind ? say("a-feature", { feature: GAME.terrain[kind]?.name ?? kind }) : say("a-square");
}

// Several steps and turns by one piece, once it has made them.
function walkSentence(piece, count, isAnswer) {
  const [who, how] = [nameOf(piece), isAnswer ? "answer-" : ""];
  if (count) return say(`${how}walk`, { who, count });
  return say(`${how}turn`, { who, facing: say(piece.facing) });
}

// A piece that has just been placed.
function arrivalSentence(piece) {
  const values = { who: nameOf(piece), entry: piece.entry, side: sideOf(piece.side).name };
  if (GAME.models[piece.id]) return say(piece.square ? "deploy" : "move-on", values);
  return say(piece.square ? "place" : "wait", values);
}

// What an event does to the scene as it stands. One that has no phrase is told by its name.
function sentence(scene, event) {
  const [key, values] = [phraseFor(scene, event), blanksOf(scene, event)];
  if (hasPhrase(key)) return say(key, values);
  return `${[values.who, plainly(key)].filter(Boolean).join(": ")}.`;
}

// What has gone into an assault besides its dice.
function assaultRemarks({ guard, psi = 0, psi_against = 0 }) {
  const spent = psi + psi_against;
  const remarks = [guard && say("assault-guard"), spent && say("assault-psi", { count: spent })];
  return remarks.filter(Boolean).join(" ");
}

function phraseFor(scene, event) {
  switch (event.do) {
    case "phase":
    case "redraw":
    case "draw":
      return event.command ? `${event.do}-command` : event.do;
    case "move":
      return `move-${event.how ?? "on"}`;
    case "place":
      return `place-${event.how ?? "again"}`;
    case "special":
      return `special-${event.rule}`;
    case "repair":
      return event.repaired ? "repair" : "repair-fails";
    case "shield":
      return event.on ? "shield" : "shield-fails";
    case "loot":
      return event.weapon ? "loot-found" : "loot";
    case "rummage":
      return event.at ? "rummage-found" : "search-empty";
    case "door":
      return event.open ? "open" : "shut";
    case "shoot":
      return event.overwatch ? "shoot-overwatch" : "shoot";
    case "remove": {
      if (event.may_rise) return "remove-fallen";
      const isBlip = HIDDEN.includes(scene.piece(event.who).kind);
      if (!isBlip || !["revealed", "killed"].includes(event.why)) return `remove-${event.why}`;
      if (event.lord) return "blip-lord";
      return event.value ? `blip-${event.why}` : "false-alarm";
    }
    case "roll":
      return hasPhrase(`roll-${event.why}`) ? `roll-${event.why}` : "roll";
    case "ambush":
      return event.real ? "ambush-real" : "ambush-false";
    case "search":
      return event.found ? "search-found" : "search-empty";
    case "end":
    case "decided":
      return { null: "end-unfinished", draw: "end-draw" }[event.winner] ?? event.do;
    default:
      return event.do;
  }
}

function blanksOf(scene, event) {
  const piece = event.who && scene.piece(event.who);
  return {
    ...event,
    count: event.command ?? event.value,
    side: sideOf(event.winner) ? teamName(event.winner) : sideOf(event.side ?? piece?.side)?.name,
    twist: GAME.twists[event.id],
    prize: PRIZE,
    ...(piece && { who: nameOf(piece), entry: piece.entry }),
    ...(event.foe && { target: nameOf(scene.piece(event.foe)) }),
    ...(event.lord && { lord: GAME.titles[sideOf(piece.side).lord] }),
    ...(event.at && {
      target: targetName(scene, event.at, ["destroy", "work"].includes(event.do)),
    }),
    ...(event.weapon && { weapon: weaponName(event).toLowerCase() }),
    ...(event.facing && { facing: say(event.facing) }),
    ...(event.entries && { entries: listed(event.entries) }),
  };
}

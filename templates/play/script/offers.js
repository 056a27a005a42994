// The engine's offers, sorted and put in words. An offer is some `steps`, with their cost in `ap`.

const ARROWS = { north: "↑", east: "→", south: "↓", west: "←" };

const deedOf = (offer) => offer.steps.at(-1);
const percent = (chance) => `${Math.round(100 * chance)}%`;

// Where the piece will stand, for an offer that only moves it or puts it down.
function stanceOf(offer) {
  const deed = deedOf(offer);
  if (offer.to) return { square: offer.to, facing: offer.facing };
  const isPutThere = !deed.who || deed.do === "leap";
  return isPutThere && deed.at ? { square: deed.at, facing: deed.facing } : null;
}

const squareFor = (offer) => stanceOf(offer)?.square ?? deedOf(offer).at;
const isAttack = (offer) => ATTACKS.includes(deedOf(offer).do) && Boolean(deedOf(offer).at);
const isDoor = (offer) => deedOf(offer).do === "door";

// All that can be done on a square. The first is what a second tap does.
function offersOn(square) {
  const here = choosing.offers.filter((offer) => isSame(squareFor(offer), square));
  const isShut = table.film.scene.doors.get(String(square)) === "shut";
  const canShoot = here.some((offer) => deedOf(offer).do === "shoot" && !offer.area);
  const rank = (offer) => {
    if (offer === choosing.blast) return -1;
    if (stanceOf(offer)) return offer.facing === undefined && !isUsualFacing(offer) ? 2 : 1;
    if (isDoor(offer)) return isShut ? 0 : 3;
    return offer.area ? 5 : deedOf(offer).do === "shoot" ? 3 : 4;
  };
  const isCharge = (offer) => isAttack(offer) && offer.steps.length > 1;
  const dearer = (one, other) => (stanceOf(one) && one.ap - other.ap) || 0;
  const kept = here.filter((offer) => !(canShoot && isCharge(offer)));
  return kept.sort((one, other) => rank(one) - rank(other) || dearer(one, other));
}

const isUsualFacing = (offer) => deedOf(offer).facing === choosing.usualFacing;

// The ways to stand on a square, one for each facing.
const stancesOn = (square) => offersOn(square).filter(stanceOf);

// Whether no other weapon is on offer against the same square.
function hasOneGun({ who, at }) {
  const shots = choosing.offers.filter((offer) => deedOf(offer).do === "shoot");
  const here = shots.filter((offer) => deedOf(offer).who === who && isSame(deedOf(offer).at, at));
  return here.length === 1 && !here[0].area;
}

function deedLabel(deed) {
  const { scene } = table.film;
  const values = {
    ...deed,
    weapon: deed.weapon && weaponName(deed),
    facing: deed.facing && `${ARROWS[deed.facing]} ${say(deed.facing)}`,
    lord: GAME.titles[sideOf(table.viewer).lord],
    target: deed.at && targetName(scene, deed.at),
  };
  const door = scene.doors.get(String(deed.at)) === "open" ? "shut" : "open";
  const keys = [`do-${deed.do}-${asked().ask}`, `do-${deed.do === "door" ? door : deed.do}`];
  if (deed.do === "shoot" && hasOneGun(deed)) keys.unshift("do-fire");
  if (deed.do === "shoot" && values.target === say("a-square")) keys.unshift("do-blast");
  const key = keys.find(hasPhrase);
  if (key) return say(key, values);
  const { do: verb, who, at, to, ...rest } = deed;
  return [plainly(verb), values.target, ...Object.values(rest)].filter(Boolean).join(" ");
}

// The AP of an offer, and how many of them are command points.
function costOf(offer) {
  const own = pieceInView(deedOf(offer).who)?.ap ?? 0;
  return { ap: offer.ap, command: Math.max(offer.ap - own, 0) };
}

function costLabel(offer) {
  if (offer.ap === undefined) return "";
  const { ap, command } = costOf(offer);
  if (!command) return ap ? say("cost", { ap }) : say("cost-free");
  return say(command === ap ? "cost-command" : "cost-both", { ap: ap - command, command });
}

function detailOf(offer) {
  const { chance, risk, perils } = offer;
  const parts = [
    costLabel(offer),
    chance !== undefined &&
      say(isFoeOn(squareFor(offer)) ? "chance" : "chance-break", { chance: percent(chance) }),
    risk > 0 && say("risk", { risk: percent(risk) }),
    perils > 0 && say("perils", { count: perils }),
  ];
  return parts.filter(Boolean).join(" · ");
}

// A hint's steps, with those of a walk run together.
function adviceInWords(steps) {
  const parts = [];
  let squares = 0;
  for (const [n, step] of steps.entries()) {
    const walksOn = steps.slice(n + 1).some(({ do: verb }) => verb === "move");
    if (step.do === "move") squares++;
    if (step.do === "move" && !walksOn) parts.push(say("advice-walk", { count: squares }));
    if (step.do !== "move" && !walksOn) parts.push(deedLabel(step));
  }
  const piece = table.film.scene.piece(steps[0].who);
  return `${piece ? `${nameOf(piece)} · ` : ""}${parts.join(". ")}.`;
}

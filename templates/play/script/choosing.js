// What a person has picked so far, and what a tap on the map means.

// How near to a square's middle a tap must be, in squares; and how far a tap may slide, in pixels.
const REACH = 0.85;
const SLIP = 9;
// The walks that are kept in sight.
const NEAR_AP = 3;
// In pixels a square.
const TOO_SMALL = 18;

const choosing = {
  who: null,
  // Those of the side, and those of `who`.
  offers: [],
  // The square that has been tapped once, and any blast that has been picked for it.
  aimed: null,
  blast: null,
  hovered: null,
  hint: null,
  // How the adviser would face a model that is being put down.
  usualFacing: null,
  // A piece that was tapped only to be looked at.
  inspected: null,
  // Whether the end of the turn has been asked for once.
  mayEnd: false,
};

const allPieces = () => [...view().pieces, ...view().reserves];
const pieceInView = (who) => allPieces().find(({ id }) => id === who);
const pieceOn = (square) =>
  view().pieces.find(({ at, covers = [at] }) => covers.some((each) => isSame(each, square)));
const ownPieces = () => allPieces().filter(({ side }) => side === table.viewer);
const pointOfPiece = ({ at, entry }) => pointOf({ square: at, entry });
const isReady = (piece) => table.look.able.includes(piece.id) && (piece.ap > 0 || isReplying());
const isPosted = (piece) => piece.overwatch || piece.guard;
const isFoeOn = (square) => areFoes(table.viewer, pieceOn(square)?.side ?? table.viewer);
const hitsAFoe = (offer) => isAttack(offer) && isFoeOn(squareFor(offer));
const isChoosingAnEntry = () => choosing.offers.some((offer) => deedOf(offer).entry);
const isReplying = () => asked().ask === "reply";

function unselect() {
  Object.assign(choosing, { who: null, offers: [], aimed: null, hint: null, inspected: null });
}

async function loadOffers() {
  const wanted = choosing.who ? [null, choosing.who] : [null];
  const found = await askAll(
    wanted.map((offers) => stepRequest(table.game, { screen: { offers } })),
  );
  const canSucceed = (offer) => offer.chance !== 0 || offer.area || offer.risk;
  const isWasteful = (offer) => deedOf(offer).points > asked().short;
  choosing.offers = found.flat().filter((offer) => canSucceed(offer) && !isWasteful(offer));
  // Like a blast, it is aimed at a square and shown before it is thrown.
  for (const offer of choosing.offers) {
    if (deedOf(offer).do === "field") offer.area = [deedOf(offer).at];
  }
}

// The viewer's piece that has acted last in this phase.
function lastToAct() {
  const isOurs = ({ who }) => table.film.scene.piece(who)?.side === table.viewer;
  const last = match.actions.findLast((action) => action.do === "end" || isOurs(action));
  return last?.who;
}

// Whether the chosen piece is done, so that the next can be chosen without a tap.
function isSpent(piece) {
  if (!table.look.able.includes(piece?.id) || isPosted(piece)) return true;
  const canHit = choosing.offers.some(hitsAFoe);
  return piece.ap === 0 && view().command === 0 && !canHit;
}

// The first of them who is not boxed in, since in a corridor those behind must wait for him.
async function chooseAmong(ready) {
  const leadsAway = (offer) =>
    deedOf(offer).entry || (offer.to && !isSame(offer.to, pieceInView(choosing.who).at));
  for (const { id } of new Set(ready)) {
    choosing.who = id;
    await loadOffers();
    if (choosing.offers.some((offer) => leadsAway(offer) || hitsAFoe(offer))) return;
  }
  choosing.who = (ready[0] ?? nextReady())?.id;
  await loadOffers();
}

// Choose the likeliest piece for the question, and bring it into sight.
async function prepareChoice(undone) {
  const { ask: question } = asked();
  unselect();
  if (question === "reply") choosing.who = (await suggestion()).who ?? table.look.able[0];
  if (question === "shot") choosing.who = asked().who;
  if (question === "act") choosing.who = undone ?? lastToAct();
  await loadOffers();
  if (question === "act" && !undone && isSpent(pieceInView(choosing.who))) {
    const advised = pieceInView((await suggestion()).who);
    await chooseAmong([advised, nextReady(), ...ownPieces()].filter((it) => it && isReady(it)));
  }
  const advised = ["deploy", "place"].includes(question) ? await suggestion() : {};
  choosing.usualFacing = advised.facing;
  if (advised.at) follow(middleOf(advised.at));
  else frameChoice();
}

// Bring into sight the chosen piece, with the foes that it can hit or else where it can walk.
function frameChoice() {
  const pieces = [choosing.who, asked().who].map(pieceInView).filter(Boolean).map(pointOfPiece);
  const foes = choosing.offers.filter(hitsAFoe);
  const walks = choosing.offers.filter((offer) => offer.to && offer.ap <= NEAR_AP);
  const entries = choosing.offers.map((offer) => GAME.entries[deedOf(offer).entry]?.outside);
  const squares = (foes.length ? foes : walks).map(squareFor).map(middleOf);
  const enemies = view().pieces.filter(({ at }) => isFoeOn(at));
  if (entries.some(Boolean)) keepInSight([...entries.filter(Boolean), ...enemies.map(pointOfPiece)], 1);
  else follow(...pieces, ...squares);
}

function nextReady() {
  const pieces = ownPieces();
  const place = pieces.findIndex(({ id }) => id === choosing.who);
  const inTurn = [...pieces.slice(place + 1), ...pieces.slice(0, place + 1)];
  return inTurn.find(isReady) ?? inTurn.find(({ id }) => table.look.able.includes(id));
}

function select(who) {
  if (!pieceInView(who) || !["act", "reply"].includes(asked().ask)) return;
  return working(async () => {
    Object.assign(choosing, { who, aimed: null, hint: null, inspected: null });
    await loadOffers();
    frameChoice();
  });
}

function askForHint() {
  if (!asked().ask) return;
  if (choosing.hint) return perform(choosing.hint, true);
  return working(async () => {
    const steps = await advice();
    Object.assign(choosing, { who: steps[0].who ?? null, aimed: null, hint: steps });
    await loadOffers();
    const squares = steps.map((step) => step.to ?? step.at ?? GAME.entries[step.entry]?.square);
    const piece = pieceInView(choosing.who);
    follow(...(piece ? [pointOfPiece(piece)] : []), ...squares.filter(Boolean).map(middleOf));
  });
}

// The other facings for the aimed square, each as an arrow on the square beside it.
function facingArrows() {
  if (!choosing.aimed) return [];
  const first = isSame(pieceInView(choosing.who)?.at, choosing.aimed)
    ? null
    : offersOn(choosing.aimed)[0];
  if (first && !stanceOf(first)) return [];
  return stancesOn(choosing.aimed)
    .filter((offer) => offer !== first && stanceOf(offer).facing)
    .map((offer) => ({ offer, square: beside(choosing.aimed, stanceOf(offer).facing) }));
}

function aimAt(square, blast = null) {
  Object.assign(choosing, { aimed: square, blast, hint: null });
  draw();
}

function tapSquare(square) {
  const there = () => table.film.scene.pieceAt(square);
  const own = there();
  if (table.busy && own?.side === table.viewer) return onceShown(() => select(own.id));
  if (table.busy) return onceShown(() => tapSquare(square), () => [choosing.who, there()?.id]);
  if (!asked().ask) return;
  const arrow = facingArrows().find((each) => isSame(each.square, square));
  if (arrow) return perform(arrow.offer.steps);
  const piece = pieceOn(square);
  const [offers, isAgain] = [offersOn(square), isSame(choosing.aimed, square)];
  choosing.inspected = offers.length ? null : piece?.id;
  if (piece && piece.id === choosing.who) return aimAt(isAgain ? null : square);
  if (piece?.side === table.viewer && table.look.able.includes(piece.id)) return select(piece.id);
  if (!offers.length) return tapEntry(entryOn(square));
  return isAgain || isPlain(offers) ? perform(offers[0].steps) : aimAt(square);
}

// Whether one tap is enough: there is nothing to choose between, and nothing to be warned of.
function isPlain(offers) {
  const [offer, other] = offers.filter((each) => !each.area);
  if (!offer || other) return false;
  if (isAttack(offer)) return isFoeOn(squareFor(offer)) && !(offer.risk > offer.chance);
  return offers.length === 1;
}

const entryOn = (square) =>
  Object.keys(GAME.entries).find((id) => isSame(GAME.entries[id].square, square));

function tapEntry(id) {
  if (table.busy) return onceShown(() => tapEntry(id), () => choosing.who);
  if (!asked().ask) return;
  if (!id) return aimAt(null);
  const offer = choosing.offers.find((each) => deedOf(each).entry === id);
  if (offer) return perform(offer.steps);
  const waiting = ownPieces().filter((piece) => !piece.at && (piece.entry ?? id) === id && isReady(piece));
  const place = waiting.findIndex((piece) => piece.id === choosing.who);
  return waiting.length ? select(waiting[(place + 1) % waiting.length].id) : aimAt(null);
}

// The square, arrow or entry that is nearest to a point of the map.
function spotAt([x, y]) {
  const squares = [...GAME.floor, ...facingArrows().map(({ square }) => square)];
  const spots = [
    ...squares.map((square) => ({ square, point: middleOf(square) })),
    ...Object.entries(GAME.entries).map(([entry, { outside }]) => ({ entry, point: outside })),
  ];
  const gap = ({ point }) => Math.hypot(point[0] - x, point[1] - y);
  const nearest = spots.reduce((best, spot) => (gap(spot) < gap(best) ? spot : best));
  return gap(nearest) < REACH * (nearest.entry ? 2 : 1) ? nearest : {};
}

function watchTheMap() {
  let down = null;
  const isInPlay = () => match && !reel;
  // A phone gives a tap to the nearest thing that listens, and prefers a button to what holds it.
  // So it is the table that listens, or a square beside the zoom buttons could not be tapped.
  const listen = (kind, handler) => $("table").addEventListener(kind, handler);
  // The map may be gliding. It stops under the finger, so that the tap means what was touched.
  listen("pointerdown", (event) => {
    cancelAnimationFrame(camera.pan);
    down = { x: event.x, y: event.y, point: pointUnder(event) };
  });
  listen("click", (event) => {
    if (!isInPlay() || !down || Math.hypot(event.x - down.x, event.y - down.y) > SLIP)
      return;
    const { square, entry } = spotAt(down.point);
    cursor = null;
    // On a map that is too small to aim at, a finger draws it closer.
    if (square && IS_TOUCHED && camera.scale < TOO_SMALL && !isChoosingAnEntry()) {
      zoom(CLOSE_UP / camera.scale, middleOf(square));
    } else if (square) tapSquare(square);
    else tapEntry(entry);
  });
  listen("pointermove", (event) => {
    if (event.pointerType !== "mouse" || !isInPlay() || table.busy) return;
    const { square = null } = spotAt(pointUnder(event));
    if (String(square) === String(choosing.hovered)) return;
    choosing.hovered = square;
    drawOverlay();
  });
}

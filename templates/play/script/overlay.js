// What is drawn on the map for a person who is choosing: where he can go, and whom he can hit.

function at([x, y], kind, ...children) {
  return shape("g", { class: kind, transform: `translate(${x} ${y})` }, ...children);
}

// Lettering is set large and scaled down, since browsers have a least size for it.
const lettering = (text, size) => shape("text", { y: 7, transform: `scale(${size / 20})` }, text);
const area = (squares, kind) => shape("path", { class: kind, d: outlineOf(squares) });
const box = (width, height, rx) =>
  shape("rect", { x: -width / 2, y: -height / 2, width, height, rx });

function tag([x, y], kind, text, size = 0.36) {
  const width = size * (0.5 + 0.62 * text.length);
  return at([x, y], `tag ${kind}`, box(width, size * 1.2, size * 0.4), lettering(text, size));
}

function costFigure(offer) {
  const { ap, command } = costOf(offer);
  return command ? `${ap - command || ""}+${command}` : String(ap);
}

function* reachable() {
  const squares = new Map(
    choosing.offers
      .filter(stanceOf)
      .sort((one, other) => other.ap - one.ap || 0)
      .map((offer) => [String(squareFor(offer)), offer]),
  );
  for (const [key, offer] of squares) {
    if (isSame(pieceInView(choosing.who)?.at, key)) continue;
    const isDear = offer.ap !== undefined && costOf(offer).command > 0;
    const figure = offer.ap !== undefined && lettering(costFigure(offer), isDear ? 0.34 : 0.46);
    yield at(
      middleOf(squareOf(key)),
      isDear ? "reach dear" : "reach",
      box(0.84, 0.84, 0.12),
      figure,
    );
  }
}

function* targets() {
  const squares = choosing.offers.filter(isAttack).map((offer) => String(squareFor(offer)));
  for (const square of [...new Set(squares)].map(squareOf)) {
    const [x, y] = middleOf(square);
    const attacks = offersOn(square).filter(isAttack);
    const piece = pieceOn(square);
    if (piece && !isFoeOn(square)) continue;
    if (!piece && attacks.every((offer) => offer.area)) {
      yield at([x + 0.33, y - 0.33], "in-range", shape("circle", { r: 0.09 }));
    } else if (piece || offersOn(square).every(isAttack)) {
      yield at([x, y], "prey", shape("circle", { r: 0.58 }));
      const isBelow = pieceOn(beside(square, "north")) && !pieceOn(beside(square, "south"));
      if (attacks[0].chance !== undefined)
        yield tag([x, y + (isBelow ? 0.62 : -0.62)], "odds", percent(attacks[0].chance));
    }
  }
  for (const { entry } of choosing.offers.map(deedOf)) {
    if (GAME.entries[entry])
      yield at(GAME.entries[entry].outside, "prey", shape("circle", { r: 0.7 }));
  }
}

function* badges() {
  for (const piece of ownPieces().filter((each) => each.at)) {
    const [x, y] = middleOf(piece.at);
    if (piece.ap > 0 && view().phase === table.viewer) {
      yield tag([x + 0.42, y + 0.4], "points", String(piece.ap), 0.3);
    }
    if (piece.hides) yield tag([x - 0.3, y - 0.38], "secret", `×${piece.hides.length}`, 0.3);
  }
  const chosen = pieceInView(choosing.who ?? asked().who);
  const point = chosen?.covers ? centreOf(chosen.covers) : chosen && pointOfPiece(chosen);
  const side = chosen?.covers?.length === BLOCK ? 2.12 : 1.12;
  if (point) yield at(point, "chosen", box(side, side, 0.2));
}

const placedSide = () => table.film.scene.piece(asked().who)?.side ?? table.viewer;

// Some steps as a line, with a ghost where they end and a ring on what they strike.
function* route(steps, facing) {
  const piece = pieceInView(steps[0].who);
  const points = steps.filter((step) => step.to).map((step) => middleOf(step.to));
  if (points.length) {
    yield shape("polyline", { class: "route", points: [pointOfPiece(piece), ...points].join(" ") });
  }
  const deed = steps.at(-1);
  const struck = deed.at ? middleOf(deed.at) : GAME.entries[deed.entry]?.outside;
  const end = piece && deed.do !== "leap" ? points.at(-1) : (piece || deed.facing) && struck;
  if (end) {
    const figure = table.film.scene.piece(piece?.id) ?? { side: placedSide() };
    const turn = `rotate(${90 * Math.max(FACINGS.indexOf(facing), 0)})`;
    yield at(end, "ghost", shape("use", { href: `#${artOf(figure)}`, transform: turn }));
  }
  if (struck && struck !== end) yield at(struck, "struck", shape("circle", { r: 0.62 }));
}

function lastFacing(steps) {
  return steps.findLast((step) => step.facing)?.facing ?? pieceInView(steps[0].who)?.facing;
}

function* plan() {
  if (choosing.hint) return yield* route(choosing.hint, lastFacing(choosing.hint));
  const square = choosing.aimed ?? cursor ?? choosing.hovered;
  const [offer] = square && !isSame(pieceInView(choosing.who)?.at, square) ? offersOn(square) : [];
  if (offer?.area && choosing.aimed) yield area(offer.area, "blast");
  if (offer) yield* route(offer.steps, lastFacing(offer.steps));
  for (const { offer, square } of facingArrows()) {
    const turn = `rotate(${90 * FACINGS.indexOf(stanceOf(offer).facing)})`;
    const arrow = shape("path", { d: "M0-.46L.44.04H.26V.38H-.26V.04H-.44z", transform: turn });
    const figure = offer.ap !== undefined && lettering(costFigure(offer), 0.3);
    yield at(middleOf(square), "arrow", arrow, figure);
  }
}

// The entries that are still to be secured, where only some count, what has been worked,
// and who has left by which exit.
function progress() {
  const open = view().declared.filter((id) => !view().secured.includes(id));
  const hasLeft = ({ side, fate }) => fate === "left" && sideOf(side).needs.each_exit;
  const left = [...table.film.scene.gone.values()].filter(hasLeft);
  const done = [...view().worked, ...left.map(({ square }) => square)];
  const ticks = (square) => "✓".repeat(done.filter((each) => isSame(each, square)).length);
  const above = ([x, y]) => [x, y - 0.55];
  return [
    ...open.map((id) => at(GAME.entries[id].outside, "wanted", box(1.3, 1.3, 0.3))),
    ...done.map((square) => tag(above(middleOf(square)), "worked", ticks(square))),
  ];
}

function drawOverlay() {
  const isChoosing = !table.busy && !reel && Boolean(asked().ask);
  const watched = table.viewer && !reel && !table.look.outcome;
  const isHostile = watched && table.look.under_fire.length > 0;
  $("layer-under").replaceChildren(
    ...(isChoosing ? reachable() : []),
    ...(watched ? [area(isHostile ? table.look.under_fire : view().watched, "watched")] : []),
  );
  $("layer-over").replaceChildren(
    ...(watched ? progress() : []),
    ...(isChoosing ? [...plan(), ...badges(), ...targets()] : []),
    ...(isChoosing && cursor ? [at(middleOf(cursor), "cursor", box(1, 1, 0.05))] : []),
  );
}

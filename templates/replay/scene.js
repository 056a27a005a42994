// How the table looks as a game record is read. It knows no rules: it believes the record.

const HIDDEN = ["blip", "ambush"];
const KILLING = ["shoot", "overload", "explode", "burst", "gauntlet", "engulf", "field"];
const STATES = ["jammed", "overwatch", "guard", "primed", "prone"];
// The squares that a large model covers, and a gun on its carriage.
const [BLOCK, CARRIAGE] = [4, 2];

function squaresUnder({ square, facing, covers }) {
  if (!square) return [];
  if (covers === CARRIAGE) return [square, beside(square, FACINGS.at(FACINGS.indexOf(facing) - 2))];
  if (covers !== BLOCK) return [square];
  return [square, beside(square, "east")].flatMap((top) => [top, beside(top, "south")]);
}

const newPiece = (id, side) => ({ id, side, isMarine: side === GAME.sides[0].id, kills: 0 });

class Scene {
  pieces = new Map();
  // The named models who have not come on yet.
  reserves = new Map(Object.entries(GAME.models).map(([id, { side }]) => [id, newPiece(id, side)]));
  // Those that have left play, each with its `fate`.
  gone = new Map();
  doors = new Map(GAME.doors.map(({ square }) => [String(square), "shut"]));
  features = new Map(GAME.features.map(({ square, kind }) => [String(square), kind]));
  wrecked = new Set();
  marks = new Map();
  // Mines, power fields and finds.
  things = new Map();
  ablaze = [];
  secured = new Set(Object.keys(GAME.entries).filter((id) => GAME.entries[id].secured));
  // Who has the prize, or else the square on which it was dropped.
  bearer = null;
  dropped = null;
  wornOff = new Set();
  // Who has won a game that goes on so that the survivors can withdraw.
  decidedFor = null;
  #placed = new Map();
  // The two who are at blows. Whoever dies was killed by the other.
  #fighters = [];

  constructor(events = []) {
    for (const event of events) this.apply(event);
  }

  piece = (who) => this.pieces.get(who) ?? this.gone.get(who) ?? this.reserves.get(who);
  pieceAt = (square) =>
    [...this.pieces.values()].find((piece) => squaresUnder(piece).some((it) => isSame(it, square)));

  apply(event) {
    const actor = this.piece(event.who);
    if (actor && "ap" in event && event.overwatch !== true) actor.overwatch = actor.guard = false;
    this.#creditKills(event);
    if (actor) this.#changePiece(actor, event);
    this.#changeTable(event);
  }

  #creditKills(event) {
    const piece = this.piece(event.who);
    if (KILLING.includes(event.do)) this.#fighters = [piece];
    else if (event.do === "burn") this.#fighters = [this.piece(event.by)];
    else if (event.do === "assault") this.#fighters = [piece, this.pieceAt(event.at)];
    else if (!["remove", "rematch", "roll", ...RESULTS].includes(event.do)) this.#fighters = [];
    if (event.why === "purge") this.#fighters = [];
    if (event.why !== "killed") return;
    const killer = this.#fighters.find((fighter) => fighter && areFoes(fighter.side, piece.side));
    if (killer) killer.kills += event.value ?? 1;
  }

  #changePiece(piece, event) {
    switch (event.do) {
      case "move":
        return Object.assign(piece, { square: event.to, facing: event.facing });
      case "overwatch":
        return Object.assign(piece, { overwatch: true });
      case "guard":
        return Object.assign(piece, { guard: true });
      case "stand-down":
        return Object.assign(piece, { overwatch: false });
      case "jam":
        return Object.assign(piece, { overwatch: false, jammed: true });
      case "clear":
        return Object.assign(piece, { jammed: false, overwatch: sideOf(piece.side).watches_briefly });
      case "prone":
        return Object.assign(piece, { overwatch: false, prone: true });
      case "stand":
        return Object.assign(piece, { prone: false, facing: event.facing });
      case "prime":
        return Object.assign(piece, { primed: true });
      case "assault":
        return Object.assign(this.pieceAt(event.at) ?? {}, { overwatch: false });
      case "mine":
        return this.things.set(String(piece.square), "mine");
      case "defuse":
        return this.#takeNearest("mine", piece.square);
      case "collect":
        return this.#takeNearest("find", beside(piece.square, piece.facing));
      case "special":
        return this.#befall(piece, event.rule);
      case "remove":
        this.pieces.delete(piece.id);
        Object.assign(piece, { fate: event.why, mayRise: event.may_rise });
        return this.gone.set(piece.id, piece);
    }
  }

  #changeTable(event) {
    switch (event.do) {
      case "phase":
        return this.#beginPhase(sideOf(event.side));
      case "place":
        return this.#place(event);
      case "decided":
        return (this.decidedFor = event.winner);
      case "twist":
        return this.wornOff.delete(event.id);
      case "twist-ends":
        return this.wornOff.add(event.id);
      case "door":
        return this.doors.set(String(event.at), event.open ? "open" : "shut");
      case "destroy":
        return this.#destroy(String(event.at));
      case "secure":
        return this.secured.add(event.entry);
      case "mark":
        return event.squares.forEach((at) => this.marks.set(String(at), event));
      case "lift":
        return this.#lift(event.side);
      case "sweep":
        return event.squares.forEach((at) => this.marks.delete(String(at)));
      case "ablaze":
        return (this.ablaze = event.squares.map(String));
      case "shield":
        return event.on ? this.things.set(String(event.at), "field") : this.things.delete(String(event.at));
      case "rummage":
        return event.at && this.things.set(String(event.at), "find");
      case "burst":
        return event.weapon === "proximity-grenades" && this.things.delete(String(event.at));
      case "doors":
        return this.#setDoors(event.shut.map(String));
      case "rubble":
        return event.squares.forEach((at) => this.features.set(String(at), "rubble"));
      case "search":
        return event.found ? this.#takePrize(event.who) : this.features.delete(String(event.at));
      case "grab":
        return this.#takePrize(event.who);
      case "drop":
        return Object.assign(this, { bearer: null, dropped: event.at });
    }
  }

  // The record has no event for what lapses as a side's phase begins.
  #beginPhase({ id, watches_briefly }) {
    for (const piece of this.pieces.values()) {
      if (piece.side !== id) continue;
      piece.guard = false;
      if (watches_briefly) piece.overwatch = piece.jammed = false;
    }
  }

  #befall(piece, rule) {
    if (["terror", "pariah"].includes(rule)) piece.overwatch = false;
    if (rule === "destroyed") piece.mayRise = false;
    if (rule !== "phase-out") return;
    for (const fallen of this.gone.values()) fallen.mayRise &&= fallen.side !== piece.side;
  }

  #takeNearest(art, square) {
    const gap = (key) => Math.hypot(...squareOf(key).map((n, axis) => n - square[axis]));
    const keys = [...this.things.keys()].filter((key) => this.things.get(key) === art);
    this.things.delete(keys.sort((one, other) => gap(one) - gap(other))[0]);
  }

  // One who comes back keeps his number and his kills.
  #place({ who, side, kind, at, facing, entry, covers }) {
    // Blips, and the models that have no name, are numbered on through every side.
    const group = GAME.models[who] ? "named" : HIDDEN.includes(kind);
    const before = this.gone.get(who);
    if (!before) this.#placed.set(group, (this.#placed.get(group) ?? 0) + 1);
    const { number, kills } = before ?? { number: this.#placed.get(group), kills: 0 };
    const stance = { square: at, facing, entry, covers: covers?.length };
    this.pieces.set(who, { ...newPiece(who, side), kind, number, kills, ...stance });
    this.gone.delete(who);
    // A door in which a model starts is open.
    if (this.doors.get(String(at)) === "shut") this.doors.set(String(at), "open");
  }

  #setDoors(shut) {
    for (const [key, state] of this.doors) {
      if (state !== "wrecked") this.doors.set(key, shut.includes(key) ? "shut" : "open");
    }
  }

  #takePrize(who) {
    for (const [key, kind] of this.features) if (kind === GAME.prize) this.features.delete(key);
    Object.assign(this, { bearer: who, dropped: null });
  }

  #destroy(key) {
    const leaves = GAME.terrain[this.features.get(key)]?.leaves;
    if ((this.doors.get(key) ?? "wrecked") !== "wrecked") this.doors.set(key, "wrecked");
    else if (leaves) this.features.set(key, leaves);
    else this.wrecked.add(key);
  }

  #lift(side) {
    for (const [key, mark] of this.marks) {
      if (side && mark.side !== side) continue;
      if (mark.kind === "melt") this.features.set(key, "pitfall");
      this.marks.delete(key);
    }
  }
}

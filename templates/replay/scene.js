// How the table looks as a game record is read. It knows no rules: it believes the record.

const HIDDEN = ["blip", "ambush"];
const STATES = ["jammed", "overwatch", "guard", "primed", "prone"];

class Scene {
  pieces = new Map();
  // Those that have left play, each with its `fate`.
  gone = new Map();
  doors = new Map(GAME.doors.map(({ square }) => [String(square), "shut"]));
  features = new Map(GAME.features.map(({ square, kind }) => [String(square), kind]));
  wrecked = new Set();
  marks = new Map();
  secured = new Set(Object.keys(GAME.entries).filter((id) => GAME.entries[id].secured));
  // Who has the prize, or else the square on which it was dropped.
  bearer = null;
  dropped = null;
  wornOff = new Set();
  #placed = new Map();
  // The two who are at blows. Whoever dies was killed by the other.
  #fighters = [];

  constructor(events = []) {
    for (const event of events) this.apply(event);
  }

  piece = (who) => this.pieces.get(who) ?? this.gone.get(who);
  pieceAt = (square) => [...this.pieces.values()].find((piece) => isSame(piece.square, square));

  apply(event) {
    const actor = this.pieces.get(event.who);
    if (actor && "ap" in event && event.overwatch !== true) actor.overwatch = actor.guard = false;
    this.#creditKills(event);
    if (actor) this.#changePiece(actor, event);
    this.#changeTable(event);
  }

  #creditKills(event) {
    const piece = this.piece(event.who);
    if (["shoot", "overload", "explode"].includes(event.do)) this.#fighters = [piece];
    else if (event.do === "burn") this.#fighters = [this.piece(event.by)];
    else if (event.do === "assault") this.#fighters = [piece, this.pieceAt(event.at)];
    else if (event.do !== "remove" && !RESULTS.includes(event.do)) this.#fighters = [];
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
      case "remove":
        this.pieces.delete(piece.id);
        return this.gone.set(piece.id, Object.assign(piece, { fate: event.why }));
    }
  }

  #changeTable(event) {
    switch (event.do) {
      case "phase":
        return this.#beginPhase(sideOf(event.side));
      case "place":
        return this.#place(event);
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

  #place({ who, side, kind, at, facing, entry }) {
    // Blips, and the models that have no name, are numbered on through every side.
    const group = GAME.models[who] ? "named" : HIDDEN.includes(kind);
    const number = (this.#placed.get(group) ?? 0) + 1;
    this.#placed.set(group, number);
    const isMarine = side === GAME.sides[0].id;
    const piece = { id: who, side, kind, isMarine, number, square: at, facing, entry, kills: 0 };
    this.pieces.set(who, piece);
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

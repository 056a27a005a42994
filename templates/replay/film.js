// A game record, cut into frames, each an action with its results, and into the lines of a log.

const RESULTS = [
  ...["destroy", "jam", "mark", "secure", "prone", "explode", "declare"],
  ...["doors", "rubble", "drop", "stand-down", "special", "shield", "sweep", "ablaze"],
];
const ATTACKS = ["shoot", "assault", "cut", "deathdance", "engulf", "batter", "field"];

// The class that gives a side its colour. What is nobody's doing takes the enemy's.
const colourOf = (id = GAME.sides[1].id) => `side-${sideOf(id).shade}`;

class Film {
  events = [];
  // A frame holds the events from `event` up to `end`. A walk of several frames has one line.
  frames = [];
  lines = [];
  scene = new Scene();
  #turn = 0;
  #walker = "";
  #steps = 0;
  // The side whose phase it is.
  #side = "";

  constructor(events = []) {
    for (const event of events) this.add(event);
  }

  sceneAt = (position) => new Scene(this.events.slice(0, this.frames[position]?.end ?? 0));

  // Whether an event belongs to the last frame.
  continues(event) {
    const first = this.events[this.frames.at(-1)?.event];
    if (!first) return false;
    if (event.do === "place") return this.#arrivesWith(first, event);
    if (event.do === "special") return first.do !== "phase";
    if (event.do === "move") return event.how === "carried" || this.#walksOn(first, event);
    if (event.do === "remove") return !["revealed", "left"].includes(event.why);
    return RESULTS.includes(event.do);
  }

  // A model from the reserve is placed at an entry and takes his first step, as one action.
  #walksOn(first, { who }) {
    return first.do === "place" && who in GAME.models && !this.scene.piece(who).square;
  }

  #arrivesWith(first, event) {
    if ("from" in event || event.kind === "gun") return true;
    const isNews = GAME.models[event.who] && (first.side !== event.side || !event.at);
    return ["place", ...RESULTS].includes(first.do) && !isNews && !this.scene.gone.has(event.who);
  }

  add(event) {
    if (this.continues(event)) this.#addResult(event);
    else this.#addFrame(event);
    this.events.push(event);
    this.frames.at(-1).end = this.events.length;
  }

  #addFrame(event) {
    if (event.do === "phase") [this.#turn, this.#side] = [event.turn, event.side];
    if (event.do === "move" && !event.how && this.scene.piece(event.who).square) this.#walk(event);
    else this.#tell(event);
    const frame = { event: this.events.length, turn: this.#turn, line: this.lines.length - 1 };
    if (event.who && this.#turn) frame.actor = pointOf(this.scene.piece(event.who));
    if (ATTACKS.includes(event.do) && event.at) {
      Object.assign(frame, { target: middleOf(event.at), attack: event.do });
    }
    this.frames.push(frame);
  }

  #walk(move) {
    const piece = this.scene.piece(move.who);
    if (this.#walker !== piece.id) {
      [this.#walker, this.#steps] = [piece.id, 0];
      this.lines.push({ kind: colourOf(piece.side), result: "" });
    }
    if (!isSame(move.to, piece.square)) this.#steps++;
    this.scene.apply(move);
    const isAnswer = move.ap > 0 && this.#side && areFoes(piece.side, this.#side);
    this.lines.at(-1).text = walkSentence(piece, this.#steps, isAnswer);
  }

  #tell(event) {
    this.#walker = "";
    const isNew = event.do === "place" && !this.scene.gone.has(event.who);
    let text = isNew ? "" : sentence(this.scene, event);
    this.scene.apply(event);
    const piece = event.who && this.scene.piece(event.who);
    if (isNew) text = arrivalSentence(piece);
    const side = colourOf(piece?.side ?? event.side);
    const kind = ["phase", "decided", "end", "twist"].includes(event.do) ? event.do : side;
    const result = event.do === "assault" ? assaultRemarks(event) : "";
    const { dice, against, lead } = event;
    this.lines.push({ text, kind, dice, against, lead, result });
  }

  #addResult(event) {
    const line = this.lines.at(-1);
    // A hive ship's doors move with every step.
    const isPlainToSee =
      ["place", "mark", "move"].includes(event.do) || (event.do === "doors" && line.kind !== "twist");
    const text = isPlainToSee ? "" : sentence(this.scene, event);
    this.scene.apply(event);
    const piece = event.who && this.scene.piece(event.who);
    if (event.do === "place" && !GAME.models[piece.id] && !event.from && event.kind !== "gun") {
      line.text += ` ${arrivalSentence(piece)}`;
    }
    if (piece?.isMarine && event.why === "killed") line.kind = "loss";
    if (!text || (event.do === "stand-down" && line.result.endsWith(text))) return;
    this.#walker = "";
    line.result = `${line.result} ${text}`.trim();
  }
}

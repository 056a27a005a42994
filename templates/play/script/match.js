// The game in play: who is asked for each action, how it is shown, and how it is taken back.

const PERSON = "person";
const ADVISER = "veteran";
// These matter only when the adviser would say yes.
const SELDOM_WANTED = ["parry", "overload", "guard", "redraw"];
const SMALL_CHOICES = ["reply", "psi", ...SELDOM_WANTED];

// All that is saved. `marks` are the numbers of actions to which Undo can go back.
let match = null;
const table = {
  game: null,
  film: new Film(),
  look: null,
  // The side whose secrets are on the screen.
  viewer: null,
  // A copy of the game for each of `match.marks`.
  copies: [],
  busy: true,
  job: null,
  stopped: false,
  // Until this phase ends: whether its moves are shown at once, and its replies all passed.
  hurried: false,
  passing: false,
  // Whether nobody has yet acted in this phase, which is when a master looks ahead.
  opening: false,
  // The frames that each person had seen when he gave up a shared screen.
  seen: {},
  // The side whose moves he is being shown, now that he has it back.
  recapped: null,
};

class Stopped extends Error {}

const people = () => GAME.sides.filter(({ id }) => match.seats[id] === PERSON).map(({ id }) => id);
const isShared = () => people().length > 1;
const view = () => table.look.view;
const asked = () => (table.viewer && match.seats[table.viewer] === PERSON && view().choice) || {};
// With none, nothing is drawn until a person is to choose.
const paceNow = () => (table.hurried ? 0 : Number(settings.pace));
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

// The one way to change the game. Whatever is asked for meanwhile is ignored.
async function working(job) {
  if (table.busy) return;
  table.busy = true;
  choosing.mayEnd = false;
  draw();
  table.job = job().catch((error) => {
    if (!(error instanceof Stopped)) throw error;
  });
  await table.job;
  table.busy = table.stopped;
  draw();
}

// A quick player taps again while his last move is still being shown. That tap waits for it, and
// is dropped only if it would then mean something else. `meaning` gives what it depends on.
async function onceShown(choose, meaning = () => "") {
  const now = () => String([view().turn, view().phase, asked().ask, meaning()]);
  const meant = now();
  if (table.busy && view().phase === table.viewer) await table.job;
  if (!table.busy && now() === meant) choose();
}

// Break off whatever the computer is doing, so that another game can take this one's place.
async function stopTheGame() {
  table.stopped = true;
  await table.job;
  table.busy = true;
}

async function openMatch(opened) {
  const game = await newGame(opened.seed, Object.values(opened.seats).includes("solo"));
  const copies = [];
  let played = 0;
  for (const mark of opened.marks) {
    await playAll(game, opened.actions.slice(played, mark));
    copies.push(await ask(game, "copy"));
    played = mark;
  }
  await playAll(game, opened.actions.slice(played));
  await forget([table.game ?? 0, ...table.copies]);
  match = opened;
  const viewer = isShared() ? null : (people()[0] ?? GAME.sides[0].id);
  Object.assign(table, { game, copies, viewer, seen: {} });
  table.stopped = table.hurried = table.passing = false;
  unselect();
  await lookAfresh();
}

function lookFrom(since) {
  return lookAt(table.game, table.viewer ?? GAME.sides[0].id, since, isShared());
}

async function lookAfresh() {
  table.look = await lookFrom(0);
  table.film = new Film(table.look.events);
  $("log").replaceChildren();
  drawFrame();
}

// A twist can end overwatch with no event of its own, so the view has the last word.
function believeTheView() {
  for (const piece of view().pieces) {
    for (const state of STATES) table.film.scene.piece(piece.id)[state] = piece[state];
  }
}

function drawFrame() {
  const { film } = table;
  drawTable(film.scene, film.frames.at(-1));
  drawLog(film, film.frames.length - 1);
  drawTicker();
}

async function showFrame(isOwn) {
  const [frame, line] = [table.film.frames.at(-1), table.film.lines.at(-1)];
  const pace = paceNow();
  if (!pace) return;
  // What none of the viewer's models sees is soon told.
  const square = table.film.scene.piece(table.film.events.at(-1).who)?.square;
  const isSeen = view().seen.some((each) => isSame(each, square));
  const walk = (isSeen && !isOwn ? WALK : WALK / 2) / pace;
  $("table").style.setProperty("--glide", `${walk}ms`);
  drawFrame();
  follow(frame.actor, frame.target);
  const isNews = line.dice || line.result || ["phase", "twist"].includes(line.kind);
  await pause(isNews && frame.turn ? (isOwn ? LOOK / 3 : LOOK) / pace : walk);
}

// Show someone who has just been handed the screen what was done while he looked away.
async function recap(from) {
  const { film } = table;
  for (let n = from; n < film.frames.length && paceNow() && !table.stopped; n++) {
    const frame = film.frames[n];
    const side = film.scene.piece(film.events[frame.event].who)?.side;
    if (!frame.actor || !side) continue;
    if (side !== table.viewer) table.recapped = side;
    const line = film.lines[frame.line];
    $("table").style.setProperty("--glide", `${WALK / 2 / paceNow()}ms`);
    drawPanel();
    drawTable(film.sceneAt(n), frame);
    drawTicker(line);
    follow(frame.actor, frame.target);
    await pause((line.dice ? LOOK : WALK / 2) / paceNow());
  }
  table.recapped = null;
}

// Play one action, and show what comes of it. It gives the events.
async function play(action, isOwn) {
  if (table.stopped) throw new Stopped();
  await ask(table.game, { play: action });
  match.actions.push(action);
  const look = await lookFrom(table.film.events.length);
  if (!isOwn || look.luck !== table.look.luck) await forgetMarks();
  const isNewPhase = look.view.phase !== view().phase;
  if (isNewPhase) table.hurried = table.passing = false;
  table.opening = isNewPhase;
  save(match, look);
  for (const [n, event] of look.events.entries()) {
    table.film.add(event);
    const next = look.events[n + 1];
    if (!next) table.look = look;
    // A person's buttons go as his phase ends, since a master thinks before his first move.
    if (!next && isNewPhase && look.to_act) drawPanel();
    if (!next || !table.film.continues(next)) await showFrame(isOwn);
  }
  table.look = look;
  if (paceNow()) drawStatus();
  return look.events;
}

const suggestion = (level = ADVISER) => ask(table.game, { suggest: level });

// The action that is taken without asking a person, if any is.
async function unasked(side) {
  if (match.seats[side] !== PERSON) return suggestion(match.seats[side]);
  const { choice } = side === table.viewer ? view() : (await lookAt(table.game, side)).view;
  if (choice.ask === "place" && settings.placing === "computer") return suggestion();
  if (SMALL_CHOICES.includes(choice.ask) && settings.replies === "computer") return suggestion();
  if (SELDOM_WANTED.includes(choice.ask) && settings.replies === "matter") {
    return (await suggestion()).do === "pass" ? { do: "pass" } : null;
  }
  if (choice.ask === "shot") {
    // A walk is not held up for a shot at a door.
    const offers = await ask(table.game, { screen: { offers: choice.who } });
    return side !== table.viewer || offers.some(hitsAFoe) ? null : { do: "pass" };
  }
  if (choice.ask !== "reply") return null;
  const mayPass = settings.replies === "matter" && !(await ask(table.game, { screen: "matters" }));
  return table.passing || mayPass ? { do: "pass" } : null;
}

// Go on until a person must choose. It gives the events on the way.
async function goOn() {
  const events = [];
  while (table.look.to_act) {
    const side = table.look.to_act;
    const action = await unasked(side);
    if (!action) break;
    const isOwnTurn = view().phase === table.viewer;
    table.opening = false;
    if (!isOwnTurn) drawPanel();
    events.push(...(await play(action, isOwnTurn && side === table.viewer)));
  }
  return events;
}

// Hand the screen to whoever is to act, with all that he can do. `undone` is a piece to choose.
async function settle(undone) {
  await goOn();
  if (table.look.outcome) {
    table.viewer ??= people()[0];
    unselect();
    await lookAfresh();
    return showEnding();
  }
  if (table.look.to_act !== table.viewer) {
    await forgetMarks();
    table.seen[table.viewer] = table.film.frames.length;
    table.viewer = null;
    unselect();
    draw();
    await cover(table.look.to_act);
    table.viewer = table.look.to_act;
    table.look = await lookFrom();
    await recap(table.seen[table.viewer]);
  }
  table.hurried = false;
  believeTheView();
  drawFrame();
  await prepareChoice(undone);
}

async function mark() {
  match.marks.push(match.actions.length);
  table.copies.push(await ask(table.game, "copy"));
}

async function forgetMarks() {
  match.marks = [];
  if (table.copies.length) await forget(table.copies.splice(0));
}

// Take some actions in a row. A walk stops if a blip is turned over, or the next step is barred.
// If they are `advised`, the adviser is asked for each, so that he goes on with his plan.
function perform(steps, advised = false) {
  return working(async () => {
    const { ask: first } = asked();
    learnFrom(steps);
    lastTap.acted = true;
    choosing.aimed = choosing.hint = null;
    await mark();
    for (const step of steps) {
      if (advised) await suggestion();
      try {
        const events = [...(await play(step, true)), ...(await goOn())];
        if (asked().ask !== first || events.some(({ why }) => why === "revealed")) break;
      } catch (error) {
        if (error instanceof Refused) break;
        throw error;
      }
    }
    await settle();
  });
}

// Let the adviser choose for as long as the same thing is asked, or else `toTheEnd` of the game.
function delegate({ toTheEnd = false } = {}) {
  return working(async () => {
    const [{ ask: first }, { turn, phase }] = [asked(), view()];
    unselect();
    await mark();
    // A blip's counter is picked as it is placed.
    const topic = (question) => (question === "pick" ? "reinforce" : question);
    const isSameQuestion = () =>
      view().turn === turn &&
      view().phase === phase &&
      (first === "act" || topic(asked().ask) === topic(first));
    while (asked().ask && (toTheEnd || isSameQuestion())) {
      await play(await suggestion(), true);
      await goOn();
    }
    await settle();
  });
}

function undo() {
  if (!match.marks.length || !asked().ask) return;
  return working(async () => {
    await forget([table.game]);
    table.game = table.copies.pop();
    const [undone] = match.actions.splice(match.marks.pop());
    save(match);
    await lookAfresh();
    await settle(undone?.who);
  });
}

// What the adviser would do next with one piece. It stops at a die, whose result is not looked at.
async function advice() {
  const [copy, steps] = [await ask(table.game, "copy"), []];
  for (;;) {
    const step = await ask(copy, { suggest: ADVISER });
    if (steps.length && step.who !== steps[0].who) break;
    steps.push(step);
    if (asked().ask !== "act" || !["move", "turn", "door"].includes(step.do)) break;
    await ask(copy, { play: step });
    const { luck, view: then } = await lookAt(copy, table.viewer);
    if (luck !== table.look.luck || then.choice?.ask !== "act") break;
  }
  await forget([copy]);
  return steps;
}

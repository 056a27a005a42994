// Requests to the engine, which has every rule. `wire/mod.rs` and `wire/screen.rs` answer them.

class Refused extends Error {}

const awaited = [];
const source = new Blob([GAME.worker], { type: "text/javascript" });
const worker = new Worker(URL.createObjectURL(source));
worker.onmessage = ({ data }) => awaited.shift()(data);
worker.postMessage(GAME.module);

async function askAll(requests) {
  const answers = await new Promise((resolve) => {
    awaited.push(resolve);
    worker.postMessage(requests);
  });
  if (answers.fault) throw new Error(answers.fault);
  return answers.map((text) => {
    const answer = JSON.parse(text);
    if (!("ok" in answer)) throw new Refused(text);
    return answer.ok;
  });
}

const askOne = async (request) => (await askAll([request]))[0];
const stepRequest = (game, step) => JSON.stringify({ game: [game, step] });
const ask = (game, step) => askOne(stepRequest(game, step));
const forget = (games) => askOne(JSON.stringify({ forget: games }));
const playAll = (game, actions) => askAll(actions.map((play) => stepRequest(game, { play })));

// The set-up goes in as the text that it came as, since the order of its keys matters.
async function newGame(seed, solo) {
  const rest = JSON.stringify({ seed, solo }).slice(1);
  return (await askOne(`{"start":{"mission":${GAME.setup},${rest}}`)).game;
}

// How a game stands for a side. By default it has no events.
function lookAt(game, side, since = 2 ** 31, shared = false) {
  return ask(game, { screen: { look: { side, since, shared } } });
}

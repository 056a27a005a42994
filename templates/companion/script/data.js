// What Python worked out about this mission, and the words of the page.

const GAME = JSON.parse(document.getElementById("game").textContent);

const modelsOf = (side) => side.squads.flatMap((squad) => squad.models);
const MODELS = GAME.sides.flatMap(modelsOf);
const OWN_MODELS = GAME.sides.filter((side) => !side.run_by_rules).flatMap(modelsOf);
const SQUADS = GAME.sides.flatMap((side) => side.squads);
const WALKING_ON = SQUADS.flatMap((squad) => (squad.comes_on === null ? [] : squad.models));
const BLIP_SIDES = GAME.sides.filter((side) => side.blips);

const sideById = (id) => GAME.sides.find((side) => side.id === id);

// A phrase with its blanks filled. With a `count` of 1, its `-one` form is used if it has one.
function say(key, values = {}) {
  const phrase = (values.count === 1 && GAME.words[`${key}-one`]) || GAME.words[key];
  return phrase.replace(/\{\{\s*(\w+)\s*\}\}/g, (blank, name) => values[name] ?? blank);
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const clamp = (number, least, most) => Math.max(least, Math.min(most, number));
const toggled = (list, item) =>
  list.includes(item) ? list.filter((other) => other !== item) : [...list, item];

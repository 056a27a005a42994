// What every script of the page uses. A player's text only ever goes in as text.

const GAME = JSON.parse(document.getElementById("game").textContent);
const $ = (id) => document.getElementById(id);
const within = (number, least, most) => Math.min(Math.max(number, least), most);
const FACINGS = ["north", "east", "south", "west"];
const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };

const hasPhrase = (key) => Object.hasOwn(GAME.words, key);
const plainly = (id) => id.replace(/^./, (first) => first.toUpperCase()).replaceAll("-", " ");

// A phrase. For a `count` of 1 it is `<key>-one`, if there is one.
function say(key, values = {}) {
  const phrase = (values.count === 1 && GAME.words[`${key}-one`]) || GAME.words[key];
  return phrase.replace(/\{\{ *(\w+) *\}\}/g, (_, name) => values[name] ?? "");
}

const listed = (items) => new Intl.ListFormat(document.documentElement.lang).format(items);
const sideOf = (id) => GAME.sides.find((side) => side.id === id);
const areFoes = (one, other) => one !== other && !sideOf(one).allies.includes(other);

function element(tag, kind, ...children) {
  const node = document.createElement(tag);
  node.className = kind;
  node.append(...children.filter(Boolean));
  return node;
}

function shape(tag, attributes = {}, ...children) {
  const node = document.createElementNS($("table").namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.filter(Boolean));
  return node;
}

// A square is [x, y, deck], and as a key of a map it is that as text.
const isSame = (one, other) => Boolean(one) && String(one) === String(other);
const squareOf = (key) => key.split(",").map(Number);
const beside = ([x, y, deck], facing) => [x + STEPS[facing][0], y + STEPS[facing][1], deck];

function middleOf([x, y, deck]) {
  const [across, down] = GAME.shifts[deck];
  return [x + 0.5 + across, y + 0.5 + down];
}

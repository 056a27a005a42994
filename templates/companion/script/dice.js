// Dice that cannot be rolled again: each roll is fixed by the game's seed and by what it is for.

function newSeed() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

// A whole number below `limit`: FNV-1a over the purpose, then a finaliser that spreads its bits.
function below(limit, state, ...purpose) {
  let hash = 0x811c9dc5;
  for (const letter of [state.seed, state.game, ...purpose].join("/")) {
    hash = Math.imul(hash ^ letter.codePointAt(0), 0x01000193);
  }
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return Math.floor((((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32) * limit);
}

const d6 = (state, ...purpose) => below(6, state, ...purpose) + 1;

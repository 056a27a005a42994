// The pieces on the map.

const shown = new Map();

const moveTo = (node, [x, y]) => (node.style.transform = `translate(${x}px, ${y}px)`);

function drawSprite(key, sprite) {
  const { layer, art, at, turns = 0, label = "", colour = "side-0", size = 1 } = sprite;
  if (!shown.has(key)) {
    const node = shape("g", { "data-key": key, class: colour });
    node.append(shape("g"), shape("text", { y: 7 }));
    $(`layer-${layer}`).append(node);
    shown.set(key, { node, turns });
  }
  const drawn = shown.get(key);
  if (drawn.sprite === JSON.stringify(sprite)) return;
  drawn.sprite = JSON.stringify(sprite);
  // It turns the short way round.
  drawn.turns += ((((turns - drawn.turns) % 4) + 5) % 4) - 1;
  const [picture, text] = drawn.node.children;
  picture.replaceChildren(...art.map((name) => shape("use", { href: `#${name}` })));
  picture.style.transform = `rotate(${drawn.turns * 90}deg) scale(${size})`;
  for (const name of art) $(`key-${name}`)?.removeAttribute("hidden");
  text.textContent = label;
  text.setAttribute("transform", `scale(${label.length > 2 ? 0.017 : 0.022})`);
  moveTo(drawn.node, at);
}

function drawAction({ actor, target, attack = "" }) {
  $("action").setAttribute("class", attack);
  for (const [id, point] of Object.entries({ actor, target })) {
    $(id).toggleAttribute("hidden", !point);
    if (point) moveTo($(id), point);
  }
  const fires = Boolean(actor && target && attack === "shoot");
  $("tracer").toggleAttribute("hidden", !fires);
  if (!fires) return;
  const ends = { x1: actor[0], y1: actor[1], x2: target[0], y2: target[1] };
  for (const [name, value] of Object.entries(ends)) $("tracer").setAttribute(name, value);
}

function drawTable(scene, frame = {}) {
  const sprites = spritesOf(scene);
  for (const [key, { node }] of shown) {
    if (sprites.has(key)) continue;
    node.remove();
    shown.delete(key);
  }
  for (const [key, sprite] of sprites) drawSprite(key, sprite);
  drawAction(frame);
}

function outlineOf(squares) {
  return squares
    .map(middleOf)
    .map(([x, y]) => `M${x - 0.5} ${y - 0.5}h1v1h-1z`)
    .join("");
}

$("veil").setAttribute("d", outlineOf(GAME.floor));

// The log, which shows what has happened so far. A player's text only ever goes in as text.

function span(tag, kind, ...children) {
  const node = document.createElement(tag);
  node.className = kind;
  node.append(...children);
  return node;
}

function logLine({ text, kind, dice = [], against = [], result = "" }) {
  const faces = (rolled, look) => rolled.map((die) => span("span", look, String(die)));
  const versus = against.length ? [` ${$("log").dataset.versus} `] : [];
  const rolls = [...faces(dice, "die"), ...versus, ...faces(against, "die against")];
  return span("li", kind, `${text} `, span("span", "rolls", ...rolls), " ", span("b", "", result));
}

function drawLog(position) {
  const [log, current] = [$("log"), GAME.frames[position].line];
  log.querySelector("[aria-current]")?.removeAttribute("aria-current");
  for (let extra = log.children.length - current - 1; extra > 0; extra--) log.lastChild.remove();
  log.append(...GAME.lines.slice(log.children.length, current + 1).map(logLine));
  log.lastChild.setAttribute("aria-current", "step");
  log.scrollTop = log.scrollHeight;
}

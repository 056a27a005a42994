// The log, which shows what has happened so far.

// Each fighter's bonus, which is what he has over the other.
const bonuses = (lead = 0) => [lead, -lead].map((bonus) => (bonus > 0 ? `+${bonus}` : ""));

function diceOf({ dice = [], against = [], lead }) {
  const faces = (rolled, look) => rolled.map((die) => element("span", look, String(die)));
  const versus = against.length ? [` ${say("versus")} `] : [];
  const [ours, theirs] = bonuses(lead);
  const rolls = [...faces(dice, "die"), ours, ...versus, ...faces(against, "die against"), theirs];
  return element("span", "rolls", ...rolls);
}

function logLine(line) {
  const result = element("b", "", line.result);
  return element("li", line.kind, `${line.text} `, diceOf(line), " ", result);
}

// The last line that is there is drawn again, since a walk or its results may have gone on.
function drawLog(film, position) {
  const [log, current] = [$("log"), film.frames[position]?.line ?? -1];
  const kept = within(log.children.length - 1, 0, Math.max(current, 0));
  for (let extra = log.children.length - kept; extra > 0; extra--) log.lastChild.remove();
  log.append(...film.lines.slice(kept, current + 1).map(logLine));
  log.lastChild?.setAttribute("aria-current", "step");
  log.scrollTop = log.scrollHeight;
}

new ResizeObserver(() => ($("log").scrollTop = $("log").scrollHeight)).observe($("log"));

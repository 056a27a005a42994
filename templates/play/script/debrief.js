// A campaign's debrief, read off the game. The app rehearses it, and records it once it is agreed.

const debriefAsks = (topic) => GAME.debrief.asks.includes(topic);
const wasWon = () => !areFoes(GAME.sides[0].id, table.look.outcome.winner);
const ourModels = () => namedModels().filter((piece) => piece.isMarine);
const creditedKills = () => ourModels().reduce((sum, { kills }) => sum + kills, 0);
const mustForfeit = () => debriefAsks("forfeit") && GAME.debrief.forfeits.length > 0 && !wasWon();

// A real ambush can count against the total too, so the total is believed where there is one.
function blipsUsed() {
  const used = ({ id, blips_in_all }) =>
    blips_in_all === null ? table.look.blips_drawn[id] : blips_in_all - view().sides[id].blips_left;
  return GAME.sides.reduce((sum, side) => sum + used(side), 0);
}

// An enemy that is bought is led by its first model.
function isLeaderHurt() {
  const first = Object.keys(GAME.models).find((id) => GAME.models[id].side === GAME.sides[1].id);
  const leads = ({ id, kind }) => kind === "leader" || id === first;
  return [...table.film.scene.gone.values()].some((piece) => leads(piece) && piece.fate === "killed");
}

function report() {
  const { winner } = table.look.outcome;
  const isDead = ({ fate }) => fate === "killed" || GAME.debrief.no_survivors.includes(winner);
  const living = ourModels().filter((piece) => !isDead(piece));
  const left = living.map(({ id }) => [id, table.look.left_with[id]]);
  const answers = {
    dead: ourModels()
      .filter(isDead)
      .map(({ id }) => id),
    blips: blipsUsed(),
    kills: Math.max(view().sides[GAME.sides[0].id].kills, creditedKills()),
    kills_by: Object.fromEntries(
      ourModels()
        .filter((m) => m.kills)
        .map((m) => [m.id, m.kills]),
    ),
    secured: wasWon() ? view().declared : [],
    forfeit: mustForfeit() ? $("forfeit").value : null,
    leader: isLeaderHurt() ? "hurt" : "unhurt",
    ammo: Object.fromEntries(
      left.flatMap(([id, { shots }]) =>
        Object.entries(shots).map(([gun, n]) => [`${id}:${gun}`, n]),
      ),
    ),
    psi: Object.fromEntries(
      left.filter(([, { psi }]) => psi !== null).map(([id, { psi }]) => [id, psi]),
    ),
  };
  const isAsked = ([topic]) => debriefAsks(topic === "kills_by" ? "kills" : topic);
  return { winner, ...Object.fromEntries(Object.entries(answers).filter(isAsked)) };
}

function showDebrief(status, lines = []) {
  $("debrief-status").textContent = say(`debrief-${status}`);
  $("debrief-lines").replaceChildren(...lines.map((line) => element("li", "", line)));
  $("agree").hidden = !["preview", "unreachable"].includes(status);
  $("agree").textContent = say(status === "preview" ? "agree" : "retry");
  $("agree").onclick = () => sendDebrief(status === "preview");
  $("forfeit").disabled = status === "recorded";
  $("again").hidden = $("change-sides").hidden = status === "recorded";
  $("onward")?.classList.toggle("first", status === "recorded");
}

async function sendDebrief(confirm) {
  showDebrief("asking");
  const headers = { "Content-Type": "application/json" };
  const body = JSON.stringify({ ...report(), confirm });
  try {
    const response = await fetch(GAME.links.debrief, { method: "POST", headers, body });
    const { status, lines } = await response.json();
    if (status === "recorded") save(Object.assign(match, { forfeit: $("forfeit").value }));
    showDebrief(status, lines);
  } catch {
    showDebrief("unreachable");
  }
}

function prepareDebrief() {
  const { forfeits = [], winners } = GAME.debrief;
  if (!$("forfeit").length) $("forfeit").append(...forfeits.map((squad) => new Option(squad)));
  if (match.forfeit) $("forfeit").value = match.forfeit;
  $("forfeit").closest(".field").hidden = !mustForfeit();
  const offer = () =>
    GAME.links.debrief ? sendDebrief(false) : showDebrief("command", [recordCommand().join(" ")]);
  $("forfeit").onchange = offer;
  if (winners.includes(table.look.outcome.winner)) offer();
  else showDebrief("undecided");
}

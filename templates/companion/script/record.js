// The `campaign record` command for this game.

// Double quotes work in every shell, Windows included, as long as nothing in them is special.
function shellQuoted(text) {
  if (/^[\w.,:=/+-]+$/.test(text)) return text;
  return /["$`\\!%“”„]/.test(text) ? `'${text.replaceAll("'", "'\\''")}'` : `"${text}"`;
}

const pairs = (amounts = {}) => Object.entries(amounts).map(([id, count]) => `${id}=${count}`);

// In parts, each of which is best kept on one line.
function recordCommand(state) {
  const answers = report(state);
  const { winner, dead, blips, kills, kills_by, secured, forfeit, leader, ammo, psi } = answers;
  const allCredited = kills > 0 && kills === creditedKills(state);
  const flags = {
    winner,
    mission: GAME.debrief.mission || null,
    dead,
    blips,
    kills: allCredited ? pairs(kills_by) : [kills, ...pairs(kills_by)],
    secured,
    forfeit,
    leader,
    ammo: pairs(ammo),
    psi: pairs(psi),
    note: answers.note,
  };
  const given = Object.entries(flags)
    .map(([flag, value]) => [flag, [value].flat().join(",")])
    .filter(([, text]) => text);
  return [
    "hulkgen campaign record",
    shellQuoted(GAME.debrief.ledger),
    ...given.map(([flag, text]) => `--${flag} ${shellQuoted(text)}`),
  ];
}

// The Debrief panel: the result, a last look at the counts, and the command that records them.

function winnerChoices() {
  const winners = GAME.winners.map((winner) => ({ ...winner, off: ruledOut(state, winner.id) }));
  const refused = winners.filter(({ off }) => off);
  return [
    choices(
      say("ask-winner"),
      winners,
      (id) => id === state.winner,
      (side) => tap("winner", { side }),
    ),
    refused.map(({ name, off }) => hint(say("ruled-out", { name, because: off }))),
    refused.length > 0 && hint(say("check-casualties")),
    leavesNoSurvivors(state.winner) && hint(say("no-survivors")),
  ];
}

// One entry too many takes the place of the tied one that was picked first.
function keepEntry(id) {
  const { tied, count } = GAME.nearest;
  const ids = toggled(winningEntries(state), id);
  const spare = ids.length > count && ids.find((other) => other !== id && tied.includes(other));
  tap("keep", { id, ids: ids.filter((other) => other !== spare) });
}

function entryChoices() {
  const { count, tied } = GAME.nearest;
  const kept = winningEntries(state);
  const entries = GAME.entries.filter((entry) => entry.securable);
  return [
    choices(say("ask-kept", { count }), entries, (id) => kept.includes(id), keepEntry),
    kept.length < count && tied.length > 0 && hint(say("are-tied", { ids: tied.join(", ") })),
    kept.length === count && !areNearest(kept) && hint(say("not-nearest", { count })),
  ];
}

function resultCard() {
  return card(
    "result",
    say("result"),
    winnerChoices(),
    mustNameEntries(state) && entryChoices(),
    asks("leader") &&
      choices(
        say("ask-leader"),
        ["unhurt", "hurt"].map((id) => ({ id, name: say(`leader-${id}`) })),
        (id) => id === (state.leader ?? "unhurt"),
        (id) => tap("leader", { id }),
      ),
    mustForfeit(state) &&
      choices(
        say("ask-forfeit"),
        GAME.debrief.forfeits.map((id) => ({ id, name: say("squad", { id }) })),
        (id) => id === state.forfeit,
        (id) => tap("forfeit", { id }),
      ),
  );
}

function tallyCard() {
  const casualties = (side) => {
    const dead = modelsOf(side).filter(({ id }) => state.models[id].status === "dead");
    const names = dead.map(({ badge, name }) => `${badge} ${name}`).join(", ");
    return html("p", {}, say(names ? "casualties" : "no-casualties", { side: side.name, names }));
  };
  const blipsUsed = (side) =>
    stepper(say("blips-used"), state.blips[side.id].used, side.blips.total ?? Infinity, (count) =>
      tap("used", { side: side.id, count }),
    );
  return card(
    "tally",
    say("after-turns", { count: state.turn }),
    GAME.sides.filter((side) => side.squads.length).map(casualties),
    BLIP_SIDES.map(blipsUsed),
    COUNTS_KILLS && killsTotal(),
  );
}

// Where a browser keeps the clipboard from a page, the command is left selected.
async function copyCommand() {
  getSelection().selectAllChildren($("command"));
  try {
    await navigator.clipboard.writeText(recordCommand(state).join(" "));
    toast(say("copied"));
  } catch {
    toast(say(document.execCommand("copy") ? "copied" : "copy-by-hand"));
  }
}

function commandToCopy() {
  const needed = stillNeeded(state);
  if (needed) return hint(say(needed));
  return [
    hint(say("run-command")),
    html(
      "code",
      { id: "command" },
      recordCommand(state).map((part, place) => [place > 0 && " ", html("span", {}, part)]),
    ),
    button([icon("copy"), say("copy")], copyCommand, { kind: "wide primary" }),
  ];
}

function showDebrief() {
  show(
    $("debrief-cards"),
    resultCard(),
    tallyCard(),
    COUNTS_KILLS && state.kills > 0 && killsByModel(),
  );
  if (GAME.debrief) show($("record"), GAME.post ? sendingControls() : commandToCopy());
  if ($("note") && $("note").value !== state.note) $("note").value = state.note;
}

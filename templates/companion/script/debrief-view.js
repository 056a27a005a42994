// The Debrief panel: the result, a last look at the counts, and the command that records them.

function resultCard() {
  return card(
    "result",
    say("result"),
    choices(
      say("ask-winner"),
      GAME.winners,
      (id) => id === state.winner,
      (side) => tap("winner", { side }),
    ),
    mustNameEntries(state) && GAME.nearest.wanted > 0 && tieChoices(),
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
    BLIP_SIDES.length > 0 && killsStepper(),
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
  show($("debrief-cards"), resultCard(), tallyCard());
  if (GAME.debrief) show($("record"), commandToCopy());
  if ($("note") && $("note").value !== state.note) $("note").value = state.note;
}

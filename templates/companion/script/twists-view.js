// A card for each twist: what it does in this turn, or what to watch for.

function twistCard(twist) {
  const now = stepsBegun(state, twist, state.turn).filter(isInForce);
  const line = (step) =>
    html(
      "p",
      { class: step.age === 0 ? "warning" : null },
      say(step.age === 0 ? "twist-now" : "twist-still", { what: step.words }),
    );
  const happened = state.twists[twist.id];
  const mayBeTapped = !twist.turn && (!happened || happened === state.turn);
  return card(
    "twist",
    twist.name,
    now.map(line),
    hint(twist.text),
    mayBeTapped &&
      button(say("twist-happens"), () => tap("twist", { id: twist.id, name: twist.name }), {
        kind: "wide",
        pressed: Boolean(happened),
      }),
    happened && !mayBeTapped && hint(say("twist-happened", { turn: happened })),
  );
}

const isDueNow = (twist) => stepsBegun(state, twist, state.turn).some(({ age }) => age === 0);

// Those that go by the turn come to the top when they are due. The others never move under a finger.
const leadsThePanel = (twist) =>
  !twist.turn || (isDueNow(twist) && state.moving === GAME.sides[0].id);

const leadingTwistCards = () => GAME.twists.filter(leadsThePanel).map(twistCard);
const otherTwistCards = () => GAME.twists.filter((it) => !leadsThePanel(it)).map(twistCard);

// The question that a person is asked, and a button for each thing that he can do about it.

const LEAVING = ["end", "pass"];
const USUALLY_PASSED = ["reply", "overload", "call-off"];
const SELDOM = ["reload", "prime", "overload", "unplug", "mine"];
// A side's own choices that are worth one tap for the lot.
const DELEGATED = ["deploy", "reinforce", "pick", "secure", "declare", "place", "ambush"];

function choice(label, detail, onclick, kind = "") {
  const node = element(
    "button",
    `choice ${kind}`,
    element("b", "", label),
    detail && element("small", "", detail),
  );
  return Object.assign(node, { onclick });
}

// A button stays up while a move is shown. A tap on it then is for the next that has its label.
function keepChoice(event) {
  const label = event.target.closest(".choice")?.firstChild.textContent;
  if (!label || !table.busy || label === say("hurry")) return;
  event.stopPropagation();
  const again = () => [...$("choices").children].find((it) => it.firstChild.textContent === label);
  onceShown(() => again()?.click(), () => choosing.who);
}

function offerButton(offer, isFirst) {
  const [deed, stance] = [deedOf(offer), stanceOf(offer)];
  // What a blast would cover is shown before it is fired.
  const go = () => (offer.area && !isFirst ? aimAt(deed.at, offer) : perform(offer.steps));
  const kind = isFirst || (deed.points && deed.points === asked().short) ? "first" : "";
  if (!stance || ["leap", "blob"].includes(deed.do))
    return choice(
      deedLabel(deed),
      detailOf(offer),
      go,
      `${kind} ${isAttack(offer) ? "attack" : ""}`,
    );
  if (!stance.facing) return choice(say("go"), detailOf(offer), go, kind);
  const arrow = ARROWS[stance.facing];
  const [label, detail] = isFirst
    ? [`${say("go")} ${arrow}`, detailOf(offer)]
    : [arrow, costLabel(offer)];
  const node = choice(label, detail, go, `${kind} facing`);
  node.ariaLabel = [say("do-turn", { facing: say(stance.facing) }), detailOf(offer)]
    .filter(Boolean)
    .join(", ");
  return node;
}

// With no square aimed at: whatever needs no walk, but no blast at an empty square, and no
// shot at a friend. The best attack on a foe comes first.
function offersAtHand() {
  const piece = pieceInView(choosing.who);
  const isAtHand = (offer) => {
    const deed = deedOf(offer);
    if (stanceOf(offer) || LEAVING.includes(deed.do)) return false;
    if (offer.steps.length > 1) return hitsAFoe(offer) && isTurnedTo(offer);
    if ((deed.do !== "shoot" && !offer.area) || isFoeOn(deed.at)) return true;
    return !offer.area && !table.film.scene.pieceAt(deed.at);
  };
  const rank = (offer) => {
    const { area, risk = 0, chance = 0 } = offer;
    if (isAttack(offer) && isFoeOn(deedOf(offer).at)) return area ? 2 : risk - chance;
    if (stanceOf(offer) || deedOf(offer).do === "reinforce") return 3;
    return isAttack(offer) || SELDOM.includes(deedOf(offer).do) ? 4 : 1;
  };
  const offers = [...choosing.offers.filter(isAtHand), ...(piece?.at ? stancesOn(piece.at) : [])];
  return offers.sort((one, other) => rank(one) - rank(other));
}

// Whether an attack needs only a turn on the spot first, and is what a tap on its target would do.
function isTurnedTo(offer) {
  return !offer.steps.some((step) => step.to) && offersOn(squareFor(offer))[0] === offer;
}

function* choices() {
  const { ask: question } = asked();
  const isOwnSquare = isSame(pieceInView(choosing.who)?.at, choosing.aimed);
  if (choosing.hint) {
    yield choice(say("take-hint"), "", askForHint, "first");
  } else if (choosing.aimed && !isOwnSquare) {
    yield* offersOn(choosing.aimed).map((offer, n) => offerButton(offer, n === 0));
  } else {
    if (DELEGATED.includes(question)) {
      const key = hasPhrase(`for-me-${question}`) ? `for-me-${question}` : "for-me";
      yield choice(say(key), "", () => delegate(), "first");
    }
    yield* offersAtHand().map((offer) => offerButton(offer, false));
    if (isReplying()) yield choice(say("pass-all"), "", passAll);
    return;
  }
  yield choice(say("cancel"), "", () => aimAt(null));
}

function passAll() {
  table.passing = true;
  perform([{ do: "pass" }]);
}

function describe(who) {
  const piece = pieceInView(who);
  const gear = GAME.models[who]?.gear ?? gunsOf(piece)?.join(", ");
  const notes = [...conditionOf(piece), gear].filter(Boolean).join(" · ");
  const points = piece.side === view().phase && ` · ${say("cost", piece)}`;
  return [
    element("b", "", nameOf(table.film.scene.piece(who)), points),
    notes && " · ",
    element("span", "", notes),
  ];
}

function question() {
  const choice = asked();
  if (choosing.hint) return [element("b", "", say("advice")), " ", adviceInWords(choosing.hint)];
  const shown = choosing.inspected ?? (choice.ask === "act" && choosing.who);
  if (shown) return describe(shown);
  const piece = table.film.scene.piece(choice.who);
  const values = {
    ...choice,
    who: piece && nameOf(piece),
    gear: GAME.models[choice.who]?.gear,
    count: choice.left ?? view().command,
    lord: GAME.titles[sideOf(table.viewer).lord],
    ours: choosing.who && nameOf(table.film.scene.piece(choosing.who)),
  };
  const hasBlobs = choosing.offers.some((offer) => deedOf(offer).do === "blob");
  const keys = [choosing.aimed && "aimed", choice.short && "short", hasBlobs && "blob"];
  const key = keys.map((it) => `ask-${choice.ask}-${it}`).find(hasPhrase) ?? `ask-${choice.ask}`;
  return [
    hasPhrase(key) ? say(key, values) : plainly(choice.ask),
    " ",
    choice.against ? diceOf(choice) : "",
  ];
}

function drawWaiting() {
  const { outcome, to_act } = table.look;
  const mover = sideOf(table.recapped ?? view().phase ?? to_act);
  const doing = table.opening && match.seats[mover.id] === "master" ? "thinking" : "waiting-for";
  $("question").replaceChildren(outcome ? endingText() : say(doing, { side: mover.name }));
  const hurry = () => (table.hurried = true);
  const shown = outcome
    ? choice(say("show-result"), "", showEnding, "first")
    : choice(say("hurry"), "", hurry);
  if ($("choices").textContent !== shown.textContent) $("choices").replaceChildren(shown);
}

function drawPanel() {
  const isOwnPhase = view().phase === table.viewer && !table.recapped;
  const isAsked = Boolean(asked().ask) && (isOwnPhase || !table.busy);
  const way = choosing.offers.map(deedOf).find((deed) => LEAVING.includes(deed.do));
  const isWaiting = !isAsked && (!isOwnPhase || table.look.outcome);
  if (isWaiting) drawWaiting();
  else if (!table.busy) {
    $("question").replaceChildren(...question());
    $("choices").replaceChildren(...choices());
    $("choices").scrollTo(0, 0);
  }
  if (table.busy && !isWaiting) return;
  const usable = { undo: match.marks.length, hint: true, next: table.look.able.length, end: way };
  for (const [id, can] of Object.entries(usable)) $(id).ariaDisabled = !(isAsked && can);
  $("end").textContent = isAsked && way ? deedLabel(way) : say("do-end");
  if (choosing.mayEnd) $("end").textContent = say("really-end");
  const isUsual = isActing() ? !ownPieces().some(isReady) : USUALLY_PASSED.includes(asked().ask);
  $("end").classList.toggle("first", isUsual);
}

function endOrPass() {
  // A die or a blip turned over may change his mind.
  if (table.busy) return onceShown(endOrPass, () => table.look.luck);
  const offer = choosing.offers.find((each) => LEAVING.includes(deedOf(each).do));
  if (!offer || !asked().ask) return;
  // A turn in which nothing was done has more often been ended by a slip.
  const isIdle = isActing() && !lastToAct() && ownPieces().some((p) => isReady(p) && !isPosted(p));
  if (!isIdle || choosing.mayEnd) return perform(offer.steps);
  choosing.mayEnd = lastTap.acted = true;
  drawPanel();
}

// Buttons are made anew, so the keyboard's place among them is kept by hand.
function draw() {
  document.body.ariaBusy = table.busy;
  if (!match) return;
  const { activeElement: focused } = document;
  const wasInChoices = $("choices").contains(focused);
  drawStatus();
  drawPanel();
  drawLesson();
  if (!focused.isConnected) (wasInChoices ? $("choices") : $(focused.id))?.focus();
}

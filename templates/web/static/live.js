// Pages that redraw in place. Every page also works without this.
//
// A GET form with data-live is sent whenever a field changes, and a link with data-live is
// followed, by fetching the page and exchanging <main>. Each redraw is a step for Back.
// Such a form needs autocomplete="off", or Back would fill an earlier page with later choices.
// A field with data-quiet waits to be sent with the next change. In a form with data-draft, the
// tab remembers it through Back and a reload. Enter in a field with data-enter presses that button.
//
// A request acts on the page that it was sent from. So while one is under way, edits and taps wait
// for the new page, and are made again there on the controls with the same ids.

const POLL_MS = 400;
const TAP_MS = 50;

let pending = null;
let waitingTaps = [];
let lastTap = "";
// The ids of the fields that were edited since their form was last sent, and if it is to be sent.
const edited = new Set();
let mustSend = false;
// Leaving a field redraws the page, which must not take a button from under the finger on it.
let fingerLifted = Promise.resolve();
let drawnAt = location.pathname + location.search;

const main = () => document.querySelector("main");
const announce = (text) => (document.querySelector("#announcer").textContent = text);
const draftKey = (field) => `${field.form.dataset.draft} ${field.id}`;

async function redraw(address, isStep) {
  pending?.abort();
  const asked = (pending = new AbortController());
  main().setAttribute("aria-busy", "true");
  let response, page;
  try {
    response = await fetch(address, { signal: asked.signal });
    page = new DOMParser().parseFromString(await response.text(), "text/html");
  } catch {
    if (!asked.signal.aborted) lostTouch();
    return;
  }
  await fingerLifted;
  if (asked.signal.aborted) return;
  pending = null;
  if (!page.querySelector("main")) return location.assign(address);
  if (isStep && response.url !== location.href) history.pushState("step", "", response.url);
  else history.replaceState(history.state, "", response.url);
  drawnAt = location.pathname + location.search;
  // A tap that followed a refused change was meant for the changed page.
  if (!response.ok) waitingTaps = [];
  exchange(page);
  catchUp();
}

function exchange(page) {
  const fresh = page.querySelector("main");
  const focused = document.activeElement;
  const caret = focused?.type === "text" && [focused.selectionStart, focused.selectionEnd];
  for (const open of main().querySelectorAll("details[open][id]")) {
    page.getElementById(open.id)?.setAttribute("open", "");
  }
  for (const sheet of page.querySelectorAll("link[rel=stylesheet]")) {
    const href = sheet.getAttribute("href");
    if (!document.querySelector(`link[href="${href}"]`)) document.head.append(sheet);
  }
  for (const id of edited) {
    const [old, field] = [document.getElementById(id), page.getElementById(id)];
    if (old && field) Object.assign(field, { value: old.value, checked: old.checked });
  }
  const again = focused?.id && page.getElementById(focused.id);
  const tappedAt = document.getElementById(lastTap)?.getBoundingClientRect().top;
  // Some browsers report a change in a field that is being taken away.
  pending = new AbortController();
  const sendsAnyway = mustSend;
  main().replaceWith(fresh);
  [pending, mustSend] = [null, sendsAnyway];
  document.title = page.title;
  dress();
  // A draft grows with each tap, and the next tap must find the same button under the finger.
  const tapped = document.getElementById(lastTap);
  if (tapped?.matches("[data-draft] *") && tappedAt !== undefined) {
    scrollBy(0, tapped.getBoundingClientRect().top - tappedAt);
  }
  const toFocus = fresh.querySelector("[aria-invalid]") || again || fresh;
  toFocus.focus({ preventScroll: true });
  if (caret && toFocus === again) again.setSelectionRange(...caret);
  const refusal = fresh.querySelector(".cause[id]") ?? fresh.querySelector("[role=alert]");
  refusal?.scrollIntoView({ block: "nearest" });
  announce(fresh.querySelector("[data-announce]")?.dataset.announce ?? page.title);
  document.dispatchEvent(new Event("redrawn"));
}

// What only this tab knows: the text of a draft, and whether there is a step to undo.
function dress() {
  for (const field of document.querySelectorAll("form[data-draft] [data-quiet]")) {
    field.value = sessionStorage.getItem(draftKey(field)) ?? field.value;
  }
  for (const undo of document.querySelectorAll("[data-undo]")) {
    undo.disabled = history.state !== "step";
  }
}

function catchUp() {
  if (mustSend) document.querySelector("form[data-live]")?.requestSubmit();
  mustSend = false;
  while (waitingTaps.length && !pending) {
    const tap = new MouseEvent("click", { bubbles: true, cancelable: true });
    document.getElementById(waitingTaps.shift())?.dispatchEvent(tap);
  }
}

function lostTouch() {
  [pending, waitingTaps, mustSend] = [null, [], false];
  main().removeAttribute("aria-busy");
  const notice = document.createElement("p");
  notice.className = "notice refused";
  notice.setAttribute("role", "alert");
  notice.textContent = "hulkgen does not answer. Check that it is running, then try again.";
  main().querySelector(".notices").replaceChildren(notice);
  notice.scrollIntoView();
}

async function watchProgress() {
  const bar = document.querySelector("progress[data-state]");
  while (bar?.isConnected) {
    await new Promise((wake) => setTimeout(wake, POLL_MS));
    const state = await fetch(bar.dataset.state).then(
      (answer) => (answer.ok ? answer.json() : { ended: true }),
      () => ({}),
    );
    if (!bar.isConnected) return;
    if (state.ended) return location.replace(location.href);
    if (state.total) Object.assign(bar, { max: state.total, value: state.done });
    if (state.doing) document.querySelector("#doing").textContent = state.doing;
  }
}

document.addEventListener("pointerdown", ({ target }) => {
  if (!target.closest("a, button, label")) return;
  fingerLifted = new Promise((resolve) => {
    for (const end of ["pointerup", "pointercancel"]) {
      addEventListener(end, () => setTimeout(resolve, TAP_MS), { once: true });
    }
  });
});

document.addEventListener("input", ({ target }) => {
  if (!target.form?.matches("[data-live]")) return;
  edited.add(target.id);
  lastTap = "";
  if (target.matches("[data-draft] [data-quiet]")) {
    sessionStorage.setItem(draftKey(target), target.value);
  }
});

function fieldLeft({ target }) {
  if (!target.isConnected || !edited.has(target.id)) return;
  // Only letters beyond ASCII can be missing from the printed font, which the server would say.
  if (target.matches("[data-quiet]") && !/[^ -~]/.test(target.value)) return;
  target.form.requestSubmit();
}

document.addEventListener("change", fieldLeft);
// A field that was given its text by a script reports no change when it is left.
document.addEventListener("focusout", fieldLeft);

document.addEventListener("keydown", (event) => {
  const button = event.key === "Enter" && !event.isComposing && event.target.dataset.enter;
  if (!button) return;
  event.preventDefault();
  document.getElementById(button).click();
});

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if ((submitter?.formMethod || form.method) !== "get" || !form.matches("[data-live]")) return;
  event.preventDefault();
  if (pending) {
    mustSend = edited.size > 0;
    return;
  }
  const isChange = [...edited].some((id) => !form.elements[id]?.matches("[data-quiet]"));
  edited.clear();
  const address = new URL(form.getAttribute("action") ?? "", location.href);
  address.search = new URLSearchParams(new FormData(form, submitter));
  redraw(address, isChange || Boolean(submitter?.name));
});

document.addEventListener("click", (event) => {
  const control = event.target.closest("main :is(a, button)");
  if (!control || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const isLink = control.matches("a");
  // The second half of a double tap is not meant for whatever has moved under the finger.
  const isStray = event.detail > 1 && control.id !== lastTap;
  const isRepeat = pending && isLink && control.id === lastTap;
  if (!isStray) lastTap = control.id;
  if (control.id && (pending || isStray)) {
    event.preventDefault();
    if (!isStray && !isRepeat) waitingTaps.push(control.id);
  } else if (control.matches("[data-back]")) {
    history.back();
  } else if (isLink && control.matches("[data-live]")) {
    event.preventDefault();
    redraw(control.getAttribute("href"), true);
  }
});

addEventListener("popstate", () => {
  if (drawnAt === location.pathname + location.search && !pending) return;
  edited.clear();
  [waitingTaps, mustSend] = [[], false];
  redraw(location.href, false);
});

dress();

// A page that Back brings out of the browser's memory may be stale, or hold a secret.
addEventListener("pageshow", (event) => event.persisted && location.reload());

document.addEventListener("redrawn", watchProgress);
watchProgress();

// The likeliest next tap is answered sooner if the server has begun on it.
function prepareNext() {
  const address = document.querySelector("[data-prepare]")?.dataset.prepare;
  if (address) fetch(address).catch(() => {});
}

document.addEventListener("redrawn", () => requestAnimationFrame(() => setTimeout(prepareNext)));
prepareNext();

// Pages that redraw in place. Every page also works without this.
//
// A GET form with data-live is sent whenever a field changes, and a link with data-live is
// followed, by fetching the page and exchanging <main>. Each redraw is a step for Back.
// A field with data-quiet waits to be sent with the next change.

const POLL_MS = 400;
const TAP_MS = 50;

let pending = null;
// Leaving a field redraws the page, which must not take a button from under the finger on it.
let fingerLifted = Promise.resolve();
let drawnAt = location.pathname + location.search;

const main = () => document.querySelector("main");
const announce = (text) => (document.querySelector("#announcer").textContent = text);

async function redraw(address, remember) {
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
  if (!page.querySelector("main")) return location.assign(address);
  if (remember && response.url !== location.href) history.pushState(null, "", response.url);
  else history.replaceState(null, "", response.url);
  drawnAt = location.pathname + location.search;
  exchange(page);
}

function exchange(page) {
  const fresh = page.querySelector("main");
  const focused = document.activeElement;
  for (const open of main().querySelectorAll("details[open][id]")) {
    page.getElementById(open.id)?.setAttribute("open", "");
  }
  for (const sheet of page.querySelectorAll("link[rel=stylesheet]")) {
    const href = sheet.getAttribute("href");
    if (!document.querySelector(`link[href="${href}"]`)) document.head.append(sheet);
  }
  const again = focused?.id && page.getElementById(focused.id);
  const isTyping = focused?.type === "text" && focused.dataset.unsent;
  if (again && isTyping) again.value = focused.value;
  main().replaceWith(fresh);
  document.title = page.title;
  (fresh.querySelector("[aria-invalid]") || again || fresh).focus({ preventScroll: true });
  const refusal = fresh.querySelector(".cause[id]") ?? fresh.querySelector("[role=alert]");
  refusal?.scrollIntoView({ block: "nearest" });
  if (again && isTyping) resumeTyping(again);
  announce(fresh.querySelector("[data-announce]")?.dataset.announce ?? page.title);
  document.dispatchEvent(new Event("redrawn"));
}

// A field that was given its text by a script reports no change when it is left.
function resumeTyping(field) {
  field.dataset.unsent = "yes";
  field.addEventListener("blur", () => field.dataset.unsent && field.form.requestSubmit());
}

function lostTouch() {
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
  if (target.matches("form[data-live] :not([data-quiet])")) target.dataset.unsent = "yes";
});

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-quiet]")) return;
  if (target.isConnected && target.form?.matches("[data-live]")) target.form.requestSubmit();
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if ((event.submitter?.formMethod || form.method) !== "get" || !form.matches("[data-live]")) return;
  event.preventDefault();
  for (const field of form.elements) delete field.dataset.unsent;
  const address = new URL(form.getAttribute("action") ?? "", location.href);
  address.search = new URLSearchParams(new FormData(form, event.submitter));
  redraw(address, true);
});

document.addEventListener("click", (event) => {
  if (event.target.closest("[data-back]")) return history.back();
  const link = event.target.closest("a[data-live]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  redraw(link.getAttribute("href"), true);
});

addEventListener("popstate", () => {
  if (drawnAt !== location.pathname + location.search) redraw(location.href, false);
});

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

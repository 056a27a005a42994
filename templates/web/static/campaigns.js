// The campaign pages. Each also works without this.

const WATCH_MS = 3000;

// A debrief shows only the questions that its winner and its dead leave to be asked, and orders
// show the risk for the number of squads chosen.
function showWhatApplies(form) {
  const answers = new FormData(form);
  const winner = answers.get("winner");
  for (const part of form.querySelectorAll("[data-after]")) {
    const isAsked = winner ? part.dataset.after.split(" ").includes(winner) : !part.matches("div");
    part.hidden = !isAsked || answers.getAll("dead").includes(part.dataset.of);
  }
  for (const risk of form.querySelectorAll("[data-squads]")) {
    risk.hidden = Number(risk.dataset.squads) !== answers.getAll("squads").length;
  }
}

// A debrief can come from a phone, or a command, while the campaign is on the screen.
async function watch({ watch: address, stamp }) {
  for (;;) {
    await new Promise((wake) => setTimeout(wake, WATCH_MS));
    if (document.hidden) continue;
    const now = await fetch(address)
      .then((answer) => answer.json())
      .catch(() => ({ stamp }));
    if (now.stamp !== stamp) return location.reload();
  }
}

document.addEventListener("change", ({ target }) => {
  if (target.dataset.shows) target.form.requestSubmit(document.getElementById(target.dataset.shows));
  else if (target.form) showWhatApplies(target.form);
});

// A sector on an expedition's map opens its card.
document.addEventListener("click", (event) => {
  const sector = event.target.closest("[data-opens]");
  if (!sector) return;
  event.preventDefault();
  document.getElementById(sector.dataset.opens).showPopover();
});

for (const form of document.forms) showWhatApplies(form);

const watched = document.querySelector("[data-watch]");
if (watched) watch(watched.dataset);

// The plus and minus of a count. Counts that are not yet saved outlast a reload, or another page.

const MOST = 999;
const ARROWS = { ArrowUp: 1, ArrowDown: -1 };

const form = document.querySelector("[data-counting]");
const key = `counts ${location.pathname}`;
const fields = () => [...form.querySelectorAll("input[type=text]")];
const was = (field) => form.elements[`was-${field.name}`];

function step(field, by) {
  field.value = Math.max(0, Math.min(MOST, (parseInt(field.value) || 0) + by));
  remember();
}

function remember() {
  const altered = fields().filter((field) => field.value !== was(field).value);
  const kept = altered.map((field) => [field.name, field.value, was(field).value]);
  sessionStorage.setItem(key, JSON.stringify(kept));
  for (const field of fields()) field.classList.toggle("altered", altered.includes(field));
  document.querySelector("#unsaved").textContent = kept.length ? `${kept.length} not saved yet` : "";
}

function recall() {
  for (const [name, value, before] of JSON.parse(sessionStorage.getItem(key) ?? "[]")) {
    const field = form.elements[name];
    if (!field || field.value === value) continue;
    field.value = value;
    was(field).value = before;
    field.closest("details")?.setAttribute("open", "");
  }
}

if (form) {
  if (form.dataset.counting === "fresh") recall();
  remember();
  form.addEventListener("input", remember);
  form.addEventListener("submit", () => sessionStorage.removeItem(key));
  form.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-step]");
    if (button) step(button.parentElement.querySelector("input"), Number(button.dataset.step));
  });
  form.addEventListener("keydown", (event) => {
    if (!(event.key in ARROWS) || !event.target.closest(".stepper")) return;
    event.preventDefault();
    step(event.target, ARROWS[event.key]);
  });
}

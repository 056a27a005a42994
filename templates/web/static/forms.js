// What every form does: with a double tap, with Enter, and when it is refused.

// The second half of a double tap can arrive on the next page, on whatever button lies there.
addEventListener(
  "click",
  (event) => event.detail > 1 && event.target.closest("[data-single]") && event.preventDefault(),
  { capture: true, once: true },
);

document.addEventListener("click", ({ target }) => {
  const { sets, to } = target.closest("[data-sets]")?.dataset ?? {};
  if (!sets) return;
  const { form } = document.querySelector(`main [name="${sets}"]`);
  form.elements[sets].value = to;
  form.requestSubmit();
});

// A note is sent by Enter, as any other field is. With Shift it takes a new line.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  if (!event.target.matches("form textarea")) return;
  event.preventDefault();
  event.target.form.requestSubmit();
});

const cause = document.querySelector(".cause[id]");
if (cause && "answersAForm" in document.body.dataset) {
  cause.closest("details")?.setAttribute("open", "");
  document.querySelector("[aria-invalid]")?.focus({ preventScroll: true });
  cause.scrollIntoView({ block: "center" });
}

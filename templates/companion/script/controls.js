// The controls that every panel is made from.

const icon = (name) =>
  svg("svg", { class: "icon", "aria-hidden": true }, svg("use", { href: `#icon-${name}` }));

// A button that is `off` keeps its place in the tab order, so the keyboard never loses its focus.
function button(content, action, { kind, label, pressed, off, id } = {}) {
  const press = pressed === undefined ? action : asSwitch(action);
  const attributes = {
    type: "button",
    id,
    class: kind,
    "aria-label": label,
    "aria-pressed": pressed,
    "aria-disabled": off ? true : null,
    onclick: off ? null : press,
  };
  return html("button", attributes, content);
}

function card(name, title, ...content) {
  const attributes = { class: `card ${name}`, "aria-label": title };
  return html("section", attributes, html("h2", {}, title), content);
}

const isOpen = (panel) => document.body.dataset.panel === panel;

const hint = (text) => html("p", { class: "hint" }, text);

// A count with a button on each side. `name` tells it from others like it, for a screen reader.
function stepper(caption, count, most, change, { name = caption, least = 0 } = {}) {
  const step = (by, picture, phrase, off) =>
    button(icon(picture), () => change(count + by), { label: say(phrase, { name }), off });
  return html(
    "div",
    { class: "stepper", role: "group", "aria-label": name },
    html("span", { class: "caption" }, caption),
    step(-1, "minus", "fewer", count <= least),
    html("output", {}, count),
    step(1, "plus", "more", count >= most),
  );
}

// A row of buttons for items that have an `id`, and perhaps a `name`.
function choices(question, items, isChosen, choose) {
  const choice = ({ id, name, off }) =>
    button(name ?? id, () => choose(id), { pressed: isChosen(id), off });
  const row = html(
    "div",
    { class: "choices", role: "group", "aria-label": question },
    items.map(choice),
  );
  return [hint(question), row];
}

function figure(value, caption) {
  return html("p", { class: "figure" }, html("strong", {}, value), html("span", {}, caption));
}

let toastTimeout;

function toast(text) {
  clearTimeout(toastTimeout);
  show($("toast"), html("span", {}, text));
  toastTimeout = setTimeout(() => show($("toast")), 4000);
}

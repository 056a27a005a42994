// Building the page from the state. Text only ever goes in as text nodes and attribute values.

const $ = (id) => document.getElementById(id);

const builder =
  (create) =>
  (tag, attributes, ...children) => {
    const node = create(tag);
    for (const [name, value] of Object.entries(attributes)) {
      if (name.startsWith("on")) node[name] = value;
      else if (value !== null && value !== undefined) node.setAttribute(name, value);
    }
    node.append(...children.flat(Infinity).filter((child) => child || child === 0));
    return node;
  };
const html = builder((tag) => document.createElement(tag));
const svg = builder((tag) => document.createElementNS(SVG_NAMESPACE, tag));
const SVG_NAMESPACE = $("icons").namespaceURI;

// Nodes are changed in place, so that focus and a finger on a button survive each redraw.
function show(parent, ...children) {
  const wanted = children.flat(Infinity).filter(Boolean);
  for (const [place, node] of wanted.entries()) {
    const old = parent.childNodes[place];
    if (!old) parent.append(node);
    else if (old.nodeName !== node.nodeName || old.id !== node.id) old.replaceWith(node);
    else if (old.nodeType !== Node.TEXT_NODE) update(old, node);
    else if (old.data !== node.data) old.data = node.data;
  }
  while (parent.childNodes.length > wanted.length) parent.lastChild.remove();
}

function update(old, node) {
  for (const name of old.getAttributeNames()) {
    if (!node.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of node.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  old.onclick = node.onclick;
  old.onkeydown = node.onkeydown;
  show(old, [...node.childNodes]);
}

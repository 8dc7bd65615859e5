// Shows new HTML by changing only what differs, so that focus, a click under way and running motion survive.

// A button that comes to mean something else is a new one, so that it does not keep the focus.
const identity = (node) => `${node.dataset?.key} ${node.dataset?.command?.split(",")[0]} ${"figure" in (node.dataset ?? {})}`;

function morph(shown, fresh) {
  const old = [...shown.childNodes];
  const next = [...fresh.childNodes];
  next.forEach((node, index) => {
    const kept = old[index];
    if (!kept) return shown.append(node);
    if (kept.isEqualNode(node)) return;
    if (kept.nodeName !== node.nodeName || identity(kept) !== identity(node)) return kept.replaceWith(node);
    if (node.nodeType === Node.TEXT_NODE) return kept.data === node.data || (kept.data = node.data);
    if ("still" in node.dataset) return;
    if (node.dataset.plays && kept.matches(".playing")) return morph(kept.lastChild, node.lastChild); // its notice
    if (node.dataset.figure) return (kept.dataset.figure = node.dataset.figure); // the rest is Plotly's
    if (kept.open) node.open = true; // the menu stays open until it is used
    for (const name of kept.getAttributeNames()) node.hasAttribute(name) || kept.removeAttribute(name);
    for (const { name, value } of node.attributes) kept.getAttribute(name) === value || kept.setAttribute(name, value);
    morph(kept, node);
  });
  old.slice(next.length).forEach((node) => node.remove());
}

function showHtml(root, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  morph(root, template.content);
}

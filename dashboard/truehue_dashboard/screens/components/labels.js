// Replaces Streamlit's own English labels as they appear. `data` gives each one's translation.

const ATTRIBUTES = ["aria-label", "placeholder", "title"];
const LABELED = ATTRIBUTES.map((name) => `[${name}]:not(.stage *)`).join();
// Only these hold text of Streamlit's own. Any other could be a player's name.
const TEXTS = `[role=tooltip], [data-testid=stFileUploaderDropzone], [data-testid=stDataFrameColumnMenu],
  [data-testid=stDataFrameColumnVisibilityMenu], [role=listbox][data-empty], [role=option][data-key^="__"]`;

export default function ({ data }) {
  const labels = Object.entries(data).map(([english, ours]) => [
    new RegExp(`^${english.replace(/[.()]/g, "\\$&").replace("{name}", "(.+)")}$`),
    ours.replace("{name}", "$$1"),
  ]);
  const done = new Set(); // a translation may look like English, as the French “Page 2” does

  function translate(text, write) {
    const found = text && !done.has(text) && labels.find(([english]) => english.test(text));
    if (!found) return;
    const ours = text.replace(...found);
    done.add(ours);
    write(ours);
  }

  // stage.js finds a dialog's Close by its English label, so that stays, and this one overrules it.
  const close = Object.assign(document.createElement("span"), { id: "label-of-close", hidden: true, textContent: data.Close });
  document.getElementById(close.id)?.remove();
  document.body.append(close);

  function translateAll() {
    for (const element of document.querySelectorAll(LABELED)) {
      if (element.matches("[aria-label=Close]")) {
        element.setAttribute("aria-labelledby", close.id);
        continue;
      }
      for (const name of ATTRIBUTES) translate(element.getAttribute(name), (ours) => element.setAttribute(name, ours));
    }
    for (const element of document.querySelectorAll(TEXTS)) {
      const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
      while (texts.nextNode()) translate(texts.currentNode.data, (ours) => (texts.currentNode.data = ours));
    }
  }

  translateAll();
  const observer = new MutationObserver(translateAll);
  observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributeFilter: ATTRIBUTES });
  return () => (observer.disconnect(), close.remove());
}

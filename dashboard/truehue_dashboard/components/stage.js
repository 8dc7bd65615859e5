// Forwards raw keys and clicks to Python through a numbered queue, and shows the HTML that comes back.
// It gives no key a meaning, so whatever is on the board has been saved.

const NAMED = ["ArrowUp", "ArrowDown", "PageUp", "PageDown", "Enter", "Escape"];
const EDITING = ["ArrowLeft", "ArrowRight", " ", "Backspace"];

// A button that comes to mean something else is a new one, so that it does not keep the focus.
const identity = (node) => `${node.dataset?.key} ${node.dataset?.what}`;

// Changes only what differs, so that focus, a click under way and running animations survive.
function morph(shown, fresh) {
  const old = [...shown.childNodes];
  const next = [...fresh.childNodes];
  next.forEach((node, index) => {
    const kept = old[index];
    if (!kept) return shown.append(node);
    if (kept.nodeName !== node.nodeName || identity(kept) !== identity(node)) return kept.replaceWith(node);
    if (node.nodeType === Node.TEXT_NODE) return kept.data === node.data || (kept.data = node.data);
    if ("still" in node.dataset) return;
    for (const name of kept.getAttributeNames()) node.hasAttribute(name) || kept.removeAttribute(name);
    for (const { name, value } of node.attributes) kept.getAttribute(name) === value || kept.setAttribute(name, value);
    if (!node.dataset.chart) morph(kept, node);
  });
  old.slice(next.length).forEach((node) => node.remove());
}

function openStage(root, game) {
  const client = crypto.randomUUID(); // each page load numbers its own presses
  const store = `truehue:${game}`;
  const otherTabs = new BroadcastChannel(store);
  const closing = new AbortController();
  const listen = (target, type, handler) => target.addEventListener(type, handler, { capture: true, signal: closing.signal });
  const field = () => root.querySelector("input");
  // The screen's width, were it 720 high.
  const width = () => 16 * Math.floor(Math.max(960, (720 * innerWidth) / innerHeight) / 16 + 0.01);
  // Every tab of a game shares what is waiting, so a new tab delivers the keys that an old one could not.
  const slot = (press) => `${store}:${press.client}:${press.number}`;
  let pending = Object.entries(localStorage)
    .filter(([name]) => name.startsWith(`${store}:`))
    .map(([, press]) => JSON.parse(press))
    .sort((one, other) => (one.client === other.client ? one.number - other.number : one.at - other.at));
  let count = 0, retry = 0, component, typed = false;

  // One batch is in flight at a time. It is sent again until Python says that it is stored, but not while
  // Python is still at work on it.
  function send(wait = 1) {
    clearInterval(retry);
    let waited = 0, cutOff = false;
    retry = setInterval(() => {
      const app = document.querySelector("[data-testid=stApp]").dataset;
      cutOff ||= app.testConnectionState !== "CONNECTED";
      const working = app.testScriptState === "running" && !cutOff;
      root.classList.toggle("waiting", pending.length > 0 && !working);
      if (++waited >= (working ? 60 : wait)) send(Math.min(2 * wait, 8));
    }, 1000);
    component.setStateValue("batch", { game, presses: pending, width: width(), nonce: crypto.randomUUID() });
  }
  const sync = () => retry || component.data.paused || send();

  function queue(what, detail, code) {
    const press = { client, number: ++count, what, detail, code, at: Date.now() / 1000 };
    pending.push(press);
    localStorage.setItem(slot(press), JSON.stringify(press));
  }

  function push(what, detail = "", code = "") {
    const input = field();
    if (input && typed) queue("text", input.value, "");
    if (input) input.blur(), (input.value = "");
    typed = false;
    queue(what, detail, code);
    root.setAttribute("aria-busy", true);
    if (!retry) send();
  }

  listen(window, "keydown", (event) => {
    const altGraph = event.getModifierState?.("AltGraph");
    const inDialog = component.data.paused && document.querySelector("[role=dialog]");
    if (inDialog || event.isComposing || event.keyCode === 229 || event.metaKey) return;
    if ((event.ctrlKey || event.altKey) && !altGraph) return;
    const key = event.key ?? "";
    const onButton = event.target.closest?.(".stage :is(button, a)");
    if (event.target === field()) {
      // A clicker still runs the show from an empty field, but Backspace there is never an undo.
      const empty = !event.target.value && key !== "Backspace";
      if (!NAMED.includes(key) && !(empty && EDITING.includes(key))) return event.stopPropagation();
    } else if (onButton && ["Enter", " "].includes(key)) {
      return event.repeat && event.preventDefault();
    } else if (/^[A-Z]\w/.test(key) && ![...NAMED, ...EDITING].includes(key) && !event.code.startsWith("Numpad")) {
      return;
    }
    onButton?.blur(); // whoever types has left the button, and their next space must not press it
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat || ["ArrowUp", "ArrowDown"].includes(event.code)) {
      push(event.shiftKey ? "shift" : "key", key, event.code);
    }
  });
  listen(window, "pagehide", () => typed && field() && push("text", field().value)); // half-typed text waits in the queue
  listen(root, "input", () => (typed = true));
  // Only Tab gives a button the focus; after a click, Space must still mean Next.
  listen(root, "mousedown", (event) => event.target.closest("button") && event.preventDefault());
  // On the window, since a dialog of Streamlit's stops clicks before they get any further.
  listen(window, "click", (event) => {
    const button = event.target.closest(".stage [data-what]");
    const doubled = event.detail > 1 && !button?.hasAttribute("data-repeats");
    if (button && !doubled) push(button.dataset.what, button.dataset.detail);
  });
  listen(window, "resize", () => {
    drawCharts(root);
    if (width() === component.data.width) return;
    root.setAttribute("aria-busy", true);
    sync();
  });
  listen(window, "focus", (event) => event.target === window && sync());
  listen(otherTabs, "message", sync);
  // When the server is away, Streamlit opens a dialog of its own, which would keep clicks from the queue.
  const blocking = new MutationObserver(() => component.data.paused || root.closest("[inert]")?.removeAttribute("inert"));
  blocking.observe(document.body, { subtree: true, attributeFilter: ["inert"] });

  function show(latest) {
    component = latest;
    const { html, stored, failed, paused } = component.data;
    const isStored = (press) => press.number <= (stored[press.client] ?? 0);
    const done = pending.filter(isStored);
    pending = pending.filter((press) => !isStored(press));
    done.forEach((press) => localStorage.removeItem(slot(press)));
    if (done.length) otherTabs.postMessage("changed");

    const template = document.createElement("template");
    template.innerHTML = html;
    morph(root, template.content);
    root.classList.remove("waiting");
    document.body.classList.toggle("on-stage", !paused);
    const stale = pending.length > 0 || width() !== component.data.width;
    root.setAttribute("aria-busy", stale);
    const input = field();
    if (input && !typed && !paused && !pending.length && !root.contains(document.activeElement)) {
      input.value = input.getAttribute("value");
      typed = input.value !== "";
      input.focus();
      input.selectionStart = input.value.length;
    }
    drawCharts(root);

    clearInterval(retry);
    retry = failed ? setInterval(send, 1000) : 0;
    if (stale && !failed) send();
  }

  function close() {
    closing.abort();
    otherTabs.close();
    blocking.disconnect();
    clearInterval(retry);
    root.remove();
    document.body.classList.remove("on-stage");
  }
  return { game, root, show, close };
}

export default function (component) {
  let stage = window.truehueStage;
  if (stage?.game !== component.data.game || !stage.root.isConnected) {
    stage?.close();
    const root = Object.assign(document.createElement("div"), { className: "stage" });
    stage = window.truehueStage = openStage(component.parentElement.appendChild(root), component.data.game);
  }
  stage.show(component);
  return stage.close;
}

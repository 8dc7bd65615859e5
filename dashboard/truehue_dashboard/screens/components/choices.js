// Shows HTML, and forwards the clicks on its choices and, if asked, the raw keys.
// Everything pressed for one `question` is sent each time, so that Streamlit can drop none of it.

export default function ({ parentElement, data, setStateValue }) {
  const root = parentElement.querySelector(".choices");
  if (root.question !== data.question) Object.assign(root, { question: data.question, presses: [] });
  showHtml(root, data.html);
  const send = (press) => setStateValue("pressed", { question: root.question, presses: (root.presses = [...root.presses, press]) });

  root.onclick = (event) => {
    const button = event.target.closest("[data-choice]");
    if (button) send({ choice: button.dataset.choice });
  };
  window.removeEventListener("keydown", root.onKey, true);
  root.onKey = (event) => {
    if (!root.isConnected) return window.removeEventListener("keydown", root.onKey, true);
    if (event.repeat || event.ctrlKey || event.altKey || event.metaKey) return;
    if (event.key !== "Backspace" && (event.key?.length !== 1 || event.key === " ")) return;
    event.preventDefault();
    event.stopPropagation();
    send({ key: event.key, code: event.code, shift: event.shiftKey });
  };
  if (data.takesKeys) window.addEventListener("keydown", root.onKey, true);
}

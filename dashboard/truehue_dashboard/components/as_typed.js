// Streamlit sends a text area only once it is left, or at Ctrl+Enter. A refresh would lose what was typed.

export default function () {
  let waiting;
  function sendSoon({ target }) {
    if (!target.matches("textarea")) return;
    clearTimeout(waiting);
    const keys = { key: "Enter", ctrlKey: true, metaKey: true, bubbles: true, cancelable: true };
    waiting = setTimeout(() => target.dispatchEvent(new KeyboardEvent("keydown", keys)), 300);
  }
  document.addEventListener("input", sendSoon);
  return () => document.removeEventListener("input", sendSoon);
}

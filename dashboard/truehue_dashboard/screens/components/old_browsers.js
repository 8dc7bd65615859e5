// Runs before Streamlit's script, and is written so that any browser can read it.

function welcomeBrowser(tooOld) {
  try {
    new RegExp("", "v"); // Streamlit's script has such a pattern, and nothing can stand in for it
    document.querySelector(":has(a)");
  } catch (error) {
    addEventListener("DOMContentLoaded", function () {
      document.body.innerHTML = '<p style="margin: 2em; font: 2em sans-serif"></p>';
      document.body.firstChild.textContent = tooOld;
    });
    return;
  }
  // Streamlit calls this as it loads. Browsers have it from Chrome 122, Firefox 131 and Safari 18.4.
  var iterator = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
  if (iterator.toArray) return;
  Object.defineProperty(iterator, "toArray", {
    configurable: true,
    writable: true,
    value: function () { return Array.from(this); },
  });
}

// Streamlit sends a component's script and styles with every run. The stage's are fetched once instead.

async function load() {
  const styles = document.createElement("style");
  const [script, css] = await Promise.all([import(`${location.origin}/stage.js`), fetch("/stage.css")]);
  styles.textContent = await css.text();
  document.head.append(styles);
  return (window.truehueShow = script.default);
}

export default function (component) {
  if (window.truehueShow) return window.truehueShow(component);
  (window.truehueLoading ??= load()).then((show) => component.parentElement.isConnected && show(component));
  return () => window.truehueStage?.cleanUp();
}

// One chart of bars, fitted to the width that it has.

export default function ({ data: { figure, rows }, parentElement }) {
  const box = parentElement.querySelector(".th-chart");
  box.style.height = `${Math.min(2 * rows, Math.max(9, 1.45 * rows))}rem`;
  box.dataset.figure = JSON.stringify(figure);
  drawCharts(parentElement);
}

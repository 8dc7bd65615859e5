// One titled chart, just as a notebook shows it, with a button that saves it as a picture.

export default function ({ data: { figure, file }, parentElement }) {
  const [plot, button] = parentElement.querySelector(".picture").children;
  const { meaning, saving } = figure.layout.meta;
  plotly().then((Plotly) => {
    if (!Plotly) return;
    Plotly.react(plot, figure.data, figure.layout, { displayModeBar: false });
    plot.setAttribute("aria-label", meaning);
    button.onclick = () => Plotly.downloadImage(plot, { ...saving, filename: file });
  });
}

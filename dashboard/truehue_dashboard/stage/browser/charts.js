// Draws each `.th-chart[data-figure]` to fill its element. It needs `fitChart`, from the engine's fit.js.

// The server takes Plotly from the plotly package.
function plotly() {
  return (window.truehuePlotly ??= new Promise((resolve) => {
    if (window.Plotly) return resolve(window.Plotly);
    const script = Object.assign(document.createElement("script"), { src: "/plotly.min.js" });
    script.onload = () => resolve(window.Plotly);
    script.onerror = () => {
      window.truehuePlotly = undefined; // the server is away, so the next screen tries again
      resolve(null);
    };
    document.head.append(script);
  }));
}

// Each element's plot. These outlive the script, which Streamlit may run again.
const chartPlots = (window.truehueChartPlots ??= new Map());
const sparePlots = (window.truehueSparePlots ??= []); // Plotly redraws a plot faster than it starts one
const chartResizes = (window.truehueChartResizes ??= new ResizeObserver((changes) => {
  for (const { target } of changes) drawChart(target);
}));

async function drawCharts(root) {
  if (!(await plotly())) return;
  for (const [box, plot] of chartPlots) {
    if (box.isConnected) continue;
    chartPlots.delete(box);
    chartResizes.unobserve(box);
    if (sparePlots.length < 2) sparePlots.push(plot);
    else window.Plotly.purge(plot);
  }
  await Promise.all(Array.from(root.querySelectorAll(".th-chart[data-figure]"), drawChart));
}

async function drawChart(box) {
  if (!(await plotly()) || !box.isConnected || !box.dataset.figure) return; // a build-up may end before Plotly has come
  const { fontFamily: family } = getComputedStyle(box);
  await chartFontsLoaded(family, box.dataset.figure);
  const plot = plotIn(box);

  const style = getComputedStyle(box);
  const smallest = parseFloat(style.fontSize);
  const { clientWidth: width, clientHeight: height } = box;
  const room = { width, height, smallest, largest: smallest * 1.6, family, ink: style.color };
  const source = (box.pose && box.dataset.padded) || box.dataset.figure;
  const wanted = JSON.stringify(room) + source;
  if (plot.drawn === wanted || width < 10 || height < 10) return; // Plotly draws nothing smaller
  plot.drawn = wanted;

  const figure = JSON.parse(source);
  const { data, layout, overfull, placed, hops } = fitChart(figure, room);
  box.setAttribute("role", "img");
  box.setAttribute("aria-label", figure.layout.meta.meaning);
  box.toggleAttribute("data-overfull", overfull);
  plot.querySelectorAll("text").forEach((text) => (text.final = null));
  await window.Plotly.react(plot, data, layout, { staticPlot: true });
  box.placed = placed;
  markHops(box, hops ?? []);
  if (box.leaves && placed) poseAsBefore(box, box.leaves);
  box.leaves = null;
  poseChart(box);
}

// Tells the style sheet from where each shape comes. Plotly keeps its shapes from one figure to the next.
function markHops(box, hops) {
  box.querySelectorAll(".barlayer .point path, path.point, .textpoint").forEach((shape, index) => {
    const [x, y] = hops[index] ?? [0, 0];
    shape.toggleAttribute("data-hops", Boolean(x));
    if (x) shape.style.setProperty("--x", `${x}px`), shape.style.setProperty("--y", `${y}px`);
    if (!box.placed) Object.assign(shape.style, { translate: "", scale: "", visibility: "" });
  });
}

// Ends a build-up. A chart that was padded, to hide its verdict, gives way to the real one.
function settleChart(box) {
  const { pose, placed } = box;
  box.pose = null;
  if (!box.dataset.padded) return poseChart(box);
  box.leaves = placed && { pose, placed };
  drawChart(box);
}

// Puts the real bars where the padded ones stood, so that they move and grow from there.
function poseAsBefore(box, { pose, placed }) {
  const lengths = pose.lengths.map((length) => (length * placed.scale) / box.placed.scale);
  box.classList.remove("posed");
  poseChart(box, { ...pose, lengths }, placed.middles);
}

// While a chart builds up, `box.pose` says where each bar stands, how long it is, and what it counts so far.
// Plotly has drawn the end of that, and the style sheet moves its shapes there.
function poseChart(box, pose = box.pose, slotMiddles = box.placed?.middles) {
  if (!box.placed) return box.classList.toggle("posed", Boolean(box.querySelector("svg")));
  const { parts, texts, middles, scale } = box.placed;
  const shift = (row) => (pose ? slotMiddles[pose.slots[row]] - middles[row] : 0);
  box.querySelectorAll(".barlayer .point path").forEach((path, index) => {
    const { row, start, value } = parts[index];
    const grown = pose ? Math.max(0, Math.min(1, (pose.lengths[row] - start) / value)) : 1;
    Object.assign(path.style, { translate: `0 ${shift(row)}px`, scale: `${grown} 1` });
  });
  box.querySelectorAll(".textpoint").forEach((point, index) => {
    const { row, role, end } = texts[index];
    if (!role) return Object.assign(point.style, { translate: "", visibility: "" });
    const length = Math.max(0, ...parts.filter((part) => part.row === row).map((part) => part.start + part.value));
    const across = pose && role === "note" ? (pose.lengths[row] - length) * scale : 0;
    const isDue = !pose || role === "label" || role === "note" || end <= pose.lengths[row] + 1e-9;
    Object.assign(point.style, { translate: `${across}px ${shift(row)}px`, visibility: isDue ? "" : "hidden" });
    if (role === "note") count(point.firstChild, pose?.counts[row]);
  });
  if (box.classList.contains("posed")) return;
  box.getBoundingClientRect(); // so that the first pose is not itself a movement
  box.classList.add("posed");
}

function count(note, soFar) {
  if (soFar !== undefined) {
    note.final ??= [...note.childNodes];
    if (note.textContent !== soFar) note.textContent = soFar;
  } else if (note.final) {
    note.replaceChildren(...note.final);
    note.final = null;
  }
}

// The plot lies over its element, so that it cannot hold the element at an old size.
function plotIn(box) {
  if (!chartPlots.has(box)) {
    const plot = sparePlots.pop() ?? document.createElement("div");
    plot.drawn = "";
    plot.style.cssText = "position: absolute; inset: 0; font: initial; letter-spacing: normal; direction: ltr";
    chartPlots.set(box, plot);
    chartResizes.observe(box);
  }
  const plot = chartPlots.get(box);
  if (getComputedStyle(box).position === "static") box.style.position = "relative";
  if (plot.parentNode !== box) box.replaceChildren(plot);
  return plot;
}

// Text that is measured before its font has come is measured in another.
async function chartFontsLoaded(family, figure) {
  const text = [...new Set(figure)].join(""); // checking takes time for every letter
  const fonts = ["normal", "bold"].map((weight) => `${weight} 1em ${family}`);
  const missing = fonts.filter((font) => !document.fonts.check(font, text));
  await Promise.allSettled(missing.map((font) => document.fonts.load(font, text)));
}

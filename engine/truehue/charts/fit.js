// Fits a figure to the room that it has: bars from figure.py by measuring their texts, and one from drawn/ by scaling it.
// A row's cells are its label, its note and any further columns. Until a type size is chosen, lengths are in ems.

const fitChart = (() => {
  const LINE = 1.3; // Plotly's distance between lines
  const GAP = 0.4; // beside a bar
  const GUTTER = 0.7; // before a further column
  const MOST_LINES = 12;
  // Texts up to `unwrapped` long stay on one line, and words up to `unbroken` stay whole.
  // `share` is the most of the width that the texts may take from the bars.
  const ROOMY = { unwrapped: 8, unbroken: Infinity, share: 0.55 };
  const SNUG = { unwrapped: 4, unbroken: Infinity, share: 0.72 };
  const TIGHT = { unwrapped: 0, unbroken: 6, share: 0.88 };

  const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
  const most = (numbers) => Math.max(0, ...numbers);

  // The least number between two for which a test holds, if it holds for all greater ones.
  function least(low, high, holds) {
    if (low >= high || holds(low)) return low;
    while (high - low > 0.02) {
      const middle = (low + high) / 2;
      if (holds(middle)) high = middle;
      else low = middle;
    }
    return high;
  }

  function measurer(family, size) {
    const [regular, bold] = ["normal", "bold"].map((weight) => {
      const canvas = document.createElement("canvas").getContext("2d");
      canvas.font = `${weight} ${size * 4}px ${family}`;
      const known = new Map();
      return (text) => {
        // Small type is a little wider than large, where its letters snap to whole pixels.
        if (!known.has(text)) known.set(text, (canvas.measureText(text).width / (size * 4)) * 1.03);
        return known.get(text);
      };
    });
    return { regular, bold };
  }

  // A line may end after a space or a hyphen, and after any character of a script that has no spaces.
  const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}";
  const WORD = new RegExp(`[${UNSPACED}][\\p{M}\\p{Pe}\\p{Po}ー]* *|[^ ${UNSPACED}-]+-* *|-+ *| +`, "gu");
  const letters = (word) => Array.from(new Intl.Segmenter().segment(word), (each) => each.segment);

  function measured({ text, bold }, widths) {
    const widthOf = bold ? widths.bold : widths.regular;
    const words = (text.match(WORD) ?? []).map((word) => ({ text: word }));
    return { text, bold, words, widthOf };
  }

  function wrap({ text, words, widthOf }, room) {
    if (widthOf(text) <= room) return [text];
    const lines = [""];
    let taken = 0; // adding words up is far quicker than measuring each line that they could make
    for (const word of words) {
      const pieces = widthOf(word.text.trimEnd()) <= room ? [word.text] : (word.letters ??= letters(word.text));
      for (const piece of pieces) {
        if (taken && taken + widthOf(piece.trimEnd()) > room) lines.push(""), (taken = 0);
        lines[lines.length - 1] += piece;
        taken += widthOf(piece);
      }
    }
    return lines.map((line) => line.trim());
  }

  // The narrowest that a column can be if no cell has more than so many lines.
  function narrowest(column, lineCount, { unwrapped, unbroken }) {
    const whole = most(column.map((cell) => cell.widthOf(cell.text)));
    const words = column.flatMap((cell) => cell.words.map((word) => cell.widthOf(word.text.trimEnd())));
    const floor = Math.min(whole, Math.max(unwrapped, Math.min(unbroken, most(words))));
    if (lineCount === 1) return whole;
    return least(floor, whole, (room) => column.every((cell) => wrap(cell, room).length <= lineCount));
  }

  const rowHeight = (lineCount) => lineCount * LINE + 0.1;
  const gapBeside = (column) => (column < 2 ? GAP : GUTTER);

  // What it takes to show these lines, which are given column by column and then row by row.
  function arrangement(columns, lines) {
    const widths = columns.map((column, c) => {
      const widest = most(column.flatMap((cell, r) => lines[c][r].map(cell.widthOf)));
      return widest && widest + gapBeside(c);
    });
    const heights = lines[0].map((label, r) => rowHeight(most(lines.map((column) => column[r].length))));
    return { lines, widths, heights, width: sum(widths), height: sum(heights) };
  }

  // From wide and low to narrow and tall, as far as the height allows.
  function arrangements(columns, manner, height) {
    const found = [];
    for (let lineCount = 1; lineCount <= MOST_LINES; lineCount++) {
      const lines = columns.map((column) => {
        const room = narrowest(column, lineCount, manner);
        return column.map((cell) => wrap(cell, room));
      });
      const next = arrangement(columns, lines);
      if (next.height > height) break;
      found.push(next);
      if (most(next.heights) < rowHeight(lineCount - 1)) break; // more lines would go unused
    }
    return found;
  }

  // The last resort: the widest columns give way, and a text that is still too long ends in an ellipsis.
  function shortened(columns, width, height) {
    const lineCount = Math.max(1, Math.floor((height / columns[0].length - rowHeight(0)) / LINE));
    const wanted = columns.map((column) => narrowest(column, lineCount, TIGHT));
    const taken = (cap) => sum(wanted.map((room, c) => Math.min(room, cap) + gapBeside(c)));
    const cap = least(1, most(wanted), (cap) => taken(cap) >= width * TIGHT.share);
    const cut = (cell, room) => {
      if (wrap(cell, room).length <= lineCount) return wrap(cell, room);
      const kept = wrap(cell, room - cell.widthOf("…")).slice(0, lineCount);
      return [...kept.slice(0, -1), `${kept.at(-1)}…`];
    };
    const lines = columns.map((column, c) => column.map((cell) => cut(cell, Math.min(wanted[c], cap))));
    return { ...arrangement(columns, lines), overfull: true };
  }

  // The largest type that leaves the bars their room, or else the smallest type, with shorter bars.
  function choose(columns, { width, height, smallest, largest }) {
    const [across, down] = [width / smallest, height / smallest];
    const share = Math.min(SNUG.share, ROOMY.share + 0.05 * (columns.length - 2));
    let best = { size: 0 };
    for (const each of arrangements(columns, ROOMY, down)) {
      const size = Math.min(largest, height / each.height, (width * share) / each.width);
      if (size >= smallest && size > best.size * 1.1) best = { ...each, size }; // a line more must be worth it
    }
    if (best.size) return best;
    for (const manner of [SNUG, TIGHT]) {
      const fitting = arrangements(columns, manner, down).filter((each) => each.width <= across * manner.share);
      const chosen = fitting.find((each) => each.width <= across * share) ?? fitting.at(-1);
      if (chosen) return { ...chosen, size: smallest };
    }
    return { ...shortened(columns, across, down), size: smallest };
  }

  // Rows are equally tall where the height allows, and a few rows do not spread over all of it.
  function rowHeights(needed, height) {
    if (height === Infinity) return needed.map((each) => each + 0.4);
    if (sum(needed) > height) return needed.map(() => height / needed.length);
    const raised = (level) => needed.map((each) => Math.max(each, level));
    const tallest = Math.max(needed.length <= 4 ? 4 : 2.6, most(needed) + 0.5);
    return raised(least(0, tallest, (level) => sum(raised(level + 0.02)) > height));
  }

  // Plotly reads tags and entities. Right-to-left text is fenced in, to keep its punctuation in place.
  function markup(lines, bold) {
    const literal = (line) => line.replace(/[&<>$]/g, (character) => `&#${character.charCodeAt(0)};`);
    const fenced = (line) => (/[\u0590-\u08ff]/.test(line) ? `\u2068${line}\u2069` : line);
    const text = lines.map((line) => fenced(literal(line))).join("<br>");
    return bold ? `<b>${text}</b>` : text;
  }

  // Plotly draws the points of a trace far faster than annotations.
  function textTrace(texts) {
    const all = (name) => texts.map((each) => each[name]);
    return {
      type: "scatter",
      mode: "text",
      x: all("x"),
      y: texts.map(({ y, size }) => y + size * 0.08), // Plotly sets text a little above the middle
      text: all("text"),
      textposition: all("position"),
      textfont: { size: all("size"), color: all("color") },
      cliponaxis: false,
      hoverinfo: "skip",
    };
  }

  function barTrace(parts, thickness, size, ink) {
    const all = (name) => parts.map((each) => each[name]);
    return {
      type: "bar",
      orientation: "h",
      base: all("left"),
      x: all("width"),
      y: all("y"),
      width: thickness,
      offset: -thickness / 2,
      hovertext: all("hover"),
      hoverinfo: "text",
      marker: { color: all("color"), cornerradius: size / 5, line: { color: ink, width: 1 } },
    };
  }

  // The parts of each row, from the one trace that holds them all.
  function partsByRow(rows, { base, x, marker, insidetextfont, hovertext }) {
    let next = 0;
    return rows.map((row) =>
      row.captions.map((captions) => {
        const at = next++;
        const paint = { color: marker.color[at], ink: insidetextfont.color[at] };
        return { captions, start: base[at], value: x[at], hover: hovertext[at], ...paint };
      }),
    );
  }

  const NO_MARGIN = { l: 0, r: 0, t: 0, b: 0, autoexpand: false };

  // A copy in which type, markers, corners and lines are so many times as large.
  function enlarged(value, factor, key, parent) {
    const isSize = key === "size" || key === "cornerradius" || (key === "width" && parent === "line");
    if (typeof value === "number") return isSize ? value * factor : value;
    if (Array.isArray(value)) return value.map((each) => enlarged(each, factor, key, parent));
    if (!value || typeof value !== "object") return value;
    return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, enlarged(each, factor, name, key)]));
  }

  // Its places stretch to the room, and its type grows as far as both directions allow. `hops` are in pixels.
  function fitDrawing({ data, layout: { meta, title, paper_bgcolor, ...layout } }, room) {
    const em = Math.min(room.width / meta.ems.width, room.height / meta.ems.height, room.largest);
    const height = room.height === Infinity ? Math.max(10, Math.ceil(em * meta.ems.height)) : room.height;
    const fitted = enlarged({ data, layout }, em / meta.ems.pixels);
    Object.assign(fitted.layout, { width: room.width, height, margin: NO_MARGIN, font: { family: room.family, color: room.ink } });
    const hops = (meta.hops ?? []).map(([x, y]) => [(x * room.width) / meta.ems.width, (y * height) / meta.ems.height]);
    return { ...fitted, overfull: em < room.smallest - 0.01, hops };
  }

  // The figure that comes back has pixels for coordinates.
  function fitBars(figure, room) {
    const { rows, line } = figure.layout.meta;
    const widthOf = measurer(room.family, room.smallest);
    const columns = Array.from({ length: Math.max(2, ...rows.map((row) => row.cells.length)) }, (none, c) =>
      rows.map((row) => measured(row.cells[c] ?? { text: "" }, widthOf)),
    );
    const above = line ? room.smallest * LINE : 0; // for the line's name
    const chosen = choose(columns, { ...room, height: room.height - above });
    const { size } = chosen;
    const widths = chosen.widths.map((each) => each * size);
    const heights = rowHeights(chosen.heights, (room.height - above) / size).map((each) => each * size);
    const height = room.height === Infinity ? Math.max(10, Math.ceil(sum(heights) + above)) : room.height;
    const thickness = Math.min(3 * size, ...heights.map((each) => each * 0.8));
    const captionSize = Math.max(room.smallest, size * 0.75);
    const barsLeft = widths[0] + 1;
    const barsWidth = room.width - sum(widths) - 2;
    const scale = barsWidth / figure.layout.xaxis.range[1];

    const [parts, texts] = [[], []];
    function placePart({ captions, start, value, color, ink, hover }, row, y) {
      const gap = start ? Math.min(size / 5, (value * scale) / 5) : 0;
      const [left, width] = [barsLeft + start * scale + gap, value * scale - gap];
      parts.push({ left, width, y, color, hover, row, start, value });
      const caption = captions.find((text) => text && (widthOf.regular(text) + 0.3) * captionSize <= width);
      if (!caption) return;
      const text = markup([caption]);
      texts.push({ text, x: left + width / 2, y, position: "middle center", size: captionSize, color: ink, row, role: "caption", end: start + value });
    }
    function placeCell(c, r, x, y, position) {
      const { text, bold } = columns[c][r];
      const role = ["label", "note"][c] ?? "column";
      if (text) texts.push({ text: markup(chosen.lines[c][r], bold), x, y, position, size, color: room.ink, row: r, role });
    }

    let top = (height - sum(heights) + above) / 2;
    const [middles, shapes] = [[], []];
    if (line) {
      const x = barsLeft + line[0] * scale;
      const position = x > room.width - 2 * room.smallest ? "middle left" : "middle center";
      texts.push({ text: markup([line[1]]), x, y: top - above / 2, position, size: room.smallest, color: room.ink });
      const dashes = { color: room.ink, width: 1, dash: "dash" };
      shapes.push({ type: "line", x0: x, x1: x, y0: top, y1: top + sum(heights), line: dashes, opacity: 0.5, layer: "below" });
    }
    partsByRow(rows, figure.data[0]).forEach((row, r) => {
      const y = top + heights[r] / 2;
      top += heights[r];
      middles.push(y);
      placeCell(0, r, barsLeft - GAP * size, y, "middle left");
      for (const part of row) if (part.value > 0) placePart(part, r, y);
      placeCell(1, r, barsLeft + sum(row.map((part) => part.value)) * scale + GAP * size, y, "middle right");
      for (let c = 2; c < columns.length; c++) {
        placeCell(c, r, barsWidth + sum(widths.slice(0, c)) + GUTTER * size, y, "middle right");
      }
    });

    const layout = {
      template: figure.layout.template,
      width: room.width,
      height,
      margin: NO_MARGIN,
      hovermode: "closest",
      font: { family: room.family },
      showlegend: false,
      shapes,
      xaxis: { visible: false, fixedrange: true, type: "linear", range: [0, room.width] },
      yaxis: { visible: false, fixedrange: true, type: "linear", range: [height, 0] },
    };
    const data = [barTrace(parts, thickness, size, room.ink), textTrace(texts)];
    return { data, layout, overfull: Boolean(chosen.overfull), placed: { parts, texts, middles, scale } };
  }

  // `room` is in pixels: width, height (Infinity for as much as it takes), and the smallest and largest type.
  // It also names the font's family and the ink.
  return (figure, room) => (figure.layout.meta.ems ? fitDrawing : fitBars)(figure, room);
})();

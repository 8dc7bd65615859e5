// What the back row would fault on the screen as it stands: a list of sentences, empty when all is well.
() => {
  const faults = [];
  const stage = document.querySelector(".stage");
  const unit = innerHeight / 720;
  const page = document.scrollingElement;
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("the page scrolls");

  const lines = [];
  const walker = document.createTreeWalker(stage, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode, parent = node.parentElement, text = node.data.trim();
    if (!text.replaceAll("\u200b", "") || !parent.checkVisibility({ visibilityProperty: true }) || parent.closest(".copy")) continue;
    const style = getComputedStyle(parent);
    const size = parseFloat(style.fontSize) * (parent.getScreenCTM?.().a ?? parseFloat(style.getPropertyValue("--scale") || 1));
    if (size === 0) continue; // only for a screen reader
    if (size < 20 * unit - 0.05 && !parent.closest(".small")) faults.push(`“${text}” is ${size.toFixed(1)}px`);
    if (style.textOverflow === "ellipsis") faults.push(`“${text}” may be cut`);
    const range = document.createRange();
    for (const word of node.data.matchAll(/\p{Script=Latin}+/gu)) {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      if (word[0].length <= 14 && range.getClientRects().length > 1) faults.push(`“${word[0]}” is broken`);
    }
    range.selectNodeContents(node);
    for (const { left, right, top, bottom } of range.getClientRects()) {
      // The letters themselves, without the font's generous space above and below.
      const middle = (top + bottom) / 2;
      if (right > left) lines.push({ text, parent, left, right, top: middle - 0.42 * size, bottom: middle + 0.45 * size });
    }
  }

  const inside = (inner, outer, slack = 1.5) =>
    inner.left >= outer.left - slack && inner.right <= outer.right + slack &&
    inner.top >= outer.top - slack && inner.bottom <= outer.bottom + slack;
  const boxes = ".tile, .key, .group, .card, .choice, .swatch, .side, .th-chart, .middle, .body, .controls, .wall, .stage";
  for (const line of lines) {
    for (let box = line.parent.closest(boxes); box; box = box.parentElement.closest(boxes)) {
      if (!inside(line, box.getBoundingClientRect())) faults.push(`“${line.text}” leaves its ${box.className || box.tagName}`);
    }
  }
  const body = stage.querySelector(".body").getBoundingClientRect();
  for (const box of stage.querySelectorAll(".body :is(.tile, .card, .choice, .swatch, .th-chart, .block)")) {
    if (!box.closest(".copy") && !inside(box.getBoundingClientRect(), body)) faults.push(`a ${box.className} leaves the body`);
  }
  if (stage.querySelector(".wall:not(.copy *) [data-overfull]")) faults.push("a chart cuts its text");
  lines.forEach((one, index) => {
    for (const other of lines.slice(index + 1)) {
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      if (across > 1.5 && down > 1.5 && one.parent !== other.parent) faults.push(`“${one.text}” overlaps “${other.text}”`);
    }
  });
  return [...new Set(faults)];
}

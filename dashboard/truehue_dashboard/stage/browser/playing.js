// Plays a screen's build-up. Python has given the times; the style sheet has the looks.
// A wall is `playing` until its verdict, and each part of it becomes `due` at its time.

function play(wall, sound, whenDone) {
  const timers = [];
  const at = (seconds, act) => timers.push(setTimeout(act, 1000 * seconds));
  const chart = wall.querySelector("[data-growth]");
  const ticks = new Set();
  wall.classList.add("playing");
  for (const part of wall.querySelectorAll("[data-at]")) {
    at(part.dataset.at, () => part.classList.add("due"));
    if (!part.matches(".caption")) ticks.add(Number(part.dataset.at));
  }
  if (chart) {
    const [slots, steps] = JSON.parse(chart.dataset.growth);
    const pose = ([, lengths, counts]) => ((chart.pose = { slots, lengths, counts }), poseChart(chart));
    pose(steps[0]);
    steps.slice(1).forEach((step) => (at(step[0], () => pose(step)), ticks.add(step[0])));
  }
  const seconds = Number(wall.dataset.seconds);
  const verdict = wall.dataset.sound;
  ticks.forEach((time) => at(time, () => sound("tick", time / seconds)));
  if (ticks.size <= 1 && verdict) at(0, () => sound("drumroll", seconds));

  function finish() {
    timers.forEach(clearTimeout);
    wall.classList.remove("playing");
    if (chart) settleChart(chart);
    if (wall.isConnected) sound(verdict);
    whenDone();
  }
  at(seconds, finish);
  return finish;
}

// Each build-up is played once, and not by a window that opens in the middle of it.
function openPlayer(root, sound) {
  let seen, wall, finish;
  return {
    isPlaying: () => Boolean(finish),

    look() {
      if (finish && !(wall.isConnected && wall.dataset.plays)) finish();
      if (!root.querySelector(".wall")) return;
      const isFirst = seen === undefined;
      const due = root.querySelector(".wall[data-plays]");
      seen ??= "";
      if (!due || due.dataset.plays === seen) return;
      seen = due.dataset.plays;
      if (isFirst) return;
      wall = due;
      finish = play(wall, sound, () => (finish = null));
    },
  };
}

"""How soon a slip that is held still gets its tick, on simulated scenes: python -m tests.benchmarks.camera

The real server and Chromium do everything but film: a canvas stands in for the camera, at 30 frames a second,
so that the moment at which a slip stops moving is known.
"""

import argparse
import tempfile
from base64 import b64encode
from pathlib import Path
from random import Random
from statistics import median

import cv2
import numpy as np
from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser.driving import Server, Wall, launch
from tests.paper.scanning import scenes, slip_scenes
from tests.rooms import new_room
from truehue.game.stage import Stage
from truehue.game.steps import Step
from truehue.paper.printing.kit import kit_for

CANVAS_AS_CAMERA = """if (navigator.mediaDevices) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 1280, height: 720 });
  const pen = canvas.getContext("2d", { willReadFrequently: true }); // or an emulated GPU would draw it
  const draw = () => (window.inView ? pen.drawImage(inView, 0, 0) : pen.fillRect(0, 0, 1280, 720));
  setInterval(draw, 1000 / 30);
  navigator.mediaDevices.getUserMedia = async () => canvas.captureStream();
}"""
HOLD_UP = """async ([moving, still, name, movingFor]) => {
  const file = async (jpeg) => (await fetch(`data:image/jpeg;base64,${jpeg}`)).blob();
  const load = async (jpeg) => createImageBitmap(await file(jpeg));
  const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  [window.inView, still] = await Promise.all([load(moving), load(still)]);
  await pause(movingFor);
  window.inView = still;
  const start = performance.now();
  while (document.querySelector(".camera .news").textContent !== `✓ ${name}`) {
    if (performance.now() - start > 3000) return null;
    await pause(4);
  }
  await new Promise(requestAnimationFrame);
  return performance.now() - start;
}"""


def pictures(kit, seat, marks, rng):
    """The slip as it is swept in, and at rest."""
    camera = {"height": rng.uniform(450, 680), "tilt": rng.uniform(0, 20), "roll": rng.uniform(-10, 10)}
    still = slip_scenes.slip_picture(kit, seat, marks, seed=seat, **camera)
    moving = Image.fromarray(cv2.blur(np.asarray(still), (41, 1)))
    return [b64encode(scenes.encoded(picture, quality=92)).decode() for picture in (moving, still)]


def measure(browser, server, players, *, two_windows):
    game, rng = new_room("colorful", players, 5, way="slips"), Random(1)
    kit = kit_for(game, "slips")
    marks = {player: rng.sample(range(len(game.palette)), 5) for player in game.players}
    filmed = {player: pictures(kit, player.seat, marks[player], rng) for player in game.players}
    context = browser.new_context(viewport={"width": 1280, "height": 720})
    context.add_init_script(CANVAS_AS_CAMERA)
    wall = Wall(context.new_page(), server).open(game, Stage(Step("entry", 1), secret=True))
    if two_windows:
        wall.projector()
    with wall.page.expect_response("**/frames/*"):
        wall.click("Scan")
    times = [
        wall.page.evaluate(HOLD_UP, [*filmed[player], player.name, rng.uniform(600, 1000)])
        for player in game.players
    ]
    rounds = wall.saved().rounds.values()
    right = sum([r.entry(player).colors for r in rounds] == [(m,) for m in marks[player]] for player in marks)
    context.close()
    return [time for time in times if time is not None], right


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slips", type=int, default=30, choices=range(2, 31), metavar="2..30")
    slips = parser.parse_args().slips
    print("| | slips saved right | median | slowest | within 500 ms |\n|---|---|---|---|---|")
    with (
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        Server(Path(folder, "data")) as server,
        launch(playwright) as browser,
    ):
        for label, two_windows in (("One window", False), ("Two windows", True)):
            times, right = measure(browser, server, slips, two_windows=two_windows)
            quick = sum(time <= 500 for time in times)
            print(
                f"| {label} | {right} of {slips} | {median(times):.0f} ms | {max(times):.0f} ms "
                f"| {quick} of {slips} |"
            )


if __name__ == "__main__":
    main()

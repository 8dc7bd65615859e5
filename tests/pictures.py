"""Makes the manual's pictures, from a real server and browser. Run: python -m tests.pictures"""

import io
import tempfile
from base64 import b64decode
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from tests.browser.driving import Server, Wall, launch
from tests.games import colorful
from tests.rooms import SUBJECTS, names, new_room, played_room
from truehue.game.seating import Guest, animal_names
from truehue.game.stage import Stage
from truehue.game.steps import Step
from truehue.rules.palette import STANDARD
from truehue.storage import group_files
from truehue.storage.groups import new_group
from truehue_dashboard.startup.shortcuts import ICONS

DOCS = Path(__file__).parents[1] / "docs"
SECOND_ROUND = Stage(Step("entry", 2), frozenset({1}))
TERM = [("colorful", 5, "teams"), ("true-colors", 5, "tables"), ("colorful", 8, "tables")]
WIDTH, FRAME_SECONDS, LAST_FRAME_SECONDS = 800, 0.08, 3


def a_class(cards_in):
    """28 players, of whom so many have their second card in. It is a close round."""
    rng = Random(4)
    first = rng.sample(["Sky"] * 19 + ["Green"] * 7 + ["Blue"] * 2, 28)
    second = rng.sample(["Blue"] * 11 + ["Gray"] * 10 + ["Black"] * 4 + ["Red"] * 2 + ["Yellow"], 28)
    second = second[:cards_in] + ["?"] * (28 - cards_in)
    hands = {name: f"{one} {two} ? ? ?" for name, one, two in zip(names(28), first, second, strict=True)}
    return replace(
        colorful(hands, prompts=SUBJECTS, removed=["Lime", "Brown", "White", "Silver", "Gold"]), title="7B"
    )


def save(page, name):
    page.mouse.move(0, 0)
    Image.open(io.BytesIO(page.screenshot())).quantize(128).save(DOCS / f"{name}.png", optimize=True)


def desk(wall):
    wall.open(a_class(16), SECOND_ROUND)
    room = wall.projector()
    save(wall.page, "desk")
    room.page.close()


def reveal(wall):
    room, frames = wall.open(a_class(28), SECOND_ROUND).projector(), []
    wall.page.close()  # the desk would take the processor from the recording
    room.page.wait_for_function("window.Plotly")
    recorder = room.page.context.new_cdp_session(room.page)

    def keep(frame):
        recorder.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})
        frames.append((frame["metadata"]["timestamp"], b64decode(frame["data"])))

    recorder.on("Page.screencastFrame", keep)
    recorder.send("Page.startScreencast", {"format": "png", "maxWidth": WIDTH})
    room.page.wait_for_timeout(600)
    room.type("PageDown").page.wait_for_timeout(8000)
    kept = frames[:1]
    for frame in frames[1:-1]:
        if frame[0] - kept[-1][0] >= FRAME_SECONDS:
            kept.append(frame)
    kept.append(frames[-1])
    seconds = [*(later - earlier for (earlier, _), (later, _) in pairwise(kept)), LAST_FRAME_SECONDS]
    first, *rest = (Image.open(io.BytesIO(data)).convert("RGB") for _, data in kept)
    milliseconds = [round(1000 * each) for each in seconds]
    first.save(
        DOCS / "reveal.webp", save_all=True, append_images=rest, duration=milliseconds, loop=0, quality=70
    )


def at_animal_tables(game):
    tables = dict(zip(game.groups, animal_names(), strict=False))
    return replace(game, players=tuple(replace(each, group=tables[each.group]) for each in game.players))


def stars(wall):
    game = new_room("true-colors", 26, 5, grouping="tables", way="stars")
    wall.open(at_animal_tables(game), Stage(Step("prompt", 1))).next()
    wall.keys("2* 2+ 4+ > 3* 1+ 4+ 5+ > 1* 3+")
    save(wall.page, "stars")


def way_in_and_league(wall):
    """A class at tables, with three games behind it."""
    page, folder = wall.page, wall.server.folder
    games = [at_animal_tables(played_room(kind, 26, rounds, grouping=how)) for kind, rounds, how in TERM]
    group = new_group("7B", [Guest(player.name, player.group) for player in games[0].players])
    group_files.save(folder, group)
    for game in games:
        folder.add(replace(game, title="7B", group_id=group.id), Stage(Step("results")))

    def after(click, picture):
        wall.choose(click)
        page.wait_for_timeout(3000)
        save(page, picture)

    page.goto(wall.server.url)
    after("7B", "group")
    after("Show on the wall", "league")
    page.goto(f"{wall.server.url}?screen=packs")
    after("Home", "home")
    wall.choose("Play Colorful")
    page.get_by_role("textbox", name="Names").fill("\n".join(names(28)[-5:]))
    after("New names", "who")
    after("Next →", "supplies")
    after("Start →", "welcome")


def icon():
    """Three cards, fanned out."""
    size, picture = 1024, Image.new("RGBA", (1024, 1024))
    for color, turn in ((STANDARD[0], 24), (STANDARD[2], 0), (STANDARD[6], -24)):
        card = Image.new("RGBA", picture.size)
        ImageDraw.Draw(card).rounded_rectangle((292, 150, 732, 820), 70, color.hex, "white", 22)
        picture.alpha_composite(card.rotate(turn, Image.BICUBIC, center=(size / 2, 850)))
    picture.resize((512, 512), Image.LANCZOS).save(ICONS / "truehue.png", optimize=True)
    picture.save(ICONS / "truehue.ico", sizes=[(side, side) for side in (16, 32, 48, 256)])


def main():
    icon()
    with (
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        launch(playwright) as browser,
        Server(Path(folder, "data")) as server,
    ):
        wall = Wall(browser.new_context(viewport={"width": 1280, "height": 720}).new_page(), server)
        way_in_and_league(wall)
        stars(wall)
        desk(wall)
        reveal(wall)


if __name__ == "__main__":
    main()

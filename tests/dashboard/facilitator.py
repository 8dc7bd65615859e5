"""A facilitator without a browser: real keys, clicks on what the screen shows, and a real file."""

import json
import re
import shutil
import time
from copy import copy
from dataclasses import replace
from itertools import count
from pathlib import Path

from bs4 import BeautifulSoup

from truehue.game.stage import Stage
from truehue.storage.folder import Folder
from truehue_dashboard.control.command_handler import CommandHandler
from truehue_dashboard.stage import desk

NAMED = {
    "→": "ArrowRight",
    "←": "ArrowLeft",
    "↑": "ArrowUp",
    "↓": "ArrowDown",
    "⌫": "Backspace",
    "⏎": "Enter",
    "⎋": "Escape",
    "⇟": "PageDown",
}


def words(element):
    return re.sub("[\u2068\u2069]", "", " ".join(element.get_text(" ").split()))


class Facilitator:
    def __init__(self, path, game, stage=None):
        folder = Folder(path)
        self.handler, self.numbers = (
            CommandHandler(folder, folder.add(game, stage or Stage()), "first"),
            count(1),
        )

    @classmethod
    def of_file(cls, path, file):
        """At a copy of a saved game."""
        host = cls.__new__(cls)
        host.handler, host.numbers = (
            CommandHandler(Folder(path), Path(shutil.copy(file, path)).stem, "first"),
            count(1000),
        )
        return host

    def with_handler(self, **changes):
        other = copy(self)
        other.handler = replace(self.handler, **changes)
        return other

    def open_projector(self):
        self.handler = replace(self.handler, two_windows=True)
        return self.send()

    def close_projector(self):
        self.handler = replace(self.handler, two_windows=False)
        return self

    def send(self, *presses, tab="tab", ago=0, **more):
        """Presses as the browser sends them."""
        at = time.time() - ago
        self.handler.take(
            [{"client": tab, "number": next(self.numbers), "at": at, "press": p, **more} for p in presses]
        )
        return self

    def to_the_end(self):
        return self.type("→" * 20)

    def do(self, *commands):
        """As a dialog sends them."""
        for command in commands:
            self.handler.do(command)
        return self

    def key(self, key, code="", *, shift=False):
        return self.send({"do": "Key", "key": key, "code": code, "shift": shift})

    def type(self, keys, **sending):
        """Each character is a key, and a capital is typed with Shift."""
        return self.send(
            *({"do": "Key", "key": NAMED.get(k, k), "shift": k.isupper()} for k in keys), **sending
        )

    def click(self, *labels):
        """Buttons, one after another, each by its name for a screen reader or by one line of its text."""
        for label in labels:
            found = [
                button
                for button in self.buttons
                if label in (button.get("aria-label"), words(button), *button.stripped_strings)
            ]
            assert found, f"No button says “{label}” on: {self.seen}"
            self.press(min(found, key=lambda button: "tile" in button.get("class", "")))
        return self

    def press(self, button):
        return self.send(json.loads(button["data-command"]))

    @property
    def now(self):
        return self.handler.look()[0]

    @property
    def html(self):
        """The facilitator's window. On the desk, that is without its copy of the wall."""
        return desk.desk_window(self.now, 0) if self.handler.two_windows else desk.one_window(self.now)

    @property
    def projector(self):
        return desk.projector_window(self.now)

    @property
    def on_the_wall(self):
        """As it stands once it has built up."""
        wall = BeautifulSoup(self.projector, "html.parser")
        for before in wall.select(".before"):
            before.decompose()
        return words(wall)

    @property
    def screen(self):
        return BeautifulSoup(self.html, "html.parser")

    @property
    def buttons(self):
        return self.screen.select("button[data-command]")

    @property
    def seen(self):
        return words(self.screen)

    @property
    def face_up(self):
        return [words(name) for name in self.screen.select(":is(.tile.face, .tile.up) .name")]

    @property
    def notice(self):
        return " ".join(map(words, self.screen.select(".notice")))

    @property
    def game(self):
        return self.now.game

    @property
    def stage(self):
        return self.now.stage

    @property
    def step(self):
        return f"{self.now.step.phase} {self.now.step.round}"

    def entries(self, number=1):
        """A round, written as `tests.games` reads it."""
        game = self.game

        def written(entry):
            votes = "" if entry.votes is None else entry.votes
            said = (
                "+".join(game.palette[card].name for card in entry.colors)
                + f"{(entry.guess or '')[:1]}{votes}"
            )
            return "-" if entry.away else said or "?"

        return " ".join(written(game.all_rounds[number].entry(player)) for player in game.players)

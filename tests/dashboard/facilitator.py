"""A facilitator without a browser: real keys, clicks on what the screen shows, and a real file."""

import re
import time
from itertools import count

from bs4 import BeautifulSoup

from truehue.game.names import for_the_wall
from truehue.game.saved import SavedGame
from truehue.game.view import View
from truehue_dashboard import desk
from truehue_dashboard.screens import wall
from truehue_dashboard.screens.wall.scene import Scene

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
    def __init__(self, path, game, view=None):
        self.saved, self.numbers = SavedGame.create(path, game, view or View()), count(1)

    def send(self, *presses, tab="tab", ago=0):
        """Presses as the browser sends them."""
        batch = [
            {"client": tab, "number": next(self.numbers), "at": time.time() - ago, "detail": "", **press}
            for press in presses
        ]
        self.deliver(batch)
        return self

    def deliver(self, batch):
        desk.take(self.saved, batch, lambda game, view: wall.pages(Scene(for_the_wall(game), view, 1280)))

    def key(self, key, code="", *, shift=False):
        return self.send({"what": "shift" if shift else "key", "detail": key, "code": code})

    def type(self, keys, **sending):
        """Each character is a key, and a capital is typed with Shift."""
        presses = ({"what": "shift" if k.isupper() else "key", "detail": NAMED.get(k, k)} for k in keys)
        return self.send(*presses, **sending)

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
        return self.send({"what": button["data-what"], "detail": button["data-detail"]})

    @property
    def html(self):
        history, view = self.saved.read_all()
        return wall.html(Scene(for_the_wall(history.game), view, 1280, None, bool(history.to_redo)))

    @property
    def screen(self):
        return BeautifulSoup(self.html, "html.parser")

    @property
    def buttons(self):
        return self.screen.select("button")

    @property
    def seen(self):
        return words(self.screen)

    @property
    def notice(self):
        return " ".join(map(words, self.screen.select(".notice")))

    @property
    def game(self):
        return self.saved.read()[0]

    @property
    def view(self):
        return self.saved.read()[1]

    @property
    def step(self):
        return f"{self.view.step.phase} {self.view.step.round}"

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

"""Every kind of projected screen, for rooms of every kind."""

from dataclasses import replace
from pathlib import Path
from random import Random

from tests.browser.driving import MOST_PRESSES
from tests.games import colorful
from tests.rooms import HARD_NAMES, LONG_QUESTION, SUBJECTS, names, played_room
from truehue.game.stage import Stage
from truehue.game.steps import Step, steps
from truehue.words import _

SIZES = [(1024, 768), (1280, 720), (1920, 1080)]
LEGIBILITY = Path(__file__).with_name("legibility.js").read_text(encoding="utf-8")
TIED = [
    f"{color} {('Red', 'White', 'Black')[n % 3]} Sky Gold"
    for n, color in enumerate("Red Sky Gold Lime Purple Yellow Black".split())
]
ROOMS = {
    "colorful-2": lambda: played_room("colorful", 2, 5),
    "colorful-6-hard": lambda: played_room("colorful", [*HARD_NAMES, "Ana", "Bo"], 6, prompt=LONG_QUESTION),
    "colorful-12-double": lambda: played_room("colorful", 12, 7, double=True),
    "colorful-30": lambda: played_room("colorful", 30, 5),
    "colorful-30-hard": lambda: played_room("colorful", [*names(26), *HARD_NAMES], 5),
    "colorful-30-teams": lambda: played_room("colorful", 30, 5, grouping="teams"),
    "colorful-60": lambda: played_room("colorful", 60, 5),
    "colorful-60-tables": lambda: played_room("colorful", 60, 5, grouping="tables"),
    "colorful-together": lambda: colorful(dict.fromkeys(names(40), "Red Sky Gold White"), prompts=SUBJECTS),
    "colorful-ties": lambda: colorful(
        dict(zip(names(14), TIED * 2, strict=True)), prompts=[LONG_QUESTION, *SUBJECTS]
    ),
    "colorful-86": lambda: played_room("colorful", 86, 23, cards_return=True),
    "true-colors-6-hard": lambda: played_room(
        "true-colors", [*HARD_NAMES, "Ana", "Bo"], 10, prompt=LONG_QUESTION
    ),
    "true-colors-14": lambda: played_room("true-colors", 14, 4),
    "true-colors-12": lambda: played_room("true-colors", 12, 23),
    "true-colors-30-tables": lambda: played_room("true-colors", 30, 5, grouping="tables"),
    "stars-60": lambda: played_room(
        "true-colors", [*names(56), *HARD_NAMES], 4, grouping="tables", way="stars"
    ),
    "true-colors-86-tables": lambda: played_room("true-colors", 86, 5, grouping="tables"),
}


def tour(wall, game):
    """Open the game, and stop at each kind of screen, giving its name."""
    wall.open(game, Stage(Step("welcome")))
    yield "welcome"
    wall.keys("?")
    yield "how to play"
    wall.next(2)
    if Step("seating") in steps(game):
        yield "seating"
        while wall.title.inner_text() == _("Who sits where"):
            wall.next()
    if wall.offers(_("Draw them by lot")):
        yield "removal"
        wall.click(_("Draw them by lot")).next()
    yield "prompt"
    wall.next(len(game.rounds) if game.kind == "colorful" else 1)
    wall.click(_("Round {number}", number=1))
    yield "board"
    wall.next()
    yield from _and_one_table(wall, "reveal")
    for number in list(game.rounds)[1:3]:
        wall.click(_("Round {number}", number=number)).next()
        yield f"reveal {number}"
        wall.next()
        yield from _and_one_table(wall, f"scores {number}")
    wall.click(_("Results")).click(_("Results"))
    yield from _each_screen(wall, "ending")
    wall.click(_("More to talk about"))
    yield from _each_screen(wall, "more")


def classes(count, *, title="Class 7{}", prompts=SUBJECTS[:4]):
    """Groups of several sizes that played the same subjects, and agree on the first."""
    rng = Random(count)
    likes = [
        "Blue Blue Blue Blue Blue Sky Green",
        "Gray Gray Black Brown White",
        "Red Lime Gold Purple",
        "Pink Yellow",
    ]

    def hand():
        return " ".join(rng.choice(colors.split()) for colors in likes[: len(prompts)])

    games = (
        colorful({name: hand() for name in names(rng.randint(18, 32))}, prompts=prompts) for _ in range(count)
    )
    return [replace(game, title=title.format(chr(65 + n))) for n, game in enumerate(games)]


def tour_of_groups(wall, games):
    """Every screen and page of the games side by side."""
    results = Stage(Step("results"))
    others = tuple(wall.server.folder.add(game, results) for game in games[1:])
    wall.open(games[0], replace(results, compared_games=others, comparing=True))
    while True:
        yield f"{wall.title.inner_text()}, {wall.place.inner_text()}"
        if wall.stage.get_by_text(_("The end"), exact=True).count():
            return
        wall.next()


def _each_screen(wall, name):
    """Of the screens that every table has, only the first table's."""
    seen = set()
    for _press in range(MOST_PRESSES):
        if (title := wall.title.inner_text().split(": ")[-1]) not in seen:
            seen.add(title)
            yield from _and_one_table(wall, f"{name}, {title}")
        if wall.stage.get_by_text(_("The end"), exact=True).count():
            return
        wall.next()
    raise AssertionError(f"Next never came to the end of {name}")


def _and_one_table(wall, name):
    yield from _and_everyone(wall, name)
    if wall.stage.locator("button.card").count():
        wall.stage.locator("button.card").first.click()
        yield from _and_everyone(wall.settled(), f"{name}, one table")
        wall.click(_("All tables"))
    elif wall.offers(_("Table by table")):
        yield from _and_everyone(wall.click(_("Table by table")), f"{name}, one table")
        wall.click(_("All tables"))


def _and_everyone(wall, name):
    yield name
    if wall.offers(_("All scores")):
        wall.click(_("All scores"))
        yield f"{name}, all scores"
        wall.click(_("All scores"))

"""What an entry board asks for, what it tells the room, and which keys it offers, game by game."""

from dataclasses import dataclass, replace

from truehue.charts.base import Area
from truehue.game.model import Player
from truehue.game.view import is_secret
from truehue.game.waiting import missing
from truehue.results.sentences import Sentence
from truehue.rules.true_colors import GUESS_KEYS
from truehue.text import isolated, shortened
from truehue_dashboard.components.keypad import Key, keypad
from truehue_dashboard.components.markup import Html
from truehue_dashboard.keys.true_colors import TALLY
from truehue_dashboard.screens.wall.scene import Scene


@dataclass(frozen=True)
class Asking:
    of_player: str  # with {} for the name
    of_brush: str  # with {} for what the brush holds
    of_number: str  # while one is being typed
    when_full: str
    hint: str
    keys: tuple[Key, ...]
    columns: int | None = None


def _colorful(scene: Scene, player: Player | None) -> Asking:
    game = scene.game
    which, these = ("two cards", "these cards") if game.settings.double else ("card", "this card")
    doing = (
        f"Hand {these} in face down"
        if is_secret(game, scene.view)
        else f"Turn {these} face up, and call out in seat order"
    )
    colors = sorted(enumerate(game.palette), key=lambda numbered: numbered[0] in game.removed)
    keys = (Key(c.key, c.name, ("brush", c.key), c.hex, out=index in game.removed) for index, c in colors)
    return Asking(
        f"Which {which} did {{}} play?",
        "Who has {}? Click each name.",
        f"Seat {scene.view.typed}: which card?",
        "Everybody is in. Ready?",
        f"{doing}. Shift and a letter fills the rest.",
        (*keys, Key("-", "away", ("brush", "-"))),
    )


def _true_colors(scene: Scene, player: Player | None) -> Asking:
    view, choices = scene.view, {**GUESS_KEYS, "-": "away"}
    if view.step.phase == "guesses":
        return Asking(
            "What does {} guess: most, some or none?",
            "Who guessed {}? Click each name.",
            "",
            "All guesses are in. Open the box!",
            "Show your guess card: did you get the most votes, some, or none?",
            tuple(Key(key, label, ("brush", key)) for key, label in choices.items()),
        )
    *guesses, away = (Key(key, label, ("key", key)) for key, label in choices.items())
    counts = (Key(str(n) if n < 10 else f"={n}", click=("count", n)) for n in (*range(1, 10), 0, 10))
    asking = Asking(
        "How many votes did {} get?",
        "Click a name for {}, as it leaves the box.",
        f"{'' if is_secret(scene.game, view) else view.typed[1:]}… and then Enter.",
        "Everybody is in. Ready?",
        "Open the box. Type each count (10 is =10), or each vote’s color letter as it comes out.",
        (*counts, Key(TALLY, "a vote", ("brush", TALLY)), away),
        columns=3,
    )
    if view.step.phase == "counts":
        return asking
    if player and scene.round.entry(player).guess is None:
        asking = replace(asking, of_player="What did {} guess, and how many votes?")
    hint = "Show your guesses, open your box, and note each guess and count. They are typed like m5 s3 n0."
    return replace(asking, hint=hint, keys=(*guesses, *asking.keys))


def asking(scene: Scene, player: Player | None) -> Asking:
    return (_colorful if scene.game.kind == "colorful" else _true_colors)(scene, player)


def question(scene: Scene, asked: Asking, player: Player | None) -> Sentence:
    view = scene.view
    if view.typed:
        return Sentence(asked.of_number, view.typed)
    if view.brush == "-":
        return Sentence("Who is away? Click each name.", "away")
    if view.brush:
        held = next((key.label for key in asked.keys if key.letter == view.brush), "")
        return Sentence(asked.of_brush.format(held), held)
    if player is None and missing(scene.game, view.step, scene.game.players) and view.stopped:
        return Sentence(f"Which {scene.game.settings.group_word} is next? Click its heading.")
    if player is None:
        return Sentence(asked.when_full)
    name = isolated(shortened(player.name, 60))
    if view.retyping:
        return Sentence(f"Once more: {asked.of_player.format(name)}", name)
    return Sentence(asked.of_player.format(name), name)


def keys(scene: Scene, asked: Asking, area: Area) -> Html:
    return keypad(
        [replace(key, held=key.letter == scene.view.brush) for key in asked.keys], area, asked.columns
    )

"""How to play, and the keys, each on one screen."""

from truehue.charts import measure
from truehue.charts.base import Area
from truehue.game.model import Game
from truehue.rules.true_colors import tied_get
from truehue_dashboard.components.markup import rem, tag
from truehue_dashboard.components.slide import Body, Slide
from truehue_dashboard.screens.wall.scene import Scene

Lines = list[tuple[str, str]]


def _colorful(game: Game) -> Lines:
    settings, cards = game.settings, "two cards" if game.settings.double else "one card"
    lines = [
        ("Name", "In turn, one player names a subject that fits the category. No color words!"),
        (
            "Lay",
            f"Everybody lays {cards} face down. A color is played only once.",
        ),
        ("Score", "Whoever played the most-chosen color gets 1 point. A tie for it scores nothing."),
        ("Win", "Most points wins. If every category is unanimous, you all win together."),
    ]
    if settings.grouping == "teams":
        lines[2] = ("Score", "A team scores for the matching cards inside the team.")
        lines.append(
            (
                "Ruling",
                "That is its largest set of one color. Teams rank by their share of the possible points.",
            )
        )
    elif settings.double:
        lines.append(
            ("Ruling", "All cards count together. You score if either of yours is the most-chosen color.")
        )
    if settings.cards_return:
        lines.append(("House rule", "Cards return to the hand, so a color may be played again."))
    if settings.reveal_each_round:
        lines.append(("House rule", "Each category is revealed straight after it is played."))
    return lines


def _true_colors(game: Game) -> Lines:
    tie = tied_get(game.settings.ties)
    return [
        ("Vote", "Who fits the question best? Put two votes in the box, in secret, and never for yourself."),
        ("Guess", "Show how many votes you think you got: the most, some, or none."),
        ("Score", "A right “most” or “none” is 3 points, and a right “some” is 1. A wrong guess is 0."),
        ("Win", "The highest total wins."),
        ("Ruling", f"All who tie for the highest count got “{tie}”. Equal totals share the win."),
    ]


def _keys(game: Game) -> Lines:
    own = [
        ("A letter", "gives that color to the current player. After a seat number, to that seat."),
        ("Shift + letter", "gives it to everybody who is still open, or with tables to this table."),
    ]
    if game.kind == "true-colors":
        own = [
            ("M, S, N", "is a guess. A digit is a count; for 10 or more, type =, the number and Enter."),
            ("A color’s letter", "is one more vote for that player."),
        ]
    return [
        *own,
        ("Minus", "sits the current player out."),
        ("Up, Down", "go to another player or page. Comma and period go to another table."),
        ("Backspace", "undoes the last change, however large. With Shift, it redoes it."),
        ("Right, Left", "go on and back. So do Space, Page Down and Page Up: a clicker runs the show."),
    ]


def slide(scene: Scene) -> Slide:
    game, colorful = scene.game, scene.game.kind == "colorful"
    if scene.view.page:
        title, sentence, lines, term = "The keys", "Everything works by mouse or touch too.", _keys(game), 7.2
    else:
        title, term = f"How to play {game.words.game}", 5.2
        sentence = (
            "Pick the color that the group picks." if colorful else "Guess how the group voted about you."
        )
        lines = _colorful(game) if colorful else _true_colors(game)
        if game.settings.grouping == "tables":
            lines.append(("House rule", "Each table is a game of its own, with its own winner."))

    def body(area: Area) -> Body:
        def height(size: int) -> float:
            return sum(measure.height(text, size, area.width - term * size - 20) + 10 for _, text in lines)

        size = next((size for size in (32, 28, 25, 22) if height(size) <= area.height), 20)
        items = (tag("li", tag("span", name), tag("span", text)) for name, text in lines)
        return Body(tag("ul.rules", items, style=f"font-size:{rem(size)};--term:{term}em"))

    return Slide(title, sentence, body, onward="Back to the game" if scene.view.page else "The keys")

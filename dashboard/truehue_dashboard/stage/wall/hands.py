"""The colors, while hands are counted."""

from math import ceil

from markupsafe import Markup

from truehue.audience.paging import letters
from truehue.audience.showing import Hands
from truehue.words import _
from truehue_dashboard.stage.html import Child, button, flag, painted, tag
from truehue_dashboard.stage.wall.clicks import Clicks

_MOST_IN_FIVE_COLUMNS = 20


def draw(hands: Hands, clicks: Clicks) -> Markup:
    in_play = [index for index in range(len(hands.colors)) if index not in hands.removed]
    count = len(in_play)
    rows = ceil(count / (5 if count <= _MOST_IN_FIVE_COLUMNS else 7))
    longest = max(letters(color.name) for color in hands.colors)
    style = f"--columns:{ceil(count / rows)};--rows:{rows};--letters:{longest}"
    grid = tag("div.hands", (_color(hands, index, clicks) for index in in_play), style=style)
    return tag("div.board-space", grid)


def _color(hands: Hands, index: int, clicks: Clicks) -> Markup:
    color, call = hands.colors[index], clicks.color(index)
    words = tag("span.name", color.name, dir="auto"), tag("b.count", hands.notes[index])
    return tag(
        "div.hand",
        button(".call", call, tag("span.letter.small", color.key) if call else None, words),
        _steppers(color.name, index, clicks),
        style=painted(color.hex),
        aria_current=flag(index == hands.called),
    )


def _steppers(name: str, index: int, clicks: Clicks) -> Child:
    if clicks.more_hands is None:
        return None
    fewer, more = _("One fewer for {color}", color=name), _("One more for {color}", color=name)
    return tag(
        "div.steppers.small",
        button("", clicks.more_hands(-1, index), "−", aria_label=fewer, data_repeats=""),
        button("", clicks.more_hands(1, index), "+", aria_label=more, data_repeats=""),
    )

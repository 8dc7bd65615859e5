"""The subject or question, and the colors in play."""

import time
from math import ceil

from markupsafe import Markup

from truehue.audience.showing import Colors, Prompt
from truehue.rules.palette import Color
from truehue_dashboard.control.commands import Command
from truehue_dashboard.stage.html import Child, button, flag, painted, tag
from truehue_dashboard.stage.wall import signs
from truehue_dashboard.stage.wall.clicks import Clicks
from truehue_dashboard.stage.wall.text import sized

_MOST_IN_A_ROW = 11


def draw(prompt: Prompt, clicks: Clicks, *, is_title: bool) -> Markup:
    middle = (
        sized("p.above", prompt.above),
        sized("h1.huge" if is_title else "p.huge", prompt.text, data_mark=prompt.mark or None),
        _choices(prompt, clicks),
        sized("p.below", prompt.below),
    )
    swatches = [_swatch(color) for color in prompt.colors]
    per_row = len(swatches) if len(swatches) <= _MOST_IN_A_ROW else ceil(len(swatches) / 2)
    in_play = (
        tag("div.swatches", swatches, style=f"--count:{len(swatches)};--per-row:{per_row}")
        if swatches
        else None
    )
    moves = signs.draw(prompt.moves) if prompt.moves else None
    return tag("div.prompt", tag("div.middle", middle), in_play, moves, _timer(prompt.timer))


def _choices(prompt: Prompt, clicks: Clicks) -> Child:
    if not prompt.choices:
        return None
    cells = (
        button(
            ".choice",
            clicks.choice(index),
            tag("span.slot", label) if label else None,
            sized("span.words", text),
            aria_current=flag(index == prompt.chosen),
        )
        for index, (label, text) in enumerate(prompt.choices)
    )
    has_slots = any(label for label, text in prompt.choices)
    return tag("div.choices.slots" if has_slots else "div.choices.sides", cells)


def _timer(ends_at: float | None) -> Child:
    if ends_at is None:
        return None
    left = f"--left:{ends_at - time.time():.1f}s"
    return tag("span.timer", role="timer", style=left, data_key=ends_at, data_still="")


def _swatch(color: Color, command: Command | None = None, *, is_out: bool = False) -> Markup:
    key = tag("span.small", color.key) if command else None
    classes = ".swatch.out" if is_out else ".swatch"
    return button(classes, command, key, tag("span.name", color.name, dir="auto"), style=painted(color.hex))


def palette(colors: Colors, clicks: Clicks) -> Markup:
    swatches = (
        _swatch(color, clicks.color(index), is_out=index in colors.removed)
        for index, color in enumerate(colors.colors)
    )
    return tag("div.swatches.palette", swatches)

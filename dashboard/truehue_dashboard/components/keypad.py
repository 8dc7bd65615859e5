"""A grid of keys: colors, guesses or counts."""

from collections.abc import Sequence
from dataclasses import dataclass

from truehue.charts import measure
from truehue.charts.base import Area
from truehue.text import shortened
from truehue_dashboard.components.markup import Html, button, painted, rem, tag


@dataclass(frozen=True)
class Key:
    letter: str
    label: str = ""
    click: tuple[str, object] | None = None
    hex: str = "#FFFFFF"
    out: bool = False
    held: bool = False


def keypad(keys: Sequence[Key], area: Area, columns: int | None = None) -> Html:
    """The letter stands above its label where there is room, and else beside it."""
    labels = [shortened(key.label, 24) for key in keys]

    def fits(columns: int, size: int, flat: bool) -> bool:
        width = area.width / columns - (42 if flat else 12)
        height = min(150, area.height / -(-len(keys) // columns) - 8) - (0 if flat else size * 1.4)
        return all(
            measure.longest_word(label, size) <= width
            and len(measure.wrapped(label, size, width)) * size * 1.05 <= height
            for label in labels
        )

    natural = max(1, round((len(keys) * area.width / area.height / 1.5) ** 0.5))
    counts = sorted(range(1, 8), key=lambda count: abs(count - natural) + (1.1 if len(keys) % count else 0))
    counts = [columns] if columns else counts
    choices = [(c, size, False) for size in (36, 30, 24, 20) for c in counts[:3]] + [
        (c, 20, True) for c in counts
    ]
    columns, size, flat = next((choice for choice in choices if fits(*choice)), (2, 20, True))
    if not fits(columns, size, flat):
        labels = [shortened(label, 8) for label in labels]
    cells = []
    for key, label in zip(keys, labels, strict=True):
        selector, inside = (
            ".key.out" if key.out else ".key",
            (tag("b", key.letter), tag("span", label, dir="auto")),
        )
        style, pressed = painted(key.hex), "true" if key.held else None
        repeats = "" if key.click and key.click[0] == "count" else None  # two players often have one count
        cells.append(
            button(selector, *key.click, inside, style=style, aria_pressed=pressed, data_repeats=repeats)
            if key.click
            else tag(f"div{selector}", inside, style=style)
        )
    style = f"grid-template-columns:repeat({columns},1fr);--label:{rem(size)};--letter:{rem(size * 1.3)}"
    return tag("div.pad.flat" if flat else "div.pad", cells, style=style)

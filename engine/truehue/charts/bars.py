"""A Picture, drawn as horizontal bars."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Any

from truehue.charts import measure
from truehue.charts.base import INK, MUTED, Area, Chart, bold, chart, literal, texts
from truehue.results.pictures import Bar, Part, Picture
from truehue.rules.palette import ink_on
from truehue.text import ended

_SIZES = (30, 28, 26, 24, 22, 20)
_TALLEST_ROW = 120
_GAP = 12


@dataclass(frozen=True)
class _Fit:
    """The room that a picture's text takes at one font size."""

    size: int
    labels: list[list[str]]
    notes: list[list[str]]
    columns: list[float]
    whole_words: bool

    def space(self, wrapped: list[list[str]]) -> float:
        widest = max((measure.width(line, self.size) for lines in wrapped for line in lines), default=0)
        return widest * 1.04 + _GAP

    @property
    def row(self) -> float:
        return max(map(len, self.labels + self.notes), default=1) * self.size * 1.3 + 2


def _fit(picture: Picture, width: float, size: int) -> _Fit:
    bars = picture.bars
    cells = zip(*(bar.columns for bar in bars), strict=True)
    columns = [max(measure.width(text, size) for text in column) + size for column in cells]
    label_space = (width - sum(columns)) * (0.42 if width < 700 else 0.33)
    labels = [measure.wrapped(bar.label, size, label_space) for bar in bars]
    notes = [measure.wrapped(bar.note, size, max(width * 0.28, size * 4.5)) for bar in bars]
    whole = all(measure.longest_word(bar.label, size) <= label_space for bar in bars)
    return _Fit(size, labels, notes, columns, whole)


def height_for(picture: Picture, width: float) -> float:
    """A height at which the whole picture is drawn in the smallest type."""
    return len(picture.bars) * _fit(picture, width, _SIZES[-1]).row + 16


def capacity(picture: Picture, area: Area) -> int:
    """How many of these bars fit in the smallest type."""
    return max(1, int(area.height // _fit(picture, area.width, _SIZES[-1]).row))


def pages(picture: Picture, area: Area) -> list[Picture]:
    """The picture in as many even parts as it takes to fit, all on one scale."""
    most, total = capacity(picture, area), max(1, len(picture.bars))
    each, full = -(-total // -(-total // most)), picture.full
    return [replace(picture, bars=picture.bars[at : at + each], span=full) for at in range(0, total, each)]


def meaning(picture: Picture) -> str:
    """The picture in words, for those who cannot see it."""

    def said(bar: Bar) -> str:
        words = (
            [bar.note.replace("★", "(the most)"), *bar.columns] if bar.note else [p.name for p in bar.parts]
        )
        return ended(f"{bar.label}: {', '.join(filter(None, words))}")

    return " ".join(map(said, picture.bars)) or "There is nothing to count."


def draw(picture: Picture, area: Area, largest: int = _SIZES[0]) -> Chart:
    bars = picture.bars
    row = min(_TALLEST_ROW, area.height / max(1, len(bars)))
    for size in (size for size in _SIZES if size <= largest):
        fit = _fit(picture, area.width, size)
        left, right = fit.space(fit.labels), fit.space(fit.notes) + sum(fit.columns)
        if (
            fit.row * 1.15 <= row
            and fit.whole_words
            and left + right <= area.width * (0.66 if fit.columns or area.width < 700 else 0.5)
        ):
            break
    scale = max(20, area.width - left - right - 11) / picture.full

    seen: Counter[str] = Counter()
    names = []  # a category axis would merge two bars with one label
    for bar in bars:
        names.append(literal(bar.label) + "\u200b" * seen[bar.label])
        seen[bar.label] += 1

    def lines(wrapped: list[list[str]]) -> list[str]:
        return [bold("<br>".join(map(literal, t)), bar.strong) for t, bar in zip(wrapped, bars, strict=True)]

    beside = [
        (sum(part.value for part in bar.parts) + 8 / scale, name, note, INK)
        for bar, name, note in zip(bars, names, lines(fit.notes), strict=True)
    ]
    for bar, name in zip(bars, names, strict=True):
        offsets = accumulate(fit.columns, initial=fit.space(fit.notes) + fit.size)
        gain = any(text.startswith("+") for text in bar.columns)
        for text, offset in zip(bar.columns, offsets, strict=False):
            beside.append(
                (picture.full + offset / scale, name, bold(literal(text), gain), INK if gain else MUTED)
            )
    spare = max(0, area.height - row * len(bars)) / 2
    return chart(
        [_parts(bars, names, fit.size, scale), texts(beside)],
        fit.size,
        meaning(picture),
        margin={"l": left, "r": 0, "t": spare, "b": spare},
        xaxis={
            "visible": False,
            "range": [-2 / scale, picture.full + (right + 9) / scale],
            "fixedrange": True,
        },
        yaxis={
            "type": "category",
            "categoryarray": names,
            "range": [len(bars) - 0.5, -0.5],
            "tickvals": list(range(len(bars))),
            "ticktext": lines(fit.labels),
            "ticklabelstandoff": 8,
            "showgrid": False,
            "fixedrange": True,
        },
    )


def _parts(bars: tuple[Bar, ...], names: list[str], size: int, scale: float) -> dict[str, Any]:
    placed: list[tuple[str, Bar, Part, float]] = []
    for name, bar in zip(names, bars, strict=True):
        start = 0.0
        for part in bar.parts:
            placed.append((name, bar, part, start))
            start += part.value

    def caption(part: Part) -> str:
        fitting = (
            text for text in (part.name, part.short) if measure.width(text, size) + 12 <= part.value * scale
        )
        return literal(next(fitting, ""))

    return {
        "type": "bar",
        "orientation": "h",
        "y": [name for name, *_ in placed],
        "x": [part.value for _, _, part, _ in placed],
        "base": [start for *_, start in placed],
        "offset": -0.41,
        "width": 0.82,
        "text": [caption(part) for _, _, part, _ in placed],
        "textposition": "inside",
        "insidetextanchor": "middle",
        "insidetextfont": {"color": [ink_on(part.hex) for _, _, part, _ in placed], "size": size},
        "textangle": 0,
        "constraintext": "none",
        "hovertext": [literal(f"{part.name or bar.label} {bar.note}") for _, bar, part, _ in placed],
        "hoverinfo": "text",
        "marker": {
            "color": [part.hex for _, _, part, _ in placed],
            "line": {
                "color": INK,
                "width": [3.5 if bar.strong and len(bar.parts) == 1 else 1 for _, bar, _, _ in placed],
            },
            # Plotly shrinks the text in a rounded bar, whatever it is told.
            "cornerradius": 0 if any(part.name for _, _, part, _ in placed) else 6,
        },
    }

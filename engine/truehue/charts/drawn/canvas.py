"""Boxes, dots and texts at given places, as a Plotly figure.

Lengths are in ems of the smallest type, from the top left. The sizes in the figure are pixels on a page.
"""

import unicodedata
from dataclasses import dataclass, field
from typing import Any, Literal

from truehue.charts.figure import FigureDict, base_layout, bold, escaped
from truehue.results.pictures import INK
from truehue.rules.palette import ink_on
from truehue.text import isolated

WIDTH, HEIGHT = 44, 22.5  # what the body of a 4:3 wall holds
EM = 15  # pixels, on a page

Hop = tuple[float, float]  # from where a thing comes, across and down
STILL: Hop = (0, 0)


def width_of(text: str) -> float:
    """Estimate a text's width in bold type of size 1, rather too high than too low."""
    return sum(map(_letter_width, text))


def _letter_width(letter: str) -> float:
    if unicodedata.category(letter) in ("Mn", "Cf"):
        return 0
    if letter in "MWmw…" or unicodedata.east_asian_width(letter) in "WF":
        return 1
    return 0.33 if letter in " ,.'’!Ifijlrt" else 0.72 if letter.isupper() else 0.59


def cut_to(text: str, width: float) -> str:
    """Shorten a text to a width, with an ellipsis."""
    if width_of(text) <= width:
        return text
    while text and width_of(f"{text}…") > width:
        text = text[:-1]
    return f"{text.rstrip()}…"


def layout(height: float, meaning: str) -> dict[str, Any]:
    """What every drawn chart's layout has. `meta.ems` tells `fit.js` how to scale it."""
    meta = {"meaning": meaning, "ems": {"width": WIDTH, "height": height, "pixels": EM}}
    return {**base_layout(), "hovermode": "closest", "meta": meta}


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    width: float
    height: float
    hex: str
    hover: str = ""
    hop: Hop = STILL


@dataclass(frozen=True)
class Dot:
    x: float
    y: float
    size: float
    hex: str
    hover: str = ""
    hop: Hop = STILL


@dataclass(frozen=True)
class Text:
    markup: str
    x: float
    y: float
    size: float
    ink: str = INK
    position: Literal["middle center", "middle right"] = "middle center"  # of the text, seen from its point
    hop: Hop = STILL


@dataclass
class Canvas:
    height: float = HEIGHT
    boxes: list[Box] = field(default_factory=list)
    dots: list[Dot] = field(default_factory=list)
    texts: list[Text] = field(default_factory=list)

    def label(self, box: Box, text: str, size: float) -> None:
        """Write a text in the middle of a box."""
        x, y = box.left + box.width / 2, box.top + box.height / 2
        self.texts.append(Text(bold(escaped(isolated(text))), x, y, size, ink_on(box.hex), hop=box.hop))

    def figure(self, meaning: str) -> FigureDict:
        """`meta.hops` has an entry for each box, dot and text, in that order."""
        axis = {"visible": False, "fixedrange": True}
        laid_out = layout(self.height, meaning)
        laid_out.update(xaxis={**axis, "range": [0, WIDTH]}, yaxis={**axis, "range": [self.height, 0]})
        things: list[Box | Dot | Text] = [*self.boxes, *self.dots, *self.texts]
        laid_out["meta"]["hops"] = [[round(length, 2) for length in thing.hop] for thing in things]
        return {"data": [self._box_trace(), self._dot_trace(), self._text_trace()], "layout": laid_out}

    def _box_trace(self) -> dict[str, Any]:
        return {
            "type": "bar",
            "orientation": "h",
            "base": [round(box.left, 2) for box in self.boxes],
            "x": [round(box.width, 2) for box in self.boxes],
            "y": [round(box.top, 2) for box in self.boxes],
            "width": [round(box.height, 2) for box in self.boxes],
            "offset": 0,
            "marker": {**_paint([box.hex for box in self.boxes]), "cornerradius": 0.3 * EM},
            "hovertext": [escaped(box.hover) for box in self.boxes],
            "hoverinfo": "text",
        }

    def _dot_trace(self) -> dict[str, Any]:
        sizes = [round(dot.size * EM, 1) for dot in self.dots]
        return {
            "type": "scatter",
            "mode": "markers",
            "x": [round(dot.x, 2) for dot in self.dots],
            "y": [round(dot.y, 2) for dot in self.dots],
            "marker": {**_paint([dot.hex for dot in self.dots]), "size": sizes, "opacity": 1},
            "hovertext": [escaped(dot.hover) for dot in self.dots],
            "hoverinfo": "text",
        }

    def _text_trace(self) -> dict[str, Any]:
        texts = self.texts
        return {
            "type": "scatter",
            "mode": "text",
            "x": [round(text.x, 2) for text in texts],
            "y": [round(text.y + 0.08 * text.size, 2) for text in texts],  # Plotly sets text a little high
            "text": [text.markup for text in texts],
            "textposition": [text.position for text in texts],
            "textfont": {"size": [text.size * EM for text in texts], "color": [text.ink for text in texts]},
            "cliponaxis": False,
            "hoverinfo": "skip",
        }


def _paint(hexes: list[str]) -> dict[str, Any]:
    """Fills with a faint edge, so that white shows on white."""
    return {"color": hexes, "line": {"color": "rgba(0,0,0,0.25)", "width": 1}}

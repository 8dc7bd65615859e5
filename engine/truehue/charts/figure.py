"""Turning a Picture into a Plotly figure of horizontal bars, with no sizes in it.

A figure is built as a plain dict, since Plotly's validation is too slow for the wall. Plotly can draw it as
it is. Where our own script runs, `fit.js` lays it out anew for the room that it has, from the texts in
`layout.meta.rows`.
"""

import textwrap
import unicodedata
from collections import Counter
from dataclasses import replace
from functools import cache
from html import escape
from importlib.resources import files
from itertools import accumulate, pairwise, zip_longest
from math import ceil
from pathlib import Path
from typing import Any

from truehue.results.pictures import INK, Bar, Part, Picture
from truehue.rules.palette import ink_on
from truehue.text import isolated
from truehue.words import _

FONT = "'Source Sans', 'Source Sans 3', Helvetica, Arial, sans-serif"

FigureDict = dict[str, Any]

_LABEL_CHARACTERS = 26
_NOTE_CHARACTERS = 20
_CLEAR = "rgba(0,0,0,0)"
# Importing Streamlit swaps the colors of Plotly's default template for near-black placeholders.
_TEMPLATE = {"layout": {"colorway": [INK], "paper_bgcolor": _CLEAR, "plot_bgcolor": _CLEAR}}


def base_layout() -> dict[str, Any]:
    return {"template": _TEMPLATE, "font": {"family": FONT, "color": INK}, "showlegend": False}


def draw(picture: Picture) -> FigureDict:
    bars = picture.bars
    categories = _categories(bars)
    labels = [bold(wrapped(bar.label, _LABEL_CHARACTERS), bar.strong) for bar in bars]
    notes = [bold(wrapped(bar.note, _NOTE_CHARACTERS), bar.strong) for bar in bars]
    on_the_right = _axes_on_the_right(bars, notes)
    # Plotly leaves out an axis that has no trace.
    anchors = [{"type": "scatter", "yaxis": name.replace("yaxis", "y")} for name in on_the_right]
    layout = {
        **base_layout(),
        "uniformtext": {"mode": "hide", "minsize": 12},  # a caption goes, rather than shrink below the labels
        "xaxis": {"visible": False, "range": [0, picture.full], "fixedrange": True},
        "yaxis": {**_text_axis(labels), "type": "category", "categoryarray": categories},
        **on_the_right,
        "meta": {"meaning": alt_text(picture), "rows": [_row(bar) for bar in bars], "line": picture.line},
        **_reference_line(picture),
    }
    return {
        "data": [_bar_trace(bars, categories), _note_trace(bars, categories, notes), *anchors],
        "layout": layout,
    }


def _reference_line(picture: Picture) -> dict[str, Any]:
    if picture.line is None:
        return {}
    value, name = picture.line
    across = {"type": "line", "x0": value, "x1": value, "yref": "paper", "y0": 0, "y1": 1, "layer": "below"}
    above = {"x": value, "yref": "paper", "y": 1, "yanchor": "bottom", "showarrow": False}
    return {
        "shapes": [{**across, "line": {"color": INK, "width": 1, "dash": "dash"}}],
        "annotations": [{**above, "text": escaped(name)}],
    }


def pages(picture: Picture, most: int) -> list[Picture]:
    """Split the picture into as few pages of at most `most` bars as it takes, evenly and on one scale."""
    total, full = len(picture.bars), picture.full
    count = max(1, ceil(total / most))
    starts = [ceil(total * page / count) for page in range(count + 1)]
    return [replace(picture, bars=picture.bars[start:end], span=full) for start, end in pairwise(starts)]


def alt_text(picture: Picture) -> str:
    """Describe the picture in words, for those who cannot see it."""
    return " ".join([*map(_bar_in_words, picture.bars), picture.caption]).strip() or _(
        "There is nothing to count."
    )


def plotly_script() -> Path:
    """Where the plotly package keeps its JavaScript."""
    return Path(str(files("plotly") / "package_data" / "plotly.min.js"))


@cache
def fitting_script() -> str:
    """JavaScript that defines `fitChart`, to stand before the script that calls it."""
    return (files(__package__) / "fit.js").read_text(encoding="utf-8")


def wrapped(text: str, characters: int) -> str:
    """Wrap a text as Plotly's markup, in lines of so many characters, or half as many where they are wide."""
    if not text.isascii() and any(unicodedata.east_asian_width(each) == "W" for each in text):
        characters //= 2
    lines = [text] if len(text) <= characters else textwrap.wrap(text, characters)
    return "<br>".join(escaped(isolated(line)) for line in lines)


def _bar_in_words(bar: Bar) -> str:
    if bar.note == "★":
        details = [_("the most votes")]
    elif "★" in bar.note:
        details = [_("{count} (the most)", count=bar.note.replace("★", "").strip())]
    else:
        details = [bar.note] if bar.note else [part.name for part in bar.parts]
    in_a_row = ", ".join(filter(None, [*details, *bar.columns]))
    return _("{label}: {details}.", label=bar.label, details=in_a_row)


def _categories(bars: tuple[Bar, ...]) -> list[str]:
    """The labels, made distinct by invisible spaces: Plotly would merge two bars with one label."""
    seen: Counter[str] = Counter()
    categories = []
    for bar in bars:
        categories.append(escaped(bar.label) + "\u200b" * seen[bar.label])
        seen[bar.label] += 1
    return categories


def _is_gain(cell: str) -> bool:
    return cell.startswith("+")


def _row(bar: Bar) -> dict[str, Any]:
    cells = [(bar.label, bar.strong), (bar.note, bar.strong), *((c, _is_gain(c)) for c in bar.columns)]
    return {
        "cells": [{"text": text, "bold": strong} for text, strong in cells],
        "captions": [[part.name, part.short] for part in bar.parts],
    }


def _bar_trace(bars: tuple[Bar, ...], categories: list[str]) -> dict[str, Any]:
    parts = [part for bar in bars for part in bar.parts]
    starts = [start for bar in bars for start in _edges(bar)[:-1]]
    return {
        "type": "bar",
        "orientation": "h",
        "y": [category for category, bar in zip(categories, bars, strict=True) for part in bar.parts],
        "x": [part.value for part in parts],
        "base": starts,
        "offset": -0.4,
        "width": 0.8,
        "marker": {"color": [part.hex for part in parts], "line": {"color": INK, "width": 1}},
        "text": [escaped(part.name) for part in parts],
        "textposition": "inside",
        "textangle": 0,
        "insidetextanchor": "middle",
        "insidetextfont": {"color": [ink_on(part.hex) for part in parts]},
        "hovertext": [escaped(_hover(bar, part)) for bar in bars for part in bar.parts],
        "hoverinfo": "text",
    }


def _hover(bar: Bar, part: Part) -> str:
    return " · ".join(isolated(text) for text in (bar.label, part.name, bar.note) if text)


def _edges(bar: Bar) -> list[float]:
    """Where each part begins, and last where the bar ends."""
    return list(accumulate((part.value for part in bar.parts), initial=0))


def _note_trace(bars: tuple[Bar, ...], categories: list[str], notes: list[str]) -> dict[str, Any]:
    return {
        "type": "scatter",
        "mode": "markers+text",  # an unseen marker keeps the text off the bar
        "marker": {"color": _CLEAR},
        "x": [_edges(bar)[-1] for bar in bars],
        "y": categories,
        "text": notes,
        "textposition": "middle right",
        "cliponaxis": False,
        "hoverinfo": "skip",
    }


def _text_axis(texts: list[str]) -> dict[str, Any]:
    """Make an axis with a text beside each bar. Plotly measures an axis's texts and makes room for them."""
    return {
        "range": [max(1, len(texts)) - 0.5, -0.5],
        "tickvals": list(range(len(texts))),
        "ticktext": texts,
        "ticks": "outside",
        "tickcolor": _CLEAR,
        "automargin": True,
        "showgrid": False,
        "zeroline": False,
        "fixedrange": True,
    }


def _axes_on_the_right(bars: tuple[Bar, ...], notes: list[str]) -> dict[str, Any]:
    """Make an invisible axis that keeps room for the notes after the longest bar, and one for each column."""
    right = {"overlaying": "y", "side": "right"}
    axes = {"yaxis2": {**_text_axis(notes), **right, "anchor": "x", "tickfont": {"color": _CLEAR}}}
    columns = zip_longest(*(bar.columns for bar in bars), fillvalue="")
    for number, column in enumerate(columns, 3):
        cells = [bold(wrapped(cell, _NOTE_CHARACTERS), _is_gain(cell)) for cell in column]
        axes[f"yaxis{number}"] = {**_text_axis(cells), **right, "anchor": "free", "autoshift": True}
    return axes


def escaped(text: str) -> str:
    """Escape a text for Plotly, which reads tags, entities, `%{…}`, and in a notebook `$…$`."""
    return escape(text, quote=False).replace("$", "&#36;").replace("%{", "&#37;{")


def bold(markup: str, when: bool = True) -> str:
    return f"<b>{markup}</b>" if when else markup

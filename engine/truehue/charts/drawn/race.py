"""The race: a line for each player's running total, which ends in their name."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from math import ceil
from typing import Any

from truehue.charts.drawn.canvas import EM, HEIGHT, WIDTH, cut_to, layout, width_of
from truehue.charts.figure import FigureDict, bold, escaped
from truehue.results.drawings import Race, Runner
from truehue.results.pictures import NEUTRAL
from truehue.text import isolated, listing
from truehue.words import _, number

_MOST_APART = 12  # past so many lines, they lie on each other and share their labels
_LEFT, _TOP, _BOTTOM = 0.5, 0.2, 2.0
_LEAD_IN = 1.8  # from the end of a line to its label
_LONGEST_NAME = 13
_MOST_TICKS = 12


@dataclass(frozen=True)
class _Label:
    text: str
    runner: Runner
    lift: float = 0  # of its line, in ems


def draw(race: Race) -> FigureDict:
    """Each line has its true totals on an axis of its own, which is shifted to keep level lines apart."""
    runners, rounds = race.runners, len(race.rounds)
    best = max(1, runners[0].totals[-1])
    are_apart = len(runners) <= _MOST_APART
    spacing = min(0.4, max(0.22, 0.9 * HEIGHT / best / len(runners))) if are_apart else 0
    lifts = [spacing * place for place in reversed(range(len(runners)))]
    floor = _BOTTOM + 0.4
    point = (HEIGHT - _TOP - 0.9 - floor - lifts[0]) / best  # in ems
    labels = _own_labels(runners, lifts) if are_apart else _shared_labels(runners)
    size = 1.5 if len(runners) <= 8 else 1.1
    right = WIDTH - _LEAD_IN - size * max(width_of(label.text) for label in labels)

    def y_axis(lift: float) -> dict[str, Any]:
        reach = [(_BOTTOM - floor - lift) / point, (HEIGHT - floor - lift) / point]
        return {"visible": False, "fixedrange": True, "range": reach, "domain": [_BOTTOM / HEIGHT, 1]}

    ends = [floor + label.lift + label.runner.totals[-1] * point for label in labels]
    places = list(zip(labels, ends, _spread(ends, 1.15 * size), strict=True))
    laid_out = layout(HEIGHT, " ".join(f"{label.text}." for label in labels))
    laid_out.update(
        xaxis=_x_axis(race, right),
        yaxis=y_axis(0),
        annotations=[_annotation(label, right + _LEAD_IN, y, size) for label, end, y in places],
        shapes=[_lead_in(label, right, end, y) for label, end, y in places if abs(y - end) > 0.3],
    )
    laid_out["meta"]["last_leg"] = (_LEFT + (right - _LEFT) * (rounds - 1) / max(1, rounds)) / WIDTH
    lines = [_line(race, runner, is_apart=are_apart) for runner in runners]
    if are_apart:  # the last line keeps the first axis, and the leaders' are drawn over it
        for axis, (line, lift) in enumerate(zip(lines[-2::-1], lifts[-2::-1], strict=True), 2):
            line["yaxis"] = f"y{axis}"
            laid_out[f"yaxis{axis}"] = {**y_axis(lift), "overlaying": "y"}
    return {"data": lines, "layout": laid_out}


def _own_labels(runners: Sequence[Runner], lifts: Sequence[float]) -> list[_Label]:
    return [
        _Label(f"{isolated(cut_to(runner.name, _LONGEST_NAME))} {number(runner.totals[-1])}", runner, lift)
        for runner, lift in zip(runners, lifts, strict=True)
    ]


def _shared_labels(runners: Sequence[Runner]) -> list[_Label]:
    """A label for each of the best totals."""
    labels = []
    for total, equals in groupby(runners, key=lambda runner: runner.totals[-1]):
        level = list(equals)
        names = listing([cut_to(runner.name, 8) for runner in level], 18)
        labels.append(_Label(_("{group}: {text}", group=names, text=number(total)), level[0]))
    return labels[:_MOST_APART]


def _spread(heights: Sequence[float], gap: float) -> list[float]:
    """Move falling heights apart until there is a gap between any two, within the chart."""
    spread = [heights[0]]
    for height in heights[1:]:
        spread.append(min(height, spread[-1] - gap))
    lowest = _BOTTOM + gap / 2
    return [max(height, lowest + gap * (len(spread) - 1 - place)) for place, height in enumerate(spread)]


def _x_axis(race: Race, right: float) -> dict[str, Any]:
    count = len(race.rounds)
    ticks = list(range(count, 0, -max(1, ceil(count / _MOST_TICKS))))
    return {
        "range": [0, max(1, count)],
        "domain": [_LEFT / WIDTH, right / WIDTH],
        "tickvals": ticks,
        "ticktext": [str(race.rounds[tick - 1]) for tick in ticks],
        "tickfont": {"size": 1.1 * EM},
        "tickangle": 0,
        "gridcolor": "#D9D6CC",
        "zeroline": False,
        "fixedrange": True,
    }


def _ink(runner: Runner) -> str:
    """A line's color, made darker if it would vanish on paper, as yellow does."""
    red, green, blue = bytes.fromhex(runner.hex[1:])
    if red + 2 * green < 660:
        return runner.hex
    return "#" + bytes(round(0.84 * channel) for channel in (red, green, blue)).hex()


def _line(race: Race, runner: Runner, *, is_apart: bool) -> dict[str, Any]:
    color = _ink(runner) if is_apart or runner.leads else NEUTRAL
    width = (0.45 if runner.leads else 0.24) if is_apart else 0.12
    hover = _("{group}: {text}", group=escaped(isolated(runner.name)), text="%{y}")
    return {
        "type": "scatter",
        "mode": "lines+markers",
        "name": escaped(runner.name),
        "x": list(range(len(runner.totals))),
        "y": list(runner.totals),
        "line": {"color": color, "width": width * EM},
        "marker": {"size": [0] * len(race.rounds) + [(width + 0.7) * EM], "opacity": 1, "line": {"width": 0}},
        "cliponaxis": False,
        "hovertemplate": f"{hover}<extra></extra>",
    }


def _annotation(label: _Label, x: float, y: float, size: float) -> dict[str, Any]:
    place = {"xref": "paper", "yref": "paper", "x": x / WIDTH, "y": y / HEIGHT}
    anchor = {"xanchor": "left", "yanchor": "middle", "showarrow": False, "borderpad": 0}
    text = bold(escaped(label.text), label.runner.leads)
    return {**place, **anchor, "text": text, "font": {"size": size * EM}}


def _lead_in(label: _Label, x: float, end: float, y: float) -> dict[str, Any]:
    """A thin line to a label that had to move."""
    across = {"xref": "paper", "x0": x / WIDTH, "x1": (x + _LEAD_IN - 0.15) / WIDTH}
    down = {"yref": "paper", "y0": end / HEIGHT, "y1": y / HEIGHT}
    return {"type": "line", **across, **down, "line": {"color": _ink(label.runner), "width": 0.12 * EM}}

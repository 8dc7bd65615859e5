"""The charts that are not bars. Python lays each out on a `canvas`, and `fit.js` only scales it."""

from typing import assert_never

from truehue.charts.drawn import columns, race, ties
from truehue.charts.figure import FigureDict
from truehue.results.drawings import Columns, Drawing, Race, Ties


def draw(drawing: Drawing) -> FigureDict:
    match drawing:
        case Columns():
            return columns.draw(drawing)
        case Race():
            return race.draw(drawing)
        case Ties():
            return ties.draw(drawing)
        case _:
            assert_never(drawing)

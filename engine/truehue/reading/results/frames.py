"""A pandas DataFrame, as the sheet that it would be saved as."""

from collections.abc import Iterable
from itertools import chain
from typing import TYPE_CHECKING, Any

from truehue.reading.columns.header import NAMES
from truehue.reading.grid import Grid, has_exported_headings, naming, tidy_rows
from truehue.reading.headings import roles_in
from truehue.words import _

if TYPE_CHECKING:
    import pandas as pd


def frame_grid(frame: "pd.DataFrame") -> Grid:
    """The header is row 1. An index counts as columns if it has names, or if it holds the players'."""
    import pandas as pd

    def text(value: Any) -> str:
        if isinstance(value, list | tuple):
            return " + ".join(map(text, value))
        if pd.isna(value) is True:
            return ""
        return f"{value:.15g}" if isinstance(value, float) else str(value)

    def filled(values: Iterable[Any]) -> dict[int, str]:
        return {column: cell for column, cell in enumerate(map(text, values)) if cell}

    headings = [text(heading) for heading in frame.columns.get_level_values(-1)]
    levels = {level: text(name) for level, name in enumerate(frame.index.names) if name is not None}
    nameless = roles_in([*headings, *levels.values()]).isdisjoint(NAMES)
    if nameless and not pd.api.types.is_numeric_dtype(frame.index.get_level_values(0)):
        levels[0] = "player"
    columns: list[Iterable[Any]] = [frame.index.get_level_values(level) for level in levels]
    columns += [column for _heading, column in frame.items()]
    lines = chain([[*levels.values(), *headings]], zip(*columns, strict=True))
    name = _("The DataFrame")
    with naming(name):
        rows = tidy_rows(enumerate(map(filled, lines), 1))
        return Grid(name, rows, is_export=has_exported_headings(rows))

"""Score Colorful and True Colors. The names in `__all__` and `charts.__all__` are the public interface."""

from __future__ import annotations

import warnings
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from truehue import charts
from truehue.errors import InputError
from truehue.exports import export_notes, exported
from truehue.files import FilePath, read_game, write_file
from truehue.game.model import Game
from truehue.results.scoring import Results, score

if TYPE_CHECKING:
    import pandas as pd

__all__ = ["Game", "InputError", "Results", "charts", "export", "load", "score"]


def load(
    source: FilePath | pd.DataFrame,
    *,
    palette: FilePath | None = None,
    ties: Literal["shared", "nobody"] | None = None,
) -> Game:
    """Read a saved game, a results sheet, or a DataFrame laid out like one.

    `palette` is a sheet with the columns `name` and `hex`. It and `ties` beat what the source says.
    Raises `InputError` for anything that cannot be read, and warns where the reading is in doubt.
    """
    game, notes = read_game(source, palette, ties)
    for note in notes:
        warnings.warn(note, stacklevel=2)
    return game


def export(
    game: Game,
    path: FilePath,
    *,
    anonymous: bool = False,
    beside: Game | None = None,
    certificates: bool = False,
    paper: Literal["a4", "letter"] = "a4",
) -> None:
    """Write a `.pdf`, `.csv`, `.xlsx` or `.html` file, by the path's ending.

    `anonymous` replaces the names. With `beside`, the report compares this game with another group's.
    The PDF is the one-page recap, or with `certificates` a page for each player.
    """
    ending = Path(path).suffix.lower()
    data = exported(game, ending, anonymous=anonymous, beside=beside, certificates=certificates, paper=paper)
    write_file(Path(path), data)
    for note in export_notes(game, ending, anonymous=anonymous):
        warnings.warn(note, stacklevel=2)

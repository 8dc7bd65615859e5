"""Score Colorful and True Colors. The names in `__all__` and `charts.__all__` are the public interface."""

from __future__ import annotations

import os
import warnings
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from truehue import charts
from truehue.errors import InputError
from truehue.exports import export_notes, exported
from truehue.exports.league import season_of
from truehue.exports.other_names import other_names
from truehue.files import FilePath, read_game, titled, write_file
from truehue.game.model import Game
from truehue.results import comparison
from truehue.results.scoring import Results, score
from truehue.text import as_name

if TYPE_CHECKING:
    import pandas as pd

__all__ = ["Game", "InputError", "Results", "charts", "compare", "export", "league", "load", "score"]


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
    others = [beside] if beside else []
    names, notes = other_names([game, *others]) if anonymous else ((), [])
    data = exported(
        game,
        ending,
        anonymous=anonymous,
        other_names=names,
        beside=others,
        certificates=certificates,
        paper=paper,
    )
    write_file(Path(path), data)
    for note in notes + export_notes(game, ending, anonymous=anonymous):
        warnings.warn(note, stacklevel=2)


def compare(games: Iterable[Game | FilePath] | Mapping[str, Game | FilePath]) -> pd.DataFrame:
    """Two or more groups' games of Colorful, with a row for each subject, group and color.

    The columns are `subject`, `group`, `size`, `color`, `count`, `share`, `leads` and `difference`.
    A group is named by its key in a dict, or else by its game's title, its file's name or its number.
    """
    from truehue.results import frames

    compared = comparison.checked(_named(games))
    for note in comparison.notes(compared):
        warnings.warn(note, stacklevel=2)
    return frames.shares(compared)


def league(games: Iterable[Game | FilePath] | Mapping[str, Game | FilePath]) -> pd.DataFrame:
    """A group's games added up, with a row for each player or table and each game that they played.

    The columns are `kind` (`player` or `table`), `name`, `game` and `points`.
    Games are named as in `compare`.
    """
    from truehue.results import frames

    season, notes = season_of(_named(games))
    for note in notes:
        warnings.warn(note, stacklevel=2)
    return frames.league(season)


def _named(games: Iterable[Game | FilePath] | Mapping[str, Game | FilePath]) -> list[Game]:
    if isinstance(games, Mapping):
        return [replace(_game(game), title=as_name(str(name))) for name, game in games.items()]
    is_one = isinstance(games, Game | str | os.PathLike)
    return [_game(game) for game in ([games] if is_one else games)]


def _game(game: object) -> Game:
    if isinstance(game, str | os.PathLike):
        return titled(load(game), Path(game).name)
    if not isinstance(game, Game):
        raise TypeError(
            f"compare() and league() take paths, or Games from truehue.load(), not a {type(game).__name__}."
        )
    return game

"""Reading and writing the paths that a user names."""

from __future__ import annotations

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, get_args

from truehue import limits
from truehue.errors import InputError
from truehue.game.model import Game
from truehue.reading.grid import Source
from truehue.reading.palettes import read_palette
from truehue.reading.results.loading import load_game
from truehue.rules.true_colors import Ties
from truehue.storage.disk import replacing
from truehue.text import tidy
from truehue.words import _

if TYPE_CHECKING:
    import pandas as pd

    from truehue.paper.scanning.scan_result import ScanResult

FilePath = str | os.PathLike[str]


def read_game(
    source: FilePath | pd.DataFrame, palette: FilePath | None = None, ties: Ties | None = None
) -> tuple[Game, list[str]]:
    """Read a game, and return it with notes on how its files were read."""
    if ties is not None and ties not in get_args(Ties):
        raise InputError(_("“{ties}” is no tie setting. Use “shared” or “nobody”.", ties=ties))
    if not isinstance(source, str | os.PathLike) and not hasattr(source, "columns"):
        raise TypeError(f"load() takes a path or a pandas DataFrame, not a {type(source).__name__}.")
    colors, notes = read_palette(Source.from_path(Path(palette))) if palette else (None, [])
    sheet = Source.from_path(Path(source)) if isinstance(source, str | os.PathLike) else source
    game, more = load_game(sheet, palette=colors, ties=ties)
    return game, [*notes, *more]


def titled(game: Game, file_name: str) -> Game:
    """Give a game without a title its file's name as one."""
    return replace(game, title=game.title or tidy(Path(file_name).stem)[: limits.NAME_CHARACTERS])


def write_file(path: Path, data: bytes) -> None:
    try:
        with replacing(path) as partial:
            partial.write_bytes(data)
    except OSError as error:
        raise InputError(
            _(
                "{path} cannot be written: {reason}. Close it if it is open, or choose another place.",
                path=path,
                reason=error.strerror,
            )
        ) from error


def read_picture_file(
    path: Path, advance: Callable[[float], object] = lambda share: None
) -> list[ScanResult]:
    """Scan a photo or a PDF, telling `advance` each share of it that is done."""
    from truehue.paper.scanning.photos import read_pictures

    try:
        with path.open("rb") as file:
            data = file.read(limits.PHOTO_MEGABYTES * limits.MEGABYTE + 1)  # enough to be refused
    except OSError as error:
        raise InputError(
            _("{path} cannot be read: {reason}. Check its name.", path=path, reason=error.strerror)
        ) from error
    return read_pictures(str(path), data, advance)

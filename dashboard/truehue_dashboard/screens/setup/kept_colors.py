"""The colors of the facilitator's box, kept from one game to the next as a palette file.

The list of past games cannot say which they are, since a look at an old game moves it to the top.
"""

from contextlib import suppress
from pathlib import Path

from truehue.errors import InputError
from truehue.files import write_file
from truehue.game.records import Kind
from truehue.reading.grid import Source
from truehue.reading.palettes import read_palette, write_palette
from truehue.rules.palette import Palette, translated
from truehue.storage.folder import Folder


def colors(folder: Folder, kind: Kind) -> Palette | None:
    with suppress(InputError):
        return translated(read_palette(Source.from_path(_file(folder, kind)))[0])
    return None


def keep_colors(folder: Folder, kind: Kind, palette: Palette) -> None:
    """A game starts even if this fails: it holds its own colors."""
    with suppress(InputError, OSError):
        _file(folder, kind).parent.mkdir(exist_ok=True)
        write_file(_file(folder, kind), write_palette(palette))


def _file(folder: Folder, kind: Kind) -> Path:
    return folder.path / "colors" / f"{kind}.csv"

"""Small files of choices that are offered again: the language, the colors, and the uses of a sheet's columns.

Nothing depends on them, so a file that cannot be read or written is ignored.
"""

from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256

from truehue.errors import InputError
from truehue.game.records import Kind
from truehue.storage.folder import Folder

LANGUAGE_FILE = "language.txt"


def colors_file(kind: Kind) -> str:
    return f"colors/{kind}.csv"


def columns_file(headings: Iterable[str], *, has_rounds: bool) -> str:
    """The file for sheets with these headings. Its name is a digest, so that no word of them is stored."""
    words = "\n".join([str(has_rounds), *headings])
    return f"columns/{sha256(words.encode()).hexdigest()[:16]}.json"


def load(folder: Folder, file: str) -> bytes:
    """A file's contents, which are empty if it cannot be read."""
    with suppress(OSError):
        return (folder.path / file).read_bytes()
    return b""


def save(folder: Folder, file: str, data: bytes) -> None:
    with suppress(InputError):
        folder.write(folder.path / file, data)

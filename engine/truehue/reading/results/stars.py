"""A sheet of stars: True Colors, with a column for who got the most and one for who guessed right."""

from collections.abc import Sequence

from truehue import vocabulary
from truehue.errors import InputError
from truehue.game.records import AWAY, Entry
from truehue.reading.columns.header import Sheet
from truehue.reading.grid import Row, quoted
from truehue.reading.no_answers import is_no_answer
from truehue.words import _

_TICKS = set("✓✔✅☑☒√★⭐*")
_CROSSES = set("☐□✗✘❌")
_DASHES = "-‐‑‒–—―−"


def star_columns(sheet: Sheet) -> tuple[int, int] | None:
    """The columns headed star and right, unless they are a form's two subjects of those names."""
    star, right = (
        next((column for column, text in sheet.header.cells.items() if vocabulary.says(name, text)), None)
        for name in ("star", "guessed_right")
    )
    if star is None or right is None or sheet.columns("color", "votes"):
        return None
    cells = [row[column] for row in sheet.rows for column in (star, right) if is_filled_in(row, [column])]
    are_ticks = sum(_ticked(cell) is not None for cell in cells) >= len(cells) / 2
    return (star, right) if are_ticks and (cells or sheet.roles & {"round", "prompt"}) else None


def _ticked(cell: str) -> bool | None:
    """Whether a cell says yes, or None if it says neither yes nor no."""
    cell = cell.replace("\ufe0f", "").removesuffix(".0")
    if cell in _TICKS or vocabulary.says("ticked", cell):
        return True
    return False if not cell or cell in _CROSSES or vocabulary.says("not_ticked", cell) else None


def is_filled_in(row: Row, columns: Sequence[int]) -> bool:
    return any(
        row[column] and (_ticked(row[column]) is not None or not is_no_answer(row[column]))
        for column in columns
    )


def says_no(sheet: Sheet, columns: Sequence[int]) -> bool:
    """Whether the sheet writes no anywhere, so that two empty cells mean that a player sat out."""
    return any(row[column] and _ticked(row[column]) is False for row in sheet.rows for column in columns)


def entry_of(row: Row, columns: Sequence[int], *, empty_sits_out: bool) -> Entry:
    cells = [row[column] for column in columns]
    if not is_filled_in(row, columns):
        has_a_word = any(character.isalpha() for cell in cells for character in cell)  # such as “absent”
        return AWAY if all(cells) or has_a_word or empty_sits_out else Entry(star=False)
    for cell in cells:
        if _ticked(cell) is None and cell.strip(_DASHES):
            raise InputError(_("{cell} is neither yes nor no. Write one of those.", cell=quoted(cell)))
    star, right = (bool(_ticked(cell)) for cell in cells)
    return Entry(star=star, right=right)

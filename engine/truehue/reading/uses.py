"""What each column of a list or a results sheet is taken for, as the teacher sees it and chooses."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

Use = Literal["name", "given", "family", "more names", "group", "round", "nothing"]
Uses = Mapping[int, Use]  # by column, from 0

NAME_USES: tuple[Use, ...] = ("name", "given", "family")
ROWS_SHOWN = 4


def overruled(column: int, guess: Use, chosen: Uses) -> bool:
    """A guess gives way to a choice for its column, and to another column chosen for the same thing."""
    if column in chosen:
        return True
    if guess in NAME_USES and "name" in chosen.values():
        return True
    return guess not in ("nothing", "more names") and guess in chosen.values()


@dataclass(frozen=True)
class Column:
    """`heading` is empty in a sheet without any. `cells` are those of the first rows."""

    index: int
    heading: str
    cells: tuple[str, ...]
    use: Use
    is_harmless: bool = False  # so the room may see its cells: no answer, birth date or address


@dataclass(frozen=True)
class Preview:
    """A sheet's filled columns. With a `question`, the guess is too weak to go by, and reading is refused."""

    columns: tuple[Column, ...]
    question: str = ""
    headings: tuple[str, ...] = ()  # of every column in its place, filled or not
    header_row: int = 0
    top_rows: tuple[tuple[int, str], ...] = ()  # that may be the header, each with its number and its words

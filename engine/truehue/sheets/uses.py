"""What each column of a list or a results sheet is taken for, as the teacher sees it and chooses."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

Use = Literal["name", "given", "family", "group", "round", "nothing"]
Uses = Mapping[int, Use]  # by column, from 0

ROWS_SHOWN = 4


@dataclass(frozen=True)
class Column:
    """`heading` is empty in a sheet without any. `cells` are those of the first rows."""

    index: int
    heading: str
    cells: tuple[str, ...]
    use: Use


@dataclass(frozen=True)
class Preview:
    """A sheet's filled columns. With a `question`, the guess is too weak to go by, and reading is refused."""

    columns: tuple[Column, ...]
    question: str = ""

"""What a cell or a column holds, told by its looks alone, in any language."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import islice, pairwise
from typing import Literal

from truehue import vocabulary
from truehue.reading.grid import Row
from truehue.reading.name_cleanup import EMAIL, bare_name
from truehue.text import plain

# A "label" is a short thing that is no name, but may be a group: “7B”, “Table 2”, “A”.
Kind = Literal["name", "label", "small number", "number", "date", "email", "address", "login", "code", "text"]

PRIVATE: tuple[Kind, ...] = ("email", "date", "number", "address")
VEIL = "•••"
ROWS_LOOKED_AT = 60

_MOST_COLUMNS = 200
_MOST_WORDS = 7
_SHAPES: dict[Kind, re.Pattern[str]] = {
    "email": EMAIL,
    "small number": re.compile(r"\d{1,3}(\.0+|[.)])?"),
    "date": re.compile(
        r"(\d{1,4}[-/.年] ?\d{1,2}[-/.月] ?\d{1,4}|\d{1,2}:\d\d).*"  # 2013-04-01, 9:30
        r"|\d{1,2}\w{0,2}[-. ]+(de )?[^\W\d]{3,}[-., ]+(de )?\d{2,4}"  # 1 April 2013
        r"|[^\W\d]{3,}\.? \d{1,2}\w{0,2},? \d{4}.*"  # April 1, 2013
    ),
    "number": re.compile(r"[-+(#$€£]?\d[-\d ()./,%+]{2,}|[A-Za-z]{1,3}-?\d{4,}\w*"),  # a telephone's too
    "address": re.compile(r"\d+\w?,? \S+ \S+.*|.*\D \d+\w?,.*|.*\b\d{5}\b \D+|https?://.*|www\..*"),
    "login": re.compile(r"[a-z]+([._][a-z]+)+\d*|[a-z]{3,}\d+|\w+_\w+"),
}
_NAME_MARKS = set(" '’‘`-–.,·・\"“”()\u200c\u200d")


def kind_of(cell: str) -> Kind:
    if len(cell) > 300:
        return "text"
    bare = bare_name(cell)
    if bare != cell and _is_name(bare) and not _SHAPES["date"].fullmatch(cell):
        return "name"
    for kind, shape in _SHAPES.items():
        if shape.fullmatch(cell):
            return kind
    if len(cell.split()) > _MOST_WORDS:
        return "text"
    return "name" if _is_name(cell) else "label"


def _is_name(cell: str) -> bool:
    is_letters = all(unicodedata.category(mark)[0] in "LM" or mark in _NAME_MARKS for mark in cell)
    is_one_letter = len(cell) == 1 and cell.isascii()
    return is_letters and any(map(str.isalpha, cell)) and not is_one_letter


def column_kind(cells: Sequence[str]) -> Kind:
    """What most of the cells are. Some things show only in a whole column."""
    if all(plain(cell[:20]) in vocabulary.words("codes") for cell in cells):
        return "code"
    # A letter alone is a group among letters, and a name among names.
    kinds = Counter(map(kind_of, [cell for cell in cells if len(cell) > 1 or not cell.isalpha()] or cells))
    kind = kinds.most_common(1)[0][0]
    if kind == "name" and len(cells) > 2 and all(map(_is_run_together, cells)):
        return "login"
    if kind == "label" and hardly_repeat(cells) and all(map(_is_street, cells)) and len(cells) > 2:
        return "address"
    return kind


def column_kinds(columns: dict[int, list[str]]) -> dict[int, Kind]:
    """Beside names with capitals, a small-letter word for each person is a login."""
    kinds = {column: column_kind(cells) for column, cells in columns.items()}
    own = [column for column, cells in columns.items() if kinds[column] == "name" and hardly_repeat(cells)]
    small = [column for column in own if all(re.fullmatch("[a-z]+", cell) for cell in columns[column])]
    if len(small) < len(own):
        kinds.update(dict.fromkeys(small, "login"))
    return kinds


def _is_run_together(cell: str) -> bool:
    """As in “BergIda”. One such cell is a McCoy, but a column of them is not."""
    return " " not in cell and any(one.islower() and next_.isupper() for one, next_ in pairwise(cell))


def _is_street(cell: str) -> bool:
    """As in “Lindenweg 12”, which is longer than “Table 12”."""
    return bool(re.fullmatch(r"\D{7,} \d+\w?", cell))


def mostly_differ(cells: Sequence[str]) -> bool:
    """As first names and surnames do, with namesakes and siblings among them."""
    return len(set(cells)) > len(cells) / 2


def hardly_repeat(cells: Sequence[str]) -> bool:
    """People differ, while groups, classes and answers are shared."""
    return len(set(cells)) > 0.75 * len(cells)


def by_column(rows: Sequence[Row]) -> dict[int, list[str]]:
    """The filled cells of the first rows, from left to right."""
    columns: dict[int, list[str]] = {}
    for row in rows[:ROWS_LOOKED_AT]:
        for column in islice(row.cells, _MOST_COLUMNS):
            columns.setdefault(column, []).append(row[column])
    return dict(sorted(columns.items()))


def whole_number(cell: str) -> int | None:
    """3, 3.0 or 3E+00, but not 3.000, which is three thousand to many."""
    text = unicodedata.normalize("NFKC", cell).replace(",", ".")
    if re.fullmatch(r"[0-9]{1,9}(\.(?!000$)[0-9]*)?([eE]\+?0?[0-9])?", text) and float(text).is_integer():
        return int(float(text))
    return None


def veiled(cell: str) -> str:
    """A cell as the room may see it: a date, an address or a long number is hidden."""
    return VEIL if cell and kind_of(cell) in PRIVATE else cell


def harmless_words(row: Row) -> str:
    """A row's first cells, by which to know it, without what is private."""
    return ", ".join(map(veiled, row.texts[:3]))

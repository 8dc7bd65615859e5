"""The one reader of messy tables: any file that people save, as rows of tidy cells."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from os import PathLike
from pathlib import Path

from truehue import limits
from truehue.errors import InputError
from truehue.game.saved import SIGNATURE
from truehue.sheets import delimited
from truehue.sheets.decoding import decode
from truehue.sheets.guarding import unguarded
from truehue.sheets.lookalikes import FORMAT, FORMAT_HEADING, without_guard
from truehue.sheets.workbooks import Workbook
from truehue.text import isolated, listing, shortened, tidy

MOST_BYTES = limits.SHEET_MEGABYTES * limits.MEGABYTE
# Double Colors may take two rows a player and round, and there is room for titles.
MOST_ROWS = 2 * limits.PLAYERS * limits.ROUNDS + 1_000
_MOST_CELLS = 2_000_000

# How truehue's own exports are told from a sheet that somebody filled in.
_EXPORTED_HEADINGS = (["round", "subject", "player"], ["round", "question", "player"])
_EXPORTED_SHEETS = {"Cards", "Rounds", "Standings"}

_SAVE = "Open it in its own program, and save it as .xlsx or CSV."
_TYPE = "Type or paste its text into a spreadsheet, and save that as .xlsx or CSV."
_NO_SHEETS = {
    rb"\xd0\xcf\x11\xe0": f"This is an old .xls workbook, or one with a password. {_SAVE}",
    rb"%PDF-|\{\\rtf": f"This is a PDF or RTF document, not a sheet. {_TYPE}",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|\0...ftyp|II\*\0|MM\0\*|BM....\0\0\0\0": (
        f"This is a picture, not a sheet. {_TYPE}"
    ),
    rb"(\xef\xbb\xbf)?\s*<(?i:\?xml|!doctype|html|table)": f"This is a web page or XML, not a sheet. {_SAVE}",
    re.escape(SIGNATURE): "This is a saved game, not a sheet. Export it as .xlsx or CSV first.",
}


@dataclass(frozen=True)
class Source:
    """What was given to read, and what messages call it. A saved game may have a journal beside it."""

    name: str
    data: bytes = field(repr=False)
    journal: bytes = field(default=b"", repr=False)
    is_pasted: bool = False

    @classmethod
    def from_path(cls, path: str | PathLike[str]) -> "Source":
        path = Path(path)
        with naming(tidy(str(path))):
            try:
                if path.is_dir():
                    raise InputError("This is a folder. Choose a file, saved as .xlsx or CSV.")
                with path.open("rb") as file:
                    data = file.read(MOST_BYTES + 1)
                    if data.startswith(SIGNATURE):
                        beside = path.with_name(f"{path.name}-journal")
                        journal = beside.read_bytes() if beside.is_file() else b""
                        return cls(tidy(path.name), data + file.read(), journal)
            except FileNotFoundError:
                raise InputError("There is no such file. Check its name and its folder.") from None
            except OSError as error:
                raise InputError(
                    f"This file cannot be read: {error.strerror}. Close it in other programs, or use a copy."
                ) from error
            check_size(data)
        return cls(tidy(path.name), data)

    @classmethod
    def pasted(cls, text: str) -> "Source":
        return cls("The pasted text", text.encode("utf-8-sig", "ignore"), is_pasted=True)


@dataclass(frozen=True, slots=True)
class Row:
    """`number` is the one that a spreadsheet shows. `cells` has the filled ones, by column from 0."""

    number: int
    cells: dict[int, str]

    def __getitem__(self, column: int | None) -> str:
        return "" if column is None else unguarded(self.cells.get(column, ""))

    @property
    def texts(self) -> list[str]:
        return [self[column] for column in self.cells]


@dataclass(frozen=True)
class Grid:
    """The rows that have anything in them, and the notes on how they were read."""

    name: str
    rows: list[Row]
    separator: str = ""
    notes: list[str] = field(default_factory=list)
    is_export: bool = False

    def note(self, sentence: str) -> None:
        self.notes.append(f"{self.name}: {sentence}")

    def note_titles(self, rows: list[Row]) -> None:
        if rows:
            self.note(f"Left out as a title: {listing([quoted(row.texts[0]) for row in rows])}.")

    def fault(self, sentence: str, row: Row | None = None, heading: str = "") -> InputError:
        place = [self.name, f"row {row.number}" if row else "", heading and f"column {quoted(heading)}"]
        return InputError(f"{', '.join(filter(None, place))}: {sentence}")

    @contextmanager
    def at(self, row: Row | None = None) -> Iterator[None]:
        """Say where any refusal inside comes from."""
        try:
            yield
        except InputError as error:
            raise self.fault(str(error), row) from None


@contextmanager
def naming(name: str) -> Iterator[None]:
    """Say which file any refusal inside is about."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{name}: {error}") from error.__cause__


def quoted(cell: str) -> str:
    return f"“{isolated(shortened(cell, 60))}”"


def check_size(data: bytes) -> None:
    if len(data) > MOST_BYTES:
        raise InputError(
            f"A sheet can be at most {limits.SHEET_MEGABYTES} MB. Keep only the rows and columns that matter."
        )


def read_grid(source: Source, fits: Callable[[Grid], object], separators: str = delimited.SEPARATORS) -> Grid:
    """The source's table. Of a workbook's sheets, it is the first that `fits`, or else the longest."""
    with naming(source.name):
        grids = [grid for grid in _grids(source, separators) if grid.rows]
        if not grids:
            raise InputError("It is empty. Fill it in, or choose another file.")
    if len(grids) == 1:
        return grids[0]
    fitting = [grid for grid in grids if fits(grid)]
    chosen, *others = fitting or sorted(grids, key=lambda grid: -len(grid.rows))
    if others:
        titles = listing([grid.name.removeprefix(f"{source.name}, ") for grid in others])
        chosen.note(f"Only this sheet was read, not {titles}. To read another, save it on its own.")
    return chosen


def tidy_rows(rows: Iterable[tuple[int, dict[int, str]]]) -> list[Row]:
    """The rows that are not blank. Reading stops as soon as there are too many."""
    kept: list[Row] = []
    count = 0
    tidied = lru_cache(maxsize=4096)(tidy)  # most cells are repeats, which then share their memory too
    for number, cells in rows:
        count += len(cells)
        if len(kept) >= MOST_ROWS or count > _MOST_CELLS:
            raise InputError(
                f"A sheet can have at most {MOST_ROWS:,} rows and {_MOST_CELLS:,} cells, for the limit of "
                f"{limits.PLAYERS:,} players and {limits.ROUNDS} rounds. Keep only those that matter."
            )
        if filled := {column: text for column, cell in cells.items() if (text := tidied(cell))}:
            kept.append(Row(number, filled))
    return _without_format(kept)


def has_exported_headings(rows: list[Row]) -> bool:
    """An export's headings are in lower case, and a blank sheet's are not."""
    return bool(rows) and list(rows[0].texts[:3]) in _EXPORTED_HEADINGS


def _without_format(rows: list[Row]) -> list[Row]:
    """An export that has a `format` column, without that column and the apostrophes that it stands for."""
    top = rows[:50]
    # A row of results has a round's number, so a player called “format” is no heading.
    for header in (row for row in top if not any(map(str.isdecimal, row.cells.values()))):
        column = next((of for of, cell in header.cells.items() if cell.casefold() == FORMAT_HEADING), None)
        is_results = {"round", "player"} <= {cell.casefold() for cell in header.cells.values()}
        if is_results and any(row[column] == str(FORMAT) for row in top):
            return [
                Row(row.number, cells)
                for row in rows
                if (cells := {of: without_guard(cell) for of, cell in row.cells.items() if of != column})
            ]
    return rows


def _grids(source: Source, separators: str) -> Iterator[Grid]:
    check_size(source.data)
    for signature, refusal in _NO_SHEETS.items():
        if re.match(signature, source.data, re.DOTALL):
            raise InputError(refusal)
    if source.data.startswith((b"PK\3\4", b"PK\5\6")):
        book = Workbook(source.data)
        is_export = _EXPORTED_SHEETS.issubset(book.sheets.values())
        for path, title in book.sheets.items():
            name = f"{source.name}, sheet {quoted(tidy(title))}" if len(book.sheets) > 1 else source.name
            yield Grid(name, tidy_rows(book.rows(path)), is_export=is_export)
        return
    text, notes = decode(source.data)
    separator, rows = delimited.split(text, separators)
    unfenced = (row for row in rows if not re.fullmatch(r"```\w*", row[1].get(0, "")))  # copied from a chat
    notes = [f"{source.name}: {note}" for note in notes]
    kept = tidy_rows(unfenced)
    yield Grid(source.name, kept, separator, notes, is_export=has_exported_headings(kept))

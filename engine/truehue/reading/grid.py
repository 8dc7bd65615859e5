"""The one reader of messy tables: any file that people save, as rows of tidy cells."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import lru_cache
from os import PathLike
from pathlib import Path

from truehue import limits
from truehue.errors import InputError
from truehue.reading.formats import delimited
from truehue.reading.formats.decoding import decode
from truehue.reading.formats.kinds import is_workbook, read_tabs
from truehue.reading.formats.merges import fill_merges
from truehue.reading.formats.refused import refuse_other_formats
from truehue.reading.formats.tabs import MOST_CELLS, Tab
from truehue.reading.formats.tabs import MOST_ROWS as MOST_ROWS
from truehue.reading.guarding import unguarded
from truehue.reading.lookalikes import FORMAT, FORMAT_HEADING, without_guard
from truehue.reading.uses import Uses
from truehue.storage.saved_game import SIGNATURE
from truehue.text import isolated, listing, shortened, tidy
from truehue.words import _, ngettext, number

MOST_BYTES = limits.SHEET_MEGABYTES * limits.MEGABYTE

# How truehue's own exports are told from a sheet that somebody filled in.
_EXPORTED_HEADINGS = (["round", "subject", "player"], ["round", "question", "player"])
_EXPORTED_SHEETS = {"Cards", "Rounds", "Standings"}
_EXPORTED_TABS = 4
_HEADINGS_BESIDE_FORMAT = ({"round", "player"}, {"round", "count"}, {"name", "hex"})  # results, or a palette


@dataclass(frozen=True)
class Source:
    """What was given to read, and what messages call it. A saved game may have a journal beside it."""

    name: str
    data: bytes = field(repr=False)
    journal: bytes = field(default=b"", repr=False)
    is_pasted: bool = False
    uses: Uses = field(default_factory=dict, hash=False)  # chosen by hand, so they beat any guess
    header_row: int | None = None  # its number, if that was chosen, and 0 for none

    @classmethod
    def from_path(cls, path: str | PathLike[str]) -> "Source":
        path = Path(path)
        with naming(tidy(str(path))):
            try:
                if path.is_dir():
                    raise InputError(_("This is a folder. Choose a file, saved as .xlsx or CSV."))
                with path.open("rb") as file:
                    data = file.read(MOST_BYTES + 1)
                    if data.startswith(SIGNATURE):
                        journal_path = path.with_name(f"{path.name}-journal")
                        journal = journal_path.read_bytes() if journal_path.is_file() else b""
                        return cls(tidy(path.name), data + file.read(), journal)
            except FileNotFoundError:
                raise InputError(_("There is no such file. Check its name and its folder.")) from None
            except OSError as error:
                raise InputError(
                    _(
                        "This file cannot be read: {reason}. Close it in other programs, or use a copy.",
                        reason=error.strerror,
                    )
                ) from error
            check_size(data)
        return cls(tidy(path.name), data)

    @classmethod
    def pasted(cls, text: str) -> "Source":
        return cls(_("The pasted text"), text.encode("utf-8-sig", "ignore"), is_pasted=True)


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
    title: str = ""  # of a workbook's sheet
    uses: Uses = field(default_factory=dict)  # as its source's
    header_row: int | None = None  # likewise
    hidden: frozenset[int] = frozenset()  # the numbers of the rows that a spreadsheet does not show

    def unchosen(self) -> "Grid":
        """The grid without the uses that were chosen for its columns."""
        return replace(self, uses={})

    def note(self, sentence: str) -> None:
        self.notes.append(_about(self.name, sentence))

    def note_titles(self, rows: list[Row]) -> None:
        if rows:
            titles = listing([quoted(row.texts[0]) for row in rows])
            self.note(_("Left out as a title: {titles}.", titles=titles))

    def fault(self, sentence: str, row: Row | None = None, heading: str = "") -> InputError:
        if row is None:
            return InputError(_about(self.name, sentence))
        if heading:
            place = _(
                "{file}, row {row}, column {heading}", file=self.name, row=row.number, heading=quoted(heading)
            )
        else:
            place = _("{file}, row {row}", file=self.name, row=row.number)
        return InputError(_about(place, sentence))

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
        raise InputError(_about(name, str(error))) from error.__cause__


def _about(place: str, sentence: str) -> str:
    return _("{place}: {sentence}", place=place, sentence=sentence)


def quoted(cell: str) -> str:
    return _("“{text}”", text=isolated(shortened(cell, 60)))


def check_size(data: bytes) -> None:
    if len(data) > MOST_BYTES:
        raise InputError(
            _(
                "A sheet can be at most {most} MB. Keep only the rows and columns that matter.",
                most=limits.SHEET_MEGABYTES,
            )
        )


def read_grid(source: Source, fits: Callable[[Grid], object], separators: str = delimited.SEPARATORS) -> Grid:
    """The source's table. Of a workbook's sheets, it is the first that `fits`, or else the longest."""
    with naming(source.name):
        grids = [
            replace(grid, uses=source.uses, header_row=source.header_row)
            for grid in _grids(source, separators)
            if grid.rows
        ]
        if not grids:
            raise InputError(_("It is empty. Fill it in, or choose another file."))
    if len(grids) == 1:
        return grids[0]
    fitting = [grid for grid in grids if fits(grid)]
    chosen, *others = fitting or sorted(grids, key=lambda grid: -len(grid.rows))
    if others:
        chosen.note(
            ngettext(
                "Only this sheet was read, not sheet {titles}. To read another, save it on its own.",
                "Only this sheet was read, not sheets {titles}. To read another, save it on its own.",
                len(others),
                titles=listing([quoted(grid.title) for grid in others]),
            )
        )
    return chosen


def tidy_rows(rows: Iterable[tuple[int, dict[int, str]]]) -> list[Row]:
    """The rows that are not blank. Reading stops as soon as there are too many."""
    kept: list[Row] = []
    count = 0
    tidied = lru_cache(maxsize=4096)(tidy)  # most cells are repeats, which then share their memory too
    for row_number, cells in rows:
        count += len(cells)
        if len(kept) >= MOST_ROWS or count > MOST_CELLS:
            raise InputError(
                _(
                    "A sheet can have at most {rows} rows and {cells} cells, for the limit of "
                    "{players} players and {rounds} rounds. Keep only those that matter.",
                    rows=number(MOST_ROWS),
                    cells=number(MOST_CELLS),
                    players=number(limits.PLAYERS),
                    rounds=limits.ROUNDS,
                )
            )
        if filled := {column: text for column, cell in cells.items() if (text := tidied(cell))}:
            kept.append(Row(row_number, filled))
    return _without_format(kept)


def has_exported_headings(rows: list[Row]) -> bool:
    """An export's headings are in lower case, and a blank sheet's are not."""
    return bool(rows) and list(rows[0].texts[:3]) in _EXPORTED_HEADINGS


def _without_format(rows: list[Row]) -> list[Row]:
    """An export that has a `format` column, without that column and the apostrophes that it stands for."""
    column = _format_column(rows[:50])
    if column is None:
        return rows
    kept = []
    for row in rows:
        if cells := {index: without_guard(cell) for index, cell in row.cells.items() if index != column}:
            kept.append(Row(row.number, cells))
    return kept


def _format_column(top: list[Row]) -> int | None:
    for row in top:
        # A row of results has a round's number, so a player called “format” is no heading.
        if any(cell.isdecimal() for cell in row.cells.values()):
            continue
        headings = {column: cell.casefold() for column, cell in row.cells.items()}
        column = next((column for column in headings if headings[column] == FORMAT_HEADING), None)
        is_ours = any(own <= set(headings.values()) for own in _HEADINGS_BESIDE_FORMAT)
        if is_ours and any(other[column] == str(FORMAT) for other in top):
            return column
    return None


def _grids(source: Source, separators: str) -> Iterator[Grid]:
    check_size(source.data)
    refuse_other_formats(source.data)
    if is_workbook(source.data):
        yield from _workbook_grids(source)
        return
    text, notes = decode(source.data)
    separator, rows = delimited.split(text, separators)
    unfenced = (row for row in rows if not re.fullmatch(r"```\w*", row[1].get(0, "")))  # copied from a chat
    notes = [_about(source.name, note) for note in notes]
    kept = tidy_rows(unfenced)
    yield Grid(source.name, kept, separator, notes, is_export=has_exported_headings(kept))


def _workbook_grids(source: Source) -> Iterator[Grid]:
    tabs, notes = read_tabs(source.data)
    is_export = _EXPORTED_SHEETS.issubset(tab.title for tab in tabs)
    for tab in tabs:
        name, title = source.name, tidy(tab.title)
        if len(tabs) > 1:
            name = _("{file}, sheet {title}", file=source.name, title=quoted(title))
        rows = _shown_rows(tab)
        # The tabs that follow an export's first may be in any language.
        is_translated = title == "Cards" and len(tabs) >= _EXPORTED_TABS and has_exported_headings(rows)
        grid = Grid(name, rows, is_export=is_export or is_translated, title=title, hidden=_hidden(rows, tab))
        for note in notes:
            grid.note(note)
        yield grid


def _shown_rows(tab: Tab) -> list[Row]:
    rows = tidy_rows(tab.rows)
    if not tab.merges:
        return rows
    fill_merges({row.number: row.cells for row in rows}, tab.merges)
    return [Row(row.number, dict(sorted(row.cells.items()))) for row in rows if row.cells]


def _hidden(rows: list[Row], tab: Tab) -> frozenset[int]:
    """Only the filled rows, since a million empty ones may be hidden at once."""
    numbers = sorted(row.number for row in rows)
    hidden: list[int] = []
    for span in sorted(tab.hidden, key=lambda span: span.start):
        start = max(span.start, hidden[-1] + 1) if hidden else span.start
        hidden += numbers[bisect_left(numbers, start) : bisect_left(numbers, span.stop)]
    return frozenset(hidden)

"""The rows of a list that are nobody who plays. Each is named in a note."""

import re
from dataclasses import replace
from itertools import pairwise

from truehue import vocabulary
from truehue.reading.class_lists.typed_lists import Line
from truehue.reading.columns.cells import kind_of, veiled
from truehue.reading.columns.header import NAMES, Sheet, find_header
from truehue.reading.grid import Grid, Row, quoted
from truehue.text import listing
from truehue.words import _, ngettext


def without_hidden(grid: Grid) -> Grid:
    """The grid without the rows that a filter hides."""
    sheet = find_header(grid.unchosen(), NAMES) if grid.hidden else None
    below = [row for row in grid.rows if not sheet or row.number > sheet.header.number]
    if not (hidden := {row.number: row for row in below if row.number in grid.hidden}):
        return grid
    if len(hidden) == len(below):
        raise grid.fault(_("All of its rows are hidden. Show those who play, and save it again."))
    rows = listing([_numbered(row) for row in hidden.values()], 300)
    grid.note(
        ngettext(
            "Left out {count} hidden row: {rows}.",
            "Left out {count} hidden rows: {rows}.",
            len(hidden),
            rows=rows,
        )
    )
    return replace(grid, rows=[row for row in grid.rows if row.number not in hidden])


def note_nameless(grid: Grid, rows: list[Row]) -> None:
    if rows:
        grid.note(
            ngettext(
                "Left out row {rows}, which has no name.",
                "Left out rows {rows}, which have no name.",
                len(rows),
                rows=listing([_numbered(row) for row in rows], 300),
            )
        )


def _numbered(row: Row) -> str:
    """A row's number, with its first cell that reads like a name."""
    words = next((cell for cell in row.texts[:10] if kind_of(cell) == "name"), "")
    return f"{row.number} {quoted(words)}" if words else str(row.number)


def not_coming(sheet: Sheet) -> set[int]:
    """The numbers of the rows whose status says so."""
    statuses = sheet.columns("status")
    replies = [column for column in sheet.header.cells if vocabulary.says("reply", sheet.header[column])]

    def saying(words: str, columns: list[int]) -> set[int]:
        return {row.number for row in sheet.rows for column in columns if vocabulary.says(words, row[column])}

    absent = saying("not_coming", statuses + replies) | saying("says_no", statuses)
    undecided = saying("only_invited", statuses)
    # Until somebody has a place, the list is of those who are invited.
    return absent | undecided if len(absent | undecided) < len(sheet.rows) else absent


def only_pupils(grid: Grid, lines: list[Line]) -> list[Line]:
    """The lines without the list's title, a gradebook's points and dates, or totals and notes below."""
    # Of lists side by side, each has its own end.
    tops = [at for at in range(1, len(lines)) if lines[at].row.number < lines[at - 1].row.number]
    is_pupil = [each for top, end in pairwise([0, *tops, len(lines)]) for each in _are_pupils(lines[top:end])]
    if others := [
        quoted(veiled(line.name)) for line, is_one in zip(lines, is_pupil, strict=True) if not is_one
    ]:
        grid.note(_("Left out as no name: {texts}.", texts=listing(others, 300)))
    return [line for line, is_one in zip(lines, is_pupil, strict=True) if is_one]


def _are_pupils(lines: list[Line]) -> list[bool]:
    end = next(
        (at for at, line in enumerate(lines) if at and vocabulary.says("notes", line.name)), len(lines)
    )
    # Where several lines are like “Class 7B”, it is the classes that play.
    start = int(end > 1 and _names_a_class(lines[0]) and not any(map(_names_a_class, lines[1:end])))
    while end > start + 1 and _is_a_footer(lines[end - 1], lines[start]):
        end -= 1
    return [start <= at < end and not _is_a_label(line, lines[end - 1]) for at, line in enumerate(lines)]


def _names_a_class(line: Line) -> bool:
    return kind_of(line.name) != "name" and vocabulary.mentions("class_title", line.name)


def _is_a_footer(line: Line, first: Line) -> bool:
    """Whether it is a count, such as “Boys: 12”, or a sentence, under a list of names."""
    is_unlike = bool(re.search(r": ?\d", line.name)) or _is_a_sentence(line.name)
    return vocabulary.says("no_pupil", line.name) or (is_unlike and kind_of(first.name) == "name")


def _is_a_sentence(text: str) -> bool:
    """A name may be as long, but most of its words have capitals, and so has the last."""
    are_small = [not word[0].isupper() for word in text.split()]
    return kind_of(text) == "text" and (are_small[-1] or sum(are_small) > len(are_small) / 2)


def _is_a_label(line: Line, pupil: Line) -> bool:
    """Whether it is a word like “Total”. Date is a pupil if the row looks like a pupil's."""
    if vocabulary.says("date", line.name):
        return _shape(line.row) != _shape(pupil.row)
    return vocabulary.says("no_pupil", line.name)


def _shape(row: Row) -> dict[int, str]:
    return {column: kind_of(cell) for column, cell in row.cells.items()}

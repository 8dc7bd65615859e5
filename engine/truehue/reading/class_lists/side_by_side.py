"""A list that goes on in further columns, as a register that is made to fit on one page does."""

import re
from dataclasses import replace

from truehue.reading.columns.cells import by_column
from truehue.reading.columns.guessing import are_whole_names
from truehue.reading.columns.header import NAMES, Sheet
from truehue.reading.columns.people import People
from truehue.reading.grid import Row
from truehue.reading.headings import role_of
from truehue.reading.names import Likeness, likeness
from truehue.reading.uses import Use
from truehue.text import plain


def with_more_names(sheet: Sheet) -> Sheet:
    """Guess that the list goes on wherever the heading of its first column of names comes again."""
    columns, cells = sorted(sheet.columns(*NAMES)), by_column(sheet.rows)
    if not columns or columns[0] not in cells:
        return sheet
    first = columns[0]

    def goes_on(column: int) -> bool:
        # “Name 2” follows “Name 1”. After “Name”, it is what a form calls its own question.
        headings = {_unnumbered(sheet.header[each]) for each in (first, column)}
        is_a_surname = column == first + 1 and not are_whole_names(cells[first])
        rows = [row for row in sheet.rows if row[first] and row[column]][:5]
        are_others = any(likeness(row[first], row[column]) < Likeness.PART for row in rows)
        return len(headings) == 1 and are_others and not is_a_surname

    more: dict[int, Use] = {column: "more names" for column in columns[1:] if goes_on(column)}
    return replace(sheet, guessed={**sheet.guessed, **more})


def _unnumbered(heading: str) -> str:
    return re.sub(r" ?\d+$", "#", plain(heading))


def one_below_another(sheet: Sheet) -> list[Row]:
    """The sheet's rows, and then those of each further list, moved left under the first list's headings."""
    people = People(sheet)
    first = min((column for column, use in people.uses.items() if use != "group"), default=0)
    shifts = sorted(column - first for column, use in sheet.uses.items() if use == "more names")
    if not shifts:
        return sheet.rows

    def moved(row: Row, shift: int) -> Row:
        cells = {column - shift: cell for column, cell in row.cells.items()}
        for group in people.groups if shift else ():
            is_headed_alike = role_of(sheet.header[group + shift]) == role_of(sheet.header[group])
            if not is_headed_alike or group + shift - first in (0, *shifts):
                # This list has no groups of its own. One in front of all the lists is the whole row's.
                cells[group] = row.cells.get(group, "") if group < first else ""
        return Row(row.number, cells)

    rows = (moved(row, shift) for shift in (0, *shifts) for row in sheet.rows)
    return [row for row in rows if people.name(row)]

"""A list that goes on in further columns, as a register that is made to fit on one page does."""

import re
from dataclasses import replace

from truehue.reading.columns.cells import by_column, column_kind
from truehue.reading.columns.guessing import are_whole_names, heads_some_pupils, name_like_columns
from truehue.reading.columns.header import NAMES, Sheet
from truehue.reading.columns.people import People
from truehue.reading.grid import Row
from truehue.reading.headings import role_of
from truehue.reading.names import Likeness, likeness
from truehue.reading.uses import Use
from truehue.text import plain


def with_more_names(sheet: Sheet) -> Sheet:
    """Mark the columns in which the list goes on, with every part of the names there."""
    sheet = _going_on(sheet, [*_headed_alike(sheet), *_other_names(sheet)])
    parts = _name_columns(sheet)
    return _going_on(sheet, [column + shift for shift in _shifts(sheet) for column in parts])


def _going_on(sheet: Sheet, columns: list[int]) -> Sheet:
    more: dict[int, Use] = {column: "more names" for column in columns if column in sheet.filled}
    return replace(sheet, guessed={**sheet.guessed, **more})


def _other_names(sheet: Sheet) -> list[int]:
    """The girls beside the boys. In doubt, any whole names, so that agreeing to the guess loses nobody."""
    if sheet.grid.uses or "name" not in sheet.guessed.values():
        return []
    cells, likely = by_column(sheet.rows), name_like_columns(sheet) if sheet.question else []
    return [
        column
        for column in cells
        if column not in sheet.guessed
        if (heads_some_pupils(sheet.header[column]) and column_kind(cells[column]) == "name")
        or (column in likely and are_whole_names(cells[column]))
    ]


def _headed_alike(sheet: Sheet) -> list[int]:
    """The columns where the heading of the first column of names comes again, over other names."""
    columns, cells = sorted(sheet.columns(*NAMES)), by_column(sheet.rows)
    if not columns or columns[0] not in cells:
        return []
    first = columns[0]

    def goes_on(column: int) -> bool:
        # “Name 2” follows “Name 1”. After “Name”, it is what a form calls its own question.
        headings = {_unnumbered(sheet.header[each]) for each in (first, column)}
        is_a_surname = column == first + 1 and not are_whole_names(cells[first])
        rows = [row for row in sheet.rows if row[first] and row[column]][:5]
        are_others = any(likeness(row[first], row[column]) < Likeness.PART for row in rows)
        return len(headings) == 1 and are_others and not is_a_surname

    return list(filter(goes_on, columns[1:]))


def _unnumbered(heading: str) -> str:
    return re.sub(r" ?\d+$", "#", plain(heading))


def _name_columns(sheet: Sheet) -> list[int]:
    return sorted(column for column, use in People(sheet).uses.items() if use != "group") or [0]


def _shifts(sheet: Sheet) -> list[int]:
    """How far to the right each further list stands. Its surnames begin no list of their own."""
    parts, shifts = _name_columns(sheet), list[int]()
    for column in sorted(column for column, use in sheet.uses.items() if use == "more names"):
        if not (shifts and column - shifts[-1] in parts):
            shifts.append(column - parts[0])
    return shifts


def one_below_another(sheet: Sheet) -> list[Row]:
    """The sheet's rows, and then those of each further list, moved left under the first list's headings."""
    people, parts, shifts = People(sheet), _name_columns(sheet), _shifts(sheet)
    first = parts[0]
    if not shifts:
        return sheet.rows

    def moved(row: Row, shift: int) -> Row:
        cells = {column - shift: cell for column, cell in row.cells.items()}
        cells |= {column: "" for column in parts if sheet.uses.get(column + shift) == "nothing"}
        for group in people.groups if shift else ():
            is_headed_alike = role_of(sheet.header[group + shift]) == role_of(sheet.header[group])
            if not is_headed_alike or group + shift - first in (0, *shifts):
                # This list has no groups of its own. One in front of all the lists is the whole row's.
                cells[group] = row.cells.get(group, "") if group < first else ""
        return Row(row.number, cells)

    rows = (moved(row, shift) for shift in (0, *shifts) for row in sheet.rows)
    return [row for row in rows if people.name(row)]

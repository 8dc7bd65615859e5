"""A sheet's first rows, with what each column is taken for."""

from collections.abc import Collection

from truehue.reading.columns.header import Sheet
from truehue.reading.columns.people import People
from truehue.reading.uses import ROWS_SHOWN, Column, Preview, Use


def preview_of(sheet: Sheet, rounds: Collection[int] = ()) -> Preview:
    uses: dict[int, Use] = dict.fromkeys(rounds, "round")
    uses.update({column: use for column, use in sheet.uses.items() if use == "group"})
    uses.update(People(sheet).uses)
    shown = sheet.rows[:ROWS_SHOWN]
    columns = (
        Column(index, sheet.header[index], tuple(row[index] for row in shown), uses.get(index, "nothing"))
        for index in sorted(sheet.filled)
    )
    headings = tuple(sheet.header[index] for index in range(max(sheet.header.cells, default=-1) + 1))
    return Preview(tuple(columns), sheet.question, headings)

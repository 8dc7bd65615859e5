"""A sheet's first rows, with what each column is taken for."""

from collections.abc import Collection

from truehue.reading.columns.cells import harmless_words, veiled
from truehue.reading.columns.guessing import name_like_columns
from truehue.reading.columns.header import Sheet
from truehue.reading.columns.people import People
from truehue.reading.name_cleanup import bare_name
from truehue.reading.uses import ROWS_SHOWN, Column, Preview, Use

_ROWS_OFFERED = 10  # as the header, below the one that is taken for it


def preview_of(sheet: Sheet, rounds: Collection[int] = ()) -> Preview:
    uses: dict[int, Use] = dict.fromkeys(rounds, "round")
    uses.update({column: use for column, use in sheet.uses.items() if use in ("group", "more names")})
    uses.update(People(sheet).uses)
    shown = sheet.rows[:ROWS_SHOWN]
    likely = name_like_columns(sheet) if sheet.question else []

    def column(index: int) -> Column:
        use, cells = uses.get(index, "nothing"), tuple(row[index] for row in shown)
        is_of_people = use not in ("round", "nothing") or index in likely
        is_harmless = is_of_people and all(
            veiled(cell) == cell == (bare_name(cell) or cell) for cell in cells
        )
        return Column(index, veiled(sheet.header[index]), cells, use, is_harmless)

    headings = tuple(sheet.header[index] for index in range(max(sheet.header.cells, default=-1) + 1))
    top = [row for row in sheet.grid.rows if row.number <= sheet.header.number] + sheet.rows[:_ROWS_OFFERED]
    top_rows = tuple((row.number, harmless_words(row)) for row in top)
    return Preview(
        tuple(map(column, sorted(sheet.filled))), sheet.question, headings, sheet.header.number, top_rows
    )

"""How a class list is laid out: which rows are people, and whether they stand in columns."""

import re
from dataclasses import dataclass, replace
from itertools import takewhile

from truehue.reading.class_lists.left_out import without_hidden
from truehue.reading.class_lists.side_by_side import with_more_names
from truehue.reading.class_lists.titles import Listed, is_group_title, under_titles
from truehue.reading.class_lists.typed_lists import uncounted
from truehue.reading.class_lists.unheaded import unheaded_table
from truehue.reading.columns.cells import ROWS_LOOKED_AT, by_column, column_kind, mostly_differ
from truehue.reading.columns.guessing import find_people, name_like_columns, no_names, with_choice
from truehue.reading.columns.header import NAMES, Sheet, find_header
from truehue.reading.columns.people import People
from truehue.reading.grid import Grid, Row, Source, read_grid
from truehue.reading.headings import is_about_something_else, role_of
from truehue.reading.uses import NAME_USES
from truehue.text import listing
from truehue.words import _, ngettext


@dataclass(frozen=True)
class ListLayout:
    """A list has a `sheet` if it is in columns. Otherwise its rows are lines as somebody typed them."""

    grid: Grid
    listed: Listed
    sheet: Sheet | None
    lone_heading: str = ""


def find_layout(source: Source) -> ListLayout:
    grid = without_hidden(read_grid(source, lambda grid: find_header(grid.unchosen(), NAMES)))
    # “Student, Test” would pass for a header.
    rows = [row for row in grid.rows if list(row.cells.values()) != ["Student", "Test"]]
    sheet = find_people(replace(grid, rows=rows), has_header=False)
    if sheet and not sheet.rows and sheet.roles == {"player"}:  # “Ann, Bo, Guest”
        sheet = None
    if not sheet:
        nameless = find_header(grid, ["email"])
        if nameless and not nameless.rows and len(nameless.header.cells) > 1:
            return ListLayout(grid, Listed([], {}), None)
        if all(len(row.cells) == 1 for row in grid.rows) and _heads_groups(grid.rows[0].texts[0]):
            raise grid.fault(_("It has only a column of groups. Add the names."), grid.rows[0])
        listed = _typed(grid, grid.rows)
        return ListLayout(grid, listed, unheaded_table(grid, listed.rows))
    above = [row for row in grid.rows if row.number < sheet.header.number]
    group_title = [row for row in above[-1:] if is_group_title(" ".join(row.texts))]
    grid.note_titles([row for row in above if row not in group_title])
    if len(sheet.header.cells) == 1 and grid.separator == ",":  # under a lone heading, commas part no columns
        below = [row for row in grid.rows if row.number > sheet.header.number]
        listed = _typed(grid, group_title + [row for row in below if row.cells != sheet.header.cells])
        return ListLayout(grid, listed, unheaded_table(grid, listed.rows), sheet.header.texts[0])
    listed = under_titles(grid, group_title + _rows_of_people(sheet))
    sheet = with_more_names(replace(sheet, rows=listed.rows))
    if _has_numbers_for_names(sheet):
        sheet = with_choice(no_names(sheet), grid)
    if not grid.uses:
        _note_the_guess(sheet)
        _note_likely_groups(sheet)
    return ListLayout(grid, listed, sheet)


def _heads_groups(cell: str) -> bool:
    return cell.casefold() in ("table", "team", "group")


def _has_numbers_for_names(sheet: Sheet) -> bool:
    """“Student” heads student numbers as often as names."""
    cells = by_column(sheet.rows)
    named = [column for column, use in People(sheet).uses.items() if use != "group" and column in cells]
    return bool(named) and all(column_kind(cells[column]) in ("number", "date") for column in named)


def _typed(grid: Grid, rows: list[Row]) -> Listed:
    listed = under_titles(grid, rows)
    bare = uncounted(listed.rows)
    if bare and re.match(r"A\. ", first := listed.rows[0].texts[0]) and bare[0].texts[:1] != [first]:
        grid.note(_("“A.”, “B.” and so on were dropped as a list’s letters. If they are initials, add them."))
    return replace(listed, rows=bare)


def _note_the_guess(sheet: Sheet) -> None:
    people = People(sheet)
    if more := [str(column + 1) for column, use in sheet.uses.items() if use == "more names"]:
        sheet.grid.note(
            ngettext(
                "The list was read as going on in column {columns}.",
                "The list was read as going on in columns {columns}.",
                len(more),
                columns=listing(more),
            )
        )
    if not set(sheet.guessed.values()).isdisjoint(NAME_USES):
        columns = listing([sheet.label(column) for column in people.uses if people.uses[column] != "group"])
        sheet.grid.note(
            _(
                "Row {row} was read as headings, and the names as those under {columns}.",
                row=sheet.header.number,
                columns=columns,
            )
        )
    elif all(" " not in people.name(row) for row in sheet.rows[:ROWS_LOOKED_AT]):
        beside = [
            at for at in name_like_columns(sheet) if not people.uses.keys().isdisjoint((at - 1, at + 1))
        ]
        if beside:
            sheet.grid.note(
                _(
                    "The column {column} was not read. If it is part of the names, choose it too.",
                    column=sheet.label(beside[0]),
                )
            )


def _note_likely_groups(sheet: Sheet) -> None:
    """Under an unknown heading, a few names that come again and again may be tables."""
    people = People(sheet)
    for column, cells in by_column(sheet.rows).items() if not people.groups else ():
        heading = sheet.header[column]
        is_unknown = column not in people.uses and not (role_of(heading) or is_about_something_else(heading))
        if is_unknown and column_kind(cells) == "name" and len(set(cells)) > 1 and not mostly_differ(cells):
            sheet.grid.note(
                _(
                    "The column {column} was not read. If it holds the groups, choose it too.",
                    column=sheet.label(column),
                )
            )
            return


def _rows_of_people(sheet: Sheet) -> list[Row]:
    def is_next_section(row: Row) -> bool:
        return is_meeting_log(sheet) and len(row.cells) == 1 and bool(re.match(r"[0-9]\. ", row.texts[0]))

    rows = takewhile(lambda row: not is_next_section(row), _below_the_points(sheet))
    return [row for row in rows if row.cells != sheet.header.cells]


def is_meeting_log(sheet: Sheet) -> bool:
    return not sheet.roles.isdisjoint(("joined", "round"))


def _below_the_points(sheet: Sheet) -> list[Row]:
    """The rows without a gradebook's first, which have their labels under the surnames in any language."""
    sheet = replace(sheet, grid=sheet.grid.unchosen())  # its headings tell, whatever is chosen
    personal = set(sheet.columns(*NAMES, "email")) - set(sheet.columns("family"))
    if len(personal) < 2 or not sheet.columns("family"):
        return sheet.rows
    labels = list(takewhile(lambda row: personal.isdisjoint(row.cells), sheet.rows))
    sheet.grid.note_titles(labels)
    return sheet.rows[len(labels) :]

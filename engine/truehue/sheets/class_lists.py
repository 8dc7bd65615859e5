"""Who is coming: a pasted list, or the export of a gradebook, a form, a meeting or a ticket office."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile, takewhile

from truehue.game.seating import Guest
from truehue.sheets.attendance import not_coming
from truehue.sheets.cells import ROWS_LOOKED_AT
from truehue.sheets.clutter import bare_name
from truehue.sheets.columns import NAMES, Sheet, find_header
from truehue.sheets.grid import Grid, Row, Source, quoted, read_grid
from truehue.sheets.guessing import find_people, name_like_columns
from truehue.sheets.headings import plain
from truehue.sheets.people import People, check_room, kept_apart
from truehue.sheets.previews import preview_of
from truehue.sheets.titles import Listed, is_group_title, under_titles
from truehue.sheets.typed_lists import Line, typed_lines, uncounted, with_suffixes
from truehue.sheets.unheaded import unheaded_table
from truehue.sheets.uses import NAME_USES, Preview, Use
from truehue.text import as_name, listing
from truehue.words import _, ngettext

_NO_GUEST = re.compile("points( possible)?|date|test student|student test|(class )?average|totals?")
_NO_GROUP = re.compile("no groups?|not in a group")


@dataclass(frozen=True)
class _ClassList:
    """A list has a `sheet` if it is in columns. Otherwise its rows are lines as somebody typed them."""

    grid: Grid
    listed: Listed
    sheet: Sheet | None
    lone_heading: str = ""


def read_class_list(source: Source) -> tuple[list[Guest], list[str]]:
    """Only names and groups are kept: never an e-mail address or a student number."""
    found = _find(source)
    grid, sheet = found.grid, found.sheet
    if sheet and sheet.question:
        raise grid.fault(
            _("{question} In a command, choose with --names.", question=sheet.question),
            sheet.header if sheet.header.cells else None,
        )
    is_chosen = not set(grid.uses.values()).isdisjoint(NAME_USES)
    guests: list[Guest] = []
    nameless = []
    for row, written, group in _lines_in_columns(sheet) if sheet else typed_lines(grid, found.listed.rows):
        with grid.at(row):
            name = as_name(
                _given_name_first(bare_name(written) or bare_name(written, keep_numbers=is_chosen))
            )
            group = group or found.listed.groups.get(row.number)
            group = as_name(group) if group and not _NO_GROUP.fullmatch(plain(group)) else None
        if not name:
            nameless.append(str(row.number))
        elif not _NO_GUEST.fullmatch(plain(name)):
            guests.append(Guest(name, group))
        check_room(grid, row, len(guests))
    if not guests:
        raise grid.fault(_("There are no names in it. Write one a line, or in a column headed “name”."))
    if nameless:
        grid.note(
            ngettext(
                "Left out {count} row without a name: {rows}.",
                "Left out {count} rows without a name: {rows}.",
                len(nameless),
                rows=listing(nameless),
            )
        )
    return kept_apart(grid, guests), grid.notes


def preview_class_list(source: Source) -> Preview | None:
    """What `read_class_list` takes each column for. A typed list has no columns."""
    sheet = _find(source).sheet
    return preview_of(sheet) if sheet and sheet.rows else None


def with_name_columns(source: Source, columns: Sequence[str]) -> Source:
    """The source with its names in these columns, each given by its heading or by its number from 1."""
    if not columns:
        return source
    found = _find(source)
    if found.sheet:
        uses: dict[int, Use] = {_column_called(found.sheet, column): "name" for column in columns}
        return replace(source, uses=uses)
    if all(plain(column) in ("1", plain(found.lone_heading)) for column in columns):
        return source
    raise found.grid.fault(_("This is a list of names, with no columns to choose from. Leave out --names."))


def _column_called(sheet: Sheet, wanted: str) -> int:
    """The heading as it is written comes first, then a number, then a heading that is nearly so."""
    headings = {column: sheet.header[column] for column in sorted(sheet.filled)}
    for matches in (
        [column for column, heading in headings.items() if heading and heading == wanted.strip()],
        [column for column in headings if str(column + 1) == wanted.strip()],
        [column for column, heading in headings.items() if plain(heading) == plain(wanted) != ""],
    ):
        if len(matches) == 1:
            return matches[0]
        if matches:
            raise sheet.grid.fault(
                _(
                    "Several columns are headed {heading}: {numbers}. Choose by number.",
                    heading=quoted(wanted),
                    numbers=listing([str(column + 1) for column in matches]),
                )
            )
    choices = [
        f"{column + 1} {quoted(heading)}" if heading else str(column + 1)
        for column, heading in headings.items()
    ]
    raise sheet.grid.fault(
        _(
            "There is no filled column {column}. Choose by heading or number from {columns}.",
            column=quoted(wanted),
            columns=listing(choices, 600),
        )
    )


def _find(source: Source) -> _ClassList:
    grid = _shown(read_grid(source, lambda grid: find_header(replace(grid, uses={}), NAMES)))
    sheet = find_people(grid, has_header=False)
    if sheet and not sheet.rows and sheet.roles == {"player"}:  # “Ann, Bo, Guest”
        sheet = None
    if not sheet:
        listed = _typed(grid, grid.rows)
        return _ClassList(grid, listed, unheaded_table(grid, listed.rows))
    above = [row for row in grid.rows if row.number < sheet.header.number]
    group_title = [row for row in above[-1:] if is_group_title(" ".join(row.texts))]
    if len(sheet.header.cells) == 1:
        grid.note_titles([row for row in above if row not in group_title])
        if grid.separator == ",":  # under a lone heading, commas part no columns
            listed = _typed(
                grid, group_title + [row for row in sheet.rows if row.cells != sheet.header.cells]
            )
            return _ClassList(grid, listed, unheaded_table(grid, listed.rows), sheet.header.texts[0])
    listed = under_titles(grid, group_title + _rows_of_people(sheet))
    if not grid.uses:
        _note_the_guess(sheet)
    return _ClassList(grid, listed, replace(sheet, rows=listed.rows))


def _typed(grid: Grid, rows: list[Row]) -> Listed:
    listed = under_titles(grid, rows)
    return replace(listed, rows=uncounted(listed.rows))


def _shown(grid: Grid) -> Grid:
    """Without what a filter hides, and without “Student, Test”, which would pass for a header."""
    rows = [row for row in grid.rows if list(row.cells.values()) != ["Student", "Test"]]
    sheet = find_header(replace(grid, rows=rows, uses={}), NAMES) if grid.hidden else None
    last_of_header = sheet.header.number if sheet else 0
    hidden = [row.number for row in rows if row.number in grid.hidden and row.number > last_of_header]
    if hidden and hidden == [row.number for row in rows if row.number > last_of_header]:
        raise grid.fault(_("All of its rows are hidden. Show those who play, and save it again."))
    if hidden:
        grid.note(
            ngettext(
                "Left out {count} hidden row: {rows}.",
                "Left out {count} hidden rows: {rows}.",
                len(hidden),
                rows=listing([str(number) for number in hidden]),
            )
        )
    left_out = set(hidden)
    return replace(grid, rows=[row for row in rows if row.number not in left_out])


def _note_the_guess(sheet: Sheet) -> None:
    people = People(sheet)
    if sheet.guessed:
        columns = listing([sheet.label(column) for column in people.uses if people.uses[column] != "group"])
        sheet.grid.note(_("The names were taken from {columns}, by the look of the cells.", columns=columns))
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


def _rows_of_people(sheet: Sheet) -> list[Row]:
    def is_next_section(row: Row) -> bool:
        return _is_meeting_log(sheet) and len(row.cells) == 1 and bool(re.match(r"[0-9]\. ", row.texts[0]))

    rows = takewhile(lambda row: not is_next_section(row), _below_the_points(sheet))
    return [row for row in rows if row.cells != sheet.header.cells]


def _is_meeting_log(sheet: Sheet) -> bool:
    return not sheet.roles.isdisjoint(("joined", "round"))


def _lines_in_columns(sheet: Sheet) -> Iterator[Line]:
    people, emails, absent = People(sheet), sheet.columns("email")[:1], not_coming(sheet)
    is_meeting_log = _is_meeting_log(sheet)
    seen: dict[str, set[str]] = {}
    not_here = []
    for row in sheet.rows:
        name, email = people.name(row), "".join(row[column] for column in emails).casefold()
        if row.number in absent:
            not_here.append(_given_name_first(bare_name(name)) or str(row.number))
            continue
        if is_meeting_log:
            name = re.sub(r" \([^(0-9][^(]*\)$", "", name)  # (Guest), or the name that they joined under
            known = seen.setdefault(name.casefold(), set())
            rejoined = bool(known) and (not email or email in known or known == {""})
            known.add(email)
            if rejoined:
                continue
        if name or "@" in email or not sheet.header.cells:
            yield row, name, people.group(row)
    if not_here:
        sheet.grid.note(_("Left out as not coming: {names}.", names=listing(not_here)))


def _below_the_points(sheet: Sheet) -> list[Row]:
    """A gradebook starts with rows for dates and points, labelled under the surnames in any language."""
    sheet = replace(sheet, grid=replace(sheet.grid, uses={}))  # its headings tell, whatever is chosen
    personal = set(sheet.columns(*NAMES, "email")) - set(sheet.columns("family"))
    if len(personal) < 2 or not sheet.columns("family"):
        return sheet.rows
    return list(dropwhile(lambda row: personal.isdisjoint(row.cells), sheet.rows))


def _given_name_first(name: str) -> str:
    parts = with_suffixes([part.strip() for part in name.split(",") if part.strip()])
    if len(parts) != 2:
        return ", ".join(parts)
    given, comma, suffix = parts[1].partition(",")
    return f"{given} {parts[0]}{comma}{suffix}"

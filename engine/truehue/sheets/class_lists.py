"""Who is coming: a pasted list, or the export of a gradebook, a form, a meeting or a ticket office."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import dropwhile

from truehue.game.seating import Guest
from truehue.sheets.columns import NAMES, Sheet, find_header
from truehue.sheets.grid import Grid, Row, Source, read_grid
from truehue.sheets.headings import plain
from truehue.sheets.people import People, check_room, kept_apart
from truehue.sheets.typed_lists import EMAIL, Line, typed_lines, unnumbered, with_suffixes
from truehue.text import as_name, listing, tidy
from truehue.words import _, ngettext

# An address, or a student number beside a name.
_PRIVATE = re.compile(rf"{EMAIL.pattern}| [(\[]?[0-9]{{5,}}[)\]]?$|^[0-9]{{5,}} ")
_NO_GUEST = re.compile("points( possible)?|date|test student|student test|(class )?average|totals?")
_NOT_COMING = re.compile("no|not (attending|going|coming)|declined|cancell?ed|refunded|deleted|transferred")
_NO_GROUP = re.compile("no groups?|not in a group")


def read_class_list(source: Source) -> tuple[list[Guest], list[str]]:
    """Only names and groups are kept: never an e-mail address or a student number."""
    grid = read_grid(source, lambda grid: find_header(grid, NAMES))
    guests: list[Guest] = []
    nameless = []
    for row, written, group in _lines(grid):
        with grid.at(row):
            public = tidy(_PRIVATE.sub("", written[:1000]))
            name = as_name(_given_name_first(unnumbered(public)))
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


def _lines(grid: Grid) -> Iterator[Line]:
    # “Student, Test” would pass for a header.
    grid = replace(grid, rows=[row for row in grid.rows if list(row.cells.values()) != ["Student", "Test"]])
    sheet = find_header(grid, NAMES)
    if not sheet:
        nameless = find_header(grid, ("email", "table", "team"))
        if nameless and len(nameless.header.cells) > 1:
            raise grid.fault(_("No column has the names. Head one “name”."), nameless.header)
    if not sheet or (not sheet.rows and sheet.roles == {"player"}):  # “Ann, Bo, Guest”
        return typed_lines(grid, grid.rows)
    if len(sheet.header.cells) > 1:
        return _lines_under_headings(sheet)
    grid.note_titles([row for row in grid.rows if row.number < sheet.header.number])
    # Under a lone heading, commas part no columns.
    return typed_lines(grid, sheet.rows) if grid.separator == "," else _lines_under_headings(sheet)


def _lines_under_headings(sheet: Sheet) -> Iterator[Line]:
    people, emails, statuses = People(sheet), sheet.columns("email")[:1], sheet.columns("status")
    is_meeting_log = not sheet.roles.isdisjoint(("joined", "round"))
    seen: dict[str, set[str]] = {}
    for row in _below_the_points(sheet):
        name, email = people.name(row), "".join(row[column] for column in emails).casefold()
        if row.cells == sheet.header.cells or any(_NOT_COMING.fullmatch(plain(row[of])) for of in statuses):
            continue
        if is_meeting_log:
            if len(row.cells) == 1 and re.match(r"[0-9]\. ", row.texts[0]):
                return  # the report's next section
            name = re.sub(r" \([^(0-9][^(]*\)$", "", name)  # (Guest), or the name that they joined under
            known = seen.setdefault(name.casefold(), set())
            rejoined = bool(known) and (not email or email in known or known == {""})
            known.add(email)
            if rejoined:
                continue
        if name or "@" in email:
            yield row, name, people.group(row)


def _below_the_points(sheet: Sheet) -> list[Row]:
    """A gradebook starts with rows for dates and points, labelled under the surnames in any language."""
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

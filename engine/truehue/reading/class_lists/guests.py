"""Who is coming: a pasted list, or the export of a gradebook, a form, a meeting or a ticket office."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from truehue import vocabulary
from truehue.errors import InputError
from truehue.game.seating import Guest
from truehue.reading.class_lists.layouts import find_layout, is_meeting_log
from truehue.reading.class_lists.left_out import not_coming, note_nameless, only_pupils
from truehue.reading.class_lists.side_by_side import one_below_another
from truehue.reading.class_lists.typed_lists import Line, typed_lines, with_suffixes
from truehue.reading.columns.header import Sheet, column_called
from truehue.reading.columns.people import People, check_room, kept_apart
from truehue.reading.columns.previews import preview_of
from truehue.reading.grid import Source
from truehue.reading.name_cleanup import bare_name
from truehue.reading.names import same_name
from truehue.reading.uses import NAME_USES, Preview, Use
from truehue.text import as_name, listing, plain
from truehue.words import _

_MOST_LABELS = 100  # the totals and notes that may stand among the most players


class ColumnsInDoubt(InputError):
    """The list can be read once somebody says which column is which."""


def read_class_list(source: Source) -> tuple[list[Guest], list[str]]:
    """Read the names and groups, with notes on how. No e-mail address or student number is kept."""
    found = find_layout(source)
    grid, sheet = found.grid, found.sheet
    if sheet and sheet.question:
        raise ColumnsInDoubt(grid.fault(sheet.question, sheet.header if sheet.header.cells else None))
    is_chosen = not set(grid.uses.values()).isdisjoint(NAME_USES)
    lines, nameless = [], []
    for row, written, group in _lines_in_columns(sheet) if sheet else typed_lines(grid, found.listed.rows):
        if name := _given_name_first(bare_name(written) or bare_name(written, keep_numbers=is_chosen)):
            lines.append(Line(row, name, group or found.listed.groups.get(row.number)))
        else:
            nameless.append(row)
        check_room(grid, row, len(lines) - _MOST_LABELS)
    guests = []
    for row, name, group in only_pupils(grid, lines):
        with grid.at(row):
            has_group = group and not vocabulary.says("no_group", group)
            guests.append(Guest(as_name(name), as_name(group or "") if has_group else None))
    if not guests:
        raise grid.fault(_("There are no names in it. Write one a line, or in a column headed “name”."))
    note_nameless(grid, nameless)
    return kept_apart(grid, guests), grid.notes


def preview_class_list(source: Source) -> Preview | None:
    """What `read_class_list` takes each column for. A typed list has no columns."""
    sheet = find_layout(source).sheet
    return preview_of(sheet) if sheet and sheet.rows else None


def with_name_columns(source: Source, columns: Sequence[str]) -> Source:
    """The source with its names in these columns, each given by its heading or by its number from 1."""
    if not columns:
        return source
    found = find_layout(source)
    if found.sheet:
        uses: dict[int, Use] = {column_called(found.sheet, column): "name" for column in columns}
        return replace(source, uses=uses)
    if all(plain(column) in ("1", plain(found.lone_heading)) for column in columns):
        return source
    raise found.grid.fault(_("This is a list of names, with no columns to choose from. Leave out --names."))


def _lines_in_columns(sheet: Sheet) -> Iterator[Line]:
    people, emails, absent = People(sheet), sheet.columns("email")[:1], not_coming(sheet)
    is_log = is_meeting_log(sheet)
    seen: dict[str, set[str]] = {}
    not_here = []
    for row in one_below_another(sheet):
        name, email = people.name(row), "".join(row[column] for column in emails).casefold()
        if row.number in absent:
            not_here.append(_given_name_first(bare_name(name)) or str(row.number))
            continue
        if is_log:
            name = re.sub(r" \([^(0-9][^(]*\)$", "", name)  # (Guest), or the name that they joined under
            known = seen.setdefault(same_name(name), set())
            rejoined = bool(known) and (not email or email in known or known == {""})
            known.add(email)
            if rejoined:
                continue
        yield Line(row, name, people.group(row))
    if not_here:
        sheet.grid.note(_("Left out as not coming: {names}.", names=listing(not_here)))


def _given_name_first(name: str) -> str:
    parts = with_suffixes([part.strip() for part in name.split(",") if part.strip()])
    if len(parts) != 2:
        return ", ".join(parts)
    given, comma, suffix = parts[1].partition(",")
    return f"{given} {parts[0]}{comma}{suffix}"

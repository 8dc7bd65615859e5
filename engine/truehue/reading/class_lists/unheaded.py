"""A class list in columns, with no headings to go by."""

from dataclasses import replace

from truehue.reading.class_lists.typed_lists import (
    are_groups_side_by_side,
    have_titles_in_front,
    is_group,
    with_suffixes,
)
from truehue.reading.columns.cells import (
    PRIVATE,
    ROWS_LOOKED_AT,
    Kind,
    by_column,
    column_kind,
    column_kinds,
    hardly_repeat,
)
from truehue.reading.columns.guessing import are_whole_names, in_doubt, with_choice
from truehue.reading.columns.header import NO_HEADER, Sheet
from truehue.reading.grid import Grid, Row
from truehue.reading.uses import Use
from truehue.words import _


def unheaded_table(grid: Grid, rows: list[Row]) -> Sheet | None:
    """None for a list that is lines of names and no table."""
    if not _are_in_columns(grid, rows):
        return None
    sheet = Sheet(grid.unchosen(), NO_HEADER, rows)
    columns = by_column(rows)
    kinds = column_kinds(columns)
    names = _name_columns(sheet, columns, kinds)
    if not names:
        return with_choice(sheet, grid)
    guessed: dict[int, Use] = {names[0]: "name"}
    if len(names) > 1:
        # A comma follows a surname.
        first, second = reversed(names[:2]) if grid.separator == "," else names[:2]
        guessed = {first: "given", second: "family"}
    groups = [
        column
        for column, cells in columns.items()
        if column not in names and _may_be_groups(cells, kinds[column], is_in_front=column < names[0])
    ]
    if groups:
        guessed[next((column for column in groups if column > names[0]), groups[0])] = "group"
    sheet = replace(sheet, guessed=guessed)
    is_surname_first = grid.separator == "," and len(columns) == 2  # as in “Núñez Soto, Iker”
    if len(names) > 2 or (len(names) == 2 and are_whole_names(columns[names[0]]) and not is_surname_first):
        sheet = in_doubt(sheet, names)
    sheet = with_choice(sheet, grid)
    if not grid.uses:
        _note_the_guess(sheet, columns)
    return sheet


def _are_in_columns(grid: Grid, rows: list[Row]) -> bool:
    if all(len(row.cells) < 2 for row in rows) or are_groups_side_by_side(rows) or have_titles_in_front(rows):
        return False
    if len(rows) == 1:
        return len(rows[0].cells) == 2 and grid.separator not in (",", ";")
    if grid.separator != ",":
        return True
    # Commas part columns only if something other than a name stands in the same place in most lines.
    columns = by_column(rows)
    shared = [cells for cells in columns.values() if len(cells) > len(columns.get(0, [])) / 2]
    kinds = {column_kind(cells) for cells in shared}
    if not kinds.isdisjoint(PRIVATE):
        return True
    widths = {len(row.cells) for row in rows}
    if len(widths) > 1 or any(with_suffixes(row.texts) != row.texts for row in rows):
        return False
    lasts = [row.texts[-1] for row in rows]
    ends_in_groups = len(rows) > 3 and len(set(lasts)) <= len(rows) / 2
    has_quoted_names = any(", " in row.texts[0] for row in rows)
    is_two_halves = widths == {2} and not any(is_group(last) or " and " in last for last in lasts)
    return ends_in_groups or has_quoted_names or is_two_halves or kinds != {"name"}


def _name_columns(sheet: Sheet, columns: dict[int, list[str]], kinds: dict[int, Kind]) -> list[int]:
    """The first is the name, or half of it. Groups are shared, so any other that hardly repeats is a name."""
    rows = len(sheet.rows[:ROWS_LOOKED_AT])
    wordy = [
        column for column in columns if kinds[column] == "name" and not all(map(is_group, columns[column]))
    ]
    varied = [column for column in wordy if len(set(columns[column])) > rows / 2]
    first = columns[min(columns)]
    is_coded = (
        kinds[min(columns)] == "label" and hardly_repeat(first) and min(map(len, first)) > 2
    )  # “Player 1”
    if not varied:
        return [min(columns)] if is_coded else wordy[:1]
    name, *others = varied
    if sheet.grid.separator == "," and ", " not in columns[name][0]:
        return [
            column for column in wordy if column <= name or not _are_shared(columns[column], columns[name])
        ]
    return [name, *(column for column in others if rows > 2 and len(set(columns[column])) > 0.75 * rows)]


def _are_shared(cells: list[str], names: list[str]) -> bool:
    """After a comma, first names repeat too, so groups must repeat a lot or follow whole names."""
    if are_whole_names(names) and not hardly_repeat(cells):
        return True
    return len(names) > 3 and len(set(cells)) <= len(names) / 2


def _may_be_groups(cells: list[str], kind: Kind, *, is_in_front: bool) -> bool:
    """What stands in front of the names mostly counts them."""
    if is_in_front:
        return kind in ("name", "label") and len(set(cells)) > 1 and not hardly_repeat(cells)
    if kind == "small number":
        return len(cells) < 8 or not hardly_repeat(cells)  # else they are marks or seats
    return kind in ("name", "label")


def _note_the_guess(sheet: Sheet, columns: dict[int, list[str]]) -> None:
    uses = {use: column for column, use in sheet.guessed.items()}
    is_typed = sheet.grid.separator == ","
    if "family" in uses and not (is_typed and len(columns) == 2):
        sheet.grid.note(
            _(
                "Column {column} was read as surnames. If it is not, give the columns headings.",
                column=uses["family"] + 1,
            )
        )
    if "group" in uses and is_typed and not all(map(is_group, columns[uses["group"]])):
        sheet.grid.note(
            _(
                "Column {column} was read as groups. If it is not, give the columns headings.",
                column=uses["group"] + 1,
            )
        )

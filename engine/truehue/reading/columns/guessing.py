"""Finding the people in a table: by its headings, or else by what its cells hold."""

from collections import Counter
from dataclasses import replace

from truehue import vocabulary
from truehue.reading.columns.cells import (
    PRIVATE,
    ROWS_LOOKED_AT,
    by_column,
    column_kind,
    column_kinds,
    hardly_repeat,
    kind_of,
    mostly_differ,
)
from truehue.reading.columns.header import MOST_TITLES, NAMES, Sheet, find_header, under_chosen_header
from truehue.reading.columns.people import People
from truehue.reading.grid import Grid, Row
from truehue.reading.headings import is_about_something_else, role_of
from truehue.reading.uses import NAME_USES, Use
from truehue.rules.color_words import color_word
from truehue.rules.palette import STANDARD
from truehue.text import listing
from truehue.words import _


def find_people(grid: Grid, *, has_header: bool = True) -> Sheet | None:
    """The table, with its names as far as they can be told. In doubt, it has a `question`.

    Its first row is its header, unless `has_header` is False: then that row must look like one.
    """
    unchosen = grid.unchosen()  # the header is where it is, whatever its columns are chosen for
    if grid.header_row == 0 and not has_header:
        return None
    if not (sheet := under_chosen_header(unchosen)):
        sheet = find_header(unchosen, NAMES)
        if not sheet or _heading_recurs(sheet):
            sheet = _under_unknown_headings(unchosen, has_header)
    return with_choice(_with_names(sheet), grid) if sheet else None


def with_choice(sheet: Sheet, grid: Grid) -> Sheet:
    """The sheet with the grid's chosen uses, which settle a doubt or raise one."""
    sheet = replace(sheet, grid=grid)
    chosen = [use for column, use in grid.uses.items() if column in sheet.filled]
    if chosen.count("group") > 1:
        return replace(sheet, question=_("Only one column can hold the groups. Choose which."))
    if sheet.rows and not sheet.columns(*NAMES) and (chosen or sheet.roles.isdisjoint(NAMES)):
        return no_names(sheet)
    return sheet if set(chosen).isdisjoint(NAME_USES) else replace(sheet, question="")


def no_names(sheet: Sheet) -> Sheet:
    question = _(
        "No column has the players' names, of {columns}. Choose the one that does, or head it “name”.",
        columns=listing([sheet.label(column) for column in sorted(sheet.filled)], 200),
    )
    return replace(sheet, question=question)


def in_doubt(sheet: Sheet, columns: list[int]) -> Sheet:
    question = _(
        "It is not clear which column has the names: it may be {columns}. Choose, or head it “name”.",
        columns=listing([sheet.label(column) for column in columns], 200),
    )
    return replace(sheet, question=question)


def name_like_columns(sheet: Sheet) -> list[int]:
    """The columns without a known heading in which nearly every row has a name of its own."""
    rows = min(len(sheet.rows), ROWS_LOOKED_AT)
    columns = by_column(sheet.rows)
    kinds = column_kinds(columns)
    return [
        column
        for column, cells in columns.items()
        if not role_of(sheet.header[column])
        and not is_about_something_else(sheet.header[column])
        and len(cells) > rows / 2
        and kinds[column] == "name"
        and mostly_differ(cells)
        and not _are_colors(cells)
    ]


def _are_colors(cells: list[str]) -> bool:
    return sum(color_word(cell[:100], STANDARD) == cell for cell in cells) > len(cells) / 2


def _heading_recurs(sheet: Sheet) -> bool:
    """Whether the names' heading comes again in most rows, as “Student” does in a column of roles."""
    rows = [row for row in sheet.rows[:ROWS_LOOKED_AT] if row.cells != sheet.header.cells]
    return bool(sheet.columns(*NAMES)) and all(
        sum(row[column] == sheet.header[column] for row in rows) > len(rows) / 2
        for column in sheet.columns(*NAMES)
    )


def _under_unknown_headings(grid: Grid, has_header: bool) -> Sheet | None:
    """The table starts at the first row that is about as wide as most are. Titles are narrower."""
    widths = [len(set(row.cells.values())) for row in grid.rows[: MOST_TITLES + ROWS_LOOKED_AT]]
    usual = Counter(width for width in widths if width > 1).most_common(1)
    if not usual:
        return None
    start = next(index for index, width in enumerate(widths) if width > 1 and width > 0.7 * usual[0][0])
    top, rows = grid.rows[start], grid.rows[start + 1 :]
    if rows and (has_header or _looks_like_a_header(top, rows)):
        return Sheet(grid, top, rows)
    return None


def _looks_like_a_header(top: Row, rows: list[Row]) -> bool:
    """A header has words where its columns have dates, numbers, addresses or codes."""
    kinds = {column: kind_of(top[column]) for column in top.cells}
    if not set(PRIVATE).isdisjoint(kinds.values()):
        return False
    columns = by_column(rows)
    if sum(_is_known_heading(top[column], cells) for column, cells in columns.items()) > 1:
        return True
    one_word_over_whole_names, apart_from_shared_cells = 0, False
    for column, cells in columns.items():
        heading = top[column]
        if not heading or heading in cells:
            continue
        is_wordy = not any(map(str.isdigit, heading)) and column_kind([heading]) != "code"
        if is_wordy and _is_unlike(heading, cells):
            return True
        one_word_over_whole_names += " " not in heading and all(" " in cell for cell in cells)
        apart_from_shared_cells |= not hardly_repeat(cells)
    return one_word_over_whole_names > 1 or (one_word_over_whole_names == 1 and apart_from_shared_cells)


def _is_known_heading(text: str, below: list[str]) -> bool:
    """“House” is one, but “Red House” over “Blue House” is not."""
    if role_of(text) or heads_some_pupils(text):
        return text not in below
    return is_about_something_else(text) and not any(map(is_about_something_else, below))


def _is_unlike(heading: str, cells: list[str]) -> bool:
    kind = column_kind(cells)
    differ = mostly_differ(cells) if len(cells) > 3 else hardly_repeat(cells)
    are_names = kind == "name" and differ  # among which Mesa and House are surnames
    if _is_known_heading(heading, cells) and not are_names:
        return True
    if kind in ("small number", "label"):  # which may be groups, with an “Owls” among them
        return len(cells) > 1 and all(any(map(str.isdigit, cell)) for cell in cells)
    return kind not in ("name", "text") and column_kind([heading]) != kind


def _with_names(sheet: Sheet) -> Sheet:
    """The sheet with a guess at the names that its headings do not give."""
    named = {column: use for column, use in People(sheet).uses.items() if use != "group"}
    cells = by_column(sheet.rows)
    kind_in = {column: kind for column, kind in column_kinds(cells).items() if column in named}
    kinds = set(kind_in.values())
    logins = [column for column in kind_in if kind_in[column] == "login" and named[column] == "name"]
    if logins and "name" in kinds:
        sheet = replace(sheet, guessed=dict.fromkeys(logins, "nothing"))
        named = {column: use for column, use in named.items() if column not in logins}
    if named and "name" in kinds and set(named.values()) != {"family"}:
        return sheet
    likely = name_like_columns(sheet)
    if "name" in kinds:
        return _with_first_names(sheet, list(named), likely)
    # A known heading stands over logins or numbers. A game's results may well call its players so.
    if named and (not likely or kinds.isdisjoint(("login", "number", "email")) or "round" in sheet.roles):
        return sheet
    if len(likely) == 1:
        return replace(sheet, guessed={likely[0]: "name"})
    if not likely:
        return sheet
    first, second = likely[:2]
    are_halves = second == first + 1 and not (
        are_whole_names(cells[first]) or heads_some_pupils(sheet.header[first])
    )
    guessed: dict[int, Use] = {first: "given", second: "family"} if are_halves else {first: "name"}
    return in_doubt(replace(sheet, guessed=guessed), likely)


def _with_first_names(sheet: Sheet, surnames: list[int], likely: list[int]) -> Sheet:
    """Take the column beside the surnames as the first names."""
    beside = [column for column in likely if column - 1 in surnames or column + 1 in surnames]
    if not beside:
        return sheet
    sheet = replace(sheet, guessed={**sheet.guessed, beside[0]: "given"})
    return sheet if len(beside) == 1 else in_doubt(sheet, beside)


def heads_some_pupils(heading: str) -> bool:
    """Whether a heading is for a part of the class, as “Girls” is."""
    return vocabulary.says("some_pupils", heading)


def are_whole_names(cells: list[str]) -> bool:
    return sum(" " in cell for cell in cells) > 0.75 * len(cells)

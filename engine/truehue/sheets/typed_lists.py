"""A list as somebody typed or pasted it, with no headings to go by."""

import re
from collections.abc import Iterator

from truehue.sheets.grid import Grid, Row
from truehue.sheets.guarding import whole_label
from truehue.words import _

EMAIL = re.compile(r"[<(]?(?<![\w.+'-])[\w.+'-]+@[\w-]+(\.[\w-]+)+[>)]?")
_SUFFIX = re.compile(r"(?i)(jr|sr|ii|iii|iv|ph\.?d|m\.?d)\.?( \([0-9]+\))?")
_NUMBER = re.compile(r"[A-Za-z]{0,2}-?[0-9]+[.)]?0?|[•◦▪·*-]")
_LIST_NUMBER = re.compile(r"\(?([0-9]{1,4})([.):] | - |[.)](?=[^\W\d])|[.)]$)")
_BULLET = re.compile("[-*–] |[•◦▪·] ?")
_MINUS = re.compile(r"[-–] [$€£.]?\d")
_GROUP = re.compile(r"(?i)(table|team|group) \w+|[0-9]{1,3}")

Line = tuple[Row, str, str | None]  # a name and a group, as a row has them


def unnumbered(line: str) -> str:
    """A line of a list without its number or bullet."""
    mark = _LIST_NUMBER.match(line) or _BULLET.match(line)
    return line[mark.end() :] if mark else line


def without_list_marks(lines: list[str]) -> list[str]:
    """Prompts without their numbers or bullets.

    “- 40 degrees” and “2001: A Space Odyssey” only look marked, which the other lines tell.
    """
    numbers = [int(mark[1]) for line in lines if (mark := _LIST_NUMBER.match(line))]
    neighbors = {number + step for number in numbers for step in (-1, 1)}
    is_numbered = 1 in numbers and len(numbers) > len(lines) / 2
    is_numbered |= len(lines) > 2 and all(re.match(r"\d{1,2}[.)] ", line) for line in lines)
    dashed = [line for line in lines if line.startswith(("- ", "– "))]
    all_are_dashed = len(lines) > 1 and len(dashed) == len(lines)
    is_dashed = all_are_dashed or not all(map(_MINUS.match, dashed))

    def is_marked(line: str) -> bool:
        if mark := _LIST_NUMBER.match(line):
            return is_numbered or int(mark[1]) in neighbors
        return is_dashed or not _MINUS.match(line)

    return [unnumbered(line) if is_marked(line) else line for line in lines]


def typed_lines(grid: Grid, rows: list[Row]) -> Iterator[Line]:
    rows = _without_numbers(_without_titles(grid, rows))
    if len(rows) == 1 and (len(rows[0].cells) > 2 or grid.separator in (",", ";")):
        return ((rows[0], name, None) for name in with_suffixes(rows[0].texts))
    return _by_commas(grid, rows) if grid.separator == "," else _by_columns(grid, rows)


def _by_columns(grid: Grid, rows: list[Row]) -> Iterator[Line]:
    """A name and then a group. Groups are shared, so a column that hardly repeats holds surnames."""
    seconds = {row.texts[1] for row in rows if len(row.cells) > 1 and not _GROUP.fullmatch(row.texts[1])}
    width = 2 if len(rows) > 2 and len(seconds) > 0.75 * len(rows) else 1
    if width == 2:
        grid.note(_("The second column was read as surnames. If it is not, give the columns headings."))
    for row in rows:
        groups = list(row.cells.values())[width:]
        yield row, " ".join(row.texts[:width]), whole_label(groups[0]) if groups else None


def _by_commas(grid: Grid, rows: list[Row]) -> Iterator[Line]:
    """A comma follows a surname, unless a group follows it, or some line has three names or more."""
    lines = [(row, with_suffixes(row.texts)) for row in rows]
    lasts = [texts[-1] for _row, texts in lines if len(texts) > 1]
    all_have_commas = len(lasts) == len(rows)
    ends_in_groups = all_have_commas and len(rows) > 3 and len(set(lasts)) <= len(rows) / 2
    if ends_in_groups:
        grid.note(_("The last column was read as groups. If it is not, give the columns headings."))
    several_a_line = any(len(texts) > 2 and not _GROUP.fullmatch(texts[-1]) for _row, texts in lines)
    for row, texts in lines:
        if len(texts) > 1 and (ends_in_groups or _GROUP.fullmatch(texts[-1]) or ", " in row.texts[0]):
            yield row, ", ".join(texts[:-1]), texts[-1]
        elif several_a_line:
            yield from ((row, name, None) for name in texts)
        else:
            yield row, ", ".join(texts), None


def _without_titles(grid: Grid, rows: list[Row]) -> list[Row]:
    def is_title(row: Row) -> bool:
        return row.texts[0].startswith("# ") or (len(row.cells) == 1 and row.texts[0].endswith(":"))

    grid.note_titles([row for row in rows if is_title(row)])
    return [row for row in rows if not is_title(row)]


def _without_numbers(rows: list[Row]) -> list[Row]:
    """The rows without their addresses, list numbers and student numbers. A name of digits alone stays."""
    columns: dict[int, list[str]] = {}
    for row in rows:
        for column, cell in row.cells.items():
            columns.setdefault(column, []).append(cell)
    numeric = {column for column, cells in columns.items() if all(map(_NUMBER.fullmatch, cells))}
    wordy = columns.keys() - numeric
    dropped = set()
    if wordy and len(rows) > 1:
        for column in numeric:
            is_list_number = column < min(wordy)
            is_student_number = any(len(cell.removesuffix(".0")) > 3 for cell in columns[column])
            if is_list_number or is_student_number:
                dropped.add(column)

    def kept(row: Row) -> dict[int, str]:
        return {
            column: cell
            for column, cell in row.cells.items()
            if column not in dropped and not _is_email(cell)
        }

    return [Row(row.number, kept(row)) for row in rows]


def _is_email(cell: str) -> bool:
    return "@" in cell and bool(EMAIL.fullmatch(cell[:300]))


def with_suffixes(parts: list[str]) -> list[str]:
    """The parts of a line, with “Jr.” back on the one before it."""
    whole: list[str] = []
    for part in parts:
        if whole and _SUFFIX.fullmatch(part):
            whole[-1] += f", {part}"
        else:
            whole.append(part)
    return whole

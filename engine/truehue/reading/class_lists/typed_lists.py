"""A list as somebody typed or pasted it, with no headings to go by."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from truehue import vocabulary
from truehue.reading.class_lists.titles import is_group_title, parted
from truehue.reading.columns.cells import PRIVATE, kind_of
from truehue.reading.grid import Grid, Row
from truehue.reading.name_cleanup import LIST_NUMBER, unmarked, unnumbered, without_counting

_SUFFIX = re.compile(rf"{vocabulary.as_written('name_suffixes')}\.?( \([0-9]+\))?")
_MINUS = re.compile(r"[-–] [$€£.]?\d")
_AND = re.compile(f"(?:^| )(?:{'|'.join(vocabulary.phrases('and'))}|&) |、")
_AND_OR_IN_A_NAME = re.compile(f"(?:^| )(?:{'|'.join(vocabulary.phrases('and_in_names'))}) ")
_FULL_STOP = re.compile(r"(?<=[^\W\d]{2})(?<![JS]r)[.。]$")


class Line(NamedTuple):
    """A name and a group, as a row has them."""

    row: Row
    name: str
    group: str | None = None


def without_list_marks(lines: list[str]) -> list[str]:
    """Prompts without their numbers or bullets.

    “- 40 degrees” and “2001: A Space Odyssey” only look marked, which the other lines tell.
    """
    numbers = [int(mark[1]) for line in lines if (mark := LIST_NUMBER.match(line))]
    neighbors = {number + step for number in numbers for step in (-1, 1)}
    is_numbered = 1 in numbers and len(numbers) > len(lines) / 2
    is_numbered |= len(lines) > 2 and all(re.match(r"\d{1,2}[.)] ", line) for line in lines)
    dashed = [line for line in lines if line.startswith(("- ", "– "))]
    all_are_dashed = len(lines) > 1 and len(dashed) == len(lines)
    is_dashed = all_are_dashed or not all(map(_MINUS.match, dashed))

    def is_marked(line: str) -> bool:
        if mark := LIST_NUMBER.match(line):
            return is_numbered or int(mark[1]) in neighbors
        return is_dashed or not _MINUS.match(line)

    return [unnumbered(line) if is_marked(line) else line for line in lines]


def uncounted(rows: list[Row]) -> list[Row]:
    """The rows without the bullets, letters and numbers in front."""
    firsts = without_counting([next(iter(row.cells.values())) for row in rows])
    kept = []
    for row, first in zip(rows, firsts, strict=True):
        cells = row.cells | {next(iter(row.cells)): unmarked(first) or first}
        kept.append(Row(row.number, {column: cell for column, cell in cells.items() if cell}))
    return kept


def is_group(text: str) -> bool:
    return is_group_title(text) or bool(re.fullmatch("[0-9]{1,3}", text))


def are_groups_side_by_side(rows: list[Row]) -> bool:
    titles = rows[0].texts if len(rows) > 1 else []
    return len(set(titles)) > 1 and all(map(is_group_title, titles))


def have_titles_in_front(rows: list[Row]) -> bool:
    """As in “Owls: Ida, Tom”."""
    titled = [row for row in rows if parted(row.texts[0])[0]]
    return len(titled) > len(rows) / 2 and any(len(_names_in(row.texts)) > 1 for row in titled)


def typed_lines(grid: Grid, rows: list[Row]) -> Iterator[Line]:
    if are_groups_side_by_side(rows):
        titles, *below = rows
        columns = sorted({column for row in below for column in row.cells})
        return (Line(row, row[at], titles[at]) for at in columns for row in below if at in row.cells)
    if have_titles_in_front(rows):
        return _after_titles(grid, rows)
    if len(rows) == 1:
        return (Line(rows[0], name) for name in _names_in(_without_private(rows[0].texts)))
    if grid.separator == ",":
        return _by_commas(rows)
    return (Line(row, name) for row in rows for name in row.texts)


def _after_titles(grid: Grid, rows: list[Row]) -> Iterator[Line]:
    title = ""
    for row in rows:
        first, *others = row.texts
        new_title, first = parted(first)
        title = new_title or title
        if len(rows) == 1 and not is_group_title(title):
            grid.note_titles([Row(row.number, {0: title})])
            title = ""
        yield from (Line(row, name, title) for name in _names_in([first, *others]))


def _by_commas(rows: list[Row]) -> Iterator[Line]:
    """A comma follows a surname, unless a group follows it, or some line has three names or more."""
    lines = [(row, with_suffixes(_without_private(row.texts))) for row in rows]
    several_a_line = any(
        len(texts) > 1 and len(_names_in(texts)) > 2 and not is_group(texts[-1]) for _row, texts in lines
    )
    for row, texts in lines:
        if len(texts) > 1 and (is_group(texts[-1]) or ", " in row.texts[0]):
            yield Line(row, ", ".join(texts[:-1]), texts[-1])
        elif several_a_line:
            yield from (Line(row, name) for name in _names_in(texts))
        else:
            yield Line(row, ", ".join(texts))


def _without_private(texts: list[str]) -> list[str]:
    """A line's parts without the addresses, dates and long numbers among its names."""
    if len(texts) == 1:
        return texts
    return [text for text in texts if len(text) < 5 or kind_of(text) not in PRIVATE]


def _names_in(parts: list[str]) -> list[str]:
    """The names in a line that lists several, perhaps as a sentence does."""
    if not parts:
        return []
    *names, last = with_suffixes(parts)
    ending = _AND.split(last)
    if len(ending) == 1 and names:
        halves = _AND_OR_IN_A_NAME.split(last)
        lengths = {len(name.split()) for name in names}
        if not halves[0] or all(len(half.split()) in lengths for half in halves):
            ending = halves
    if len(ending) > 1:
        ending[-1] = _FULL_STOP.sub("", ending[-1])
    return names + [name for name in ending if name]


def with_suffixes(parts: list[str]) -> list[str]:
    """The parts of a line, with “Jr.” back on the one before it."""
    whole: list[str] = []
    for part in parts:
        if whole and _SUFFIX.fullmatch(part):
            whole[-1] += f", {part}"
        else:
            whole.append(part)
    return whole

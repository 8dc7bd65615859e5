"""The scores of a class: a column for each total, in which each player is a name or a dot."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from math import ceil

from truehue.charts.drawn.canvas import HEIGHT, STILL, WIDTH, Box, Canvas, Dot, Hop, Text, cut_to, width_of
from truehue.charts.figure import FigureDict, bold
from truehue.results.drawings import Columns, Mark
from truehue.results.pictures import INK
from truehue.results.sentences import player_count
from truehue.text import listing
from truehue.words import _, number

_FLOOR = HEIGHT - 2.2  # the totals stand below it
_TALLEST = _FLOOR - 0.3
_TALLEST_UNNAMED = _TALLEST - 1.8  # their number stands on top
_GAP = 0.5
_NARROWEST = 3.0
_LONGEST_NAME = 18
_TYPE_SIZES = (1.5, 1.3, 1.15, 1.0)
_ROW = 1.5  # of a name, in sizes of its type
_DOT_STEPS = (2.0, 1.7, 1.4, 1.2, 1.0, 0.8, 0.6, 0.4)
_MOST_DOTS = 200  # past that they merge into blocks, which move smoothly
_COUNTED_FROM = 13  # dots
_RESTING = "#E3DFD3"


@dataclass(frozen=True)
class _Column:
    """One total's place. `lanes` is how many names stand side by side, or 0 if it shows none."""

    total: int
    in_words: str
    marks: tuple[Mark, ...]
    lanes: int
    width: float
    left: float = 0

    @property
    def middle(self) -> float:
        return self.left + self.width / 2

    @property
    def inner(self) -> float:
        return self.width - min(_GAP, self.width / 5)


@dataclass(frozen=True)
class _Cell:
    """Where a mark stands, or a block of them. `rise` is from the floor to its lower edge."""

    marks: tuple[Mark, ...]
    x: float
    rise: float
    width: float
    height: float
    is_a_block: bool = False


def draw(picture: Columns) -> FigureDict:
    size, columns = _laid_out(picture)
    cells = _cells(columns, size)
    by_total = {column.total: column for column in columns}
    canvas = Canvas()

    def hop(column: _Column, cell: _Cell) -> Hop:
        """From on top of those who stayed in the column that it left."""
        if not (gain := cell.marks[0].gain):
            return STILL
        before = by_total[column.total - gain]
        stayed = max((c.rise + c.height for c in cells[before.total] if not c.marks[0].gain), default=0)
        moving = [each for each in cells[column.total] if each.marks[0].gain]
        lift = min(stayed - moving[0].rise, _TALLEST - moving[-1].rise - moving[-1].height)
        return before.middle - column.middle, -lift

    for column in columns:
        for cell in cells[column.total]:
            hex = picture.hex if cell.marks[0].gain else _RESTING
            _draw_cell(canvas, column, cell, hex, hop(column, cell), size)
        _draw_count(canvas, column, cells[column.total])
    _draw_totals(canvas, columns)
    return canvas.figure(" ".join(_in_words(c, c.marks) for c in reversed(columns) if c.marks))


def names_everybody(picture: Columns) -> bool:
    return all(column.lanes or not column.marks for column in _laid_out(picture)[1])


def _laid_out(picture: Columns) -> tuple[float, list[_Column]]:
    """Choose the type that names the most columns, and share out the width that is left."""
    attempts = ((size, _with_names_that_fit(picture, size)) for size in _TYPE_SIZES)
    size, columns = max(attempts, key=lambda attempt: sum(column.lanes > 0 for column in attempt[1]))
    widths = [column.width for column in columns]
    level = WIDTH / len(widths)
    for _each in widths:  # the narrow ones grow to one width, and the wide ones stay
        wide = [width for width in widths if width > level]
        level = (WIDTH - sum(wide)) / max(1, len(widths) - len(wide))
    placed, left = [], 0.0
    for column in columns:
        placed.append(replace(column, left=left, width=max(level, column.width)))
        left += placed[-1].width
    return size, placed


def _with_names_that_fit(picture: Columns, size: float) -> list[_Column]:
    """The columns at their least width. From the highest total down, they show names while those fit."""
    least = min(_NARROWEST, 0.7 * WIDTH / len(picture.marks))
    columns = [
        _Column(total, picture.in_words(total), marks, 0, least) for total, marks in picture.marks.items()
    ]
    for index in reversed(range(len(columns))):
        column = columns[index]
        if not column.marks:
            continue
        lanes = ceil(len(column.marks) / int(_TALLEST / (_ROW * size)))
        longest = min(_LONGEST_NAME, max(width_of(mark.name) for mark in column.marks))
        width = max(least, lanes * (longest * size + 0.7) + _GAP)
        if not all(mark.name for mark in column.marks):
            break
        if sum(each.width for each in columns) - least + width > WIDTH:
            break
        columns[index] = replace(column, lanes=lanes, width=width)
    return columns


def _cells(columns: Sequence[_Column], size: float) -> dict[int, list[_Cell]]:
    """The cells of each total, from the floor up."""
    cells = {c.total: _stacked(c, c.lanes, c.inner / c.lanes, _ROW * size) for c in columns if c.lanes}
    unnamed = [column for column in columns if not column.lanes]

    def fits(step: float) -> bool:
        return all(len(c.marks) <= int(c.inner / step) * int(_TALLEST_UNNAMED / step) for c in unnamed)

    step = next(filter(fits, _DOT_STEPS), 0)
    if step and sum(len(column.marks) for column in unnamed) <= _MOST_DOTS:
        return cells | {c.total: _stacked(c, _dots_across(c, step), step, step) for c in unnamed}
    each = _TALLEST_UNNAMED / max(len(column.marks) for column in unnamed)
    return cells | {column.total: _blocks(column, each) for column in unnamed}


def _dots_across(column: _Column, step: float) -> int:
    """A few dots make a pile, and only many take the whole width."""
    needed = ceil(len(column.marks) / int(_TALLEST_UNNAMED / step))
    return max(1, needed, min(4, int(column.inner / step)))


def _stacked(column: _Column, across: int, width: float, height: float) -> list[_Cell]:
    cells = []
    for row, start in enumerate(range(0, len(column.marks), across)):
        marks = column.marks[start : start + across]
        for place, mark in enumerate(marks):
            x = column.middle + (place - (len(marks) - 1) / 2) * width
            cells.append(_Cell((mark,), x, row * height, width, height))
    return cells


def _blocks(column: _Column, each: float) -> list[_Cell]:
    cells, rise = [], 0.0
    for _gain, alike in groupby(column.marks, key=lambda mark: mark.gain):
        marks = tuple(alike)
        cells.append(_Cell(marks, column.middle, rise, column.inner, len(marks) * each, is_a_block=True))
        rise += cells[-1].height
    return cells


def _draw_cell(canvas: Canvas, column: _Column, cell: _Cell, hex: str, hop: Hop, size: float) -> None:
    hover, top = _in_words(column, cell.marks), _FLOOR - 0.2 - cell.rise - cell.height
    if column.lanes:
        box = Box(cell.x - cell.width / 2 + 0.08, top, cell.width - 0.16, cell.height - 0.16, hex, hover, hop)
        canvas.boxes.append(box)
        canvas.label(box, cut_to(cell.marks[0].name, (cell.width - 0.69) / size), size)
    elif not cell.is_a_block:
        canvas.dots.append(Dot(cell.x, top + cell.height / 2, 0.86 * cell.width, hex, hover, hop))
    else:
        canvas.boxes.append(Box(cell.x - cell.width / 2, top, cell.width, cell.height, hex, hover, hop))


def _draw_count(canvas: Canvas, column: _Column, cells: Sequence[_Cell]) -> None:
    """Say how many stand in a column, where they cannot be counted at a glance."""
    count = len(column.marks)
    if column.lanes or not cells or (count < _COUNTED_FROM and not cells[0].is_a_block):
        return
    texts = (text for text in (player_count(count), number(count)) if width_of(text) * 1.1 <= column.width)
    if text := next(texts, ""):
        canvas.texts.append(Text(text, column.middle, _FLOOR - 1.1 - cells[-1].rise - cells[-1].height, 1.1))


def _draw_totals(canvas: Canvas, columns: Sequence[_Column]) -> None:
    """Draw the floor, and under it as many of the totals as there is room for."""
    taken_from = float("inf")
    for column in reversed(columns):
        canvas.boxes.append(Box(column.middle - column.inner / 2, _FLOOR, column.inner, 0.14, INK))
        text = number(column.total)
        if column is columns[-1] and width_of(column.in_words) * 1.3 <= column.width:
            text = column.in_words
        half = width_of(text) * 1.3 / 2
        if half <= column.middle <= min(WIDTH, taken_from - 0.4) - half:
            canvas.texts.append(Text(bold(text), column.middle, _FLOOR + 1.2, 1.3))
            taken_from = column.middle - half


def _in_words(column: _Column, marks: Sequence[Mark]) -> str:
    names = [mark.name for mark in marks]
    who = listing(names, 200) if all(names) else player_count(len(names))
    return _("{label}: {details}.", label=column.in_words, details=who)

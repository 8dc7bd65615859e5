"""Where everything is on a slip, in millimeters. Printed slips must read in every later release.

The origin is the top left marker's outer corner. One size fits a quarter of both A4 and Letter.
"""

from dataclasses import dataclass
from math import ceil

from truehue.game.ways.colorful import SLIP_ROUNDS
from truehue.paper.slip_code import CELLS_A_LINE, STRIP_LINES

Point = tuple[float, float]

WIDTH, HEIGHT = 92, 126
MARKER = 14
# Each marker's top left corner, clockwise.
MARKERS = ((0, 0), (WIDTH - MARKER, 0), (WIDTH - MARKER, HEIGHT - MARKER), (0, HEIGHT - MARKER))

CELL_WIDTH, CELL_HEIGHT = 4, 3
# The middle of each of the strip's cells, in reading order.
CELLS = [
    (20 + x * CELL_WIDTH, 9.5 + y * CELL_HEIGHT) for y in range(STRIP_LINES) for x in range(CELLS_A_LINE)
]

GRID_TOP, GRID_HEIGHT = 21, 85.5
BOX_HEIGHT = 4.4
OUTLINE = 0.25
_LONGEST_BANK = 15
_WIDEST_PITCH = 8.5


@dataclass(frozen=True)
class Layout:
    """The boxes for `rows` colors. More than 15 stand in two banks, side by side.

    A bank has the names, a `gap` that stays white so that a stroke through a row shows, and the boxes.
    """

    rows: int
    banks: int
    names_width: float
    gap: float
    box_width: float
    column_pitch: float

    @property
    def rows_a_bank(self) -> int:
        return ceil(self.rows / self.banks)

    @property
    def row_pitch(self) -> float:
        return min(GRID_HEIGHT / self.rows_a_bank, _WIDEST_PITCH)

    def rows_of(self, bank: int) -> range:
        """The rows that stand in this bank."""
        return range(self.rows)[bank * self.rows_a_bank : (bank + 1) * self.rows_a_bank]

    def left(self, row: int) -> float:
        """The x at which this row's color name begins."""
        return 47 * (row // self.rows_a_bank)

    def middle(self, row: int, column: int) -> Point:
        """The center of one tick box."""
        first = self.left(row) + self.names_width + self.gap + self.box_width / 2
        return first + column * self.column_pitch, GRID_TOP + (row % self.rows_a_bank + 0.5) * self.row_pitch

    @property
    def middles(self) -> list[list[Point]]:
        return [[self.middle(row, column) for column in range(SLIP_ROUNDS)] for row in range(self.rows)]


def layout(rows: int) -> Layout:
    if rows <= _LONGEST_BANK:
        return Layout(rows, banks=1, names_width=27, gap=5, box_width=7, column_pitch=12)
    return Layout(rows, banks=2, names_width=14, gap=3.4, box_width=4.4, column_pitch=5.8)

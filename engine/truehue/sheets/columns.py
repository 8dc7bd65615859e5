"""A grid with a header: which column holds what."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase

from truehue.sheets.grid import Grid, Row, quoted
from truehue.sheets.headings import Role, role_of, roles_in
from truehue.words import _

NAMES: tuple[Role, ...] = ("name", "given", "family", "player")

_MOST_TITLES = 50


@dataclass(frozen=True)
class Sheet:
    grid: Grid
    header: Row
    rows: list[Row]

    @cached_property
    def filled(self) -> set[int]:
        return {column for row in self.rows for column in row.cells}

    @cached_property
    def roles(self) -> set[Role]:
        return roles_in(self.header.texts)

    @cached_property
    def _known(self) -> list[tuple[Role, int, int]]:
        """The role, the rank and the place of each known column that has anything in it."""
        columns = self.filled & self.header.cells.keys()
        return sorted((*found, column) for column in columns if (found := role_of(self.header[column])))

    def columns(self, *roles: Role) -> list[int]:
        """The filled columns for these roles, the likeliest first."""
        return [column for role, _rank, column in self._known if role in roles]

    def column(self, role: Role) -> int | None:
        """The one filled column for a role, if there is any."""
        if not (columns := self.columns(role)):
            return None
        best, *others = columns
        for other in others:
            alike = role_of(self.header[other]) == role_of(self.header[best])
            if alike and any(row[other] != row[best] for row in self.rows):
                raise self.grid.fault(
                    _(
                        "The columns {one} and {other} mean the same, but their cells differ. "
                        "Delete or rename one.",
                        one=quoted(self.header[best]),
                        other=quoted(self.header[other]),
                    ),
                    self.header,
                )
        return best

    def setting(self, role: Role) -> tuple[Row, str] | None:
        """What a column says about the whole game, once or in every row."""
        column = self.column(role)
        rows = [row for row in self.rows if column in row.cells]
        for row in rows:
            if row[column].casefold() != rows[0][column].casefold():
                raise self.grid.fault(
                    _(
                        "The column {heading} has {here} here, but {above} in row {row}. "
                        "A game has one: make them the same.",
                        heading=quoted(self.header[column]),
                        here=quoted(row[column]),
                        above=quoted(rows[0][column]),
                        row=rows[0].number,
                    ),
                    row,
                )
        return (rows[0], rows[0][column]) if rows else None


def find_header(grid: Grid, needed: Collection[Role]) -> Sheet | None:
    """The sheet under the row with the most known headings, one of them `needed`. Titles are left above."""
    rows = grid.rows[:_MOST_TITLES]
    found: dict[int, int] = {}  # how many known headings each likely header has, by its index
    widest = richest = 0
    for index, row in enumerate(rows):
        roles = roles_in(row.texts[:1000])
        after_gap = index > 0 and row.number > rows[index - 1].number + 1
        richest = max(len(roles), 0 if after_gap else richest)
        # A known word far down a list, or under a richer header, is somebody's name.
        stands_out = len(roles) > 1 or index < 3 or len(row.cells) > widest
        if not roles.isdisjoint(needed) and stands_out and len(roles) == richest:
            found[index] = len(roles)
            if after_gap and len(roles) > 1:
                found.pop(index - 2, None)  # that headed a one-row summary, as above a meeting's log
        widest = max(widest, len(row.cells))
    if not found:
        return None
    best = max(found, key=lambda index: (found[index], len(rows[index].cells) > 1))
    return Sheet(grid, rows[best], grid.rows[best + 1 :])


def letter(column: int) -> str:
    """A column as a spreadsheet names it: A, B and on to AA."""
    laps, last = divmod(column, len(ascii_uppercase))
    return (letter(laps - 1) if laps else "") + ascii_uppercase[last]

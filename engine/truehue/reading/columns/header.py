"""A grid with a header: which column holds what."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property
from string import ascii_uppercase
from typing import cast

from truehue.reading.grid import Grid, Row, quoted
from truehue.reading.headings import Role, role_of, roles_in
from truehue.reading.uses import NAME_USES, Use, Uses, overruled
from truehue.text import listing, plain
from truehue.words import _

NAMES: tuple[Role, ...] = ("name", "given", "family", "player")

MOST_TITLES = 50
NO_HEADER = Row(0, {})

_USES: dict[Role, Use] = {
    "name": "name", "player": "name", "given": "given", "family": "family", "table": "group", "team": "group",
}  # fmt: skip


@dataclass(frozen=True)
class Sheet:
    """A column is for what the teacher chose, or else what was `guessed` from its cells, or else its heading.

    With a `question`, the columns of the names are in doubt, and the sheet must not be read.
    """

    grid: Grid
    header: Row
    rows: list[Row]
    guessed: Uses = field(default_factory=dict)
    question: str = ""

    @cached_property
    def filled(self) -> set[int]:
        return {column for row in self.rows for column in row.cells}

    @cached_property
    def uses(self) -> Uses:
        """What is said of the filled columns, other than by their headings."""
        chosen = {column: use for column, use in self.grid.uses.items() if column in self.filled}
        kept = {column: use for column, use in self.guessed.items() if not overruled(column, use, chosen)}
        return kept | chosen

    @cached_property
    def roles(self) -> set[Role]:
        return {role for role, _rank in self._ranked_roles.values()}

    @cached_property
    def _ranked_roles(self) -> dict[int, tuple[Role, int]]:
        """“Nothing” takes a column out of the names and groups. A status or a subject still does its work."""
        headed = {column: found for column in self.header.cells if (found := role_of(self.header[column]))}
        ranked = {
            column: (role, rank)
            for column, (role, rank, _part) in headed.items()
            if role not in _USES or not overruled(column, _USES[role], self.uses)
        }
        for rank, (column, use) in enumerate(self.uses.items()):
            if use == "group":
                is_team = column in headed and headed[column][0] == "team"
                ranked[column] = ("team" if is_team else "table", rank)
            elif use in NAME_USES:
                ranked[column] = (cast(Role, use), rank)
        return ranked

    @cached_property
    def _known(self) -> list[tuple[Role, int, int]]:
        """The role, the rank and the place of each known column that has anything in it."""
        return sorted(
            (*found, column) for column, found in self._ranked_roles.items() if column in self.filled
        )

    def label(self, column: int) -> str:
        """What a message calls a column."""
        heading = self.header[column]
        return quoted(heading) if heading else _("column {number}", number=column + 1)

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


def under_chosen_header(grid: Grid) -> Sheet | None:
    """The sheet under the row that the teacher has chosen as its header, if they have."""
    if grid.header_row is None:
        return None
    header = next((row for row in grid.rows if row.number == grid.header_row), NO_HEADER)
    return Sheet(grid, header, [row for row in grid.rows if row.number > grid.header_row])


def find_header(grid: Grid, needed: Collection[Role]) -> Sheet | None:
    """The sheet under the row with the most known headings, one of them `needed`. Titles are left above."""
    if chosen := under_chosen_header(grid):
        return chosen if not roles_in(chosen.header.texts).isdisjoint(needed) else None
    rows = grid.rows[:MOST_TITLES]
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
    best = max(found, key=lambda index: (found[index], len(set(rows[index].texts)) > 1))
    return Sheet(grid, rows[best], grid.rows[best + 1 :])


def column_called(sheet: Sheet, wanted: str) -> int:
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


def letter(column: int) -> str:
    """A column as a spreadsheet names it: A, B and on to AA."""
    laps, last = divmod(column, len(ascii_uppercase))
    return (letter(laps - 1) if laps else "") + ascii_uppercase[last]

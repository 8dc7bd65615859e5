"""Who a row is about."""

from collections.abc import Collection, Sequence

from truehue import limits
from truehue.game.records import Grouping
from truehue.game.seating import Guest
from truehue.reading.columns.header import Sheet
from truehue.reading.columns.name_columns import NameColumns
from truehue.reading.grid import Grid, Row, quoted
from truehue.reading.guarding import whole_label
from truehue.reading.uses import Uses
from truehue.text import as_name, distinct, listing
from truehue.words import _, number


class People:
    """The columns of a sheet that name somebody, and their table or team."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._names = NameColumns(sheet)
        self.groups = sheet.columns("table")[:1] + sheet.columns("team")[:1]
        self.uses: Uses = self._names.uses | dict.fromkeys(self.groups[:1], "group")
        self.columns: Collection[int] = {*self.uses, *sheet.columns("name"), *self.groups}

    def name(self, row: Row) -> str:
        return self._names.name(row)

    def group(self, row: Row) -> str:
        return whole_label(row.cells.get(self.groups[0], "")) if self.groups else ""

    def guest(self, row: Row) -> Guest:
        """The player in a row of results."""
        with self._sheet.grid.at(row):
            guest = Guest(as_name(self.name(row)), as_name(self.group(row)) or None)
        if not guest.name:
            raise self._sheet.grid.fault(
                _("The player's name is missing. Fill it in, or delete the row."), row
            )
        return guest

    def grouping(self) -> Grouping:
        if len(self.groups) > 1:
            table, team = (quoted(self._sheet.header[column]) for column in self.groups)
            raise self._sheet.grid.fault(
                _(
                    "A game has tables or teams, never both. Delete the column {table} or {team}.",
                    table=table,
                    team=team,
                )
            )
        if not self.groups:
            return "room"
        return "teams" if self._sheet.columns("team") else "tables"


def check_room(grid: Grid, row: Row, players: int) -> None:
    """Refuse the first player too many, so that the rest of a vast sheet need not be read."""
    if players > limits.PLAYERS:
        raise grid.fault(
            _(
                "A game can have at most {most} players, and here is one more. Use fewer.",
                most=number(limits.PLAYERS),
            ),
            row,
        )


def kept_apart(grid: Grid, guests: Sequence[Guest]) -> list[Guest]:
    """The guests with namesakes numbered, and a note if there are any."""
    with grid.at():
        limits.check_players(len(guests))
    names = distinct(guest.name for guest in guests)
    if numbered := [name for name, guest in zip(names, guests, strict=True) if name != guest.name]:
        grid.note(
            _(
                "Players with the same name were kept apart: {names}. "
                "If two of them are one person, correct the rows.",
                names=listing(numbered),
            )
        )
    return [Guest(name, guest.group) for name, guest in zip(names, guests, strict=True)]

"""Results with one player a row, as a form's responses have them."""

from truehue import limits
from truehue.errors import InputError
from truehue.game.records import Entry
from truehue.reading.columns.header import Sheet, letter
from truehue.reading.columns.people import People
from truehue.reading.grid import Row
from truehue.reading.results.answers import ColorNames
from truehue.reading.results.emails import latest, note_answered_again, own_addresses
from truehue.reading.results.played import Play, Played
from truehue.text import as_prompt
from truehue.words import _


def read_responses(sheet: Sheet, columns: list[int], colors: ColorNames) -> Played:
    grid, people = sheet.grid, People(sheet)
    prompts: dict[int, str | None] = {}
    for number, column in enumerate(columns, 1):
        if not sheet.header[column] and column not in grid.uses:
            raise grid.fault(
                _(
                    "Column {column} has colors, but no heading. Head it with its subject.",
                    column=letter(column),
                ),
                sheet.header,
            )
        with grid.at(sheet.header):
            prompts[number] = as_prompt(sheet.header[column]) or None
    with grid.at():
        limits.check_rounds(len(columns))
    rows = [row for row in sheet.rows if people.name(row) or _has_answers(row, columns, colors)]
    rows = _one_for_each_address(sheet, rows, columns, colors)
    with grid.at():
        limits.check_players(len(rows))
    plays = []
    for player, row in enumerate(rows):
        for number, column in enumerate(columns, 1):
            try:
                if cards := colors.cards(row[column]):
                    plays.append(Play(row, player, number, Entry(cards)))
            except InputError as error:
                fault = _("{fault} If this column is no round, delete it.", fault=error)
                raise grid.fault(fault, row, sheet.header[column]) from None
    return Played([people.guest(row) for row in rows], prompts, plays)


def _has_answers(row: Row, columns: list[int], colors: ColorNames) -> bool:
    return any(row[column] and not colors.is_no_answer(row[column]) for column in columns)


def _one_for_each_address(sheet: Sheet, rows: list[Row], columns: list[int], colors: ColorNames) -> list[Row]:
    """The last response stands in the place of the first. One that was sent empty takes nothing back."""
    if len(rows) > 5 * limits.PLAYERS:  # too many in any case
        return rows
    people = People(sheet)
    sent: dict[str | int, list[Row]] = {}
    addresses = own_addresses(sheet, rows, [people.name(row) for row in rows])
    for row, address in zip(rows, addresses, strict=True):
        sent.setdefault(address or row.number, []).append(row)
    kept, names, left_out = [], [], []
    for own in sent.values():
        answered = [row for row in own if _has_answers(row, columns, colors)]
        last = latest(answered or own)
        kept.append(last)
        if len(own) > 1:
            names.append(people.name(last))
            left_out += [row for row in own if row is not last]
    note_answered_again(sheet, names, left_out)
    return kept

"""Which layout a sheet of results has. The headings tell it, or else the cells."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Literal

from truehue import limits
from truehue.reading.columns.guessing import find_people
from truehue.reading.columns.header import Sheet
from truehue.reading.columns.people import People
from truehue.reading.grid import Grid, Row
from truehue.reading.results.answers import ColorNames, whole_number
from truehue.reading.results.round_columns import RoundColumns, round_columns

Layout = Literal["guesses", "cards", "responses"]

_LOOKED_AT = 5 * limits.PLAYERS  # rows, so that even the largest game shows a few rounds
_MOST_COLUMNS = 50


@dataclass(frozen=True)
class Results:
    """A sheet in which nothing was played counts as responses without rounds."""

    sheet: Sheet
    layout: Layout
    columns: RoundColumns


def find_players(grid: Grid, colors: ColorNames) -> Sheet | None:
    """The sheet of `find_people`, which must not take answers such as Azul and Rosa for names."""
    sheet = find_people(grid)
    if not sheet or not sheet.guessed:
        return sheet
    answers = set(round_columns(replace(sheet, guessed={}), colors, {}).rounds)
    rows = [
        Row(row.number, {column: "0" if column in answers else cell for column, cell in row.cells.items()})
        for row in sheet.rows[: limits.PLAYERS]
    ]
    again = find_people(replace(grid, rows=[sheet.header, *rows]))
    if not again or again.header != sheet.header:
        return sheet
    return replace(sheet, guessed=again.guessed, question=again.question)


def recognize(sheet: Sheet, colors: ColorNames) -> Results:
    only_colors_are_filled_in = sheet.columns("color") and not sheet.columns("guess", "votes")
    if {"guess", "votes"} <= sheet.roles and not only_colors_are_filled_in:
        return Results(sheet, "guesses", RoundColumns([]))
    headed_color, naming_the_round = sheet.columns("color"), sheet.columns("round", "prompt")
    if "color" in sheet.roles and naming_the_round:
        return Results(sheet, "cards", RoundColumns(headed_color))
    uses = sheet.grid.uses
    if "round" not in uses.values():
        guessed = round_columns(sheet, colors, {})
        if as_cards := _with_repeated_players(sheet, guessed):
            return as_cards
        if "color" in sheet.roles and len(headed_color) < 2 and set(guessed.rounds) <= set(headed_color):
            return Results(sheet, "cards", replace(guessed, rounds=headed_color, doubtful=[]))
        if len(guessed.rounds) == 1 and set(naming_the_round) - set(guessed.rounds):
            return Results(sheet, "cards", replace(guessed, doubtful=[]))
        if not set(sheet.columns("round")) <= set(guessed.rounds):
            return Results(sheet, "responses", RoundColumns([]))
        if not uses:
            return Results(sheet, "responses", guessed)
    return Results(sheet, "responses", round_columns(sheet, colors, uses))


def _with_repeated_players(sheet: Sheet, columns: RoundColumns) -> Results | None:
    """One card a row, under any headings: the names come round again, and one color changes with them."""
    rows, people = sheet.rows[:_LOOKED_AT], People(sheet)
    names = [people.name(row).casefold() for row in rows]
    players = len(set(names))
    if players < 2 or players > 0.7 * len(rows):
        return None
    changing = [column for column in columns.rounds if len(_pairs(names, rows, column)) > players]
    played = changing or columns.rounds
    if len(played) != 1:
        return None
    if not sheet.columns("round", "prompt"):
        others = sorted(sheet.filled - {*people.columns, *columns.rounds})[:_MOST_COLUMNS]
        headings: dict[str, int] = {}
        for column in others:
            if _names_the_round(names, rows, column):
                headings.setdefault(
                    "round" if all(whole_number(row[column]) for row in rows) else "subject", column
                )
        if not headings:
            return None
        cells = sheet.header.cells | {column: heading for heading, column in headings.items()}
        sheet = replace(sheet, header=Row(sheet.header.number, cells))
    fixed = [column for column in columns.rounds if column not in played]
    return Results(sheet, "cards", RoundColumns(played, [], sorted(columns.belongings + fixed)))


def _pairs(names: list[str], rows: list[Row], column: int) -> set[tuple[str, str]]:
    return {(name, row[column].casefold()) for name, row in zip(names, rows, strict=True)}


def _names_the_round(names: list[str], rows: list[Row], column: int) -> bool:
    """Most players have each of its cells, and hardly any have one twice."""
    cells = Counter(row[column].casefold() for row in rows)
    is_once_each = len(_pairs(names, rows, column)) > 0.9 * len(rows)
    is_no_time = not any(":" in cell and " " not in cell.rpartition(":")[2][:1] for cell in cells)
    return "" not in cells and is_once_each and is_no_time and len(rows) / len(cells) > len(set(names)) / 2

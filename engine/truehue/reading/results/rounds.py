"""Which round each row or column of a results sheet is, and its subject or question."""

import re
from collections.abc import Sequence
from functools import cache

from truehue import limits
from truehue.reading.columns.cells import whole_number
from truehue.reading.columns.header import Sheet, letter
from truehue.reading.grid import Row, quoted
from truehue.text import as_prompt, listing
from truehue.words import _, ngettext


def headings_as_rounds(sheet: Sheet, columns: Sequence[int]) -> dict[int, str | None]:
    """Each round's subject, where a round is a column."""
    prompts: dict[int, str | None] = {}
    for number, column in enumerate(columns, 1):
        if not sheet.header[column] and column not in sheet.grid.uses:
            fault = _(
                "Column {column} has colors, but no heading. Head it with its subject.", column=letter(column)
            )
            raise sheet.grid.fault(fault, sheet.header)
        with sheet.grid.at(sheet.header):
            prompts[number] = as_prompt(sheet.header[column]) or None
    with sheet.grid.at():
        limits.check_rounds(len(columns))
    return prompts


def read_rounds(sheet: Sheet, rows: list[Row]) -> tuple[dict[int, str | None], list[int]]:
    """Each round's subject or question, and which round each row is in."""
    numbers, subjects = sheet.column("round"), sheet.column("prompt")
    number_in = cache(lambda cell: whole_number(re.sub("(?i)^round ?", "", cell)))
    if subjects is None and not any(re.match(r"(?i)(round)?\W*\d", row[numbers]) for row in rows):
        numbers, subjects = None, numbers  # the column headed “round” holds the subjects
    first: dict[int, Row] = {}
    order: dict[str, int] = {}
    rounds = []
    for row in rows:
        subject = row[subjects].casefold()
        if numbers is not None:
            number = number_in(row[numbers])
        elif subject or subjects is None:
            number = order.setdefault(subject, len(order) + 1)
        else:
            number = None
        if not number:
            raise sheet.grid.fault(_no_round(row[numbers]), row)
        if number not in first or not first[number][subjects]:
            first[number] = row
        elif subject and subject != first[number][subjects].casefold():
            raise sheet.grid.fault(
                _(
                    "Round {round} is about {here} here, but {above} in row {row}. "
                    "Give each round one subject or question.",
                    round=number,
                    here=quoted(row[subjects]),
                    above=quoted(first[number][subjects]),
                    row=first[number].number,
                ),
                row,
            )
        rounds.append(number)
    with sheet.grid.at():
        limits.check_rounds(len(first))
    prompts = {}
    for number, row in sorted(first.items()):
        with sheet.grid.at(row):
            prompts[number] = as_prompt(row[subjects]) or None
    return prompts, rounds


def _no_round(cell: str) -> str:
    if cell:
        return _("{cell} cannot be a round. Write a whole number, 1 or more.", cell=quoted(cell))
    return _("The round is missing. Fill it in, in every row.")


def note_empty_rounds(sheet: Sheet, numbers: list[int]) -> None:
    if numbers:
        sheet.grid.note(
            ngettext(
                "Round {rounds} has nothing filled in, and was left out.",
                "Rounds {rounds} have nothing filled in, and were left out.",
                len(numbers),
                rounds=listing([str(number) for number in numbers]),
            )
        )

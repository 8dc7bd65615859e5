"""Results with one player a row, as a form's responses have them."""

from collections import Counter
from typing import Literal

from truehue import limits
from truehue.errors import InputError
from truehue.game.model import Entry
from truehue.rules.color_words import color_word
from truehue.sheets.answers import ColorNames
from truehue.sheets.columns import Sheet, letter
from truehue.sheets.grid import quoted
from truehue.sheets.people import People
from truehue.sheets.played import Play, Played
from truehue.text import as_prompt, listing
from truehue.words import _

_LOOKED_AT = 40  # how many different cells of a column are enough to judge it


def color_columns(sheet: Sheet, colors: ColorNames) -> tuple[list[int], list[int]]:
    """The columns of colors, and those that only may be. A heading says nothing: Time is a fine subject."""
    columns: dict[int, Counter[str]] = {}
    taken = People(sheet).columns
    for row in sheet.rows[: limits.PLAYERS + 1]:
        for column in row.cells.keys() - taken:
            if column in columns or len(columns) < 10 * limits.ROUNDS:
                columns.setdefault(column, Counter())[row[column]] += 1
    sure, doubtful, wordy = [], [], []
    for column, cells in sorted(columns.items()):
        kinds: Counter[str] = Counter()
        for cell, count in cells.most_common(_LOOKED_AT):
            kinds[_looks_like(cell, colors)] += count
        # A typo counts as a color here, so that it is refused instead of costing the round.
        has_colors = kinds["name"] or kinds["typo"]
        is_yes_or_no = {cell.upper() for cell in cells} <= {"Y", "N"}
        if has_colors and kinds["other"] <= kinds.total() / 2:
            sure.append(column)
        elif has_colors or (kinds["key"] and not is_yes_or_no):
            doubtful.append(column)
        elif not kinds["key"] and all(map(str.isalpha, cells)):
            wordy.append(column)
    # Single words in the midst of the rounds may be colors that we do not know.
    return sure, sorted(doubtful + [column for column in wordy if sure and sure[0] < column < sure[-1]])


def _looks_like(cell: str, colors: ColorNames) -> Literal["name", "key", "typo", "other"]:
    words = colors.words(cell[: 3 * limits.NAME_CHARACTERS])
    if any(colors.named(word) is not None for word in words):
        return "name"
    if all(colors.find(word) is not None for word in words):
        return "key"
    if cell.count(" ") > 2 or "@" in cell or len(cell) > 40:
        return "other"
    close = color_word(cell, colors.palette) or any(colors.nearest(word, 0.8) for word in words)
    return "typo" if close else "other"


def read_responses(sheet: Sheet, columns: list[int], doubtful: list[int], colors: ColorNames) -> Played:
    grid, people = sheet.grid, People(sheet)
    prompts: dict[int, str | None] = {}
    for number, column in enumerate(columns, 1):
        if not sheet.header[column]:
            raise grid.fault(
                _(
                    "Column {column} has colors, but no heading. Head it with its subject.",
                    column=letter(column),
                ),
                sheet.header,
            )
        with grid.at(sheet.header):
            prompts[number] = as_prompt(sheet.header[column])
    rows = [row for row in sheet.rows if people.name(row) or not row.cells.keys().isdisjoint(columns)]
    with grid.at():
        limits.check_rounds(len(columns))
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
    if doubtful:
        headings = listing([quoted(sheet.header[column] or letter(column)) for column in doubtful], 200)
        grid.note(
            _(
                "Passed over, as too few cells name a color: {headings}. Write a round's colors by name.",
                headings=headings,
            )
        )
    return Played([people.guest(row) for row in rows], prompts, plays)

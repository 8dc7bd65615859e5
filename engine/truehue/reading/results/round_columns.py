"""Which columns of a sheet hold the answers to a round."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

from truehue import limits, vocabulary
from truehue.reading.colors import ColorNames
from truehue.reading.columns.header import Sheet, letter
from truehue.reading.columns.people import People
from truehue.reading.grid import quoted
from truehue.reading.uses import Uses
from truehue.rules.color_words import color_word
from truehue.text import listing, plain
from truehue.words import _

_LOOKED_AT = 40  # how many different cells of a column are enough to judge it
_MOST_HOUSES = 6


@dataclass(frozen=True)
class RoundColumns:
    rounds: list[int]
    doubtful: list[int] = field(default_factory=list)  # too few of their cells are colors
    belongings: list[int] = field(default_factory=list)  # such as a school's houses

    def note_passed_over(self, sheet: Sheet) -> None:
        if self.doubtful:
            sheet.grid.note(
                _(
                    "Passed over, as too few cells name a color: {headings}. Write a round's colors by name.",
                    headings=_headings(sheet, self.doubtful),
                )
            )
        if self.belongings:
            sheet.grid.note(
                _(
                    "Passed over, as the colors look like houses or teams, not answers: {headings}. "
                    "If one is a round, choose that under Open a file, or give it a longer heading.",
                    headings=_headings(sheet, self.belongings),
                )
            )


def _headings(sheet: Sheet, columns: list[int]) -> str:
    return listing([quoted(sheet.header[column] or letter(column)) for column in columns], 200)


def round_columns(sheet: Sheet, colors: ColorNames, uses: Uses) -> RoundColumns:
    """The cells decide, since Time is a fine subject. What the teacher chose beats them."""
    sure, doubtful = _color_columns(sheet, colors)
    belongings = _belongings(sheet, sure, colors)
    guessed = [column for column in sure if column not in belongings and column not in uses]
    chosen = [column for column, use in uses.items() if use == "round" and column in sheet.filled]
    return RoundColumns(
        sorted(guessed + chosen),
        [column for column in doubtful if column not in uses],
        [column for column in belongings if column not in uses],
    )


def _color_columns(sheet: Sheet, colors: ColorNames) -> tuple[list[int], list[int]]:
    """The columns of colors, and those that only may be."""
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
            kinds[looks_like(cell, colors)] += count
        del kinds["no answer"]
        # A typo counts as a color here, so that it is refused instead of costing the round.
        has_colors = kinds["name"] or kinds["typo"]
        is_yes_or_no = {cell.upper() for cell in cells if not colors.is_no_answer(cell)} <= {"Y", "N"}
        if has_colors and kinds["other"] <= kinds.total() / 2:
            sure.append(column)
        elif has_colors or (kinds["key"] and not is_yes_or_no):
            doubtful.append(column)
        elif kinds["other"] and not kinds["key"] and all(map(str.isalpha, cells)):
            wordy.append(column)
    # Single words among the rounds, or right after them, may be colors that we do not know.
    return sure, sorted(doubtful + [column for column in wordy if sure and sure[0] < column <= sure[-1] + 1])


def looks_like(cell: str, colors: ColorNames) -> Literal["name", "key", "typo", "no answer", "other"]:
    if not (words := colors.words(cell[: 3 * limits.NAME_CHARACTERS])):
        return "no answer"
    is_a_name = (colors.named(word) is not None or colors.shown(word) is not None for word in words)
    if any(is_a_name) and not colors.is_everyday_word(cell):
        return "name"
    if all(colors.find(word) is not None for word in words):
        return "key"
    if cell.count(" ") > 2 or "@" in cell or len(cell) > 40:
        return "other"
    close = color_word(cell, colors.palette) or any(colors.looks_misspelled(word) for word in words)
    return "typo" if close else "other"


def _belongings(sheet: Sheet, columns: list[int], colors: ColorNames) -> list[int]:
    """Of the columns of colors, those that were settled before the game. A lone one is always a round."""
    if len(columns) < 2 or sheet.grid.is_export:
        return []
    rows = sheet.rows[: limits.PLAYERS + 1]
    cells = {column: [plain(row[column]) or row[column] for row in rows] for column in columns}
    found = [
        column
        for column in columns
        if vocabulary.says("belonging_heading", sheet.header[column]) or _are_labels(cells[column], colors)
    ]
    # Such a column stands before the rounds or after them, so the search goes in from both ends.
    for from_one_end in (columns, columns[::-1]):
        for column in (column for column in from_one_end if column not in found):
            has_few = len(set(cells[column])) <= _MOST_HOUSES
            if not (has_few and vocabulary.says("belonging", sheet.header[column])):
                break
            found.append(column)
    return sorted(found) if len(found) < len(columns) else []


def _are_labels(cells: list[str], colors: ColorNames) -> bool:
    """As “Red House” and “Blue House” are, or “4 Green”, or “Ms Brown”."""

    def is_label(cell: str) -> bool:
        words = re.findall(r"\d+|[^\d ]+", cell)
        others = [word for word in words if colors.spelled(word) is None]
        are_units = all(vocabulary.says("beside_a_label", word) for word in others)
        return 0 < len(others) < len(words) and are_units and colors.named(cell) is None

    return all(is_label(cell) for cell in set(cells) if cell)

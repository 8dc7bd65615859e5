"""A show of hands as a sheet: a row for each color in each round, with its count."""

from truehue import limits
from truehue.errors import InputError
from truehue.game.model import Game
from truehue.game.records import Round, Settings
from truehue.game.setup import with_way
from truehue.reading.colors import ColorNames, usual_colors
from truehue.reading.columns.cells import whole_number
from truehue.reading.columns.header import NAMES, Sheet, find_header
from truehue.reading.grid import Grid, Row, quoted
from truehue.reading.headings import Role
from truehue.reading.no_answers import is_no_answer
from truehue.reading.results import extras
from truehue.reading.results.rounds import note_empty_rounds, read_rounds
from truehue.rules.palette import Palette
from truehue.words import _, number

_NEEDED: tuple[Role, ...] = ("count",)


def find_hands(grid: Grid) -> Sheet | None:
    """The sheet, if it has counts of colors and no players."""
    sheet = find_header(grid, _NEEDED)
    return sheet if sheet and "color" in sheet.roles and not sheet.columns(*NAMES) else None


def read_hands(sheet: Sheet, given: Palette | None) -> Game:
    rows = [row for row in sheet.rows if row.cells != sheet.header.cells]
    colors = ColorNames(given or extras.read_own_palette(sheet, sheet.columns("color"), usual_colors()))
    prompts, numbers = read_rounds(sheet, rows)
    hands: dict[int, dict[int, int]] = {round: {} for round in prompts}
    first_rows: dict[tuple[int, int], Row] = {}
    color_column, count_column = sheet.column("color"), sheet.column("count")
    for row, round in zip(rows, numbers, strict=True):
        with sheet.grid.at(row):
            if (count := _count(row[count_column])) and not colors.is_no_answer(row[color_column]):
                color = _color(row[color_column], colors)
                if (first := first_rows.setdefault((round, color), row)) is not row:
                    raise _repeated(round, colors.palette[color].name, first)
                hands[round][color] = count
    rounds = {round: Round(round, prompts[round], hands=hands[round]) for round in prompts if hands[round]}
    if not rounds:
        raise sheet.grid.fault(_("No hand is counted: every count is empty or 0. Fill them in."))
    note_empty_rounds(sheet, [round for round in prompts if round not in rounds])
    settings, removed = (
        with_way("colorful", Settings(), "hands"),
        extras.read_removed(sheet, colors, strict=not given),
    )
    return Game("colorful", colors.palette, settings, all_rounds=rounds, removed=removed)


def _count(cell: str) -> int:
    count = 0 if not cell or is_no_answer(cell) else whole_number(cell)
    if count is None or count > limits.HANDS:
        raise InputError(
            _(
                "{cell} cannot be a count. Write a whole number from 0 to {most}.",
                cell=quoted(cell),
                most=number(limits.HANDS),
            )
        )
    return count


def _color(cell: str, colors: ColorNames) -> int:
    cards = colors.cards(cell)
    if len(cards) != 1:
        raise InputError(_("A count is for one color. Give this row one."))
    return cards[0]


def _repeated(round: int, color: str, first: Row) -> InputError:
    return InputError(
        _(
            "Round {round} has {color} here and in row {row}. Add them up in one row.",
            round=round,
            color=color,
            row=first.number,
        )
    )

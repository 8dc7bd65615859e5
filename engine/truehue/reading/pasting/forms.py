"""A form's responses as messages, each with the round that its column is for."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from truehue import limits
from truehue.game.model import Game
from truehue.reading.columns.header import NAMES, Sheet, find_header, letter
from truehue.reading.columns.people import People
from truehue.reading.grid import Grid, Row, Source, quoted, read_grid
from truehue.reading.headings import Role, plain, role_of
from truehue.reading.pasting.chat import Message
from truehue.reading.pasting.colors import ColorReader
from truehue.reading.pasting.stamps import without_stamp
from truehue.reading.results.answers import whole_number
from truehue.reading.results.recognizing import find_players
from truehue.reading.results.round_columns import RoundColumns, round_columns
from truehue.reading.results.surveys import one_table
from truehue.text import listing
from truehue.words import _

WHO: tuple[Role, ...] = (*NAMES, "email")
_LONGEST_CELL = 1_000


@dataclass(frozen=True)
class Transcript:
    """What was pasted. `subjects` are a form's headings, for rounds that have no subject yet."""

    messages: list[Message]
    notes: list[str] = field(default_factory=list)
    subjects: Mapping[int, str] = field(default_factory=dict)


def read_form(source: Source, game: Game, colors: ColorReader) -> Transcript:
    def has_answers(grid: Grid) -> bool:
        sheet = _find_responses(one_table(grid, colors.names), colors)
        return bool(sheet and _questions(sheet, game, colors))

    grid = one_table(read_grid(source, has_answers), colors.names)
    if not (sheet := _find_responses(grid, colors)):
        raise grid.fault(_("No column has the players' names. Head one “player” or “name”."))
    if not (columns := _questions(sheet, game, colors)):
        raise grid.fault(_("No column has this game’s colors. Copy the responses with their headings."))
    if naming_the_round := [column for column in sheet.columns("round", "prompt") if column not in columns]:
        return Transcript(_a_round_a_row(sheet, columns, naming_the_round[0], game), grid.notes)
    belongings = round_columns(sheet, colors.names, {}).belongings
    RoundColumns(columns, [], [column for column in belongings if column not in columns]).note_passed_over(
        sheet
    )
    rounds = _rounds_of(sheet, columns, game)
    subjects = {
        number: sheet.header[column][: limits.PROMPT_CHARACTERS]
        for column, number in rounds.items()
        if number and not game.rounds[number].prompt and _is_a_subject(sheet.header[column])
    }
    people = People(sheet)
    messages = [
        Message(name, row[column][:_LONGEST_CELL], minute, number)
        for row in sheet.rows
        for name, minute in [(_name(sheet, people, row), _minute(row))]
        for column, number in rounds.items()
        if row[column] and not colors.names.is_no_answer(row[column])
    ]
    return Transcript(messages, grid.notes, subjects)


def _find_responses(grid: Grid, colors: ColorReader) -> Sheet | None:
    """An address will do for a name here, since it is only matched with the game's players."""
    sheet = find_players(grid, colors.names)
    return sheet if sheet and not sheet.question else find_header(grid, WHO)


def _questions(sheet: Sheet, game: Game, colors: ColorReader) -> list[int]:
    """The columns of answers. One that nobody has answered yet keeps its place in the order."""
    found = round_columns(sheet, colors.names, {})
    others = sheet.header.cells.keys() - {*People(sheet).columns, *sheet.columns("email")}

    def is_answered(column: int) -> bool:
        cells = [row[column][:_LONGEST_CELL] for row in sheet.rows[:50] if row[column]]
        cells = [cell for cell in cells if not colors.names.is_no_answer(cell)]
        is_yes_or_no = {cell.upper() for cell in cells} <= {"Y", "N"}
        return not is_yes_or_no and 2 * sum(not colors.meaning(cell).doubt for cell in cells) > len(cells)

    looked_at = sorted(others)[: 10 * limits.ROUNDS]
    columns = {*found.rounds, *filter(is_answered, looked_at)} - {*found.belongings}
    columns |= {
        column for column in found.doubtful + found.belongings if round_about(game, sheet.header[column])
    }
    # An export lists the colors that are not anybody's answer too.
    columns -= set(sheet.columns("palette", "removed", "key")) if sheet.columns("color") else set()
    first, last = min(columns, default=0), max(columns, default=0)
    return sorted(
        columns
        | {column for column in others - sheet.filled if first < column < last and _is_asked(sheet, column)}
    )


def _is_asked(sheet: Sheet, column: int) -> bool:
    """Microsoft's quizzes put a Points and a Feedback column after each question."""
    return not sheet.header[column].startswith(("Points - ", "Feedback - "))


def round_about(game: Game, heading: str) -> int | None:
    """The round whose subject is in a heading such as “What color is Monday?”, the longest if several are."""
    words = f" {plain(heading)} "
    subjects = {number: plain(round.prompt or "") for number, round in game.rounds.items()}
    fitting = [number for number, subject in subjects.items() if subject and f" {subject} " in words]
    return max(fitting, key=lambda number: len(subjects[number]), default=None)


def _is_a_subject(heading: str) -> bool:
    """As against “Question 2” or “Your color”."""
    words = plain(heading).rstrip("0123456789 ")
    return len(words) > 1 and words != "answer" and not role_of(words)


def _rounds_of(sheet: Sheet, columns: list[int], game: Game) -> dict[int, int | None]:
    """By subject, and the rest in order. A lone question has no round: it is read like a chat."""
    rounds: dict[int, int | None] = {}
    for column in columns:
        number = round_about(game, sheet.header[column])
        if number and number not in rounds.values():
            rounds[column] = number
    if len(columns) == 1:
        return rounds or {columns[0]: None}
    free = [number for number in game.rounds if number not in rounds.values()]
    unmatched = [column for column in columns if column not in rounds]
    headings = [quoted(sheet.header[column] or letter(column)) for column in unmatched]
    placed = [
        _("{heading} is round {round}", heading=heading, round=number)
        for heading, number in zip(headings, free, strict=False)
    ]
    if placed:
        sheet.grid.note(_("Taken in order: {columns}.", columns=listing(placed, 300)))
    if left := headings[len(free) :]:
        sheet.grid.note(
            _(
                "The game has no round left for {headings}. Add rounds under Change.",
                headings=listing(left, 200),
            )
        )
    return rounds | dict(zip(unmatched, free, strict=False))


def _a_round_a_row(sheet: Sheet, columns: list[int], naming_the_round: int, game: Game) -> list[Message]:
    people, messages = People(sheet), []
    for row in sheet.rows:
        cell = row[naming_the_round]
        if answer := " + ".join(filter(None, (row[column] for column in columns))):
            number = whole_number(cell) or round_about(game, cell)
            if number not in game.rounds:
                fault = _(
                    "{cell} is no round of this game. Correct it, or delete the row.", cell=quoted(cell)
                )
                raise sheet.grid.fault(fault, row)
            messages.append(Message(_name(sheet, people, row), answer[:_LONGEST_CELL], round=number))
    return messages


def _name(sheet: Sheet, people: People, row: Row) -> str:
    emails = (row[column] for column in sheet.columns("email") if "@" in row[column])
    return (people.name(row) or next(emails, ""))[: limits.NAME_CHARACTERS]


def _minute(row: Row) -> str:
    return next((minute for cell in row.texts[:3] if (minute := without_stamp(cell)[1])), "")

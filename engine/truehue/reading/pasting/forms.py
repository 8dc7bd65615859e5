"""A form's answers, as Open a file reads them, placed in the rounds of the game that is being played."""

from collections import Counter
from dataclasses import replace

from truehue import limits
from truehue.game.model import Game
from truehue.reading.columns.header import Sheet, find_header, letter
from truehue.reading.columns.people import People
from truehue.reading.grid import Row, Source, quoted
from truehue.reading.headings import role_of
from truehue.reading.pasting.lines import BEFORE_THE_GAME, Line, Said, Transcript
from truehue.reading.pasting.meaning import ColorReader
from truehue.reading.pasting.stamps import without_stamp
from truehue.reading.results.answers import Answers, read_answers
from truehue.reading.results.recognizing import ResultsTable, find_players, results_grid, results_table
from truehue.reading.results.respondents import in_time_order
from truehue.reading.uses import Use
from truehue.text import listing, plain
from truehue.words import _

_LONGEST_CELL = 1_000


def read_form(source: Source, game: Game, current: int, colors: ColorReader) -> Transcript:
    table = _table(source, game, colors)
    table, earlier = _without_earlier_rounds(table, game, current, colors)
    sheet, read = table.sheet, read_answers(table, colors.names)
    rounds, by_order = _rounds_of(table, read, game, current)
    order = {sheet.rows[index].number: place for place, index in enumerate(in_time_order(sheet.rows))}
    people, seen, lines = People(sheet), Counter(game.pasted_lines), []
    for answer in sorted(read.answers, key=lambda answer: order[answer.row.number]):
        if answer.round in rounds and colors.names.words(answer.text) and answer.text:
            said, number = _said(people, answer.row, answer.text), rounds[answer.round]
            is_old = seen[said.digest, number] > 0
            seen[said.digest, number] -= 1
            speaker = read.guests[answer.player].name
            lines.append(Line(said, speaker, colors.of_a_cell(said.text), number, is_old, is_certain=True))
    subjects = {
        rounds[own]: subject
        for own, subject in read.prompts.items()
        if own in rounds and subject and _is_a_subject(subject) and not game.rounds[rounds[own]].prompt
    }
    subjects = subjects if len(read.prompts) > 1 else {}
    names = [guest.name for guest in read.guests]
    return Transcript([*earlier, *lines], sheet.grid.notes, subjects, names, frozenset(by_order))


def _table(source: Source, game: Game, colors: ColorReader) -> ResultsTable:
    """The form's table. The game helps: its subjects head rounds, and its players are known by address."""
    grid = results_grid(source, colors.names)
    sheet, known = find_players(grid, colors.names), dict[int, Use]()
    if (not sheet or sheet.question) and (sheet := find_header(grid, ["email"])):
        known = dict.fromkeys(sheet.columns("email")[:1], "name")
    if sheet and not sheet.columns("round", "prompt"):
        others = sheet.filled - {*People(sheet).columns, *known}
        known |= {column: "round" for column in others if round_about(game, sheet.header[column])}
    table = results_table(replace(grid, uses={**known, **grid.uses}), colors.names)
    if table.layout == "guesses":
        raise grid.fault(_("No column has this game’s colors. Copy the responses with their headings."))
    return replace(table, sheet=_without_nameless(table.sheet))


def _without_nameless(sheet: Sheet) -> Sheet:
    """Leave out the rows that have no name, since the room cannot wait for the form to be corrected."""
    people = People(sheet)
    if nameless := [str(row.number) for row in sheet.rows if not people.name(row)]:
        sheet.grid.note(_("Left out, for want of a name: row {rows}.", rows=listing(nameless)))
    return replace(sheet, rows=[row for row in sheet.rows if people.name(row)])


def _without_earlier_rounds(
    table: ResultsTable, game: Game, current: int, colors: ColorReader
) -> tuple[ResultsTable, list[Line]]:
    """Take out the rows that other rounds have had, where one question is asked in every round."""
    sheet, columns = table.sheet, table.columns.rounds
    if len(columns) != 1 or sheet.columns("round", "prompt") or round_about(game, sheet.header[columns[0]]):
        return table, []
    seen = Counter(digest for digest, number in game.pasted_lines if number != current)
    people, earlier = People(sheet), {}
    for row in (sheet.rows[index] for index in in_time_order(sheet.rows)):
        said = _said(people, row, row[columns[0]])
        if seen[said.digest] > 0:
            seen[said.digest] -= 1
            earlier[row.number] = Line(
                said, said.name, colors.of_a_cell(said.text), BEFORE_THE_GAME, is_old=True
            )
    rows = [row for row in sheet.rows if row.number not in earlier]
    # With one question, a row is a response, even under a heading like “Your color”.
    return replace(table, sheet=replace(sheet, rows=rows), layout="responses"), list(earlier.values())


def _said(people: People, row: Row, text: str) -> Said:
    minute = next((minute for cell in row.texts[:3] if (minute := without_stamp(cell)[1])), "")
    return Said(people.name(row), text[:_LONGEST_CELL], minute)


def _rounds_of(
    table: ResultsTable, read: Answers, game: Game, current: int
) -> tuple[dict[int, int], set[int]]:
    """The game's round for each of the form's: by number, by subject or in order; and those in order."""
    sheet = table.sheet
    if (
        table.layout == "cards"
        and sheet.columns("round")
        and not _is_a_subject(sheet.rows[0][sheet.column("round")])
    ):
        if stray := next((answer for answer in read.answers if answer.round not in game.rounds), None):
            cell = quoted(str(stray.round))
            fault = _("{cell} is no round of this game. Correct it, or delete the row.", cell=cell)
            raise sheet.grid.fault(fault, stray.row)
        return {number: number for number in read.prompts}, set()
    rounds: dict[int, int] = {}
    for own, subject in read.prompts.items():
        if (number := round_about(game, subject or "")) and number not in rounds.values():
            rounds[own] = number
    if len(read.prompts) == 1:
        return rounds or dict.fromkeys(read.prompts, current), set()
    free = [number for number in game.rounds if number not in rounds.values()]
    questions = [(own, heading) for own, heading in _questions(table, read) if own not in rounds]
    placed = list(zip(questions, free, strict=False))
    if taken := [
        _("{heading} is round {round}", heading=heading, round=n) for (own, heading), n in placed if own
    ]:
        sheet.grid.note(_("Taken in order: {columns}.", columns=listing(taken, 300)))
    if left := [heading for own, heading in questions[len(free) :] if own]:
        headings = listing(left, 200)
        sheet.grid.note(
            _("The game has no round left for {headings}. Add rounds under Change.", headings=headings)
        )
    in_order = {own: number for (own, _heading), number in placed if own}
    return rounds | in_order, set(in_order.values())


def _questions(table: ResultsTable, read: Answers) -> list[tuple[int | None, str]]:
    """The form's rounds with their headings. A question with no color yet keeps its place."""
    if table.layout == "cards":
        return [(own, quoted(subject or str(own))) for own, subject in read.prompts.items()]
    sheet, columns = table.sheet, table.columns.rounds
    unanswered = {*table.columns.doubtful, *(sheet.header.cells.keys() - sheet.filled)}
    # Microsoft's quizzes put these two after each question.
    asked = (each for each in unanswered if not sheet.header[each].startswith(("Points - ", "Feedback - ")))
    between = [column for column in asked if columns[0] < column < columns[-1]]
    return [
        (
            columns.index(column) + 1 if column in columns else None,
            quoted(sheet.header[column] or letter(column)),
        )
        for column in sorted([*columns, *between])
    ]


def round_about(game: Game, heading: str) -> int | None:
    """The round whose subject is in a heading such as “What color is Monday?”, the longest if several are."""
    words = f" {plain(heading)} "
    subjects = {number: plain(round.prompt or "") for number, round in game.rounds.items()}
    fitting = [number for number, subject in subjects.items() if subject and f" {subject} " in words]
    return max(fitting, key=lambda number: len(subjects[number]), default=None)


def _is_a_subject(heading: str) -> bool:
    """Whether a heading says what is asked, as “Question 2” and “Your color” do not."""
    words = plain(heading[: limits.PROMPT_CHARACTERS]).rstrip("0123456789 ")
    return len(words) > 1 and words != "answer" and not role_of(words)

"""Zoom's poll report, which has a summary and then a section for each poll, as one card a row."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from truehue import limits
from truehue.sheets.answers import ColorNames
from truehue.sheets.grid import Grid, Row, quoted
from truehue.sheets.headings import plain
from truehue.sheets.round_columns import looks_like
from truehue.sheets.tabs import MOST_ROWS
from truehue.text import listing
from truehue.words import _

_HEADINGS = ("name", "email", "time", "subject", "color")
_SUBJECT, _COLOR = _HEADINGS.index("subject"), _HEADINGS.index("color")
_NO_QUESTIONS = {"collected from", "topic name", "meeting webinar id"}
_LONGEST_SUMMARY = 50 + limits.ROUNDS  # it lists the polls


def poll_table(grid: Grid, colors: ColorNames) -> Grid | None:
    header = next(filter(_heads_a_poll, grid.rows[:_LONGEST_SUMMARY]), None)
    if header is None:
        return None
    answers: list[Row] = []
    for answer in _answers(grid.rows[grid.rows.index(header) :]):
        answers.append(answer)
        if len(answers) > MOST_ROWS:
            raise grid.fault(_("This report has too many answers for one game. Keep only those that matter."))
    others = _other_questions(answers, colors)
    kept = [answer for answer in answers if answer[_SUBJECT] not in others]
    if not kept:
        return None
    table = replace(
        grid, rows=[Row(header.number, dict(enumerate(_HEADINGS))), *kept], notes=[*grid.notes], uses={}
    )
    if others:
        questions = listing([quoted(question) for question in others], 200)
        table.note(_("Passed over, as too few answers name a color: {questions}.", questions=questions))
    return table


def _heads_a_poll(row: Row) -> bool:
    return "User Name" in row.cells.values() and _column(row, "submitted date") is not None


def _column(header: Row, words: str) -> int | None:
    return next((column for column in header.cells if words in header[column].casefold()), None)


def _answers(rows: list[Row]) -> Iterator[Row]:
    """Each answer in a row of its own. Titles between the sections have no time, and are left out."""
    for row in rows:
        if _heads_a_poll(row):
            name, email, time = (_column(row, words) for words in ("user name", "email", "submitted date"))
            asked = {column: row.cells[column] for column in row.cells if column > (time or 0)}
            questions = {column: text for column, text in asked.items() if plain(text) not in _NO_QUESTIONS}
            is_in_pairs = {plain(text) for text in questions.values()} <= {"question", "answer"}
        elif row[time]:
            if is_in_pairs:  # a question, its answer, the next question, and so on
                columns = range(min(questions, default=(time or 0) + 1), max(row.cells) + 1, 2)
                pairs = [(row[column], row[column + 1]) for column in columns if row[column]]
            else:
                pairs = [(question, row[column]) for column, question in questions.items()]
            for pair in pairs:
                cells = (row[name], row[email], row[time], *pair)
                yield Row(row.number, {column: cell for column, cell in enumerate(cells) if cell})


def _other_questions(answers: list[Row], colors: ColorNames) -> dict[str, None]:
    """Such as “Can you hear me?”"""
    kinds: dict[str, Counter[str]] = {}
    for (question, cell), count in Counter((row[_SUBJECT], row[_COLOR]) for row in answers).items():
        seen = kinds.setdefault(question, Counter())
        if cell and seen.total() < limits.PLAYERS and len(kinds) <= 10 * limits.ROUNDS:
            seen[looks_like(cell, colors)] += count
    return {
        question: None
        for question, seen in kinds.items()
        if seen["other"] > seen["name"] + seen["typo"] + seen["key"]
    }

"""Zoom's poll report, which has a summary and then a section for each poll, as one card a row."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from truehue import limits
from truehue.reading.colors import ColorNames
from truehue.reading.formats.tabs import MOST_ROWS
from truehue.reading.grid import Grid, Row, quoted
from truehue.reading.results.round_columns import looks_like
from truehue.text import listing, plain
from truehue.words import _

_HEADINGS = ("name", "email", "time", "subject", "color")
_SUBJECT, _COLOR = _HEADINGS.index("subject"), _HEADINGS.index("color")
_NO_QUESTIONS = {"", "collected from", "topic name", "meeting webinar id"}
_LONGEST_SUMMARY = 50 + limits.ROUNDS  # it lists the polls


def poll_table(grid: Grid, colors: ColorNames) -> Grid | None:
    header = next(filter(_heads_a_poll, grid.rows[:_LONGEST_SUMMARY]), None)
    if header is None:
        return None
    answers: list[Row] = []
    for answer in _answers(header, grid.rows[grid.rows.index(header) + 1 :]):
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
    has_names = any(cell.casefold() == "user name" for cell in row.cells.values())
    return has_names and _column(row, "submitted date") is not None


def _column(header: Row, words: str) -> int | None:
    return next((column for column in header.cells if words in header[column].casefold()), None)


class _Poll:
    """The columns of one section. Its questions are headings, or each stands beside its answer."""

    def __init__(self, header: Row) -> None:
        self._header = header
        self._who = [_column(header, words) for words in ("user name", "email", "submitted date")]
        headings = {column: plain(header[column]) for column in header.cells if column not in self._who}
        self._questions = [column for column in headings if headings[column] == "question"]
        self._answers = [column for column in headings if headings[column] == "answer"]
        asked = [column for column in headings if headings[column] not in _NO_QUESTIONS]
        self._asked = [] if self._questions and self._answers else asked

    def answers(self, row: Row) -> Iterator[Row]:
        who = [row[column] for column in self._who]
        name, _email, time = who
        if len(row.cells) < 3 and not (name and time):  # the title of the next section
            return
        for pair in self._pairs(row):
            yield Row(row.number, {column: cell for column, cell in enumerate([*who, *pair]) if cell})

    def _pairs(self, row: Row) -> list[tuple[str, str]]:
        if self._asked:
            return [(self._header.cells[column], row[column]) for column in self._asked]
        unheaded = range(max(self._header.cells) + 1, max(row.cells) + 1, 2)
        columns = [
            *zip(self._questions, self._answers, strict=False),
            *((each, each + 1) for each in unheaded),
        ]
        return [(row.cells[question], row[answer]) for question, answer in columns if question in row.cells]


def _answers(header: Row, rows: list[Row]) -> Iterator[Row]:
    poll = _Poll(header)
    for row in rows:
        if _heads_a_poll(row):
            poll = _Poll(row)
        else:
            yield from poll.answers(row)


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

"""A survey's export with its several header rows as one, and a poll's report as one table."""

import re
from dataclasses import replace
from itertools import pairwise

from truehue.reading.colors import ColorNames, joined
from truehue.reading.columns.header import MOST_TITLES, NAMES
from truehue.reading.grid import Grid, Row
from truehue.reading.headings import roles_in
from truehue.reading.results.poll_reports import poll_table
from truehue.reading.results.round_columns import looks_like
from truehue.text import plain

_LOOKED_AT = 50  # rows
# SurveyMonkey puts these under a question that has no parts.
_KINDS_OF_QUESTION = {"response", "open ended response"}


def one_table(grid: Grid, colors: ColorNames) -> Grid:
    """The grid with a single header row. Every row keeps its number."""
    if grid.is_export or grid.header_row is not None:
        return grid
    if polls := poll_table(grid, colors):
        return polls
    rows = grid.rows
    for index, (row, below) in enumerate(pairwise(rows[:MOST_TITLES])):
        answers = rows[index + 2 :]
        if _has_import_ids(below):
            return replace(grid, rows=[_without_suffixes(row), *answers])
        if _is_qualtrics_header(row, below):
            answers = answers[1:] if answers and _has_import_ids(answers[0]) else answers
            return replace(grid, rows=[_without_suffixes(below), *answers])
        if _is_surveymonkey_header(row, below) or _is_second_header(row, below, answers[:_LOOKED_AT], colors):
            return replace(grid, rows=_under_both(row, below, answers, colors))
    return grid


def _has_import_ids(row: Row) -> bool:
    return row.texts[0].startswith("{") and "ImportId" in row.texts[0]


def _is_qualtrics_header(codes: Row, questions: Row) -> bool:
    pairs = {(cell, questions[column]) for column, cell in codes.cells.items()}
    return not pairs.isdisjoint(
        {("StartDate", "Start Date"), ("ResponseId", "Response ID"), ("V1", "ResponseID")}
    )


def _without_suffixes(header: Row) -> Row:
    cells = {column: cell.removesuffix(" - Selected Choice") for column, cell in header.cells.items()}
    return Row(header.number, cells)


def _is_surveymonkey_header(top: Row, below: Row) -> bool:
    first = min(top.cells)
    if re.fullmatch("respondent ?id", plain(top[first][:100])) and below[first] in ("", top[first]):
        return True
    return len(top.cells) > 1 and "Open-Ended Response" in below.texts


def _is_second_header(top: Row, below: Row, answers: list[Row], colors: ColorNames) -> bool:
    """Under “Name, Round 1, Round 2” stand no name and no answers, but the subjects."""
    roles = roles_in(top.texts[:1000])
    if roles.isdisjoint(NAMES) or roles & {"guess", "votes", "prompt"} or len(below.cells) > 1000:
        return False
    new = [column for column in below.cells if below[column] != top[column]]
    return bool(new) and all(
        roles_in([top[column]]).isdisjoint(NAMES)
        and colors.words(below[column])
        and colors.find(colors.words(below[column])[0]) is None
        and not colors.looks_misspelled(below[column])
        and any(looks_like(row[column], colors) == "name" for row in answers)
        for column in new
    )


def _under_both(top: Row, below: Row, answers: list[Row], colors: ColorNames) -> list[Row]:
    """The lower heading is the closer one, unless it is a kind of question or a color to tick."""
    headings = dict(top.cells)
    ticked_for: dict[int, int] = {}  # for each column of one color to tick, its question's column
    question = 0
    for column in sorted(top.cells.keys() | below.cells.keys()):
        if top[column] and top[column] != top[question]:
            question = column
        part = below[column]
        if not part or plain(part) in _KINDS_OF_QUESTION:
            continue
        if colors.find(part) is not None and all(row[column] in ("", part) for row in answers[:_LOOKED_AT]):
            ticked_for[column] = question
        else:
            headings[column] = below.cells[column]
    header = {
        column: headings[column] for column in sorted(headings) if ticked_for.get(column, column) == column
    }
    return [Row(top.number, header), *(_ticks_together(row, ticked_for) for row in answers)]


def _ticks_together(row: Row, ticked_for: dict[int, int]) -> Row:
    cells: dict[int, list[str]] = {}
    for column, cell in row.cells.items():
        cells.setdefault(ticked_for.get(column, column), []).append(cell)
    return Row(row.number, {column: joined(ticks) for column, ticks in cells.items()})

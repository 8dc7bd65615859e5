"""A results table as answers: who said what in which round. Open a file and Paste both read these."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from truehue.errors import InputError
from truehue.game.seating import Guest
from truehue.reading.colors import ColorNames, joined
from truehue.reading.columns.header import Sheet
from truehue.reading.columns.people import People, check_room, kept_apart
from truehue.reading.grid import Row, quoted
from truehue.reading.names import same_name
from truehue.reading.no_answers import is_no_answer, means_none
from truehue.reading.results import respondents, stars
from truehue.reading.results.recognizing import ResultsTable
from truehue.reading.results.respondents import Response
from truehue.reading.results.rounds import headings_as_rounds, read_rounds
from truehue.text import listing
from truehue.words import _, ngettext


class Answer(NamedTuple):
    row: Row
    player: int  # a position in the guests
    round: int
    text: str
    heading: str = ""  # of its column, where a round is a column


@dataclass(frozen=True)
class Answers:
    """There is at most one answer for each guest and round. Namesakes are numbered."""

    guests: list[Guest]
    prompts: dict[int, str | None]  # of every round, by its number
    answers: list[Answer]


def read_answers(table: ResultsTable, colors: ColorNames) -> Answers:
    sheet, columns = table.sheet, table.columns.rounds
    responses = respondents.with_addresses(sheet, _responses(table, colors))
    if table.layout == "responses":
        prompts = headings_as_rounds(sheet, columns)
        responses = respondents.latest_only(sheet, responses)
        answers = [
            Answer(response.row, player, number, response.row[column], sheet.header[column])
            for player, response in enumerate(responses)
            for number, column in enumerate(columns, 1)
        ]
        return Answers(kept_apart(sheet.grid, [each.guest for each in responses]), prompts, answers)
    prompts, rounds = read_rounds(sheet, [each.row for each in responses])
    responses = [replace(each, round=number) for each, number in zip(responses, rounds, strict=True)]
    columns = [] if table.layout == "stars" else columns  # their cells are no colors
    guests, answers = _a_row_each(sheet, responses, columns)
    # Without a column for the round, rows that most players repeat are rounds, and not second thoughts.
    is_clear = sheet.columns("round", "prompt") or len(responses) < 1.5 * len(guests)
    respondents.note_renamed(sheet, responses)
    if is_clear and any(each.address for each in responses) and not _is_in_pairs(answers, colors):
        guests, answers = _a_row_each(sheet, respondents.latest_only(sheet, responses), columns)
    answers = _one_a_turn(sheet, guests, answers, colors)
    return Answers(kept_apart(sheet.grid, guests), prompts, answers)


def _responses(table: ResultsTable, colors: ColorNames) -> list[Response]:
    """The rows that have a player or an answer."""
    sheet, people = table.sheet, People(table.sheet)

    def is_answered(row: Row) -> bool:
        if table.layout == "stars":
            return stars.is_filled_in(row, table.columns.rounds)
        if table.layout == "guesses":
            cells = (row[column] for column in sheet.columns("guess", "votes"))
            return any(cell and (means_none(cell) or not is_no_answer(cell)) for cell in cells)
        return any(row[column] and not colors.is_no_answer(row[column]) for column in table.columns.rounds)

    responses, names, empty = [], set(), []
    for row in sheet.rows:
        if row.cells == sheet.header.cells:  # sheets that were pasted together repeat their header
            continue
        if not (people.name(row) or is_answered(row)):
            empty.append(str(row.number))
            continue
        responses.append(Response(row, people.guest(row), is_answered(row)))
        names.add(same_name(responses[-1].guest.name))
        check_room(sheet.grid, row, len(names))
    if empty:
        sheet.grid.note(
            ngettext(
                "Row {rows} has no player and nothing played, and was left out.",
                "Rows {rows} have no player and nothing played, and were left out.",
                len(empty),
                rows=listing(empty),
            )
        )
    return responses


def _a_row_each(
    sheet: Sheet, responses: list[Response], columns: Sequence[int]
) -> tuple[list[Guest], list[Answer]]:
    guests, players = respondents.as_players(sheet, responses)
    return guests, [
        Answer(each.row, player, each.round, joined(filter(None, (each.row[column] for column in columns))))
        for each, player in zip(responses, players, strict=True)
    ]


def _by_turn(answers: list[Answer]) -> list[list[Answer]]:
    """The answers of each player in each round."""
    turns: dict[tuple[int, int], list[Answer]] = {}
    for answer in answers:
        turns.setdefault((answer.round, answer.player), []).append(answer)
    return list(turns.values())


def _is_pair(turn: list[Answer], colors: ColorNames) -> bool:
    """Whether it is two rows, each with one color of its own."""
    if len(turn) != 2:
        return False
    one, other = ([colors.find(word) for word in colors.words(answer.text)] for answer in turn)
    return len(one) == len(other) == 1 and one != other


def _with_cards(answers: list[Answer], colors: ColorNames) -> list[list[Answer]]:
    turns = _by_turn(answers)
    return [turn for turn in turns if any(each.text and not colors.is_no_answer(each.text) for each in turn)]


def _is_in_pairs(answers: list[Answer], colors: ColorNames) -> bool:
    turns = _with_cards(answers, colors)
    return sum(_is_pair(turn, colors) for turn in turns) > len(turns) / 2


def _one_a_turn(sheet: Sheet, guests: list[Guest], answers: list[Answer], colors: ColorNames) -> list[Answer]:
    """Join each player's two rows if everybody always has two, as in Double Colors. Refuse other repeats."""
    turns = _by_turn(answers)
    if not (repeated := next((turn for turn in turns if len(turn) > 1), None)):
        return answers
    if not (_is_in_pairs(answers, colors) and sheet.columns("round", "prompt")):
        raise _repeated(sheet, guests, repeated)
    if odd := next((turn for turn in _with_cards(answers, colors) if not _is_pair(turn, colors)), None):
        raise sheet.grid.fault(
            ngettext(
                "Most players have two rows of different colors a round, as in Double Colors, but {name} in "
                "row {rows} does not. Correct that, or write pairs in one cell, like “Red + Blue”.",
                "Most players have two rows of different colors a round, as in Double Colors, but {name} in "
                "rows {rows} does not. Correct that, or write pairs in one cell, like “Red + Blue”.",
                len(odd),
                name=quoted(guests[odd[0].player].name),
                rows=_row_numbers(odd),
            )
        )
    return [turn[0]._replace(text=joined(each.text for each in turn if each.text)) for turn in turns]


def _row_numbers(turn: list[Answer]) -> str:
    return listing([str(answer.row.number) for answer in turn], 30)


def _repeated(sheet: Sheet, guests: list[Guest], turn: list[Answer]) -> InputError:
    name, rows = quoted(guests[turn[0].player].name), _row_numbers(turn)
    if not sheet.columns("round", "prompt"):
        return sheet.grid.fault(
            _(
                "There is {name} in rows {rows}, and nothing says which round a row is in. "
                "Add a column headed “round”.",
                name=name,
                rows=rows,
            )
        )
    return sheet.grid.fault(
        _(
            "Round {round} has {name} in rows {rows}. Delete the repeat, or give namesakes different names.",
            round=turn[0].round,
            name=name,
            rows=rows,
        )
    )

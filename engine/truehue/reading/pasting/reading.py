"""Reads what was pasted or chosen as a file, as a form if it has headings and otherwise as a chat."""

import re
from dataclasses import replace
from itertools import pairwise

from truehue import limits
from truehue.errors import InputError
from truehue.game.model import Game
from truehue.reading.colors import ColorNames
from truehue.reading.columns.header import MOST_TITLES, NAMES
from truehue.reading.formats.decoding import decode
from truehue.reading.formats.kinds import is_workbook
from truehue.reading.formats.refused import refuse_other_formats
from truehue.reading.grid import Source, check_size, naming
from truehue.reading.headings import roles_in
from truehue.reading.pasting.chat import read_chat
from truehue.reading.pasting.forms import read_form
from truehue.reading.pasting.lines import Transcript
from truehue.reading.pasting.meaning import ColorReader
from truehue.reading.pasting.rounds import Openings, place
from truehue.reading.pasting.speakers import Speakers
from truehue.reading.pasting.stamps import without_stamp
from truehue.words import _, number


def read_paste(source: Source, game: Game, current: int, *, all_new: bool = False) -> Transcript:
    """Read a paste for the round on the board. With `all_new`, no line counts as pasted before."""
    game, colors = replace(game, pasted_lines=()) if all_new else game, ColorReader(game)
    if is_a_form(source, game):
        return read_form(source, game, current, colors)
    text, notes = _text(source)
    _check_length(text)
    speakers = Speakers(game)
    openings = Openings(game, speakers)
    return Transcript(
        place(game, read_chat(text, speakers, colors, openings), current, colors, openings), notes
    )


def is_a_form(source: Source, game: Game) -> bool:
    if is_workbook(source.data):
        return True
    text = _text(source)[0]
    if source.is_pasted:
        _check_length(text)
    return _has_headings(text, ColorNames(game.palette))


def _text(source: Source) -> tuple[str, list[str]]:
    with naming(source.name):
        check_size(source.data)
        refuse_other_formats(source.data)
        return decode(source.data)


def _check_length(text: str) -> None:
    if len(text) > limits.PASTED_CHARACTERS:
        raise InputError(
            _(
                "A paste can have at most {most} characters. Copy only the end of the chat.",
                most=number(limits.PASTED_CHARACTERS),
            )
        )
    if len(text.splitlines()) > limits.PASTED_LINES:
        raise InputError(
            _(
                "A paste can have at most {most} lines. Copy only the end of the chat.",
                most=number(limits.PASTED_LINES),
            )
        )


def _has_headings(text: str, colors: ColorNames) -> bool:
    """Whether a line near the top heads a table. “Student, blue” and “Name, please” do not."""
    lines = text[:100_000].splitlines()[:MOST_TITLES]
    rows = [[cell.strip('" ')[:200] for cell in re.split("[\t,;]", line)[:200]] for line in lines]
    for index, (cells, below) in enumerate(pairwise(rows)):
        is_known = not roles_in(cells).isdisjoint((*NAMES, "email")) or cells[0].casefold() == "timestamp"
        heads_even_rows = not index and all(len(row) >= 3 for row in rows) and not without_stamp(lines[0])[1]
        is_a_table = len(cells) > 1 and (len(below) > 1 or not below[0])
        if (is_known or heads_even_rows) and is_a_table and all(colors.named(cell) is None for cell in cells):
            return True
    return False

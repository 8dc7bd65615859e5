"""Pasted text or a file, whether it is a chat or a form, as messages."""

import re
from itertools import pairwise

from truehue import limits
from truehue.errors import InputError
from truehue.game.model import Game
from truehue.reading.formats.decoding import decode
from truehue.reading.formats.kinds import is_workbook
from truehue.reading.formats.refused import refuse_other_formats
from truehue.reading.grid import Source, check_size, naming
from truehue.reading.headings import roles_in
from truehue.reading.pasting.chat import read_chat
from truehue.reading.pasting.colors import ColorReader
from truehue.reading.pasting.forms import WHO, Transcript, read_form
from truehue.reading.pasting.names import Roster
from truehue.words import _, number

_TITLES = 50  # how many lines may stand above a form's headings


def read_text(text: str, game: Game) -> Transcript:
    _check_length(text)
    colors = ColorReader(game)
    if _has_headings(text, colors):
        return read_form(Source.pasted(text), game, colors)
    return Transcript(read_chat(text, Roster(game), colors))


def read_file(source: Source, game: Game) -> Transcript:
    colors = ColorReader(game)
    if is_workbook(source.data):
        return read_form(source, game, colors)
    with naming(source.name):
        check_size(source.data)
        refuse_other_formats(source.data)
        text, notes = decode(source.data)
        if not _has_headings(text, colors):
            _check_length(text)
            return Transcript(read_chat(text, Roster(game), colors), notes)
    return read_form(source, game, colors)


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


def _has_headings(text: str, colors: ColorReader) -> bool:
    """Whether a line near the top heads a table. “Student, blue” and “Name, please” do not."""
    lines = text[:100_000].splitlines()[:_TITLES]
    for line, following in pairwise(lines):
        cells = [cell.strip('" ')[:200] for cell in re.split("[\t,;]", line)[:200]]
        is_ours = not roles_in(cells).isdisjoint(WHO) or cells[0].casefold() == "timestamp"
        is_a_table = len(cells) > 1 and (not following.strip() or re.search("[\t,;]", following))
        if is_ours and is_a_table and not any(colors.names.named(cell) is not None for cell in cells):
            return True
    return False

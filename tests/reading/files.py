"""Sheets as people's programs save them, and games as the tests compare them."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest

from truehue.errors import InputError
from truehue.reading.grid import Source
from truehue.reading.results.loading import load_game


def source(content, name="class.csv"):
    """In text, " / " stands for a line end."""
    return Source(name, content if isinstance(content, bytes) else content.replace(" / ", "\n").encode())


def load(content, **flags):
    return load_game(source(content), **flags)[0]


def refusal(read, *args, **flags):
    with pytest.raises(InputError) as caught:
        read(*args, **flags)
    return str(caught.value)


def hands(game):
    """What each player played, written as in tests/games.py."""

    def written(entry):
        cards = "+".join(game.palette[card].name for card in entry.colors)
        return "-" if entry.away else cards or f"{(entry.guess or '')[:1]}{entry.votes}"

    return {p.name: " ".join(written(r.entries[p.id]) for r in game.rounds.values()) for p in game.players}


def prompts(game):
    return {number: round.prompt for number, round in game.rounds.items()}


def groups(game):
    return {group: [player.name for player in members] for group, members in game.groups.items()}


def saved(book):
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return saved(book)


def zipped(parts):
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return file.getvalue()


def raw_workbook(rows, strings="", prolog=""):
    """A workbook from the XML of its rows and its shared strings."""
    return zipped(
        {
            "xl/workbook.xml": '<workbook xmlns:r="r"><sheets><sheet name="A" r:id="a"/></sheets></workbook>',
            "xl/_rels/workbook.xml.rels": (
                '<Relationships><Relationship Id="a" Type="x/worksheet" Target="a.xml"/>'
                '<Relationship Id="b" Type="x/sharedStrings" Target="/xl/b.xml"/></Relationships>'
            ),
            "xl/a.xml": f"{prolog}<worksheet><sheetData>{rows}</sheetData></worksheet>",
            "xl/b.xml": f"<sst>{strings}</sst>",
        }
    )

"""A file as people save it reads like a clean one."""

from datetime import date
from io import BytesIO

import openpyxl
import pytest

from tests.reading.files import hands, load, prompts, raw_workbook, refusal, saved, source, workbook, zipped
from truehue.reading.grid import Source, read_grid
from truehue.reading.results.loading import load_game

CLEAN = "round,player,color\n1,Zoë,Red\n1,Nan,Red\n2,None,Sky\n2,007,Pink\n"
HANDS = {"Zoë": "Red -", "Nan": "Red -", "None": "- Sky", "007": "- Pink"}
ROWS = [line.split(",") for line in CLEAN.splitlines()]


def cells(content):
    return [row.texts for row in read_grid(source(content), bool).rows]


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_unicode_needs_no_mark_and_no_note(encoding, mark):
    game, notes = load_game(source((mark + CLEAN).encode(encoding)))
    assert (hands(game), notes) == (HANDS, [])


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1252", ["Zoë", "Bjørn Ødegård", "Íñigo D’Souza"]),
        ("cp1252", ["Þórunn", "Guðrún"]),
        ("mac-roman", ["Zoë", "Bjørn Ødegård", "Lucía"]),
        ("mac-roman", ["Björn"]),
        ("cp1250", ["Łucja Wałęsa", "Michał"]),
        ("cp1250", ["Jiří Dvořák", "Tomáš"]),
        ("cp1254", ["Ayşe Yılmaz", "İbrahim"]),
        ("cp1251", ["Иван Петров", "Мария Смирнова", "Ольга"]),
        ("cp1253", ["Γιώργος Παπαδόπουλος", "Ελένη"]),
        ("cp1255", ["דוד כהן", "שרה לוי", "משה"]),
        ("cp932", ["山田太郎", "佐藤花子", "すずき"]),
        ("gb18030", ["王小明", "李华", "张伟", "刘洋"]),
        ("cp949", ["김민준", "이서연", "박지훈"]),
    ],
)
def test_an_older_encoding_is_guessed_with_a_note(encoding, names):
    grid = read_grid(source("\n".join(["name", *names]).encode(encoding)), bool)
    assert [row[0] for row in grid.rows[1:]] == names
    (note,) = grid.notes
    assert note.startswith("class.csv: ") and encoding in note


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        "sep=|\r\n" + CLEAN.replace(",", "|"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.rstrip(),
        f"```csv\n{CLEAN}```",
        "Players\nGames night, May; room 4\n\n" + CLEAN,
        "\n,,\n" + CLEAN.replace("\n", "\n \n,,,\n"),
        "," + CLEAN.replace(",", ",,").replace("\n", ",\n,"),
        CLEAN.replace(",", " ,\xa0 "),
        CLEAN.replace("Red", ' "RED"').replace("round,player,color", "Round,Your Name:,COLOUR"),
        CLEAN.replace("1,", "1.0,").replace("2,", "Round 2,"),
        CLEAN.replace("ë", "e\u0308"),
        CLEAN.replace("2,None", "round,player,color\n2,None"),
    ],
)
def test_messy_text(text):
    assert hands(load(text)) == HANDS


@pytest.mark.parametrize(
    "text",
    ["Name;Sun, sea / Al;Red, Blue / Bo;Red, Sky", 'Name,"Sun, sea" / Al,Red; Blue / Bo,Red; Sky'],
)
def test_the_other_separator_may_stand_in_cells(text):
    game = load(text)
    assert (hands(game), prompts(game)) == ({"Al": "Red+Blue", "Bo": "Red+Sky"}, {1: "Sun, sea"})


def test_rows_are_numbered_as_a_spreadsheet_shows_them():
    text = 'sep=,\nTitle\n\nround,subject,player,color\n1,"Two\nlines",Al,Red\n\n1,,Bo,Rde\n'
    assert refusal(load, text).startswith("class.csv, row 6: ")


def test_the_data_may_be_anywhere_in_a_workbook():
    data = workbook(Notes=[["Name", "Hall"], ["Booked", "yes"]], Data=[[], *([None, *row] for row in ROWS)])
    game, notes = load_game(source(data))
    assert (hands(game), notes) == (HANDS, [])


def test_a_second_sheet_of_results_is_pointed_out():
    (note,) = load_game(source(workbook(May=ROWS, June=ROWS), "a.xlsx"))[1]
    assert note.startswith("a.xlsx, sheet “May”: ") and "“June”" in note


def test_workbook_cells_read_as_they_show():
    assert cells(workbook(A=[[3.0, 0.5, "007", True, date(2026, 7, 4), "#N/A", "=B1"]])) == [
        ["3", "0.5", "007", "TRUE", "2026-07-04", "#N/A", "=B1"]
    ]


def test_shared_rich_and_worked_out_text():
    strings = "<si><r><t>A</t></r><r><t>nn_x000D_</t></r><rPh><t>an</t></rPh></si>"
    row = '<c t="s"><v>0</v></c><c t="str"><f>X</f><v>Bo</v></c><c t="str"><f>Y</f><v></v></c>'
    assert cells(raw_workbook(f"<row>{row}</row>", strings)) == [["Ann", "Bo"]]


def test_a_vast_sparse_range_costs_nothing():
    book = openpyxl.load_workbook(BytesIO(workbook(A=ROWS)))
    book.active["XFD1048576"] = "stray"
    assert hands(load(saved(book))) == HANDS


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n,,\r\n", "empty"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "damaged"),
        (zipped({"mimetype": "application/vnd.oasis.opendocument.text"}), "this kind of file"),
        (zipped({"Index/Document.iwa": ""}), ".numbers"),
        (b"%PDF-1.7", "PDF"),
        (b"\x89PNG\r\n", "picture"),
        (b"\xff\xd8\xff\xe0", "picture"),
        (b"\0\0\0\x18ftypheic", "picture"),
        (b"<html><table><tr><td>Al", "cut short"),
        (b"<html><p>Please log in</p></html>", "no table"),
        (bytes(range(256)), "neither text nor a workbook"),
        (workbook(A=ROWS)[:-40], "damaged"),
        (raw_workbook("<row>"), "damaged"),
        (raw_workbook("", prolog="<!DOCTYPE worksheet>"), "damaged"),
        (CLEAN.encode("utf-16")[:-1], "cut short"),
        (CLEAN.replace("Nan", '"Nan').encode(), "Row 3 has a quotation mark"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_sheet_is_refused(data, words):
    message = refusal(load, data)
    assert message.startswith("class.csv: ") and words in message


def test_paths(tmp_path):
    (tmp_path / "a.csv").write_bytes(b"x")
    assert Source.from_path(tmp_path / "a.csv") == Source("a.csv", b"x")
    assert "b.csv: There is no such file" in refusal(Source.from_path, tmp_path / "b.csv")
    assert "folder" in refusal(Source.from_path, tmp_path)
    assert "x.csv: " in refusal(Source.from_path, tmp_path / "a.csv" / "x.csv")

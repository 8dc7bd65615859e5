"""Every kind of workbook reads as a spreadsheet shows it."""

from datetime import date, datetime, time

import pytest

from tests.games import colorful
from tests.reading.files import hands, load, refusal, source
from tests.reading.formats import WRITERS, Sheet, ods, raw_ods, xls, xlsx, xml_2003
from truehue.reading.grid import read_grid
from truehue.reading.pasting.reading import read_paste

every_kind = pytest.mark.parametrize("write", WRITERS.values())


def table(text):
    return [line.split(",") for line in text.split(" / ")]


def grid(data):
    return read_grid(source(data), bool)


def shown(data):
    return " / ".join(",".join(row[at] for at in range(max(row.cells) + 1)) for row in grid(data).rows)


@pytest.mark.parametrize("write", [xlsx, xls, ods, xml_2003])
def test_values(write):
    moments = [date(2026, 7, 4), datetime(2026, 7, 4, 9, 30), time(9, 30)]
    data = write(Sheet([[], ["", 3.0, 0.5, 0, "007", True, False, "Zoë & 李", "#N/A", *moments]]))
    assert shown(data) == ",3,0.5,0,007,TRUE,FALSE,Zoë & 李,#N/A,2026-07-04,2026-07-04 09:30:00,09:30:00"
    assert grid(data).rows[0].number == 2


@every_kind
def test_hidden_sheets_stay_out_and_hidden_rows_are_known_but_count(write):
    secret = Sheet(table("name,Sun / Ed,Red / Flo,Red"), hidden=[2], is_visible=False)
    data = write(secret, Sheet(table("name,Sun / Al,Red / Bo,Sky / Cy,Red"), hidden=[3]))
    assert (grid(data).hidden, grid(data).notes) == ({3}, [])
    assert hands(load(data)) == {"Al": "Red", "Bo": "Sky", "Cy": "Red"}


@every_kind
def test_a_forms_file_can_be_pasted(write):
    data = write(Sheet(table("name,Sun / Al,Red / Bo,Sky")))
    game = colorful({"Al": "Red", "Bo": "Red"})
    assert (
        read_paste(source(data), game, 1).lines
        == read_paste(source("name,Sun / Al,Red / Bo,Sky"), game, 1).lines
    )
    assert len(read_paste(source(data), game, 1).lines) == 2


@every_kind
def test_merged_cells_fill_their_range_but_a_title_does_not(write):
    rows = "7B,,, / Table,Name,Sun,Ice / Owls,Al,Red, / ,Bo,, / Late,,, / Foxes,Cy,Sky,Red"
    data = write(Sheet(table(rows), merges=["A1:D1", "A3:A4", "C3:D4", "A5:D5"]))
    assert (
        shown(data) == "7B / Table,Name,Sun,Ice / Owls,Al,Red,Red / Owls,Bo,Red,Red / Late / Foxes,Cy,Sky,Red"
    )


@pytest.mark.parametrize(
    ("rows", "merges", "expected"),
    [
        ("Name,,Table / Al,Ng,1", "A1:B1", "Name,,Table / Al,Ng,1"),
        ("Name,Sun, / Al,Red,", "B1:C1 B2:C2", "Name,Sun / Al,Red"),
        ("Name,Colors, / ,Sun,Ice / Al,Red,Sky", "A1:A2 B1:C1", ",Colors / Name,Sun,Ice / Al,Red,Sky"),
        ("First name,Surname,Table / Cher,,1", "A2:B2", "First name,Surname,Table / Cher,,1"),
        ("First name,Surname / Al,Ng / Bo,", "B2:B3", "First name,Surname / Al,Ng / Bo,Ng"),
        ("Name,Phone / Al,1 / ,2 / Bo,3", "A2:A3", "Name,Phone / Al,1 / ,2 / Bo,3"),
        ("Name,Round,Color / Al,1,Red / ,2,Sky", "A2:A3", "Name,Round,Color / Al,1,Red / Al,2,Sky"),
        ("Owls,Al / ,Bo / Foxes,Cy", "A1:A2", "Owls,Al / Owls,Bo / Foxes,Cy"),
        ("Al /  / Bo", "A1:A2", "Al / Bo"),
        ("Name,Table / Al,1 / Bo", "B2:XFD1048576", "Name,Table / Al,1 / Bo,1"),
    ],
)
def test_a_merge_makes_no_heading_name_or_player(rows, merges, expected):
    assert shown(xlsx(Sheet(table(rows), merges=merges.split()))) == expected


@pytest.mark.parametrize(
    ("page", "expected"),
    [
        (
            "<TABLE><TR><TD>Zo&euml;&nbsp;<b>N</b>g<TD>A<br>B<TR><TH>&#321;<td><p>C<p>D</TABLE>",
            "Zoë Ng,A B / Ł,C D",
        ),
        ("<!-- list --><table><tr><td>Al<script>x('<td>')</script></body>", "Al"),
        ("<table><tr><td><table><tr><td>Al<td>1</table></table>", "Al,1"),
        ("<table><tr><td>Al<td>1</table><p>Page 2<table><tr><td>Bo<td>2</table>", "Al,1 / Bo,2"),
        ("<table><tr><td colspan=x>Al<td rowspan>1</table>", "Al,1"),
        pytest.param(f"<table><td><img src='data:;base64,{'Qk/+' * 50_000}'>Al</table>", "Al", id="logo"),
        ("<Al> Red", "<Al> Red"),
    ],
)
def test_web_pages(page, expected):
    assert shown(page.encode()) == expected


def test_a_web_page_hides_rows_by_class_and_by_section():
    style = "<style>.a, tr.b {display:none} @media print {.c {display:none}}</style>"
    rows = "<tr class='x b'><td>Al<tr class=c><td>Bo<tbody hidden><tr><td>Cy</tbody><tr><td>Di"
    assert grid(f"{style}<table>{rows}</table>").hidden == {1, 3}


@pytest.mark.parametrize(
    ("declared", "encoding", "name"),
    [
        ("iso-8859-2", "iso-8859-2", "Śliwa"),
        ("ISO-8859-1", "cp1252", "D’Souza"),
        ("koi8-r", "koi8-r", "Иван"),
        ("windows-1252", "utf-8", "Zoë"),
        ("unicode", "utf-16", "Zoë"),
    ],
)
def test_a_web_pages_encoding(declared, encoding, name):
    page = f'<meta http-equiv=Content-Type content="text/html; charset={declared}"><table><td>{name}</table>'
    read = grid(page.encode(encoding))
    assert (read.rows[0].texts, read.notes) == ([name], [])


def test_styled_text_and_comments_in_excels_xml():
    comment = "<Comment><ss:Data><Font>Late</Font></ss:Data></Comment>"
    cells = f"<Cell><ss:Data>A<B>n</B>n <Font>Lee</Font></ss:Data>{comment}</Cell><Cell>{comment}</Cell>"
    assert (
        shown(f"<Workbook><Worksheet><Table><Row>{cells}</Row></Table></Worksheet></Workbook>") == "Ann Lee"
    )


def container(stream):
    """An Office file whose one stream has another name."""
    data = xls(Sheet([["Al"]]))
    entry = data.index("Workbook".encode("utf-16-le"))
    name = f"{stream}\0".encode("utf-16-le")
    return data[:entry] + name.ljust(64, b"\0") + len(name).to_bytes(2, "little") + data[entry + 66 :]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (container("EncryptedPackage"), "has a password"),
        (xls(Sheet([["Al"]])).replace(b"\xe1\0\2\0", b"\x2f\0\2\0", 1), "has a password"),
        (raw_ods("", manifest="<manifest:encryption-data/>"), "has a password"),
        (container("WordDocument"), "Word document"),
        (container("PowerPoint Document"), "no workbook"),
        (xls(Sheet([["Al"]]))[:2000], "damaged"),
        (ods(Sheet([["Al"]]))[:-40], "damaged"),
        (xml_2003(Sheet([["Al"]]))[:-40], "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_opened_is_refused(data, words):
    message = refusal(load, data)
    assert message.startswith("class.csv: ") and words in message

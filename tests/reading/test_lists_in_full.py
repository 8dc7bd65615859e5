"""No pupil of a list is lost, nothing else becomes one, and what is left out is named."""

from dataclasses import replace
from io import BytesIO
from zipfile import ZipFile

import pytest

from tests.reading.files import load, raw_workbook, refusal, source, zipped
from tests.reading.test_list_columns import uses, written
from truehue.reading.class_lists.guests import preview_class_list, read_class_list
from truehue.text import folded

THREE = "Ida Berg, Tom Ng, Al Li"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("#,Pupil,#,Pupil / 1,Ida Berg,3,Al Li / 2,Tom Ng,,", THREE),
        ("Name,Name / Ida Berg,Al Li / Tom Ng,", THREE),
        ("Name 1,,Name 2,,Name 3 / Ida Berg,,Tom Ng,,Al Li", THREE),
        ("First name,Surname,First name,Surname / Ida,Berg,Al,Li / Tom,Ng,,", THREE),
        ("Table,Name,Table,Name / 1,Ida,2,Al / 1,Tom,,", "Ida|1, Tom|1, Al|2"),
        ("Table,Name,Name / 1,Ida Berg,Al Li / 2,Tom Ng,", "Ida Berg|1, Tom Ng|2, Al Li|1"),
        ("Name,Table,Name,Born / Ida Berg,1,Al Li,2013-04-01", "Ida Berg|1, Al Li"),
        ("Name,,Name / Al / Bo / Cy / Di / Ed / Flo,,Gus", "Al, Bo, Cy, Di, Ed, Flo, Gus"),
        ("Name,Email,Name2 / Robert Fox,r@x.example,Bob / Tom Ng,t@x.example,Tom", "Bob, Tom"),
        ("Name,,Name / Ida Berg,,Al Li / Tom Ng / Present: 3 / Notes / Bring pencils", THREE),
        ("Name,Email,Name / Ida Berg,i@x.example,Ida / Tom Ng,t@x.example,Tom", "Ida Berg, Tom Ng"),
    ],
)
def test_lists_side_by_side(text, expected):
    assert written(source(text)) == written(replace(source(text), uses=uses(source(text)))) == expected


def test_any_column_can_be_chosen_for_more_names():
    given = source("Left,Right / Ida Berg,Al Li / Tom Ng,Bo Wu")
    assert written(replace(given, uses={0: "name", 1: "more names"})) == f"{THREE}, Bo Wu"


@pytest.mark.parametrize("heading", ["", "Name,Year / "])
@pytest.mark.parametrize(
    "below",
    [
        ["Present: 3", "Absent: 0"],
        ["Total 3", "Page 2 of 2"],
        ["Number of pupils"],
        ["Remarks", "Bring pencils"],
        ["This list was made by the school office on Monday"],
    ],
)
def test_totals_and_notes_are_named_and_left_out(heading, below):
    names = [f"{name},7" if heading else name for name in THREE.split(", ")]
    guests, notes = read_class_list(source(heading + " / ".join([*names, *below])))
    assert ", ".join(guest.name for guest in guests) == THREE
    assert all(line in notes[-1] for line in below)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Date / Ida", "Date, Ida"),
        ("Name,Table / Date,1 / Ida,2", "Date|1, Ida|2"),
        ("Name,Quiz / Date,2026-05-01 / Ida,7", "Ida"),
    ],
)
def test_date_may_be_a_pupil(text, expected):
    assert written(source(text)) == expected


def test_every_row_is_a_pupil_or_is_named():
    text = "Spring term / Name,Quiz / Points,5 / Ida,4 / ,3 / Tom,2 / Average,3"
    guests, notes = read_class_list(source(text))
    assert [guest.name for guest in guests] == ["Ida", "Tom"]
    assert all(
        words in " ".join(notes) for words in ("Spring term", "Points", "row 5, which has no name", "Average")
    )


@pytest.mark.parametrize(
    ("text", "row", "expected"),
    [
        ("Pupil,Owls / Ida,Owls / Tom,Bats / Al,Bats", 0, "Pupil|Owls, Ida|Owls, Tom|Bats, Al|Bats"),
        ("Name,Ms Oak,Room / Kuka,Ikä,Luokka / Ida,11,7A / Tom,12,7A", 2, "Ida, Tom"),
    ],
)
def test_the_header_row_can_be_chosen(text, row, expected):
    chosen = replace(source(text), header_row=row)
    assert written(chosen) == expected != written(source(text))
    assert preview_class_list(chosen).header_row == row


def test_only_names_and_groups_are_fit_for_the_room():
    preview = preview_class_list(source("Name,Born,Street,Needs,Table / Ida,2013-04-01,3 Oak Road,asthma,1"))
    assert [column.is_harmless for column in preview.columns] == [True, False, False, False, True]
    assert not any(text in str(preview.top_rows) for text in ("2013", "Oak"))


def test_a_workbooks_parts_may_be_anywhere():
    archive = ZipFile(BytesIO(raw_workbook('<row><c t="str"><v>Ida</v></c></row>')))
    parts = {name.removeprefix("xl/"): archive.read(name) for name in archive.namelist()}
    link = '<Relationship Id="w" Type="x/officeDocument" Target="workbook.xml"/>'
    assert written(source(zipped(parts | {"_rels/.rels": f"<Relationships>{link}</Relationships>"}))) == "Ida"


def test_a_stroke_is_an_accent():
    assert "may be one player" in refusal(load, "round,player,color / 1,Łukasz,Red / 1,Bo,Red / 2,Lukasz,Sky")
    assert sorted(["Zoe", "Øyvind", "Pia", "Ægir", "Nils"], key=folded) == [
        "Ægir",
        "Nils",
        "Øyvind",
        "Pia",
        "Zoe",
    ]


@pytest.mark.parametrize("names", [["Lee (mum)", "Lee (dad)"], ["Lee - Ann", "Lee - Tom"]])
def test_a_family_at_one_address_may_be_told_apart_by_asides(names):
    game = load("Email,Name,Sea / a@x.example,{},Red / a@x.example,{},Blue".format(*names))
    assert [player.name for player in game.players] == names


def test_a_long_name_at_the_end_is_no_sentence():
    name = "María de los Ángeles de la Cruz García López"
    assert written(source(f"Ida Berg / {name}")) == f"Ida Berg, {name}"


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        ("Class 7B / Ida Berg / Tom Ng / Al Li /  / Printed 12/09/2026", ["Class 7B", "Printed"]),
        ("Klasse 7b / Ida Berg / Tom Ng / Al Li / Anwesend: 3", ["Klasse 7b", "Anwesend"]),
        ("Ida Berg / Tom Ng / Al Li / Number of pupils\t3", ["Number of pupils"]),
        ("Name\tYear / Ida Berg\t7 / Tom Ng\t7 / Al Li\t7 / Number of pupils\t3", ["Number of pupils"]),
    ],
)
def test_a_title_above_and_a_date_or_a_count_below_are_named_and_left_out(text, left_out):
    assert written(source(text)) == THREE
    assert all(words in read_class_list(source(text))[1][-1] for words in left_out)


@pytest.mark.parametrize("text", ["Class 7A / Class 7B / Staff", "R2D2 / Ida", "Jo Grade / Ida"])
def test_a_first_line_that_is_only_like_a_title_plays(text):
    assert written(source(text)) == text.replace(" / ", ", ")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Boys\tGirls / Tom Ng\tIda Berg / Al Li\tEva Wu", "Tom Ng, Al Li, Ida Berg, Eva Wu"),
        ("Boys\tGirls / Tom\tIda / Al\tEva", "Tom, Al, Ida, Eva"),
        ("Boys\tGirls / Tom\tIda / Al / Bo / Cy", "Tom, Al, Bo, Cy, Ida"),
        ("Left\tRight / Tom Ng\tIda Berg / Al Li\tEva Wu", "Tom Ng, Al Li, Ida Berg, Eva Wu"),
    ],
)
def test_agreeing_to_the_guess_keeps_both_columns_of_names(text, expected):
    assert written(replace(source(text), uses=uses(source(text)))) == expected
    assert "Ida" not in written(replace(source(text), uses={0: "name"}))


def test_a_second_lists_surnames_are_shown_as_read():
    given = source("First name,Surname,First name,Surname / Ida,Berg,Al,Li / Tom,Ng,,")
    last = preview_class_list(given).columns[-1]
    assert (last.use, last.is_harmless) == ("more names", True)
    assert written(replace(given, uses=uses(given) | {3: "nothing"})) == "Ida Berg, Tom Ng, Al"


@pytest.mark.parametrize("names", [["Zoë", "Zoe"], ["Łukasz Nowak", "Lukasz Nowak"]])
def test_in_a_list_an_accent_or_a_stroke_tells_two_pupils_apart(names):
    guests, notes = read_class_list(source(" / ".join(names)))
    assert ([guest.name for guest in guests], notes) == (names, [])

"""Exports that a spreadsheet program has opened, and saved again."""

import csv
from dataclasses import replace
from io import BytesIO, StringIO

import openpyxl
import pandas as pd
import pytest

from tests.games import colorful
from tests.reading.files import groups, hands, load, prompts, source
from truehue.exports.sheets import write_csv, write_workbook
from truehue.reading.class_lists.guests import read_class_list
from truehue.reading.results.loading import load_game
from truehue.rules.palette import Color

LOOKALIKES = (
    *("7-1", "1/2", "7E1", "1.5e-3", "7.1", "1,5", "3.", "9:30", "9 am", "7 A", "50%", "$5", "(2)", "1 1/2"),
    *("2024-05-01", "May 5", "MAR1", "3. Okt", "1 août", "123456789012", "true", "Falsch", "'24-25"),
)


def resaved(text, separator):
    """As a spreadsheet with that list separator saves it: every row as wide as the widest."""
    rows = list(csv.reader(text.splitlines(), delimiter=separator))
    width, saved = max(map(len, rows)), StringIO()
    csv.writer(saved, delimiter=separator).writerows(row + [""] * (width - len(row)) for row in rows)
    return saved.getvalue()


@pytest.mark.parametrize("subject", ["Fog, at dawn", 'A "big" wave', "Salt; pepper", "One, two; three"])
@pytest.mark.parametrize("palette", [None, (Color("Rust", "#B7410E", "X"), Color("Sea", "#003355", "S"))])
def test_a_european_excel_loses_no_row(subject, palette):
    game = colorful({"Al": "Red Orange", "Lee, Ann": "Red -", "Bo": "Orange Red"}, prompts=["Sun", subject])
    game = replace(game, palette=palette or game.palette)
    text = resaved(write_csv(game).decode("utf-8-sig"), ";")
    assert load_game(source(text)) == (game, [])


def test_an_english_excel_loses_no_row_of_a_european_sheet():
    text = 'round;subject;player;color\n1;Sun;Al;Red\n1;Sun;Bo;Red\n2;"Fog; ice";Al;Sky\n2;;Bo;Gray'
    game = load(resaved(text, ","))
    assert (prompts(game), hands(game)) == (
        {1: "Sun", 2: "Fog; ice"},
        {"Al": "Red Sky", "Bo": "Red Gray"},
    )


def test_a_title_and_capitals_may_have_been_added():
    text = 'Class 7B\nRound,Subject,Player,Color,Format\n1,"Fog, at dawn",Al,Red,2\n1,,\'7-1,Red,2'
    assert hands(load(resaved(text, ";"))) == {"Al": "Red", "7-1": "Red"}


def test_a_form_with_every_line_in_quotation_marks():
    assert hands(load('"Name,Sun,Ice" / "Al,Red,Sky" / "Bo,Red,Gray"')) == {"Al": "Red Sky", "Bo": "Red Gray"}


@pytest.mark.parametrize("header", ["name,table", '"Name (last, first)"'])
def test_a_quoted_name_alone_on_its_line_is_still_one_name(header):
    guests, _ = read_class_list(source(f'{header} / "Lee, Ann" / "Ng, Bo"'))
    assert [(guest.name, guest.group) for guest in guests] == [("Ann Lee", None), ("Bo Ng", None)]


def test_a_row_that_cannot_be_used_is_never_left_out_in_silence():
    text = 'round,subject,player,color / 1,"Sun",Al,Red / 1,Sun,Bo,Red / "2,Ice,Al,Sky"'
    assert load_game(source(text))[1] == [
        "class.csv: Row 4 has no player and nothing played, and was left out."
    ]


@pytest.mark.parametrize("text", LOOKALIKES)
def test_text_that_looks_like_a_date_or_a_number_is_guarded_and_reads_back(text):
    game = colorful({text: "Red", "Bo": "Red"}, prompts=[text])
    game = replace(game, players=tuple(replace(player, group=text) for player in game.players))
    game = replace(game, settings=replace(game.settings, grouping="tables"))
    data = write_csv(game)
    row = next(csv.DictReader(data.decode().splitlines()))
    assert [row["subject"], row["player"], row["table"]] == [f"'{text}"] * 3
    assert load(data) == load_game(pd.read_csv(BytesIO(data)))[0] == game
    assert load(resaved(data.decode("utf-8-sig"), ";")) == game
    cell = openpyxl.load_workbook(BytesIO(write_workbook(game)))["Cards"]["C2"]
    assert (cell.value, cell.quotePrefix) == (text, True)
    assert load(write_workbook(game)) == game


def test_ordinary_names_get_no_apostrophe():
    names = ["7", "1984", "7A", "Table 2", "Sam (2)", "Maria 2", "May", "R2-D2", "#1"]
    assert b"'" not in write_csv(colorful(dict.fromkeys(names, "Red")))


def test_in_format_1_the_apostrophe_before_a_date_is_part_of_the_name():
    game = load("round,subject,player,color,table / 1,,format,Red,'24-25 / 1,,2,Red,'24-25")
    assert groups(game) == {"'24-25": ["format", "2"]}

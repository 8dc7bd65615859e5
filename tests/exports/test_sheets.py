"""Exports read back to the same game, and keep text as text."""

import csv
from dataclasses import replace
from io import BytesIO, StringIO

import openpyxl
import pandas as pd
import pytest
from hypothesis import given, settings

from tests.games import colorful, true_colors
from tests.reading.files import groups, hands, load, prompts, refusal, saved, source, workbook
from tests.strategies import AWKWARD, games
from truehue.exports.sheets import blank_sheet, write_csv, write_workbook
from truehue.reading.results.loading import load_game
from truehue.results.scoring import score
from truehue.results.terminal import as_json
from truehue.rules.palette import Color

OWN = (Color("Rust", "#B7410E", "X"), Color("Sea, deep", "#003355", "S"), Color("Ash", "#888888", "A"))
WRITERS = pytest.mark.parametrize("write", [write_csv, write_workbook])


def opened(data):
    return openpyxl.load_workbook(BytesIO(data))


@pytest.mark.slow
@settings(derandomize=True, deadline=None, max_examples=120)
@given(games())
def test_any_game_reads_back_from_each_export(game):
    for write in (write_csv, write_workbook):
        back, notes = load_game(source(write(game)))
        assert (back, notes) == (game, [])
        assert as_json(score(back)) == as_json(score(game))


@WRITERS
def test_awkward_text_reads_back(write):
    game = colorful(dict.fromkeys(AWKWARD, "Red " * len(AWKWARD)), prompts=AWKWARD)
    assert load(write(game)) == game


def test_a_plain_game_has_plain_columns():
    game = colorful({"Zoë": "Red", "Lee, Ann": "-"}, prompts=["Mars"])
    text = '\ufeffround,subject,player,color,points\r\n1,Mars,Zoë,Red,0\r\n1,Mars,"Lee, Ann",,\r\n'
    assert write_csv(game) == text.encode()


FORMAT_1 = [
    (
        replace(
            colorful(
                {"=Al": "Red+Orange", "007": "Orange"},
                groups={"3.0": "=Al 007"},
                removed=["Yellow"],
                grouping="teams",
                double=True,
                cards_return=True,
            ),
            palette=OWN,
        ),
        "round,subject,player,color,hex,team,double,cards_return,removed,palette\r\n"
        "1,,'=Al,\"Rust + Sea, deep\",#B7410E + #003355,'3.0,yes,yes,Ash,"
        '"Rust #B7410E X; Sea, deep #003355 S; Ash #888888 A"\r\n'
        "1,,'007,\"Sea, deep\",#003355,'3.0,yes,yes,,\r\n",
    ),
    (
        true_colors(
            {"Al": "m3", "Bo": "0", "Cy": "-"}, prompts=["Who?"], groups={"A": "Al Bo Cy"}, ties="nobody"
        ),
        "round,question,player,guess,votes,table,ties\r\n"
        "1,Who?,Al,most,3,A,nobody\r\n1,Who?,Bo,,0,A,nobody\r\n1,Who?,Cy,,,A,nobody\r\n",
    ),
]


@pytest.mark.parametrize(("game", "text"), FORMAT_1, ids=["colorful", "true-colors"])
def test_format_1(game, text):
    lines = write_csv(game).decode("utf-8-sig").splitlines()
    assert [line.rpartition(",")[0] for line in lines] == text.splitlines()  # the points come last
    assert load(text) == game
    assert load_game(pd.read_csv(BytesIO(write_csv(game))))[0] == game


def test_no_cell_is_a_formula_or_a_link():
    names = ["=1+1", "+1", "-1", "@A1", "#N/A", "https://a.org"]
    game = colorful(dict.fromkeys(names, "Red Sky") | {"Al": "Pink Sky"}, prompts=["=A1", "_x000D_"])
    rows = list(csv.reader(write_csv(game).decode().splitlines()))
    assert [row[1:3] for row in rows[1:7]] == [["'=A1", f"'{name}"] for name in names]
    book = opened(write_workbook(game))
    cells = [
        cell for sheet in book for row in sheet.iter_rows() for cell in row if isinstance(cell.value, str)
    ]
    assert {(cell.data_type, cell.hyperlink) for cell in cells} == {("s", None)}
    assert [cell.value for cell in book["Cards"]["C"][1:7]] == names
    assert [cell.quotePrefix for cell in book["Cards"]["C"][1:8]] == [True] * 6 + [False]


def test_the_workbook_has_cards_rounds_and_standings():
    book = opened(write_workbook(colorful({"Al": "Red", "Bo": "Red", "Cy": "Sky"}, prompts=["x" * 40])))
    assert book.sheetnames == ["Cards", "Rounds", "Standings", "Points"]
    assert list(book["Rounds"].values)[1][:4] == (1, "x" * 40, "majority", "Red")
    assert list(book["Standings"].values)[1:] == [("Al", 1, 1), ("Bo", 1, 1), ("Cy", 0, 3)]
    assert all(sheet.freeze_panes == "A2" and sheet["A1"].font.bold for sheet in book)
    assert book["Cards"].column_dimensions["B"].width > 40


@WRITERS
def test_rounds_not_wholly_entered_are_left_out(write):
    game = load(write(colorful({"Al": "Red Sky Pink", "Bo": "Red ? -"})))
    assert (list(game.rounds), hands(game)) == ([1, 3], {"Al": "Red Pink", "Bo": "Red -"})
    assert "nothing to export" in refusal(write, colorful({"Al": "Red", "Bo": "?"}))


def filled(game, cells):
    book = opened(blank_sheet(game))
    for place, value in cells.items():
        book["Cards"][place] = value
    return load(saved(book))


def dropdowns(game):
    book = opened(blank_sheet(game))
    rules = book["Cards"].data_validations.dataValidation
    return {str(r.sqref): [c.value for c in book["Choices"][r.formula1.split("!")[1]][0]] for r in rules}


def test_a_blank_sheet_for_double_colors():
    game = colorful({"Al": "?", "Bo": "?"}, prompts=["Sun"], removed=["Yellow"], double=True)
    game = replace(game, palette=OWN)
    assert dropdowns(game) == {"D2:D3": ["Rust", "Sea, deep"], "E2:E3": ["Rust", "Sea, deep"]}
    assert "Nothing has been played" in refusal(load, blank_sheet(game))
    back = filled(game, {"D2": "Rust", "E2": "Sea, deep", "D3": "Rust"})
    assert hands(back) == {"Al": "Rust+Sea, deep", "Bo": "Rust"}
    assert (back.palette, back.removed, back.settings, prompts(back)) == (
        OWN,
        (2,),
        game.settings,
        {1: "Sun"},
    )


def test_a_blank_sheet_for_true_colors():
    game = true_colors({"Al": "m3", "Bo": "?", "Cy": "?"}, groups={"Owls": "Al Bo Cy"})
    assert dropdowns(game) == {"D2:D4": ["most", "some", "none"]}
    back = filled(game, {"D3": "most", "E3": 4, "D4": "none"})
    assert (hands(back), groups(back)) == ({"Al": "-", "Bo": "m4", "Cy": "n0"}, groups(game))


@pytest.mark.parametrize("as_csv", [False, True], ids=["workbook", "saved as CSV"])
def test_a_blank_sheet_with_three_of_eight_rounds_filled_in_is_a_game_of_three(as_csv):
    book = opened(blank_sheet(colorful({"Al": "? " * 8, "Bo": "? " * 8}, prompts="ABCDEFGH")))
    for row, color in enumerate(["Red", "Red", "Sky", None, "Gold", "Pink"], 2):
        book["Cards"][f"D{row}"] = color
    text = StringIO()
    csv.writer(text).writerows(book["Cards"].values)
    game, notes = load_game(source(text.getvalue().encode("utf-8-sig") if as_csv else saved(book)))
    assert (prompts(game), hands(game)) == (
        {1: "A", 2: "B", 3: "C"},
        {"Al": "Red Sky Gold", "Bo": "Red - Pink"},
    )
    assert notes == ["class.csv: Rounds 4, 5, 6, 7 and 8 have nothing filled in, and were left out."]


def test_a_question_that_was_passed_over_on_a_blank_sheet_is_left_out():
    game = true_colors(dict.fromkeys(["Al", "Bo", "Cy"], "? ? ?"))
    assert list(filled(game, {"E2": 6, "E8": 6}).rounds) == [1, 3]


def test_an_export_of_format_1_keeps_a_round_that_everybody_sat_out():
    text = "\ufeffround,subject,player,color\r\n1,Sun,Al,Red\r\n1,Sun,Bo,Red\r\n2,Ice,Al,\r\n2,Ice,Bo,\r\n"
    sheets = workbook(Cards=csv.reader(text[1:].splitlines()), Rounds=[["round"]], Standings=[["name"]])
    game = colorful({"Al": "Red -", "Bo": "Red -"}, prompts=["Sun", "Ice"])
    assert load_game(source(text)) == load_game(source(sheets)) == (game, [])


def test_each_players_points_by_round():
    # Red wins Sun, Ice is a tie among those present, and Gold wins the last round.
    played = {"Al": "Red Sky Lime", "Bo": "Red Pink Gold", "Cy": "Sky - Gold"}
    game = colorful(played, prompts=["Sun", "Ice", None])
    column = [row["points"] for row in csv.DictReader(write_csv(game).decode().splitlines())]
    assert column == ["1", "1", "0", "0", "0", "", "0", "1", "1"]
    assert list(opened(write_workbook(game))["Points"].values) == [
        ("name", "1 · Sun", "2 · Ice", "round 3", "total"),
        ("Bo", 1, 0, 1, 2),
        ("Al", 1, 0, 0, 1),
        ("Cy", 0, None, 1, 1),
    ]


def test_points_by_round_at_tables_and_in_teams():
    played = {"Al": "m4", "Bo": "s2", "Cy": "s0", "Di": "n0", "Ed": "n1", "Flo": "s5"}
    tables = true_colors(played, groups={"A": "Al Bo Cy", "B": "Di Ed Flo"})
    rows = list(opened(write_workbook(tables))["Points"].values)
    assert rows[1:5] == [("A", "Al", 3, 3), ("A", "Bo", 1, 1), ("A", "Cy", 0, 0), ("B", "Di", 3, 3)]
    played = {"Al": "Red", "Bo": "Red", "Cy": "Red", "Di": "Sky"}
    teams = colorful(played, groups={"Owls": "Al Bo", "Bats": "Cy Di"}, grouping="teams")
    assert list(opened(write_workbook(teams))["Points"].values)[1:] == [("Owls", 2, 2), ("Bats", 0, 0)]
    assert pd.read_csv(BytesIO(write_csv(teams)))["team_points"].tolist() == [2, 2, 0, 0]


def test_the_other_sheets_never_pass_for_results():
    game = colorful({"Al": "Red", "Bo": "Red"}, groups={"Name": "Al Bo"})
    assert load_game(source(write_workbook(game))) == (game, [])

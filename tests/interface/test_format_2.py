"""Files of format 2, which must always open. Never rewrite them."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

import openpyxl
import pytest

import truehue
from tests.dashboard.facilitator import Facilitator, words
from tests.reading.pasting.calls import board, paste
from truehue.exports import exported_comparison
from truehue.files import read_picture_file
from truehue.prompts import Pack
from truehue.reading.class_lists.guests import preview_class_list
from truehue.reading.grid import Source
from truehue.rules.palette import STANDARD
from truehue.storage import pack_files
from truehue.storage.folder import Folder
from truehue_dashboard.screens import column_uses
from truehue_dashboard.screens.setup import colors

FILES = Path(__file__).parents[1] / "fixtures" / "format-2"


@pytest.mark.parametrize("ending", [".csv", ".xlsx"])
def test_tables_with_names_like_dates(ending):
    results = truehue.score(truehue.load(FILES / f"tables{ending}"))
    assert results.standings[["table", "name", "points"]].values.tolist() == [
        ["7-1", "Ana", 1],
        ["7-1", "7E1", 1],
        ["7-2", "'24-25", 1],
        ["7-2", "Di", 1],
    ]
    assert results.rounds["prompt"].tolist() == ["1/2", "Fog, at dawn", "Ice"] * 2


@pytest.mark.parametrize("ending", [".truehue", ".csv", ".xlsx"])
def test_a_show_of_hands(ending):
    plays = truehue.score(truehue.load(FILES / f"hands{ending}")).plays
    assert plays[["prompt", "color", "count"]].values.tolist() == [
        ["Monday", "Blue", 97],
        ["Monday", "Green", 21],
        ["Jazz", "Gray", 60],
        ["Jazz", "Blue", 60],
    ]


def test_a_pasted_game_remembers_where_the_chat_ended():
    game = truehue.load(FILES / "pasted.truehue")
    game = paste(game, "10:01 Ana: blue\n10:01 Bo: red\n10:03 Ana: gold", round=2)
    assert (board(game, 1), board(game, 2)) == ({"Ana": "Blue", "Bo": "Red"}, {"Ana": "Gold"})


@pytest.mark.parametrize("ending", [".truehue", ".csv", ".xlsx"])
def test_a_cup_game_at_tables_in_german_with_a_latecomer(ending):
    standings = truehue.score(truehue.load(FILES / f"cup{ending}")).standings
    points = dict(standings[["name", "points"]].values.tolist())
    assert points == {
        "Ana": 3,
        "Cleo": 1,
        "Fay": 3,
        "Gus": 0,
        "Ivy": 0,
        "Bo": 0,
        "Dev": 3,
        "Eli": 3,
        "Hal": 3,
    }


@pytest.mark.parametrize("ending", [".truehue", ".csv", ".xlsx"])
def test_slips_in_teams_with_double_colors(ending):
    standings = truehue.score(truehue.load(FILES / f"slips{ending}")).standings
    assert standings[["name", "points"]].values.tolist() == [["Team 1", 2], ["Team 2", 0]]


@pytest.mark.parametrize(
    ("name", "step", "entries"),
    [("cup", "entry 2", "m ? ? ? ? ? ? ? ?"), ("slips", "entry 2", "Sky ? ? ?")],
)
def test_a_game_carries_on_in_the_middle_of_its_board(tmp_path, name, step, entries):
    host = Facilitator.of_file(tmp_path, FILES / f"{name}.truehue")
    assert (host.step, host.entries(2)) == (step, entries)
    assert words(host.screen.select_one(".tile[aria-current] .name")) == "Ana"


def test_a_blank_sheet_that_is_filled_in(tmp_path):
    workbook = openpyxl.load_workbook(FILES / "blank.xlsx")
    for row, color in enumerate(["Red", "Red", "Sky", "Gold", "Blue", "Gold"], 2):
        workbook.active.cell(row, 4, color)
    workbook.save(tmp_path / "filled.xlsx")
    results = truehue.score(truehue.load(tmp_path / "filled.xlsx"))
    assert (results.rounds["prompt"].tolist(), results.winners) == (["Monday", "Jazz"], ["Ana"])


def test_a_comparison_keeps_its_layout():
    games = [
        replace(truehue.load(FILES / f"hands{ending}"), title="hands") for ending in (".truehue", ".csv")
    ]
    assert exported_comparison(games, ".csv") == (FILES / "compared.csv").read_bytes()


def test_the_data_folders_packs_colors_and_chosen_columns():
    folder = Folder(FILES / "data")
    assert pack_files.load_all(folder)[0][-1] == Pack("Our week", fixed=("Monday", "Friday"))
    assert colors.load(folder, "colorful")[0].name == "Rust"
    preview = preview_class_list(Source("list.csv", "Kürzel,Rufname,Haus\nAL,Ana,Owls\n".encode()))
    file = column_uses._file_for(preview, has_rounds=False)
    assert column_uses._remembered(folder, file) == {0: "nothing", 1: "name", 2: "group"}


@pytest.mark.slow
def test_what_was_printed_is_read():
    def read(name):
        return read_picture_file(FILES / f"printed-{name}.pdf")

    assert [slip.seat for page in read("slips") for slip in page.slips] == [1, 2, 3]
    cards = {(card.seat, card.value) for page in read("colorful") for card in page.cards}
    assert cards == {(seat, color.name) for seat in (1, 2) for color in STANDARD}
    kinds = Counter(card.kind for page in read("true-colors") for card in page.cards)
    assert kinds == {"guess": 9, "vote": 12}

"""Groups side by side. Every expected share is worked out separately."""

import csv
import json
from dataclasses import replace

import pytest
from click.testing import CliRunner
from openpyxl import load_workbook

import truehue
from tests.games import colorful, true_colors
from truehue.results.comparison import compare, notes
from truehue.results.findings.side_by_side import of
from truehue.rules.palette import STANDARD, Color
from truehue_dashboard.startup import cli


def group(title, *hands, prompts=("Sea",), **settings):
    players = {f"P{number}": hand for number, hand in enumerate(hands)}
    return replace(colorful(players, prompts=prompts, **settings), title=title)


def counts(*games):
    answers = compare(games).subjects[0].answers
    return [{color.name: count for color, count in answer.counts.items()} for answer in answers]


def test_the_difference_is_the_mean_over_pairs_of_what_would_have_to_change():
    # A to B is 25%, A to C 75%, and B to C 100%.
    games = group("A", "Blue", "Blue", "Blue", "Red"), group("B", "Blue", "Blue"), group("C", "Red", "Red")
    overview, sea = of(compare(games))
    assert overview.sentence == "A, B and C favor different colors for 1 of 1 subject."
    assert overview.picture.bars[0].note == "67% apart"
    assert sea.sentence == "“Sea”: A and B say Blue; C says Red."
    assert [(bar.label, bar.note, *bar.columns) for bar in sea.picture.bars] == [
        ("A", "Blue 75%", "4 players"), ("B", "Blue 100%", "2 players"), ("C", "Red 100%", "2 players"),
    ]  # fmt: skip


def test_the_overview_names_what_they_agree_on_and_what_splits_them_most():
    prompts = ("Sea", "Jazz", "Fog")
    one = group("A", "Blue Red Gray", "Blue Red White", prompts=prompts)
    other = group("B", "Blue Gold Gray", "Blue Gold Gray", prompts=prompts)
    overview, sea, _jazz, fog = of(compare([one, other]))
    assert overview.detail == "They share a favorite for “Sea”. Their shares are furthest apart for “Jazz”."
    assert [(bar.note, *bar.columns) for bar in overview.picture.bars] == [
        ("100% apart", "favorites differ"), ("50% apart", "undecided"), ("0% apart", "all say Blue"),
    ]  # fmt: skip
    assert sea.sentence == "Every group says “Sea” is Blue."
    assert fog.sentence == "“Fog”: B says Gray; the rest had no match."


def test_tables_double_colors_a_tie_and_sitting_out():
    tables = group("A", "Blue", "Red", "Blue", "Red", "-", groups={"1": "P0 P1", "2": "P2 P3 P4"})
    double = group("B", "Blue+Red", "Blue+Sky", double=True)
    assert truehue.compare([tables, double]).to_numpy().tolist() == [
        ["Sea", "A", 4, "Blue", 2, 0.5, True, 0.25],
        ["Sea", "A", 4, "Red", 2, 0.5, True, 0.25],
        ["Sea", "A", 4, "Sky", 0, 0.0, False, 0.25],
        ["Sea", "B", 2, "Blue", 2, 0.5, True, 0.25],
        ["Sea", "B", 2, "Red", 1, 0.25, False, 0.25],
        ["Sea", "B", 2, "Sky", 1, 0.25, False, 0.25],
    ]


def test_of_a_subject_played_twice_the_last_time_counts_with_a_note():
    twice, once = group("A", "Red Blue", "Red Blue", prompts=["Sea", "SEA"]), group("a", "Sky", "Sky")
    assert counts(twice, once) == [{"Blue": 2}, {"Sky": 2}]
    assert compare([twice, once]).groups == ("A", "a (2)")
    assert notes(compare([twice, once])) == ["A: “SEA” was played more than once, and the last time counts."]


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        (Color("Rojo", STANDARD[0].hex, "R"), STANDARD[1], {"Red": 2, "Orange": 1}),
        (Color("RED", "#AA0000", "R"), STANDARD[1], {"Red": 2, "Orange": 1}),
        (Color("Rust", "#AA0000", "R"), STANDARD[1], {"Rust": 2, "Orange": 1}),
        (Color("Cherry", STANDARD[0].hex, "C"), Color("Red", "#AA0000", "R"), {"Cherry": 2, "Red": 1}),
    ],
)
def test_colors_match_by_name_or_as_the_same_standard_card(first, second, expected):
    other = replace(group("B", "Red", "Red", "Orange"), palette=(first, second))
    assert counts(group("A", "Red", "Red"), other)[1] == expected


@pytest.mark.parametrize(
    ("games", "cause"),
    [
        ([group("A", "Red", "Red")], "two games or more"),
        (
            [group("A", "Red", "Red"), true_colors({"Al": "2", "Bo": "2"})],
            "“Group 2” is a game of True Colors",
        ),
        ([group("A", "Red", "Red"), group("B", "Red", "Red", prompts=["Fog"])], "no subject in common"),
    ],
)
def test_what_cannot_be_compared_says_why(games, cause):
    with pytest.raises(truehue.InputError, match=cause):
        truehue.compare(games)


@pytest.fixture
def sheets(tmp_path):
    named, hands = tmp_path / "7A.csv", tmp_path / "=7B.csv"
    named.write_text("round,subject,player,color\n1,<b>Sea,Al,Blue\n1,<b>Sea,Bo,Blue\n", encoding="utf-8")
    hands.write_text(
        "round,subject,color,count\n1,Fog,Gray,5\n2,<B>SEA,Green,3\n2,<B>SEA,Blue,1\n", encoding="utf-8"
    )
    return named, hands


def run(*arguments):
    return CliRunner().invoke(cli.truehue, ["compare", *map(str, arguments)], catch_exceptions=False).stdout


def test_the_command_prints_text_and_json(sheets):
    assert "=7B, 4 players: Green 75%, Blue 25%" in run(*sheets)
    assert json.loads(run(*sheets, "--json")) == {
        "groups": ["7A", "=7B"],
        "subjects": [
            {
                "subject": "<b>Sea",
                "counts": [{"Blue": 2}, {"Green": 3, "Blue": 1}],
                "leaders": [["Blue"], ["Green"]],
            },
            {"subject": "Fog", "counts": [None, {"Gray": 5}], "leaders": [None, ["Gray"]]},
        ],
    }


def test_the_files_keep_users_text_as_text_and_never_replace_an_input(sheets, tmp_path):
    for ending in ("csv", "xlsx", "html"):
        run(*sheets, "--out", tmp_path / f"out.{ending}")
    rows = list(csv.reader((tmp_path / "out.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert rows[3][:8] == ["<b>Sea", "'=7B", "4", "Blue", "1", "0.25", "False", "0.75"]
    cell = load_workbook(tmp_path / "out.xlsx").active["B4"]
    assert (cell.value, cell.data_type) == ("=7B", "s")
    assert "<b>Sea" not in (tmp_path / "out.html").read_text(encoding="utf-8")
    for out, cause in ((sheets[1], "being read"), (tmp_path / "out.pdf", ".html, .csv or .xlsx")):
        with pytest.raises(truehue.InputError, match=cause):
            run(*sheets, "--out", out)


def test_a_notebook_names_its_groups_by_file_or_by_key(sheets):
    frame = truehue.compare(sheets)
    assert " ".join(frame.columns) == "subject group size color count share leads difference"
    assert frame["group"].unique().tolist() == ["7A", "=7B"]
    assert frame["difference"].isna().tolist() == [False] * 4 + [True]
    named = truehue.compare({"Early": truehue.load(sheets[0]), "Late": sheets[1]})
    assert named["group"].unique().tolist() == ["Early", "Late"]


def test_a_group_that_did_not_play_a_subject_is_not_spoken_for():
    def group(title, cards):
        return replace(colorful({"Ana": cards, "Bo": cards}, prompts=["Luck", "Magic"]), title=title)

    groups = [group("7A", "Green -"), group("7B", "Green Red"), group("7C", "Green Red")]
    overview, _luck, magic = of(compare(groups))
    assert "Magic" not in overview.detail
    assert magic.sentence == "“Magic”: 7B and 7C say Red."
    assert magic.detail.startswith("7A did not play it.")

"""The report, and the names of what is saved."""

import json
import re
from dataclasses import replace
from html import unescape

import pytest

from tests.games import colorful
from truehue.exports import exported, file_name

GAME = colorful({"Al": "Red Sky", "<i>Bo": "Red Sky", "Cy": "Gold -"}, prompts=["Sun", "Either/or?"])


def report(game):
    return exported(game, ".html").decode().partition("</main>")[0]


def table_rows(page):
    cells = (re.findall("<t[hd].*?>(.*?)</t[hd]>", row) for row in re.findall("(?s)<tr>.*?</tr>", page))
    return [[unescape(re.sub("<.*?>", "", cell)) for cell in row] for row in cells]


def test_the_report_has_each_players_points_by_round():
    assert table_rows(report(GAME)) == [
        ["Round", "1", "2", "Total"],
        ["Al", "1", "1", "2"],
        ["<i>Bo", "1", "1", "2"],
        ["Cy", "0", "–", "0"],
    ]


def test_a_long_game_goes_on_in_a_second_table():
    game = colorful({"Al": "Red " * 13, "Bo": "Red " * 13, "Cy": "Sky " * 13}, cards_return=True)
    rows = table_rows(report(game))
    assert (rows[1], rows[4], rows[5]) == (["Al", *"1" * 12], ["Round", "13", "Total"], ["Al", "1", "13"])


def test_each_charts_picture_is_named_after_the_game_and_the_chart():
    charts = re.findall('<script type="application/json">(.*)</script>', report(replace(GAME, title="7B")))
    names = [json.loads(chart)["layout"]["meta"]["saving"]["filename"] for chart in charts]
    assert {"Colorful - 7B - Running scores", "Colorful - 7B - Either-or"} < set(names)
    assert len(set(names)) == len(names)


def test_a_crowds_scores_take_a_chart_for_each_sheet_of_paper():
    page = report(colorful({f"P{n}": "Red" if n else "Sky" for n in range(40)}))
    assert re.findall(">(Running scores.*)</h3>", page) == [
        "Running scores, 1 of 2",
        "Running scores, 2 of 2",
    ]


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Class 7B", "Colorful - Class 7B.csv"),
        ("", "Colorful - 3 players.csv"),
        ('../7/1: "May"?', "Colorful - 7-1 - May.csv"),
        ("王" * 100, f"Colorful - {'王' * 30}.csv"),
    ],
)
def test_a_download_has_a_name_that_any_disk_takes(title, name):
    assert file_name(replace(GAME, title=title), ending=".csv") == name

"""`truehue league`, and the season as a CSV and as a page."""

import csv
import json
import shutil
from dataclasses import replace

import pytest
from click.testing import CliRunner

import truehue
from tests import commands
from tests.games import colorful
from tests.pdfs import texts
from tests.rooms import HARD_NAMES, names, played_room
from truehue.exports.league import exported_league, season_of
from truehue_dashboard.startup import cli

FIXTURES = commands.ROOT / "tests" / "fixtures"
MONDAY = "round,subject,table,player,color\n" + "".join(
    f"1,Lava,{row}\n"
    for row in "Owls,Ana,Red Owls,Bo,Red Owls,Cy,Sky Foxes,Di,Red Foxes,Eli,Gold Foxes,Fay,Sky".split()
)
FRIDAY = "round,table,player,guess,votes\n" + "".join(
    f"1,{row}\n"
    for row in (
        "owls,ana,most,4",
        "owls,Bo,most,2",
        "owls,Cy,none,0",
        "Foxes,Di,most,3",
        "Foxes,Eli,most,2",
        "Foxes,Fay,none,1",
    )
)


@pytest.fixture
def files(tmp_path):
    for name, text in {"Monday": MONDAY, "Friday": FRIDAY}.items():
        (tmp_path / f"{name}.csv").write_text(text, encoding="utf-8")
    return tmp_path / "Monday.csv", tmp_path / "Friday.csv"


def league(*arguments):
    return CliRunner().invoke(cli.truehue, ["league", *map(str, arguments)])


def rows(data):
    return list(csv.reader(data.decode("utf-8-sig").splitlines()))


def test_both_games_add_up_as_json(files):
    run = league(*files, "--json")
    players = [("ana", 2, 1), ("Bo", 1, 2), ("Cy", 1, 2), ("Di", 1, 2), ("Eli", 0, 5), ("Fay", 0, 5)]
    assert (run.exit_code, run.stderr) == (0, "")
    assert json.loads(run.stdout) == {
        "games": ["Monday", "Friday"],
        "players": [{"name": name, "points": got, "played": 2, "rank": rank} for name, got, rank in players],
        "tables": [{"name": "owls", "points": 2, "rank": 1}, {"name": "Foxes", "points": 0, "rank": 2}],
    }


def test_the_text_has_the_tables_the_players_and_how_points_are_got(files):
    tables, players, how = league(*files).stdout.split("\n\n")
    assert (tables, players.splitlines()[0]) == ("  1  owls: 2\n  2  Foxes: 0", "  1  ana: 2")
    assert "1 point for each round" in how


def test_the_csv_has_the_rows_that_python_gives(files, tmp_path):
    assert league(*files, "--out", tmp_path / "out.CSV").output == ""
    heading, *written = rows((tmp_path / "out.CSV").read_bytes())
    frame = truehue.league(files)
    assert heading == list(frame) == ["kind", "name", "game", "points"]
    assert written == frame.astype(str).values.tolist()
    assert (len(written), written[0], written[-1]) == (
        16,
        ["player", "ana", "Monday", "1"],
        ["table", "Foxes", "Friday", "0"],
    )


def test_the_page_names_the_winners_and_the_colors_but_not_who_is_last(files, tmp_path):
    assert league(*files, "--out", tmp_path / "out.pdf").exit_code == 0
    (page,) = texts((tmp_path / "out.pdf").read_bytes())
    for words in ("2 games", "In the lead: owls", "Monday · Colorful · Owls won", "Lava Red", "ana 2"):
        assert words in page
    assert "Eli" not in page
    assert "Fay" not in page


@pytest.mark.parametrize(("out", "words"), [("out.xlsx", ".csv or .pdf"), ("Monday.csv", "Monday.csv")])
def test_an_unfit_file_to_write_is_refused(files, tmp_path, out, words):
    run = commands.truehue("league", *files, "--out", tmp_path / out)
    assert (run.returncode, words in run.stderr, run.stdout) == (2, True, "")
    assert (files[0].read_text(encoding="utf-8"), len(list(tmp_path.iterdir()))) == (MONDAY, 2)


def test_no_game_is_refused():
    assert league().exit_code == 2
    with pytest.raises(truehue.InputError, match="one game or more"):
        truehue.league([])


def test_a_file_that_is_given_twice_and_a_saved_games_copy_count_once(files, tmp_path):
    saved = FIXTURES / "format-1" / "colorful.truehue"
    run = league(files[0], files[0], saved, shutil.copy(saved, tmp_path / "copy.truehue"), "--json")
    assert (len(json.loads(run.stdout)["games"]), run.stderr.count("counts once")) == (2, 2)
    with pytest.warns(UserWarning, match="given twice"):
        assert len(truehue.league([truehue.load(files[0])] * 2)) == 8


def test_a_saved_game_beside_its_own_sheet_is_pointed_out():
    run = league(*(FIXTURES / "format-1" / f"colorful{ending}" for ending in (".truehue", ".xlsx")))
    assert "has the same entries as" in run.stderr


def test_games_of_both_earlier_releases_add_up():
    files = ("format-1/teams", "format-2/cup", "format-2/slips", "format-2/hands")
    found = json.loads(league(*(FIXTURES / f"{name}.truehue" for name in files), "--json").stdout)
    assert found["players"][0] == {"name": "Ana", "points": 3, "played": 3, "rank": 1}
    assert [tuple(table.values()) for table in found["tables"]] == [
        ("Team 1", 2, 1),
        ("Tisch 1", 0, 2),
        ("Tisch 2", 0, 2),
        ("Team 2", 0, 4),
    ]


def test_users_text_stays_text():
    game = colorful({"=1+1": "Red", "<b>*Bo*</b>": "Red", "007": "Red"}, prompts=["**{x}** & <i>"])
    season = season_of([replace(game, title="@Monday")])[0]
    written = rows(exported_league(season, ".csv"))[1:]
    assert [row[1:3] for row in written] == [[name, "'@Monday"] for name in ("'=1+1", "<b>*Bo*</b>", "'007")]
    (page,) = texts(exported_league(replace(season, title="{7B} __x__"), ".pdf"))
    for words in ("=1+1", "<b>*Bo*</b>", "**{x}** & <i>", "{7B} __x__"):
        assert words in page


def test_a_table_that_is_only_numbered_is_called_a_table_on_the_page():
    game = colorful(
        {"Ana": "Red", "Bo": "Red", "Cy": "Sky", "Di": "Red"}, groups={"1": "Ana Bo", "2": "Cy Di"}
    )
    assert "In the lead: Table 1" in texts(exported_league(season_of([game])[0], ".pdf"))[0]


SEASONS = {
    "no colors": lambda: [played_room("true-colors", 4, 2)],
    "no players": lambda: [truehue.load(FIXTURES / "format-2" / "hands.truehue")],
    "nothing played": lambda: [colorful({"Ana": "?", "Bo": "?"})],
    "hard names": lambda: [played_room("colorful", [*HARD_NAMES, *names(3)], 3)],
    "many tables": lambda: [played_room("colorful", 400, 2, grouping="tables")],
    "many games": lambda: [
        played_room("colorful", 72, 1, prompt=f"Subject {n}", grouping="tables") for n in range(150)
    ],
}


@pytest.mark.parametrize("name", SEASONS)
def test_any_season_is_one_page_that_says_how_points_are_got(name):
    (page,) = texts(exported_league(season_of(SEASONS[name]())[0], ".pdf", "letter"))
    assert "1 point for each round" in page

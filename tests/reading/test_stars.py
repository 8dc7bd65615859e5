"""A sheet of stars."""

import pandas as pd
import pytest

import truehue
from tests.rooms import played_room
from truehue import InputError, charts
from truehue.exports.sheets import blank_sheet
from truehue.results.terminal import as_json, as_text

HEADER = "round,question,table,player,star,right\n"
NAMES = ["Ana", "Bo", "Cy", "Di"]


@pytest.fixture
def load(tmp_path):
    def load(*cells, header=HEADER):
        rows = (f"{1 + n // 4},Who naps?,Owls,{NAMES[n % 4]},{pair}\n" for n, pair in enumerate(cells))
        (tmp_path / "stars.csv").write_text(header + "".join(rows), encoding="utf-8")
        return truehue.load(tmp_path / "stars.csv")

    return load


def plays(game):
    return [tuple(row) for row in truehue.score(game).plays[["player", "star", "right", "points"]].to_numpy()]


@pytest.mark.parametrize(
    ("yes", "no"),
    [
        ("yes", "no"),
        ("x", ""),
        ("1", "0"),
        ("✓", ""),
        ("✅", "❌"),
        ("1.0", "0.0"),
        ("TRUE", "FALSE"),
        ("Y", "N"),
        ("ja", "nein"),
    ],
)
def test_however_people_tick(load, yes, no):
    game = load(f"{yes},{no}", f"{no},{yes}", f"{no},{no}", "-,-")
    assert plays(game) == [("Ana", True, False, 0), ("Bo", False, True, 1), ("Cy", False, False, 0)]


@pytest.mark.parametrize(("third", "present"), [("no,no", 3), (",x", 4)])
def test_two_empty_cells_sit_out_only_where_the_sheet_writes_no(load, third, present):
    assert len(plays(load("x,", ",x", third, ","))) == present


def test_a_round_with_no_mark_at_all_was_never_reached(load):
    with pytest.warns(UserWarning, match="2"):
        assert list(load("x,", ",x", ",", ",", *[","] * 4).rounds) == [1]


@pytest.mark.parametrize("cell", ["maybe", "?"])
def test_a_cell_that_is_neither_is_refused(load, cell):
    with pytest.raises(InputError, match=r"row 3.*” is neither yes nor no"):
        load("yes,no", f"no,{cell}", "no,no", "no,no")


def test_what_a_program_gets(load):
    results = truehue.score(load(*"x,x , ,x , x, x, , , ,x , , ,".split()))
    written = as_json(results)
    assert written["game"] == "true-colors"
    assert [(r["verdict"], r["leaders"], r["counts"]) for r in written["tables"][0]["rounds"]] == [
        ("majority", ["Ana"], {}),
        ("tie", ["Ana", "Bo"], {}),
        ("no_match", [], {}),
    ]
    assert written["tables"][0]["rounds"][0]["points"] == {"Ana": 1, "Bo": 0, "Cy": 1, "Di": 0}
    assert results.rounds[["count", "total"]].isna().all(axis=None)
    assert list(results.plays.columns) == "table round prompt player star right points".split()
    assert results.warnings == ["Round 3: Owls: There is no star."]
    assert "Ana and Bo are the stars." in as_text(results)
    assert "Ana: the most votes, guessed right" in charts.majority(results, 1, "Owls").layout.meta["meaning"]
    with pytest.raises(InputError, match="no votes are counted"):
        charts.votes(results, 1, "Owls")


@pytest.mark.parametrize("ending", [".csv", ".xlsx"])
@pytest.mark.parametrize("cells", [("yes,no", "no,yes", "no,no", ","), ("x,x", "x,x", "x,x", "-,-")])
def test_it_exports_and_reads_back(load, tmp_path, ending, cells):
    game = load(*cells)
    truehue.export(game, tmp_path / f"out{ending}")
    assert plays(truehue.load(tmp_path / f"out{ending}")) == plays(game)


def test_its_blank_sheet_reads_once_it_is_filled_in(load, tmp_path):
    (tmp_path / "blank.xlsx").write_bytes(blank_sheet(load("x,", ",x", ",", ",")))
    sheet = pd.read_excel(tmp_path / "blank.xlsx")
    assert plays(truehue.load(sheet.assign(Star=["", "yes", "", ""], Right="no")))[1] == (
        "Bo",
        True,
        False,
        0,
    )


def test_a_form_with_the_subjects_star_and_right_is_still_colorful():
    form = pd.DataFrame({"Name": ["Ana", "Bo"], "Star": ["Gold", "Gold"], "Right": ["Green", "Blue"]})
    assert truehue.score(truehue.load(form)).rounds["prompt"].tolist() == ["Star", "Right"]


@pytest.mark.slow
@pytest.mark.parametrize("grouping", ["room", "tables"])
def test_every_export_and_chart_takes_stars(tmp_path, grouping):
    game = played_room("true-colors", 14, 5, grouping=grouping, way="stars")
    results, table = truehue.score(game), next(iter(game.tables))
    for name in ("report.html", "recap.pdf"):
        truehue.export(game, tmp_path / name, anonymous=True)
        assert (tmp_path / name).stat().st_size > 1000
    figures = [draw(results, table) for draw in (charts.rounds, charts.scores, charts.race)]
    figures += [charts.ties(results), *(charts.finding(results, index) for index in results.findings.index)]
    assert not any(" 0 vote" in figure.layout.meta["meaning"] for figure in figures)
    assert {"Who read the room", "Today’s titles"} <= set(results.findings["title"])

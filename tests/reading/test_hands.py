"""A show of hands as a sheet, and all that is made of one."""

from dataclasses import replace

import pytest

import truehue
from tests.games import COLOR, colorful
from tests.pdfs import texts
from truehue import InputError, charts
from truehue.game.stage import Stage
from truehue.reading.grid import Source
from truehue.reading.results.loading import load_game
from truehue.results.terminal import as_json, as_text
from truehue.rules.palette import STANDARD, make_color, make_palette
from truehue.storage.saved_game import SavedGame

HEADER = "round,subject,color,count\n"
HALL = HEADER + "1,Rain,Blue,40\n1,Rain,Gray,39\n1,Rain,Red,0\n2,1/2,Red,30\n2,1/2,Gold,30\n3,Coal,Black,61\n"


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "hall.csv").write_text(text, encoding="utf-8")
        return truehue.load(tmp_path / "hall.csv")

    return load


def test_the_json_has_verdicts_and_no_points(load):
    (table,) = as_json(truehue.score(load(HALL)))["tables"]
    assert [(r["verdict"], r["leaders"], r["counts"], r["points"]) for r in table["rounds"]] == [
        ("majority", ["Blue"], {"Blue": 40, "Gray": 39}, {}),
        ("tie", ["Red", "Gold"], {"Red": 30, "Gold": 30}, {}),
        ("unanimous", ["Black"], {"Black": 61}, {}),
    ]
    assert (table["standings"], table["winners"], table["cooperative"]) == ([], [], False)


@pytest.mark.parametrize(
    ("rows", "verdict", "together"),
    [
        ("1,A,Red,2", "unanimous", True),
        ("1,A,Red,1", "no_match", False),
        ("1,A,Red,1\n1,A,Sky,1", "no_match", False),
    ],
)
def test_it_takes_two_to_agree(load, rows, verdict, together):
    (table,) = as_json(truehue.score(load(HEADER + rows)))["tables"]
    assert (table["rounds"][0]["verdict"], table["cooperative"]) == (verdict, together)


def test_the_rooms_score_counts_one_side_of_a_tie(load):
    assert as_text(truehue.score(load(HALL))).endswith(
        "66% of the hands were for the top color."
    )  # 131 of 200


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        ("1,A,Red,-1", "from 0 to 100,000"),
        ("1,A,Red,2.5", "from 0 to 100,000"),
        ("1,A,Red,100001", "from 0 to 100,000"),
        ("1,A,Red,3\n1,A,red,4", "Red here and in row 2"),
        ("1,A,Red + Blue,3", "one color"),
        ("1,A,,3", "one color"),
        ("1,A,Red,0", "No hand is counted"),
    ],
)
def test_a_bad_count_is_refused(load, rows, said):
    with pytest.raises(InputError, match=said):
        load(HEADER + rows)


@pytest.mark.parametrize("ending", [".csv", ".xlsx"])
@pytest.mark.parametrize("own_colors", [False, True])
def test_an_export_reads_back(load, tmp_path, ending, own_colors):
    game = load(HALL)
    if own_colors:
        game = replace(
            game, palette=make_palette([make_color(f"=Hue {n}", f"#1234{n + 10}") for n in range(15)])
        )
    truehue.export(game, tmp_path / f"out{ending}")
    assert truehue.load(tmp_path / f"out{ending}") == game


def test_the_notebook_has_its_tables_and_charts(load):
    results = truehue.score(load(HALL), beside=load(HEADER + "1,rain,Gray,9\n1,rain,Blue,2"))
    assert results.plays[["color", "count"]].to_numpy().tolist()[:2] == [["Blue", 40], ["Gray", 39]]
    assert results.rounds["total"].tolist() == [79, 60, 61]
    assert results.ties["leader"].tolist() == ["Red", "Gold"]
    assert results.standings.empty
    assert "One hand would have turned “Rain” from Blue to Gray." in results._repr_html_()
    assert "“Rain”: This group says Blue; Group 2 says Gray." in results.findings["sentence"].tolist()
    assert charts.majority(results, 1).layout.meta["caption"] == "More than half."
    assert charts.scores(results).layout.meta["title"] == "Hands for the top color"


@pytest.mark.slow
def test_it_has_a_report_and_a_recap_but_no_certificates(load, tmp_path):
    for name in ("out.html", "out.pdf"):
        truehue.export(load(HALL), tmp_path / name, anonymous=True)
    assert "66% of the hands were for the top color" in (tmp_path / "out.html").read_text(encoding="utf-8")
    assert "66% of the hands" in texts((tmp_path / "out.pdf").read_bytes())[0]
    with pytest.raises(InputError, match="no certificates"):
        truehue.export(load(HALL), tmp_path / "out.pdf", certificates=True)


def in_standard_colors(game, tmp_path):
    """Saved with Navy in the place of Sky, and opened with the standard palette."""
    own = tuple(replace(color, name="Navy") if color.name == "Sky" else color for color in STANDARD)
    saved = SavedGame.create(tmp_path / "own.truehue", replace(game, palette=own), Stage())
    return load_game(Source.from_path(saved.path), palette=STANDARD)[0]


def test_hands_for_two_colors_that_become_one_add_up(load, tmp_path):
    game = in_standard_colors(load(HEADER + "1,A,Blue,10\n1,A,Sky,2\n1,A,Red,5"), tmp_path)
    assert game.rounds[1].hands == {COLOR["Blue"]: 12, COLOR["Red"]: 5}


@pytest.mark.parametrize(("removed", "still"), [(["Sky"], []), (["Sky", "Blue"], ["Blue"])])
def test_two_colors_that_become_one_are_removed_only_if_both_were(tmp_path, removed, still):
    game = in_standard_colors(colorful({"Ana": "Red", "Bo": "Red"}, removed=removed), tmp_path)
    assert [STANDARD[color].name for color in game.removed] == still

import json
import socket

import pytest

from tests.commands import ROOT, truehue
from tests.games import true_colors
from tests.paper.scanning import scenes
from tests.paper.scanning.slip_scenes import slip_picture
from tests.pdfs import texts
from truehue.game.stage import Stage
from truehue.paper.markers import Card
from truehue.paper.printing.kit import Kit
from truehue.storage.saved_game import SavedGame

EXAMPLE = ROOT / "docs" / "example.csv"


def test_score_prints_verdicts_standings_and_winners_in_utf8_whatever_the_locale():
    legacy = {
        "PYTHONIOENCODING": "cp1252",
        "PYTHONWARNDEFAULTENCODING": "1",
        "PYTHONWARNINGS": "error::EncodingWarning",
    }
    run = truehue("score", EXAMPLE, environment=legacy)
    assert (run.returncode, run.stderr) == (0, "")
    for line in (
        "Gray and Black tie with 2 cards each, so nobody scores.",
        "  1  Chloé: 4 points",
        "Chloé wins.",
    ):
        assert line in run.stdout


def test_score_as_json_with_its_warnings_on_standard_error(tmp_path):
    (tmp_path / "a.csv").write_text(
        "round,player,guess,votes\n1,Ana,most,3\n1,Bo,none,\n1,Cy,most,2", encoding="utf-8"
    )
    run = truehue("score", tmp_path / "a.csv", "--json")
    round = {
        "round": 1,
        "prompt": None,
        "verdict": "majority",
        "leaders": ["Ana"],
        "counts": {"Ana": 3, "Cy": 2},
    }
    ranks = [("Ana", 3, 1), ("Bo", 3, 1), ("Cy", 0, 3)]
    table = {
        "name": None,
        "rounds": [round | {"points": {"Ana": 3, "Bo": 3, "Cy": 0}}],
        "standings": [{"name": name, "points": points, "rank": rank} for name, points, rank in ranks],
        "winners": ["Ana", "Bo"],
        "cooperative": False,
    }
    warning = "Round 1: 5 votes counted, 6 expected."
    assert json.loads(run.stdout) == {"game": "true-colors", "tables": [table], "warnings": [warning]}
    assert run.stderr == f"Warning: {warning}\n"


@pytest.mark.slow
def test_a_saved_game_is_told_by_content_and_never_changed_and_a_flag_beats_it(tmp_path):
    path = SavedGame.create(
        tmp_path / "game.csv", true_colors({"Ana": "m3", "Bo": "s3", "Cy": "s0"}), Stage()
    ).path
    before = path.read_bytes()
    assert "Ana wins." in truehue("score", path).stdout
    assert "Bo wins." in truehue("score", path, "--ties", "nobody").stdout
    assert truehue("export", path, path).returncode == 2
    assert path.read_bytes() == before


@pytest.mark.slow
def test_export_players_kit_and_scan(tmp_path):
    assert truehue("export", EXAMPLE, tmp_path / "out.CSV", "--anonymous").returncode == 0
    assert "Player 6" in truehue("score", tmp_path / "out.CSV").stdout
    (tmp_path / "class.txt").write_text("Name;Table\nLee, Ann;2\n王小明;1", encoding="utf-16")
    assert truehue("players", tmp_path / "class.txt").stdout == "Ann Lee\t2\n王小明\t1\n"
    assert (
        truehue("kit", "colorful", "kit.pdf", "--players", 4, cwd=tmp_path).stdout
        == "kit.pdf: 6 sheets of paper.\n"
    )
    (tmp_path / "a.jpg").write_bytes(scenes.encoded(scenes.picture([Card("color", 7, "Red")], round=1)))
    assert json.loads(truehue("scan", "a.jpg", "--json", cwd=tmp_path).stdout) == [
        {
            "photo": "a.jpg",
            "round": 1,
            "table": None,
            "cards": [{"kind": "color", "seat": 7, "value": "Red"}],
            "slips": [],
        }
    ]


@pytest.mark.slow
def test_slips_are_printed_with_names_and_scanned(tmp_path):
    (tmp_path / "class.txt").write_text("Ana\nBo\nCy\nDi\nEd")
    run = truehue("kit", "slips", "kit.pdf", "--game", "colorful", "--names", "class.txt", cwd=tmp_path)
    assert run.stdout == "kit.pdf: 3 sheets of paper.\n"
    assert "Ed Seat 5" in texts((tmp_path / "kit.pdf").read_bytes())[2]
    slip_picture(Kit("slips", 5), 3, ["Red", ("Sky", "Gold"), (), None]).save(tmp_path / "a.jpg")
    lines = truehue("scan", "a.jpg", "kit.pdf", cwd=tmp_path).stdout.splitlines()
    assert lines[:5] == [
        "a.jpg: 1 slip",
        "  seat 3, round 1: Red",
        "  seat 3, round 2: Sky + Gold",
        "  seat 3, round 3: no mark",
        "  seat 3, round 4: in doubt",
    ]
    guide, *pages = (line for line in lines if line.startswith("kit.pdf"))
    assert guide.startswith("kit.pdf, page 1: no card or slip was found")
    assert pages == ["kit.pdf, page 2: 4 slips", "kit.pdf, page 3: 1 slip"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("score", "nowhere.csv"), "nowhere.csv"),
        (("show", "nowhere.csv", "--no-browser"), "nowhere.csv"),
        (("score", EXAMPLE, "--palette", EXAMPLE), "hex"),
        (("export", EXAMPLE, "out.doc"), ".pdf, .csv, .xlsx or .html"),
        (("export", EXAMPLE, "out.html", "--certificates"), "End the name in .pdf"),
        (("export", EXAMPLE, "no/such/folder.csv"), "cannot be written"),
        (("kit", "true-colors", "kit.pdf", "--players", 2), "3"),
        (("kit", "slips", "kit.png", "--players", 9), "End it in .pdf"),
        (("kit", "slips", "kit.pdf"), "Say who plays"),
        (("kit", "colorful", "kit.pdf", "--names", EXAMPLE), "Only slips"),
        (("scan", EXAMPLE), "example.csv"),
        (("demo", "--no-browser", "--data", EXAMPLE / "below"), "cannot use its data folder"),
    ],
)
def test_bad_input_exits_2_with_one_message(arguments, words, tmp_path):
    run = truehue(*arguments, cwd=tmp_path, timeout=60)
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (2, "", 1)
    assert words in run.stderr
    assert list(tmp_path.iterdir()) == []


@pytest.mark.slow
def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        run = truehue(
            "--port", taken.getsockname()[1], "--data", tmp_path, "--no-browser", "demo", timeout=60
        )
    assert (run.returncode, list(tmp_path.iterdir())) == (2, [])
    assert "is in use" in run.stderr

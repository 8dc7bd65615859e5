"""A slip whose corners are cut off is said to be so."""

import json

import pytest
from click.testing import CliRunner

from tests.dashboard.control.test_scanning import CLASS, missing, open_scan
from tests.games import colorful
from tests.paper.scanning import scenes
from tests.paper.scanning.slip_scenes import as_pdf, copied, cut_off, held_up, marked
from truehue.paper.printing.kit import kit_for
from truehue.paper.scanning.photos import read_frame, read_pictures
from truehue_dashboard.startup import cli


def slip(seat):
    return marked(kit_for(CLASS, "slips"), seat, ["Red", "Sky"])


def scanned(tmp_path, slips, *options):
    (tmp_path / "a.pdf").write_bytes(as_pdf([copied(slips)]))
    return CliRunner().invoke(cli.truehue, ["scan", str(tmp_path / "a.pdf"), *options])


@pytest.mark.parametrize("cut", [{"top": 3}, {"bottom": 4}, {"top": 3, "bottom": 4}], ids=str)
def test_the_command_speaks_of_corners_and_not_of_0_cards(tmp_path, cut):
    said = scanned(tmp_path, [cut_off(slip(1), **cut)]).stdout
    assert ("corners" in said, "cut off" in said, "0 cards" in said) == (True, True, False)


def test_a_cut_slip_among_whole_ones_is_a_warning_beside_the_json(tmp_path):
    run = scanned(tmp_path, [slip(1), cut_off(slip(2), top=3)], "--json")
    assert [each["seat"] for each in json.loads(run.stdout)[0]["slips"]] == [1]
    assert "a.pdf, page 1" in run.stderr and "cut off" in run.stderr


def test_a_slip_that_is_read_by_three_corners_draws_no_warning(tmp_path):
    torn = slip(1)
    torn[: len(torn) // 8, : torn.shape[1] // 6] = 1
    said = scanned(tmp_path, [torn, slip(2)]).output
    assert ("2 slips" in said, "cut off" in said) == (True, False)


@pytest.mark.parametrize("game", [CLASS, colorful({"Ana": "? ?", "Bo": "? ?"})], ids=["slips", "cards"])
@pytest.mark.parametrize("whole", [[], [1]], ids=["alone", "with a whole one"])
def test_the_dialog_names_the_page_once(tmp_path, game, whole):
    scan = open_scan(tmp_path, game)
    scan.enter(read_pictures("a.pdf", as_pdf([copied([*map(slip, whole), cut_off(slip(2), top=3)])])))
    (problem,) = scan.problems()
    assert "a.pdf, page 1" in problem and "cut off" in problem
    assert ("Ana" not in missing(scan)) == bool(whole)


def test_the_camera_says_so_once_but_not_of_a_slip_that_is_coming_into_view(tmp_path):
    scan = open_scan(tmp_path)
    cut, whole = (read_frame(scenes.encoded(held_up([each]))) for each in (cut_off(slip(1), top=3), slip(2)))
    frames = [*[cut] * 10, *[whole] * 5, *[cut] * 60]
    news = [scan.see(frame, index / 10) for index, frame in enumerate(frames)]
    assert [each.sound for each in news if each] == ["taken", "flat"]
    assert "cut off" in scan.problems()[0]

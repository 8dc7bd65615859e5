"""An anonymous export also blanks the names that a game does not play under."""

import shutil
from dataclasses import replace

import pytest
from click.testing import CliRunner

import truehue
from tests.games import colorful
from truehue.game.events import PlayerRemoved, PlayersSet
from truehue.game.seating import Guest
from truehue.game.stage import Stage
from truehue.storage import group_files, groups
from truehue.storage.folder import Folder
from truehue_dashboard.startup import cli

CLASS = groups.corrected(groups.new_group("7B", [Guest("Elizabeth Hart"), Guest("Bo")]), 1, "goes_by", "Liz")
UNTIED = colorful({"Liz": "Red", "Bo": "Red"}, prompts=["Elizabeth Hart’s bike"])
GAME = replace(UNTIED, group_id=CLASS.id)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("TRUEHUE_DATA", str(tmp_path / "elsewhere"))
    folder = Folder(tmp_path / "data")
    group_files.save(folder, CLASS)
    return folder


def saved(folder, game):
    return folder.open(folder.add(game, Stage()))


def export(file, *more, ending=".csv"):
    """The exported text, and the warnings."""
    out = file.with_suffix(ending)
    run = CliRunner().invoke(cli.truehue, ["export", *map(str, (file, out, *more)), "--anonymous"])
    assert run.exit_code == 0
    return out.read_text(encoding="utf-8"), run.stderr


def test_the_listed_name_is_found_beside_the_game(folder):
    text, warnings = export(saved(folder, GAME).path)
    assert (",[…]’s bike" in text, warnings) == (True, "")


def test_a_copied_game_finds_its_group_in_the_data_folder_or_says_that_it_cannot(
    folder, tmp_path, monkeypatch
):
    copy = shutil.copy(saved(folder, GAME).path, tmp_path / "copy.truehue")
    assert "group is not in the data folder" in export(copy)[1]
    monkeypatch.setenv("TRUEHUE_DATA", str(folder.path))
    assert "Elizabeth" not in export(copy)[0]


def test_the_other_groups_listed_names_go_too(folder):
    ours = saved(folder, colorful({"Cy": "Red", "Di": "Sky"}, prompts=["Elizabeth Hart’s bike"])).path
    assert "Elizabeth" not in export(ours, "--beside", saved(folder, GAME).path, ending=".html")[0]


def test_python_does_the_same(folder, tmp_path, monkeypatch):
    game, out = truehue.load(saved(folder, GAME).path), tmp_path / "out.csv"
    with pytest.warns(UserWarning, match="group is not in the data folder"):
        truehue.export(game, out, anonymous=True)
    monkeypatch.setenv("TRUEHUE_DATA", str(folder.path))
    truehue.export(game, out, anonymous=True)
    assert "Elizabeth" not in out.read_text(encoding="utf-8")


def test_a_name_that_was_corrected_or_removed_in_the_game_goes(folder):
    game = colorful({"Robert": "Red", "Cy": "Red", "Vera": "Sky"}, prompts=["Robert and Vera"])
    file = saved(folder, game)
    with file.edit() as edit:
        edit.record([PlayersSet((replace(game.players[0], name="Bob"),)), PlayerRemoved(3)])
    assert "[…] and […]" in export(file.path)[0]

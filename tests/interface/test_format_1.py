"""Files that the first release wrote. Never rewrite them: every later release must open them, whole."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pandas as pd
import pytest

import truehue
from truehue.game.events import Entered, RoundSkipped
from truehue.game.steps import Step
from truehue.prompts import Pack
from truehue.storage.folder import Folder
from truehue.storage.pack_files import read_pack
from truehue.storage.saved_game import SavedGame
from truehue_dashboard.control.command_handler import CommandHandler
from truehue_dashboard.stage.desk import one_window

FILES = Path(__file__).parents[1] / "fixtures" / "format-1"
ENDINGS = [".truehue", ".csv", ".xlsx"]


def results(name):
    return truehue.score(truehue.load(FILES / name))


@pytest.mark.parametrize("ending", ENDINGS)
def test_colorful(ending):
    scored = results(f"colorful{ending}")
    assert scored.plays.groupby("player", sort=False)["color"].agg(" ".join).to_dict() == {
        "Ana Lee": "Rust Gray Sky",
        "Bó": "Rust Gray Sky",
        "=Cy": "Rust Black Purple",
        "Di": "Green Black",
        "王小明": "White",
    }
    assert scored.rounds[["round", "prompt"]].values.tolist() == [[1, "Lava"], [2, "Monday"], [4, "Snow"]]
    assert scored.winners == ["Ana Lee", "Bó"]
    assert scored.warnings == ["Round 4: 王小明 played White, which was removed."]


@pytest.mark.parametrize("ending", ENDINGS)
def test_true_colors_at_tables_where_nobody_wins_a_tie(ending):
    plays = results(f"true-colors{ending}").plays
    assert plays["table"].tolist() == ["Table 1"] * 4 + ["Table 2"] * 3
    assert plays["votes"].tolist() == [3, 3, 2, 0, 4, 2, 0]
    assert plays["points"].tolist() == [0, 1, 1, 3, 3, 1, 3]


@pytest.mark.parametrize("ending", ENDINGS)
def test_teams_with_double_colors(ending):
    standings = results(f"teams{ending}").standings
    assert standings[["name", "points", "possible"]].values.tolist() == [["Team 1", 2, 2], ["Team 2", 0, 2]]


def test_a_game_carries_on_where_it_stood_with_its_history(tmp_path):
    saved = SavedGame(Path(shutil.copy(FILES / "colorful.truehue", tmp_path)))
    game, view = saved.read()
    assert (game.title, game.removed, view.step, view.revealed) == (
        "Class 7B",
        (3, 8, 12, 13, 14),
        Step("entry", 4),
        {1, 2},
    )
    assert (len(game.rounds[1].cards), game.rounds[4].encore, game.all_rounds[3].prompt) == (1, True, "Jazz")
    with saved.edit() as edit:
        undone = []
        for _ in range(8):
            undone.append(edit.history.in_force[-1].events[0])
            edit.record(edit.history.undoing())
    assert (type(undone[0]), undone[-1]) == (Entered, RoundSkipped(3))


@pytest.mark.parametrize("name", ["colorful", "teams", "true-colors"])
def test_a_game_opens_at_the_step_where_it_was_left_and_looking_changes_nothing(tmp_path, name):
    path = Path(shutil.copy(FILES / f"{name}.truehue", tmp_path))
    with closing(sqlite3.connect(path)) as db:
        left = json.loads(db.execute("SELECT json FROM view").fetchone()[0])
    now = CommandHandler(Folder(tmp_path), name, "a window").look()[0]
    assert (now.step, now.stage.revealed) == (Step(**left.get("step", {})), set(left.get("revealed", ())))
    assert "<h1" in one_window(now)
    assert path.read_bytes() == (FILES / path.name).read_bytes()


def test_every_field_of_the_first_releases_view_is_understood(tmp_path):
    view = {
        "step": {"phase": "entry", "round": 4}, "revealed": [1, 2], "secret": None, "by_player": True,
        "beside": "other", "cursor": 2, "picked": True, "brush": "R", "typed": "1", "draft": "A drag",
        "asked": "next", "notice": "Hm.", "table": None, "page": 3, "everyone": True, "panel": "rules",
        "timer": 1.5,
    }  # fmt: skip
    with closing(sqlite3.connect(shutil.copy(FILES / "colorful.truehue", tmp_path))) as db, db:
        db.execute("UPDATE view SET json = ?", (json.dumps(view),))
    now = CommandHandler(Folder(tmp_path), "colorful", "a window").look()[0]
    assert (now.step, now.stage.compared_games, now.window.typed_prompt) == (
        Step("entry", 4),
        ("other",),
        "A drag",
    )


def test_a_round_that_was_half_entered_still_is():
    game = truehue.load(FILES / "true-colors.truehue")
    assert ([entry.votes for entry in game.rounds[2].entries.values()], game.kindness) == ([5], True)


def test_a_pack():
    assert read_pack((FILES / "pack.json").read_bytes()) == Pack(
        "Ours", (("A fruit", "A tool", "A place", "A mood"),), (("Who naps?", "Who sings?"),), ("Rain",)
    )


def test_an_export_read_by_pandas_keeps_a_round_that_everybody_sat_out():
    rows = [(1, "Lava", name, "Red") for name in ("Ana", "Bo")] + [
        (2, "Snow", name, None) for name in ("Ana", "Bo")
    ]
    frame = pd.DataFrame(rows, columns=["round", "subject", "player", "color"])
    assert truehue.score(truehue.load(frame)).rounds["prompt"].tolist() == ["Lava", "Snow"]

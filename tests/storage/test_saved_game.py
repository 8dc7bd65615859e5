import os
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random

import pytest

import truehue
from tests.games import colorful
from truehue.errors import InputError
from truehue.game import events
from truehue.game.events import Entered, Titled
from truehue.game.records import Entry
from truehue.game.stage import Stage
from truehue.game.steps import Step
from truehue.prompts import Pack
from truehue.storage import pack_files
from truehue.storage.folder import Folder

GAME = colorful({"Wilhelmina": "Red ?", "Bo": "Red ?"})
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions and resource limits")


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path / "a folder #1 with ünïcode? 100%" if os.name == "posix" else tmp_path / "ü #1 %")


def retitle(saved, title):
    with saved.edit() as edit:
        edit.record([Titled(title)])


def run_sql(saved, statement):
    with closing(sqlite3.connect(saved.path)) as db, db:
        db.execute(statement)


def test_a_game_comes_back_whole_and_its_file_name_holds_no_name(folder):
    view = Stage(Step("entry", 2), frozenset({1}), secret=True)
    game_id = folder.add(GAME, view)
    assert Folder(folder.path).open(game_id).read() == (GAME, view)
    assert [path.name for path in folder.path.iterdir()] == [f"{game_id}.truehue"]
    assert "wilhelmina" not in game_id.lower()


def test_an_edit_that_fails_stores_nothing(folder):
    saved = folder.open(folder.add(GAME, Stage(Step("welcome"))))
    with pytest.raises(ZeroDivisionError), saved.edit() as edit:
        assert edit.is_new("tab", 1)
        edit.record([Titled("Lost")])
        edit.bookmark = 1 // 0
    assert saved.read() == (GAME, Stage(Step("welcome")))
    with saved.edit() as edit:
        assert [edit.is_new("tab", 1), edit.is_new("tab", 1), edit.is_new("other", 1)] == [True, False, True]


def test_a_file_put_back_from_a_backup_is_read_afresh(folder):
    saved = folder.open(folder.add(GAME, Stage()))
    backup = saved.path.read_bytes()
    retitle(saved, "Later")
    saved.path.write_bytes(backup)
    assert saved.read()[0] == GAME


def test_deleting_leaves_no_name_behind(folder):
    game_id = folder.add(GAME, Stage())
    saved = folder.open(game_id)
    folder.delete(game_id)
    assert list(folder.path.iterdir()) == []
    with pytest.raises(InputError, match="no longer in the data folder"):
        retitle(saved, "Back from the dead")


@pytest.mark.parametrize("game_id", ["../other", "a/b", "C:x", ".hidden", ""])
def test_an_address_cannot_name_a_file_elsewhere(folder, game_id):
    with pytest.raises(InputError, match="names no saved game"):
        folder.open(game_id)


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ("PRAGMA user_version = 4", "newer truehue"),
        ("PRAGMA application_id = 0", "no saved truehue game"),
        ("DROP TABLE actions", "damaged"),
        ("DELETE FROM actions", "damaged"),
        ("DELETE FROM actions WHERE number = 2", "damaged"),
        ("UPDATE actions SET events = '[{' WHERE number = 2", "damaged"),
        ("UPDATE actions SET events = replace(events, '[0]', '[99]')", "damaged"),
        ("UPDATE actions SET events = replace(events, '#D8141B', 'url(x)')", "damaged"),
    ],
)
def test_a_damaged_or_newer_file_is_refused_unchanged_and_harms_no_other(folder, statement, words):
    sound, harmed = folder.add(GAME, Stage()), folder.add(GAME, Stage())
    saved = folder.open(harmed)
    retitle(saved, "One")
    retitle(saved, "Two")
    run_sql(saved, statement)
    before = saved.path.read_bytes()
    with pytest.raises(InputError, match=words):
        retitle(Folder(folder.path).open(harmed), "Three")
    assert saved.path.read_bytes() == before
    assert folder.peek(sound) == GAME


@pytest.mark.slow
def test_random_damage_gives_a_game_or_a_message(folder):
    game_id, rng, refused = folder.add(GAME, Stage()), Random(0), 0
    path = folder.open(game_id).path
    whole = path.read_bytes()
    used = [index for index, byte in enumerate(whole) if byte]
    for attempt in range(400):
        data = bytearray(whole[: rng.randrange(len(whole))] if attempt % 10 == 0 else whole)
        for index in (index for index in rng.sample(used, 2) if index < len(data)):
            data[index] = rng.randrange(256)
        path.write_bytes(data)
        try:
            truehue.score(folder.peek(game_id)).standings  # noqa: B018
        except InputError:
            refused += 1
    assert 200 < refused < 400


def test_an_unreadable_view_costs_only_the_place(folder):
    saved = folder.open(folder.add(GAME, Stage(Step("entry", 2))))
    run_sql(saved, "UPDATE view SET json = '{\"step\": 7}'")
    game, stage = saved.read()
    assert (game, stage.step) == (GAME, Step("welcome"))


def test_a_write_cut_short_is_rolled_back_in_the_copy_that_is_read(folder):
    saved = folder.open(folder.add(GAME, Stage()))
    dying = (
        "import os, sqlite3, sys; db = sqlite3.connect(sys.argv[1]); db.execute('PRAGMA cache_size = 1');"
        "db.execute('UPDATE actions SET events = zeroblob(1000000)'); os._exit(0)"
    )
    subprocess.run([sys.executable, "-c", dying, saved.path], check=True)
    before = saved.path.read_bytes()
    assert len(before) > 500_000
    assert truehue.load(saved.path) == GAME
    assert saved.path.read_bytes() == before


@posix
def test_a_full_disk_is_named_and_nothing_is_half_written(folder):
    import resource

    game_id = folder.add(GAME, Stage())
    saved, usual = folder.open(game_id), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, usual[1]))
    try:
        with pytest.raises(InputError, match="disk is full"), saved.edit() as edit:
            edit.record([Entered(2, {1: Entry((3,))})])
        with pytest.raises(InputError, match="disk is full"):
            folder.add(GAME, Stage())
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert saved.read()[0] == GAME
    assert [path.name for path in folder.path.iterdir()] == [saved.path.name]


@contextmanager
def read_only(path):
    """Permissions do not bind root, who therefore acts as somebody else meanwhile."""
    user = os.geteuid()
    path.chmod(0o555)
    os.seteuid(user or 65534)
    try:
        yield
    finally:
        os.seteuid(user)
        path.chmod(0o755)


@posix
def test_a_read_only_folder_is_named_and_its_games_still_open():
    with tempfile.TemporaryDirectory() as name:
        folder = Folder(Path(name))
        game_id = folder.add(GAME, Stage())
        pack_files.load_all(folder)
        with read_only(folder.path):
            for write in (
                lambda: retitle(folder.open(game_id), "New"),
                lambda: folder.add(GAME, Stage()),
                lambda: folder.delete(game_id),
                lambda: pack_files.add(folder, Pack("Mine", fixed=("Rain",))),
            ):
                with pytest.raises(InputError, match="Make it writable"):
                    write()
            assert folder.peek(game_id) == GAME


def test_packs_are_kept_and_a_damaged_one_harms_no_other(folder):
    mine = Pack("CON: a/b?", fixed=("Rain",))
    pack_files.add(folder, mine)
    (folder.path / "packs" / "bad.json").write_text("{", encoding="utf-8")
    packs, faults = pack_files.load_all(Folder(folder.path))
    assert packs[4:] == [mine]
    assert faults == ["bad.json: This pack is damaged. Paste or load its prompts again."]
    with pytest.raises(InputError, match="already a pack"):
        pack_files.add(folder, Pack("mixed bag", fixed=("Rain",)))
    pack_files.delete(folder, mine.name)
    assert pack_files.load_all(folder)[0][4:] == []


def test_a_new_name_does_not_make_a_game_the_latest(folder):
    older, newer = folder.add(GAME, Stage()), folder.add(GAME, Stage())
    run_sql(folder.open(older), "UPDATE actions SET time = '2020-06-15T12:00:00+00:00'")
    retitle(folder.open(older), "7B")
    assert (folder.ids(), folder.summary(older).played.year) == ([newer, older], 2020)


def test_undo_and_redo_in_a_long_game_replay_little_of_it(folder, monkeypatch):
    saved, applied, apply = folder.open(folder.add(GAME, Stage())), [], events.apply
    with saved.edit() as edit:
        for number in range(1, 1001):
            edit.record([Titled(str(number))])
        monkeypatch.setattr(events, "apply", lambda game, event: applied.append(event) or apply(game, event))
        for _ in range(3):
            edit.record(edit.history.undoing())
        assert (edit.game.title, len(applied) < 600) == ("997", True)
    with Folder(folder.path).open(saved.path.stem).edit() as edit:
        assert edit.history.to_redo == ((Titled("1000"),), (Titled("999"),), (Titled("998"),))

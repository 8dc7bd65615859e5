from pathlib import Path

import pytest

from truehue import InputError
from truehue.files import write_file


def hold(monkeypatch, times):
    """Refuse so many renames, as Windows does while antivirus reads a new file."""
    refusals, replace = iter(range(times)), Path.replace

    def held(source, target):
        if next(refusals, None) is not None:
            raise PermissionError(13, "Access is denied")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr("truehue.storage.disk.time.sleep", lambda seconds: None)


def test_a_rename_that_is_held_for_a_moment_is_tried_again(tmp_path, monkeypatch):
    hold(monkeypatch, 3)
    write_file(tmp_path / "a.csv", b"new")
    assert [(path.name, path.read_bytes()) for path in tmp_path.iterdir()] == [("a.csv", b"new")]


def test_one_that_stays_held_is_explained_and_leaves_the_old_file(tmp_path, monkeypatch):
    (tmp_path / "a.csv").write_bytes(b"old")
    hold(monkeypatch, 1000)
    with pytest.raises(InputError, match="Close it if it is open"):
        write_file(tmp_path / "a.csv", b"new")
    assert [(path.name, path.read_bytes()) for path in tmp_path.iterdir()] == [("a.csv", b"old")]

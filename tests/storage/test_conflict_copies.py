"""A sync program keeps both versions of a file that was changed on two computers."""

from dataclasses import replace

import pytest

from truehue.game.seating import Guest
from truehue.prompts import Pack, built_in
from truehue.storage import group_files, groups, pack_files
from truehue.storage.folder import Folder
from truehue.storage.pack_files import write_pack

OURS, THEIRS = Pack("Unit 3", fixed=("Rain",)), Pack("Unit 3", fixed=("Jazz",))
SECOND = replace(THEIRS, name="Unit 3 (2)")


@pytest.fixture(
    params=["{} (conflicted copy)", "{}-LAPTOP", "{}.sync-conflict-20260101", "{}_2", "Copy of {}"]
)
def copy_in(request):
    def copy_in(folder, data):
        (original,) = folder.iterdir()
        copy = original.with_stem(request.param.format(original.stem))
        copy.write_bytes(data)
        return copy

    return copy_in


@pytest.fixture
def folder(tmp_path, copy_in):
    folder = Folder(tmp_path)
    pack_files.add(folder, OURS)
    copy_in(tmp_path / "packs", write_pack(THEIRS))
    return folder


def own_packs(folder):
    return pack_files.load_all(folder)[0][len(built_in()) :]


def test_a_packs_copy_is_numbered_and_explained(folder):
    assert own_packs(folder) == [OURS, SECOND]
    (note,) = pack_files.load_all(folder)[1]
    assert "“Unit 3 (2)” is a second file of “Unit 3”" in note


@pytest.mark.parametrize(("chosen", "other"), [(OURS, SECOND), (SECOND, OURS)])
def test_saving_one_pack_leaves_the_other(folder, chosen, other):
    edited = replace(chosen, fixed=("Tea",))
    pack_files.update(folder, chosen.name, edited)
    assert set(own_packs(folder)) == {edited, other}


@pytest.mark.parametrize(("chosen", "left"), [(OURS, THEIRS), (SECOND, OURS)])
def test_deleting_one_pack_leaves_the_other(folder, chosen, left):
    pack_files.delete(folder, chosen.name)
    assert (own_packs(folder), pack_files.load_all(folder)[1]) == ([left], [])


@pytest.mark.parametrize("index", [0, 1])
def test_a_group_and_its_copy_can_each_be_changed(tmp_path, copy_in, index):
    folder, original = Folder(tmp_path), groups.new_group("7B", [Guest("Ana")])
    group_files.save(folder, original)
    copy = copy_in(tmp_path / "classes", group_files.write_group(original))
    both = group_files.load_all(folder)[0]
    both[index] = groups.with_members(both[index], [Guest("Bo")])
    group_files.save(folder, both[index])
    assert group_files.load_all(folder)[0] == both
    assert [(each.id, each.name) for each in both] == [(original.id, "7B"), (copy.stem, "7B (2)")]

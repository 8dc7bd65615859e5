from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from truehue.errors import InputError
from truehue.exports.anonymous import anonymous
from truehue.game import corrections, setup
from truehue.game.events import replay
from truehue.game.records import Settings
from truehue.game.rulebook import RULES
from truehue.game.seating import Guest
from truehue.game.stage import Stage
from truehue.game.steps import Step
from truehue.storage import group_files, groups
from truehue.storage.folder import Folder

TABLES = {"Owls": ["Ana Lee", "Bo Chen", "Cy Diaz", "Di Roy"], "Foxes": ["Eli Ek", "Fay Ito", "Gus Wu"]}
GROUP = groups.new_group("7B", [Guest(name, table) for table in TABLES for name in TABLES[table]])
ANA = GROUP.members[0]
OLD_DATA = Path(__file__).parents[1] / "fixtures" / "format-2" / "data"


def game_of(group, absent=(), kind="colorful", grouping="room", guests=None):
    here = guests or [guest for guest in group.guests if guest.name not in absent]
    game = setup.seated_game(kind, here, Settings(grouping), RULES[kind].palette)
    game = setup.of_group(game, group.id, [g for g in group.guests if g.name in absent])
    return setup.with_rounds(game, 2, None, (), Random(1))


def seats(people):
    return {each.name.split()[0]: each.seat for each in people}


@pytest.mark.parametrize("grouping", ["room", "tables", "teams"])
def test_an_absence_moves_nobody(grouping):
    game = game_of(GROUP, ["Bo Chen"], grouping=grouping)
    assert seats(game.players) == {"Ana": 1, "Cy": 3, "Di": 4, "Eli": 5, "Fay": 6, "Gus": 7}


def test_random_tables_and_a_swap_keep_the_seats():
    game = game_of(
        GROUP, grouping="tables", guests=setup.split_at_random(GROUP.guests, 2, "tables", Random(3))
    )
    game = replay(corrections.swap(game, Step("seating"), game.players[0], game.players[-1]), game)
    assert seats(game.players) == seats(GROUP.members)


def test_a_true_colors_player_keeps_their_color_when_a_neighbor_is_absent():
    game = game_of(GROUP, ["Bo Chen"], "true-colors", "tables")
    assert [game.color_of(player).name for player in game.groups["Owls"]] == ["Orange", "Green", "Yellow"]


def test_an_absentee_who_comes_gets_their_seat_and_a_visitor_does_not(tmp_path):
    folder = Folder(tmp_path)
    game = folder.peek(folder.add(game_of(GROUP, ["Gus Wu", "Bo Chen"]), Stage()))
    for name in ("Visitor", "bo chen"):
        game = replay(corrections.join(game, name, None, 1), game)
    assert (seats(game.players)["Visitor"], seats(game.players)["bo"]) == (8, 2)
    assert seats(game.still_absent) == {"Gus": 7}


def test_an_anonymous_game_names_no_absentee():
    game = game_of(GROUP, ["Gus Wu"])
    game = anonymous(replace(game, all_rounds={1: replace(game.rounds[1], prompt="Gus’s bike")}))
    assert not game.absentees
    assert "Gus" not in game.rounds[1].prompt


def test_leaving_and_joining_move_nobody_else():
    newer_list = [Guest("ana lee"), Guest("Hal Ng", "owls"), Guest("Ida Oz", "Foxes")]
    smaller = groups.without(GROUP, [2])
    changed = groups.with_members(smaller, groups.newcomers(smaller, newer_list))
    assert list(seats(changed.members)) == ["Ana", "Hal", "Cy", "Di", "Eli", "Fay", "Gus", "Ida"]
    assert replace(changed.members[1], id="") == groups.Member("Hal Ng", 2, "", "Owls", 2)
    assert changed.members[1].id not in {member.id for member in GROUP.members}


def test_members_play_under_the_names_that_they_go_by():
    changed = GROUP
    for seat, goes_by in enumerate(["Sam", "Sam", "Ziggy"], 1):
        changed = groups.corrected(changed, seat, "goes_by", goes_by)
    assert [guest.name for guest in changed.guests[:4]] == ["Sam Lee", "Sam Chen", "Ziggy", "Di Roy"]
    with pytest.raises(InputError, match="keeps Di Roy"):
        groups.corrected(changed, 4, "name", " ")


@pytest.mark.parametrize("with_games", [False, True])
def test_a_group_is_deleted_with_or_without_its_games(tmp_path, with_games):
    folder, other = Folder(tmp_path), replace(GROUP, id="other", name="10A")
    for each in (other, GROUP):
        group_files.save(folder, each)
        folder.add(game_of(each), Stage())
    assert group_files.load_all(folder) == ([GROUP, other], [])
    group_files.delete(folder, GROUP, with_games=with_games)
    assert group_files.load_all(folder)[0] == [other]
    assert {game.group_id for game in folder.summaries()} == {"other"} | (set() if with_games else {GROUP.id})


def test_two_groups_cannot_share_a_name(tmp_path):
    group_files.save(Folder(tmp_path), GROUP)
    with pytest.raises(InputError, match="already a group called “7b”"):
        group_files.save(Folder(tmp_path), replace(GROUP, id="other", name="7b"))


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"{", "damaged"),
        (b'{"format": 3}', "newer truehue"),
        (group_files.write_group(replace(GROUP, members=GROUP.members[:1] * 2)), "damaged"),
        (group_files.write_group(replace(GROUP, members=(ANA, replace(ANA, seat=2)))), "damaged"),
        (b'{"id": "a", "name": "8C", "season_from": "2026-09-01T08:00:00Z"}', "damaged"),
    ],
    ids=["cut short", "newer", "one seat twice", "one id twice", "a time zone"],
)
def test_a_file_that_cannot_be_read_is_named_and_costs_no_other_group(tmp_path, data, words):
    folder = Folder(tmp_path)
    group_files.save(folder, GROUP)
    (tmp_path / "classes" / "bad.json").write_bytes(data)
    found, (fault,) = group_files.load_all(folder)
    assert (found, fault.startswith("bad.json"), words in fault) == ([GROUP], True, True)


def test_a_stored_class_and_its_game_open():
    folder = Folder(OLD_DATA)
    ((stored,), _faults) = group_files.load_all(folder)
    assert stored.members[2] == groups.Member("Cy Diaz", 3, "Ziggy", "Owls", 3, "89004a8a-3")
    (summary,) = folder.games_of_group(stored.id)
    game = folder.peek(summary.id)
    assert (len(game.players), seats(game.absentees)) == (6, {"Bo": 2})


def ids(group):
    return [member.id for member in group.members]


def test_a_class_gets_the_same_ids_at_every_load_and_another_class_gets_others():
    data = (OLD_DATA / "classes" / "89004a8a.json").read_bytes()
    ours, theirs = (
        group_files.read_group(data),
        group_files.read_group(data.replace(b"89004a8a", b"0f0f0f0f")),
    )
    assert ids(ours) == ids(group_files.read_group(data))
    assert len({*ids(ours), *ids(theirs)}) == 14


def test_a_class_keeps_its_ids_once_it_is_saved_as_a_group_and_a_leavers_is_not_given_again(tmp_path):
    (old,), folder = group_files.load_all(Folder(OLD_DATA))[0], Folder(tmp_path)
    changed = groups.with_members(groups.without(old, [7]), [Guest("Hal Ng")])
    group_files.save(folder, groups.corrected(changed, 1, "name", "Anna Lee"))
    saved = group_files.find(folder, old.id)
    assert (saved.format, ids(saved)[:6], saved.members[6].seat) == (2, ids(old)[:6], 7)
    assert ids(saved)[6] not in ids(old)


@pytest.mark.parametrize(
    ("names", "found"),
    [(["Sam", "Samuel"], [1, 2]), (["Sam", "Sammy"], [2, 1]), (["sam"], [2]), (["Sam"] * 3, [2, 1, None])],
)
def test_a_name_that_one_member_has_and_another_goes_by(names, found):
    group = groups.new_group("7B", [Guest("Sam"), Guest("Samuel")])
    group = groups.corrected(groups.corrected(group, 1, "goes_by", "Sammy"), 2, "goes_by", "Sam")
    assert [guest and guest.seat for guest in group.find(names)] == found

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
from truehue.storage import classes, group_files, groups
from truehue.storage.folder import Folder

TABLES = {"Owls": ["Ana Lee", "Bo Chen", "Cy Diaz", "Di Roy"], "Foxes": ["Eli Ek", "Fay Ito", "Gus Wu"]}
CLASS = groups.new_group("7B", [Guest(name, table) for table in TABLES for name in TABLES[table]])


def game_of(group, absent=(), kind="colorful", grouping="room", guests=None):
    here = guests or [guest for guest in group.guests if guest.name not in absent]
    game = setup.seated_game(kind, here, Settings(grouping), RULES[kind].palette)
    game = setup.of_group(game, group.id, [g for g in group.guests if g.name in absent])
    return setup.with_rounds(game, 2, None, (), Random(1))


def seats(people):
    return {each.name.split()[0]: each.seat for each in people}


@pytest.mark.parametrize("grouping", ["room", "tables", "teams"])
def test_an_absence_moves_nobody(grouping):
    game = game_of(CLASS, ["Bo Chen"], grouping=grouping)
    assert seats(game.players) == {"Ana": 1, "Cy": 3, "Di": 4, "Eli": 5, "Fay": 6, "Gus": 7}


def test_random_tables_and_a_swap_keep_the_seats():
    game = game_of(
        CLASS, grouping="tables", guests=setup.split_at_random(CLASS.guests, 2, "tables", Random(3))
    )
    game = replay(corrections.swap(game, Step("seating"), game.players[0], game.players[-1]), game)
    assert seats(game.players) == seats(CLASS.members)


def test_a_true_colors_player_keeps_their_color_when_a_neighbor_is_absent():
    game = game_of(CLASS, ["Bo Chen"], "true-colors", "tables")
    assert [game.color_of(player).name for player in game.groups["Owls"]] == ["Orange", "Green", "Yellow"]


def test_an_absentee_who_comes_gets_their_seat_and_a_visitor_does_not(tmp_path):
    folder = Folder(tmp_path)
    game = folder.peek(folder.add(game_of(CLASS, ["Gus Wu", "Bo Chen"]), Stage()))
    for name in ("Visitor", "bo chen"):
        game = replay(corrections.join(game, name, None, 1), game)
    assert (seats(game.players)["Visitor"], seats(game.players)["bo"]) == (8, 2)
    assert seats(game.still_absent) == {"Gus": 7}


def test_an_anonymous_game_names_no_absentee():
    game = game_of(CLASS, ["Gus Wu"])
    game = anonymous(replace(game, all_rounds={1: replace(game.rounds[1], prompt="Gus’s bike")}))
    assert not game.absentees
    assert "Gus" not in game.rounds[1].prompt


def test_leaving_and_joining_move_nobody_else():
    newer_list = [Guest("ana lee"), Guest("Hal Ng", "owls"), Guest("Ida Oz", "Foxes")]
    smaller = groups.without(CLASS, [2])
    changed = groups.with_members(smaller, groups.newcomers(smaller, newer_list))
    assert list(seats(changed.members)) == ["Ana", "Hal", "Cy", "Di", "Eli", "Fay", "Gus", "Ida"]
    assert changed.members[1] == classes.Member("Hal Ng", 2, "", "Owls", 2)


def test_pupils_play_under_the_names_that_they_go_by():
    changed = CLASS
    for seat, goes_by in enumerate(["Sam", "Sam", "Ziggy"], 1):
        changed = groups.corrected(changed, seat, "goes_by", goes_by)
    assert [guest.name for guest in changed.guests[:4]] == ["Sam Lee", "Sam Chen", "Ziggy", "Di Roy"]
    with pytest.raises(InputError, match="keeps Di Roy"):
        groups.corrected(changed, 4, "name", " ")


@pytest.mark.parametrize("with_games", [False, True])
def test_a_class_is_deleted_with_or_without_its_games(tmp_path, with_games):
    folder, other = Folder(tmp_path), replace(CLASS, id="other", name="10A")
    for each in (other, CLASS):
        group_files.save(folder, each)
        folder.add(game_of(each), Stage())
    assert group_files.load_all(folder) == ([CLASS, other], [])
    group_files.delete(folder, CLASS, with_games=with_games)
    assert group_files.load_all(folder)[0] == [other]
    assert {game.group_id for game in folder.summaries()} == {"other"} | (set() if with_games else {CLASS.id})


def test_two_classes_cannot_share_a_name(tmp_path):
    group_files.save(Folder(tmp_path), CLASS)
    with pytest.raises(InputError, match="already a class called “7b”"):
        group_files.save(Folder(tmp_path), replace(CLASS, id="other", name="7b"))


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"{", "damaged"),
        (b'{"format": 2}', "newer truehue"),
        (group_files.write_group(replace(CLASS, pupils=CLASS.members[:1] * 2)), "damaged"),
    ],
    ids=["cut short", "newer", "one seat twice"],
)
def test_a_file_that_cannot_be_read_is_named_and_costs_no_other_class(tmp_path, data, words):
    folder = Folder(tmp_path)
    group_files.save(folder, CLASS)
    (tmp_path / "classes" / "bad.json").write_bytes(data)
    found, (fault,) = group_files.load_all(folder)
    assert (found, fault.startswith("bad.json"), words in fault) == ([CLASS], True, True)


def test_a_stored_class_and_its_game_open():
    folder = Folder(Path(__file__).parents[1] / "fixtures" / "format-2" / "data")
    ((stored,), _faults) = group_files.load_all(folder)
    assert stored.members[2] == classes.Member("Cy Diaz", 3, "Ziggy", "Owls", 3)
    (summary,) = folder.games_of_group(stored.id)
    game = folder.peek(summary.id)
    assert (len(game.players), seats(game.absentees)) == (6, {"Bo": 2})

"""A group's league follows what happens to its members and to its saved games."""

import shutil
from dataclasses import replace
from datetime import date, datetime
from fractions import Fraction
from pathlib import Path

import pytest

import truehue
from tests.games import COLOR, colorful
from truehue.game import corrections
from truehue.game.events import Entered, GroupChosen
from truehue.game.records import Entry, Round, Settings
from truehue.game.seating import Guest
from truehue.game.stage import Stage
from truehue.game.steps import Step
from truehue.results import league_views
from truehue.storage import group_files, groups, seasons
from truehue.storage.folder import Folder

FIXTURES = Path(__file__).parents[1] / "fixtures"
GROUP = groups.new_group("7B", [Guest(name) for name in ("Ana", "Bo", "Cy", "Di")])
MONDAY = {"Ana": "Red Sky", "Bo": "Red Sky", "Cy": "Red Gold", "Di": "Blue Pink"}
AFTER_MONDAY = {"Ana": 2, "Bo": 2, "Cy": 1, "Di": 0}
OVER = Stage(Step("results"))


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path)


def of(group, game):
    """The game as the group's, whose members have their ids in it."""
    found = group.find(player.name for player in game.players)
    players = (replace(p, member=g.member if g else "") for p, g in zip(game.players, found, strict=True))
    return replace(game, players=tuple(players), group_id=group.id, title=group.name)


def record(folder, game_id, events, revealed=None):
    with folder.open(game_id).edit() as edit:
        edit.record(events)
        if revealed is not None:
            edit.bookmark = replace(edit.bookmark, stage=Stage(Step("welcome"), frozenset(revealed)))


def set_up(folder, game):
    blank = {number: replace(round, entries={}) for number, round in game.rounds.items()}
    return folder.add(replace(game, all_rounds=blank), Stage(Step("welcome")))


def enter(folder, game_id, game, revealed=None):
    events = [Entered(number, round.entries) for number, round in game.rounds.items()]
    record(folder, game_id, events, game.rounds if revealed is None else revealed)
    return game_id


def play(folder, hands, group=GROUP, revealed=None, **options):
    game = of(group, colorful(hands, **options))
    return enter(folder, set_up(folder, game), game, revealed)


def copy(folder, game_id):
    return folder.add(*folder.open(game_id).read())


def season(folder, group=GROUP):
    return seasons.of_group(group, folder.games())


def points(folder, group=GROUP):
    return {each.name: each.points for each in season(folder, group).players}


def table_points(folder):
    return {each.name: each.points for each in season(folder).tables}


def test_two_members_who_swap_their_names_keep_their_points(folder):
    play(folder, MONDAY)
    group = groups.corrected(groups.corrected(GROUP, 1, "name", "Di"), 4, "name", "Ana")
    play(folder, {"Di": "Red", "Bo": "Red", "Cy": "Gold", "Ana": "Sky"}, group)
    assert points(folder, group) == {"Di": 3, "Bo": 3, "Cy": 1, "Ana": 0}


def test_a_newcomer_with_a_leavers_seat_and_name_starts_from_nothing(folder):
    play(folder, MONDAY)
    group = groups.with_members(groups.without(GROUP, [1]), [Guest("Ana")])
    play(folder, {"Ana": "Red", "Bo": "Red", "Cy": "Sky"}, group)
    assert points(folder, group) == {"Bo": 3, "Ana": 1, "Cy": 1, "Di": 0}


def test_a_visitor_who_joins_the_group_keeps_their_points(folder):
    play(folder, {"Ana": "Red", "Eli": "Red"})
    group = groups.corrected(groups.with_members(GROUP, [Guest("Eli")]), 5, "goes_by", "Lee")
    play(folder, {"Bo": "Red", "Lee": "Red"}, group)
    assert points(folder, group) == {"Lee": 2, "Ana": 1, "Bo": 1}


def test_a_member_who_takes_a_visitors_name_does_not_get_their_points(folder):
    play(folder, {"Ana": "Red", "Eli": "Red"})
    assert points(folder, groups.corrected(GROUP, 1, "name", "Eli")) == {"Eli": 1, "Eli (2)": 1}


def test_a_deleted_groups_game_matches_another_group_by_name(folder):
    gone = groups.new_group("Gone", [Guest(name) for name in MONDAY])
    record(folder, play(folder, MONDAY, gone), [GroupChosen(GROUP.id)])
    play(folder, {"Ana": "Red", "Di": "Red"})
    assert points(folder) == {"Ana": 3, "Bo": 2, "Cy": 1, "Di": 1}


def test_after_a_shuffle_a_table_keeps_its_points_and_so_does_a_player(folder):
    play(folder, MONDAY, groups={"Owls": "Ana Bo", "Foxes": "Cy Di"})
    hands = {"Ana": "Red", "Bo": "Gold", "Cy": "Red", "Di": "Sky"}
    play(folder, hands, groups={"Owls": "Bo Di", "Bees": "Ana Cy"}, grouping="teams")
    assert table_points(folder) == {"Bees": 1, "Owls": 1, "Foxes": 0}
    assert points(folder) == {"Ana": 3, "Bo": 2, "Cy": 1, "Di": 0}


def test_a_player_who_is_moved_in_an_old_game_counts_at_the_new_table(folder):
    hands = {"Ana": "Red", "Bo": "Sky", "Cy": "Gold", "Di": "Pink", "Eli": "Gold"}
    game_id = play(folder, hands, groups={"Owls": "Ana Bo Cy", "Foxes": "Di Eli"})
    assert table_points(folder) == {"Owls": 0, "Foxes": 0}
    game = folder.peek(game_id)
    record(folder, game_id, corrections.move(game, Step("results"), game.players[2], "Foxes"))
    assert table_points(folder) == {"Foxes": 1, "Owls": 0}


def test_an_old_card_that_is_corrected_counts_though_the_game_has_a_copy(folder):
    game_id = play(folder, MONDAY)
    copy(folder, game_id)
    assert points(folder) == AFTER_MONDAY
    record(folder, game_id, [Entered(1, {4: Entry((COLOR["Red"],))})])
    assert points(folder) == AFTER_MONDAY | {"Di": 1}


def test_a_round_that_is_skipped_later_goes_though_a_copy_still_has_it(folder):
    game_id = play(folder, MONDAY)
    copy(folder, game_id)
    record(folder, game_id, corrections.skip(folder.peek(game_id), [1]))
    assert points(folder) == {"Ana": 1, "Bo": 1, "Cy": 0, "Di": 0}


def test_a_deleted_game_counts_for_as_long_as_a_copy_is_left(folder):
    original = play(folder, MONDAY)
    second = copy(folder, copy(folder, original))
    for game_id in set(folder.ids()) - {second}:
        folder.delete(game_id)
        assert points(folder) == AFTER_MONDAY
    folder.delete(second)
    assert points(folder) == {}


def test_a_copy_that_is_played_further_stands_in(folder):
    further = copy(folder, play(folder, MONDAY, revealed=[1]))
    enter(folder, further, colorful(MONDAY))
    assert points(folder) == AFTER_MONDAY


def test_a_game_that_is_copied_before_it_begins_can_be_played_twice(folder):
    original = set_up(folder, of(GROUP, colorful(MONDAY)))
    second = copy(folder, original)
    assert len(folder.games()) == 1
    for game_id in (original, second):
        enter(folder, game_id, colorful(MONDAY))
    assert points(folder) == {"Ana": 4, "Bo": 4, "Cy": 2, "Di": 0}


@pytest.mark.parametrize("ending", [".csv", ".xlsx"])
def test_a_game_that_comes_back_as_its_own_sheet_counts_once(folder, tmp_path, ending):
    game_id = play(folder, MONDAY | {"Eli": "- -"}, prompts=["Lava", "Ice"])
    truehue.export(folder.peek(game_id), sheet := tmp_path / f"sheet{ending}")
    again = folder.add(of(GROUP, truehue.load(sheet)), OVER)
    assert points(folder) == AFTER_MONDAY
    for own in (game_id, again):
        assert not list(seasons.besides(folder.summary(own), folder.games()))


def test_a_copy_that_an_earlier_release_made_counts_once(folder):
    folder.add(replace(folder.peek(play(folder, MONDAY)), id="", title="7B (copy)"), OVER)
    assert (points(folder), season(folder).games[0].title) == (AFTER_MONDAY, "7B")


def test_only_what_was_revealed_counts(folder):
    play(folder, MONDAY, revealed=[], prompts=["Jazz", "Fog"])
    assert season(folder).games == ()
    play(folder, MONDAY, revealed=[1], prompts=["Lava", "Ice"])
    assert points(folder) == {"Ana": 1, "Bo": 1, "Cy": 1, "Di": 0}
    assert [(each.subject, each.colors[0].name) for each in season(folder).colors] == [("Lava", "Red")]
    assert not any(game.is_over for game in folder.games())


def test_a_game_that_ends_at_the_bell_is_over_and_counts_its_rounds(folder):
    game_id = play(folder, {"Ana": "Red Sky", "Bo": "Red Sky", "Cy": "Gold ?"}, revealed=[1])
    record(folder, game_id, corrections.skip_the_rest(folder.peek(game_id), Step("entry", 2)))
    assert (points(folder), folder.summary(game_id).is_over) == ({"Ana": 1, "Bo": 1, "Cy": 0}, True)


def test_another_groups_game_and_a_demo_do_not_count(folder):
    play(folder, MONDAY, replace(GROUP, id="other"))
    folder.add(of(GROUP, colorful(MONDAY)), OVER, is_demo=True)
    assert season(folder).games == ()


def test_a_show_of_hands_adds_colors_and_a_best_but_no_points(folder):
    play(folder, MONDAY, prompts=["Lava", "Ice"])
    rounds = {1: Round(1, "lava", hands={COLOR["Gold"]: 3, COLOR["Red"]: 1})}
    folder.add(
        replace(of(GROUP, colorful(MONDAY)), players=(), settings=Settings(way="hands"), all_rounds=rounds),
        OVER,
    )
    now = season(folder)
    assert (points(folder), now.best_at_hands, now.is_a_league) == (AFTER_MONDAY, Fraction(3, 4), False)
    assert [(each.subject, each.colors[0].name) for each in now.colors] == [("lava", "Gold"), ("Ice", "Sky")]


def test_a_new_season_leaves_out_the_earlier_games_and_their_later_copies(folder):
    old = play(folder, MONDAY)
    group_files.save(folder, replace(GROUP, season_from=datetime.now()))
    group = group_files.find(folder, GROUP.id)
    record(folder, old, [Entered(1, {4: Entry((COLOR["Red"],))})])
    copy(folder, old)
    play(folder, {"Cy": "Red", "Di": "Red"})
    assert points(folder, group) == {"Cy": 1, "Di": 1}
    assert points(folder, replace(group, season_from=None)) == {"Ana": 2, "Bo": 2, "Cy": 2, "Di": 2}


def test_games_that_have_only_the_groups_name_are_told_apart_in_the_rows(folder):
    for _ in range(2):
        play(folder, MONDAY)
    titles = [game for _kind, name, game, _points in season(folder).rows() if name == "Ana"]
    assert titles == [f"Colorful {date.today()}", f"Colorful {date.today()} (2)"]


def test_a_winner_is_told_from_a_namesake_who_did_not_win(folder):
    play(folder, {"Sam Lee": "Red Sky", "Sam Ng": "Red Gold", "Cy": "Blue Sky"})
    assert league_views.who_won(season(folder).games[0]) == "Sam L. won"


def test_a_game_of_the_last_release_counts_for_its_class_also_after_a_rename(tmp_path):
    folder = Folder(shutil.copytree(FIXTURES / "format-2" / "data", tmp_path / "data"))
    ((group,), _faults), (summary,) = group_files.load_all(folder), folder.games()
    game = folder.peek(summary.id)
    cards = {p.id: Entry((0 if p.name in ("Ana Lee", "Ziggy") else p.seat,)) for p in game.players}
    record(folder, summary.id, [Entered(1, cards)], revealed=[1])
    group = groups.corrected(groups.corrected(group, 1, "name", "Anna Lee"), 3, "goes_by", "")
    play(folder, {"Anna Lee": "Red", "Cy Diaz": "Red"}, group)
    assert {name: got for name, got in points(folder, group).items() if got} == {"Anna Lee": 2, "Cy Diaz": 2}


@pytest.mark.parametrize(
    ("file", "expected"),
    [
        ("format-1/colorful", {"Ana Lee": 1, "Bó": 1, "=Cy": 1}),  # its last round is still face down
        ("format-2/cup", dict.fromkeys(["Ana", "Cleo", "Fay", "Dev", "Eli", "Hal"], 1)),
    ],
)
def test_a_game_of_an_earlier_release_counts_once_it_is_given_a_group(folder, file, expected):
    shutil.copy(FIXTURES / f"{file}.truehue", folder.file("old"))
    record(folder, "old", [GroupChosen(GROUP.id)])
    assert {name: got for name, got in points(folder).items() if got} == expected

"""Files of format 3, which must always open. Never rewrite them."""

from datetime import datetime
from pathlib import Path

import pytest

import truehue
from tests.dashboard.facilitator import Facilitator
from truehue.files import read_picture_file
from truehue.paper.slip_code import member_check
from truehue.storage import group_files, seasons
from truehue.storage.folder import Folder
from truehue.storage.groups import Member

FILES = Path(__file__).parents[1] / "fixtures" / "format-3"


@pytest.mark.parametrize("ending", [".truehue", ".csv", ".xlsx"])
def test_stars_at_two_tables_with_a_tie_and_an_absence(ending):
    results = truehue.score(truehue.load(FILES / f"stars{ending}"))
    assert results.rounds[["table", "round", "leaders"]].values.tolist() == [
        ["Table 1", 1, ("Ana",)],
        ["Table 1", 2, ("Chloé", "Farah")],
        ["Table 2", 1, ("Dev",)],
        ["Table 2", 2, ("Bo",)],
    ]
    assert results.plays.query("right")[["round", "player"]].values.tolist() == [
        [1, "Ana"],
        [1, "Gus"],
        [2, "Gus"],
        [1, "Eli"],
    ]
    assert len(results.plays) == 15


def test_a_revealed_round_that_is_half_typed_again_counts_as_it_was(tmp_path):
    assert truehue.score(truehue.load(FILES / "draft.truehue")).winners == ["Ana", "Bo"]
    host = Facilitator.of_file(tmp_path, FILES / "draft.truehue")
    assert (host.entries(), host.now.drafts) == ("Green ? ?", {1})


def test_a_chat_game_that_has_no_names_yet(tmp_path):
    host = Facilitator.of_file(tmp_path, FILES / "nameless.truehue")
    assert (host.step, host.game.players, host.type("→").now.window.dialog) == ("prompt 1", (), "paste")


@pytest.mark.parametrize("ending", [".truehue", ".csv"])
def test_a_show_of_hands_from_ten_colors(ending):
    game = truehue.load(FILES / f"hands{ending}")
    assert (len(game.in_play), truehue.score(game).plays["count"].tolist()) == (10, [12, 7])


@pytest.mark.slow
def test_printed_slips_tell_whom_they_were_printed_for():
    slips = [slip for page in read_picture_file(FILES / "printed-slips.pdf") for slip in page.slips]
    checks = [13952, 15834, 0, 10069]
    assert [(slip.seat, slip.owner) for slip in slips] == list(enumerate(checks, 1))
    assert [member_check(member) for member in ("3f9a1c07", "b2e45d88", "", "c71d0e5a")] == checks
    assert slips[0].as_json() == {"seat": 1, "first_round": 1, "colors": [[]] * 5}


def test_a_group_of_format_2():
    (group,), faults = group_files.load_all(Folder(FILES / "data"))
    assert (group.id, group.name, group.season_from, faults) == (
        "5d1c9e70",
        "7B",
        datetime(2026, 9, 1, 8),
        [],
    )
    assert group.members[2] == Member("Cy Diaz", 3, "Ziggy", "Foxes", 1, "60aa7f13", ("Cy Diaz",))


@pytest.mark.parametrize("name", ["scraps", "scraps-copy"])
def test_a_groups_game_on_scraps_in_which_a_color_is_used_again(name):
    game = truehue.load(FILES / "data" / f"{name}.truehue")
    results = truehue.score(game)
    assert (game.settings.way, results.warnings) == ("scraps", [])
    assert results.standings[["name", "points"]].values.tolist() == [["Owls", 4], ["Foxes", 0]]
    assert [(each.name, each.member) for each in game.absentees] == [("Eli Ek", "9e04b2d6")]


def test_a_game_and_its_copy_count_once_in_their_groups_league():
    folder = Folder(FILES / "data")
    assert (len(folder.ids()), [game.id for game in folder.games()]) == (2, ["scraps"])
    season = seasons.of_group(group_files.find(folder, "5d1c9e70"), folder.games())
    assert [(each.name, each.points) for each in (*season.tables, *season.players)] == [
        ("Owls", 1),
        ("Foxes", 0),
        ("Ana Lee", 2),
        ("Bo Chen", 2),
        ("Ziggy", 1),
        ("Di Roy", 0),
    ]


@pytest.mark.parametrize("language", ["es", "fr", "de"])
def test_a_translated_blank_sheet_that_was_filled_in(language):
    game = truehue.load(FILES / f"blank-{language}.xlsx")
    assert (game.settings.ties, len(game.tables), len(game.players)) == ("nobody", 2, 12)
    assert truehue.score(game).plays["guess"].tolist()[:3] == ["most", "some", "none"]

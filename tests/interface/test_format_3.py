"""Files of format 3, which must always open. Never rewrite them."""

from pathlib import Path

import pytest

import truehue
from tests.dashboard.facilitator import Facilitator
from truehue.files import read_picture_file
from truehue.paper.slip_code import member_check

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

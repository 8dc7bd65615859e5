"""Files of format 3, which must always open. Never rewrite them."""

from pathlib import Path

import pytest

import truehue
from tests.dashboard.facilitator import Facilitator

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

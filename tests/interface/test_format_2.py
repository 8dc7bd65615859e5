"""Files of format 2, which must always open. Never rewrite them."""

from pathlib import Path

import pytest

import truehue
from tests.pasting.calls import board, paste

FILES = Path(__file__).parents[1] / "fixtures" / "format-2"


@pytest.mark.parametrize("ending", [".csv", ".xlsx"])
def test_tables_with_names_like_dates(ending):
    results = truehue.score(truehue.load(FILES / f"tables{ending}"))
    assert results.standings[["table", "name", "points"]].values.tolist() == [
        ["7-1", "Ana", 1],
        ["7-1", "7E1", 1],
        ["7-2", "'24-25", 1],
        ["7-2", "Di", 1],
    ]
    assert results.rounds["prompt"].tolist() == ["1/2", "Fog, at dawn", "Ice"] * 2


@pytest.mark.parametrize("ending", [".truehue", ".csv", ".xlsx"])
def test_a_show_of_hands(ending):
    plays = truehue.score(truehue.load(FILES / f"hands{ending}")).plays
    assert plays[["prompt", "color", "count"]].values.tolist() == [
        ["Monday", "Blue", 97],
        ["Monday", "Green", 21],
        ["Jazz", "Gray", 60],
        ["Jazz", "Blue", 60],
    ]


def test_a_pasted_game_remembers_where_the_chat_ended():
    game = truehue.load(FILES / "pasted.truehue")
    game = paste(game, "10:01 Ana: blue\n10:01 Bo: red\n10:03 Ana: gold", round=2)
    assert (board(game, 1), board(game, 2)) == ({"Ana": "Blue", "Bo": "Red"}, {"Ana": "Gold"})

"""Exports with points, and with guards on what looks like a date. Never rewrite them."""

from pathlib import Path

import pytest

import truehue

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

from itertools import combinations_with_replacement, product

import pytest

from tests.games import true_colors
from truehue import score
from truehue.results.terminal import as_json
from truehue.rules.true_colors import count_fault

NAMES = ["Ana", "Bo", "Cy", "Di"]


def results(plays, **settings):
    return score(true_colors(dict(zip(NAMES, plays.split(), strict=False)), **settings))


@pytest.mark.parametrize(
    ("plays", "ties", "verdict", "leaders", "points"),
    [
        ("m5 s3 n0 s0", "shared", "majority", ["Ana"], [3, 1, 3, 0]),
        ("s5 m2 n1 m0", "shared", "majority", ["Ana"], [0, 0, 0, 0]),
        ("m3 s3 s2 n0", "shared", "tie", ["Ana", "Bo"], [3, 0, 1, 3]),
        ("m3 s3 s2 n0", "nobody", "tie", ["Ana", "Bo"], [0, 1, 1, 3]),
        ("m5 s3 n0 s0", "nobody", "majority", ["Ana"], [3, 1, 3, 0]),
        ("m2 m2 m2 m2", "shared", "tie", NAMES, [3, 3, 3, 3]),
        ("4 s2 n0 -", "shared", "majority", ["Ana"], [0, 1, 3, 0]),
        ("m3 s1 - -", "shared", "no_match", [], [0, 0, 0, 0]),
        ("m0 s0 n0", "shared", "no_match", [], [0, 0, 3]),
    ],
)
def test_a_right_guess_scores(plays, ties, verdict, leaders, points):
    round = as_json(results(plays, ties=ties))["tables"][0]["rounds"][0]
    assert (round["verdict"], round["leaders"], list(round["points"].values())) == (verdict, leaders, points)


@pytest.mark.parametrize(
    ("plays", "warnings"),
    [
        ("m4 s3 n0 n0", ["Round 1: 7 votes counted, 8 expected."]),
        ("m7 s1 n0 n0", ["Round 1: Ana has 7 votes, but the others hold only 6."]),
        ("m3 s1 - -", ["Round 1: Fewer than 3 are present, so nobody scores."]),
        ("m4 s2 n0 -", []),
        ("- - - -", []),
    ],
)
def test_an_impossible_count_is_a_warning(plays, warnings):
    assert results(plays).warnings == warnings


@pytest.mark.parametrize("players", [3, 4])
def test_a_count_is_possible_exactly_when_some_ballots_give_it(players):
    ballots = (combinations_with_replacement(set(range(players)) - {voter}, 2) for voter in range(players))
    real = {tuple(sum(box, ()).count(player) for player in range(players)) for box in product(*ballots)}
    every = product(range(2 * players + 2), repeat=players)
    assert {counts for counts in every if not count_fault(dict(zip(NAMES, counts, strict=False)))} == real

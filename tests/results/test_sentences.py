"""Users' words inside the engine's sentences."""

import re

import pytest

from tests.games import colorful, true_colors
from truehue import score
from truehue.exports import exported


def report(game):
    return exported(game, ".html").decode().partition("</main>")[0]


@pytest.mark.parametrize(
    "game",
    [
        colorful({"Al B.": "Red Gray", "Cy D.": "Red Gray", "Ed F.": "Red Sky", "Sam L.": "Red Sky"}),
        true_colors({"Al B.": "m3 m3", "Cy D.": "s2 m3", "Sam L.": "s1 n0"}),
    ],
    ids=["colorful", "true-colors"],
)
def test_a_name_that_ends_a_sentence_brings_its_own_full_stop(game):
    page = report(game)
    assert "Sam L." in page
    assert re.findall(r".{20}\.\.", page) == []


def test_a_round_without_a_subject_is_not_quoted():
    game = colorful({"Al": "Red Sky", "Bo": "Red Sky", "Cy": "Red Gold"})
    sentence = "Had Cy played Sky for round 2, everybody would have won together."
    assert sentence in score(game).findings["sentence"].tolist()


def test_a_subject_is_quoted_in_every_finding():
    hands = {"Al": "Red Gray", "Bo": "Red Gray", "Cy": "Sky Black", "Di": "Gold Black"}
    game = colorful(hands, prompts=["a fire engine", "being late"])
    other = colorful({"Ed": "Pink", "Flo": "Pink"}, prompts=["a fire engine"])
    text = " ".join(score(game, beside=other).findings["sentence"])
    assert re.findall("(.)(?:a fire engine|being late)(.)", text) == [("“", "”")] * 5

"""What differs between the two games, as their rules say it."""

from typing import get_args

import pytest

from tests.games import colorful, true_colors
from truehue.game.records import Kind, Settings
from truehue.game.rulebook import RULES
from truehue.prompts import Pack

COLORFUL, TRUE_COLORS = RULES["colorful"], RULES["true-colors"]


def test_a_game_has_the_rules_of_its_kind():
    assert set(RULES) == set(get_args(Kind))
    assert colorful({"Ana": "Red", "Bo": "Red"}).rules.name == "Colorful"
    assert true_colors({"Ana": "m4", "Bo": "s2", "Cy": "n0"}).rules.name == "True Colors"


def test_colorful_draws_categories_and_true_colors_questions():
    pack = Pack("Ours", categories=(("Food", "Animals", "Places", "Moods"),), questions=(("Who?", "Whom?"),))
    assert COLORFUL.prompt_cards(pack) == (("Food", "Animals", "Places", "Moods"),)
    assert TRUE_COLORS.prompt_cards(pack) == (("Who?", "Whom?"),)


@pytest.mark.parametrize(
    ("rules", "settings", "boards"),
    [
        (COLORFUL, Settings(), ("entry",)),
        (TRUE_COLORS, Settings(), ("guesses", "counts")),
        (TRUE_COLORS, Settings("tables"), ("entry",)),
        (TRUE_COLORS, Settings(already_played=True), ("entry",)),
    ],
)
def test_only_one_live_table_of_true_colors_guesses_before_it_counts(rules, settings, boards):
    assert rules.boards(settings) == boards


def test_only_colorful_lays_its_cards_before_the_reveal():
    assert COLORFUL.lays_ahead(Settings())
    assert not COLORFUL.lays_ahead(Settings(reveal_each_round=True))
    assert not TRUE_COLORS.lays_ahead(Settings())


def test_both_games_call_a_round_a_round():
    assert [COLORFUL.round_count(1), TRUE_COLORS.round_count(10)] == ["1 round", "10 rounds"]
    assert (COLORFUL.round_title(3), TRUE_COLORS.round_title(3)) == ("Round 3", "Question 3")

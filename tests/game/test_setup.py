from collections import Counter
from random import Random

import pytest

from tests.rooms import names, new_room
from truehue.errors import InputError
from truehue.game.records import Settings
from truehue.game.seating import Guest, split, usual_groups
from truehue.game.setup import hand_warning, prompts_seen, rest_of, seated_game, usual_rounds, with_rounds
from truehue.game.steps import steps
from truehue.prompts import Pack, built_in
from truehue.rules.palette import STANDARD


def test_true_colors_tables_get_three_to_six_each():
    for count in range(3, 100):
        guests = [Guest(name) for name in names(count)]
        sizes = Counter(
            guest.group for guest in split(guests, usual_groups(count, "tables"), "tables", Random(0))
        )
        assert set(sizes.values()) <= {3, 4, 5, 6}
        assert sizes.total() == count


def test_true_colors_plays_ten_rounds_and_five_at_tables():
    rounds = [usual_rounds("true-colors", 12, 6, Settings(grouping)) for grouping in ("room", "tables")]
    assert rounds == [10, 5]


def test_players_go_by_color_up_to_six_and_then_by_seat():
    six, seven = new_room("true-colors", 6, 1), new_room("true-colors", 7, 1)
    assert [six.color_of(p).name for p in six.players] == ["Orange", "Blue", "Green", "Yellow", "Pink", "Red"]
    assert {seven.color_of(player) for player in seven.players} == {None}


@pytest.mark.parametrize(
    ("kind", "groups", "grouping", "words"),
    [
        ("colorful", [None], "room", "at least 2 players"),
        ("true-colors", [None, None], "room", "at least 3 players"),
        ("colorful", ["A", "A", "B"], "teams", "A team needs at least 2 players, and “B” has 1"),
        ("true-colors", ["A", "A", "A", "B", "B"], "tables", "A table needs at least 3"),
        ("colorful", ["A", "A", None], "tables", "no table for Chloé"),
        ("true-colors", ["A"] * 3, "teams", "no teams"),
        ("colorful", [None] * 1001, "room", "at most 1,000 players"),
    ],
)
def test_a_seating_that_cannot_be_played_is_refused(kind, groups, grouping, words):
    guests = [Guest(name, group) for name, group in zip(names(len(groups)), groups, strict=True)]
    with pytest.raises(InputError, match=words):
        seated_game(kind, guests, Settings(grouping), STANDARD)


def test_the_turn_passes_clockwise():
    game = new_room("colorful", 3, 5)
    first, *rest = (game.reader(round).seat for round in game.rounds.values())
    assert rest == [(first + step) % 3 + 1 for step in range(4)]


def test_playing_again_draws_other_prompts():
    last = new_room("true-colors", 4, 20)
    again = with_rounds(last, 20, built_in()[0], prompts_seen(last), Random(1))
    assert len(prompts_seen(again)) == 40
    assert not prompts_seen(again) & prompts_seen(last)


@pytest.mark.parametrize(
    ("kind", "rounds", "settings", "warned"),
    [
        ("colorful", 15, {}, False),
        ("colorful", 16, {}, True),
        ("colorful", 7, {"double": True}, False),
        ("colorful", 8, {"double": True}, True),
        ("colorful", 16, {"cards_return": True}, False),
        ("true-colors", 16, {}, False),
    ],
)
def test_a_hand_of_fifteen_cards_runs_out(kind, rounds, settings, warned):
    assert bool(hand_warning(new_room(kind, 4, rounds, **settings))) == warned


def test_a_pack_in_order_goes_on_from_game_to_game():
    pack, room = Pack("Mine", fixed=("Rain", "Jazz", "Tea", "Ice", "Fog")), new_room("colorful", 2, 1)
    second = rest_of(pack, with_rounds(room, 2, pack, (), Random(0)))
    third = rest_of(pack, with_rounds(room, 2, second, (), Random(0)))
    assert (second.fixed, third.fixed) == (("Tea", "Ice", "Fog"), ("Fog",))
    assert rest_of(pack, with_rounds(room, 2, third, (), Random(0))) is None


def test_fixed_prompts_are_played_in_order():
    game = with_rounds(new_room("colorful", 2, 1), 3, Pack("Mine", fixed=("Rain", "Jazz")), (), Random(0))
    assert [round.prompt for round in game.rounds.values()] == ["Rain", "Jazz", None]


@pytest.mark.parametrize(
    ("kind", "settings", "order"),
    [
        ("colorful", {}, "removal prompt1 prompt2 entry1 reveal1 scores1 entry2 reveal2"),
        ("colorful", {"double": True, "reveal_each_round": True},
         "prompt1 entry1 reveal1 scores1 prompt2 entry2 reveal2"),
        ("colorful", {"already_played": True}, "entry1 reveal1 scores1 entry2 reveal2"),
        ("true-colors", {},
         "seating prompt1 guesses1 counts1 reveal1 scores1 prompt2 guesses2 counts2 reveal2"),
        ("true-colors", {"grouping": "tables"},
         "seating prompt1 entry1 reveal1 scores1 prompt2 entry2 reveal2"),
    ],
)  # fmt: skip
def test_the_order_of_the_steps(kind, settings, order):
    found = [f"{step.phase}{step.round or ''}" for step in steps(new_room(kind, 8, 2, **settings))]
    assert found == ["welcome", *order.split(), "results"]

from dataclasses import replace
from random import Random

import pytest

from tests.games import colorful, true_colors
from tests.rooms import new_room, played_room
from truehue import score
from truehue.errors import InputError
from truehue.game import corrections
from truehue.game.events import replay
from truehue.game.setup import with_rounds
from truehue.game.stage import Stage, for_reveal
from truehue.game.steps import Step, steps
from truehue.prompts import Pack, built_in
from truehue.results.differences import left_out

GAME = colorful({"Ana": "Red Sky ? ?", "Bo": "Red Gold ? ?", "Cy": "Blue Gold ? ?"})
ANA, BO, CY = GAME.players
BOARD = Step("entry", 1)


def away(game, name):
    (player,) = (player for player in game.players if player.name == name)
    return [number for number, round in game.rounds.items() if round.entry(player).away]


def totals(game):
    return dict(score(game).standings[["name", "points"]].values)


def test_a_latecomer_sat_the_earlier_rounds_out():
    game = replay(corrections.join(GAME, " ana ", None, 3), GAME)
    assert away(game, "ana (2)") == [1, 2]
    assert totals(game) == {"Bo": 2, "Ana": 1, "Cy": 1, "ana (2)": 0}


def test_a_latecomer_never_inherits_the_cards_of_a_removed_player():
    game = replay(corrections.remove(GAME, CY), GAME)
    game = replay(corrections.join(game, "Di", None, 3), game)
    assert away(game, "Di") == [1, 2]


def test_who_leaves_keeps_their_cards_and_misses_added_rounds_too():
    game = replay(corrections.leave(GAME, BO, 1), GAME)
    game = replay(corrections.one_more(game, BOARD, built_in()[0], Random(0)), game)
    assert away(game, "Bo") == [3, 4, 5]
    assert totals(game)["Bo"] == 2
    assert away(replay(corrections.come_back(game, Stage(), game.by_id[BO.id], 4), game), "Bo") == [3]


def test_a_skipped_round_does_not_count():
    assert totals(replay(corrections.skip(GAME, [1]), GAME)) == {"Bo": 1, "Cy": 1, "Ana": 0}


def test_one_more_after_an_early_end_brings_the_next_round_back():
    ended = replay(corrections.skip_the_rest(GAME, BOARD), GAME)
    assert list(ended.rounds) == [1, 2]
    assert list(replay(corrections.one_more(ended, BOARD, None, Random(0)), ended).rounds) == [1, 2, 3]


def test_ending_while_cards_are_laid_keeps_those_on_the_desks():
    game = new_room("colorful", 6, 6)
    assert list(replay(corrections.skip_the_rest(game, Step("prompt", 4)), game).rounds) == [1, 2, 3]


@pytest.mark.parametrize(
    ("step", "before"), [(Step("prompt", 1), Step("entry", 1)), (BOARD, Step("entry", 3))]
)
def test_an_added_rounds_prompt_is_still_to_come(step, before):
    game = new_room("colorful", 3, 2)
    order = steps(replay(corrections.one_more(game, step, None, Random(0)), game))
    assert order[order.index(Step("prompt", 3)) + 1] == before


@pytest.mark.parametrize(
    ("step", "seats"), [(Step("seating"), [1, 2, 3, 4, 5]), (Step("prompt", 1), [2, 3, 4, 5, 1])]
)
def test_seats_are_dealt_anew_only_until_the_cards_are_handed_out(step, seats):
    game = colorful(
        dict.fromkeys(["Ana", "Bo", "Cy", "Di", "Ed"], "?"), groups={"Owls": "Ana Bo Cy", "Foxes": "Di Ed"}
    )
    moved = replay(corrections.move(game, step, game.players[0], "Foxes"), game)
    assert [player.name for player in moved.players] == ["Bo", "Cy", "Di", "Ed", "Ana"]
    assert [player.seat for player in moved.players] == seats


def test_the_room_is_told_when_colors_or_hands_run_out():
    six, long = new_room("true-colors", 6, 1), new_room("colorful", 2, 15)
    assert "seat number" in corrections.side_effect(six, replay(corrections.join(six, "Gus", None, 1), six))
    assert "run out" in corrections.side_effect(
        long, replay(corrections.one_more(long, BOARD, None, Random(0)), long)
    )
    assert corrections.side_effect(GAME, replay(corrections.join(GAME, "Di", None, 3), GAME)) == ""


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda: corrections.rename(GAME, BO, "ANA"), "already called “ANA”"),
        (lambda: corrections.rename(GAME, BO, " "), "empty"),
        (lambda: corrections.join(GAME, "x" * 101, None, 1), "at most 100 characters"),
        (lambda: corrections.remove(new_room("true-colors", 3, 1), CY), "at least 3 players"),
        (lambda: corrections.skip_the_rest(new_room("colorful", 3, 2), BOARD), "without a round"),
        (
            lambda: corrections.one_more(new_room("colorful", 3, 100), BOARD, None, Random(0)),
            "at most 100 rounds",
        ),
    ],
)
def test_a_change_that_cannot_be_is_refused(change, words):
    with pytest.raises(InputError, match=words):
        change()


def test_ending_from_an_earlier_prompt_keeps_the_rounds_that_are_entered():
    assert list(replay(corrections.skip_the_rest(GAME, Step("prompt", 1)), GAME).rounds) == [1, 2]


def test_an_unfinished_saved_game_opens_with_the_prompts_still_to_come():
    game = played_room("true-colors", 3, 3)
    game = replace(game, all_rounds={**game.rounds, 3: new_room("true-colors", 3, 3).rounds[3]})
    opened, view = for_reveal(game)
    assert (Step("prompt", 3) in steps(opened), view.step) == (True, Step("counts", 1))


def test_zeros_that_were_never_typed_are_scored_and_exported():
    game = true_colors({"Ana": "m4", "Bo": "s2", "Cy": "?"})
    assert score(game).plays["votes"].tolist() == [4, 2, 0]


def test_a_latecomer_does_not_reopen_a_table_that_has_finished_the_round():
    game = colorful(
        {"Ana": "Red ?", "Bo": "Red ?", "Cy": "? ?", "Di": "? ?"}, groups={"1": "Ana Bo", "2": "Cy Di"}
    )
    assert [corrections.next_round(game, Stage(BOARD), table) for table in "12"] == [2, 1]
    assert away(replay(corrections.join(game, "Zed", "1", 1), game), "Zed") == [1]


def test_ending_names_the_rounds_whose_cards_are_laid_and_not_entered():
    game = colorful({"Ana": "Red ? ?", "Bo": "Red ? ?"}, prompts=["Lava", "Snow", None])
    assert left_out(game, replay(corrections.skip_the_rest(game, BOARD), game)) == [
        "No cards are entered yet for these rounds, which would be left out: 2."
    ]


def test_one_more_round_after_a_pass_repeats_nothing_of_a_pack_in_order():
    pack = Pack("Letters", fixed=tuple("ABCDEF"))
    game = with_rounds(colorful({"Ana": "?", "Bo": "?"}), 3, pack, (), Random(1))
    other = corrections.another_prompt(game, game.rounds[1], pack, Random(1), ())
    game = replay(corrections.pass_prompt(game, other, was_seen=True), game)
    game = replay(corrections.one_more(game, Step("results"), pack, Random(1), ["A"]), game)
    assert [round.prompt for round in game.rounds.values()] == list("DBCE")

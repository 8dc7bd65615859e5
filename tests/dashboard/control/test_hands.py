"""A show of hands, by keys and by mouse."""

from random import Random

import pytest

from tests.dashboard.facilitator import Facilitator, words
from tests.rooms import new_room
from truehue.game import setup
from truehue.game.model import Game
from truehue.game.records import Settings
from truehue.prompts import Pack, built_in
from truehue.rules.palette import STANDARD
from truehue.words import speaking
from truehue_dashboard.control import commands as c

SUBJECTS = Pack("Three", fixed=("Monday", "Jazz", "Snow"))


def new_hall(pack=SUBJECTS, rounds=3, seen=()):
    game = Game("colorful", STANDARD, setup.with_way("colorful", Settings(), "hands"))
    return setup.with_rounds(game, rounds, pack, seen, Random(1))


@pytest.fixture
def host(tmp_path):
    return Facilitator(tmp_path, new_hall()).type("→")


def hands(host, number=1):
    return {STANDARD[color].name: count for color, count in host.game.all_rounds[number].hands.items()}


def notes(screen):
    found = {
        words(hand.select_one(".name")): words(hand.select_one(".count")) for hand in screen.select(".hand")
    }
    return {name: note for name, note in found.items() if note}


def test_it_opens_on_the_first_subject(tmp_path):
    host = Facilitator(tmp_path, new_hall())
    assert host.step == "prompt 1"
    assert "What color is… Monday" in host.seen


@pytest.mark.parametrize("keys", ["b97g21", "g21b97", "b 97, g: 21 ", "B97⏎G21⏎", "b96↑g22-", "b5g21b97"])
def test_a_letter_and_a_count_in_any_order(host, keys):
    assert hands(host.type(keys)) == {"Blue": 97, "Green": 21}
    assert host.step == "hands 1"


def test_by_mouse_alone(host):
    host.click(
        "Blue", "9", "7", "One more for Red", "One more for Red", "One fewer for Blue", "One fewer for Sky"
    )
    assert hands(host) == {"Blue": 96, "Red": 2}


def test_undo_takes_back_one_digit_and_typing_goes_on(host):
    assert hands(host.type("b97⌫8")) == {"Blue": 98}
    assert hands(host.type("b3⌫")) == {"Blue": 98}
    assert hands(host.type("4")) == {"Blue": 4}


def test_counting_a_color_again_says_what_it_had(host):
    assert host.type("b97b5").notice == "Blue had 97, and is counted anew. Undo takes it back."
    assert hands(host.type("b0")) == {}


@pytest.mark.parametrize(
    ("keys", "expected"), [("12", {}), ("b3x12", {"Blue": 3}), ("b1000009", {"Blue": 100_000})]
)
def test_a_digit_that_has_no_place_is_refused_aloud(host, keys, expected):
    assert hands(host.type(keys)) == expected
    assert host.notice


def test_nothing_is_revealed_without_a_hand(host):
    assert host.type("→→").step == "hands 1"
    assert "No hand is counted yet" in host.notice


def test_a_count_far_from_the_last_round_is_pointed_out_once(host):
    host.type("b97g21→→→→b9g21→")
    assert host.notice.startswith("30 hands are counted, and the last round had 118.")
    assert host.type("→").step == "reveal 2"


def test_one_window_shows_only_the_count_being_typed(host):
    assert notes(host.type("b97g21").screen) == {"Blue": "✓", "Green": "21"}
    assert notes(host.click("Show counts").screen) == {"Blue": "97", "Green": "21"}


def test_the_projector_calls_the_color_and_shows_no_count(host):
    host.open_projector().type("b97g21")
    assert "Hands up for Green" in host.on_the_wall
    assert "97" not in host.on_the_wall
    assert "21" not in host.on_the_wall
    assert notes(host.screen) == {"Blue": "97", "Green": "21"}


def test_a_whole_game(host):
    host.type("b97g21s32→")
    assert "Monday is Blue 97 of 150. More than half." in host.seen
    assert "A tie: nobody scores." in host.type("→→a60b60r30→").seen
    assert "So far: On one wavelength 52% of our hands" in host.type("→").seen  # 97 and 60 of 300
    assert "Reach 55% for the next title." in host.seen
    assert "Everybody agrees!" in host.type("→→w150→").seen
    assert "1 round split the room" in host.type("→→").seen
    assert "Mind readers Our score to beat: 68%" in host.type("→").seen  # 307 of 450
    assert "Stand up if you have 2 points!" in host.seen
    assert "Gray and Blue tied on “Jazz”." in host.click("More to talk about").seen


def test_a_correction_says_the_new_verdict(host):
    host.type("b10g9→").click("Correct").type("g↑↑")
    assert "Round 1’s new verdict: Green, 11 of 21." in host.notice


def test_the_bell_keeps_what_is_counted_and_skipping_asks(host):
    host.type("b10g9→→→r12").do(c.SkipRound(2))
    assert host.now.window.question == ("The hands that are counted in round 2 would be left out.",)
    host.do(c.Reply(yes=False), c.EndNow())
    assert host.now.window.question[0].startswith("Round 2: 12 hands are counted, and the last round had 19.")
    host.do(c.Reply(yes=True))
    assert (host.step, list(host.game.rounds)) == ("results 0", [1, 2])


def test_ready_subjects_are_not_repeated():
    pack = built_in()[0]
    first = setup.prompts_seen(new_hall(pack, 20))
    second = setup.prompts_seen(new_hall(pack, 20, seen=first))
    assert len(first | second) == 40


def test_the_first_subject_can_be_typed_over(tmp_path):
    assert Facilitator(tmp_path, new_hall()).type("R2D2⏎").game.rounds[1].prompt == "R2D2"


def test_a_name_does_for_a_letter(host):
    host.type("red 9 blue 4 gold 3 grey 2 black1 b l7")
    assert hands(host) == {"Red": 9, "Blue": 4, "Gold": 3, "Gray": 2, "Black": 1, "Lime": 7}


def test_a_count_before_its_letter_is_pointed_out(host):
    assert host.type("12r 7b→").notice.startswith("Blue has no count.")


def test_counts_typed_one_screen_early_are_counts(tmp_path):
    host = Facilitator(tmp_path, new_hall()).type("r1 g12→")
    assert (host.step, host.game.rounds[1].prompt, hands(host)) == (
        "hands 1",
        "Monday",
        {"Red": 1, "Green": 12},
    )


@pytest.mark.parametrize(
    ("language", "typed", "counts"),
    [
        ("es", "n5purpura2verde7", {"Naranja": 5, "Verde": 7, "Morado": 2}),
        ("de", "a5rosa9", {"Grau": 5, "Pink": 9}),
    ],
)
def test_a_colors_name_counts_without_its_accents_and_as_people_say_it(tmp_path, language, typed, counts):
    with speaking(language):
        game = Facilitator(tmp_path, new_room("colorful", 0, 1, way="hands")).type(f"→{typed}").game
    assert {game.palette[color].name: count for color, count in game.rounds[1].hands.items()} == counts


def test_a_new_game_has_ten_colors_and_a_count_for_another_is_not_dropped_in_silence(tmp_path):
    host = Facilitator(tmp_path, new_room("colorful", 0, 2, way="hands"))
    assert (host.step, len(host.screen.select(".swatch"))) == ("prompt 1", 10)
    assert host.type("→r4s").notice == "Sky is not in this game."
    assert (host.type("3→").step, hands(host), len(host.screen.select(".hand"))) == (
        "hands 1",
        {"Red": 4},
        10,
    )
    assert "s3" in host.notice

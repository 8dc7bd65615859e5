import pytest

from tests.games import colorful
from tests.rooms import new_room, played_room
from truehue_dashboard.control import command_handler, commands


@pytest.mark.parametrize(
    ("keys", "entries"),
    [
        ("rbg", "Red Blue Green ?"),
        ("r-b", "Red - Blue ?"),
        ("3g1rbk", "Red Blue Green Black"),
        ("2yB", "Blue Yellow Blue Blue"),
        ("rb↑g", "Red Green ? ?"),
        ("↓↓kwr", "Red ? Black White"),
        ("2yB⌫", "? Yellow ? ?"),
        ("rb⌫g", "Red Green ? ?"),
        ("rrrrb", "Red Red Red Red"),
        ("9rb", "Blue ? ? ?"),
        ("12⌫r", "Red ? ? ?"),
        ("r⏎b⏎g", "Red Blue Green ?"),
        ("zr", "Red ? ? ?"),
        ("-↑-r", "Red ? ? ?"),
        ("⌫⌫r", "Red ? ? ?"),
    ],
)
def test_colorful_keys(at, keys, entries):
    assert at(new_room("colorful", 4, 2)).type(keys).entries() == entries


def test_caps_lock_gives_one_card_to_one_player(at):
    assert at(new_room("colorful", 3, 1)).key("R").entries() == "Red ? ?"


def test_a_round_of_thirty_takes_thirty_one_keys_and_few_when_most_agree(at):
    host = at(new_room("colorful", 30, 2)).type("rb" * 15 + "→")
    assert (host.step, host.entries()) == ("reveal 1", " ".join(["Red Blue"] * 15))
    host.type("→→7y21kG→")
    assert (host.step, host.entries(2).count("Green")) == ("reveal 2", 28)


@pytest.mark.parametrize(
    ("keys", "entries"),
    [("rbg", "Red+Blue Green ?"), ("rbRS", "Red+Blue Red+Sky Red+Sky"), ("rb1gk", "Green+Black ? ?")],
)
def test_double_colors_takes_two_keys_a_player(at, keys, entries):
    assert at(new_room("colorful", 3, 1, double=True)).type(keys).entries() == entries


def test_shift_fills_only_the_current_table(at):
    assert (
        at(new_room("colorful", 8, 1, grouping="tables")).type(".rB").entries()
        == "? ? ? ? Red Blue Blue Blue"
    )


def test_a_click_on_a_color_goes_to_the_outlined_player_and_one_on_a_name_moves_the_outline(at):
    host = at(new_room("colorful", 4, 1)).click("Gray")
    assert host.entries() == "Gray ? ? ?"
    assert host.click("Dev", "Red", "Green", "away", "Sky").entries() == "Gray Green - Red"
    assert host.click("Ana", "Sky").entries() == "Sky Green - Red"


def test_a_spent_color_is_pointed_out_and_stops_nothing(at):
    host = at(colorful({"Ana": "Red ?", "Bo": "Sky ?"}), round=2).type("r")
    assert host.notice == "Ana has already played Red. Undo takes it back."
    assert host.type("r→").step == "reveal 2"


def test_next_says_who_is_missing_and_then_has_them_sit_out(at):
    host = at(new_room("colorful", 3, 1)).type("rr→")
    assert (host.step, host.notice) == (
        "entry 1",
        "Nothing yet from Chloé. Going on has them sit this round out.",
    )
    assert (host.type("→").step, host.entries()) == ("reveal 1", "Red Red -")
    assert (host.type("⌫").step, host.entries()) == ("entry 1", "Red Red ?")


def test_undo_goes_to_its_round_and_says_what_it_was(at):
    host = at(new_room("colorful", 3, 3)).type("rB→→→⌫")
    assert (host.step, host.notice) == ("entry 1", "Undone: Blue for Bo and Chloé in round 1.")


def test_entry_by_player_runs_across_the_rounds(at):
    host = at(new_room("colorful", 2, 3)).click("By player").type("rbgrk")
    assert [host.entries(number) for number in (1, 2, 3)] == ["Red Red", "Blue Black", "Green ?"]
    assert (host.type("w→").step, host.entries(3)) == ("entry 1", "Green White")


@pytest.mark.parametrize(
    ("keys", "step", "entries"),
    [
        ("msn→420→", "reveal 1", "m4 s2 n0"),
        ("mS→oobobo→", "reveal 1", "m4 s2 s0"),
        ("ms5", "guesses 1", "m s ?"),
        ("ms→→420→→", "reveal 1", "m4 s2 0"),
        ("msn→=12⏎1", "counts 1", "m12 s1 n"),
        ("msn→=4=2=0→", "reveal 1", "m4 s2 n0"),
        ("msn→320→", "counts 1", "m3 s2 n0"),
        ("msn→320→→", "reveal 1", "m3 s2 n0"),
        ("msn→3→→", "reveal 1", "m3 s0 n0"),
    ],
)
def test_true_colors_keys(at, keys, step, entries):
    host = at(new_room("true-colors", 3, 1), "guesses").type(keys)
    assert (host.step, host.entries()) == (step, entries)


def test_an_impossible_count_is_pointed_out_before_the_reveal(at):
    host = at(new_room("true-colors", 3, 1), "guesses").type("msn→320→")
    assert host.notice == "5 votes counted, 6 expected. Going on scores it as counted."


def test_tables_take_two_keys_a_player_in_any_order(at):
    host = at(new_room("true-colors", 8, 1, grouping="tables")).type(".m5s3n0s0")
    assert "Still out: Table 1." in host.html
    assert (host.type("<s2s2-m2→").step, host.entries()) == ("reveal 1", "s2 s2 - m2 m5 s3 n0 s0")


def test_capitals_at_a_table_fill_nobody_else_in(at):
    assert at(new_room("true-colors", 4, 1, grouping="tables")).type("M5S3N0").entries() == "m5 s3 n0 ?"


def test_the_results_ask_once_while_rounds_are_still_to_reveal(at):
    host = at(played_room("colorful", 3, 3)).type("→").click("Results")
    assert (host.step, host.notice[:29]) == ("reveal 1", "2 rounds are still to reveal.")
    assert host.click("Results").step == "results 0"


def test_a_correction_offers_the_way_back(at):
    host = at(played_room("colorful", 3, 3)).type("→→→→").click("Round 1")
    assert "To round 3" in host.html


def test_a_table_is_not_in_until_the_last_guess_is(at):
    host = at(new_room("true-colors", 4, 1, grouping="tables")).type("m5s3→")
    assert host.notice == "No guess yet from Chloé and Dev. Without a guess, they cannot score."
    assert (host.type("n0n→").step, host.entries()) == ("reveal 1", "m5 s3 n0 n0")


def test_enter_types_the_subject_of_a_game_already_played(at):
    host = at(new_room("colorful", 2, 1, already_played=True)).type("⏎Rain⏎rb")
    assert (host.game.rounds[1].prompt, host.entries()) == ("Rain", "Red Blue")


def test_a_clickers_full_stop_is_no_subject(at):
    assert at(new_room("colorful", 2, 2), "prompt").type(".→").game.rounds[1].prompt is None


def test_a_press_that_meets_a_fault_holds_up_no_other(at, monkeypatch):
    host, real, blue = at(new_room("colorful", 3, 1)), command_handler.carry_out, commands.PlayCard(6)
    monkeypatch.setattr(
        command_handler, "carry_out", lambda now, command: 1 / 0 if command == blue else real(now, command)
    )
    assert "met a fault" in host.type("rb").notice
    assert "met a fault" in host.send({"do": "Nothing that there is"}).notice
    assert host.type("bg").entries() == "Red Green ?"


def test_a_subject_typed_ahead_of_its_field_is_kept(at):
    host = at(new_room("colorful", 2, 2), "prompt").type("A cay⌫t⏎→Jazz 2→r")
    assert [round.prompt for round in host.game.rounds.values()] == ["A cat", "Jazz 2"]
    assert host.entries() == "Red ?"


def test_a_color_word_holds_next_back_once(at):
    host = at(new_room("colorful", 2, 2), "prompt").type("A bluejay→")
    assert (host.step, host.notice[:9]) == ("prompt 1", "“bluejay”")
    assert host.type("→").step == "prompt 2"


def test_a_question_is_the_first_side_unless_the_other_is_picked(at):
    game = new_room("true-colors", 3, 2)
    host = at(game, "prompt").type("→").click("Round 2").type("↓→")
    assert [round.prompt for round in host.game.rounds.values()] == [
        game.rounds[1].cards[0][0],
        game.rounds[2].cards[0][1],
    ]


def test_removing_colors(at):
    host = at(new_room("colorful", 2, 5), "removal", 0).type("royo→")
    assert (host.game.removed, host.notice) == ((0, 2), "2 colors removed, 5 expected.")
    assert len(host.click("Draw them by lot").game.removed) == 5


def test_two_clicks_swap_two_players_and_keep_their_whole_names(at):
    host = at(new_room("true-colors", ["Ann Lee", "Bo Ng", "Cy Ito"], 1), "seating", 0)
    players = host.click("Ann", "Cy").game.players
    assert [(player.name, player.seat) for player in players] == [("Cy Ito", 1), ("Bo Ng", 2), ("Ann Lee", 3)]


def test_next_stops_at_the_last_screen_of_the_results(at):
    host = at(played_room("colorful", 4, 2), "results", 0).type("→")
    assert "The end" in host.type("→" * 30).seen
    assert "The end" not in host.type("←").seen


def test_a_batch_sent_twice_counts_once(at):
    host = at(new_room("colorful", 4, 1))
    batch = [
        {"client": "a", "number": number, "press": {"do": "Key", "key": key}}
        for number, key in enumerate("rbg", 1)
    ]
    for sent in (batch[:2], batch, batch):
        host.handler.take(sent)
    assert host.entries() == "Red Blue Green ?"

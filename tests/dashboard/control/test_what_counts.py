"""What was entered counts: no slip of the hand drops a round, skips the check, or moves the wall."""

from pathlib import Path

import pytest

import truehue
from tests.dashboard.facilitator import Facilitator, words
from tests.games import colorful, true_colors
from tests.rooms import new_room
from truehue.game.stage import Stage
from truehue_dashboard.control import commands as c

FIVE = ["Ana", "Bo", "Cleo", "Dev", "Eli"]
FOUR = ["Ann", "Bo", "Cy", "Dev"]
TABLES = {"1": "Ana Bo Cy", "2": "Di Ed Flo"}


def totals(host):
    """As the file is scored by the command and in every export."""
    results = truehue.score(truehue.load(host.handler.folder.open(host.handler.game_id).path))
    return {name: points for name, points in results.standings[["name", "points"]].values if points}


def at_tables(build, rows, **settings):
    return build(dict(zip("Ana Bo Cy Di Ed Flo".split(), rows, strict=True)), groups=TABLES, **settings)


def outline(host):
    return [words(name) for name in host.screen.select(".tile[aria-current] .name")]


# A revealed round counts


@pytest.mark.parametrize("way_on", [("To round 2", "Go on anyway →"), ("Keep the old entries", "To round 2")])
def test_one_backspace_too_many(at, way_on):
    host = at(new_room("colorful", FIVE, 5, already_played=True)).type("bbrgy→→→⌫")
    assert (host.entries(), totals(host)) == ("Blue Blue Red Green ?", {"Ana": 1, "Bo": 1})
    host.click(*way_on).type("osoyr→→→gogsk→→→ykpiw→→→pwiks→").to_the_end()
    assert "Ana wins" in host.seen
    assert totals(host)["Ana"] == 3


def test_a_half_retyped_table_costs_no_table_its_round(at):
    game = at_tables(colorful, ["Red Sky", "Red Sky", "Gold Pink", "Blue Sky", "Blue Sky", "Lime Pink"])
    host = at(game, "reveal", 2, revealed=frozenset({1, 2})).click("Round 1", "Table 2").type("kw")
    assert totals(host) == {"Ana": 2, "Bo": 2, "Di": 2, "Ed": 2}
    assert "Nothing yet from Flo." in host.click("To the results").notice
    assert (host.type("→").step, totals(host)) == ("results 0", {"Ana": 2, "Bo": 2, "Di": 1, "Ed": 1})


def test_the_star_in_mid_round_keeps_the_tables_that_have_finished(at):
    host = at(at_tables(colorful, ["Red ?", "Red ?", "Gold ?", "Blue ?", "? ?", "? ?"])).click("Results")
    assert host.notice.startswith("Round 1: Still out: Table 2.")
    assert (host.click("Results").step, totals(host)) == ("results 0", {"Ana": 1, "Bo": 1})


def test_the_results_ask_about_a_round_that_was_left_half_entered(at):
    host = at(colorful({"Ana": "Red Sky", "Bo": "Red Sky", "Cy": "? Gold"}), round=2).type("→→")
    assert (host.step, host.notice) == ("reveal 2", "Round 1: Not all in yet: Cy. Going on skips it.")


def test_secret_entry_changes_no_score(at):
    game = colorful({"Ana": "Red Sky ?", "Bo": "Red Gold ?", "Cy": "Sky Gold ?"})
    host = at(game, "scores", 2, revealed=frozenset({1, 2}))
    host.click("Round 1", "Secret entry", "Secret entry")
    assert host.stage.revealed == {1, 2}


def test_only_a_first_reveal_can_be_called_off(at):
    host = at(colorful({"Ana": "Red ?", "Bo": "Red ?"})).type("→←→").type("←", duringBuildUp=True)
    assert (host.step, host.stage.revealed) == ("entry 1", {1})


def test_half_a_corrected_pair_is_a_gap(at):
    game = colorful({"Ana": "Red+Blue ?", "Bo": "Red+Sky ?", "Cy": "Gold+Lime ?"}, double=True)
    host = at(game, "reveal").click("Correct", "Ana", "Green")
    assert ("Ana , your second card?" in host.seen, totals(host)) == (True, {"Ana": 1, "Bo": 1})
    assert host.click("To round 2").notice.startswith("Only one card from Ana.")
    assert totals(host.click("Gold")) == {"Ana": 1, "Cy": 1}


def test_an_empty_board_at_tables_can_be_revealed(at):
    assert "Nobody played this round" in at(at_tables(colorful, ["? ?"] * 6)).type("→→").seen


def test_a_player_who_plays_an_old_round_after_all_is_asked_for(at):
    host = at(
        colorful({"Ana": "Red ?", "Bo": "Red ?", "Cy": "- ?", "Di": "Sky ?"}),
        round=2,
        revealed=frozenset({1}),
    )
    host.do(c.SetAway(3, 1, away=False))
    assert (host.step, outline(host), totals(host)) == ("entry 1", ["Cy"], {"Ana": 1, "Bo": 1})


def test_undoing_a_digit_of_revealed_hands_changes_nothing_unasked(tmp_path):
    host = Facilitator(tmp_path, new_room("colorful", 0, 2, way="hands")).type("→b19 g21→→→⌫")
    assert host.handler.folder.peek(host.handler.game_id).rounds[1].hands == {6: 19, 4: 21}
    assert host.click("To round 2").notice.startswith("21 hands are counted, and 40 were revealed.")


def test_a_gap_that_the_second_release_left_costs_only_that_card(tmp_path):
    host = Facilitator.of_file(tmp_path, Path(__file__).parents[2] / "fixtures" / "format-2" / "gap.truehue")
    assert totals(host) == {"Ana": 2, "Bo": 1, "Cleo": 1}
    assert "Round 1: Nothing yet from Eli." in host.click("Results").notice


# One gate


@pytest.mark.parametrize("way_off", ["Reveal →", "Round 2", "Results"])
def test_every_way_off_a_board_tells_of_a_miscount(at, way_off):
    host = at(new_room("true-colors", FOUR, 2), "guesses").type("mmsn→obobobg").click(way_off)
    assert (host.step, "7 votes counted, 8 expected." in host.notice) == ("counts 1", True)
    assert host.click("Go on anyway →").step != "counts 1"


def test_the_gate_says_who_is_missing_and_any_miscount(at):
    host = at(at_tables(true_colors, ["m4", "s2", "s1", "?", "?", "?"])).type("→")
    assert host.notice.startswith("Nothing yet from Table 2. Going on has them sit this round out.")
    assert "Table 1: 7 votes counted, 6 expected." in host.notice
    host = at(new_room("true-colors", FOUR, 1), "guesses").type("mmsn→331→")
    assert host.notice == "No count yet for Dev. Going on gives them no votes. 7 votes counted, 8 expected."
    assert host.type("0").entries() == "m3 m3 s1 n0"


def test_undoing_the_bell_hides_no_miscount(at):
    host = at(at_tables(true_colors, ["m4 ?", "s2 ?", "s1 ?", "m4 ?", "s2 ?", "n0 ?"]))
    host.do(c.EndNow(), c.Reply(yes=True)).type("⌫").click("Round 1").type("→")
    assert (host.step, host.notice[:37]) == ("entry 1", "Table 1: 7 votes counted, 6 expected.")


def test_at_the_bell_a_table_without_its_guesses_is_still_out(at):
    host = at(at_tables(true_colors, ["m4", "s2", "n0", "m4", "s2", "?"])).do(c.EndNow())
    assert host.now.window.question == ("Round 1: Still out: Table 2. Going on has them sit it out.",)
    assert host.do(c.Reply(yes=True)).entries() == "m4 s2 n0 - - -"


@pytest.mark.parametrize(
    ("keys", "hands", "stray"), [("b97 21 r32", {6: 97, 0: 32}, "21"), ("teal 9 r3", {0: 3}, "teal 9")]
)
def test_a_count_without_a_color_is_not_entered_and_the_gate_says_so(tmp_path, keys, hands, stray):
    host = Facilitator(tmp_path, new_room("colorful", 0, 1, way="hands")).type(f"→{keys}→")
    assert (host.game.rounds[1].hands, host.step) == (hands, "hands 1")
    assert host.notice == f"Not entered, for want of a color: “{stray}”."


def test_a_pupil_without_a_slip_is_asked_about_once(at):
    slips = {"Ana": "Red Sky Gold", "Bo": "Red Sky Gold", "Cy": "Red Pink Lime", "Di": "? ? ?"}
    host = at(colorful(slips, way="slips")).type("→")
    assert host.notice == "Nothing from Di. Going on has them sit out rounds 1, 2 and 3."
    assert host.type("→→→").step == "reveal 2"


def test_a_lost_slip_is_typed_under_its_subjects(at):
    game = colorful({"Ana": "Red Sky", "Bo": "? ?"}, prompts=["Lava", "Jazz"], way="slips")
    host = at(game).do(c.TypeSlip(2))
    assert [words(name) for name in host.screen.select(".tile .name")] == ["Lava", "Jazz"]
    assert (host.type("rg").entries(1), host.entries(2)) == ("Red Red", "Sky Green")


# A key goes to the outlined player


@pytest.mark.parametrize(
    ("before", "keys", "after"),
    [
        ("m5 s3 s3 n0 s0", "m5 s3 s2 n s", "m5 s3 s2 n0 s0"),
        ("m4 - s2 s2 s1", "m4 - s2 s2 s0", "m4 - s2 s2 s0"),
        ("? ? ? ? ?", "m5 s3 n0", "m5 s3 n0 ? ?"),
        ("? ? ? ? ?", "m 5, s 3", "m5 s3 ? ? ?"),
        ("? ? ? ? ?", "m10 n0", "m10 n0 ? ? ?"),
        ("? ? ? ? ?", "m12⌫0s", "m10 s0 ? ? ?"),
        ("? ? ? ? ?", "m5bs3", "m5 s3 ? ? ?"),
    ],
)
def test_a_table_takes_the_same_keys_the_first_time_and_again(at, before, keys, after):
    rows = dict(zip(FIVE, before.split(), strict=True)) | dict.fromkeys(["Fay", "Gus", "Hal"], "?")
    host = at(true_colors(rows, groups={"1": " ".join(FIVE), "2": "Fay Gus Hal"}))
    assert (host.click("Table 1").type(keys).entries(), host.step) == (f"{after} ? ? ?", "entry 1")


def test_guesses_and_counts_by_mouse_alone(at):
    host = at(at_tables(true_colors, ["?"] * 6)).click("most", "4", "some", "2", "none", "0", "some", "1")
    assert host.entries() == "m4 s2 n0 s1 ? ?"


def test_only_voting_cards_are_tallied(at):
    assert at(new_room("true-colors", 3, 1, way="cup"), "guesses").type("msn→b").entries() == "m s n"
    assert at(new_room("true-colors", 3, 1), "guesses").type("msn→").click("+B", "+B").entries() == "m0 s2 n0"


def test_a_digit_after_a_tally_overwrites_nobody(at):
    assert at(new_room("true-colors", FOUR, 1), "guesses").type("mmsn→obobobg→0").entries() == "m3 m3 s1 n0"


def test_a_seat_number_moves_the_outline(at):
    host = at(new_room("colorful", 12, 1)).type("12")
    assert outline(host) == ["Lena"]
    assert host.type(" r").entries().endswith("? Red")


def test_a_new_tab_goes_on_where_the_old_one_was(at):
    host = at(at_tables(colorful, ["?"] * 6)).click("Table 2").type("r")
    assert host.with_handler(window_id="new").type("b").entries() == "? ? ? Red Blue ?"


# The wall moves only when it is told to, and tells no secret


def test_undo_on_the_desk_leaves_the_wall_where_it_is(at):
    host = at(new_room("true-colors", 3, 3), "prompt").open_projector()
    wall = host.projector
    host.click("Round 3").type("⏎").do(c.CorrectPrompt(3, "Who naps?")).type("⌫")
    assert host.projector == wall
    host.type("←").do(c.SkipRound(1))
    assert host.type("⌫").stage.step.round == 2


def test_with_kind_the_gate_and_the_bell_tell_no_count(at):
    host = at(new_room("true-colors", ["Dev", "Bo", "Vera", "Max"], 2, kindness=True), "guesses").type(
        "S→61→"
    )
    assert "Vera and Max" not in host.notice
    host.click("Dev").type("8").click("Bo").type("0").do(c.EndNow())
    assert "One count is higher" in host.now.window.question[0]
    assert "8" not in " ".join(host.now.window.question)


def test_somebody_who_is_back_plays_the_round_that_they_were_out_of(at):
    host = at(colorful({"Ana": "Red ?", "Bo": "Red ?", "Grace": "Sky -"}), round=2, revealed=frozenset({1}))
    host.do(c.Leave(3, 1), c.ComeBack(3, 2))
    assert host.entries(2) == "? ? ?"


def test_a_table_that_would_be_too_small_joins_another(tmp_path):
    host = Facilitator(tmp_path, at_tables(true_colors, ["?"] * 6), Stage()).do(c.MovePlayer(1, "2"))
    assert host.now.window.question == ("Table 1 would be too small, so Bo and Cy move too.",)
    assert [len(table) for table in host.do(c.Reply(yes=True)).game.tables.values()] == [6]


# Undo, and changes from the dialog


@pytest.mark.parametrize("correction", ["⌫→→", "⌫r"])
def test_undoing_a_correction_brings_back_what_counted_before_it(at, correction):
    host = at(new_room("colorful", FIVE, 2, already_played=True)).type(f"brgyb→→→{correction}⌫")
    assert totals(host) == {"Ana": 1, "Eli": 1}
    assert host.click("Keep the old entries").entries() == "Blue Red Green Yellow Blue"


def test_undoing_a_digit_too_many_is_no_draft(tmp_path):
    host = Facilitator(tmp_path, new_room("colorful", 0, 2, way="hands")).type("→b19 g21→")
    assert host.click("Correct").type("b190⌫→").step == "reveal 1"


def test_a_round_that_is_brought_back_at_the_podium_counts_there(at):
    game = colorful({"Ana": "Red Gold Sky", "Bo": "Red Lime Pink", "Cy": "Sky Gold Pink"})
    host = (
        at(game).do(c.SkipRound(2), c.Reply(yes=True)).to_the_end().do(c.RestoreRound(2), c.Reply(yes=True))
    )
    assert "Ana, Bo and Cy share the win" in host.to_the_end().seen


def test_guesses_without_their_counts_in_an_old_file_score_nothing(at):
    game = new_room("true-colors", FOUR, 2)
    host = at(game, "guesses").type("mnnn")
    assert totals(at(host.game, "prompt", 2, revealed=frozenset({1}))) == {}


def test_the_desk_comes_back_to_the_podium_without_moving_it(at):
    host = (
        at(colorful({"Ana": "Red ?", "Bo": "Red ?", "Cy": "Sky ?"}))
        .open_projector()
        .click("Results", "Results")
    )
    assert host.click("Round 2").type("←").stage.step.phase == "results"


def test_being_away_for_a_revealed_round_is_asked_and_then_counts(at):
    host = at(true_colors({"Ann": "m4 ?", "Bo": "s2 ?", "Cy": "s1 ?", "Dev": "s1 ?"}), "reveal")
    assert host.do(c.SetAway(1, 1, away=True)).now.window.question
    assert "Ann" not in totals(host.do(c.Reply(yes=True)))


def test_closing_the_projector_in_the_middle_of_an_entry(at):
    host = at(at_tables(true_colors, ["?"] * 6)).open_projector().click("Table 2").type("m4 s")
    assert host.close_projector().type("2").entries() == "? ? ? m4 s2 ?"


def test_a_stray_guess_among_the_counts_changes_nothing(at):
    assert at(new_room("true-colors", FOUR, 1), "guesses").type("mmsn→n3320").entries() == "m3 m3 s2 n0"


def test_the_bell_tells_of_hands_that_were_not_entered(tmp_path):
    host = (
        Facilitator(tmp_path, new_room("colorful", 0, 2, way="hands")).type("→b20 teal 9 r3").do(c.EndNow())
    )
    assert "“teal 9”" in host.now.window.question[0]


def test_a_new_tab_does_not_show_the_desks_outline_among_secret_counts(at):
    host = at(new_room("true-colors", FOUR, 1, kindness=True), "guesses").open_projector().type("S→5")
    host.click("Cy").type("2").click("Dev").type("1")
    assert outline(host.with_handler(window_id="new", two_windows=False)) == []


def test_a_miscounted_recount_is_one_undo_and_a_later_correction_another(at):
    host = (
        at(at_tables(true_colors, ["m4", "s2", "n0"] * 2))
        .click("Table 1")
        .type("m3 s2 s2")
        .click("Cy")
        .type("1")
    )
    assert host.type("⌫").entries().startswith("m3 s2 s2")
    assert host.type("⌫").entries().startswith("m4 s2 n0")


def test_backspace_on_a_wrong_color_letter_stays_in_its_round(tmp_path):
    host = Facilitator(tmp_path, new_room("colorful", 0, 2, way="hands")).type("→b20 r32→→→→g⌫y30 b20")
    assert [round.hands for round in host.game.rounds.values()] == [{6: 20, 0: 32}, {2: 30, 6: 20}]


def test_undoing_the_bell_leads_back_to_the_miscount(at):
    host = at(new_room("true-colors", FOUR, 2), "guesses").type("mmsn→obobobg")
    host.do(c.EndNow(), c.Reply(yes=True)).type("⌫→")
    assert (host.step, host.notice[:28]) == ("counts 1", "7 votes counted, 8 expected.")


def test_a_double_click_on_a_count_skips_nobody(at):
    host = at(at_tables(true_colors, ["?"] * 6)).click("some", "2", "2", "most", "4")
    assert host.entries() == "s2 m4 ? ? ? ?"


def test_a_changed_verdict_is_still_told_after_keys_too_many(at):
    host = at(new_room("colorful", FIVE, 2, already_played=True)).type("rrbbb→→→⌫⌫rrrr")
    assert "Round 1’s new verdict: Red, 4 of 5." in host.notice


def test_a_missing_guess_is_added_by_mouse_among_the_counts(at):
    host = at(new_room("true-colors", 3, 1), "guesses").type("ms→→420")
    assert host.click("Chloé", "none").entries() == "m4 s2 n0"

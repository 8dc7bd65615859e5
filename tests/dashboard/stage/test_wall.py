"""What the wall may and may not show."""

import re

import pytest

from tests.dashboard.facilitator import Facilitator, words
from tests.games import colorful, true_colors
from tests.rooms import new_room, played_room
from truehue.game.stage import for_reveal
from truehue_dashboard.control import commands as c


def board(host):
    return str(host.screen.select_one(".board"))


def test_secret_entry_points_a_spent_card_out_at_its_reveal(at):
    host = at(colorful({"Ana": "Red ?", "Bo": "Sky ?"}), round=2, secret=True).type("r")
    assert host.notice == ""
    assert not re.search("Red|D8141B", board(host))
    assert host.type("⌫").notice == "Undone: the last entry for Ana in round 2."
    assert host.type("rb→").notice == "Ana has already played Red."


@pytest.mark.parametrize(("players", "faces"), [(12, ["Ana", "Bo", "Chloé"]), (13, ["Chloé"])])
def test_a_table_sees_its_cards_and_a_big_room_only_the_last(at, players, faces):
    host = at(new_room("colorful", players, 2)).type("rbg")
    assert host.face_up == faces


def test_show_cards_turns_up_one_table_for_one_step(at):
    rows = dict.fromkeys("Ana Bo Cy Di Ed Flo".split(), "s2 s2")
    host = at(true_colors(rows, groups={"1": "Ana Bo Cy", "2": "Di Ed Flo"}, kindness=True))
    assert host.face_up == []
    assert host.click("Table 2", "Show cards").face_up == ["Di", "Ed", "Flo"]
    assert host.type("→←").face_up == host.click("Round 2").face_up == []


def test_all_scores_is_for_one_screen(at):
    rows = {name: "n0 ?" if name in ("Cy", "Flo") else "m3 ?" for name in "Ana Bo Cy Di Ed Flo".split()}
    host = at(true_colors(rows, groups={"1": "Ana Bo Cy", "2": "Di Ed Flo"}, kindness=True), "reveal")
    assert "guessed none" in host.click("Table 1", "All scores").html
    assert "guessed none" not in host.click("All tables", "Table 2").html
    assert "+3" not in host.click("All scores").type("→").click("Table by table", "Next table").html


@pytest.mark.parametrize(("players", "change"), [(13, c.Remove(1)), (12, c.Join("Zed", None))])
def test_kind_stays_as_it_was_at_the_start(at, players, change):
    host = at(new_room("colorful", players, 2)).do(change)
    assert (len(host.game.players), host.game.kindness) == (25 - players, players == 13)


def test_a_second_tab_is_not_stuck_behind_the_first_ones_dialog(at):
    first = at(new_room("colorful", 3, 2)).click("Change…")
    second = first.with_handler(window_id="second")
    assert second.now.window.dialog is None
    assert second.type("bg").entries() == "Blue Green ?"
    assert first.now.window.dialog == "change"


def test_a_loaded_game_opens_each_round_face_down(tmp_path):
    host = Facilitator(tmp_path / "game", *for_reveal(colorful({"Ana": "Red Gold", "Bo": "Red Gold"})))
    assert "Red" not in board(host)
    assert "It is Red" in host.type("→").seen
    assert (host.type("→").step, "Gold" in board(host)) == ("entry 2", False)


def test_entry_by_player_shows_only_the_rounds_that_were_revealed(tmp_path):
    host = Facilitator(tmp_path / "game", *for_reveal(colorful({"Ana": "Red Gold", "Bo": "Red Gold"})))
    slip = board(host.type("→→").click("By player"))
    assert ("Red" in slip, "Gold" in slip) == (True, False)


def test_skipping_the_last_round_does_not_give_the_results_away(at):
    host = at(played_room("colorful", 4, 3, already_played=True), round=3)
    host.do(c.SkipRound(3), c.Reply(yes=True))
    assert (host.step, host.stage.revealed) == ("entry 1", set())


def test_a_kind_tally_does_not_show_who_has_no_vote(at):
    host = at(new_room("true-colors", 3, 1, kindness=True), "guesses").type("S→oooo")
    assert [words(detail) for detail in host.screen.select(".detail > :first-child")] == ["✓"] * 3
    assert not host.screen.select(".tile[aria-current]")
    assert host.type("→").notice.startswith("4 votes counted, 6 expected.")
    assert host.type("→⌫").notice == "Undone: the last entry in round 1."
    assert not host.screen.select(".tile[aria-current]")


def test_scores_count_only_the_rounds_revealed_and_back_reveals_nothing(at):
    hands = {"Ana": "Red Sky Gold Pink Lime", "Bo": "Red Sky Gold Pink Lime", "Cy": "Blue " * 5}
    host = at(colorful(hands, already_played=True)).type("→").click("Round 4").type("→→")
    assert host.screen.select_one(".th-chart")["aria-label"] == "Ana: 2. Bo: 2. Cy: 0."
    assert (host.type("←←←").step, host.stage.revealed) == ("entry 3", {1, 4})


def test_a_kind_round_shows_only_who_got_the_most(at):
    game = true_colors({"Ana": "s4 ?", "Bob": "s2 ?", "Cyd": "m0 ?"}, kindness=True)
    host = at(game, "counts")
    assert not re.search("some|most", board(host))
    assert not re.search("Cyd|guessed|4", host.type("→").screen.select_one(".body").text)
    assert "Cyd" in host.click("All scores").html
    assert host.type("→").screen.select_one(".th-chart")["aria-label"] == "Bob: 1."


@pytest.mark.parametrize(("players", "named"), [(12, True), (13, False)])
def test_from_thirteen_players_nobody_is_last_on_any_page_of_the_results(at, players, named):
    hands = {f"P{n}": "Red Sky Gold" if n else "Red Sky Blue" for n in range(players - 1)}
    host = at(colorful(hands | {"Zed": "Gray Pink Lime"}), "results", 0)
    ending = [host.to_the_end().html]  # the awards before it name everybody
    more = [host.click("More to talk about").html, *(host.type("→").html for _ in range(8))]
    assert any("Zed" in screen for screen in ending + more) is named


def test_the_results_follow_a_correction(at):
    host = at(colorful({"Ana": "Red", "Bo": "Red", "Cy": "Sky"}), "results", 0)
    assert "Ana and Bo share the win" in host.to_the_end().html
    assert "Bo and Cy share the win" in host.click("Round 1").type("2s").to_the_end().html


def test_the_wall_shows_first_names(at):
    html = at(new_room("colorful", ["Ann Lee", "Ann Kim", "Bo Nguyen"], 1)).html
    assert re.findall(r'class="name"[^>]*>([^<]*)', html) == ["Ann L.", "Ann K.", "Bo"]

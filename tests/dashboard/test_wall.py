"""What the wall may and may not show."""

import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.dashboard.facilitator import Facilitator
from tests.games import colorful, true_colors
from tests.rooms import new_room, played_room
from tests.strategies import games
from truehue.game import changes
from truehue.game.view import View, for_reveal, so_far
from truehue_dashboard import desk


def board(host):
    return re.search(r'<div class="board".*?<div class="pad', host.html)[0]


def test_secret_entry_names_the_player_and_never_the_color(at):
    host = at(colorful({"Ana": "Red ?", "Bo": "Sky ?"}), round=2, secret=True).type("r")
    assert host.notice.startswith("Ana has already played that color.")
    assert not re.search("Red|D8141B", board(host))
    assert host.type("⌫").notice == "Undone: the last entry for Ana in round 2."


def test_a_loaded_game_opens_each_round_face_down(tmp_path):
    host = Facilitator(tmp_path / "game", *for_reveal(colorful({"Ana": "Red Gold", "Bo": "Red Gold"})))
    assert "Red" not in board(host)
    assert "Everybody played <b>Red</b>" in host.type("→").html
    assert (host.type("→→").step, "Gold" in board(host)) == ("entry 2", False)


def test_entry_by_player_shows_only_the_rounds_that_were_revealed(tmp_path):
    host = Facilitator(tmp_path / "game", *for_reveal(colorful({"Ana": "Red Gold", "Bo": "Red Gold"})))
    slip = board(host.type("→→→").click("By player"))
    assert ("Red" in slip, "Gold" in slip) == (True, False)


def test_skipping_the_last_round_does_not_give_the_results_away(at):
    host = at(played_room("colorful", 4, 3, already_played=True), round=3)
    desk.change(host.saved, lambda game, view: (changes.skip(game, [3]), view))
    assert (host.step, host.view.revealed) == ("entry 1", set())


def test_a_kind_tally_does_not_show_who_has_no_vote(at):
    host = at(new_room("true-colors", 3, 1, kindness=True), "guesses").type("S→oooo")
    assert re.findall(r'class="detail"><span>(\w+)', board(host)) == ["in", "in", "in"]
    assert host.type("→").notice.startswith("No count yet for 2 players.")


def test_scores_count_only_the_rounds_revealed_and_back_reveals_nothing(at):
    host = at(played_room("colorful", 4, 5, already_played=True)).type("→").click("Round 4").type("→→")
    assert list(so_far(host.game, host.view).rounds) == [1, 4]
    assert (host.type("←←←").step, host.view.revealed) == ("entry 3", {1, 4})


def test_a_kind_round_shows_only_who_got_the_most(at):
    game = true_colors({"Ana": "s4 ?", "Bob": "s2 ?", "Cyd": "m0 ?"}, kindness=True)
    host = at(game, "counts")
    assert not re.search("some|most", board(host))
    assert not re.search("Bob|Cyd|guessed", host.type("→").html)
    assert "Cyd" in host.click("Everybody").html
    assert not re.search("Ana|Cyd", host.type("→").html)


@pytest.mark.parametrize(("players", "named"), [(12, True), (13, False)])
def test_from_thirteen_players_nobody_is_last_on_any_page_of_the_results(at, players, named):
    hands = {f"P{n}": "Red Sky Gold" if n else "Red Sky Blue" for n in range(players - 1)}
    host = at(colorful(hands | {"Zed": "Gray Pink Lime"}), "results", 0)
    assert any("Zed" in host.type("→").html for _ in range(12)) is named


def test_the_results_follow_a_correction(at):
    host = at(colorful({"Ana": "Red", "Bo": "Red", "Cy": "Sky"}), "results", 0)
    assert "Ana and Bo share the win" in host.html
    assert "Bo and Cy share the win" in host.click("Round 1").type("2s→→").html


def test_the_wall_shows_first_names(at):
    html = at(new_room("colorful", ["Ann Lee", "Ann Kim", "Bo Nguyen"], 1)).html
    assert re.findall(r'class="name"[^>]*>([^<]*)', html) == ["Ann L.", "Ann K.", "Bo"]


def real_life(game, view, rng):
    player, number = rng.choice(game.players), view.step.round or min(game.rounds)
    events = rng.choice(
        [
            lambda: changes.join(game, "Newcomer", player.group, number),
            lambda: changes.leave(game, player, number - 1),
            lambda: changes.come_back(game, player, number),
            lambda: changes.remove(game, player),
            lambda: changes.move(game, view.step, player, rng.choice(list(game.groups))),
            lambda: changes.skip(game, [number]),
            lambda: changes.end_now(game, view.step),
            lambda: changes.one_more(game, view.step, None, rng),
        ]
    )
    try:
        return events(), view
    except ValueError:
        return (), view


FRESH = st.builds(
    new_room,
    st.sampled_from(["colorful", "true-colors"]),
    st.sampled_from([3, 7, 14]),
    st.integers(1, 3),
    grouping=st.sampled_from(["room", "tables"]),
    already_played=st.booleans(),
    reveal_each_round=st.booleans(),
)


@pytest.mark.slow
@given(games() | FRESH, st.integers())
@settings(max_examples=20)
def test_any_keys_and_clicks_leave_a_screen_and_can_all_be_undone(tmp_path_factory, game, seed):
    host, rng = Facilitator(tmp_path_factory.mktemp("game") / "file", game, View()), Random(seed)
    offered = []
    for _ in range(60):
        offered = host.buttons + offered[:30]  # a click may come from a screen that has just gone
        dice = rng.random()
        if dice < 0.65:
            host.type(rng.choice("→→→→→→←↑↓⌫⏎rbRmsnS0123=-,.?x"))
        elif dice < 0.92:
            host.press(rng.choice(offered))
        else:
            desk.change(host.saved, lambda game, view: real_life(game, view, rng))
        assert host.notice != desk.FAILED
    host.type("⌫⎋⎋")
    while host.type("⌫").view.notice != "There is nothing to undo.":
        assert "<h1" in host.html
    assert host.game == game

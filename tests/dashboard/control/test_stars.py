"""The board of stars."""

import pytest

from tests.dashboard.facilitator import Facilitator
from tests.rooms import new_room
from truehue import score
from truehue.game.seating import group_color
from truehue.game.stage import Stage, for_reveal
from truehue.game.steps import Step
from truehue_dashboard.control import commands as c

# Table 1 is Ana, Chloé, Farah and Gus. Table 2 is Bo, Dev, Eli and Hana.
GAME = new_room("true-colors", 8, 2, grouping="tables", way="stars")


@pytest.fixture
def host(tmp_path):
    return Facilitator(tmp_path, GAME, Stage(Step("entry", 1)))


def marks(host, game=None):
    game = game or host.game
    entries = {player.name: game.rounds[1].entry(player) for player in game.players}
    written = {name: "-" * e.away + "★" * bool(e.star) + "✓" * e.right for name, e in entries.items()}
    return {name: text for name, text in written.items() if text}


def test_keys_and_clicks_make_the_same_marks_with_tables_in_any_order(host, tmp_path):
    host.click("Dev is the star", "Bo guessed right", "Ana is the star", "Ana guessed right", "Gus", "away")
    typed = Facilitator(tmp_path / "typed", GAME, Stage(Step("entry", 1))).type(">2* 1+ < 1*+ 4-")
    assert marks(host) == marks(typed) == {"Ana": "★✓", "Gus": "-", "Bo": "✓", "Dev": "★"}
    assert (host.type("→").step, host.notice) == ("reveal 1", "")


def test_a_mark_is_a_switch_and_a_table_is_in_while_it_has_a_star(host):
    assert "1 of 2 tables in" in host.type("2*3+").seen
    assert "0 of 2 tables in" in host.type("2*").seen
    assert marks(host) == {"Farah": "✓"}
    assert host.type("⌫").notice == "Undone: the last entry for Chloé in round 1."
    assert marks(host) == {"Chloé": "★", "Farah": "✓"}


def test_the_projector_asks_the_same_table_until_the_facilitator_moves_on(host):
    host.open_projector().type("1*2+")
    assert "Table 1 : who is your star" in host.on_the_wall
    assert 'aria-label="Ana is the star"' in host.projector
    assert "Table 2 : who is your star" in host.click("Table 2").on_the_wall
    assert marks(host.click("Table 1").type("3+")) == {"Ana": "★", "Chloé": "✓", "Farah": "✓"}


def test_the_gate_tells_of_a_table_without_a_star_and_of_one_without_anything(host):
    assert host.type("2+→").notice == (
        "Nothing yet from Table 2. Going on has them sit this round out. "
        "Table 1: There is no star. Going on scores it as it is."
    )
    results = score(host.type("→").game)
    assert results.rounds["verdict"].tolist() == ["no_match", "no_match"]
    assert results.plays.query("points == 1")["player"].tolist() == ["Chloé"]


def test_a_revealed_round_counts_as_it_was_while_its_star_is_being_changed(host):
    host.type("1*>1*→").click("Correct", "Ana is the star")
    assert marks(host, host.now.counted) == {"Ana": "★", "Bo": "★"}
    assert "Round 1’s new verdict: Gus." in host.click("Gus is the star").notice
    assert marks(host, host.now.counted) == {"Gus": "★", "Bo": "★"}


def test_at_the_bell_a_table_that_has_its_star_keeps_the_round(host):
    host.type("1*2+>1+").do(c.EndNow(), c.Reply(yes=True))
    assert (host.step, marks(host)) == (
        "results 0",
        {"Ana": "★", "Chloé": "✓"} | dict.fromkeys(["Bo", "Dev", "Eli", "Hana"], "-"),
    )


def test_a_star_who_is_marked_away_leaves_the_table_without_one(host):
    assert "0 of 2 tables in" in host.type("1*-").seen
    assert marks(host.type("-")) == {}


def test_no_other_star_or_tick_is_on_the_board(host):
    assert [host.type("1*+").seen.count(sign) for sign in "★✓"] == [1, 1]  # those in the question


def test_a_loaded_game_keeps_its_marks_face_down_until_the_reveal(host, tmp_path):
    loaded = Facilitator(tmp_path / "loaded", *for_reveal(host.type("1*>1*→→→→1*>1*").game))
    assert loaded.screen.select(".switch") == []
    assert len(loaded.click("Secret entry").screen.select(".switch.on")) == 2


def test_digits_add_up_and_a_number_that_nobody_has_marks_nobody(host, tmp_path):
    room = Facilitator(
        tmp_path / "room", new_room("true-colors", 12, 1, way="stars"), Stage(Step("entry", 1))
    )
    assert marks(room.type("12*10+ 1 2+")) == {"Lena": "★", "Jo": "✓", "Bo": "✓"}
    assert "Nobody at this table is number 5" in host.type("2*5 +").notice
    assert marks(host) == {"Chloé": "★"}


def test_a_table_that_reports_late_comes_back_whole(host):
    host.type("1*→→").click("Correct", "Bo").type("*2+")
    assert marks(host, host.now.counted) == {"Ana": "★", "Bo": "★", "Dev": "✓"}


def test_somebody_who_plays_after_all_counts_at_once(host):
    host.type("1*2-3+>1*→").do(c.SetAway(host.game.players[1].id, 1, False), c.Reply(yes=True))
    assert (host.now.drafts, "1 of 4 guessed right" in host.seen) == (set(), True)


def test_a_player_who_moves_does_not_speak_for_their_new_table(host):
    host.type("1*").do(c.MovePlayer(host.game.players[1].id, "Table 2"), c.Reply(yes=True))
    assert host.type("→").notice.startswith("Nothing yet from Bo, Dev, Eli and Hana.")


def test_work_aside_leaves_the_wall_with_its_table(host):
    host.type("1*>1*→→→→").open_projector().click("Table 2", "Round 1")
    assert "Table 2 : who is your star" in host.on_the_wall
    assert "Table 2 : who is your star" in host.type("→").on_the_wall


def test_a_table_keeps_its_color_when_another_is_dissolved(tmp_path):
    host = Facilitator(tmp_path, new_room("true-colors", 15, 1, grouping="tables", way="stars"))
    before = group_color(host.game, "Table 3")
    while "Table 1" in host.game.groups:
        host.do(c.MovePlayer(host.game.groups["Table 1"][0].id, "Table 2"), c.Reply(yes=True))
    assert group_color(host.game, "Table 3") == before

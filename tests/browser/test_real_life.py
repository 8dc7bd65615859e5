"""Nothing that was entered is dropped or rescored without asking."""

import pytest
from playwright.sync_api import expect

from tests.games import colorful
from tests.rooms import new_room
from truehue import score
from truehue.game.stage import Stage
from truehue.game.steps import Step

TABLES = {"1": "Ana Bo Cy", "2": "Di Ed"}
HANDS = {"Ana": "Red Sky ?", "Bo": "Red Gold ?", "Cy": "Blue Gold ?", "Di": "Blue Sky ?", "Ed": "Blue Pink ?"}
AFTER_TWO = Stage(Step("scores", 2), frozenset({1, 2}))


def totals(wall):
    return dict(score(wall.saved()).standings[["name", "points"]].values)


def about(wall, name):
    wall.click("Change…").dialog.get_by_text(name, exact=True).click()


def test_at_the_bell_the_tables_that_finished_keep_the_round(wall):
    game = new_room("true-colors", 27, 5, grouping="tables", already_played=True)
    six, five = "m5s3s2s2n0s0", "m4s3s2n1n0"
    wall.open(game, Stage(Step("entry", 1))).keys(six * 2 + five * 2 + "m4")
    wall.click("Change…").choose("End the game now")
    expect(wall.dialog).to_contain_text("Round 1: Still out: Table 5.")
    wall.choose("No, leave it as it is")
    assert len(wall.saved().rounds) == 5
    wall.choose("End the game now")
    wall.choose("Yes, do it")
    expect(wall.back_on_the_wall().to_the_end().keys("PageUp").title).to_have_text(
        "The winners, table by table"
    )
    points = score(wall.saved()).standings.groupby("table")["points"].sum()
    assert points.tolist() == [9, 9, 8, 8, 0]
    expect(wall.stage).to_contain_text("No round was finished here")
    expect(wall.keys("Backspace").said).to_contain_text("From the sheet: Lena")


def test_at_the_bell_an_impossible_count_is_pointed_out(wall):
    wall.open(new_room("true-colors", 3, 2), Stage(Step("guesses", 1))).keys("msn PageDown 320")
    wall.click("Change…").choose("End the game now")
    expect(wall.dialog).to_contain_text("5 votes counted, 6 expected.")


def test_a_round_whose_votes_are_all_counted_is_complete(wall):
    wall.open(new_room("true-colors", 4, 10), Stage(Step("guesses", 1)))
    wall.keys("msns PageDown 4301").next(4).keys("smsn PageDown bbbbboog")
    expect(wall.stage).to_contain_text("8 of 8 votes")
    wall.click("Change…").choose("End the game now")
    assert wall.back_on_the_wall().to_the_end().standings() == [("1st", "Ana, Bo, Chloé and Dev", "4 points")]


def test_on_the_scores_away_offers_the_coming_round_and_asks_about_the_last(wall):
    wall.open(colorful(HANDS), AFTER_TWO)
    about(wall, "Ed")
    wall.choose("Is away for round 2")
    expect(wall.dialog).to_contain_text("What is entered for Ed in round 2 would be left out.")
    wall.choose("No, leave it as it is")
    wall.dialog.get_by_text("Ed", exact=True).click()
    wall.choose("Is away for round 3")
    game = wall.back_on_the_wall().saved()
    assert [round.entry(game.players[-1]).away for round in game.rounds.values()] == [False, False, True]


def test_moving_a_player_says_what_would_be_scored_again(wall):
    before = totals(wall.open(colorful(HANDS, groups=TABLES), AFTER_TWO))
    about(wall, "Ana")
    wall.choose("Move to")
    wall.page.get_by_role("menuitem", name="Table 2").click()
    expect(wall.dialog).to_contain_text("Rounds 1 and 2 would be scored again.")
    assert totals(wall) == before
    wall.choose("Yes, do it")
    expect(wall.back_on_the_wall().hint).to_contain_text("Table 1: Round 1’s new verdict: No match.")


@pytest.mark.parametrize("button", ["Never played: remove", "Skip round 2"])
def test_other_changes_that_drop_cards_ask_too(wall, button):
    game = wall.open(colorful(HANDS), AFTER_TWO).saved()
    about(wall, "Ed")
    wall.choose(button)
    expect(wall.dialog).to_contain_text("in round 2 would be left out.")
    wall.page.keyboard.press("Escape")
    assert wall.back_on_the_wall().saved() == game
    expect(wall.click("Change…").dialog).to_contain_text("One more round")


def test_on_an_old_board_a_latecomer_plays_from_the_coming_round(wall):
    wall.open(colorful(HANDS), AFTER_TWO).click("Round 1").click("Change…")
    wall.dialog.get_by_role("textbox", name="Somebody joins").fill("Flo")
    wall.choose("Add")
    expect(wall.back_on_the_wall().hint).to_contain_text("Flo plays from round 3.")

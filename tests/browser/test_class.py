"""A class of 28, with a latecomer, an absence and a correction."""

import re

from playwright.sync_api import expect

from tests.rooms import names
from truehue import score


def start(wall, game, rounds):
    """With cards, as far as the seating."""
    page = wall.page
    wall.set_up(game, [f"Lee, {name}" for name in names(28)], "Cards").choose("More options")
    page.get_by_role("spinbutton", name="Rounds").fill(str(rounds))
    page.keyboard.press("Enter")
    if game == "True Colors":
        page.get_by_role("spinbutton", name="How many tables").fill("5")
    expect(page.get_by_text(f"{rounds} rounds")).to_be_visible()
    expect(wall.start().next().stage.locator(".tile")).to_have_count(28)


def late(wall, name):
    wall.click("Change…").dialog.get_by_placeholder("Their name").fill(name)
    wall.choose("Add")
    wall.back_on_the_wall()


def away(wall, name, round):
    wall.click("Change…").dialog.get_by_text(name, exact=True).click()
    wall.choose(f"Is away for round {round}")
    wall.back_on_the_wall()


def totals(wall):
    return dict(score(wall.saved()).standings[["name", "points"]].values)


def test_colorful(wall):
    start(wall, "Colorful", 3)
    wall.next().keys("liwvd").next(2)
    wall.keys("1g Shift+b PageDown")
    expect(wall.verdict).to_contain_text(re.compile("is Blue.*27 of 28"))
    wall.next(2)
    late(wall, "Newton")
    away(wall, "Bo", 2)
    expect(wall.tile("Bo")).to_contain_text("away")
    wall.keys("r" * 15 + "y" * 13).next()
    expect(wall.verdict).to_contain_text(re.compile("is Red.*15 of 28"))
    wall.next(3).keys("1k 29k 3o 4o Shift+p")
    wall.click("Round 1").tile("Ana").click()
    wall.key("Blue").click()
    wall.click("Round 3").to_the_end()
    own = totals(wall)
    assert [own[name] for name in ("Ana Lee", "Bo Lee", "Eli Lee", "Zoë Lee", "Newton")] == [2, 2, 3, 2, 0]
    expect(wall.title).to_have_text("12 players share the win")
    expect(wall.stage).not_to_contain_text("Newton")
    expect(wall.click("All scores").keys("ArrowUp").stage).to_contain_text("Newton")


def test_true_colors_at_tables(wall):
    start(wall, "True Colors", 2)
    first = [player.name for player in wall.saved().players]
    six, five = "m5s3s2s2n0s0", "m4s3s2n1n0"
    wall.next(2).keys(f"<{five}")
    expect(wall.hint).to_contain_text("Still out: Owls, Foxes, Otters and Bees.")
    wall.keys("." + six * 3 + five).next()
    expect(wall.stage.locator("button.card")).to_have_count(5)
    wall.stage.locator("button.card").first.click()
    expect(wall.title).to_have_text(first[0].split()[0])
    expect(wall.stage.locator(".body")).not_to_contain_text("5")
    wall.next(3)
    late(wall, "Newton")
    away(wall, first[5].split()[0], 2)
    wall.keys(five + six * 3 + five)
    wall.click("Round 1").tile(first[1].split()[0]).click()
    wall.keys("n").click("Round 2").to_the_end().keys("PageUp")
    expect(wall.title).to_have_text("Every table has its winners")
    own = totals(wall)
    assert [own[name] for name in (*first[:6], "Newton")] == [6, 1, 2, 1, 6, 0, 0]
    assert score(wall.saved()).warnings == []


def test_the_bell_rings_and_the_class_wants_one_more(wall):
    start(wall, "Colorful", 3)
    wall.next().keys("liwvd").next(2).keys("Shift+b").next()
    wall.click("Change…").choose("End the game now")
    expect(wall.back_on_the_wall().to_the_end().title).to_have_text("Everybody wins together")
    expect(wall.click("One more round").title).to_have_text(wall.saved().rounds[2].prompt)
    wall.next().keys("g Shift+r").to_the_end()
    expect(wall.title).to_have_text("27 players share the win")
    wall.keys("Backspace Backspace")
    wall.click("Undo").click("Undo")
    expect(wall.hint).to_contain_text("Undone: ending the game early.")
    assert list(wall.saved().rounds) == [1, 2, 3]

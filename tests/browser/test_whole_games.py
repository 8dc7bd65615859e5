"""Each game from the home screen to its winner: by keyboard alone, and by mouse alone."""

import re

from playwright.sync_api import expect

from truehue.game.seating import Guest
from truehue.storage import group_files
from truehue.storage.groups import new_group

# Ana has 1+0+1+1+0 points, Bo 1+0+1+0+1, Cy 1+0+1+1+1 and Di 0+0+1+0+0.
COLORFUL = {"The ocean": "bbbg", "Monday": "aakk", "Jazz": "pppp", "A dragon": "rgrn", "Toast": "onny"}
COLORFUL_STANDINGS = [("1st", "Cy", "4 points"), ("2nd", "Ana and Bo", "3 points"), ("3rd", "Di", "1 point")]
COLORS = dict(
    zip("roygbpnkas", "Red Orange Yellow Green Blue Purple Brown Black Gray Sky".split(), strict=True)
)
# Five rounds of each: 3, 1 and 3 points in the first, and 0, 3 and 1 in the second.
TRUE_COLORS = [("msn", "420"), ("sms", "042")] * 5
TRUE_COLORS_STANDINGS = [("1st", "Bo and Cy", "20 points"), ("2nd", "Ana", "15 points")]


def tab_to(page, target, key="Tab"):
    expect(target).to_be_visible()
    for _ in range(40):
        if target.evaluate("(element) => element === document.activeElement"):
            return
        page.keyboard.press(key)
    raise AssertionError("Tab never got there")


def set_up_by_keyboard(wall, game, names):
    page = wall.page
    page.goto(wall.server.url)
    tab_to(page, page.get_by_role("button", name=f"Play {game}"))
    page.keyboard.press("Enter")
    tab_to(page, page.get_by_role("textbox", name="Names"))
    page.keyboard.type(names)
    for name in ("Next →", "Cards", "Start →"):
        tab_to(page, page.get_by_role("button", name=name, exact=True))
        page.keyboard.press("Enter")
        wall.answered()
    wall.settled()


def set_up_by_mouse(wall, game, names):
    group_files.save(wall.server.folder, new_group("The family", [Guest(name) for name in names]))
    wall.page.goto(wall.server.url)
    for name in ("The family", f"{game} →", "Next →", "Cards"):
        wall.choose(name)
    wall.start()


def test_colorful_by_keyboard(wall):
    set_up_by_keyboard(wall, "Colorful", "Ana, Bo, Cy, Di")
    wall.type("Space liwvd ArrowRight")
    for subject in COLORFUL:
        wall.page.keyboard.type(subject)
        wall.type("Enter ArrowRight")
    wall.keys("bbbg ArrowRight")
    expect(wall.title).to_have_text("The ocean is Blue")
    expect(wall.verdict).to_contain_text(re.compile("is Blue.*3 of 4"))
    expect(wall.stage.locator(".tile:has(.badge) .name")).to_have_text(["Ana", "Bo", "Cy"])
    wall.keys("Space aakk PageDown")
    expect(wall.wall.locator(".banner")).to_contain_text("A tie: nobody scores.")
    for keys in list(COLORFUL.values())[2:]:
        wall.type(f"PageDown PageDown {keys} PageDown")
    expect(wall.to_the_end().title).to_have_text("Cy wins")
    assert wall.standings() == COLORFUL_STANDINGS
    assert [round.prompt for round in wall.saved().rounds.values()] == list(COLORFUL)


def test_colorful_by_mouse(wall):
    names = ["Ana", "Bo", "Cy", "Di"]
    set_up_by_mouse(wall, "Colorful", names)
    wall.click("Next →").click("Draw them by lot").click("Next →").click("Pass").click("Timer")
    expect(wall.stage.get_by_role("timer")).to_be_visible()
    for _ in COLORFUL:
        wall.click("Next →")
    for number, keys in enumerate(COLORFUL.values(), 1):
        for key in keys:
            wall.key(COLORS[key]).click()
        wall.click("Reveal →")
        wall.click("Next →" if number < 5 else "Results →")
        if 1 < number < 5:
            wall.click("Next round →")
    assert wall.click("To the winners").standings() == COLORFUL_STANDINGS


def test_true_colors_by_keyboard(wall):
    set_up_by_keyboard(wall, "True Colors", "Ana, Bo, Cy")
    wall.next()
    for guesses, counts in TRUE_COLORS:
        wall.keys(f"Space ArrowDown Space {guesses} PageDown {counts} PageDown")
        expect(wall.said).to_have_text(f"{'Ana' if counts == '420' else 'Bo'} got the most votes: 4 of 6.")
        wall.type("Space")
    expect(wall.to_the_end().title).to_have_text("Bo and Cy share the win")
    assert wall.standings() == TRUE_COLORS_STANDINGS


def test_true_colors_by_mouse(wall):
    set_up_by_mouse(wall, "True Colors", ["Ana", "Bo", "Cy"])
    wall.click("Next →")
    for guesses, counts in TRUE_COLORS:
        wall.stage.locator(".action.main").click()
        wall.settled().click("Guesses →")
        for guess in guesses:
            wall.key(guess.upper()).click()
        wall.click("Counts →")
        for count in counts:
            wall.key(count).click()
        wall.click("Reveal →").stage.locator(".action.main").click()
    assert wall.settled().click("Next →").click("Next →").standings() == TRUE_COLORS_STANDINGS

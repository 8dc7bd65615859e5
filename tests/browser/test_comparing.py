import pytest
from playwright.sync_api import expect

from tests.browser.tour import LEGIBILITY, SIZES, classes, tour_of_groups
from tests.rooms import LONG_QUESTION
from truehue.game.stage import Stage
from truehue.game.steps import Step


def test_a_teacher_ticks_classes_for_the_wall_and_for_a_report(wall, tmp_path):
    page = wall.page
    for game in classes(3):
        wall.server.folder.add(game, Stage(Step("results")))
    page.goto(f"{wall.server.url}?screen=compare")
    with page.expect_download() as started:
        wall.choose("Report")
    started.value.save_as(tmp_path / "report.html")
    wall.choose("Show on the wall")
    expect(wall.back_on_the_wall().said).to_contain_text("Class 7C, Class 7A and Class 7B favor")
    wall.click("Back to the ending").click("Compare")
    wall.dialog.get_by_text("Class 7A").click()
    expect(wall.dialog.get_by_role("checkbox", checked=True)).to_have_count(1)
    wall.choose("Show on the wall")
    expect(wall.back_on_the_wall().said).to_contain_text("Class 7C and Class 7B favor")
    expect(wall.next().said).to_have_text("Every group says “The ocean” is Blue.")
    page.goto((tmp_path / "report.html").as_uri())
    expect(page.locator("article").nth(1).locator("svg").first).to_contain_text("Class 7A")


@pytest.mark.parametrize(
    ("count", "hard"),
    [
        (2, {}),
        (12, {}),
        (7, {"title": "Mr Wolfeschlegelstein’s Thursday group {}", "prompts": ["Jazz", LONG_QUESTION]}),
    ],
)
def test_groups_side_by_side_are_legible(wall, count, hard):
    wall.page.set_viewport_size({"width": SIZES[0][0], "height": SIZES[0][1]})
    faults = {
        screen: wall.page.evaluate(LEGIBILITY) for screen in tour_of_groups(wall, classes(count, **hard))
    }
    assert len(faults) == 5
    assert {screen: found for screen, found in faults.items() if found} == {}

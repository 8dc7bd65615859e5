"""From home to the first subject, and a game that plays by itself."""

from playwright.sync_api import expect

from tests.browser.test_forms import button, listed, visit
from tests.rooms import names


def assert_the_first_subject_comes_after(wall, clicks):
    for name in clicks:
        wall.choose(name)
    wall.back_on_the_wall().click("Next →")
    expect(wall.title).to_contain_text(wall.saved().rounds[1].prompt)


def test_pasted_names_take_five_clicks_and_so_does_the_same_group_next_time(wall):
    page = visit(wall, "home")
    wall.choose("Play Colorful")
    box = page.get_by_role("textbox", name="Names")
    box.click()
    wall.answered()
    before = box.bounding_box(), button(page, "Next →").bounding_box()
    box.fill("\n".join(names(28)))
    box.blur()
    listed(page, 28)
    assert (box.bounding_box(), button(page, "Next →").bounding_box()) == before
    assert_the_first_subject_comes_after(wall, ["Next →", "Start →"])
    title = wall.saved().title
    visit(wall, "home")
    assert_the_first_subject_comes_after(wall, [title, "Colorful →", "Next →", "Start →"])
    assert (len(wall.saved().players), wall.saved().title) == (28, title)


def test_a_watched_game_plays_to_the_podium_and_a_key_takes_over(wall):
    page = wall.page
    for takes_over in (False, True):
        visit(wall, "home").clock.install()
        button(page, "Watch a game").first.click()

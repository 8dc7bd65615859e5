"""What is typed counts at once, before its box is left."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_forms import arrived, listed, visit
from truehue.prompts import Pack
from truehue.storage import pack_files


@pytest.mark.parametrize(
    ("screen", "box"),
    [
        ("setup", "Names"),
        ("setup", "The group’s name"),
        ("packs", "The pack’s name"),
        ("packs", "Paste one"),
    ],
)
def test_a_refresh_keeps_what_was_just_typed(wall, screen, box):
    page = visit(wall, f"{screen}&form={box}")
    field = page.get_by_role("textbox", name=box)
    field.press("Control+a")
    field.press_sequentially("Ana, Bo, Cy", delay=40)
    arrived(page, "Bo, Cy")
    page.reload()
    expect(field).to_have_value("Ana, Bo, Cy")


def test_pasted_names_are_previewed_and_typing_goes_on(wall):
    page = visit(wall, "setup&form=pasted")
    names = page.get_by_role("textbox", name="Names")
    names.focus()
    page.keyboard.insert_text("Ana\nBo")
    expect(page.get_by_test_id("data-grid-canvas")).to_contain_text("Bo")
    page.keyboard.type("\nChloé\nDev", delay=60)
    listed(page, 4)
    expect(names).to_have_value("Ana\nBo\nChloé\nDev")


@pytest.fixture
def editor(wall):
    pack_files.add(wall.server.folder, Pack("Unit 3", fixed=("Rain",)))
    page = visit(wall, "packs")
    wall.choose("Edit")
    page.get_by_text("All is saved").wait_for()
    page.get_by_role("textbox", name="Move a line").press("Control+End")
    return page


def test_the_pack_editor_knows_of_typing_that_never_pauses(editor):
    for _ in range(100):
        editor.keyboard.type("a", delay=100)
        if editor.get_by_text("Not saved yet").count():
            break
    assert not editor.get_by_text("All is saved").count()


@pytest.mark.parametrize("whose", ["the page’s", "the browser’s"])
def test_either_back_saves_the_pack(wall, editor, whose):
    editor.keyboard.type("\nJazz", delay=40)
    if whose == "the page’s":
        wall.choose("Back")
    else:
        arrived(editor, "Jazz")
        editor.go_back()
    expect(editor.get_by_text("Unit 3: 2 prompts")).to_be_visible()
    assert pack_files.load_all(wall.server.folder)[0][-1].fixed == ("Rain", "Jazz")


def test_the_browsers_back_says_why_it_could_not_save_and_keeps_the_typing(wall, editor):
    editor.get_by_role("tab", name="Question cards").click()
    editor.get_by_role("textbox", name="Two lines").fill("Who sings?")
    editor.get_by_text("needs 2 lines").wait_for()
    editor.go_back()
    expect(editor.get_by_role("alert")).to_contain_text("“Unit 3” is not saved yet")
    wall.choose("Edit")
    editor.get_by_role("tab", name="Question cards").click()
    expect(editor.get_by_role("textbox", name="Two lines")).to_have_value("Who sings?")

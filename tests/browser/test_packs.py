from playwright.sync_api import expect

from tests.browser.test_forms import answered, button, visit
from truehue.prompts import Pack
from truehue.storage import pack_files
from truehue.storage.pack_files import write_pack


def test_an_edit_survives_a_refresh_and_is_saved_under_a_new_name(wall):
    folder = wall.server.folder
    pack_files.add(folder, Pack("Unit 3", fixed=("Rain", "Jazz")))
    page = visit(wall, "packs")
    wall.choose("Edit")
    lines = page.get_by_role("textbox", name="Move a line")
    lines.fill("Jazz\nTea\nRain")
    page.get_by_text("Not saved yet").wait_for()
    answered(page)
    page.reload()
    expect(lines).to_have_value("Jazz\nTea\nRain")
    page.get_by_role("textbox", name="The pack’s name").fill("Unit 4")
    wall.choose("Save the pack")
    page.get_by_text("All is saved").wait_for()
    assert pack_files.load_all(folder)[0][4:] == [Pack("Unit 4", fixed=("Jazz", "Tea", "Rain"))]


def test_delete_takes_the_pack_beside_it_and_not_its_conflict_copy(wall):
    folder = wall.server.folder
    pack_files.add(folder, Pack("Unit 3", fixed=("Rain",)))
    (file,) = folder.path.glob("packs/*")
    theirs = Pack("Unit 3", fixed=("Jazz", "Tea"))
    file.with_stem(f"{file.stem} (conflicted copy)").write_bytes(write_pack(theirs))
    page = visit(wall, "packs")
    expect(page.get_by_text("Unit 3: 1 prompt")).to_be_visible()
    button(page, "Delete").first.click()
    wall.choose("Delete for good")
    expect(page.get_by_text("Unit 3: 2 prompts")).to_be_visible()
    answered(page)
    expect(button(page, "Delete for good")).to_have_count(0)
    assert pack_files.load_all(folder)[0][4:] == [theirs]

"""A list in a layout that nobody has seen becomes a group, and the group plays again and again."""

from playwright.sync_api import expect

from tests.browser.test_files import upload
from tests.browser.test_forms import RESULTS, answered, button, downloaded, started, to_the_options, visit
from tests.exports import test_anonymous
from tests.exports.test_translated_sheets import filled_in, opened
from truehue.game.seating import Guest
from truehue.storage import group_files
from truehue.storage.groups import new_group

HEADINGS = "Zk.,Gurasoa,Ikaslea,Jaiotza\n"
SEVEN_B = (
    HEADINGS
    + "1,Kiss Éva,Kiss Anna,2013-04-01\n2,Tóth Pál,Tóth Bence,2013-06-11\n3,Nagy Ida,Nagy Csaba,2013-02-02"
)
SEVEN_C = HEADINGS + "1,Fehér Ede,Fehér Dóra,2013-01-09\n2,Papp Ili,Papp Emil,2013-03-08"


def load(wall, text):
    page = visit(wall, "home")
    wall.choose("Play Colorful")
    wall.choose("From a file")
    upload(page, "osztaly.csv", text)
    expect(page.get_by_text("Which column is which?")).to_be_visible()
    page.keyboard.press("Escape")
    answered(page)
    return page


def seats(wall):
    return {player.name: player.seat for player in wall.settled().saved().players}


def test_a_column_is_corrected_once_and_the_group_keeps_its_seats(wall):
    page = load(wall, SEVEN_B)
    expect(page.get_by_role("alert").filter(has_text="not clear which column")).to_be_visible()
    page.get_by_role("radiogroup", name="Ikaslea").get_by_text("Name", exact=True).click()
    expect(page.get_by_test_id("data-grid-canvas")).to_contain_text("Kiss Anna")
    page.get_by_role("textbox", name="The group’s name").fill("7B")
    started(wall)
    assert seats(wall) == {"Kiss Anna": 1, "Tóth Bence": 2, "Nagy Csaba": 3}

    visit(wall, "home")
    for name in ("7B", "Colorful →", "Tóth Bence"):
        wall.choose(name)
    started(wall)
    assert seats(wall) == {"Kiss Anna": 1, "Nagy Csaba": 3}
    wall.click("Change…").choose("Tóth Bence has come")
    assert seats(wall.back_on_the_wall())["Tóth Bence"] == 2

    load(wall, SEVEN_C)
    started(wall)
    assert list(seats(wall)) == ["Fehér Dóra", "Papp Emil"]
    stored = b"".join(path.read_bytes() for path in wall.server.folder.path.rglob("*") if path.is_file())
    assert not any(word in stored for word in (b"2013-0", b"Nagy Ida"))

    visit(wall, "home")
    wall.choose("7B")
    expect(page.get_by_text("Unfinished")).to_have_count(2)


def test_a_group_is_corrected_and_deleted(wall):
    folder, group = wall.server.folder, new_group("8A", [Guest("Elizabeth"), Guest("Bo"), Guest("Cy")])
    group_files.save(folder, group)
    page = visit(wall, f"group_names&group={group.id}")
    expect(page.get_by_test_id("data-grid-canvas")).to_contain_text("Elizabeth")
    grid = page.get_by_test_id("stDataFrame").locator(".dvn-scroller")
    grid.dblclick(position={"x": 0.6 * grid.bounding_box()["width"], "y": 32 + 34}, delay=50)
    page.locator("#portal textarea, .gdg-input").first.fill("Liz")
    page.keyboard.press("Enter")
    page.get_by_text("Remove players").click()
    page.get_by_role("button", name="Bo", exact=True).click()
    wall.choose("Remove 1 player")
    expect(page.get_by_test_id("data-grid-canvas")).not_to_contain_text("Bo")
    assert [(guest.name, guest.seat) for guest in group_files.load_all(folder)[0][0].guests] == [
        ("Liz", 1),
        ("Cy", 3),
    ]
    wall.choose("Back")
    page.get_by_role("button", name="Menu").click()
    wall.choose("Delete")
    wall.choose("Delete the group")
    expect(button(page, "Play Colorful")).to_be_visible()
    assert group_files.load_all(folder) == ([], [])


def test_replacing_the_names_blanks_the_listed_name_of_a_pupil_who_goes_by_another(wall):
    group_files.save(wall.server.folder, test_anonymous.CLASS)
    wall.open(test_anonymous.GAME, RESULTS).click("Export")
    wall.dialog.get_by_text("Replace the names").click()
    sheet = downloaded(wall.page, "CSV").path().read_text(encoding="utf-8")
    assert ",[…]’s bike" in sheet


def test_a_groups_blank_sheet_comes_back_as_its_game_and_goes_with_it(wall, tmp_path):
    folder, group = wall.server.folder, new_group("7B", [Guest("Ana"), Guest("Bo"), Guest("Cy")])
    group_files.save(folder, group)
    page = visit(wall, f"setup&group={group.id}&form=sheet")
    to_the_options(wall)
    sheet = downloaded(page, "Blank sheet")
    filled = tmp_path / sheet.suggested_filename
    filled.write_bytes(filled_in(opened(sheet.path().read_bytes())))
    visit(wall, "open_file").locator("input[type=file]").first.set_input_files(filled)
    wall.choose("Start the reveal")
    game = wall.settled().saved()
    assert (game.title, game.group_id) == ("7B", group.id)
    group_files.delete(folder, group, with_games=True)
    assert folder.ids() == []

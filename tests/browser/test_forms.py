"""A form keeps what was put in it, gives what it shows, and acts once for a double click."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

import truehue
from tests.browser.test_files import upload
from tests.rooms import names, new_room, played_room
from truehue.game.stage import Stage
from truehue.game.steps import Step
from truehue.prompts import Pack
from truehue.reading.grid import Source, read_grid
from truehue.storage import group_files, pack_files

RESULTS = Stage(Step("results"))


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def answered(page):
    expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")


def arrived(page, text):
    """The server has it, and has sent it back in the page's hidden copy of the form."""
    expect(page.locator(".st-key-unseen-form-copy textarea")).to_have_value(re.compile(text))


def visit(wall, screen):
    wall.page.goto(f"{wall.server.url}?screen={screen}")
    button(wall.page, re.compile("^(Home|Back|Play Colorful)$")).wait_for()
    answered(wall.page)
    return wall.page


def type_names(page, typed, players):
    page.get_by_role("textbox", name="Names").fill(typed)
    page.get_by_role("textbox", name="Names").blur()
    listed(page, players)


def listed(page, players):
    """The grid also counts its headings, and the row for adding a name."""
    expect(page.get_by_role("grid", include_hidden=True)).to_have_attribute("aria-rowcount", str(players + 2))
    answered(page)


def started(wall):
    wall.choose("Next →")
    return wall.start().saved()


def to_the_options(wall):
    wall.choose("Next →")
    wall.choose("More options")
    button(wall.page, "Fewer options").wait_for()
    answered(wall.page)


def correct(page, row, column, text):
    """Type over a cell of the preview, and leave it open."""
    expect(page.get_by_test_id("data-grid-canvas").locator("td").first).to_have_text("true")
    grid = page.get_by_test_id("stDataFrame").locator(".dvn-scroller")
    across = {"Name": 0.45, "Table": 0.85}[column] * grid.bounding_box()["width"]
    grid.dblclick(position={"x": across, "y": 32 + 34 * row}, delay=50)
    page.locator("#portal textarea, .gdg-input").first.fill(text)


def corrected(page, row, column, text):
    correct(page, row, column, text)
    page.keyboard.press("Enter")
    expect(page.get_by_test_id("data-grid-canvas")).to_contain_text(text)
    arrived(page, text)  # the grid shows it a moment before it sends it
    answered(page)


def restart(wall):
    """The page loses its session, as it does when the laptop sleeps for two minutes."""
    app = wall.page.get_by_test_id("stApp")
    wall.server.kill()
    expect(app).not_to_have_attribute("data-test-connection-state", "CONNECTED")
    wall.server.start()
    expect(app).to_have_attribute("data-test-connection-state", "CONNECTED")
    answered(wall.page)


def downloaded(page, name):
    with page.expect_download() as download:
        page.get_by_role("button", name=name).click()
    return download.value


def in_the_menu_of_a_game(page, name):
    page.get_by_role("button", name="Edit").first.click()
    return page.get_by_role("menuitem", name=name)


def double_click(target, pause):
    """Both clicks fall on one spot, whatever has come to be there by the second."""
    target.hover()
    mouse = target.page.mouse
    for count in (1, 2):
        mouse.down(click_count=count)
        mouse.up(click_count=count)
        target.page.wait_for_timeout(pause)
    answered(target.page)


def test_adding_a_name_keeps_the_corrections_and_the_tables(wall):
    page = visit(wall, "setup&form=adding")
    type_names(page, "Ana\nBoo", 2)
    corrected(page, 2, "Name", "Bob")
    corrected(page, 1, "Table", "Window")
    type_names(page, "Cy\nAna\nBoo", 3)
    corrected(page, 1, "Table", "window")
    page.reload()
    corrected(page, 3, "Table", "WINDOW")
    started(wall)
    (group,) = group_files.load_all(wall.server.folder)[0]
    assert [(each.name, each.group) for each in group.members] == [
        (n, "window") for n in ("Cy", "Ana", "Bob")
    ]


def test_start_straight_after_a_correction_has_it(wall):
    page = visit(wall, "setup&form=straight")
    type_names(page, "Ana\nBoo", 2)
    correct(page, 2, "Name", "Bob")
    assert [player.name for player in started(wall).players] == ["Ana", "Bob"]


def test_after_a_restart_start_finds_all_that_is_on_the_screen(wall):
    page = visit(wall, "setup&kind=true-colors")
    page.get_by_role("button", name="From a file").click()
    upload(page, "list.txt", "\n".join(names(26)))
    listed(page, 26)
    page.keyboard.press("Escape")
    type_names(page, "Larry", 27)
    corrected(page, 1, "Name", "Anita")
    page.get_by_role("textbox", name="The group’s name").fill("7B")
    to_the_options(wall)
    page.get_by_role("button", name="Decrement").first.click()
    expect(page.get_by_role("spinbutton", name="How many tables")).to_have_value("4")
    answered(page)
    restart(wall)
    game = wall.start().saved()
    assert {player.name for player in game.players} == {"Anita", *names(26)[1:], "Larry"}
    assert (game.kind, len(game.tables), game.title) == ("true-colors", 4, "7B")


def test_every_quick_click_on_a_stepper_counts_and_101_rounds_are_refused(wall):
    page = visit(wall, "setup&form=rounds")
    type_names(page, "Ana\nBo", 2)
    to_the_options(wall)
    page.get_by_role("button", name="Increment").click(click_count=3)
    expect(page.get_by_text("8 rounds")).to_be_visible()
    page.get_by_role("spinbutton", name="Rounds").fill("101")
    wall.choose("Start →")
    expect(page.get_by_role("alert")).to_contain_text("at most 100 rounds")


def test_a_pasted_pack_never_gets_the_prompts_of_an_earlier_file(wall):
    page = visit(wall, "packs")
    page.get_by_text("played in this order").click()
    for name in ("Loaded", "Pasted"):
        page.get_by_role("textbox", name="The pack’s name").fill(name)
        if name == "Loaded":
            upload(page, "unit.txt", "Rain\nJazz\nTea")
            page.get_by_text("That makes 3 prompts").wait_for()
        else:
            page.get_by_role("textbox", name="Paste one").fill("Ice\nFog")
        wall.choose("Save the pack")
        page.get_by_text("Saved. Choose").filter(has_text=name).wait_for()
    packs = {pack.name: pack.fixed for pack in pack_files.load_all(wall.server.folder)[0]}
    assert (packs["Loaded"], packs["Pasted"]) == (("Rain", "Jazz", "Tea"), ("Ice", "Fog"))
    expect(page.get_by_text("unit.txt")).to_have_count(0)


def test_the_kit_is_for_the_number_just_typed(wall):
    page = visit(wall, "print_cards")
    page.get_by_role("spinbutton", name="Players").fill("8")
    kit = downloaded(page, "Download the PDF")
    expect(page.get_by_text("This takes 10 sheets")).to_be_visible()
    assert kit.path().read_bytes().count(b"/Type /Page\n") == 10
    assert kit.suggested_filename == "Colorful cards for 8 players.pdf"


def test_the_blank_sheet_has_the_name_just_typed(wall):
    page = visit(wall, "setup&form=blank")
    type_names(page, "Ana\nBo", 2)
    page.get_by_role("textbox", name="The group’s name").fill("7B")
    to_the_options(wall)
    sheet = downloaded(page, "Blank sheet")
    assert sheet.suggested_filename == "Colorful - 7B - Blank sheet.xlsx"
    wall.choose("Back")
    page.get_by_role("textbox", name="Names").fill("Ana\nBo\nLarry")
    to_the_options(wall)
    data = downloaded(page, "Blank sheet").path().read_bytes()
    assert any("Larry" in row.texts for row in read_grid(Source("blank.xlsx", data), lambda _: True).rows)


def test_downloads_work_after_the_session_is_gone(wall, tmp_path):
    game, page = replace(played_room("colorful", 4, 2), title="7B"), wall.page
    wall.open(game, RESULTS).click("Export")
    button(page, "CSV").wait_for()
    restart(wall)
    sheet = downloaded(page, "CSV")
    assert sheet.suggested_filename == "Colorful - 7B - Results.csv"
    sheet.save_as(tmp_path / "back.csv")
    assert truehue.score(truehue.load(tmp_path / "back.csv")).standings.equals(truehue.score(game).standings)
    pack_files.add(wall.server.folder, Pack("Unit 3", fixed=("Rain",)))
    visit(wall, "packs")
    restart(wall)
    pack = downloaded(page, "Download")
    assert (pack.suggested_filename, b"Rain" in pack.path().read_bytes()) == ("Prompts - Unit 3.json", True)


def test_three_downloads_in_a_row_each_come_once(wall):
    saved = []
    wall.page.on("download", lambda file: saved.append(file.suggested_filename.split(".")[-1]))
    wall.open(played_room("colorful", 30, 5), RESULTS).click("Export")
    with wall.page.expect_download(lambda _: len(saved) == 3):
        for name in ("Report", "Workbook", "CSV"):
            button(wall.page, name).dblclick()
    wall.dialog.get_by_text("Replace the names").click()
    assert "Without names" in downloaded(wall.page, "CSV").suggested_filename
    assert sorted(saved) == ["csv", "csv", "html", "xlsx"]


@pytest.mark.parametrize("pause", [30, 350])
def test_a_double_click_acts_once(wall, pause):
    page, folder = visit(wall, "home"), wall.server.folder
    double_click(button(page, "Watch a game").first, pause)
    expect(wall.settled().wall.locator(".welcome")).to_be_visible()
    type_names(visit(wall, "setup"), "Ana\nBo", 2)
    for name in ("Next →", "More options"):
        double_click(button(page, name), pause)
    double_click(page.get_by_text("Double Colors"), pause)
    double_click(button(page, "Start →"), pause)
    assert wall.settled().saved().settings.double
    assert (len(folder.ids()), folder.open(wall.game_id).read()[1]) == (1, Stage(Step("welcome")))
    visit(wall, f"group&group={wall.saved().group_id}")
    double_click(in_the_menu_of_a_game(page, "Copy"), pause)
    expect(page.get_by_role("button", name="Edit")).to_have_count(2)
    double_click(in_the_menu_of_a_game(page, "Delete"), pause)
    double_click(button(page, "Delete for good"), pause)
    expect(page.get_by_role("button", name="Edit")).to_have_count(1)
    expect(wall.dialog).to_have_count(0)
    for name in "ABC":
        pack_files.add(folder, Pack(name, fixed=("Rain",)))
    double_click(button(visit(wall, "packs"), "Delete").first, pause)
    double_click(button(page, "Delete for good"), pause)
    expect(button(page, "Download")).to_have_count(2)
    expect(button(page, "Delete for good")).to_have_count(0)


def test_enter_held_on_a_button_acts_once(wall):
    pack_files.add(wall.server.folder, Pack("Unit 3", fixed=("Rain",)))
    page, saved = visit(wall, "packs"), []
    page.on("download", lambda file: saved.append(file))
    button(page, "Download").focus()
    for _ in range(5):
        page.keyboard.down("Enter")
        page.wait_for_timeout(300)
    answered(page)
    assert len(saved) == 1


def test_an_unfinished_saved_game_is_offered_to_carry_on(wall):
    game = new_room("true-colors", 4, 3)
    game = replace(game, all_rounds={**game.rounds, 1: played_room("true-colors", 4, 3).rounds[1]})
    saved = wall.server.folder.open(wall.server.folder.add(game, Stage())).path
    visit(wall, "open_file").locator("input[type=file]").first.set_input_files(saved)
    expect(wall.page.get_by_text("Rounds entered so far: 1 of 3")).to_be_visible()
    wall.choose("Carry on with this game")
    assert wall.settled().saved().rounds == game.rounds


def test_the_pager_is_on_the_screen_and_stays_on_its_page(wall):
    for number in range(20):
        title = f"Group {number} of Year 8 French on Tuesday afternoon"
        wall.server.folder.add(replace(new_room("colorful", 2, 1), title=title), Stage())
    page = visit(wall, "past_games")
    pager = page.get_by_test_id("stPagination")
    for width, height in ((1280, 720), (1024, 768)):
        page.set_viewport_size({"width": width, "height": height})
        expect(pager).to_be_in_viewport(ratio=1)
    pager.get_by_text("3", exact=True).click()
    for left in (2, 1):
        expect(page.get_by_role("button", name="Edit")).to_have_count(left)
        in_the_menu_of_a_game(page, "Delete").click()
        wall.choose("Delete for good")
    expect(page.get_by_text("Group 2 of").first).to_be_visible()

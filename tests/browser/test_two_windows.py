"""Each game through a desk and a projector's window, and what happens to those windows."""

import re

from playwright.sync_api import expect

from tests.browser.driving import Wall
from tests.browser.tour import LEGIBILITY, SIZES
from tests.rooms import new_room, played_room
from truehue.game.stage import Stage
from truehue.game.steps import Step

ENTRY = Stage(Step("entry", 1))


def test_colorful(wall):
    desk = wall.open(new_room("colorful", 4, 2))
    room = desk.projector()
    expect(room.title).to_have_text("Hello, everybody")
    desk.next().keys("liwvd").next().keys("L ava Enter")
    expect(room.title).to_have_text("Lava")
    room.next().keys("S now Enter").next()  # keys and a clicker work there too
    expect(desk.said).to_have_text("Ana, your card?")
    desk.keys("rrro")
    expect(room.wall.locator(".tile.down")).to_have_count(4)
    expect(desk.tile("Dev")).to_contain_text("Orange")
    expect(desk.stage.locator(".copy .tile.down")).to_have_count(4)
    assert "Orange" not in room.page.content().split("</style>")[-1]
    desk.next()
    expect(room.verdict).to_contain_text(re.compile("is Red.*3 of 4"))
    assert room.stage.locator("button, input, a").count() == 0
    desk.next(2).keys("bksb").to_the_end()
    expect(room.title).to_have_text("Ana wins")


def test_true_colors_for_a_class(wall):
    desk = wall.open(new_room("true-colors", 18, 1, grouping="tables"))
    room, first = desk.projector(), wall.saved().players[0].name
    desk.next(2).keys("m5s3s2s2n0s0" * 3)
    expect(room.said).to_have_text("18 of 18 in")
    expect(desk.tile(first)).to_contain_text("most · 5")
    desk.next().stage.locator("main button.card").first.click()
    expect(room.title).to_have_text(first)
    expect(room.wall.locator(".body")).not_to_contain_text("5")
    expect(desk.wall).to_contain_text("guessed some")
    desk.to_the_end().keys("PageUp")
    expect(room.title).to_have_text("Every table has its winners")


def test_a_dialog_a_correction_and_a_blank_are_the_desks_alone(wall):
    desk = wall.open(played_room("colorful", 4, 3), Stage(Step("scores", 2), frozenset({1, 2})))
    room = desk.projector()
    before = room.wall.inner_text()
    desk.click("Change…").dialog.wait_for()
    expect(room.dialog).to_have_count(0)
    desk.page.keyboard.press("Escape")
    desk.back_on_the_wall().click("Round 1").keys("1k 2k 3k 4k")
    assert room.settled().wall.inner_text() == before
    desk.click("Back to the game →")
    expect(room.wall).to_contain_text("Black")
    desk.click("Blank the wall")
    expect(room.wall).to_have_text("")


def test_when_the_projector_closes_the_desk_hides_at_once_even_without_its_server(wall):
    desk = wall.open(new_room("colorful", 4, 2), ENTRY)
    room = desk.projector()
    desk.keys("rb")
    desk.server.kill()
    room.page.close()
    expect(desk.tile("Ana")).to_be_hidden()
    desk.server.start()
    expect(desk.stage.locator(".one-window .tile.down")).to_have_count(2)
    expect(desk.projector().said).to_contain_text("2 of 4 in")


def test_either_window_is_reloaded_or_opened_again_and_both_survive_a_restart(wall):
    desk = wall.open(new_room("colorful", 6, 2), ENTRY)
    room, address = desk.projector(), desk.page.url
    desk.keys("r").page.reload()
    expect(desk.stage.locator(".desk")).to_be_visible()
    room.page.reload()
    expect(room.said).to_contain_text("1 of 6 in")
    expect(desk.stage.locator(".desk")).to_be_visible()
    desk.server.kill()
    desk.type("b")
    desk.server.start()
    expect(room.said).to_contain_text("2 of 6 in")
    desk.settled().page.close()
    room.keys("g")
    desk = Wall(room.page.context.new_page(), room.server)
    desk.page.goto(address)
    expect(desk.tile("Chloé")).to_contain_text("Green")
    desk.keys("y")
    expect(room.said).to_contain_text("4 of 6 in")


def test_the_projector_follows_its_desk_to_the_next_game(wall):
    room = wall.open(new_room("colorful", 4, 2), ENTRY).projector()
    wall.open(new_room("true-colors", 3, 2))
    expect(room.place).to_have_text("True Colors")


def test_a_second_tab_has_no_dialog_and_no_desk(wall):
    wall.open(new_room("colorful", 4, 2), ENTRY).projector()
    wall.click("Change…").dialog.wait_for()
    tab = Wall(wall.page.context.new_page(), wall.server)
    tab.page.goto(wall.page.url)
    expect(tab.settled().keys("r").stage.locator(".one-window .tile.down")).to_have_count(1)
    expect(tab.dialog).to_have_count(0)


def test_the_desk_holds_a_class_at_every_size(wall):
    wall.open(new_room("colorful", 30, 5), ENTRY).projector()
    wall.keys("rgb")
    for width, height in SIZES:
        wall.page.set_viewport_size({"width": width, "height": height})
        assert (wall.wall.locator(".tile").count(), wall.page.evaluate(LEGIBILITY)) == (30, [])


def test_one_windows_controls_fade_and_the_mouse_tab_and_a_touch_all_reach_them(browser, server):
    with browser.new_context(has_touch=True) as context:
        wall = Wall(context.new_page(), server).open(new_room("colorful", 3, 2), ENTRY).keys("rb")
        controls = wall.stage.locator("footer .actions")
        expect(controls).to_have_css("opacity", "0")
        wall.page.mouse.move(300, 300)
        expect(controls).to_have_css("opacity", "1")
        expect(controls).to_have_css("opacity", "0")
        controls.get_by_role("button", name="Undo").tap()
        expect(wall.said).to_have_text("Bo, your card?")
        expect(controls).to_have_css("opacity", "0")
        controls.get_by_role("button", name="Undo").focus()
        expect(controls).to_have_css("opacity", "1")


def test_a_clicker_neither_drops_a_half_typed_subject_nor_moves_a_dialog_to_another_round(wall):
    room = wall.open(new_room("colorful", 3, 3), Stage(Step("prompt", 1))).projector()
    field = wall.stage.get_by_role("textbox")
    field.press_sequentially("half")
    expect(field).to_have_attribute("value", "half")
    room.next()
    expect(wall.place).to_have_text("2 of 3")
    wall.click("Change…").dialog.get_by_role("textbox", name="The subject of round 2").fill("Jazz")
    room.next()
    wall.choose("Correct")
    assert [round.prompt for round in wall.back_on_the_wall().saved().rounds.values()] == [
        "half",
        "Jazz",
        None,
    ]


def test_a_dialog_that_knows_secrets_closes_with_the_projector(wall):
    room = wall.open(new_room("true-colors", 3, 1, kindness=True), Stage(Step("counts", 1))).projector()
    expect(wall.keys("21").click("Scan").dialog).to_contain_text("Chloé")
    room.page.close()
    expect(wall.dialog).to_have_count(0)
    expect(wall.stage.locator(".one-window")).to_be_visible()

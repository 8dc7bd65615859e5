import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import Wall, launch
from tests.paper import scenes
from tests.rooms import new_room
from truehue.game.stage import Stage
from truehue.game.steps import Step
from truehue.paper.markers import Card

ENTRY = Stage(Step("entry", 1))
FAKE_CAMERA = "--use-fake-device-for-media-stream"


def photo(name, colors, first_seat=1):
    cards = [Card("color", seat, color) for seat, color in enumerate(colors, first_seat)]
    return {"name": name, "mimeType": "image/jpeg", "buffer": scenes.encoded(scenes.picture(cards))}


def test_a_round_comes_in_through_the_camera(playwright, server, tmp_path):
    film = tmp_path / "desk.mjpeg"
    film.write_bytes(photo("desk", ["Red"] * 12 + ["Blue"] * 8)["buffer"])
    with launch(playwright, FAKE_CAMERA, f"--use-file-for-fake-video-capture={film}") as browser:
        wall = Wall(browser.new_context(permissions=["camera"]).new_page(), server)
        wall.open(new_room("colorful", 21, 2), ENTRY).click("Scan").dialog.get_by_text(
            "Use the camera"
        ).click()
        expect(wall.dialog).to_contain_text("20 new cards entered in round 1")
        expect(wall.dialog).to_contain_text("Tariq")
        wall.choose("Back to the board")
        expect(wall.back_on_the_wall().keys("b").next().verdict).to_contain_text(
            re.compile("is Red.*12 of 21")
        )
    assert {path.suffix for path in server.folder.path.iterdir()} == {".truehue"}


def test_photos_add_up_doubts_are_shown_and_a_scan_is_one_undo(wall):
    wall.open(new_room("colorful", 5, 2), ENTRY).keys("5g").click("Scan")
    broken = {"name": "broken.jpg", "mimeType": "image/jpeg", "buffer": b"no picture"}
    photos = [photo("a.jpg", ["Red", "Red"]), broken, photo("b.jpg", ["Sky", "Sky", "Gold", "Pink"], 3)]
    wall.dialog.locator("input[type=file]").set_input_files(photos)
    for words in ("4 new cards entered", "broken", "Eli already has Green", "not in this game"):
        expect(wall.dialog).to_contain_text(words)
    wall.choose("Back to the board")
    expect(wall.back_on_the_wall().stage.locator(".tile.face")).to_have_count(5)
    expect(wall.keys("Backspace").stage.locator(".tile.face .name")).to_have_text(["Eli"])


def test_a_photo_of_45_megabytes_is_read_and_its_round_is_named(wall, tmp_path):
    cards = [Card("color", 1, "Red"), Card("color", 2, "Red")]
    path = tmp_path / "large.jpg"
    path.write_bytes(scenes.encoded(scenes.picture(cards, round=2)).ljust(45_000_000, b"\0"))
    wall.open(new_room("colorful", 3, 2), ENTRY).click("Scan")
    wall.dialog.locator("input[type=file]").set_input_files(path)
    expect(wall.dialog).to_contain_text("2 new cards entered in round 2")


@pytest.mark.parametrize(
    ("flag", "words"),
    [(f"{FAKE_CAMERA}=device-count=0", "No camera was found"), (FAKE_CAMERA, "may not use the camera")],
)
def test_no_camera_and_a_refused_camera_each_say_so(playwright, server, flag, words):
    with launch(playwright, flag) as browser:
        wall = Wall(browser.new_context(permissions=[]).new_page(), server)
        wall.open(new_room("colorful", 2, 1), ENTRY).click("Scan").dialog.get_by_text(
            "Use the camera"
        ).click()
        expect(wall.dialog.locator(".camera-note:visible")).to_contain_text(words)

import re
from dataclasses import replace
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.driving import NO_GPU, Wall, launch, quick_context
from tests.paper.scanning import scenes, slip_scenes
from tests.rooms import new_room
from truehue.game.stage import Stage
from truehue.game.steps import Step
from truehue.paper.markers import Card
from truehue.paper.printing.kit import kit_for

ENTRY = Stage(Step("entry", 1))
FAKE_CAMERA = "--use-fake-device-for-media-stream"

KEEP_STREAMS = """if (navigator.mediaDevices) {
  const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  window.streams = [];
  navigator.mediaDevices.getUserMedia = async (wish) => streams[streams.push(await open(wish)) - 1];
}"""


@pytest.fixture
def with_camera(playwright, browser):
    """Launches another Chromium, since only its flags can give it a camera. `browser` skips without one."""
    return partial(launch, playwright, NO_GPU)


def photo(name, colors, first_seat=1):
    cards = [Card("color", seat, color) for seat, color in enumerate(colors, first_seat)]
    return {"name": name, "mimeType": "image/jpeg", "buffer": scenes.encoded(scenes.picture(cards))}


def filmed(path, pictures):
    """A second of each and then, for a busy machine, three. Chromium plays it round and round."""
    width, height = pictures[0].size
    no_color = bytes([128]) * (width * height // 2)
    stills = [b"FRAME\n" + picture.convert("L").tobytes() + no_color for picture in pictures]
    frames = (still * seconds for seconds in (1, 3) for still in stills)
    path.write_bytes(f"YUV4MPEG2 W{width} H{height} F1:1 Ip A1:1 C420jpeg\n".encode() + b"".join(frames))
    return path


def answers(seat):
    """Seats 1 to 20 win the first four rounds. Seats 1 to 4 win the last, where no other color has four."""
    first = ["Red", "Sky", "Gold", "Pink"] if seat <= 20 else ["Blue", "Red", "Sky", "Gold"]
    others = ["Lime", "Gray", "White", "Black", "Brown", "Green", "Orange", "Yellow", "Purple"]
    return [*first, "Silver" if seat <= 4 else others[seat % 9]]


def test_thirty_play_by_slips_through_the_camera(with_camera, server, tmp_path):
    game = new_room("colorful", 30, 5, way="slips")
    kit, marks = kit_for(game, "slips"), {seat: answers(seat) for seat in range(1, 31)}
    marks[1][4] = None  # in doubt, and round 5 turns on it
    shown = [[1], [2], *(range(first, first + 3) for first in range(3, 30, 3))]  # seat 30 has lost the slip
    pictures = [
        slip_scenes.held_up([slip_scenes.marked(kit, seat, marks[seat], seed=seat) for seat in seats])
        for seats in shown
    ]
    film = filmed(tmp_path / "class.y4m", [*pictures[1:], *pictures[:1] * 2])  # a doubt is held for longer
    with with_camera(FAKE_CAMERA, f"--use-file-for-fake-video-capture={film}") as browser:
        context = quick_context(browser, permissions=["camera"])
        context.add_init_script(KEEP_STREAMS)
        wall = Wall(context.new_page(), server)
        wall.open(game, Stage(ENTRY.step, secret=True)).click("Scan")
        expect(wall.dialog.locator(".missing > *")).to_have_text(["Mohammed"], timeout=120_000)
        expect(wall.dialog).to_contain_text("Ana, round 5: which color?")
        expect(wall.dialog.locator("video:visible, .piece")).to_have_count(0)
        wall.choose("Show the mark. The room will see it.")
        expect(wall.dialog.get_by_role("img", name="The column in doubt")).to_be_visible()
        wall.type("v")
        expect(wall.dialog.locator(".doubt")).to_have_count(0)
        wall.dialog.get_by_role("button", name="Mohammed").click()
        wall.back_on_the_wall().keys("b r s d k").next()
        wall.page.wait_for_function("streams.length === 1 && !streams[0].active")
        saved = wall.saved()
        for player in saved.players:
            cards = [saved.palette[r.entry(player).colors[0]].name for r in saved.rounds.values()]
            assert cards == answers(player.seat)
        rank, names, total = min(wall.to_the_end().standings())
        assert (rank, re.findall("Ana|Bo|Chloé|Dev|Eli", names), total) == (
            "1st",
            ["Ana", "Bo", "Chloé", "Dev"],
            "5 points",
        )
    assert {path.suffix for path in server.folder.path.glob("[!.]*")} == {".truehue"}


def test_a_copiers_pdf_is_read_on_the_desk_and_a_doubt_that_is_left_stays_open(wall):
    game = new_room("colorful", 3, 2, way="slips")
    kit, marks = kit_for(game, "slips"), {1: ["Red", "Sky"], 2: ["Red", None]}
    page = slip_scenes.copied([slip_scenes.marked(kit, seat, marks[seat]) for seat in marks])
    projector = wall.open(game, ENTRY).projector()
    wall.click("Scan").dialog.locator("input[type=file]").set_input_files(
        {"name": "scan.pdf", "mimeType": "application/pdf", "buffer": slip_scenes.as_pdf([page])}
    )
    expect(wall.dialog.get_by_role("img", name="The column in doubt")).to_be_visible()
    expect(projector.wall).to_contain_text("2 of 3 in")
    wall.choose("Back to the board")
    expect(wall.back_on_the_wall().stage).to_contain_text("still open: Bo in round 2")


def test_a_round_comes_in_through_the_camera(with_camera, server, tmp_path):
    film = tmp_path / "desk.mjpeg"
    film.write_bytes(photo("desk", ["Red"] * 12 + ["Blue"] * 8)["buffer"])
    with with_camera(FAKE_CAMERA, f"--use-file-for-fake-video-capture={film}") as browser:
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
    assert {path.suffix for path in server.folder.path.glob("[!.]*")} == {".truehue"}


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
def test_no_camera_and_a_refused_camera_each_say_so(with_camera, server, flag, words):
    with with_camera(flag) as browser:
        wall = Wall(browser.new_context(permissions=[]).new_page(), server)
        wall.open(new_room("colorful", 2, 1, way="slips"), ENTRY).click("Scan")
        expect(wall.dialog.locator(".camera-note:visible")).to_contain_text(words)


def test_another_groups_slip_goes_in_only_at_a_click(wall):
    def of_group(group):
        game = new_room("colorful", 3, 2, way="slips")
        return replace(game, players=tuple(replace(each, member=group + each.name) for each in game.players))

    picture = slip_scenes.slip_picture(kit_for(of_group("7a"), "slips"), 1, ["Red", "Sky"])
    wall.open(of_group("7b"), ENTRY).click("Scan")
    file = {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": scenes.encoded(picture)}
    wall.dialog.locator("input[type=file]").set_input_files(file)
    expect(wall.dialog).to_contain_text("This slip was printed for somebody else")
    expect(wall.dialog.locator(".missing > *")).to_have_text(["Ana", "Bo", "Chloé"])
    wall.dialog.get_by_role("button", name="Use this slip for Ana instead").click()
    expect(wall.dialog.locator(".missing > *")).to_have_text(["Bo", "Chloé"])
    expect(wall.dialog).not_to_contain_text("somebody else")

"""The camera's route and what a scan remembers, without a browser."""

import asyncio
import json
from base64 import b64decode
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image
from starlette.requests import Request

from tests.games import COLOR, colorful, true_colors
from tests.paper.scanning import scenes
from truehue import limits
from truehue.game.stage import Stage
from truehue.game.steps import Step
from truehue.paper.markers import Card
from truehue.paper.scanning.scan_result import ScanResult, Slip
from truehue.storage.folder import Folder
from truehue_dashboard.control.command_handler import CommandHandler
from truehue_dashboard.control.commands import OpenDialog, ToggleByPlayer, Undo
from truehue_dashboard.control.scan_session import Scan
from truehue_dashboard.startup import camera_route

CLASS = colorful({"Ana": "? ?", "Bo": "? ?", "Cy": "? ?"}, way="slips")
RED, SKY = (COLOR["Red"],), (COLOR["Sky"],)
BLANK = scenes.encoded(Image.new("L", (64, 36)))


def open_scan(tmp_path, game=CLASS, table=None, **window):
    folder = Folder(tmp_path)
    return Scan(CommandHandler(folder, folder.add(game, Stage(Step("entry", 1))), "desk", **window), table)


def slips(*columns):
    """A slip for each seat from the first, by its first two columns."""
    return ScanResult("", (), (), (), tuple(Slip(s, 1, (*c, (), (), ())) for s, c in enumerate(columns, 1)))


def post(scan, *chunks, length=None):
    """The response, and how many chunks were never asked for."""
    left = list(chunks)

    async def receive():
        return {"type": "http.request", "body": left.pop(0), "more_body": bool(left)}

    headers = [(b"content-length", str(length).encode())] if length else []
    request = Request({"type": "http", "headers": headers, "path_params": {"scan": scan.id}}, receive)
    return asyncio.run(camera_route.take_frame(request)), len(left)


def missing(scan):
    return [player.name for player in scan.missing(scan.handler.look()[0])]


def test_a_slip_with_a_doubt_or_a_gap_is_not_missing_and_a_batch_is_one_undo(tmp_path):
    scan = open_scan(tmp_path)
    assert scan.enter([slips((RED, None), (SKY, ()))]).line == "✓ Ana and Bo"
    assert missing(scan) == ["Cy"]
    scan.handler.do(Undo())
    assert missing(scan) == ["Ana", "Bo", "Cy"]


def test_a_doubt_is_settled_by_hand_or_by_a_better_picture_or_is_said_at_the_end(tmp_path):
    scan = open_scan(tmp_path)
    scan.enter([slips((RED, None), (RED, None), (RED, None))])
    scan.settle(scan.doubts(scan.handler.look()[0].game)[2], ())
    scan.enter([slips((RED, SKY))])
    game = scan.handler.look()[0].game
    assert [game.rounds[2].entry(player).colors for player in game.players] == [SKY, (), ()]
    assert [game.rounds[2].entry(player).away for player in game.players] == [False, True, False]
    assert scan.close(game) == "A mark was in doubt, so its card is still open: Cy in round 2."


@pytest.mark.parametrize("two_windows", [False, True])
def test_only_the_desk_is_told_a_color(tmp_path, two_windows):
    scan = open_scan(tmp_path, two_windows=two_windows)
    scan.enter([slips((RED, RED))])
    assert ("Red" in scan.problems()[0]) == two_windows
    assert scan.enter([slips((SKY, RED))]).line == "Left out"
    assert ("Sky" in scan.problems()[0]) == two_windows


def test_a_slip_that_could_not_be_saved_gets_no_tick_and_is_tried_again(tmp_path):
    scan = open_scan(tmp_path)
    (path,) = tmp_path.iterdir()
    moved = path.rename(tmp_path / "elsewhere")
    assert [scan.see(slips((RED, SKY)), time) for time in (0, 0.1)][1].line == "Not saved"
    moved.rename(path)
    assert [scan.see(slips((RED, SKY)), time) for time in (0.2, 0.3)][1].line == "✓ Ana"
    assert (scan.problems(), missing(scan)) == ([], ["Bo", "Cy"])


def test_a_box_shown_again_does_not_go_to_the_next_table(tmp_path):
    game = true_colors(dict.fromkeys("ABCDEF", "?"), groups={"1": "A B C", "2": "D E F"})
    scan = open_scan(tmp_path, game, "1")
    box = ScanResult("", (), (), tuple(Card("vote", place, None) for place in (1, 1, 2, 2, 3, 3)))
    for _showing in range(2):
        scan.enter([box], live=True)
    round = scan.handler.look()[0].round
    assert [round.entry(player).votes for player in game.players] == [2, 2, 2, None, None, None]


def test_a_frame_that_is_too_large_is_refused_before_it_is_all_there(tmp_path):
    scan, chunks = open_scan(tmp_path), [bytes(limits.MEGABYTE)] * 10
    for length, unread in ((10 * limits.MEGABYTE, 10), (None, 5)):
        response, left = post(scan, *chunks, length=length)
        assert (response.status_code, left) == (413, unread)
        assert b"at most 4 MB" in response.body


def test_too_many_frames_are_refused_until_the_next_second(tmp_path, monkeypatch):
    scan, clock = open_scan(tmp_path), [0.0]
    monkeypatch.setattr(camera_route, "monotonic", lambda: clock[0])
    assert [post(scan, BLANK)[0].status_code for _frame in range(17)] == [200] * 15 + [429] * 2
    clock[0] = 1.0
    with scan.reading_a_frame:
        assert post(scan, BLANK)[0].status_code == 429
    assert post(scan, BLANK)[0].status_code == 200


def test_a_damaged_frame_and_a_closed_scan_are_refused_plainly(tmp_path):
    scan = open_scan(tmp_path)
    assert [post(scan, frame)[0].status_code for frame in (b"", b"text", BLANK[:200], BLANK)] == [400] * 3 + [
        200
    ]
    scan.close(CLASS)
    assert post(scan, BLANK)[0].status_code == 410


def test_the_rooms_picture_shows_the_paper_and_no_mark(tmp_path):
    def seen(*marks):
        frame = Image.new("L", (1280, 720), 60)
        frame.paste(230, (400, 0, 900, 720))
        for x, y in marks:
            frame.paste(0, (x, y, x + 90, y + 52))  # a filled box, twice as large as when the slip fits
        answer = json.loads(post(scan, scenes.encoded(frame))[0].body)
        return Image.open(BytesIO(b64decode(answer["silhouette"].partition(",")[2])))

    scan = open_scan(tmp_path)
    marked = seen((560, 100), (650, 400))
    assert marked.tobytes() == seen().tobytes()
    assert marked.getpixel((32, 18)) > marked.getpixel((2, 18))


def test_half_a_pair_does_not_hide_a_doubt_and_is_kept(tmp_path):
    scan = open_scan(tmp_path, colorful({"Ana": "? ?", "Bo": "? ?"}, way="slips", double=True))
    for first_column in (RED, None):
        scan.enter([slips((first_column, ()))])
    (doubt,) = scan.doubts(scan.handler.look()[0].game).values()
    scan.settle(doubt, SKY)
    assert scan.handler.look()[0].round.entry(doubt.player).colors == RED + SKY


def test_undo_names_every_round_of_a_slip(tmp_path):
    scan = open_scan(tmp_path)
    scan.enter([slips((RED, SKY))])
    scan.handler.do(Undo())
    assert "in rounds 1 and 2" in scan.handler.look()[0].notice


def test_a_slip_with_the_standard_colors_is_left_out_of_a_game_with_its_own(tmp_path):
    scan = open_scan(tmp_path, replace(CLASS, palette=CLASS.palette[::-1]))
    slip = Slip(1, 1, (RED, SKY, (), (), ()), is_for_a_game=False)
    assert scan.enter([ScanResult("", (), (), (), (slip,))]).line == "Left out"
    assert "this game has its own" in scan.problems()[0]


def test_a_revealed_board_names_no_card_of_a_later_round(tmp_path):
    folder, game = Folder(tmp_path), colorful({"Ana": "Red ?", "Bo": "Red ?"})
    stage = Stage(Step("entry", 1), revealed=frozenset({1}), secret=True)
    scan = Scan(CommandHandler(folder, folder.add(game, stage)), None)
    scan.enter([ScanResult("", (2,), (), (Card("color", 1, "Blue"), Card("color", 1, "Sky")))])
    assert "Ana" in scan.problems()[0]
    assert "Blue" not in scan.problems()[0]


def test_the_right_slip_can_replace_another_classes(tmp_path):
    scan = open_scan(tmp_path)
    for columns in ((RED, SKY), (SKY, ())):
        scan.enter([slips(columns)])
    scan.use_instead(scan.differing[1, 1, 0])
    game = scan.handler.look()[0].game
    assert [round.entry(game.players[0]).colors for round in game.rounds.values()] == [SKY, ()]
    assert not scan.differing


def test_scanning_ends_the_typing_of_a_lost_slip(tmp_path):
    handler = open_scan(tmp_path).handler
    for command in (ToggleByPlayer(), OpenDialog("scan")):
        handler.do(command)
    now = handler.look()[0]
    assert (now.by_player, now.window.aside, now.window.dialog) == (False, None, "scan")

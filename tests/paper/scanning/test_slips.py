"""From the kit's PDF, through a pen and a camera, to what a slip says."""

from dataclasses import replace
from io import BytesIO
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from pypdfium2 import PdfDocument

from tests.games import colorful
from tests.paper.scanning import scenes
from tests.paper.scanning.handwriting import DOTS, FAINT_PENCIL, PEN, PENCIL
from tests.paper.scanning.scenes import encoded
from tests.paper.scanning.slip_scenes import Sheet, as_pdf, copied, held_up, marked, slip_picture
from truehue.paper.markers import Card
from truehue.paper.printing import make_pdf
from truehue.paper.printing.kit import Kit, kit_for
from truehue.paper.scanning.photos import read_frame, read_pictures
from truehue.paper.scanning.scan_result import Slip
from truehue.paper.slip_code import SlipCode, decoded, member_check
from truehue.rules.palette import make_color, make_palette

pytestmark = pytest.mark.slow

FIXTURES = Path(__file__).parent / "fixtures"
GAME = colorful(dict.fromkeys(("Ana", "Bo", "Cy", "Di"), "? ? ? ? ? ? ?"))
KIT = kit_for(GAME, "slips")
ANSWERS = ((0,), (5,), (), (14,), (6,))
CHECKED = kit_for(replace(GAME, players=tuple(replace(p, member=p.name) for p in GAME.players)), "slips")
SMALL = {"size": (480, 600), "height": 540}


def seen(*slips, **camera):
    return read_frame(encoded(held_up(slips, **SMALL | camera))).slips


def filled_in(pen=PEN, shape="tick", kit=KIT, answers=ANSWERS):
    sheet = Sheet(kit, 2, 1, pen, np.random.default_rng(0), sloppiness=0.5)
    for column, rows in enumerate(answers):
        for row in rows:
            sheet.mark(row, column, shape)
    return sheet


def colors_on(sheet, **camera):
    (slip,) = seen(sheet.paper, **camera)
    assert (slip.seat, slip.first_round) == (2, 1)
    return slip.colors


def test_a_slip_that_was_printed_by_an_earlier_release_is_read():
    """The page is never made again: it stands for slips that lie in a drawer."""
    (reading,) = read_pictures("page", (FIXTURES / "slips-1.jpg").read_bytes())
    assert reading.slips == (
        Slip(1, 1, ((0,), (5,), (), (14,), (6,)), 15),
        Slip(7, 6, ((0, 1), (2, 14), (3, 9), (), (7, 12)), 15),
        Slip(30, 1, ((7,), (0,), (3,), (4,), (1,)), 8),
        Slip(987, 96, ((0,), (12,), (13,), (25,), (20,)), 26),
    )


@pytest.mark.parametrize(
    ("pen", "shape"), [(PEN, "cross"), (PEN, "fill"), (FAINT_PENCIL, "tick"), (FAINT_PENCIL, "fill")]
)
def test_any_pen_and_any_mark_will_do(pen, shape):
    assert colors_on(filled_in(pen, shape)) == ANSWERS


@pytest.mark.parametrize(
    "camera", [{"roll": 180}, {"mirrored": True}, {"roll": 95, "mirrored": True}, {"curl": 7, "tilt": 25}]
)
def test_a_slip_may_be_turned_mirrored_or_curled(camera):
    assert colors_on(filled_in(), **camera) == ANSWERS


def test_a_tick_is_taken_back_by_filling_its_box_or_rubbing_it_out():
    sheet = filled_in(PENCIL)
    sheet.mark(3, 0, "taken back")
    sheet.mark(9, 1, "rubbed out")
    assert colors_on(sheet) == ANSWERS


def test_what_could_mean_two_things_is_in_doubt_and_comes_with_its_piece():
    sheet = filled_in(answers=((0, 4), (5,), (), (), (6,)))
    sheet.mark(3, 2, "taken back")  # or is it the answer?
    sheet.mark(8, 3, "ring")
    (slip,) = seen(sheet.paper)
    assert slip.colors == (None, (5,), None, None, (6,))
    assert list(slip.pieces) == [0, 2, 3]
    first, third = (np.asarray(Image.open(BytesIO(slip.pieces[column])), int) for column in (0, 2))
    names, column = np.hsplit(abs(first - third), [first.shape[1] * 2 // 3])
    assert names.mean() < column.mean()
    assert column.max() > 100


def test_two_fills_in_a_column_are_in_doubt():
    sheet = filled_in(shape="fill")
    sheet.mark(3, 0, "taken back")
    assert colors_on(sheet) == (None, *ANSWERS[1:])


@pytest.mark.parametrize("zigzag", [0, 1.2])
def test_a_color_that_is_struck_out_is_no_mark(zigzag):
    sheet = filled_in()
    for row in (1, 4, 13):
        sheet.strike(row, whole=True, zigzag=zigzag)
    sheet.strike(8, whole=False)
    assert colors_on(sheet) == ANSWERS


def test_a_tick_in_a_row_that_is_struck_out_is_in_doubt():
    sheet = filled_in()
    sheet.strike(5, whole=True)
    assert colors_on(sheet) == ((0,), None, (), (14,), (6,))


@pytest.mark.parametrize("tip", [(10, 8), (82, 8), (82, 118), (10, 118)])
def test_a_thumb_may_hide_any_one_marker(tip):
    sheet = filled_in()
    sheet.thumb(sheet.origin + tip)
    assert colors_on(sheet) == ANSWERS


def test_a_thumb_on_the_answer_leaves_its_round_in_doubt():
    sheet = filled_in()
    sheet.thumb(sheet.middle(6, 4) - (4, 0))
    assert colors_on(sheet) == (*ANSWERS[:4], None)


def test_a_slip_with_another_seats_marker_is_nobodys():
    sheet, corner = filled_in(), np.s_[-28 * DOTS :, : 23 * DOTS]
    sheet.thumb(sheet.origin + np.array((82, 118)))
    sheet.paper[corner] = marked(KIT, 1, [])[corner]
    assert seen(sheet.paper) == ()


@pytest.mark.parametrize("owner", [0, 1, 0x2A57])
def test_no_three_wrong_cells_and_no_wrong_marker_give_another_code(owner):
    code = SlipCode(seat=738, first_round=11, rows=15, due=1, owner=owner)
    ids = dict(enumerate(code.ids))
    assert code.ids == [937 + 7, 970 + 3, 980 + 7, 990 + 3]
    assert decoded(ids, code.strip) == code
    for wrong in (cells for count in (1, 2, 3) for cells in combinations(range(42), count)):
        assert decoded(ids, [black != (cell in wrong) for cell, black in enumerate(code.strip)]) is None
    for seat in range(1, 1001):
        for three in combinations(enumerate(replace(code, seat=seat).ids), 3):
            assert decoded(dict(three), code.strip) == (code if seat == 738 else None)


def test_a_players_check_is_read_on_a_curled_slip():
    (slip,) = seen(filled_in(kit=CHECKED).paper, curl=4, tilt=20)
    assert slip == Slip(2, 1, ANSWERS, owner=member_check("Bo"))


@pytest.mark.parametrize("shade", [0, 1])
def test_a_slip_whose_check_is_covered_does_not_pass_for_one_without(shade):
    sheet = filled_in(kit=CHECKED)
    left, top = ((sheet.origin + np.array((17, 14))) * DOTS).astype(int)
    sheet.paper[top : top + round(3.3 * DOTS), left : left + 58 * DOTS] = shade
    assert seen(sheet.paper) == ()


def test_a_pens_line_under_a_strip_of_two_lines_is_no_check():
    sheet = filled_in()
    sheet.writer.line(sheet.origin + np.array((15, 15.5)), sheet.origin + np.array((77, 15.5)), 0)
    assert seen(sheet.paper) == (Slip(2, 1, ANSWERS),)


@pytest.mark.parametrize(
    ("kit", "is_said"),
    [
        (KIT, True),
        (kit_for(replace(GAME, settings=replace(GAME.settings, cards_return=True)), "slips"), False),
        (Kit("slips", 4), False),
    ],
    ids=["once", "cards return", "no game"],
)
def test_a_slip_says_that_a_color_is_used_once_where_that_holds(kit, is_said):
    text = PdfDocument(make_pdf(kit))[1].get_textpage().get_text_bounded()
    assert ("Use each color only once." in text) == is_said


@pytest.mark.parametrize("count", [2, 3, 16, 26])
def test_a_palette_may_have_from_2_to_26_colors(count):
    palette = make_palette([make_color(f"Crayon {number}", "#36C") for number in range(count)])
    answers = ((0,), (count - 1,), (count // 2,), (count - 1,), (0,))
    kit = Kit("slips", 2, "letter", "color", palette=palette)
    (slip,) = seen(marked(kit, 2, answers, shape="cross"))
    assert slip == Slip(2, 1, answers, count)
    assert slip.as_json()["colors"][:2] == [["1"], [str(count)]]


def test_double_colors_has_two_marks_a_column():
    kit = kit_for(replace(GAME, settings=replace(GAME.settings, double=True)), "slips")
    answers = ((0, 1), (5, 9), (), (14,), (6, 12))
    assert colors_on(filled_in(kit=kit, answers=answers)) == answers


def test_several_slips_and_a_card_are_read_at_once():
    card = scenes.cut(scenes.rendered(PdfDocument(make_pdf(Kit("colorful", 2))), 2))[0]
    slips = [
        marked(KIT, 3, ["Red"]),
        marked(KIT, 1, ["Sky"], first_round=6),
        card / np.float32(255),
    ]
    reading = read_frame(encoded(held_up(slips, height=480, mirrored=True)))
    assert [(slip.seat, slip.first_round, slip.colors[0]) for slip in reading.slips] == [
        (1, 6, (5,)),
        (3, 1, (0,)),
    ]
    assert reading.cards == (Card("color", 2, "Red"),)


def test_a_slip_as_json():
    photo = encoded(slip_picture(KIT, 4, ["Red", "Sky", (), None, "Gold"], **SMALL))
    assert read_pictures("a.jpg", photo)[0].as_json()["slips"] == [
        {"seat": 4, "first_round": 1, "colors": [["Red"], ["Sky"], [], None, ["Gold"]]}
    ]


def test_a_copiers_pdf_is_read_page_by_page_even_uncut_and_shrunk():
    slips = [marked(KIT, seat, [seat]) for seat in KIT.seats]
    pdf = as_pdf([copied(slips, shrunk=0.85), Image.new("L", (200, 300), "white"), copied(slips[:1], seed=1)])
    readings = read_pictures("class.pdf", pdf)
    assert [reading.photo for reading in readings] == [f"class.pdf, page {page}" for page in (1, 2, 3)]
    assert [[(slip.seat, slip.colors[0]) for slip in reading.slips] for reading in readings] == [
        [(1, (1,)), (2, (2,)), (3, (3,)), (4, (4,))],
        [],
        [(1, (1,))],
    ]


def test_a_faint_pencil_that_too_much_light_washes_out_is_not_taken_for_no_mark():
    frame = held_up([filled_in(FAINT_PENCIL).paper], shade=0, **SMALL).point(lambda shade: shade * 1.5)
    (slip,) = read_frame(encoded(frame)).slips
    assert all(colors in (None, answer) for colors, answer in zip(slip.colors, ANSWERS, strict=True))


def test_a_pens_shadow_is_no_mark():
    sheet = filled_in()
    y, x = np.indices(sheet.paper.shape[:2]) / DOTS
    sheet.paper[abs(y - 0.4 * x - 45) < 3.5] *= 0.55
    assert all(colors in (None, answer) for colors, answer in zip(colors_on(sheet), ANSWERS, strict=True))

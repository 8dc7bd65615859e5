"""Drawing Colorful's slips, which a camera reads."""

from truehue.game.ways.colorful import SLIP_ROUNDS
from truehue.paper import slip_layout
from truehue.paper.printing.cards import draw_marker
from truehue.paper.printing.pages import SLIP_GRID, AnswerSlip, AnswerSlips
from truehue.paper.slip_code import CELLS_A_LINE, STRIP_LINES, SlipCode
from truehue.pdf.box import Box
from truehue.pdf.canvas import FAINT, SOFT, Canvas
from truehue.rules.palette import BLACK, Color, Palette
from truehue.words import _

_BESIDE_MARKER = slip_layout.MARKER + 4


def draw_answer_slips(pdf: Canvas, page: AnswerSlips) -> None:
    pdf.cut_lines(SLIP_GRID.columns, SLIP_GRID.rows)
    for slip, quarter in zip(page.slips, pdf.whole.split(SLIP_GRID.columns, SLIP_GRID.rows), strict=False):
        box = quarter.centered(slip_layout.WIDTH, slip_layout.HEIGHT)
        if slip.code.fits:
            _draw_code(pdf, box, slip.code)
        _draw_labels(pdf, box, slip)
        if page.each_color_once:
            _draw_once_rule(pdf, box)
        _draw_tick_boxes(pdf, box, slip.code, page.palette)


def _draw_code(pdf: Canvas, slip: Box, code: SlipCode) -> None:
    for (x, y), id in zip(slip_layout.MARKERS, code.ids, strict=True):
        draw_marker(pdf, Box(slip.x + x, slip.y + y, slip_layout.MARKER, slip_layout.MARKER), id)
    strip = Box(*slip_layout.CELLS[0], 0, 0).centered(slip_layout.CELL_WIDTH, slip_layout.CELL_HEIGHT)
    pdf.pen(BLACK, 0.15)
    lines = STRIP_LINES if code.owner else STRIP_LINES - 1
    pdf.rect(slip.x + strip.x, slip.y + strip.y, CELLS_A_LINE * strip.w, lines * strip.h)
    pdf.set_fill_color(BLACK)
    for middle, black in zip(slip_layout.CELLS, code.strip, strict=True):
        if black:
            cell = _box_centered_at(slip, middle, slip_layout.CELL_WIDTH, slip_layout.CELL_HEIGHT)
            pdf.rect(cell.x, cell.y, cell.w, cell.h, "F")


def _draw_labels(pdf: Canvas, box: Box, slip: AnswerSlip) -> None:
    between = box.centered(box.w - 2 * _BESIDE_MARKER, box.h)
    name, seat = between.top(5.5).cut_left(between.w - 16)
    pdf.write_name(seat.right_of(1.5), _("Seat {seat}", seat=slip.code.seat), 11, "R")
    if slip.name:
        pdf.write_name(name, slip.name, 14)
    else:
        pdf.write_line(name.below(2), _("Name"), 7, ink=SOFT)
        pdf.rule_under(name)
    how = (
        _("Tick one box a round, or two in Double Colors. To take a tick back, fill its box in."),
        _("Tick one box a round. To take a tick back, fill its box in."),
        _("Tick two boxes a round. To take a tick back, fill its box in."),
    )
    pdf.write_line(
        box.below(slip_layout.GRID_TOP + slip_layout.GRID_HEIGHT + 0.5).top(3.5), how[slip.code.due], 9, "C"
    )
    if slip.code.fits:
        thumb = between.below(box.h - 11).centered(26, 11)
        pdf.frame(thumb, 5, FAINT, line=0.2)
        pdf.write_line(thumb.inset(2), _("Hold here"), 8, "C", SOFT)


def _draw_once_rule(pdf: Canvas, slip: Box) -> None:
    between = slip.centered(slip.w - 2 * _BESIDE_MARKER, slip.h)
    line = between.below(slip_layout.GRID_TOP + slip_layout.GRID_HEIGHT + 4.2).top(3.5)
    pdf.write_line(line, _("Use each color only once."), 9, "C")


def _draw_tick_boxes(pdf: Canvas, slip: Box, code: SlipCode, palette: Palette) -> None:
    layout = slip_layout.layout(len(palette))
    for row, color in enumerate(palette):
        middles = [layout.middle(row, column) for column in range(SLIP_ROUNDS)]
        boxes = [
            _box_centered_at(slip, middle, layout.box_width, slip_layout.BOX_HEIGHT) for middle in middles
        ]
        label = Box(slip.x + layout.left(row), boxes[0].y, layout.names_width, slip_layout.BOX_HEIGHT)
        _draw_color_name(pdf, label, color, 10 if layout.banks == 1 else 8)
        pdf.pen(BLACK, slip_layout.OUTLINE)
        for box in boxes:
            pdf.rect(box.x, box.y, box.w, box.h)
        if row % layout.rows_a_bank == 0:
            y = slip.y + slip_layout.GRID_TOP - (3.8 if code.owner else 4.5)  # clear of the strip
            pdf.write_line(Box(label.x, y, label.w, 4), _("Round"), 8, "R", SOFT)
            for round, box in enumerate(boxes, code.first_round):
                pdf.write_line(Box(box.x, y, box.w, 4), str(round), 10, "C", bold=True)


def _draw_color_name(pdf: Canvas, label: Box, color: Color, size: float) -> None:
    """Write a row's color name, aligned right so that it stands next to its boxes."""
    if pdf.in_color:  # a swatch without its color would pass for a sixth box
        side = label.w / 7
        label, swatch = label.cut_left(label.w - side - 0.8)
        pdf.panel(swatch.right_of(0.8).centered(side, label.h - 0.6), color, 0.9)
    pdf.write_color_name(label, color, size, "R")


def _box_centered_at(slip: Box, middle: slip_layout.Point, width: float, height: float) -> Box:
    return Box(slip.x + middle[0], slip.y + middle[1], 0, 0).centered(width, height)

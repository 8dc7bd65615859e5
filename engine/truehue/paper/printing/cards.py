"""Drawing the cards: their faces, markers and backs, and their patterns in black and white."""

from itertools import groupby
from math import cos, hypot, radians, sin

from truehue.paper.marker_patterns import CELLS, cells
from truehue.paper.printing.pages import CardSheet, CutGrid, Face
from truehue.pdf.box import Box
from truehue.pdf.canvas import FAINT, PRINTER_MARGIN, Canvas
from truehue.pdf.fonts import fits_one_font
from truehue.rules.palette import BLACK, PLACES, WHITE, Color

MARKER = 24
_QUIET_ZONE = MARKER / CELLS  # a marker needs a cell of white around it
_DOT_PITCH = 2.6

_PATTERN_INK = "#C6C6C6"  # pale enough to write on
_PATTERN_ANGLES = (45, 0, 135, 90)
# A line's width and the distance to the next, its dash and gap, and whether a second set crosses it.
_PATTERN_LINES = (
    (2.2, 6.0, 0, 0, False),
    (2.6, 5.0, 0.001, 5.0, False),
    (0.7, 2.4, 0, 0, False),
    (1.2, 4.0, 3.5, 3.5, False),
    (0.9, 5.5, 0, 0, True),
    (1.3, 2.8, 0.001, 2.8, False),
    (3.6, 10.0, 0, 0, False),
)


def draw_faces(pdf: Canvas, page: CardSheet) -> None:
    pdf.cut_lines(page.grid.columns, page.grid.rows)
    for face, box in zip(page.faces, pdf.whole.split(page.grid.columns, page.grid.rows), strict=False):
        _draw_face(pdf, box.inset(PRINTER_MARGIN), face)


def draw_backs(pdf: Canvas, grid: CutGrid) -> None:
    """Draw a page of dotted backs.

    Every back is the same, and the same upside down, so the sheet may be turned over either edge. None
    reaches its card's edge: the printer's blank margin would mark the outer cards.
    """
    cards = [box.inset(PRINTER_MARGIN) for box in pdf.whole.split(grid.columns, grid.rows)]
    # Dots and rows are counted from a card's middle, and the rows are half a pitch apart.
    across = int(cards[0].w / _DOT_PITCH / 2 - 0.5)
    down = int(cards[0].h / _DOT_PITCH - 1)
    for card in cards:
        pdf.frame(card, 3, FAINT)
    # A dashed line with round ends is a row of dots, at a fraction of the size of as many circles.
    with pdf.local_context(stroke_cap_style="round"):
        pdf.set_dash_pattern(0.001, _DOT_PITCH - 0.001)
        for row in range(-down, down + 1):
            ink = PLACES[abs(row) // 2 % len(PLACES)].hex if pdf.in_color else FAINT
            is_small = row % 2 == 1  # small dots stand between the large ones
            pdf.pen(ink, 1 if is_small else 1.9)
            reach = (across - 0.5 if is_small else across) * _DOT_PITCH
            for card in cards:
                x, y = card.x + card.w / 2, card.y + (card.h + row * _DOT_PITCH) / 2
                pdf.line(x - reach, y, x + reach + 0.1, y)


def draw_marker(pdf: Canvas, box: Box, id: int) -> None:
    cell = box.w / CELLS
    pdf.set_fill_color(BLACK)
    pdf.pen(BLACK, 0.05)  # closes the hairlines that some printers leave between rows
    for row, whites in enumerate(cells(id)):
        column = 0
        for white, run in groupby(whites):
            length = len(list(run))
            if not white:
                pdf.rect(box.x + column * cell, box.y + row * cell, length * cell, cell, "DF")
            column += length


def _draw_face(pdf: Canvas, box: Box, face: Face) -> None:
    """Draw one card in its color. The key letter is on the left, where it shows in a fanned hand."""
    ink = pdf.panel(box, face.color, 3)
    if not pdf.in_color:
        _draw_pattern(pdf, box.inset(0.9), face.color)
    inner = box.inset(2.5)
    if face.marker is None:
        large, rest = inner.cut_top(inner.h * 0.54)
    else:
        _draw_marker_corner(pdf, box, face.marker, is_outlined=not pdf.in_color or face.color.hex == WHITE)
        large, rest = inner.cut_top(MARKER + _QUIET_ZONE - 1.5)
        large = large.left(box.w - MARKER - _QUIET_ZONE - 5)
    name, caption = rest.cut_top(rest.h * 0.62)
    size = 26 if face.word else large.h * 2.6
    pdf.write_line(large.inset(1), face.word or face.color.key, size, "C", ink, bold=True)
    if face.word or fits_one_font(face.color.name):
        pdf.write_color_name(name.inset(0.5), face.color, name.h * 2.5, "C", ink)
    pdf.write_name(caption, face.caption, min(caption.h * 2.6, 14), "C", ink)


def _draw_marker_corner(pdf: Canvas, card: Box, id: int, *, is_outlined: bool) -> None:
    marker = card.right_of(card.w - MARKER).top(MARKER)
    clearing = marker.inset(-_QUIET_ZONE)
    pdf.frame(clearing, 2, WHITE)
    if is_outlined:
        # fpdf2 keeps track of the pen only in a local context.
        with pdf.local_context(), pdf.rect_clip(card.x, card.y, card.w, card.h):
            pdf.frame(clearing.inset(-0.2), 2, line=0.35)
    draw_marker(pdf, marker, id)


def _draw_pattern(pdf: Canvas, box: Box, color: Color) -> None:
    """Hatch a card, so that colors can be told apart in black and white.

    The key letter picks the pattern, since no two colors share it. White stays white.
    """
    if color.hex == WHITE:
        return
    letter = ord(color.key) - ord("A")
    width, pitch, dash, gap, is_crossed = _PATTERN_LINES[letter % len(_PATTERN_LINES)]
    angle = _PATTERN_ANGLES[letter % len(_PATTERN_ANGLES)]
    if is_crossed or 0 < dash < 1:  # these look the same after a quarter turn
        pitch *= 1 if angle < 90 else 1.5
        gap *= 1 if angle < 90 else 1.5
    reach = hypot(box.w, box.h) / 2
    lines = int(reach / pitch)
    with pdf.rect_clip(box.x, box.y, box.w, box.h), pdf.local_context(stroke_cap_style="round"):
        pdf.pen(_PATTERN_INK, width)
        pdf.set_dash_pattern(dash, gap)
        for turn in (angle, angle + 90) if is_crossed else (angle,):
            dx, dy = cos(radians(turn)), sin(radians(turn))
            for line in range(-lines, lines + 1):
                x, y = box.x + box.w / 2 - dy * line * pitch, box.y + box.h / 2 + dx * line * pitch
                pdf.line(x - dx * reach, y - dy * reach, x + dx * reach, y + dy * reach)

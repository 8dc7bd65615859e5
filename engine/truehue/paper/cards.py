"""Drawing the cards: their faces, their markers and their backs."""

from itertools import groupby

from truehue.paper.canvas import BLACK, FAINT, PRINTER_MARGIN, Box, Canvas
from truehue.paper.codes import CELLS, cells
from truehue.paper.fonts import lettering
from truehue.paper.pages import Cards, Face, Grid
from truehue.rules.palette import PLACES

MARKER = 32
_CELL = MARKER / CELLS
_DOT_PITCH = 2.6


def draw_faces(pdf: Canvas, page: Cards) -> None:
    pdf.cut_lines(page.grid)
    for face, box in zip(page.faces, pdf.whole.split(page.grid.columns, page.grid.rows), strict=False):
        _face(pdf, box.inset(PRINTER_MARGIN), face)


def draw_backs(pdf: Canvas, grid: Grid) -> None:
    """Every back is the same, and the same upside down, so the sheet may be turned over either edge.

    None reaches its card's edge: the printer's blank margin would mark the outer cards.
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


def _face(pdf: Canvas, box: Box, face: Face) -> None:
    if face.marker is None:
        panel, caption = box.cut_top(box.h - 7)
        caption = caption.below(2)
    else:
        # The panel is on the left, where it shows in a fanned hand. A marker needs a cell of white around it.
        panel, rest = box.cut_left(box.w - MARKER - _CELL)
        marker, caption = rest.right_of(_CELL).cut_top(MARKER)
        caption = caption.below(caption.h - 7)
        _marker(pdf, marker, face.marker)
    pdf.write_words(caption, face.caption, 14 if face.marker is None else 18, "C")

    ink = pdf.panel(panel, face.color, 3)
    scale = min(panel.h / 36, 1)
    large, small = panel.centered(panel.w - 3.5, 26 * scale).cut_top(17 * scale)
    size = 20 if face.word and face.marker is not None else 44 * scale
    pdf.write_in(large, face.word or face.color.key, size, "C", ink, bold=True)
    if face.word or lettering(face.color.name):
        pdf.write_name(small, face.color, 14 if face.marker is not None else 20 * scale, "C", ink)


def _marker(pdf: Canvas, box: Box, id: int) -> None:
    pdf.set_fill_color(BLACK)
    pdf.pen(BLACK, 0.05)  # closes the hairlines that some printers leave between rows
    for row, whites in enumerate(cells(id)):
        column = 0
        for white, run in groupby(whites):
            length = len(list(run))
            if not white:
                pdf.rect(box.x + column * _CELL, box.y + row * _CELL, length * _CELL, _CELL, "DF")
            column += length

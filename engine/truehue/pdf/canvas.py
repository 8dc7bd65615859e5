"""The PDF that every kit, recap and certificate is drawn on. Lengths are millimeters."""

from truehue.pdf.box import Box
from truehue.pdf.fonts import fits_one_font
from truehue.pdf.typesetting import Align, Typesetter
from truehue.rules.palette import BLACK, WHITE, Color, ink_on
from truehue.words import language

SOFT = "#555555"
FAINT = "#999999"
PRINTER_MARGIN = 6.4  # many printers leave a quarter of an inch blank


class Canvas(Typesetter):
    """Adds lines, frames and patches of color to the text that `Typesetter` writes."""

    def __init__(self, paper: str, *, in_color: bool) -> None:
        super().__init__(paper)
        self.in_color = in_color
        self.set_auto_page_break(False)
        self.set_creator("truehue")
        self.set_lang(language())

    @property
    def whole(self) -> Box:
        return Box(0, 0, self.w, self.h)

    def write_color_name(
        self, box: Box, color: Color, size: float, align: Align = "L", ink: str = BLACK
    ) -> None:
        """Write a color's name, or its key letter if no font has the name's letters."""
        self.write_name(box, color.name if fits_one_font(color.name) else color.key, size, align, ink)

    def pen(self, ink: str, width: float) -> None:
        self.set_draw_color(ink)
        self.set_line_width(width)

    def frame(self, box: Box, radius: float, ink: str = BLACK, fill: str = WHITE, line: float = 0.3) -> None:
        """Draw a filled rectangle with round corners."""
        self.pen(ink, line)
        self.set_fill_color(fill)
        self.rect(box.x, box.y, box.w, box.h, "DF", round_corners=True, corner_radius=radius)

    def rule_under(self, box: Box, ink: str = FAINT) -> None:
        self.pen(ink, 0.2)
        self.line(box.x, box.y + box.h, box.x + box.w, box.y + box.h)

    def rule_left(self, box: Box) -> None:
        self.pen(FAINT, 0.2)
        self.line(box.x, box.y, box.x, box.y + box.h)

    def panel(self, box: Box, color: Color, radius: float) -> str:
        """Draw a patch of the color, or in black and white its outline. Return the ink to write on it."""
        fill = color.hex if self.in_color else WHITE
        self.frame(box, radius, BLACK if fill == WHITE else fill, fill, 0.35)
        return ink_on(fill)

    def swatch(self, box: Box, color: Color, size: float) -> None:
        """Draw a color's key on a small panel, and then its name."""
        left, right = box.cut_left(min(box.h, size * 0.75))
        square = left.centered(left.w, left.w).inset(0.5)
        self.write_line(square.inset(0.4), color.key, size, "C", self.panel(square, color, 1), bold=True)
        self.write_color_name(right.right_of(1.5), color, size)

    def cut_lines(self, columns: int, rows: int) -> None:
        self.pen(FAINT, 0.15)
        self.set_dash_pattern(1.5, 1.5)
        for x in (self.w * column / columns for column in range(1, columns)):
            self.line(x, 0, x, self.h)
        for y in (self.h * row / rows for row in range(1, rows)):
            self.line(0, y, self.w, y)
        self.set_dash_pattern()

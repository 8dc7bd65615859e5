"""The few strokes that every page is made of. Lengths are millimeters, and type sizes are points."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from fpdf import FPDF

from truehue.pdf.fonts import BUILT_IN, Lettering, lettering, regular, whole_lettering
from truehue.rules.palette import BLACK, WHITE, Color, ink_on
from truehue.words import language

SOFT = "#555555"
FAINT = "#999999"
PRINTER_MARGIN = 6.4  # many printers leave a quarter of an inch blank


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    w: float
    h: float

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.w - 2 * by, self.h - 2 * by)

    def centered(self, w: float, h: float) -> "Box":
        return Box(self.x + (self.w - w) / 2, self.y + (self.h - h) / 2, w, h)

    def left(self, w: float) -> "Box":
        return Box(self.x, self.y, w, self.h)

    def right_of(self, w: float) -> "Box":
        return Box(self.x + w, self.y, self.w - w, self.h)

    def top(self, h: float) -> "Box":
        return Box(self.x, self.y, self.w, h)

    def below(self, h: float) -> "Box":
        return Box(self.x, self.y + h, self.w, self.h - h)

    def cut_left(self, w: float) -> "tuple[Box, Box]":
        return self.left(w), self.right_of(w)

    def cut_top(self, h: float) -> "tuple[Box, Box]":
        return self.top(h), self.below(h)

    def split(self, columns: int, rows: int) -> "Iterator[Box]":
        """Equal parts, in reading order."""
        w, h = self.w / columns, self.h / rows
        return (Box(self.x + x * w, self.y + y * h, w, h) for y in range(rows) for x in range(columns))


class Canvas(FPDF):
    def __init__(self, paper: str, *, in_color: bool) -> None:
        super().__init__(format=paper)
        self.in_color = in_color
        self.core_fonts_encoding = BUILT_IN
        self.c_margin = 0
        self.set_auto_page_break(False)
        self.set_creator("truehue")
        self.set_lang(language())

    @property
    def whole(self) -> Box:
        return Box(0, 0, self.w, self.h)

    def write_in(
        self, box: Box, text: str, size: float, align: str = "L", ink: str = BLACK, *, bold: bool = False
    ) -> None:
        """One line, made smaller if the box is too narrow for it."""
        self._fit(box, self._set_font_for(text, size, bold=bold), align, ink)

    def write_name(self, box: Box, color: Color, size: float, align: str = "L", ink: str = BLACK) -> None:
        self.write_words(box, color.name if lettering(color.name) else color.key, size, align, ink)

    def write_words(self, box: Box, text: str, size: float, align: str = "L", ink: str = BLACK) -> None:
        """One bold line that may have a user's words in it, in any script that there is a font for."""
        name = lettering(text) or Lettering("")
        if name.font is None:
            self.write_in(box, name.text, size, align, ink, bold=True)
            return
        self.set_font(self._family(name.font), "", size)
        self.set_text_shaping(True)
        self._fit(box, name.text, align, ink)
        self.set_text_shaping(False)

    def paragraph(self, box: Box, text: str, size: float) -> float:
        """Wrapped text with **bold** parts, from the top of the box. Returns its height."""
        text = self._set_font_for(text, size, bold=False)
        self.set_text_color(BLACK)
        self.set_xy(box.x, box.y)
        self.multi_cell(box.w, size * 0.47, text, align="L", markdown=True)
        return self.y - box.y

    def pen(self, ink: str, width: float) -> None:
        self.set_draw_color(ink)
        self.set_line_width(width)

    def frame(self, box: Box, radius: float, ink: str = BLACK, fill: str = WHITE, line: float = 0.3) -> None:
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
        """A patch of the color, or only its outline in black and white. Returns the ink to write on it."""
        fill = color.hex if self.in_color else WHITE
        self.frame(box, radius, BLACK if fill == WHITE else fill, fill, 0.35)
        return ink_on(fill)

    def swatch(self, box: Box, color: Color, size: float) -> None:
        """A color's key on a small panel, and then its name."""
        left, right = box.cut_left(min(box.h, size * 0.75))
        square = left.centered(left.w, left.w).inset(0.5)
        self.write_in(square.inset(0.4), color.key, size, "C", self.panel(square, color, 1), bold=True)
        self.write_name(right.right_of(1.5), color, size)

    def cut_lines(self, columns: int, rows: int) -> None:
        self.pen(FAINT, 0.15)
        self.set_dash_pattern(1.5, 1.5)
        for x in (self.w * column / columns for column in range(1, columns)):
            self.line(x, 0, x, self.h)
        for y in (self.h * row / rows for row in range(1, rows)):
            self.line(0, y, self.w, y)
        self.set_dash_pattern()

    def _fit(self, box: Box, text: str, align: str, ink: str) -> None:
        if (width := self.get_string_width(text)) > box.w:
            self.set_font_size(self.font_size_pt * box.w / width)
        self.set_text_color(ink)
        self.set_xy(box.x, box.y)
        self.cell(box.w, box.h, text, align=align)

    def _set_font_for(self, text: str, size: float, *, bold: bool) -> str:
        """Helvetica, unless the language needs more letters. Returns the text as it can be printed."""
        text = text.replace("\u202f", "\u00a0")  # French has a narrow space in its numbers
        found = whole_lettering(text)
        if found and found.font:
            family = self._family(found.font if bold else regular(found.font))
            if "**" in text and f"{family}B" not in self.fonts:
                self.add_font(family, "B", fname=found.font)
            self.set_font(family, "", size)
            return text
        self.set_font("helvetica", "B" if bold else "", size)
        return text.encode(BUILT_IN, "replace").decode(BUILT_IN)

    def _family(self, font: Path) -> str:
        family = font.name.lower()
        if family not in self.fonts:
            self.add_font(family, fname=font)
        return family

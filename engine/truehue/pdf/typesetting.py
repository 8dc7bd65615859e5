"""Users' words on the kit's canvas: wrapped, never cut, and in any mix of scripts."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from fpdf.bidi import BidiParagraph, auto_detect_base_direction
from fpdf.enums import TextDirection

from truehue.pdf.canvas import Box, Canvas
from truehue.pdf.fonts import letters, regular
from truehue.rules.palette import BLACK

SMALLEST = 6.5  # points
_LINE = 0.44  # millimeters from line to line, for each point of type
_WORD = re.compile(r"[^ ]+?(?:-(?=\w)| +|$)")
_MIRRORED = str.maketrans("()[]{}<>«»", ")(][}{><»«")


@dataclass(frozen=True)
class Paragraph:
    lines: tuple[str, ...]
    size: float
    bold: bool
    direction: TextDirection

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * _LINE


@dataclass(frozen=True)
class _Run:
    """Letters in one font and one direction."""

    text: str
    font: Path | None
    right_to_left: bool


class Typesetter(Canvas):
    def __init__(self, paper: str, title: str) -> None:
        super().__init__(paper, in_color=True)
        self.set_title(title)
        self.alias_nb_pages("")  # or a “{nb}” in a name would become the number of pages
        self._widths: dict[tuple[str, bool], float] = {}

    def wrapped(self, text: str, width: float, size: float, *, bold: bool = False) -> Paragraph:
        """The type shrinks to keep a long word whole. At the smallest, that word goes on in the next line."""
        words = _WORD.findall(text)
        widest = max((self._width(word.strip(), bold) for word in words if not _is_unspaced(word)), default=0)
        if widest * size > width:
            size = max(min(size, SMALLEST), 0.99 * width / widest)
        room = width / size
        lines, taken = [""], 0.0
        for word in words:
            for piece in [word] if self._width(word.strip(), bold) <= room else _with_their_accents(word):
                if lines[-1] and taken + self._width(piece.strip(), bold) > room:
                    lines.append("")
                    taken = 0
                lines[-1] += piece
                taken += self._width(piece, bold)
        return Paragraph(tuple(line.strip() for line in lines), size, bold, auto_detect_base_direction(text))

    def fitted(self, text: str, box: Box, size: float, *, bold: bool = False) -> Paragraph:
        """In the largest type, up to `size`, that the box has room for."""
        paragraph = self.wrapped(text, box.w, size, bold=bold)
        while paragraph.height > box.h:
            paragraph = self.wrapped(text, box.w, paragraph.size * 0.92, bold=bold)
        return paragraph

    def put(self, box: Box, paragraph: Paragraph, ink: str = BLACK, *, centered: bool = False) -> Box:
        """From the top of the box. Returns what is left of it."""
        self.set_text_color(ink)
        for line in paragraph.lines:
            row, box = box.cut_top(paragraph.size * _LINE)
            runs = list(_runs(line, paragraph.direction))
            widths = [self._run_width(run, paragraph.bold) * paragraph.size for run in runs]
            x = row.x + (row.w - sum(widths)) / 2 if centered else row.x
            for run, width in zip(runs, widths, strict=True):
                self._choose_font(run, paragraph.size, paragraph.bold)
                self.set_xy(x, row.y)
                self.cell(width, row.h, run.text)
                x += width
        return box

    def _width(self, text: str, bold: bool) -> float:
        """In type of one point."""
        if (text, bold) not in self._widths:
            runs = _runs(text, TextDirection.LTR)
            self._widths[text, bold] = sum(self._run_width(run, bold) for run in runs)
        return self._widths[text, bold]

    def _run_width(self, run: _Run, bold: bool) -> float:
        self._choose_font(run, 100, bold)
        return self.get_string_width(run.text) / 100

    def _choose_font(self, run: _Run, size: float, bold: bool) -> None:
        if run.font is None:
            self.set_font("helvetica", "B" if bold else "", size)
            self.set_text_shaping(False)
        else:
            self.set_font(self._family(run.font if bold else regular(run.font)), "", size)
            self.set_text_shaping(True, direction="rtl" if run.right_to_left else "ltr")


def _is_unspaced(word: str) -> bool:
    """Whether it is in a script whose lines may end after any character."""
    return not word.isascii() and any(
        unicodedata.east_asian_width(each) == "W" or "\u0e00" <= each <= "\u0eff" for each in word
    )


def _with_their_accents(word: str) -> list[str]:
    pieces: list[str] = []
    for character in word:
        if pieces and unicodedata.category(character)[0] in "MPZ":
            pieces[-1] += character
        else:
            pieces.append(character)
    return pieces


def _runs(line: str, direction: TextDirection) -> Iterator[_Run]:
    """From left to right on the page."""
    if line.isascii() and direction == TextDirection.LTR:
        yield _Run(line, None, False)
        return
    printed = list(letters(line))
    placed = BidiParagraph(line, direction, preserve_bn_chars=True).get_reordered_characters()
    seen = [(printed[each.character_index], each.embedding_level % 2 == 1) for each in placed]
    for (font, right_to_left), run in groupby(seen, lambda each: (each[0].font, each[1])):
        text = "".join(letter.text for letter, _direction in run)
        if right_to_left:  # shaping takes letters in the order of reading, and Helvetica is not shaped
            text = text[::-1] if font else text.translate(_MIRRORED)
        if text:
            yield _Run(text, font, right_to_left)

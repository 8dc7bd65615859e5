"""Writing text in a PDF: single lines, and paragraphs in any mix of scripts. Type sizes are points."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal

from fpdf import FPDF
from fpdf.bidi import BidiParagraph, auto_detect_base_direction
from fpdf.enums import TextDirection

from truehue.pdf.box import Box
from truehue.pdf.fonts import BUILT_IN, LONGEST_NAME, Run, in_one_font, regular, with_fonts
from truehue.rules.palette import BLACK
from truehue.text import shortened

Align = Literal["L", "C", "R"]

_SMALLEST_SIZE = 6.5
# Millimeters from line to line, for each point of type.
_LINE_HEIGHT = 0.44
_MARKDOWN_LINE_HEIGHT = 0.47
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
        return len(self.lines) * self.size * _LINE_HEIGHT


class Typesetter(FPDF):
    """A PDF with all of truehue's ways to write text. Each of them comes down to `Run`s."""

    def __init__(self, paper: str) -> None:
        super().__init__(format=paper)
        self.core_fonts_encoding = BUILT_IN
        self.c_margin = 0
        self.alias_nb_pages("")  # or a “{nb}” in a name would become the number of pages
        self._widths: dict[tuple[str, bool], float] = {}

    # Text in one font

    def write_line(
        self, box: Box, text: str, size: float, align: Align = "L", ink: str = BLACK, *, bold: bool = False
    ) -> None:
        """Write one line of truehue's own words, in smaller type if the box is too narrow."""
        self._write_shrunk(box, _own_words(text), size, bold, align, ink)

    def write_name(self, box: Box, name: str, size: float, align: Align = "L", ink: str = BLACK) -> None:
        """Write one bold line with a user's words in it. It stays blank unless the name `fits_one_font`."""
        run = in_one_font(shortened(name, LONGEST_NAME)) or Run("")
        run = replace(run, shaping="auto") if run.font else _own_words(run.text)
        self._write_shrunk(box, run, size, True, align, ink)

    def write_markdown(self, box: Box, text: str, size: float) -> float:
        """Write truehue's own words, wrapped and with **bold** parts, and return their height."""
        run = _own_words(text)
        self._select_font(run, size, bold=False)
        if run.font and f"{self.font_family}B" not in self.fonts:
            self.add_font(self.font_family, "B", fname=run.font)
        self.set_text_color(BLACK)
        self.set_xy(box.x, box.y)
        self.multi_cell(box.w, size * _MARKDOWN_LINE_HEIGHT, run.text, align="L", markdown=True)
        return self.y - box.y

    # Paragraphs, with a font for each word

    def wrapped(self, text: str, width: float, size: float, *, bold: bool = False) -> Paragraph:
        """Break the text into lines of this width.

        The type shrinks to keep a long word whole. At the smallest size, that word is broken too.
        """
        words = _WORD.findall(text)
        widest = max((self._width(word.strip(), bold) for word in words if not _is_unspaced(word)), default=0)
        if widest * size > width:
            size = max(min(size, _SMALLEST_SIZE), 0.99 * width / widest)
        room = width / size
        lines, taken = [""], 0.0
        for word in words:
            fits_a_line = self._width(word.strip(), bold) <= room
            for piece in [word] if fits_a_line else _unbreakable_pieces(word):
                if lines[-1] and taken + self._width(piece.strip(), bold) > room:
                    lines.append("")
                    taken = 0
                lines[-1] += piece
                taken += self._width(piece, bold)
        return Paragraph(tuple(line.strip() for line in lines), size, bold, auto_detect_base_direction(text))

    def fitted(self, text: str, box: Box, size: float, *, bold: bool = False) -> Paragraph:
        """Wrap the text in the largest type, up to `size`, that fits the box."""
        paragraph = self.wrapped(text, box.w, size, bold=bold)
        while paragraph.height > box.h:
            paragraph = self.wrapped(text, box.w, paragraph.size * 0.92, bold=bold)
        return paragraph

    def write_paragraph(
        self, box: Box, paragraph: Paragraph, ink: str = BLACK, *, centered: bool = False
    ) -> Box:
        """Write a paragraph from the top of the box, and return the rest of the box."""
        for line in paragraph.lines:
            row, box = box.cut_top(paragraph.size * _LINE_HEIGHT)
            runs = list(_runs(line, paragraph.direction))
            widths = [self._run_width(run, paragraph.bold) * paragraph.size for run in runs]
            x = row.x + (row.w - sum(widths)) / 2 if centered else row.x
            for run, width in zip(runs, widths, strict=True):
                self._select_font(run, paragraph.size, paragraph.bold)
                self._write_run(Box(x, row.y, width, row.h), run, "L", ink)
                x += width
        return box

    # Runs

    def _write_shrunk(self, box: Box, run: Run, size: float, bold: bool, align: Align, ink: str) -> None:
        self._select_font(run, size, bold)
        if (width := self.get_string_width(run.text)) > box.w:
            self.set_font_size(self.font_size_pt * box.w / width)
        self._write_run(box, run, align, ink)

    def _write_run(self, box: Box, run: Run, align: Align, ink: str) -> None:
        self.set_text_color(ink)
        self.set_xy(box.x, box.y)
        self.cell(box.w, box.h, run.text, align=align)

    def _width(self, text: str, bold: bool) -> float:
        """Measure the text in type of one point."""
        if (text, bold) not in self._widths:
            runs = _runs(text, TextDirection.LTR)
            self._widths[text, bold] = sum(self._run_width(run, bold) for run in runs)
        return self._widths[text, bold]

    def _run_width(self, run: Run, bold: bool) -> float:
        self._select_font(run, 100, bold)
        return self.get_string_width(run.text) / 100

    def _select_font(self, run: Run, size: float, bold: bool) -> None:
        if run.font is None:
            self.set_font("helvetica", "B" if bold else "", size)
        else:
            file = run.font if bold else regular(run.font)
            family = file.name.lower()
            if family not in self.fonts:
                self.add_font(family, fname=file)
            self.set_font(family, "", size)
        direction = None if run.shaping in ("off", "auto") else run.shaping
        self.set_text_shaping(run.shaping != "off", direction=direction)


def _own_words(text: str) -> Run:
    """Put a translated text in one font. If none has it all, what Helvetica lacks becomes “?”."""
    text = text.replace("\u202f", "\u00a0")  # French has a narrow space in its numbers
    return in_one_font(text) or Run(text.encode(BUILT_IN, "replace").decode(BUILT_IN))


def _is_unspaced(word: str) -> bool:
    """Whether the word is in a script without spaces, whose lines may end after any character."""
    return not word.isascii() and any(
        unicodedata.east_asian_width(each) == "W" or "\u0e00" <= each <= "\u0eff" for each in word
    )


def _unbreakable_pieces(word: str) -> list[str]:
    """Split a word into characters, each with the accents, punctuation and spaces that follow it."""
    pieces: list[str] = []
    for character in word:
        if pieces and unicodedata.category(character)[0] in "MPZ":
            pieces[-1] += character
        else:
            pieces.append(character)
    return pieces


def _runs(line: str, direction: TextDirection) -> Iterator[Run]:
    """Split a line into runs of one font and one direction, from left to right on the page."""
    if line.isascii() and direction == TextDirection.LTR:
        yield Run(line)
        return
    characters = list(with_fonts(line))
    placed = BidiParagraph(line, direction, preserve_bn_chars=True).get_reordered_characters()
    on_the_page = [(characters[each.character_index], each.embedding_level % 2 == 1) for each in placed]
    for (font, is_right_to_left), group in groupby(on_the_page, lambda each: (each[0].font, each[1])):
        text = "".join(character.text for character, _is_right_to_left in group)
        if not text:
            continue
        if font is None:  # Helvetica is not shaped, so its brackets are mirrored here
            yield Run(text.translate(_MIRRORED) if is_right_to_left else text)
        elif is_right_to_left:  # shaping takes letters in the order of reading
            yield Run(text[::-1], font, "rtl")
        else:
            yield Run(text, font, "ltr")

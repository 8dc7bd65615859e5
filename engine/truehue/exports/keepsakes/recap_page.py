"""Drawing the recap on one page, as `recap_layout` has laid it out."""

from collections.abc import Iterable, Sequence
from itertools import cycle

from truehue.exports.keepsakes.recap_layout import (
    BAND_WIDTH,
    GAP,
    HEADING_HEIGHT,
    MORE_HEIGHT,
    SectionLayout,
    WrappedTile,
    fit,
    height_of,
)
from truehue.pdf.box import Box
from truehue.pdf.canvas import FAINT, SOFT, Canvas
from truehue.results.recap import Recap
from truehue.rules.palette import BLACK, WHITE, Color, ink_on
from truehue.words import _

_MARGIN = 13
_RADIUS = 2.5
_FOOT = 6
_MOST_STRETCH = {"filled": 68, "tinted": 8, "plain": 0}  # of a row, on a page with room to spare


def draw(recap: Recap, paper: str) -> bytes:
    pdf = Canvas(paper, in_color=True)
    pdf.set_title(recap.title)
    pdf.add_page()
    page = pdf.whole.inset(_MARGIN)
    page = pdf.write_paragraph(page, pdf.wrapped(recap.about, page.w, 12), SOFT)
    page = pdf.write_paragraph(page, pdf.fitted(recap.title, page.top(17), 36, bold=True))
    page, foot = page.cut_top(page.h - _FOOT)
    layouts = fit(pdf, recap, page)
    stretch = _share_of_stretch(layouts, page.h - height_of(layouts))
    for layout in layouts:
        page = _draw_section(pdf, page, layout, stretch * _MOST_STRETCH[layout.section.look])
    if recap.awards.tiles and all(layout.section is not recap.awards for layout in layouts):
        sentence = _("And there is an award for everybody, each on a certificate of its own.")
        pdf.write_paragraph(foot.below(1), pdf.wrapped(sentence, foot.w, 10, bold=True))
    return bytes(pdf.output())


def _share_of_stretch(layouts: Sequence[SectionLayout], spare: float) -> float:
    """Return how much of `_MOST_STRETCH` the rows get, from 0 to 1, to fill the spare height."""
    most = sum(_MOST_STRETCH[layout.section.look] * len(layout.rows) for layout in layouts)
    return min(1, spare / most)


def _draw_section(pdf: Canvas, page: Box, layout: SectionLayout, stretch: float) -> Box:
    """Draw a section, and return the rest of the page."""
    heading, page = page.cut_top(HEADING_HEIGHT)
    pdf.write_paragraph(heading.below(4), pdf.wrapped(layout.section.heading, heading.w, 16, bold=True))
    for row in layout.rows:
        strip, page = page.cut_top(row.height + stretch)
        for column, tile in enumerate(row.tiles):
            box = strip.right_of(column * (layout.tile_width + GAP)).left(layout.tile_width)
            _draw_tile(pdf, box, tile, layout)
        page = page.below(layout.gap)
    if layout.left_out:
        pdf.write_paragraph(page, pdf.wrapped(layout.section.more(layout.left_out), page.w, 9.5), SOFT)
        page = page.below(MORE_HEIGHT)
    return page


def _draw_tile(pdf: Canvas, box: Box, tile: WrappedTile, layout: SectionLayout) -> None:
    colors, ink = tile.tile.colors, BLACK
    match layout.section.look:
        case "filled":
            color, words = box.cut_top(box.h - tile.text_height - 2 * layout.padding)
            if len(colors) == 1:
                ink = ink_on(colors[0].hex)
                pdf.frame(box, _RADIUS, _outline(colors[0].hex), colors[0].hex, 0.2)
            else:
                pdf.frame(box, _RADIUS, FAINT, WHITE, 0.2)
                _patches(pdf, colors, color.inset(1.2).split(len(colors) or 1, 1))
            words = words.inset(layout.padding)
        case "tinted":
            band, rest = box.cut_left(BAND_WIDTH)
            pdf.set_fill_color(_tint(colors[0].hex if len(colors) == 1 else FAINT))
            pdf.rect(box.x, box.y, box.w, box.h, "F")
            _patches(pdf, colors, band.split(1, len(colors) or 1))
            _stars(pdf, rest, tile.tile.stars, layout.padding)
            words = rest.centered(rest.w - 2 * layout.padding, tile.text_height)
        case "plain":
            words = box
    for paragraph in tile.paragraphs:
        words = pdf.write_paragraph(words, paragraph, ink)


def _patches(pdf: Canvas, colors: Sequence[Color], boxes: Iterable[Box]) -> None:
    for color, box in zip(colors, boxes, strict=False):
        pdf.pen(_outline(color.hex), 0.1)
        pdf.set_fill_color(color.hex)
        pdf.rect(box.x, box.y, box.w, box.h, "DF")


def _stars(pdf: Canvas, box: Box, colors: Sequence[Color], size: float) -> None:
    """Draw stars along the top and the bottom of the box."""
    for place, color in zip(box.split(int(box.w / (2.5 * size)), 1), cycle(colors)):
        pdf.pen(_outline(color.hex), 0.1)
        pdf.set_fill_color(color.hex)
        for y in (box.y, box.y + box.h):
            pdf.star(place.x + place.w / 2, y, 0.3 * size, 0.7 * size, 5, rotate_degrees=180, style="DF")


def _outline(hex: str) -> str:
    return FAINT if hex == WHITE else hex


def _tint(hex: str) -> str:
    channels = (255 - (255 - channel) * 0.13 for channel in bytes.fromhex(hex[1:]))
    return "#" + bytes(map(round, channels)).hex()

"""Laying the recap out so that it fits one page. Lengths are millimeters."""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil

from truehue.pdf.box import Box
from truehue.pdf.canvas import Canvas
from truehue.pdf.typesetting import Paragraph
from truehue.results.recap import Recap, RecapTile, Section, TextStyle

GAP = 2.2
HEADING_HEIGHT = 12.5  # with the air above it
MORE_HEIGHT = 5.0  # the line that says how many more there are
BAND_WIDTH = 2.6  # of color, beside a tinted tile
_TYPE_SIZES: dict[TextStyle, float] = {"headline": 24, "title": 12.5, "names": 10.5, "text": 10}
_NARROWEST = {"filled": 24, "tinted": 44, "plain": 60}
_LEAST_COLOR = 7  # above the words of a filled tile
_FEW_TIES = 6


@dataclass(frozen=True)
class _Attempt:
    """One way to try to fit the page: the scale of the type, and how much is left out."""

    scale: float
    with_awards: bool = True
    most_ties: int = _FEW_TIES
    name_characters: int = sys.maxsize


# Each gives up a little more than the one before.
_ATTEMPTS = (
    *(_Attempt(scale, most_ties=2 * _FEW_TIES) for scale in (1.3, 1.15, 1)),
    *(_Attempt(scale) for scale in (1, 0.9, 0.8, 0.7)),
    *(_Attempt(scale, with_awards=False) for scale in (1.3, 1.15, 1, 0.9, 0.8, 0.7)),
    *(_Attempt(0.7, with_awards=False, name_characters=most) for most in (2000, 1000, 500, 250, 120)),
)


@dataclass(frozen=True)
class WrappedTile:
    tile: RecapTile
    paragraphs: tuple[Paragraph, ...]

    @property
    def text_height(self) -> float:
        return sum(paragraph.height for paragraph in self.paragraphs)


@dataclass(frozen=True)
class TileRow:
    tiles: tuple[WrappedTile, ...]
    height: float


@dataclass(frozen=True)
class SectionLayout:
    """A section, or as many of its rows as there is room for. `padding` is inside each tile."""

    section: Section
    tile_width: float
    padding: float
    rows: tuple[TileRow, ...] = ()

    @property
    def left_out(self) -> int:
        return len(self.section.tiles) - sum(len(row.tiles) for row in self.rows)

    @property
    def gap(self) -> float:
        return GAP / 2 if self.section.look == "plain" else GAP

    @property
    def height(self) -> float:
        return (
            HEADING_HEIGHT
            + sum(row.height + self.gap for row in self.rows)
            + (MORE_HEIGHT if self.left_out else 0)
        )


def fit(pdf: Canvas, recap: Recap, page: Box) -> list[SectionLayout]:
    """Lay out the sections with the first attempt that fits, or else drop rows from the tallest.

    Everybody's award is there or nobody's is, so that no child looks for their own in vain.
    """
    for attempt in _ATTEMPTS:
        sections = [recap.rounds, recap.ties, recap.winners, *([recap.awards] if attempt.with_awards else [])]
        layouts = [_best_layout(pdf, section, attempt, page) for section in sections if section.tiles]
        if height_of(layouts) <= page.h:
            return layouts
    while height_of(layouts) > page.h:
        tallest = max(layouts, key=lambda layout: layout.height)
        layouts[layouts.index(tallest)] = replace(tallest, rows=tallest.rows[:-1])
    return layouts


def height_of(layouts: Sequence[SectionLayout]) -> float:
    return sum(layout.height for layout in layouts)


def _best_layout(pdf: Canvas, section: Section, attempt: _Attempt, page: Box) -> SectionLayout:
    """Lay a section out in the number of columns that reads best and takes the least height."""
    tiles = section.tiles[: attempt.most_ties] if section.look == "plain" else section.tiles
    most_columns = int(page.w / (_NARROWEST[section.look] * attempt.scale))
    row_counts = {ceil(len(tiles) / columns) for columns in range(1, most_columns + 1)}
    even_columns = {ceil(len(tiles) / rows) for rows in row_counts}  # the fewest columns for so many rows
    if section.look == "filled":  # these grow in color, not in type
        attempt = replace(attempt, scale=min(1, attempt.scale))
    layouts = [
        _layout_in_columns(pdf, section, tiles, columns, attempt, page) for columns in sorted(even_columns)
    ]

    def faults(layout: SectionLayout) -> tuple[bool, bool, float]:
        has_a_towering_row = any(row.height > page.h / 3 for row in layout.rows)
        shown = len(section.tiles) - layout.left_out
        return has_a_towering_row, _has_shrunk_type(layout, attempt), layout.height / shown

    return min(layouts, key=faults)


def _has_shrunk_type(layout: SectionLayout, attempt: _Attempt) -> bool:
    """Whether a long word had to be set much smaller than its neighbors."""
    return any(
        paragraph.size < 0.7 * _TYPE_SIZES[each.style] * attempt.scale
        for row in layout.rows
        for wrapped in row.tiles
        for each, paragraph in zip(wrapped.tile.texts, wrapped.paragraphs, strict=True)
    )


def _layout_in_columns(
    pdf: Canvas, section: Section, tiles: Sequence[RecapTile], columns: int, attempt: _Attempt, page: Box
) -> SectionLayout:
    """Lay tiles out in so many columns, and stop at the first row that is past the end of the page."""
    padding = 0 if section.look == "plain" else 2.4 * attempt.scale
    layout = SectionLayout(section, (page.w + GAP) / columns - GAP, padding)
    text_width = (
        layout.tile_width - 2 * padding - {"filled": 0, "tinted": BAND_WIDTH, "plain": GAP}[section.look]
    )
    around = 2 * padding + (_LEAST_COLOR * attempt.scale if section.look == "filled" else 0)
    for start in range(0, len(tiles), columns):
        side_by_side = tiles[start : start + columns]
        row = tuple(
            WrappedTile(tile, tuple(_paragraphs(pdf, tile, text_width, attempt))) for tile in side_by_side
        )
        layout = replace(
            layout, rows=(*layout.rows, TileRow(row, max(each.text_height for each in row) + around))
        )
        if layout.height > page.h:
            break
    return layout


def _paragraphs(pdf: Canvas, tile: RecapTile, width: float, attempt: _Attempt) -> Iterator[Paragraph]:
    for each in tile.texts:
        text = each.as_text(attempt.name_characters)
        yield pdf.wrapped(text, width, _TYPE_SIZES[each.style] * attempt.scale, bold=each.style != "text")

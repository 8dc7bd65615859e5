"""How much of a recap one page has room for, and in what size of type. Lengths are millimeters."""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil

from truehue.pdf.box import Box
from truehue.pdf.canvas import Canvas
from truehue.pdf.typesetting import Paragraph
from truehue.results.recap import Recap, Section, Tile, Voice

GAP = 2.2
HEADING = 12.5  # with the air above it
MORE = 5.0  # the line that says how many more there are
BAND = 2.6  # of color, beside a tinted tile
_TYPE: dict[Voice, float] = {"headline": 24, "title": 12.5, "names": 10.5, "text": 10}
_NARROWEST = {"filled": 24, "tinted": 44, "plain": 60}
_LEAST_COLOR = 7  # above the words of a filled tile
_FEW_TIES = 6


@dataclass(frozen=True)
class _Manner:
    scale: float
    with_awards: bool = True
    most_ties: int = _FEW_TIES
    name_characters: int = sys.maxsize


# Each gives up a little more than the one before.
_MANNERS = (
    *(_Manner(scale, most_ties=2 * _FEW_TIES) for scale in (1.3, 1.15, 1)),
    *(_Manner(scale) for scale in (1, 0.9, 0.8, 0.7)),
    *(_Manner(scale, with_awards=False) for scale in (1.3, 1.15, 1, 0.9, 0.8, 0.7)),
    *(_Manner(0.7, with_awards=False, name_characters=most) for most in (2000, 1000, 500, 250, 120)),
)


@dataclass(frozen=True)
class SetTile:
    tile: Tile
    paragraphs: tuple[Paragraph, ...]

    @property
    def text_height(self) -> float:
        return sum(paragraph.height for paragraph in self.paragraphs)


@dataclass(frozen=True)
class Row:
    tiles: tuple[SetTile, ...]
    height: float


@dataclass(frozen=True)
class Block:
    """A section, or as many of its rows as there is room for. `padding` is inside each tile."""

    section: Section
    tile_width: float
    padding: float
    rows: tuple[Row, ...] = ()

    @property
    def left_out(self) -> int:
        return len(self.section.tiles) - sum(len(row.tiles) for row in self.rows)

    @property
    def gap(self) -> float:
        return GAP / 2 if self.section.look == "plain" else GAP

    @property
    def height(self) -> float:
        return HEADING + sum(row.height + self.gap for row in self.rows) + (MORE if self.left_out else 0)


def fit(pdf: Canvas, recap: Recap, page: Box) -> list[Block]:
    """Everybody's award is there or nobody's is, so that no child looks for their own in vain."""
    for manner in _MANNERS:
        sections = [recap.rounds, recap.ties, recap.winners, *([recap.awards] if manner.with_awards else [])]
        blocks = [_lowest_block(pdf, section, manner, page) for section in sections if section.tiles]
        if height_of(blocks) <= page.h:
            return blocks
    while height_of(blocks) > page.h:
        tallest = max(blocks, key=lambda block: block.height)
        blocks[blocks.index(tallest)] = replace(tallest, rows=tallest.rows[:-1])
    return blocks


def height_of(blocks: Sequence[Block]) -> float:
    return sum(block.height for block in blocks)


def _lowest_block(pdf: Canvas, section: Section, manner: _Manner, page: Box) -> Block:
    tiles = section.tiles[: manner.most_ties] if section.look == "plain" else section.tiles
    most_columns = int(page.w / (_NARROWEST[section.look] * manner.scale))
    even_columns = {ceil(len(tiles) / ceil(len(tiles) / most)) for most in range(1, most_columns + 1)}
    if section.look == "filled":  # these grow in color, not in type
        manner = replace(manner, scale=min(1, manner.scale))
    blocks = [_block(pdf, section, tiles, columns, manner, page) for columns in sorted(even_columns)]

    def faults(block: Block) -> tuple[bool, bool, float]:
        has_a_towering_row = any(row.height > page.h / 3 for row in block.rows)
        shown = len(section.tiles) - block.left_out
        return has_a_towering_row, _has_shrunk_type(block, manner), block.height / shown

    return min(blocks, key=faults)


def _has_shrunk_type(block: Block, manner: _Manner) -> bool:
    """Whether a long word had to be set much smaller than its neighbors."""
    return any(
        paragraph.size < 0.7 * _TYPE[line.voice] * manner.scale
        for row in block.rows
        for each in row.tiles
        for line, paragraph in zip(each.tile.lines, each.paragraphs, strict=True)
    )


def _block(
    pdf: Canvas, section: Section, tiles: Sequence[Tile], columns: int, manner: _Manner, page: Box
) -> Block:
    """It ends with the first row that is past the end of the page."""
    padding = 0 if section.look == "plain" else 2.4 * manner.scale
    block = Block(section, (page.w + GAP) / columns - GAP, padding)
    text_width = block.tile_width - 2 * padding - {"filled": 0, "tinted": BAND, "plain": GAP}[section.look]
    around = 2 * padding + (_LEAST_COLOR * manner.scale if section.look == "filled" else 0)
    for start in range(0, len(tiles), columns):
        side_by_side = tiles[start : start + columns]
        row = tuple(SetTile(tile, tuple(_paragraphs(pdf, tile, text_width, manner))) for tile in side_by_side)
        block = replace(block, rows=(*block.rows, Row(row, max(each.text_height for each in row) + around)))
        if block.height > page.h:
            break
    return block


def _paragraphs(pdf: Canvas, tile: Tile, width: float, manner: _Manner) -> Iterator[Paragraph]:
    for line in tile.lines:
        text = line.said(manner.name_characters)
        yield pdf.wrapped(text, width, _TYPE[line.voice] * manner.scale, bold=line.voice != "text")

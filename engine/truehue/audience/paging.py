"""What goes on a page. Letters are counted to decide that; the browser lays the page out."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import ceil, sqrt
from typing import TypeVar

from truehue.audience.showing import Board, Card, Chart, Heading, Showing, Tile, TileRow
from truehue.charts import figure
from truehue.results.pictures import Bar, Part, Picture
from truehue.words import ngettext

Item = TypeVar("Item")

_BETWEEN = 2  # the letters' worth that a tile's edges take
_HEADING = 10  # and a group's heading
_OVERHANG = 0.25  # of a column: so much a name may borrow from its neighbors
_SHORT = 12  # a column widens for such a name
_LONGEST_LINE = 20  # a longer name wraps, and does not shrink the others
_MOST_BARS = 12
_MOST_LONG_BARS = 6
LONG_LABEL = 28


@dataclass(frozen=True)
class Space:
    """What a 4:3 wall holds in its smallest type."""

    letters: int  # across
    lines: int  # of text in tiles, down
    shape: float  # how many more columns than rows look good


WHOLE_WIDTH = Space(90, 15, 1.7)
ONE_LINE_TILES = Space(94, 12, 1)
BESIDE_A_CHART = Space(67, 19, 0.9)


@dataclass(frozen=True)
class _Row:
    group: int
    is_first: bool
    tiles: tuple[tuple[int, int], ...]  # a position among all the names, and its number of columns


@dataclass(frozen=True)
class Arrangement:
    columns: int
    letters: int
    lines: int
    pages: tuple[tuple[_Row, ...], ...]

    def page_of(self, position: int) -> int:
        return next(page for page, rows in enumerate(self.pages) if position <= rows[-1].tiles[-1][0])

    def board(
        self, page: int, ids: Sequence[int], tile_at: Callable[[int], Tile], headings: Sequence[Heading]
    ) -> Board:
        rows: list[TileRow] = []
        for row in self.pages[page]:
            has_heading = headings and (row.is_first or not rows)
            tiles = tuple((tile_at(position), span) for position, span in row.tiles)
            rows.append(TileRow(tiles, headings[row.group] if has_heading else None))
        starts = tuple(ids[page[0].tiles[0][0]] for page in self.pages)
        return Board(tuple(rows), self.columns, self.letters, self.lines, starts)


def letters(text: str) -> int:
    """A text's width in letters. A wide character, as Chinese has them, counts as two."""
    if text.isascii():
        return len(text)
    return sum(2 if unicodedata.east_asian_width(each) in "WF" else 1 for each in text)


@lru_cache(maxsize=16)
def arrange(
    groups: tuple[tuple[str, ...], ...], space: Space, *, detail: int, lines: int, headed: bool
) -> Arrangement:
    """Names run along the rows, and each group starts a row. `detail` is the letters under a name."""
    lengths = [[letters(name) + _BETWEEN for name in names] for names in groups]
    in_order = sorted(length for group in lengths for length in group)
    usual = max(detail + _BETWEEN, min(in_order[len(in_order) * 3 // 4], 16))
    width = space.letters - (_HEADING if headed else 0)
    most_columns = max(1, int(width / usual + 0.8))
    largest = max(map(len, groups))
    if headed:
        wanted = ceil(largest / ceil(largest / most_columns))
    else:
        wanted = ceil(largest / max(1, round(sqrt(largest / space.shape))))
    for columns in range(min(wanted, most_columns), most_columns + 1):
        pages = _pages(_rows(lengths, columns, width / columns), space.lines // lines)
        if len(pages) == 1:
            break
    all_lengths = [length for group in lengths for length in group]
    needed = (all_lengths[at] / span for page in pages for row in page for at, span in row.tiles)
    return Arrangement(columns, min(ceil(max(detail + _BETWEEN, *needed)), _LONGEST_LINE), lines, pages)


def _rows(lengths: Sequence[Sequence[int]], columns: int, column: float) -> list[list[_Row]]:
    """Each group's rows."""
    groups, position = [], 0
    for group, own in enumerate(lengths):
        rows: list[list[tuple[int, int]]] = [[]]
        for length in own:
            span = 1 if length <= _SHORT else min(columns, max(1, ceil(length / column - _OVERHANG)))
            if sum(taken for at, taken in rows[-1]) + span > columns:
                rows.append([])
            rows[-1].append((position, span))
            position += 1
        groups.append([_Row(group, index == 0, tuple(row)) for index, row in enumerate(rows)])
    return groups


def _pages(groups: Sequence[Sequence[_Row]], most_rows: int) -> tuple[tuple[_Row, ...], ...]:
    """Put the rows on pages. A group stays on one page if it can."""
    pages: list[list[_Row]] = [[]]
    for rows in groups:
        if pages[-1] and len(pages[-1]) + len(rows) > most_rows:
            pages.append([])
        for index, part in enumerate(evenly(rows, most_rows)):
            if index:
                pages.append([])
            pages[-1].extend(part)
    return tuple(map(tuple, pages))


def evenly(items: Sequence[Item], most: int) -> list[tuple[Item, ...]]:
    """The items over as few pages as hold them."""
    pages = max(1, ceil(len(items) / most))
    per_page = max(1, ceil(len(items) / pages))
    return [tuple(items[start : start + per_page]) for start in range(0, max(1, len(items)), per_page)]


def most_cards(cards: Sequence[Card]) -> int:
    longest = max(letters(f"{card.label}{card.title}{card.text}") for card in cards)
    return 12 if longest <= 86 else 9 if longest <= 125 else 6 if longest <= 200 else 4


def paged(pages: Sequence[Item], page: int, show: Callable[[Item], Showing]) -> Showing:
    page = min(page, len(pages) - 1)
    return replace(show(pages[page]), page=page, pages=len(pages))


def _most_bars(picture: Picture) -> int:
    longest = max((max(letters(bar.label), letters(bar.note)) for bar in picture.bars), default=0)
    return _MOST_LONG_BARS if longest > LONG_LABEL else _MOST_BARS


def charted(showing: Showing, page: int) -> Showing:
    """A screen whose body is a chart, with as many pages as its bars need."""
    assert isinstance(showing.body, Chart)
    picture = showing.body.picture
    return paged(
        figure.pages(picture, _most_bars(picture)), page, lambda part: replace(showing, body=Chart(part))
    )


def on_one_page(picture: Picture, *, sums_up: bool = True) -> Picture:
    """Cut a chart to one page. A last bar counts the rest, and may say what they add up to."""
    most = _most_bars(picture)
    if len(picture.bars) <= most:
        return picture
    rest = picture.bars[most - 1 :]
    total = round(sum(part.value for bar in rest for part in bar.parts))
    label = ngettext("{count} more", "{count} more", len(rest))
    note = ngettext("{count} in all", "{count} in all", total) if sums_up else ""
    return replace(picture, bars=(*picture.bars[: most - 1], Bar(label, (Part(0),), note)))

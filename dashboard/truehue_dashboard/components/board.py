"""A board of tiles, one for each player. It lies in the same place for entry and for the reveal."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby

from truehue.charts.base import Area
from truehue_dashboard.components.board_layout import Layout, Needs, lay_out
from truehue_dashboard.components.markup import Child, Html, button, rem, tag
from truehue_dashboard.components.slide import GAP

_NARROWEST_SIDE = 264


@dataclass(frozen=True)
class Tile:
    name: str
    look: str = "open"  # or face, white, down, away
    detail: Child = None
    badge: Child = None
    paint: str = ""
    click: tuple[str, object] | None = None
    current: bool = False
    repeats: bool = False  # a double click is meant as two


@dataclass(frozen=True)
class Header:
    status: str = ""
    click: tuple[str, object] | None = None


def beside_something(needs: Needs, area: Area) -> tuple[Layout, Area]:
    """A board's layout, and the room that is left at its right."""
    layout = lay_out(needs, round(area.width * 0.62), area.width - GAP - _NARROWEST_SIDE, area.height)
    return layout, Area(area.width - GAP - layout.width, area.height)


def _cell(selector: str, click: tuple[str, object] | None, *children: Child, **attributes: object) -> Html:
    return (
        button(selector, *click, *children, **attributes)
        if click
        else tag(f"div{selector}", *children, **attributes)
    )


def board(
    needs: Needs, layout: Layout, page: int, tile_at: Callable[[int], Tile], headers: Sequence[Header]
) -> Html:
    columns = layout.pages[page]
    first, last = columns[0].tiles.start, columns[-1].tiles.stop
    cells = []
    for group, members in groupby(enumerate(columns, 1), key=lambda numbered: numbered[1].group):
        numbered = list(members)
        if layout.header_height:
            label, status = tag("bdi", needs.groups[group][0]), tag("span", headers[group].status)
            place = f"grid-area:1/{numbered[0][0]}/auto/span {len(numbered)}"
            cells.append(_cell(".group", headers[group].click, label, status, style=place))
        for number, column in numbered:
            rows = accumulate(column.spans, initial=2 if layout.header_height else 1)
            for index, row, span in zip(column.tiles, rows, column.spans, strict=False):
                tile, order = tile_at(index), (index - first) / (last - first)
                cells.append(
                    _cell(
                        f".tile.{tile.look}{'.roomy' if layout.roomy else ''}",
                        tile.click,
                        tag("span.name", tile.name, dir="auto"),
                        tag("span.detail", tile.detail or tag("span"), tile.badge),
                        style=f"grid-area:{row}/{number}/span {span};--order:{order:.2f};{tile.paint}",
                        aria_current="true" if tile.current else None,
                        data_repeats="" if tile.repeats else None,
                    )
                )
    header = f"{rem(layout.header_height)} " if layout.header_height else ""
    tracks = " ".join(f"minmax({rem(column.width)},1fr)" for column in columns)
    style = (
        f"width:{rem(min(layout.width, max(sum(c.width + 5 for c in columns), len(columns) * 420)))};"
        f"grid-template:{header}repeat({layout.rows},{rem(layout.tile_height)})/{tracks};"
        f"--name:{rem(layout.size)};--detail:{rem(layout.detail_size)}"
    )
    return tag("div.board", cells, style=style)

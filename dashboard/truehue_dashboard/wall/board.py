"""A board of tiles, one for each player."""

from markupsafe import Markup

from truehue.audience.showing import Board, Heading, Tile
from truehue.words import _
from truehue_dashboard.components.markup import Child, button, flag, painted, tag
from truehue_dashboard.wall.clicks import Clicks


def draw(board: Board, clicks: Clicks) -> Markup:
    is_headed = board.rows[0].heading is not None
    cells = []
    for number, row in enumerate(board.rows, 1):
        if row.heading:
            cells.append(_heading(row.heading, number, clicks))
        column = 2 if is_headed else 1
        for tile, span in row.tiles:
            cells.append(_tile(tile, f"grid-area:{number}/{column}/auto/span {span};", span > 1, clicks))
            column += span
    style = (
        f"--columns:{board.columns};--rows:{len(board.rows)};--letters:{board.letters};--lines:{board.lines}"
    )
    return tag("div.board-space", tag("div.board.headed" if is_headed else "div.board", cells, style=style))


def _heading(heading: Heading, row: int, clicks: Clicks) -> Markup:
    words = tag("bdi", heading.label), tag("span.status", heading.status)
    return button(".group", clicks.group(heading.group), words, style=f"grid-area:{row}/1")


def _tile(tile: Tile, place: str, is_long: bool, clicks: Clicks) -> Markup:
    is_painted = len(tile.colors) == 1
    look = "face" if is_painted else tile.look
    return button(
        f".tile.{look}.long" if is_long else f".tile.{look}",
        clicks.tile(tile.id),
        tag("span.name", tile.name, dir="auto"),
        tag("span.detail", _cards(tile), _corner(tile)),
        style=place + (painted(tile.colors[0].hex) if is_painted else ""),
        aria_current=flag(tile.id == clicks.current_tile),
        data_repeats="" if clicks.tiles_repeat else None,
    )


def _cards(tile: Tile) -> Markup:
    if len(tile.colors) > 1:
        return tag(
            "span.pair", (tag("span.chip", color.name, style=painted(color.hex)) for color in tile.colors)
        )
    return tag("span", tile.colors[0].name if tile.colors else tile.text)


def _corner(tile: Tile) -> Child:
    if tile.is_faulty:
        return tag("span.badge.fault", "!", role="img", aria_label=_("breaks a rule"))
    if tile.badge:
        return tag("span.badge", tile.badge)
    if isinstance(tile.seat, str):
        return tag("span.seat.small", tile.seat) if tile.seat else None
    return tag("span.seat.chip.small", tile.seat.key, title=tile.seat.name, style=painted(tile.seat.hex))

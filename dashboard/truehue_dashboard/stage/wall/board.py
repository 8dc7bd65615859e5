"""A board of tiles, one for each player."""

from functools import lru_cache

from markupsafe import Markup

from truehue.audience.showing import Board, Heading, Tile
from truehue.words import _, language
from truehue_dashboard.control.commands import Command
from truehue_dashboard.stage.html import Child, button, flag, painted, tag
from truehue_dashboard.stage.wall.clicks import Clicks

_LONG_NAME = 18  # letters, past which a word may be broken


def draw(board: Board, clicks: Clicks) -> Markup:
    is_headed = board.rows[0].heading is not None
    cells = []
    for number, row in enumerate(board.rows, 1):
        if row.heading:
            cells.append(_heading(row.heading, number, clicks))
        column = 2 if is_headed else 1
        for tile, span in row.tiles:
            is_current = tile.id == clicks.current_tile
            cells.append(_tile(tile, (number, column, span), clicks.tile(tile.id), is_current, language()))
            column += span
    style = (
        f"--columns:{board.columns};--rows:{len(board.rows)};--letters:{board.letters};--lines:{board.lines}"
    )
    return tag("div.board-space", tag("div.board.headed" if is_headed else "div.board", cells), style=style)


def _heading(heading: Heading, row: int, clicks: Clicks) -> Markup:
    words = tag("bdi", heading.label), tag("span.status", heading.status)
    classes, paint = (".group.team", painted(heading.color.hex)) if heading.color else (".group", "")
    return button(classes, clicks.group(heading.group), words, style=f"grid-area:{row}/1;{paint}")


@lru_cache(maxsize=512)  # a key changes two tiles of a board
def _tile(
    tile: Tile,
    cell: tuple[int, int, int],
    click: Command | None,
    is_current: bool,
    _language: str,
) -> Markup:
    row, column, span = cell
    is_painted = len(tile.colors) == 1
    look = "face" if is_painted else tile.look
    paint = painted(tile.colors[0].hex) if is_painted else ""
    return button(
        ".".join(
            [
                "",
                "tile",
                look,
                "long" if span > 1 or len(tile.name) > _LONG_NAME else "",
                "muted" if tile.is_muted else "",
            ]
        ),
        click,
        tag("span.name", tile.name, dir="auto"),
        tag("span.detail", _cards(tile), _corner(tile)),
        style=f"grid-area:{row}/{column}/auto/span {span};{paint}",
        aria_current=flag(is_current),
        data_at=tile.at,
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

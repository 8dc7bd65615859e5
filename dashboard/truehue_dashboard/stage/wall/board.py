"""A board of tiles, one for each player."""

from functools import lru_cache

from markupsafe import Markup

from truehue.audience.showing import Board, Heading, Tile
from truehue.words import _, language
from truehue_dashboard.control.commands import Command, Mark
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
            cell, click = (number, column, span), clicks.tile(tile.id)
            if tile.marks:
                cells.append(_switches(tile, cell, clicks, is_current=is_current))
            else:
                cells.append(_tile(tile, cell, click, is_current, language()))
            column += span
    style = (
        f"--columns:{board.columns};--rows:{len(board.rows)};--letters:{board.letters};--lines:{board.lines}"
    )
    headed, inline = "headed" if is_headed else "", "inline" if board.lines == 1 else ""
    return tag("div.board-space", tag(f"div.board.{headed}.{inline}", cells), style=style)


def _heading(heading: Heading, row: int, clicks: Clicks) -> Markup:
    words = tag("bdi", heading.label), tag("span.status", heading.status)
    style = f"grid-area:{row}/1;{painted(heading.color.hex)}"
    return button(".group", clicks.group(heading.group), words, style=style)


def _switches(tile: Tile, cell: tuple[int, int, int], clicks: Clicks, *, is_current: bool) -> Markup:
    """Draw a tile with a switch for the star, and one for a right guess."""
    row, column, span = cell
    marks: tuple[tuple[Mark, str, str], ...] = (
        ("star", "★", _("{name} is the star", name=tile.name)),
        ("right", "✓", _("{name} guessed right", name=tile.name)),
    )
    switches = []
    for (mark, sign, label), is_on in zip(marks, tile.marks or (), strict=True):
        classes, click = ".switch.on" if is_on else ".switch", clicks.switch(mark, tile.id)
        if click:
            switches.append(
                button(classes, click, aria_label=label, aria_pressed=str(is_on).lower(), data_sign=sign)
            )
        else:
            told = {"role": "img", "aria_label": label} if is_on else {}
            switches.append(button(classes, None, data_sign=sign, **told))
    return tag(
        "div.tile.up.marked.long" if span > 1 else "div.tile.up.marked",
        button(".name", clicks.tile(tile.id), tile.name, dir="auto"),
        switches,
        style=f"grid-area:{row}/{column}/auto/span {span}",
        aria_current=flag(is_current),
    )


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

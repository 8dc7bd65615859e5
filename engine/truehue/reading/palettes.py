"""A palette as a sheet: name, hex and, if wanted, key."""

import re

from truehue import limits
from truehue.reading.columns.header import Sheet, find_header
from truehue.reading.formats.delimited import csv_bytes
from truehue.reading.grid import Grid, Row, Source, read_grid
from truehue.rules.palette import Color, Palette, make_color, make_palette
from truehue.words import _


def read_palette(source: Source) -> tuple[Palette, list[str]]:
    grid = read_grid(source, _sheet)
    if not (sheet := _sheet(grid)):
        raise grid.fault(_("No column has the colors' hex values. Head the columns “name” and “hex”."))
    names = sheet.column("name") if sheet.columns("name") else sheet.column("color")
    values, keys = sheet.column("hex"), sheet.column("key")
    if names is None and sheet.rows:
        raise grid.fault(_("No column has the colors' names. Head one “name”, and fill it in."), sheet.header)
    rows = [row for row in sheet.rows if row[names] or row[values]]
    with grid.at():
        limits.check_colors(len(rows))
    colors: list[Color] = []
    for row in rows:
        with grid.at(row):
            colors.append(make_color(row[names], row[values][:20], row[keys][:20]))
            if len(colors) > 1:
                make_palette(colors)  # so that a clash is refused at its row
    with grid.at():
        return make_palette(colors), grid.notes


def write_palette(palette: Palette) -> bytes:
    return csv_bytes([("name", "hex", "key"), *((color.name, color.hex, color.key) for color in palette)])


def _sheet(grid: Grid) -> Sheet | None:
    """Without a header, the first row may still show which column is which."""
    if (sheet := find_header(grid, ["hex"])) or not grid.rows:
        return sheet
    cells = grid.rows[0].cells
    values = [column for column, cell in cells.items() if re.fullmatch("#[0-9A-Fa-f]{3,6}", cell)]
    others = [column for column in cells if column not in values]
    if len(values) != 1 or not others:
        return None
    headings = {values[0]: "hex"} | dict(zip(others, ("name", "key"), strict=False))
    return Sheet(grid, Row(1, headings), grid.rows)

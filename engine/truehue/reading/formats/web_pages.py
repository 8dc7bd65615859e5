"""The tables of a web page, which school systems often call .xls."""

import re
from itertools import groupby
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode

from truehue.errors import InputError
from truehue.reading.formats.tabs import MOST_CELLS, MOST_COLUMNS, Cells, Merge, Tab, too_much
from truehue.words import _, number

_MOST_TAGS = 300_000  # the largest game with one player a row has 205,000
_MOST_NESTED = 10_000  # the parser's time grows with the square of this
_NESTING = re.compile(r"<(/?)(?!t[dhr]\b|br\b|p\b|img\b|input\b|col\b)[a-z]", re.IGNORECASE)
_BEFORE_A_BREAK = re.compile(r"(?=</?(?:br|p|div|li)\b)", re.IGNORECASE)
_NOT_SHOWN = re.compile(r"display\s*:\s*none|visibility\s*:\s*collapse", re.IGNORECASE)


class _Table(NamedTuple):
    rows: list[Cells]
    merges: list[Merge]
    hidden: list[int]
    height: int
    width: int


def read_web_page(text: str) -> list[Tab]:
    _check(text)
    page = LexborHTMLParser(_BEFORE_A_BREAK.sub(" ", text))
    hiding = {name for style in page.css("style") for name in _hiding_classes(style.text())}
    page.strip_tags(["script", "style"])
    tables: list[_Table] = []
    for table in reversed(page.css("table")):  # an inner table goes first, and so is no part of its cell
        if not _is_hidden(table, hiding) and (read := _read_table(table, hiding)).rows:
            tables.append(read)
        table.decompose()
    if not tables:
        raise InputError(
            _(
                "This is a web page or XML with no table in it. "
                "Open it in its own program, and save it as .xlsx or CSV."
            )
        )
    return _joined(tables[::-1])


def _check(text: str) -> None:
    """Refuse a page that is too large to parse, or that ends inside a table."""
    if text.count("<") > _MOST_TAGS:
        raise InputError(
            _(
                "A web page can have at most {most} tags. Open it in a spreadsheet, and save it as .xlsx.",
                most=number(_MOST_TAGS),
            )
        )
    if sum(-1 if closes else 1 for closes in _NESTING.findall(text)) > _MOST_NESTED:
        raise too_much()
    lower = text.lower()
    if lower.rfind("<table") > max(lower.rfind(end) for end in ("</table", "</body", "</html")):
        raise InputError(_("This web page is cut short. Download it again."))


def _read_table(table: LexborNode, hiding: set[str]) -> _Table:
    rows: list[Cells] = []
    merges, hidden = [], []
    taken_until: dict[int, int] = {}  # the last row of a span, by column
    row = width = spanned = 0
    for row, line in enumerate(table.css("tr"), 1):
        cells, column = {}, 0
        for cell in (node for node in line.iter() if node.tag in ("td", "th")):
            while taken_until.get(column, 0) >= row:
                column += 1
            down, across = _span(cell, "rowspan"), _span(cell, "colspan")
            spanned += down * across
            if spanned > MOST_CELLS or column + across > MOST_COLUMNS:
                raise too_much()
            if text := cell.text().strip():
                cells[column] = text
            if down * across > 1:
                merges.append(Merge(row, column, row + down - 1, column + across - 1))
                taken_until |= dict.fromkeys(range(column, column + across), row + down - 1)
            column += across
        width = max(width, column)
        if cells:
            rows.append((row, cells))
        if _is_hidden(line, hiding) or (line.parent and _is_hidden(line.parent, hiding)):
            hidden.append(row)
    return _Table(rows, merges, hidden, row, width)


def _span(cell: LexborNode, attribute: str) -> int:
    digits = re.match(r"\s*([0-9]{1,9})", cell.attributes.get(attribute) or "")
    return max(1, int(digits[1])) if digits else 1


def _is_hidden(node: LexborNode, hiding: set[str]) -> bool:
    classes, style = node.attributes.get("class") or "", node.attributes.get("style") or ""
    return "hidden" in node.attributes or bool(
        hiding.intersection(classes.split()) or _NOT_SHOWN.search(style)
    )


def _hiding_classes(style: str) -> list[str]:
    """The classes that a plain rule hides. What follows an @media may be for paper or for a phone."""
    classes = []
    for rule in style.partition("@media")[0].split("}"):
        selectors, _brace, declarations = rule.rpartition("{")
        if _NOT_SHOWN.search(declarations):
            plain = (re.fullmatch(r"(?:tr)?\.([\w-]+)", each.strip()) for each in selectors.split(","))
            classes += [found[1] for found in plain if found]
    return classes


def _joined(tables: list[_Table]) -> list[Tab]:
    """Make one sheet of neighbors of one width, since a long list is often cut into a table for each page."""
    tabs: list[Tab] = []
    for _width, neighbors in groupby(tables, key=lambda table: table.width):
        rows: list[Cells] = []
        tab, above = Tab(str(len(tabs) + 1), rows), 0
        for table in neighbors:
            rows += [(above + row, cells) for row, cells in table.rows]
            tab.hidden += [range(above + row, above + row + 1) for row in table.hidden]
            for top, left, bottom, right in table.merges:
                tab.merges.append(Merge(above + top, left, above + min(bottom, table.height), right))
            above += table.height
        tabs.append(tab)
    return tabs

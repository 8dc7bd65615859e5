"""The tables of a web page, which school systems often call .xls."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser
from itertools import groupby

from truehue import limits
from truehue.errors import InputError
from truehue.reading.formats.tabs import MOST_CELLS, MOST_COLUMNS, Cells, Merge, Tab, too_much
from truehue.words import _, number

_MOST_TAGS = 300_000  # the parser is slow, and the largest game with one player a row has 205,000
_CHUNK = 32_768
_LONGEST_TAG = 32_768  # the parser takes hundreds of times a tag's length in memory
_EMBEDDED_FILE = re.compile(r"(?<![\w+/])([\w+/]{1000})[\w+/]+", re.ASCII)  # such as a logo, in base64
_BREAKS = {"br", "p", "div", "li"}
_SECTIONS = {"thead", "tbody", "tfoot"}
_NOT_SHOWN = re.compile(r"display\s*:\s*none|visibility\s*:\s*collapse", re.IGNORECASE)


def read_web_page(text: str) -> list[Tab]:
    if text.count("<") > _MOST_TAGS:
        raise InputError(
            _(
                "A web page can have at most {most} tags. Open it in a spreadsheet, and save it as .xlsx.",
                most=number(_MOST_TAGS),
            )
        )
    text = _EMBEDDED_FILE.sub(r"\1", text)
    page = _Page()
    # The parser is never closed: that can take minutes on a tag that does not end.
    for start in range(0, len(text), _CHUNK):
        page.feed(text[start : start + _CHUNK])
        is_in_a_tag = page.cdata_elem is None and re.match("<[A-Za-z]", page.rawdata)
        if len(page.rawdata) > (_LONGEST_TAG if is_in_a_tag else limits.MEGABYTE):
            raise too_much()
    if page.open_tables:
        raise InputError(_("This web page is cut short. Download it again."))
    if not (tables := [table for table in page.tables if table.rows and not table.is_hidden]):
        raise InputError(
            _(
                "This is a web page or XML with no table in it. "
                "Open it in its own program, and save it as .xlsx or CSV."
            )
        )
    return _joined(tables)


@dataclass
class _Table:
    is_hidden: bool
    rows: list[Cells] = field(default_factory=list)
    merges: list[Merge] = field(default_factory=list)
    hidden: list[int] = field(default_factory=list)
    width: int = 0
    row: int = 0
    column: int | None = None  # the next one, or None between rows
    is_section_hidden: bool = False
    taken_until: dict[int, int] = field(default_factory=dict)  # the last row of a span, by column
    cell: tuple[int, list[str]] | None = None  # the open cell's column, and its pieces of text

    def begin_row(self, is_hidden: bool) -> None:
        self.end_cell()
        self.row, self.column = self.row + 1, 0
        if is_hidden or self.is_section_hidden:
            self.hidden.append(self.row)

    def begin_cell(self, down: int, across: int) -> None:
        self.end_cell()
        if self.column is None:
            self.begin_row(is_hidden=False)
        left = self.column or 0
        while self.taken_until.get(left, 0) >= self.row:
            left += 1
        self.cell, self.column = (left, []), left + across
        self.width = max(self.width, self.column)
        if down > 1 or across > 1:
            self.merges.append(Merge(self.row, left, self.row + down - 1, left + across - 1))
        if down > 1:
            self.taken_until |= dict.fromkeys(range(left, left + across), self.row + down - 1)

    def end_cell(self) -> None:
        if self.cell and (text := "".join(self.cell[1]).strip()):
            if not self.rows or self.rows[-1][0] != self.row:
                self.rows.append((self.row, {}))
            self.rows[-1][1][self.cell[0]] = text
        self.cell = None


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.tables: list[_Table] = []
        self.open_tables: list[_Table] = []
        self._hiding_classes: set[str] = set()
        self._spanned = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: value or "" for name, value in attrs}
        if tag == "table":
            self.tables.append(_Table(self._hides(attributes)))
            self.open_tables.append(self.tables[-1])
        if not self.open_tables:
            return
        table = self.open_tables[-1]
        if tag in ("td", "th"):
            down, across = _span(attributes.get("rowspan")), _span(attributes.get("colspan"))
            self._spanned += down * across
            if self._spanned > MOST_CELLS or max(across, table.width) > MOST_COLUMNS:
                raise too_much()
            table.begin_cell(down, across)
        elif tag == "tr":
            table.begin_row(self._hides(attributes))
        elif tag in _SECTIONS:
            table.is_section_hidden = self._hides(attributes)
        elif tag in _BREAKS:
            self.handle_data(" ")

    def handle_endtag(self, tag: str) -> None:
        if not self.open_tables:
            return
        table = self.open_tables[-1]
        if tag in ("td", "th"):
            table.end_cell()
        elif tag == "tr":
            table.end_cell()
            table.column = None
        elif tag in _SECTIONS:
            table.is_section_hidden = False
        elif tag in _BREAKS:
            self.handle_data(" ")
        elif tag == "table":
            self.open_tables.pop().end_cell()
        elif tag in ("body", "html"):
            while self.open_tables:
                self.open_tables.pop().end_cell()

    def handle_data(self, data: str) -> None:
        if self.cdata_elem == "style":
            self._hiding_classes.update(_hiding_classes(data))
        elif self.cdata_elem is None and self.open_tables and (cell := self.open_tables[-1].cell):
            cell[1].append(data)

    def _hides(self, attributes: dict[str, str]) -> bool:
        by_class = not self._hiding_classes.isdisjoint(attributes.get("class", "").split())
        return by_class or "hidden" in attributes or bool(_NOT_SHOWN.search(attributes.get("style", "")))


def _span(written: str | None) -> int:
    digits = re.match(r"\s*([0-9]{1,9})", written or "")
    return max(1, int(digits[1])) if digits else 1


def _hiding_classes(style: str) -> list[str]:
    """Only plain rules count. What follows an @media may be for paper or for a phone."""
    classes = []
    for rule in style.partition("@media")[0].split("}"):
        selectors, _brace, declarations = rule.rpartition("{")
        if _NOT_SHOWN.search(declarations):
            plain = (re.fullmatch(r"(?:tr)?\.([\w-]+)", each.strip()) for each in selectors.split(","))
            classes += [found[1] for found in plain if found]
    return classes


def _joined(tables: list[_Table]) -> list[Tab]:
    """A long list is often cut into a table for each page, so neighbors of one width make one sheet."""
    tabs: list[Tab] = []
    for _width, neighbors in groupby(tables, key=lambda table: table.width):
        rows: list[Cells] = []
        tab, above = Tab(str(len(tabs) + 1), rows), 0
        for table in neighbors:
            rows += [(above + row, cells) for row, cells in table.rows]
            tab.hidden += [range(above + row, above + row + 1) for row in table.hidden]
            for top, left, bottom, right in table.merges:
                tab.merges.append(Merge(above + top, left, above + min(bottom, table.row), right))
            above += table.row
        tabs.append(tab)
    return tabs

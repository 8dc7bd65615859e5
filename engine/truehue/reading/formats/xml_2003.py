"""A workbook in Excel's XML of 2003, which school systems often call .xls."""

from contextlib import suppress
from io import BytesIO

from truehue.reading.formats.markup import XmlReader
from truehue.reading.formats.tabs import Cells, Merge, Tab

_TEXT_STYLES = {"B", "Font", "I", "S", "Span", "Sub", "Sup", "U"}


def read_xml_2003(data: bytes) -> list[Tab]:
    tabs: list[Tab] = []
    tab, is_visible = Tab(), True
    rows: list[Cells] = []
    cells: dict[int, str] = {}
    spans: list[tuple[int, int, int]] = []  # of this row's merged cells: left, right, and rows below
    values: list[str] = []  # the cell's own, and its comment's
    pieces: list[str] = []
    row = column = 0
    for tag, prefixed, text in XmlReader().elements(BytesIO(data.lstrip()), is_prose=True):
        attributes = {key.rpartition(":")[2]: value for key, value in prefixed.items()}
        pieces.append(text)
        if tag == "Data":
            values.append(_value(attributes.get("Type"), "".join(pieces).strip()))
        elif tag == "Comment":
            del values[-1:]
        elif tag == "Cell":
            column = int(attributes.get("Index", column + 1))
            across, down = int(attributes.get("MergeAcross", 0)), int(attributes.get("MergeDown", 0))
            if values:
                cells[column - 1] = values[0]
            if across or down:
                spans.append((column - 1, column - 1 + across, down))
            column, values = column + across, []
        elif tag == "Row":
            row = int(attributes.get("Index", row + 1))
            last = row + int(attributes.get("Span", 0))
            rows.append((row, cells))
            tab.merges += [Merge(row, left, row + down, right) for left, right, down in spans]
            if attributes.get("Hidden") == "1":
                tab.hidden.append(range(row, last + 1))
            row, column, cells, spans = last, 0, {}, []
        elif tag == "Visible":
            is_visible = "Hidden" not in text
        elif tag == "Worksheet":
            if is_visible:
                tabs.append(Tab(attributes.get("Name", ""), rows, tab.merges, tab.hidden))
            tab, is_visible, rows, row = Tab(), True, [], 0
        if tag not in _TEXT_STYLES:
            pieces = []
    return tabs


def _value(kind: str | None, text: str) -> str:
    if kind == "Boolean":
        return "TRUE" if text == "1" else "FALSE"
    if kind == "DateTime":  # a time alone is written on the last day of 1899
        moment = text.removesuffix(".000").replace("T", " ")
        return moment.removeprefix("1899-12-31 ").removesuffix(" 00:00:00")
    if kind == "Number":
        with suppress(ValueError):
            return f"{float(text):.15g}"
    return text

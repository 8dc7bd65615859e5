"""The same sheets, written in each kind of workbook."""

from dataclasses import dataclass
from datetime import date, datetime, time
from html import escape
from io import BytesIO

import openpyxl
import xlwt
from openpyxl.utils import range_boundaries

from tests.reading.files import saved, zipped

DATE_FORMATS = {date: "yyyy-mm-dd", datetime: "yyyy-mm-dd hh:mm", time: "hh:mm"}


@dataclass
class Sheet:
    rows: list
    merges: tuple = ()  # such as "A2:A3"
    hidden: tuple = ()  # rows, from 1
    is_visible: bool = True

    def ranges(self):
        """Each merge's top, bottom, left and right, from 0."""
        for left, top, right, bottom in map(range_boundaries, self.merges):
            yield top - 1, bottom - 1, left - 1, right - 1

    def spanned(self, row):
        """Each cell of a row, with how many rows and columns it spans: none if it is covered."""
        for column, value in enumerate(self.rows[row]):
            span = (1, 1)
            for top, bottom, left, right in self.ranges():
                if top <= row <= bottom and left <= column <= right:
                    span = (bottom - top + 1, right - left + 1) if (row, column) == (top, left) else (0, 0)
            yield column, value, *span


def xlsx(*sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for index, sheet in enumerate(sheets):
        written = book.create_sheet(f"S{index}")
        written.sheet_state = "visible" if sheet.is_visible else "hidden"
        for row in sheet.rows:
            written.append(row)
        for merge in sheet.merges:
            written.merged_cells.add(merge)
        for row in sheet.hidden:
            written.row_dimensions[row].hidden = True
    return saved(book)


def xls(*sheets):
    book = xlwt.Workbook()
    for index, sheet in enumerate(sheets):
        written = book.add_sheet(f"S{index}")
        written.visibility = int(not sheet.is_visible)
        for row, values in enumerate(sheet.rows):
            for column, value in enumerate(values):
                if value == "#N/A":
                    written.row(row).set_cell_error(column, 42)
                elif value != "":
                    style = xlwt.easyxf(num_format_str=DATE_FORMATS.get(type(value), "General"))
                    written.write(row, column, value, style)
        written.merged_ranges.extend(sheet.ranges())
        for row in sheet.hidden:
            written.row(row - 1).hidden = True
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def raw_ods(tables, manifest=""):
    hiding = '<style:table-properties table:display="false"/>'
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": f"<manifest:manifest>{manifest}</manifest:manifest>",
            "content.xml": (
                '<office:document-content><office:automatic-styles><style:style style:name="hidden" '
                f'style:family="table">{hiding}</style:style></office:automatic-styles><office:body>'
                f"<office:spreadsheet>{tables}</office:spreadsheet></office:body></office:document-content>"
            ),
        }
    )


def ods_cell(value, down=1, across=1, repeats=1):
    if not down:
        return "<table:covered-table-cell/>"
    match value:
        case "":
            kind = ""
        case bool():
            kind = f'office:value-type="boolean" office:boolean-value="{str(value).lower()}"'
        case int() | float():
            kind = f'office:value-type="float" office:value="{value}"'
        case date():
            kind = f'office:value-type="date" office:date-value="{value.isoformat()}"'
        case time():
            kind = f'office:value-type="time" office:time-value="{value:PT%HH%MM%SS}"'
        case "#N/A":
            kind = 'office:value-type="string" office:string-value="" calcext:value-type="error"'
        case _:
            kind = 'office:value-type="string"'
    return (
        f'<table:table-cell {kind} table:number-rows-spanned="{down}" table:number-columns-spanned="{across}"'
        f' table:number-columns-repeated="{repeats}">'
        + (f"<text:p>{escape(str(value))}</text:p>" if kind else "")
        + "</table:table-cell>"
    )


def ods_row(cells, repeats=1, visibility="visible"):
    attributes = f'table:number-rows-repeated="{repeats}" table:visibility="{visibility}"'
    return f"<table:table-row {attributes}>{cells}</table:table-row>"


def ods_table(rows, title="A", style="shown"):
    return f'<table:table table:name="{title}" table:style-name="{style}">{rows}</table:table>'


def ods(*sheets):
    tables = ""
    for index, sheet in enumerate(sheets):
        rows = ""
        for row in range(len(sheet.rows)):
            cells = "".join(ods_cell(*cell) for _column, *cell in sheet.spanned(row))
            rows += ods_row(cells, visibility="filter" if row + 1 in sheet.hidden else "visible")
        # LibreOffice writes out the empty rest of a sheet.
        rows += ods_row(ods_cell("", repeats=16_384), 1_048_000, "collapse")
        tables += ods_table(rows, f"S{index}", "shown" if sheet.is_visible else "hidden")
    return raw_ods(tables)


def web_page(*sheets):
    page = "<html><body>"
    for sheet in sheets:
        page += "<table>" if sheet.is_visible else "<table hidden>"
        for row in range(len(sheet.rows)):
            page += '<tr style="DISPLAY: none">' if row + 1 in sheet.hidden else "<tr>"
            for _column, value, down, across in sheet.spanned(row):
                page += f"<td rowspan={down} colspan={across}>{escape(str(value))}</td>" if down else ""
        page += "</table>"
    return page.encode()


def _xml_data(value):
    match value:
        case bool():
            return f'<Data ss:Type="Boolean">{value:d}</Data>'
        case int() | float():
            return f'<Data ss:Type="Number">{value}</Data>'
        case date():
            return f'<Data ss:Type="DateTime">{value:%Y-%m-%dT%H:%M:%S}.000</Data>'
        case time():
            return f'<Data ss:Type="DateTime">1899-12-31T{value}.000</Data>'
    return f'<Data ss:Type="String">{escape(value)}</Data>'


def xml_2003(*sheets):
    text = '<?xml version="1.0"?>\n<Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet">'
    for index, sheet in enumerate(sheets):
        text += f'<Worksheet ss:Name="S{index}"><Table>'
        for row in range(len(sheet.rows)):
            text += f'<Row ss:Hidden="{row + 1 in sheet.hidden:d}">'
            for column, value, down, across in sheet.spanned(row):
                place = f'ss:Index="{column + 1}" ss:MergeDown="{down - 1}" ss:MergeAcross="{across - 1}"'
                text += f"<Cell {place}>{_xml_data(value)}</Cell>" if down else ""
            text += "</Row>"
        options = "" if sheet.is_visible else "<Visible>SheetHidden</Visible>"
        text += f"</Table><WorksheetOptions>{options}</WorksheetOptions></Worksheet>"
    return f"{text}</Workbook>".encode()


WRITERS = {writer.__name__: writer for writer in (xlsx, xls, ods, web_page, xml_2003)}

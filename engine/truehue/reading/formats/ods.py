"""An .ods workbook. Its size, merged cells and hidden rows are surveyed before calamine reads its cells."""

import shutil
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from truehue import limits
from truehue.reading.formats.calamine import check_area, with_cells
from truehue.reading.formats.markup import XmlReader
from truehue.reading.formats.tabs import MOST_CELLS, MOST_ROWS, Cells, Merge, Tab, locked, too_much

_KIND = b"application/vnd.oasis.opendocument.spreadsheet"
_MANIFEST = "META-INF/manifest.xml"
_CONTENT = "content.xml"
_MOST_CHARACTERS = limits.SHEET_MEGABYTES * limits.MEGABYTE  # as many as a CSV can have
_FILLING = {"table:formula", "office:value-type", "office:value"} | {
    f"office:{kind}-value" for kind in ("string", "boolean", "date", "time")
}


def is_ods(archive: ZipFile) -> bool:
    if "mimetype" not in archive.namelist():
        return False
    with archive.open("mimetype") as part:
        return part.read(len(_KIND)) == _KIND


def read_ods(archive: ZipFile) -> list[Tab]:
    reader = XmlReader()
    if any(tag == "encryption-data" for tag, _attributes, _text in reader.elements(archive.open(_MANIFEST))):
        raise locked()
    survey = _Survey()
    for element in reader.elements(archive.open(_CONTENT), is_prose=True):
        survey.add(*element)
    return with_cells(_repacked(archive), survey.tabs)


def _repacked(archive: ZipFile) -> bytes:
    """Only what was surveyed. calamine would unpack a part beyond the size that the archive declares."""
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as copy:
        copy.writestr("mimetype", _KIND)
        for path in (_MANIFEST, _CONTENT):
            with archive.open(path) as part, copy.open(path, "w") as copied:
                shutil.copyfileobj(part, copied)
    return file.getvalue()


class _Survey:
    """A row, a cell or a space is written once with a count, so a small file can stand for billions."""

    def __init__(self) -> None:
        self.tabs: list[Tab] = []
        self._earlier_area = self._rows = self._cells = self._characters = 0
        self._begin_sheet()

    def add(self, tag: str, attributes: dict[str, str], text: str) -> None:
        self._characters_in_cell += len(text.strip())
        if tag == "s":
            self._characters_in_cell += _count(attributes, "text:c")
        elif tag == "p":
            self._paragraph = text
        elif tag in ("table-cell", "covered-table-cell"):
            self._end_cell(attributes)
        elif tag == "table-row":
            self._end_row(attributes)
        elif tag == "table":
            self.tabs.append(self._tab)
            self._earlier_area += self._area
            self._begin_sheet()

    def _begin_sheet(self) -> None:
        self._errors: list[Cells] = []
        self._tab = Tab(rows=self._errors)
        self._row, self._width, self._area = 1, 0, 0
        self._begin_row()

    def _begin_row(self) -> None:
        self._column = self._cells_in_row = self._characters_in_row = self._characters_in_cell = 0
        self._errors_in_row: list[tuple[range, str]] = []
        self._paragraph = ""

    def _end_cell(self, cell: dict[str, str]) -> None:
        down, across = _count(cell, "table:number-rows-spanned"), _count(cell, "table:number-columns-spanned")
        if down > 1 or across > 1:
            merge = Merge(self._row, self._column, self._row + down - 1, self._column + across - 1)
            self._tab.merges.append(merge)
        repeats = _count(cell, "table:number-columns-repeated")
        if cell.get("calcext:value-type") == "error":
            self._errors_in_row.append((range(self._column, self._column + repeats), self._paragraph))
        self._column += repeats
        if self._characters_in_cell or not _FILLING.isdisjoint(cell):
            unseen = sum(len(cell.get(key, "")) for key in ("office:string-value", "table:formula"))
            self._cells_in_row += repeats
            self._characters_in_row += repeats * (self._characters_in_cell + unseen)
            self._width = max(self._width, self._column)
        self._characters_in_cell = 0

    def _end_row(self, row: dict[str, str]) -> None:
        repeats = _count(row, "table:number-rows-repeated")
        numbers = range(self._row, self._row + repeats)
        if row.get("table:visibility", "visible") != "visible":
            self._tab.hidden.append(numbers)
        if self._cells_in_row:
            self._area = numbers[-1] * self._width
            check_area(self._earlier_area + self._area)
            self._rows += repeats
            self._cells += repeats * self._cells_in_row
            self._characters += repeats * self._characters_in_row
            if self._rows > MOST_ROWS or self._cells > MOST_CELLS or self._characters > _MOST_CHARACTERS:
                raise too_much()
            if errors := {column: text for columns, text in self._errors_in_row for column in columns}:
                self._errors += [(number, errors) for number in numbers]
        self._row += repeats
        self._begin_row()


def _count(attributes: dict[str, str], key: str) -> int:
    return max(1, int(attributes.get(key, 1)))

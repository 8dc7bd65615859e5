"""An .ods workbook. Its size, merged cells and hidden rows are surveyed before calamine reads its cells."""

import shutil
from collections.abc import Iterator
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from truehue import limits
from truehue.sheets.calamine import check_area, with_cells
from truehue.sheets.markup import Element, XmlReader
from truehue.sheets.tabs import Merge, Tab, locked, too_much

_KIND = b"application/vnd.oasis.opendocument.spreadsheet"
_MANIFEST = "META-INF/manifest.xml"
_CONTENT = "content.xml"
_MOST_CHARACTERS = limits.SHEET_MEGABYTES * limits.MEGABYTE  # as many as a CSV can have


def is_ods(archive: ZipFile) -> bool:
    if "mimetype" not in archive.namelist():
        return False
    with archive.open("mimetype") as part:
        return part.read(len(_KIND)) == _KIND


def read_ods(archive: ZipFile) -> list[Tab]:
    reader = XmlReader()
    if any(tag == "encryption-data" for tag, _attributes, _text in reader.elements(archive.open(_MANIFEST))):
        raise locked()
    tabs = _survey(reader.elements(archive.open(_CONTENT), is_prose=True))
    return with_cells(_repacked(archive), tabs)


def _repacked(archive: ZipFile) -> bytes:
    """Only what was surveyed. calamine would unpack a part beyond the size that the archive declares."""
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as copy:
        copy.writestr("mimetype", _KIND)
        for path in (_MANIFEST, _CONTENT):
            with archive.open(path) as part, copy.open(path, "w") as copied:
                shutil.copyfileobj(part, copied)
    return file.getvalue()


def _survey(elements: Iterator[Element]) -> list[Tab]:
    """A row, a cell or a space is written once with a count, so a small file can stand for billions."""
    tabs: list[Tab] = []
    tab = Tab()
    row, column, width = 1, 0, 0
    earlier_area = characters = in_row = in_cell = area = 0
    for tag, attributes, text in elements:
        in_cell += len(text.strip())
        if tag == "s":
            in_cell += _count(attributes, "text:c")
        elif tag in ("table-cell", "covered-table-cell"):
            down = _count(attributes, "table:number-rows-spanned")
            across = _count(attributes, "table:number-columns-spanned")
            if down > 1 or across > 1:
                tab.merges.append(Merge(row, column, row + down - 1, column + across - 1))
            repeats = _count(attributes, "table:number-columns-repeated")
            column += repeats
            if in_cell or any(key.startswith("office:") or key == "table:formula" for key in attributes):
                in_row += repeats * max(1, in_cell + sum(map(len, _values(attributes))))
                width = max(width, column)
            in_cell = 0
        elif tag == "table-row":
            following = row + _count(attributes, "table:number-rows-repeated")
            if attributes.get("table:visibility", "visible") != "visible":
                tab.hidden.append(range(row, following))
            if in_row:
                area = (following - 1) * width
                characters += (following - row) * in_row
                check_area(earlier_area + area)
                if characters > _MOST_CHARACTERS:
                    raise too_much()
            row, column, in_row = following, 0, 0
        elif tag == "table":
            tabs.append(tab)
            earlier_area += area
            tab, row, width, area = Tab(), 1, 0, 0
    return tabs


def _values(cell: dict[str, str]) -> list[str]:
    return [value for key, value in cell.items() if key.endswith(("-value", ":formula"))]


def _count(attributes: dict[str, str], key: str) -> int:
    return max(1, int(attributes.get(key, 1)))

"""An .xlsx workbook, as rows of cells.

openpyxl builds a workbook's strings, styles and row formats in memory before it can be stopped, and pads
sparse rows. Streaming the XML keeps the limits, and is several times quicker.
"""

import posixpath
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from zipfile import ZipFile

from truehue.reading.formats.markup import Element, XmlReader
from truehue.reading.formats.tabs import MOST_COLUMNS, Cells, Merge, Tab, refusing_damage, too_much

_MOST_STRINGS = 300_000


def workbook_path(archive: ZipFile) -> str | None:
    """Where an archive keeps its workbook, if it has one. That is nearly always the usual place."""
    named = _links(archive, "") if "_rels/.rels" in archive.namelist() else []
    paths = ["xl/workbook.xml", *(path for _id, kind, path in named if kind == "officeDocument")]
    return next(
        (path for path in paths if path in archive.namelist() and path.endswith("workbook.xml")), None
    )


def _links(archive: ZipFile, part: str) -> list[tuple[str, str, str]]:
    """The id, the kind and the path of each part that this one refers to."""
    folder, name = posixpath.split(part)
    elements = XmlReader().elements(archive.open(posixpath.join(folder, "_rels", f"{name}.rels")))
    return [
        (link["Id"], posixpath.basename(link["Type"]), _path(folder, link["Target"]))
        for _tag, link, _text in elements
        if "Target" in link
    ]


def _path(folder: str, target: str) -> str:
    return posixpath.normpath(posixpath.join("/", folder, target))[1:]


class Workbook:
    def __init__(self, archive: ZipFile, path: str) -> None:
        self._archive = archive
        self._reader = XmlReader()
        self._sheets: dict[str, str] = {}  # the visible sheets' titles, by their paths
        self._strings: list[str] = []
        self._dates: set[str] = set()  # the styles that show a number as a date or a time
        self._epoch = datetime(1899, 12, 30)
        self._read_contents(path)

    def tabs(self) -> list[Tab]:
        tabs = [Tab(title) for title in self._sheets.values()]
        for path, tab in zip(self._sheets, tabs, strict=True):
            tab.rows = self._rows(path, tab)
        return tabs

    def _rows(self, path: str, tab: Tab) -> Iterator[Cells]:
        from openpyxl.utils import column_index_from_string, range_boundaries

        row, column = 0, -1
        cells: dict[int, str] = {}
        with refusing_damage():
            for tag, attributes, text in self._texts(path, "c"):
                if tag == "c":
                    letters = attributes.get("r", "").rstrip("0123456789")
                    column = column_index_from_string(letters) - 1 if letters else column + 1
                    if column >= MOST_COLUMNS:
                        raise too_much()
                    if text:
                        cells[column] = self._value(attributes, text)
                elif tag == "row":
                    row = int(attributes.get("r", row + 1))
                    if cells:
                        if attributes.get("hidden") in ("1", "true"):
                            tab.hidden.append(range(row, row + 1))
                        yield row, cells
                    column, cells = -1, {}
                elif tag == "mergeCell":
                    left, top, right, bottom = range_boundaries(attributes["ref"])
                    if left and top and right and bottom:
                        tab.merges.append(Merge(top, left - 1, bottom, right - 1))

    def _read_contents(self, workbook: str) -> None:
        links = _links(self._archive, workbook)
        paths = {id: path for id, _kind, path in links}
        kinds = {kind: path for _id, kind, path in links}
        for tag, attributes, _text in self._elements(workbook):
            if tag == "workbookPr" and attributes.get("date1904") in ("1", "true"):
                self._epoch = datetime(1904, 1, 1)
            elif tag == "sheet" and attributes.get("state", "visible") == "visible":
                (link,) = (value for key, value in attributes.items() if key.endswith(":id"))
                self._sheets[paths[link]] = attributes["name"]
        if kinds.get("styles") in self._archive.namelist():
            self._read_styles(kinds["styles"])
        if kinds.get("sharedStrings") in self._archive.namelist():
            for tag, _attributes, text in self._texts(kinds["sharedStrings"], "si"):
                if tag == "si":
                    self._strings.append(text)
                if len(self._strings) > _MOST_STRINGS:
                    raise too_much()

    def _read_styles(self, path: str) -> None:
        from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format

        formats, style = dict(BUILTIN_FORMATS), 0
        for tag, attributes, _text in self._elements(path):
            if tag == "numFmt":
                formats[int(attributes["numFmtId"])] = attributes.get("formatCode", "")
            elif tag == "cellStyleXfs":  # those were named styles: the cells' own come next
                self._dates, style = set(), 0
            elif tag == "xf":
                if is_date_format(formats.get(int(attributes.get("numFmtId", 0)), "")):
                    self._dates.add(str(style))
                style += 1

    def _value(self, cell: dict[str, str], text: str) -> str:
        kind = cell.get("t", "n")
        if kind == "b":
            return "TRUE" if text == "1" else "FALSE"
        if kind == "n":
            with suppress(ValueError, OverflowError):
                if cell.get("s") not in self._dates:
                    return f"{float(text):.15g}"
                from openpyxl.utils.datetime import from_excel

                return str(from_excel(float(text), self._epoch)).removesuffix(" 00:00:00")
        text = self._strings[int(text)] if kind == "s" else text
        if "_x" in text:  # a workbook may write the letter A as _x0041_
            return re.sub("_x([0-9A-Fa-f]{4})_", lambda code: chr(int(code[1], 16)), text)
        return text

    def _texts(self, path: str, holder: str) -> Iterator[Element]:
        """Each row, each merged range, and each holder of text with its pieces joined."""
        pieces: list[str] = []
        formula = ""
        for tag, attributes, text in self._elements(path):
            if tag in ("v", "t"):
                pieces.append(text)
            elif tag == "f":
                formula = f"={text}"
            elif tag == "rPh":  # how the text before it is pronounced
                pieces.pop()
            elif tag in (holder, "row", "mergeCell"):
                # A formula that was never worked out must not pass for an empty cell.
                yield tag, attributes, "".join(pieces) or ("" if attributes.get("t") == "str" else formula)
                pieces, formula = [], ""

    def _elements(self, path: str) -> Iterator[Element]:
        return self._reader.elements(self._archive.open(path))

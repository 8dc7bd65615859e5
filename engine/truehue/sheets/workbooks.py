"""An .xlsx workbook, as rows of cells.

openpyxl builds a workbook's strings, styles and row formats in memory before it can be stopped, and pads
sparse rows. Streaming the XML keeps the limits, and is several times quicker.
"""

import posixpath
import re
import struct
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from io import BytesIO
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from truehue import limits
from truehue.errors import InputError
from truehue.words import _, number

_MOST_ELEMENTS = 5_000_000  # the largest game's export has up to four million
_MOST_STRINGS = 300_000
_MOST_COLUMNS = 16_384  # a spreadsheet's own limit
_CHUNK = 65_536
_DAMAGE = (BadZipFile, expat.ExpatError, struct.error, zlib.error)
_NONSENSE = (ArithmeticError, EOFError, LookupError, OSError, RuntimeError, ValueError)


def _too_much() -> InputError:
    return InputError(
        _(
            "This workbook holds far more than the limit of {players} players and {rounds} rounds "
            "calls for. Copy the cells that matter into a new one.",
            players=number(limits.PLAYERS),
            rounds=limits.ROUNDS,
        )
    )


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except _DAMAGE + _NONSENSE as error:
        raise InputError(
            _("This workbook is damaged. Open it, and save it again as .xlsx or CSV.")
        ) from error


class Workbook:
    def __init__(self, data: bytes) -> None:
        self.sheets: dict[str, str] = {}  # the visible sheets' titles, by their paths
        self._strings: list[str] = []
        self._dates: set[str] = set()  # the styles that show a number as a date or a time
        self._epoch = datetime(1899, 12, 30)
        self._elements_left = _MOST_ELEMENTS
        with _refusing_damage():
            self._archive = ZipFile(BytesIO(data))
            self._check_archive()
            self._read_contents()

    def rows(self, path: str) -> Iterator[tuple[int, dict[int, str]]]:
        from openpyxl.utils import column_index_from_string

        row, column = 0, -1
        cells: dict[int, str] = {}
        with _refusing_damage():
            for tag, attributes, text in self._texts(path, "c"):
                if tag == "c":
                    letters = attributes.get("r", "").rstrip("0123456789")
                    column = column_index_from_string(letters) - 1 if letters else column + 1
                    if column >= _MOST_COLUMNS:
                        raise _too_much()
                    if text:
                        cells[column] = self._value(attributes, text)
                elif tag == "row":
                    row = int(attributes.get("r", row + 1))
                    if cells:
                        yield row, cells
                    column, cells = -1, {}

    def _check_archive(self) -> None:
        parts = self._archive.infolist()
        if "xl/workbook.xml" not in self._archive.namelist():
            raise InputError(
                _(
                    "truehue cannot read this kind of file, such as .ods, .numbers, .docx or .zip. "
                    "Open it in its own program, and save or export it as .xlsx or CSV."
                )
            )
        if sum(part.file_size for part in parts) > limits.UNPACKED_MEGABYTES * limits.MEGABYTE:
            raise InputError(
                _(
                    "A workbook can be at most {most} MB unpacked. "
                    "Copy the cells that matter into a new one.",
                    most=limits.UNPACKED_MEGABYTES,
                )
            )
        if any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in parts):
            raise BadZipFile

    def _read_contents(self) -> None:
        relations = self._elements("xl/_rels/workbook.xml.rels")
        links = [link for _tag, link, _text in relations if "Target" in link]
        paths = {link["Id"]: posixpath.normpath(posixpath.join("/xl", link["Target"]))[1:] for link in links}
        kinds = {posixpath.basename(link["Type"]): paths[link["Id"]] for link in links}
        for tag, attributes, _text in self._elements("xl/workbook.xml"):
            if tag == "workbookPr" and attributes.get("date1904") in ("1", "true"):
                self._epoch = datetime(1904, 1, 1)
            elif tag == "sheet" and attributes.get("state", "visible") == "visible":
                (link,) = (value for key, value in attributes.items() if key.endswith(":id"))
                self.sheets[paths[link]] = attributes["name"]
        if kinds.get("styles") in self._archive.namelist():
            self._read_styles(kinds["styles"])
        if kinds.get("sharedStrings") in self._archive.namelist():
            for tag, _attributes, text in self._texts(kinds["sharedStrings"], "si"):
                if tag == "si":
                    self._strings.append(text)
                if len(self._strings) > _MOST_STRINGS:
                    raise _too_much()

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

    def _texts(self, path: str, holder: str) -> Iterator[tuple[str, dict[str, str], str]]:
        """Each row, and each holder of text with its pieces joined."""
        pieces: list[str] = []
        formula = ""
        for tag, attributes, text in self._elements(path):
            if tag in ("v", "t"):
                pieces.append(text)
            elif tag == "f":
                formula = f"={text}"
            elif tag == "rPh":  # how the text before it is pronounced
                pieces.pop()
            elif tag in (holder, "row"):
                # A formula that was never worked out must not pass for an empty cell.
                yield tag, attributes, "".join(pieces) or ("" if attributes.get("t") == "str" else formula)
                pieces, formula = [], ""

    def _elements(self, path: str) -> Iterator[tuple[str, dict[str, str], str]]:
        """Each XML element as it ends: its tag, its attributes and, if it has no children, its text."""
        begun: list[dict[str, str]] = []
        ended: list[tuple[str, dict[str, str], str]] = []
        text: list[str] = []

        def start(tag: str, attributes: dict[str, str]) -> None:
            begun.append(attributes)
            text.clear()

        def refuse(*doctype: object) -> None:
            raise BadZipFile  # no workbook declares entities, which can swell without bound

        parser = expat.ParserCreate()
        parser.StartElementHandler = start
        parser.EndElementHandler = lambda tag: ended.append(
            (tag.rpartition(":")[2], begun.pop(), "".join(text))
        )
        parser.CharacterDataHandler = text.append
        parser.StartDoctypeDeclHandler = refuse
        with self._archive.open(path) as part:
            bytes_in_one_element = 0
            while chunk := part.read(_CHUNK):
                parser.Parse(chunk)
                self._elements_left -= len(ended)
                bytes_in_one_element = 0 if ended else bytes_in_one_element + len(chunk)
                if self._elements_left < 0 or bytes_in_one_element > limits.MEGABYTE or len(begun) > 100:
                    raise _too_much()
                yield from ended
                ended.clear()
            parser.Parse(b"", True)
            yield from ended

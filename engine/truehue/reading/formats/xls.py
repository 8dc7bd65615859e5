"""An .xls workbook. Its size, merged cells and hidden rows are surveyed before calamine reads its cells."""

import struct
from collections.abc import Iterator
from io import BytesIO
from itertools import pairwise

from truehue.errors import InputError
from truehue.reading.formats.calamine import check_area, with_cells
from truehue.reading.formats.tabs import Merge, Tab, damaged, locked
from truehue.words import _

# The kinds of record, from Microsoft's specification [MS-XLS].
_BEGIN, _END, _PASSWORD, _SHEET, _ROW, _MERGES = 0x809, 0x0A, 0x2F, 0x85, 0x208, 0xE5
_FORMULA, _TRUTH_OR_ERROR, _NUMBERS = 0x06, 0x205, 0xBD
_CELLS = {_FORMULA, _TRUTH_OR_ERROR, _NUMBERS, 0xD6, 0xFD, 0x203, 0x204, 0x27E}
_IS_HIDDEN = 0x20
_ERRORS = {0: "#NULL!", 7: "#DIV/0!", 15: "#VALUE!", 23: "#REF!", 29: "#NAME?", 36: "#NUM!", 42: "#N/A"}


def read_xls(data: bytes) -> list[Tab]:
    stream = _workbook_stream(data)
    starts = []
    for kind, record in _records(stream):
        if kind == _PASSWORD:
            raise locked()
        if kind == _SHEET:
            starts.append(int.from_bytes(record[:4], "little"))
    ends = dict(pairwise([*sorted(starts), len(stream)]))
    if len(ends) < len(starts):
        raise damaged()
    tabs, area = [], 0
    for start in starts:
        tab, cells = _survey(stream[start : ends[start]])
        tabs.append(tab)
        area += cells
        check_area(area)
    return with_cells(data, tabs)


def _workbook_stream(data: bytes) -> bytes:
    """Word, PowerPoint and any .xlsx with a password use the same kind of container."""
    from olefile import OleFileIO  # type: ignore[import-untyped]

    sector_size_power, tables = struct.unpack_from("<H12xI", data, 30)
    # olefile takes these on trust. One sector of tables lists at least 128 sectors.
    if sector_size_power not in (9, 12) or tables > len(data) // (128 * 512) + 109:
        raise damaged()
    with OleFileIO(BytesIO(data)) as container:
        if container.exists("EncryptedPackage"):
            raise locked()
        for name in ("Workbook", "Book"):
            if container.exists(name):
                return bytes(container.openstream(name).read())
        if container.exists("WordDocument"):
            raise InputError(
                _(
                    "This is a Word document, not a sheet. "
                    "Type or paste its text into a spreadsheet, and save that as .xlsx or CSV."
                )
            )
    raise InputError(_("This Office file holds no workbook, or is damaged. Save the sheet as .xlsx or CSV."))


def _records(stream: bytes) -> Iterator[tuple[int, bytes]]:
    """The records of the part that the stream begins with. A chart is a part inside a sheet."""
    position = depth = 0
    while True:
        kind, length = struct.unpack_from("<HH", stream, position)
        position += 4 + length
        depth += (kind == _BEGIN) - (kind == _END)
        if depth <= 0:
            return
        if depth == 1:
            yield kind, stream[position - length : position]


def _survey(stream: bytes) -> tuple[Tab, int]:
    """A sheet with no cells but its errors, and how many cells it spans."""
    tab = Tab()
    errors: dict[int, dict[int, str]] = {}
    height = width = 0
    for kind, record in _records(stream):
        if kind in _CELLS:
            row, column = struct.unpack_from("<HH", record)
            last_column = int.from_bytes(record[-2:], "little") if kind == _NUMBERS else column
            height, width = max(height, row + 1), max(width, last_column + 1)
            if error := _error(kind, record):
                errors.setdefault(row + 1, {})[column] = error
        elif kind == _ROW and record[12] & _IS_HIDDEN:
            row = int.from_bytes(record[:2], "little") + 1
            tab.hidden.append(range(row, row + 1))
        elif kind == _MERGES:
            for top, bottom, left, right in struct.iter_unpack("<4H", record[2:]):
                tab.merges.append(Merge(top + 1, left, bottom + 1, right))
    tab.rows = errors.items()
    return tab, height * width


def _error(kind: int, record: bytes) -> str | None:
    if kind == _TRUTH_OR_ERROR and record[7]:
        return _ERRORS.get(record[6])
    if kind == _FORMULA and record[6] == 2 and record[12:14] == b"\xff\xff":
        return _ERRORS.get(record[8])
    return None
